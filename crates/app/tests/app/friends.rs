//! The standings: who gets a row, which link wins, and which game a reply opens.

use mulberry_app::{
    intent::{
        Action, BackupIntent, MenuIntent, PlayIntent, SettingsIntent, ShareForm, StandingsIntent,
    },
    view::{Mode, TablePlace},
};
use mulberry_engine::{Direction::Left, Link, order::Outcome};
use proptest::prelude::*;

use crate::{
    browser::Browser,
    seeded,
    tab::{CLASSIC, Tab},
};

const CHRISTMAS: &str = "#daily=2026-12-25";
/// A slide to the left scores 16 and ends the game.
const LAST_MOVE: &str = "#board=8,8,32/32,64,128/2,4,2";

type Step = fn(&mut Tab);

/// A browser of its own, whose player has given `name`.
pub(crate) fn player(seed: u64, name: &str, fragment: &str) -> Tab {
    let mut tab = Browser::with_seed(seed).open(fragment);
    tab.send(SettingsIntent::SetName(name.into()));
    tab
}

impl Tab {
    pub(crate) fn receive(&mut self, text: &str) {
        self.send(PlayIntent::OpenLink(text.into()));
    }

    fn table_place(&self) -> TablePlace {
        self.app.standings().unwrap().place
    }

    fn remove_row(&mut self, index: usize) {
        self.send(StandingsIntent::Show);
        let (key, _) = self.app.standings().unwrap().rows.remove(index).removal.unwrap();
        self.send(StandingsIntent::Remove(key));
    }
}

#[test]
fn every_link_adds_a_row_and_the_player_has_a_place() {
    for (names, rows) in [
        (["&by=Mum", "&by=Dad", "&by=Bo"], ["1 Dad 15,000", "2 Mum 9,000", "4 Bo 2,500"]),
        (["", "", ""], ["1 Friend 1 15,000", "2 Friend 2 9,000", "4 Friend 3 2,500"]),
    ] {
        let mut tab = Browser::new().open("");
        for (score, name) in [9000, 15_000, 2500].into_iter().zip(names) {
            tab.go(&format!("{CHRISTMAS}&beat={score}{name}"));
        }
        assert_eq!((tab.table_place(), tab.fragment.as_str()), (TablePlace::Closed, "#daily"));
        tab.make(512);
        tab.play(1);
        assert!(tab.first_line().starts_with("Next to beat: 9,000"));
        assert!(tab.screen().line.ends_with("\nPlace 3 of 4 so far."));
        tab.lose();
        tab.reload();
        assert!(tab.verdict().starts_with("Place 3 of 4. "));
        assert_eq!(tab.table_place(), TablePlace::Card);
        let mut table = tab.table();
        assert!(table.remove(2).starts_with("3 You "));
        assert_eq!(table, rows);
    }
}

#[test]
fn the_end_of_a_challenge_says_who_won_and_nobody_wins_while_a_friend_plays_on() {
    for (keys, verdict, table) in [
        ("beat=15", "Place 1 of 2. You win!", ["1 You 16", "2 A friend 15"]),
        ("beat=16", "A tie for place 1 of 2.", ["1 You 16 (tie)", "1 A friend 16 (tie)"]),
        ("beat=17&by=Bo&help=1", "Place 2 of 2. Bo wins.", ["1 Bo 17 (with help)", "2 You 16"]),
        ("beat=17&by=Bo&practice=1", "Place 2 of 2.", ["1 Bo 17 (practice)", "2 You 16"]),
        ("beat=8&by=Bo&open=1", "Place 1 of 2 so far.", ["1 You 16", "2 Bo 8 (still playing)"]),
    ] {
        for opens_first in [true, false] {
            let link = format!("{LAST_MOVE}&{keys}");
            let mut tab = Browser::new().open(if opens_first { &link } else { LAST_MOVE });
            tab.send(Action::Slide(Left));
            tab.go(&link);
            assert_eq!(
                (tab.verdict().as_str(), tab.table()),
                (verdict, table.map(String::from).into())
            );
        }
    }
}

#[test]
fn a_later_link_replaces_an_earlier_one_even_with_a_lower_score_or_another_name() {
    let (mut ann, mut links) = (player(1, "Ann", "#size=4&seed=7"), Vec::new());
    let steps: [Step; 5] = [
        |ann| ann.play(30),
        |ann| ann.lose(),
        |ann| (0..100).for_each(|_| drop(ann.send(Action::Undo))),
        |ann| drop(ann.send(SettingsIntent::SetName("Zoë".into()))),
        |ann| drop(ann.send(SettingsIntent::SetName(String::new()))),
    ];
    for step in steps {
        step(&mut ann);
        links.push(ann.shared(ShareForm::Challenge));
        assert_eq!(links.last(), Some(&ann.shared(ShareForm::Challenge)));
    }
    let table_after = |order: [&String; 2]| {
        let mut tab = Browser::new().open("");
        order.into_iter().for_each(|link| tab.receive(link));
        tab.table()
    };
    for (index, later) in links.iter().enumerate() {
        let expected = table_after([later, later]);
        assert_eq!(expected.len(), 1);
        for earlier in &links[..index] {
            assert_ne!(table_after([earlier, earlier]), expected);
            assert_eq!(
                [table_after([earlier, later]), table_after([later, earlier])],
                [&expected[..]; 2]
            );
        }
    }
}

#[test]
fn a_name_and_a_score_are_enough_and_the_mark_tells_namesakes_apart() {
    let mut tab = Browser::new().open("");
    for keys in
        ["by=Mum&beat=900", "beat=300&by=Mum", "beat=50&by=Sam&mark=1", "beat=70&by=Sam&mark=2"]
    {
        tab.go(&format!("{CHRISTMAS}&{keys}"));
    }
    assert_eq!(tab.table(), ["1 Mum 900", "2 Sam (2) 70", "3 Sam (1) 50"]);
}

#[test]
fn practice_is_marked_and_never_replaces_a_first_try() {
    let mut ann = player(1, "Ann", "#daily");
    ann.play(12);
    ann.end_game();
    let (first, score) = (ann.shared(ShareForm::Result), ann.screen().score);
    ann.send(Action::TryAgain);
    ann.lose();
    let (practice, best) = (ann.shared(ShareForm::Result), ann.screen().score);
    let mut bo = player(2, "Bo", "");
    bo.receive(&practice);
    assert_eq!(
        bo.table(),
        [format!("1 Ann {} (practice)", mulberry_app::Words::english().number(best))]
    );
    bo.receive(&first);
    bo.receive(&practice);
    assert_eq!(bo.table(), [format!("1 Ann {score}")]);

    ann.go(&format!("{CHRISTMAS}&beat=100&by=Bo"));
    ann.send(Action::TryAgain);
    ann.lose();
    assert_eq!(ann.verdict(), "Your first try counts. Place 2 of 2. Bo wins.");
}

#[test]
fn the_players_own_links_are_known_as_theirs_also_on_a_device_with_their_backup() {
    let mut tab = player(1, "Ann", "#daily");
    tab.play(30);
    let mut links = vec![tab.shared(ShareForm::Result), tab.shared(ShareForm::Replay)];
    let mut laptop = player(2, "", "#size=3");
    laptop.play(3);
    links.push(laptop.shared(ShareForm::Challenge));
    laptop.receive(&links[0]);
    assert_eq!(laptop.table().len(), 1, "it has no backup yet");
    laptop.import(&tab.export(), false);
    tab.import(&laptop.export(), false);
    tab.lose();
    tab.send(Action::TryAgain);
    tab.play_otherwise(20);
    links.push(tab.shared(ShareForm::Result));
    for tab in [&mut tab, &mut laptop] {
        for link in &links {
            tab.receive(link);
            assert_eq!(tab.table(), [""; 0]);
        }
    }
    assert!(laptop.shared(ShareForm::Result).contains("&by=Ann&"));
}

#[test]
fn a_link_that_version_1_shared_is_known_as_the_players_own() {
    let browser = Browser::holding(crate::released::SEASON_SAVES_1);
    browser.set_date(crate::season::LAST_DAY);
    let mut tab = browser.open("#daily");
    tab.play(9);
    tab.go("#daily=2026-12-28&beat=256");
    assert_eq!(tab.table().len(), 2);
}

#[test]
fn a_link_and_the_address_tell_of_nobody_else() {
    let mut tab = player(1, "Ann", "#size=3&seed=5&beat=7777&by=Mum&mark=abcdef");
    tab.lose();
    let forms = [ShareForm::Result, ShareForm::Challenge, ShareForm::Position, ShareForm::Replay];
    let texts = forms.map(|form| tab.shared(form)).join(" ") + &tab.fragment;
    assert!(!["7777", "7,777", "Mum", "abcdef"].iter().any(|it| texts.contains(it)), "{texts}");
}

#[test]
fn a_reply_opens_the_players_own_game_with_the_table_wherever_that_game_is() {
    let states: [(Step, TablePlace); 5] = [
        (|_| (), TablePlace::Tray),
        (|tab| tab.new_game(), TablePlace::Tray),
        (|tab| tab.lose(), TablePlace::Card),
        (|tab| tab.end_game(), TablePlace::Card),
        (
            |tab| {
                for _ in 0..70 {
                    tab.lose();
                    tab.new_game();
                }
            },
            TablePlace::Card,
        ),
    ];
    for (leave, place) in states {
        let (mut ann, mut bo) = (player(1, "Ann", "#size=3"), player(2, "Bo", ""));
        ann.play(9);
        let line = ann.replay();
        bo.receive(&ann.shared(ShareForm::Result));
        bo.play_otherwise(10_000);
        leave(&mut ann);
        ann.go("#size=4");
        let records = ann.records();
        ann.receive(&bo.shared(ShareForm::Result));
        let screen = ann.screen();
        assert_eq!(
            (screen.mode, screen.title.as_str(), ann.table_place()),
            (Mode::Own, "Tight 3×3", place)
        );
        assert!(screen.score > 0 && ann.replay().starts_with(line.split("&moves").next().unwrap()));
        assert_eq!((ann.table().len(), ann.help(), ann.records()), (2, [0, 0], records));
        ann.reload();
        assert_eq!(ann.board(), screen.board);
    }
}

#[test]
fn play_after_a_finished_game_is_practice_and_leaves_the_present_game_alone() {
    let mut ann = player(1, "Ann", "");
    ann.lose();
    let link = ann.shared(ShareForm::Challenge);
    ann.new_game();
    ann.play(5);
    let (present, records) = (ann.board(), ann.records()[CLASSIC]);
    ann.receive(&link);
    ann.send(Action::Undo);
    assert_eq!(ann.screen().mode, Mode::Practice);
    ann.send(PlayIntent::GoHome);
    assert_eq!((ann.board(), ann.records()[CLASSIC]), (present, records));
}

#[test]
fn a_move_or_escape_closes_the_table_over_an_unfinished_game() {
    for close in [Action::Dismiss, Action::Slide(Left)] {
        let mut tab = Browser::new().open("#board=0,0,2/0,0,0/0,0,2");
        tab.play(1);
        tab.go("#board=0,0,2/0,0,0/0,0,2&beat=90");
        assert_eq!(tab.table_place(), TablePlace::Tray);
        tab.send(close);
        assert_eq!(tab.table_place(), TablePlace::Closed);
    }
}

#[test]
fn the_orders_have_standings_by_orders_filled_then_misses_then_stars() {
    use Outcome::{AtPar, Filled, Missed};

    let mut tab = Browser::new().open("");
    for keys in [
        "beat=3&by=Slow&tries=mmpmmpmmp",
        "beat=3&by=Plain&tries=fmff",
        "beat=3&by=Bare",
        "beat=3&by=Odd&tries=pppp",
        "beat=2&by=Busy&tries=pp&open=1",
    ] {
        tab.go(&format!("#order=2026-12-25&{keys}"));
    }
    assert_eq!(
        (tab.app.standings().unwrap().verdict.as_str(), tab.fragment.as_str()),
        ("5 friends have played.", "#order")
    );
    tab.serve("2026-12-25", &[AtPar, Missed, Filled, Filled]);
    let places = Vec::from_iter(tab.table().iter().map(|row| row[..row.len().min(6)].to_owned()));
    assert_eq!(places, ["1 You ", "2 Plai", "3 Slow", "4 Bare", "4 Odd ", "6 Busy"]);
    assert_eq!(tab.verdict(), "Place 1 of 6 so far.");

    let mut friend = Browser::with_seed(1).open("");
    friend.receive(&tab.shared(ShareForm::Result));
    assert_eq!(friend.table(), ["1 A friend filled at par, missed, filled, filled"]);
    friend.go("#order=2026-12-25&beat=4");
    assert_eq!(
        friend.notice(),
        "That link cannot be opened: it says that more than 3 orders were filled."
    );
}

#[test]
fn a_table_holds_thirty_friends_and_a_removed_row_makes_room() {
    let link = |number: u32, score| format!("{LAST_MOVE}&beat={score}&by=F{number}");
    let mut tab = Browser::new().open("");
    (1..=30).for_each(|number| tab.go(&link(number, 100 + number)));
    tab.go(&link(1, 500));
    assert_eq!(tab.notice(), "");
    tab.go(&link(31, 900));
    assert_eq!(
        tab.notice(),
        "This table is full, with 30 friends. Remove one, then open the link again."
    );
    assert_eq!((tab.table_place(), tab.table().len()), (TablePlace::Tray, 30));
    assert_eq!(tab.table()[0], "1 F1 500");

    let mut other = Browser::with_seed(1).open(&link(32, 5));
    other.send(BackupIntent::Read(tab.export()));
    other.send(BackupIntent::Import);
    other.send(MenuIntent::Close);
    assert_eq!(other.table().len(), 31, "an import keeps every friend");

    tab.remove_row(0);
    tab.reload();
    tab.go(&link(31, 900));
    tab.lose();
    tab.shared(ShareForm::Result);
    assert_eq!(
        (&tab.table()[..2], tab.table().len()),
        (&["1 F31 900".into(), "2 F30 130".into()][..], 31)
    );
}

#[test]
fn an_import_and_another_tab_add_their_friends() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.open("#daily"), browser.open("#daily"));
    first.go(&format!("{CHRISTMAS}&beat=12345"));
    second.go(&format!("{CHRISTMAS}&beat=800&by=Bo&rev=1&mark=b"));
    let mut other = Browser::with_seed(1).open(&format!("{CHRISTMAS}&beat=7000"));
    other.go(&format!("{CHRISTMAS}&beat=900&by=Bo&mark=b"));
    first.import(&other.export(), false);
    assert_eq!(first.table(), ["1 Friend 1 12,345", "2 Friend 2 7,000", "3 Bo 800"]);
}

#[test]
fn the_oldest_tables_give_way_to_new_ones_unless_their_game_is_unfinished() {
    let browser = Browser::new();
    let mut tab = browser.open("#seed=0&beat=5");
    tab.play(1);
    tab.go("#seed=1&beat=5");
    browser.set_date("2026-12-26");
    for entry in 0..999 {
        assert!(browser.contents()["mulberry.friends"].contains("seed=1\""));
        tab.go(&format!("#seed={}&beat={entry}", 100 + entry / 30));
    }
    let rows = ["#seed=0", "#seed=1", "#seed=100"].map(|link| browser.open(link).table().len());
    assert_eq!(rows, [2, 0, 30]);
}

#[test]
fn a_name_is_cleaned_and_cut() {
    for (given, kept) in [
        ("Mum & Dad", "Mum & Dad"),
        ("\u{202e}evil\u{0}\n\u{2066}\u{200f}", "evil"),
        ("  Анна \u{3000} 李 ", "Анна 李"),
        ("👨\u{200d}👩\u{200d}👧 <b>=1+1", "👨\u{200d}👩\u{200d}👧 <b>=1+1"),
        ("𞤀𞤁𞤂𞤃𞤄𞤅𞤀𞤁𞤂𞤃𞤄𞤅𞤀𞤁𞤂𞤃𞤄𞤅𞤀𞤁𞤂𞤃𞤄𞤅𞤆", "𞤀𞤁𞤂𞤃𞤄𞤅𞤀𞤁𞤂𞤃𞤄𞤅𞤀𞤁𞤂𞤃𞤄𞤅𞤀𞤁𞤂𞤃𞤄𞤅"),
        ("\u{200b}\t", "A friend"),
    ] {
        let mut tab =
            Browser::new().open(&format!("{CHRISTMAS}&beat=8&by={}", Link::encode_name(given)));
        assert_eq!(tab.table(), [format!("1 {kept} 8")]);
    }
}

#[test]
fn any_name_reaches_a_friend_whole_and_changes_nothing_else() {
    let part = prop::sample::select(
        &["&", "#", "?", "%", "26", "+", "=", "beat=9", "#size=3", ".", ")", " x", "é"][..],
    );
    proptest!(seeded(300), |(parts in prop::collection::vec(part, 1..4))| {
        let name = parts.concat().trim().to_owned();
        let mut sender = player(1, &name, LAST_MOVE);
        sender.lose();
        let mut tab = Browser::new().open("");
        tab.receive(&format!("Look ({}). Nice?", sender.shared(ShareForm::Result)));
        prop_assert_eq!(tab.table(), [format!("1 {name} 16")]);
    });
}
