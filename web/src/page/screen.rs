//! Paints the main screen.

use mulberry_app::{
    Setting, Settings, Words,
    view::{Card, CardButton, Chip, Screen, Transport},
};
use mulberry_engine::{Direction, Turn};

use crate::{
    board,
    dom::{Elements, Node, elements, focused, root},
    tiles::{Change, TilePainter},
};

/// A score of more characters than this is set in smaller type.
const LONG_SCORE: usize = 7;

elements! {
    /// The parts of `index.html` that change.
    struct Shop {
        shop: "#shop",
        unsaved: "#unsaved",
        loading: "#loading",
        daily: "#today",
        daily_state: "#daily-state",
        score: "#score",
        best: "#best",
        finest: "#finest",
        finest_art: "#finest-art",
        calendar: "#calendar",
        home: "#home",
        title: "#title",
        line: "#line",
        notice: "#notice",
        notice_text: "#notice-text",
        offer: "#offer",
        board: "#board",
        card: "#card",
        card_art: "#card-art",
        card_heading: "#card-heading",
        card_summary: "#card-summary",
        card_verdict: "#card-verdict",
        keep_going: "#keep-going",
        card_new: "#card-new",
        card_today: "#card-today",
        card_classic: "#card-classic",
        card_again: "#card-again",
        card_undo: "#card-undo",
        card_review: "#card-review",
        card_share: "#card-share",
        card_close: "#card-close",
        confetti: "#confetti",
        case: "#case-list",
        undo: "#undo",
        redo: "#redo",
        hint: "#hint",
        seek: "#seek",
        play: "#play",
        play_icon: "#play-icon",
        speed: "#speed",
        ratings: "#ratings",
        announcer: "#announcer",
    }
}

pub(crate) struct ScreenPainter {
    shop: Shop,
    words: Words,
    tiles: TilePainter,
    shown: Option<Screen>,
    settings: Option<Settings>,
}

impl ScreenPainter {
    pub(crate) fn new(words: Words) -> Self {
        let shop = Shop::find(&root());
        let tiles = TilePainter::new(shop.board.clone(), words);
        Self { shop, words, tiles, shown: None, settings: None }
    }

    /// Gives what happened to the tiles, if the board has changed.
    pub(crate) fn paint(
        &mut self,
        screen: &Screen,
        turn: Option<&Turn>,
        settings: &Settings,
    ) -> Option<Vec<(Node, Change)>> {
        if self.settings.as_ref() != Some(settings) {
            for setting in Setting::every() {
                root().set(&format!("data-{}", setting.name()), settings.get(setting));
            }
            self.settings = Some(settings.clone());
        }
        let changes = self.tiles.paint(screen.board, turn, screen.first_bake);
        if self.shown.as_ref().is_none_or(|it| (it.score, it.best) != (screen.score, screen.best)) {
            self.paint_score(&self.shop.score, screen.score);
            self.paint_score(&self.shop.best, screen.best);
        }
        // Most moves change nothing but the board and the scores.
        let mut before = self.shown.take();
        if let Some(before) = &mut before {
            (before.board, before.score, before.best) = (screen.board, screen.score, screen.best);
        }
        if before.as_ref() != Some(screen) {
            self.paint_surroundings(screen, before.as_ref());
        }
        self.shown = Some(screen.clone());
        changes
    }

    fn paint_score(&self, node: &Node, value: u64) {
        let text = self.words.number(value);
        let is_long = text.chars().count() > LONG_SCORE;
        node.set_number("data-value", value).flag("data-long", is_long).text(&text);
    }

    fn paint_surroundings(&self, screen: &Screen, before: Option<&Screen>) {
        let (shop, had_focus) = (&self.shop, focused());
        shop.paint_tags(screen);
        shop.paint_words(screen);
        shop.paint_shelf(screen);
        shop.board.set_or_remove("data-hint", screen.hint.map(Direction::name));
        if before.is_none_or(|before| before.finest_bake != screen.finest_bake) {
            board::set_bake(&shop.finest_art, screen.finest_bake);
            let (case, finest) = (&shop.case, screen.finest_bake);
            match before {
                Some(before) => board::update_case(case, before.finest_bake, finest, self.words),
                None => board::paint_case(case, finest, self.words),
            }
        }
        if before.is_none_or(|before| before.card != screen.card) {
            shop.paint_card(screen.card.as_ref());
        }
        // Space presses whichever button has the focus, and should play and pause.
        if screen.transport.is_some() && before.is_some_and(|before| before.transport.is_none()) {
            shop.play.focus();
        }
        // Focus on something that has gone would drop back to the top of the page.
        if focused().or(had_focus).and_then(|node| node.closest("[hidden]")).is_some() {
            shop.board.focus();
        }
    }

    /// Shows that something the player asked for is on its way.
    pub(crate) fn show_loading(&self, is_loading: bool) {
        self.shop.loading.show(is_loading);
    }

    /// Always writes a new text node, so that the same words twice are spoken twice.
    pub(crate) fn announce(&self, text: &str) {
        self.shop.announcer.clear().text(text);
    }
}

impl Shop {
    fn paint_tags(&self, screen: &Screen) {
        self.daily.set("data-today", screen.daily.name()).flag("aria-current", screen.is_today);
        self.daily_state.text(screen.daily_label);
        self.unsaved.show(screen.is_unsaved);
        self.home.show(screen.chip == Chip::Home);
        self.calendar.show(screen.chip == Chip::Streak);
        self.finest.show(screen.chip == Chip::Bakes);
    }

    fn paint_words(&self, screen: &Screen) {
        self.title.text(&screen.title).flag("data-practice", screen.is_practice);
        self.line.text(&screen.line).flag("data-news", screen.is_news);
        self.notice.show(screen.banner.is_some());
        if let Some(notice) = &screen.banner {
            self.notice_text.text(&notice.text);
            self.offer.show(notice.offer.is_some()).text(notice.offer.unwrap_or_default());
        }
    }

    fn paint_shelf(&self, screen: &Screen) {
        // `disabled` would throw a keyboard's focus off the button.
        self.undo.flag("aria-disabled", !screen.can_undo);
        self.hint.flag("aria-disabled", !screen.can_hint).flag("aria-busy", screen.awaits_hint);
        self.redo.flag("aria-disabled", !screen.can_redo);
        let playback = screen.transport.as_ref().map(|_| screen.mode.into());
        self.shop.set_or_remove("data-playback", playback);
        let Some(Transport { is_playing, play_label, speed, progress, has_ratings }) =
            screen.transport
        else {
            return;
        };
        self.play.set("aria-label", play_label);
        self.play_icon.set("href", if is_playing { "#i-pause" } else { "#i-play" });
        self.speed.text(speed);
        self.ratings.set("aria-pressed", if has_ratings { "true" } else { "false" });
        if let Some((played, moves)) = progress {
            self.seek.set_number("max", moves as u64).input().set_value(&played.to_string());
        }
    }

    fn paint_card(&self, card: Option<&Card>) {
        self.card.show(card.is_some());
        self.confetti.clear();
        let Some(card) = card else { return };
        board::set_bake(&self.card_art, card.biggest);
        self.card_heading.text(card.heading);
        self.card_summary.text(&card.summary);
        self.card_verdict.text(&card.verdict);
        for (button, node) in [
            (CardButton::KeepGoing, &self.keep_going),
            (CardButton::NewGame, &self.card_new),
            (CardButton::Today, &self.card_today),
            (CardButton::Classic, &self.card_classic),
            (CardButton::TryAgain, &self.card_again),
            (CardButton::Undo, &self.card_undo),
            (CardButton::Review, &self.card_review),
            (CardButton::Share, &self.card_share),
            (CardButton::SeeBoard, &self.card_close),
        ] {
            node.show(card.buttons.contains(&button)).class("main", card.main == button);
        }
        // The card itself takes the focus, so that a key pressed in haste presses no button.
        self.card.flag("data-win", card.is_win).focus();
    }
}
