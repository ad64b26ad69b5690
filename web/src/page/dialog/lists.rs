//! The pages that list what the player has done: records and games.

use mulberry_app::{
    Words,
    view::{GameList, ListKind, RecordCard},
};
use mulberry_engine::Tile;

use crate::{
    board,
    dom::{Elements, elements},
};

elements! {
    pub(super) struct Records {
        list: ".records",
    }

    struct Record {
        art: ".art",
        name: ".name",
        caption: ".caption",
        best: ".best",
        unaided: ".unaided",
        played: ".played",
        won: ".won",
    }

    pub(super) struct Games {
        take_back: ".take-back",
        unfinished: "[data-list=unfinished]",
        best: "[data-list=best]",
        recent: "[data-list=recent]",
        dailies: "[data-list=dailies]",
    }

    struct Entry {
        art: ".art",
        title: ".title",
        detail: ".detail",
    }
}

impl Records {
    pub(super) fn fill(&self, cards: &[RecordCard], words: Words) {
        self.list.clear();
        for card in cards {
            let record = Record::find(&self.list.add("#t-record"));
            if let Some(biggest) = card.biggest {
                board::set_bake(&record.art, biggest);
            }
            record.name.text(card.name);
            record.caption.text(&card.caption);
            record.best.text(&words.number(card.best));
            record.unaided.text(&words.number(card.unaided));
            record.played.text(&words.number(card.played));
            record.won.text(&words.number(card.won));
        }
    }
}

impl Games {
    pub(super) fn fill(&self, games: &GameList) {
        self.take_back.show(games.can_take_back);
        self.unfinished.clear();
        for game in &games.unfinished {
            let row = self.unfinished.add("#t-unfinished");
            let (end, resume) = (row.find(".end"), row.add("#t-listing"));
            Entry::find(resume.set_number("data-resume", game.handle)).fill(
                game.biggest,
                &game.title,
                &game.detail,
            );
            end.set_number("data-end", game.handle).set("aria-label", &game.end_label);
            // Appending it again puts it after the game that it ends.
            let _ = row.0.append_child(&end.0);
        }
        for (kind, list) in [
            (ListKind::Best, &self.best),
            (ListKind::Recent, &self.recent),
            (ListKind::Dailies, &self.dailies),
        ] {
            list.clear();
            for game in games.replays.iter().filter(|game| game.kind == kind) {
                Entry::find(list.add("#t-listing").set("data-link", &game.link)).fill(
                    game.biggest,
                    &game.title,
                    &game.detail,
                );
            }
        }
    }
}

impl Entry {
    fn fill(&self, biggest: Tile, title: &str, detail: &str) {
        board::set_bake(&self.art, biggest);
        self.title.text(title);
        self.detail.text(detail);
    }
}
