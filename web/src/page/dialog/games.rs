//! The page of games.

use std::{cell::Cell, ops::Range};

use gloo_timers::callback::Timeout;
use mulberry_app::{
    ListKind,
    view::{GameList, Listing, UnfinishedGame},
};
use mulberry_engine::Tile;

use crate::{
    board,
    dom::{Elements, Node, elements, focused},
};

/// This many rows fill a phone's screen. The page opens with only these, and adds the rest a moment
/// later.
const FIRST_ROWS: usize = 6;
/// The delay in milliseconds before the other rows are added, which gives the first rows time to be
/// drawn.
const REST_DELAY: u32 = 120;

thread_local! {
    /// The timer that adds the rest, which is cancelled when it is dropped.
    static REST: Cell<Option<Timeout>> = const { Cell::new(None) };
}

elements! {
    #[derive(Clone)]
    pub(super) struct Page {
        take_back: ".take-back",
        unfinished: "[data-list=unfinished]",
        best: "[data-list=best]",
        recent: "[data-list=recent]",
        dailies: "[data-list=dailies]",
    }

    struct Entry {
        button: ".entry",
        art: ".art",
        title: ".title",
        detail: ".detail",
    }
}

/// One row of a list.
enum Row<'a> {
    Unfinished(&'a UnfinishedGame),
    Replay(&'a Listing),
    ShowAll(&'a str),
}

impl Page {
    pub(super) fn fill(&self, games: &GameList) {
        self.take_back.show(games.can_take_back);
        let is_opening = self.lists().iter().all(|(_, list)| list.0.child_element_count() == 0);
        // The button that expands a list is about to be removed, so the focus moves to the first
        // game that it reveals.
        let expanded = focused().filter(|button| button.get("data-all").is_some());
        let expanded = expanded.and_then(|button| button.closest("[data-list]"));
        let first_new = expanded.map(|list| (list.all(".entry").len(), list));

        for (kind, list) in self.lists() {
            list.clear().flag("data-none", rows(games, kind).next().is_none());
        }
        self.add_rows(games, 0..if is_opening { FIRST_ROWS } else { usize::MAX });
        REST.set(is_opening.then(|| {
            let (page, games) = (self.clone(), games.clone());
            Timeout::new(REST_DELAY, move || page.add_rows(&games, FIRST_ROWS..usize::MAX))
        }));
        if let Some((index, list)) = first_new
            && let Some(entry) = list.all(".entry").get(index)
        {
            entry.focus();
        }
    }

    fn lists(&self) -> [(ListKind, &Node); 4] {
        [
            (ListKind::Unfinished, &self.unfinished),
            (ListKind::Best, &self.best),
            (ListKind::Recent, &self.recent),
            (ListKind::Dailies, &self.dailies),
        ]
    }

    /// Adds the rows in `range`, counted down the whole page.
    fn add_rows(&self, games: &GameList, range: Range<usize>) {
        let lists = self.lists().into_iter();
        let rows =
            lists.flat_map(|(kind, list)| rows(games, kind).map(move |row| (kind, list, row)));
        for (kind, list, row) in rows.take(range.end).skip(range.start) {
            match row {
                Row::Unfinished(game) => add_unfinished(list, game),
                Row::Replay(game) => add_replay(list, game),
                Row::ShowAll(label) => {
                    list.append_template("#t-all").set("data-all", kind.into()).text(label);
                }
            }
        }
    }
}

fn rows(games: &GameList, kind: ListKind) -> impl Iterator<Item = Row<'_>> {
    let unfinished = games.unfinished.iter().filter(move |_| kind == ListKind::Unfinished);
    let replays = games.replays.iter().filter(move |game| game.kind == kind);
    let buttons = games.shortened.iter().filter(move |(shortened, _)| *shortened == kind);
    (unfinished.map(Row::Unfinished))
        .chain(replays.map(Row::Replay))
        .chain(buttons.map(|(_, label)| Row::ShowAll(label)))
}

fn add_unfinished(list: &Node, game: &UnfinishedGame) {
    let row = list.append_template("#t-listing");
    let entry = Entry::find(&row);
    entry.fill(game.biggest, &game.title, &game.detail);
    entry.button.set_number("data-resume", game.handle);
    add_result_button(&row, game.handle, game.result_label.as_deref());
    row.append_template("#t-end")
        .set_number("data-end", game.handle)
        .set("aria-label", &game.end_label);
}

fn add_replay(list: &Node, game: &Listing) {
    let row = list.append_template("#t-listing");
    let entry = Entry::find(&row);
    entry.fill(game.biggest, &game.title, &game.detail);
    entry.button.set("data-link", &game.link);
    add_result_button(&row, game.handle, game.result_label.as_deref());
}

fn add_result_button(row: &Node, handle: u64, label: Option<&str>) {
    if let Some(label) = label {
        row.append_template("#t-result")
            .set_number("data-result", handle)
            .set("aria-label", label)
            .set("title", label);
    }
}

impl Entry {
    fn fill(&self, biggest: Tile, title: &str, detail: &str) {
        board::set_bake(&self.art, biggest);
        self.title.text(title);
        self.detail.text(detail);
    }
}
