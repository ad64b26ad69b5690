//! Paints the main screen.

use mulberry_app::{
    Animation, Setting, Settings, Words,
    view::{Card, CardButton, DailyState, Screen, Transport},
};
use mulberry_engine::Direction;

use crate::{
    board,
    dom::{Elements, Node, elements, focused, root},
    tiles::{Change, TilePainter},
};

/// A score of more characters than this is set in smaller type.
const LONG_SCORE: usize = 7;

elements! {
    /// The parts of `index.html` that change.
    struct Parts {
        shop: "#shop",
        unsaved: "#unsaved",
        loading: "#loading",
        today: "#today",
        orders_berry: "#orders-berry",
        daily_berry: "#daily-berry",
        daily_icon: "#daily-icon",
        streak: "#streak",
        stars: "#stars",
        daily_state: "#daily-state",
        score: "#score",
        best: "#best",
        home: "#home",
        title: "#title",
        line: "#line",
        line_art: "#line-art",
        line_lead: "#line-lead",
        line_rest: "#line-rest",
        notice: "#notice",
        notice_text: "#notice-text",
        offer: "#offer",
        board: "#board",
        card: "#card",
        card_art: "#card-art",
        card_heading: "#card-heading",
        card_score: "#card-score",
        card_buttons: "#card-buttons",
        card_close: "#card-close",
        card_summary: "#card-summary",
        card_verdict: "#card-verdict",
        card_stars: "#card-stars",
        confetti: "#confetti",
        undo: "#undo",
        redo: "#redo",
        hint: "#hint",
        practise: "#practise",
        seek: "#seek",
        play: "#play",
        play_icon: "#play-icon",
        speed: "#speed",
        ratings: "#ratings",
        announcer: "#announcer",
    }
}

pub(crate) struct ScreenPainter {
    parts: Parts,
    words: Words,
    tiles: TilePainter,
    shown: Option<Screen>,
    settings: Option<Settings>,
}

impl ScreenPainter {
    pub(crate) fn new(words: Words) -> Self {
        let parts = Parts::find(&root());
        let tiles = TilePainter::new(parts.board.clone(), words);
        Self { parts, words, tiles, shown: None, settings: None }
    }

    /// Returns what happened to the tiles, if the board has changed.
    pub(crate) fn paint(
        &mut self,
        screen: &Screen,
        animation: Option<&Animation>,
        settings: &Settings,
    ) -> Option<Vec<(Node, Change)>> {
        if self.settings.as_ref() != Some(settings) {
            for &setting in Setting::ALL {
                root().set(&format!("data-{}", setting.name()), settings.get(setting));
            }
            self.settings = Some(settings.clone());
        }
        let changes = self.tiles.paint(screen.board, animation, screen.first_bake);
        if self.shown.as_ref().is_none_or(|it| (it.score, it.best) != (screen.score, screen.best)) {
            self.paint_score(&self.parts.score, screen.score);
            self.paint_score(&self.parts.best, screen.best);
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
        let (parts, had_focus) = (&self.parts, focused());
        parts.paint_header(screen, self.words);
        parts.paint_words(screen);
        parts.paint_shelf(screen);
        parts.board.set_or_remove("data-hint", screen.hint.map(Direction::name));
        if before.is_none_or(|before| before.card != screen.card) {
            self.paint_score(&parts.card_score, screen.score);
            parts.paint_card(screen.card.as_ref());
        }
        // Space presses whichever button has the focus. During playback it should play and pause,
        // so that button gets the focus.
        if screen.transport.is_some() && before.is_some_and(|before| before.transport.is_none()) {
            parts.play.focus();
        }
        // If the focused element is now hidden, the browser would move the focus to the top of the
        // page, so the board takes it instead.
        if focused().or(had_focus).and_then(|node| node.closest("[hidden]")).is_some() {
            parts.board.focus();
        }
    }

    /// Shows that something the player asked for is on its way.
    pub(crate) fn show_loading(&self, is_loading: bool) {
        self.parts.loading.show(is_loading);
    }

    /// Always writes a new text node, so that the same words twice are spoken twice.
    pub(crate) fn announce(&self, text: &str) {
        self.parts.announcer.clear().text(text);
    }
}

impl Parts {
    fn paint_header(&self, screen: &Screen, words: Words) {
        self.today.flag("aria-current", screen.is_today);
        self.orders_berry.set_or_remove("data-state", screen.orders.map(DailyState::name));
        self.daily_berry.set("data-state", screen.daily.name());
        let (icon, days) = match screen.streak {
            0 => ("#i-daily", String::new()),
            days => ("#i-streak", words.number(days)),
        };
        self.daily_icon.set("href", icon);
        self.streak.text(&days);
        self.daily_state.text(&screen.today_label);
        self.best.flag("data-record", screen.holds_record);
        board::set_stars(&self.stars, screen.stars);
        self.unsaved.show(screen.is_unsaved);
        self.home.show(screen.is_away);
    }

    fn paint_words(&self, screen: &Screen) {
        self.title.text(&screen.title).flag("data-practice", screen.is_practice);
        self.line.flag("data-news", screen.is_news);
        let (lead, rest) =
            screen.line.split_at(screen.line.find('\n').unwrap_or(screen.line.len()));
        self.line_lead.text(lead);
        self.line_rest.text(rest);
        board::set_picture(&self.line_art, screen.picture);
        self.notice.show(screen.notice.is_some());
        if let Some(notice) = &screen.notice {
            self.notice.flag("data-baker", notice.is_bakers);
            self.notice_text.text(&notice.text);
            self.offer.show(notice.offer.is_some()).text(notice.offer.unwrap_or_default());
        }
    }

    fn paint_shelf(&self, screen: &Screen) {
        // `aria-disabled` is used because `disabled` would take the keyboard focus off the button.
        self.undo.flag("aria-disabled", !screen.can_undo);
        self.hint.flag("aria-disabled", !screen.can_hint).flag("aria-busy", screen.awaits_hint);
        self.hint.show(!screen.is_final);
        self.practise.show(screen.is_final);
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
        self.card_heading.text(&card.headline);
        board::set_stars(&self.card_stars, card.stars);
        self.card_summary.text(&card.summary);
        self.card_verdict.text(&card.verdict);
        self.card_close.show(card.main != CardButton::KeepGoing);
        self.card_buttons.all("button").iter().for_each(|button| _ = button.show(false));
        for button in card.buttons() {
            let node = self.card.find(&format!("#card-{}", <&str>::from(button)));
            let _ = self.card_buttons.0.append_child(&node.0);
            node.show(true).class("main", button == card.main);
        }
        // The card itself takes the focus, so that a key pressed just as it appears activates no
        // button.
        self.card.set("data-kind", card.kind.into()).focus();
    }
}
