//! The page that chooses a board or a late start.

use mulberry_app::view::{BoardChoice, BoardChooser};

use crate::{
    board,
    dom::{Node, elements},
};

elements! {
    pub(super) struct Page {
        sizes: ".sizes",
        late_starts: ".late-starts",
    }
}

impl Page {
    pub(super) fn fill(&self, chooser: &BoardChooser) {
        fill_list(&self.sizes, &chooser.boards);
        fill_list(&self.late_starts, &chooser.late_starts);
    }
}

fn fill_list(list: &Node, choices: &[BoardChoice]) {
    list.clear();
    for choice in choices {
        let button = list.append_template("#t-board");
        button.set("data-link", &choice.link).flag("aria-current", choice.is_current);
        board::set_bake(&button.find(".art"), choice.goal);
        button.find("span").text(&choice.name);
        button.find("small").text(&choice.detail);
    }
}
