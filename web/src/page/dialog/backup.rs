//! The backup page.

use mulberry_app::view::{Backup, Candidate};

use crate::{
    board,
    dom::{Elements, elements},
};

elements! {
    pub(super) struct Page {
        not_saving: ".not-saving",
        preview: ".preview",
        contents: ".contents",
        changes: ".changes",
        left_out: ".left-out",
        choose: ".choose",
        choices: ".result-choices",
    }

    struct Choice {
        title: "legend",
        here: ".here",
        in_backup: ".in-backup",
    }

    struct Side {
        radio: "input",
        art: ".art",
        detail: ".detail",
    }
}

impl Page {
    pub(super) fn fill(&self, backup: &Backup) {
        self.not_saving.show(backup.warning.is_some()).text(backup.warning.unwrap_or_default());
        let is_new = self.contents.0.text_content().is_none_or(|shown| shown != backup.contents);
        self.preview.show(!backup.contents.is_empty());
        self.contents.text(&backup.contents);
        self.changes.text(&backup.changes);
        self.left_out.show(!backup.left_out.is_empty()).text(&backup.left_out);
        if is_new {
            self.preview.0.scroll_into_view_with_bool(false);
        }
        self.choose.show(!backup.choices.is_empty());
        // The rows are not rebuilt while the player chooses, so that the focus is not lost.
        if self.choices.0.child_element_count() as usize != backup.choices.len() {
            self.choices.clear();
            backup.choices.iter().for_each(|_| drop(self.choices.append_template("#t-choice")));
        }
        for (row, choice) in self.choices.all(".choice").iter().zip(&backup.choices) {
            let (row, date) = (Choice::find(row), choice.date.to_string());
            row.title.text(&choice.title);
            Side::find(&row.here).fill(&date, &choice.here);
            Side::find(&row.in_backup).fill(&date, &choice.in_backup);
        }
    }
}

impl Side {
    /// The radio button's name is its date.
    fn fill(&self, date: &str, candidate: &Candidate) {
        self.radio.set("name", date).input().set_checked(candidate.is_chosen);
        board::set_bake(&self.art, candidate.biggest);
        self.detail.text(&candidate.detail);
    }
}
