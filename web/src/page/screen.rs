//! Paints the main screen.

use mulberry_app::{
    Setting, Settings,
    view::{Card, Screen, Transport, number},
};
use mulberry_engine::{Direction, Turn};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::{
    board,
    dom::{find, focused, root},
    tiles::TilePainter,
};

#[derive(Default)]
pub(crate) struct ScreenPainter {
    tiles: TilePainter,
    shown: Option<Screen>,
    settings: Option<Settings>,
}

impl ScreenPainter {
    pub(crate) fn paint(&mut self, screen: Screen, turn: Option<&Turn>, settings: &Settings) {
        if self.settings.as_ref() != Some(settings) {
            for setting in Setting::ALL {
                root().set(&["data-", setting.name()].concat(), settings.get(setting));
            }
            self.settings = Some(settings.clone());
        }
        self.tiles.paint(screen.board, turn, screen.first_bake);
        paint_scores(&screen);
        // Most moves change nothing else.
        let Screen { board, score, best, .. } = screen;
        let before = self.shown.take().map(|before| Screen { board, score, best, ..before });
        if before.as_ref() != Some(&screen) {
            paint_surroundings(&screen, before.as_ref());
        }
        self.shown = Some(screen);
    }
}

fn paint_surroundings(screen: &Screen, before: Option<&Screen>) {
    let had_focus = focused();
    paint_tags(screen);
    paint_words(screen);
    paint_shelf(screen);
    if before.is_none_or(|before| before.hint != screen.hint) {
        paint_hint(screen.hint, &screen.risky);
    }
    if before.is_none_or(|before| before.finest_bake != screen.finest_bake) {
        board::set_bake(&find("#finest i"), screen.finest_bake);
        board::paint_case(&find("#case ul"), screen.finest_bake);
    }
    if before.is_none_or(|before| before.card != screen.card) {
        paint_card(screen.card.as_ref(), screen.is_today);
    }
    // Space presses whichever button has the focus, and should play and pause.
    if screen.transport.is_some() && before.is_some_and(|before| before.transport.is_none()) {
        find("#play").focus();
    }
    // Focus on something that has gone would drop back to the top of the page.
    if focused().or(had_focus).and_then(|node| node.closest("[hidden]")).is_some() {
        find("#board").focus();
    }
}

fn paint_scores(screen: &Screen) {
    for (selector, value) in [("#score", screen.score), ("#best", screen.best)] {
        let text = number(value);
        find(selector)
            .set_number("data-value", value)
            .flag("data-long", text.len() > 7)
            .text(&text);
    }
}

fn paint_tags(screen: &Screen) {
    find("#daily").set("data-today", screen.today).flag("aria-current", screen.is_today);
    find("#daily-state").text(match screen.today {
        "new" => ", still to play",
        "begun" => ", in progress",
        _ => ", done",
    });
    find("#home").show(screen.is_practice);
    find("#calendar").show(screen.is_today);
    find("#finest").show(!screen.is_practice && !screen.is_today);
}

fn paint_words(screen: &Screen) {
    find("#title").text(&screen.title).flag("data-practice", screen.is_practice);
    find("#line")
        .text(&screen.line)
        .flag("data-news", screen.hint.is_some() || screen.first_bake.is_some());
    find("#notice").show(screen.notice.is_some());
    if let Some((text, offer)) = &screen.notice {
        find("#notice p").text(text);
        find("#offer").show(offer.is_some()).text(offer.unwrap_or_default());
    }
}

fn paint_shelf(screen: &Screen) {
    // Not `disabled`, which would throw a keyboard's focus off the button.
    find("#undo").flag("aria-disabled", !screen.can_undo);
    find("#hint").flag("aria-disabled", !screen.can_hint);
    find("#redo").show(screen.can_redo);
    let mode =
        screen.transport.as_ref().map(|it| if it.progress.is_some() { "replay" } else { "watch" });
    find("#shop").set_or_remove("data-playback", mode);
    let Some(Transport { is_playing, speed, progress }) = screen.transport else { return };
    let (label, icon) = if is_playing { ("Pause", "#i-pause") } else { ("Play", "#i-play") };
    find("#play").set("aria-label", label).find("use").set("href", icon);
    find("#speed").text(speed);
    if let Some((played, moves)) = progress {
        let seek = find("#seek");
        seek.set_number("max", moves as u64);
        seek.0.unchecked_ref::<HtmlInputElement>().set_value(&played.to_string());
    }
}

fn paint_hint(hint: Option<Direction>, risky: &[Direction]) {
    find("#board").set_or_remove("data-hint", hint.map(Direction::name));
    let mut markup = hint.map(|direction| board::pointer("better", direction)).unwrap_or_default();
    risky.iter().for_each(|&direction| markup += &board::pointer("worse", direction));
    find("#pointers").markup(&markup);
}

fn paint_card(card: Option<&Card>, is_today: bool) {
    let node = find("#card");
    node.show(card.is_some());
    find("#confetti").markup("");
    let Some(card) = card else { return };
    board::set_bake(&node.find("i"), card.biggest);
    find("#card-heading").text(card.heading);
    find("#card-summary").text(&card.summary);
    find("#card-verdict").text(&card.verdict);
    find("#keep-going").show(card.is_win);
    node.flag("data-win", card.is_win);
    for (selector, leads) in [("#card-new", !is_today), ("#card-share", is_today)] {
        find(selector).set_or_remove("class", (leads && !card.is_win).then_some("main"));
    }
    for selector in ["#card-undo", "#card-close"] {
        find(selector).show(!card.is_win);
    }
    // The card itself, so that a key pressed in haste presses no button.
    node.focus();
}

pub(crate) fn float_points(points: u64) {
    if points > 0 {
        find("#points").markup(&format!("<i>+{points}</i>"));
    }
}

pub(crate) fn celebrate() {
    for (nth, sprinkle) in
        find("#confetti").markup(&"<i></i>".repeat(48)).all("i").iter().enumerate()
    {
        // Through the style object, which the page's policy allows where an attribute is not.
        let _ = sprinkle
            .0
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_property("--nth", &nth.to_string());
    }
}

/// Always writes a new text node, so that the same words twice are spoken twice.
pub(crate) fn announce(text: &str) {
    find("#announcer").markup("").text(text);
}
