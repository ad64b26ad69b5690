//! Three simulated players in different time zones, who play, share and open each other's links
//! for two weeks, in any order and more than once.
//!
//! The model knows only what each sender saw when they shared, and the order in which they did.

use std::collections::{BTreeMap, BTreeSet};

use mulberry_app::{
    Words,
    intent::{Action, SettingsIntent, ShareForm},
};
use mulberry_engine::{Date, order::Outcome};
use proptest::prelude::*;

use crate::{browser::Browser, friends::player, seeded, tab::Tab};

/// Each player's names, and the hours by which their clock is ahead of UTC.
const PLAYERS: [([&str; 2], i32); 3] =
    [(["Mum & Dad", "Mum"], -8), (["Ann", "Аня"], 1), (["", "Bo"], 13)];
const CHALLENGE: &str = "#size=3&seed=28";

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Opens the orders, the daily board or the challenge.
    Go(&'static str),
    Play(usize),
    Undo,
    Practise,
    Rename,
    Share(ShareForm),
    /// Opens the link that was sent this many links ago, which may be the player's own.
    Open(usize),
    Reload,
}

fn any_step() -> impl Strategy<Value = Step> {
    let forms = [ShareForm::Result, ShareForm::Result, ShareForm::Challenge, ShareForm::Replay];
    prop_oneof![
        4 => prop::sample::select(&["#daily", "#daily", "#order", CHALLENGE][..]).prop_map(Step::Go),
        6 => prop::sample::select(&[1, 3, 20, 60, 10_000][..]).prop_map(Step::Play),
        6 => prop::sample::select(forms.to_vec()).prop_map(Step::Share),
        7 => prop_oneof![3 => 0..4usize, 1 => 0..40usize].prop_map(Step::Open),
        3 => prop::sample::select(&[Step::Undo, Step::Practise, Step::Rename, Step::Reload][..]),
    ]
}

/// A link, and what its sender saw.
#[derive(Clone, Debug)]
struct Sent {
    sender: usize,
    text: String,
    /// The fragment that opens the game or the orders.
    contest: String,
    is_practice: bool,
    /// The row that it should give, without its place and any tie.
    row: String,
}

struct Player {
    tab: Tab,
    zone: i32,
    name: usize,
    /// The indices of the links that have been opened.
    opened: BTreeSet<usize>,
}

impl Player {
    fn set_clock(&self, utc_hours: i32) {
        let date_at = |hours: i32| Date::new(2027, 1, 2 + hours.div_euclid(24) as u32).unwrap();
        let (local, browser) = (utc_hours + self.zone, &self.tab.browser);
        browser.set_time(&date_at(local).to_string(), local.rem_euclid(24) as u32 * 60);
        browser.set_zone(self.zone);
        browser.0.borrow_mut().latest_date = Some(date_at(utc_hours + 14));
    }

    fn take(&mut self, step: Step, me: usize, sent: &mut Vec<Sent>) {
        let tab = &mut self.tab;
        match step {
            Step::Go(link) => tab.go(link),
            Step::Play(moves) if tab.app.order().is_some() => play_orders(tab, moves),
            Step::Play(moves) => tab.play(moves),
            Step::Undo => drop(tab.send(Action::Undo)),
            Step::Practise => drop(tab.send(Action::TryAgain)),
            Step::Rename => {
                self.name = 1 - self.name;
                tab.send(SettingsIntent::SetName(PLAYERS[me].0[self.name].into()));
            }
            Step::Share(form) => sent.extend(self.share(form, me)),
            Step::Open(age) => {
                let Some(index) = sent.len().checked_sub(1 + age) else { return };
                tab.receive(&sent[index].text);
                self.opened.insert(index);
            }
            Step::Reload => tab.reload(),
        }
    }

    fn share(&mut self, form: ShareForm, sender: usize) -> Option<Sent> {
        let (tab, name) = (&mut self.tab, PLAYERS[sender].0[self.name]);
        if tab.screen().transport.is_some() {
            return None;
        }
        let text = Some(tab.shared(form)).filter(|text| text.contains("&beat="))?;
        let screen = tab.screen();
        let (result, is_open, is_helped) = match tab.app.order() {
            Some(order) => {
                let tries = order.rows.iter().flat_map(|row| &row.tries).map(|it| match it {
                    Outcome::Missed => "missed",
                    Outcome::AtPar => "filled at par",
                    _ => "filled",
                });
                let tries = Some(Vec::from_iter(tries).join(", ")).filter(|it| !it.is_empty());
                (tries.unwrap_or("0 of 3".into()), !order.rows[2].is_over, false)
            }
            None => {
                let score = Words::english().number(screen.score);
                (score, !screen.board.is_stuck(), tab.help() != [0, 0])
            }
        };
        let link = &text[text.rfind('#')?..];
        let contest = link.split("&beat").next()?.split("&moves").next()?.to_owned();
        // Only the link itself says whether a challenge is a later try.
        let is_practice =
            if contest.contains("seed") { link.contains("&practice") } else { screen.is_practice };
        let remarks =
            [(is_open, "still playing"), (is_helped, "with help"), (is_practice, "practice")];
        let remarks = Vec::from_iter(remarks.iter().filter(|it| it.0).map(|it| it.1)).join(", ");
        let name = if name.is_empty() { "A friend" } else { name };
        Some(Sent {
            sender,
            text,
            contest,
            is_practice,
            row: format!("{name}: {result}: {remarks}"),
        })
    }
}

/// Slides without a plan, and goes on from each try that ends.
fn play_orders(tab: &mut Tab, moves: usize) {
    for _ in 0..moves.min(90) {
        tab.send(mulberry_app::intent::OrderIntent::GoOn);
        tab.play(1);
    }
}

/// The friends' rows of `contest`, in the form of [`Sent::row`], after checking their places.
fn rows_in(browser: &Browser, contest: &str) -> BTreeSet<String> {
    let mut tab = browser.copy().open(contest);
    tab.table();
    let rows = tab.app.standings().map(|table| table.rows).unwrap_or_default();
    let points =
        Vec::from_iter(rows.iter().filter_map(|it| it.result.replace(',', "").parse::<u64>().ok()));
    for (row, own) in rows.iter().zip(&points) {
        assert_eq!(row.place, 1 + points.iter().filter(|other| *other > own).count());
    }
    let friends = rows.iter().filter(|row| row.removal.is_some());
    let remarks = |text: &str| text.trim_start_matches("tie").trim_start_matches(", ").to_owned();
    friends.map(|row| format!("{}: {}: {}", row.name, row.result, remarks(&row.remarks))).collect()
}

/// For each contest, the row of each friend's last first try among `opened`, or else of their last
/// practice.
fn expected_rows<'a>(
    me: usize,
    opened: &BTreeSet<usize>,
    sent: &'a [Sent],
) -> BTreeMap<&'a str, BTreeSet<String>> {
    let mut latest = BTreeMap::new();
    for link in opened.iter().map(|&index| &sent[index]) {
        let kept = latest.entry((link.contest.as_str(), link.sender)).or_insert(link);
        if kept.is_practice || !link.is_practice {
            *kept = link;
        }
    }
    let mut tables = BTreeMap::<_, BTreeSet<_>>::new();
    for ((contest, sender), link) in latest {
        tables.entry(contest).or_default().extend((sender != me).then(|| link.row.clone()));
    }
    tables
}

#[test]
fn the_same_links_in_any_order_give_the_same_rows() {
    // There is one step in each hour of two weeks.
    let hours = prop::collection::vec((0..3usize, any_step(), any::<u32>()), 14 * 24);
    proptest!(ProptestConfig { max_shrink_iters: 0, ..seeded(6) }, |(hours in hours)| {
        let mut players = [0, 1, 2].map(|index| Player {
            tab: player(index as u64 + 1, PLAYERS[index].0[0], ""),
            zone: PLAYERS[index].1,
            name: 0,
            opened: BTreeSet::new(),
        });
        let mut sent = Vec::new();
        for (hour, &(who, step, _)) in hours.iter().enumerate() {
            let player = &mut players[who];
            player.set_clock(hour as i32 + 24);
            let records = player.tab.records();
            player.take(step, who, &mut sent);
            if matches!(step, Step::Open(_) | Step::Share(_)) {
                prop_assert_eq!(player.tab.records(), records);
            }
        }
        prop_assert!(sent.len() > 15, "only {} links were sent", sent.len());

        for (me, player) in players.iter().enumerate() {
            let mut again = crate::friends::player(9, "", "");
            again.browser.set_date("2027-01-20");
            let mut shuffled = Vec::from_iter(player.opened.iter().chain(&player.opened).zip(&hours));
            shuffled.sort_by_key(|(_, (.., lot))| *lot);
            let links = shuffled.into_iter().map(|(&index, _)| &sent[index]);
            links.filter(|link| link.sender != me).for_each(|link| again.receive(&link.text));
            player.set_clock(15 * 24);
            for (contest, rows) in expected_rows(me, &player.opened, &sent) {
                prop_assert_eq!(&rows_in(&player.tab.browser, contest), &rows, "{}", contest);
                prop_assert_eq!(&rows_in(&again.browser, contest), &rows, "{}", contest);
            }
        }
    });
}
