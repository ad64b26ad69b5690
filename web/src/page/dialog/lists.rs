//! The pages that list what the player has done: records, replays and the display case.

use mulberry_app::{
    Words,
    view::{ListKind, Listing, RecordCard},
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

    pub(super) struct Replays {
        best: "[data-list=best]",
        recent: "[data-list=recent]",
        dailies: "[data-list=dailies]",
    }

    struct Entry {
        art: ".art",
        title: ".title",
        detail: ".detail",
    }

    pub(super) struct DisplayCase {
        list: ".bakes",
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

impl Replays {
    pub(super) fn fill(&self, listings: &[Listing]) {
        for (kind, list) in [
            (ListKind::Best, &self.best),
            (ListKind::Recent, &self.recent),
            (ListKind::Dailies, &self.dailies),
        ] {
            list.clear();
            for listing in listings.iter().filter(|listing| listing.kind == kind) {
                let entry = Entry::find(list.add("#t-listing").set("data-link", &listing.link));
                board::set_bake(&entry.art, listing.biggest);
                entry.title.text(&listing.title);
                entry.detail.text(&listing.detail);
            }
        }
    }
}

impl DisplayCase {
    pub(super) fn fill(&self, finest: Tile, words: Words) {
        board::paint_case(&self.list, finest, words);
    }
}
