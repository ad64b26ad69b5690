//! The dialog's simple pages: the elements of each, and how its view fills them.

use mulberry_app::{Setting, Words, view};
use wasm_bindgen_futures::spawn_local;

use crate::{
    board,
    dom::{Node, elements},
    loader, order_rows,
};

elements! {
    pub(super) struct Menu {
        today: "[data-open=today]",
        new_game: ".new-game",
        review: ".review",
    }

    pub(super) struct Settings {
        list: ".settings",
        name: "#own-name",
    }

    pub(super) struct Question {
        explanation: "#explanation",
        yes: ".yes",
        game: ".asked",
        diagram: ".diagram",
        board: ".board",
        title: ".title",
        detail: ".detail",
    }

    pub(super) struct Text {
        field: "textarea",
    }

    pub(super) struct Sharing {
        picture: "[data-open=picture]",
        title: ".title",
        score: ".score",
        diagram: ".diagram",
        board: ".board",
        rows: ".order-rows",
        more: "details",
        position: ".position",
        replay: ".replay",
    }

    pub(super) struct Picture {
        page: ".stack",
        photo: ".photo",
        board: ".board",
    }
}

impl Menu {
    pub(super) fn fill(&self, menu: &view::Menu) {
        self.today.flag("aria-current", menu.is_today);
        self.new_game.show(menu.can_start_over);
        self.review.flag("disabled", !menu.can_review);
    }
}

impl Settings {
    pub(super) fn fill(&self, settings: &mulberry_app::Settings, name: &str) {
        // The stored name is trimmed, and would take away a space as it is typed.
        if !self.name.has_focus() {
            self.name.input().set_value(name);
        }
        for field in self.list.all("input").iter().map(Node::input) {
            let chosen = Setting::named(&field.name()).map(|setting| settings.get(setting));
            field.set_checked(chosen == Some(&field.value()));
        }
        for button in self.list.all("[data-speak]") {
            let language = button.get("data-speak");
            button
                .flag("aria-current", language.as_deref() == Some(settings.get(Setting::LANGUAGE)));
        }
    }
}

impl Question {
    pub(super) fn fill(&self, question: &view::Confirm, words: Words) {
        self.explanation.text(&question.explanation);
        self.yes.text(question.yes);
        self.game.show(question.game.is_some());
        if let Some(game) = &question.game {
            self.title.text(&game.title);
            self.detail.text(&game.detail);
            self.diagram.show(game.board.is_some());
            if let Some(position) = game.board {
                board::paint_diagram(&self.board, position, words);
            }
        }
    }
}

impl Text {
    pub(super) fn fill(&self, text: &str) {
        self.field.text(text).input().select();
    }
}

impl Sharing {
    pub(super) fn fill(&self, sharing: &view::Sharing, words: Words) {
        self.title.text(&sharing.title);
        self.score.text(&sharing.score);
        self.diagram.show(sharing.board.is_some());
        sharing.board.iter().for_each(|&it| board::paint_diagram(&self.board, it, words));
        sharing.orders.iter().for_each(|rows| order_rows::paint(&self.rows, rows));
        self.rows.show(sharing.orders.is_some());
        self.more.show(sharing.orders.is_none());
        self.picture.show(sharing.board.is_some());
        self.position.show(sharing.has_position);
        self.replay.show(sharing.has_replay);
    }
}

impl Picture {
    pub(super) fn fill(&self, picture: &view::Picture, words: Words) {
        board::paint_diagram(&self.board, picture.board, words);
        self.photo.set("alt", &picture.description);
        board::set_stars(&self.page, picture.stars);
        let (page, view::Picture { title, score, notes, .. }) =
            (self.page.clone(), picture.clone());
        spawn_local(async move {
            if loader::take_picture(&page.0, &title, &score, &notes).await.is_err() {
                show_failure(&page);
            }
        });
    }
}

pub(super) fn show_failure(page: &Node) {
    page.clear().append_template("#t-failure");
}
