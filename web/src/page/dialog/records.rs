//! The page of records.

use mulberry_app::{Words, view::RecordCard};

use crate::{
    board,
    dom::{Elements, elements},
};

elements! {
    pub(super) struct Page {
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
}

impl Page {
    pub(super) fn fill(&self, cards: &[RecordCard], words: Words) {
        self.list.clear().flag("data-none", cards.is_empty());
        for card in cards {
            let record = Record::find(&self.list.append_template("#t-record"));
            board::set_bake(&record.art, card.biggest);
            record.name.text(card.name);
            record.caption.text(&card.caption);
            record.best.text(&words.number(card.best));
            record.unaided.text(&words.number(card.unaided));
            record.played.text(&words.number(card.played));
            record.won.text(&words.number(card.won));
        }
    }
}
