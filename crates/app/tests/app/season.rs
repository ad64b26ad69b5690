//! The play behind the fixtures named `season`, and a list of all that a player can see of saves.

use std::{fs::File, io::Write};

use mulberry_app::{
    BoardKey, Panel, Setting,
    intent::{
        Action, MenuIntent, PlayIntent, PlaybackIntent, ReviewIntent, SettingsIntent, ShareForm,
    },
    view::DialogView,
};
use mulberry_engine::{Date, Size, Tile, players::Habit};

use crate::{browser::Browser, tab::Tab};

pub(crate) const LAST_DAY: &str = "2026-12-28";

/// Eleven weeks of play that fill every list past its bound, and give every stored field a value.
pub(crate) fn play_a_season() -> Browser {
    let browser = Browser::with_seed(5);
    browser.set_date("2026-10-12");
    let mut tab = browser.open("");
    let days = std::iter::successors(Date::new(2026, 10, 12), |date| date.next());
    for (index, date) in days.take(77).enumerate() {
        browser.set_date(&date.to_string());
        tab.go("#daily");
        match index {
            9 => {}
            20 => tab.play(12),
            30 => {
                tab.play(25);
                tab.end_game();
            }
            _ => tab.lose(),
        }
        tab.go("#size=3");
        tab.lose();
        tab.new_game();
    }
    browser.set_date(LAST_DAY);
    browser.set_zone(9);
    tab.reload();
    browser.set_zone(0);
    play_the_last_day(&mut tab);
    browser
}

fn play_the_last_day(tab: &mut Tab) {
    // A game that is ended, a win that is left unfinished, and a loss that is reviewed and retried.
    tab.go("#size=5");
    tab.play(40);
    tab.end_game();
    tab.go("#size=3");
    tab.make(256);
    tab.send(PlayIntent::KeepGoing);
    tab.new_game();
    tab.go("#size=4");
    tab.make(128);
    tab.lose();
    tab.with_baker(ReviewIntent::Open);
    tab.send(ReviewIntent::TryFrom(30));
    tab.play_otherwise(4);

    // Two games with undos, of which the second has moves to redo.
    for redo in [false, true] {
        tab.go("#size=4");
        tab.new_game();
        tab.play(if redo { 33 } else { 50 });
        tab.with_baker(Action::Hint);
        for _ in 0..3 {
            tab.send(Action::Undo);
        }
        tab.play_otherwise(if redo { 0 } else { 9 });
    }

    // Today's board on two devices, and tomorrow's with a friend's score and a hint.
    let other = Browser::with_seed(6);
    other.set_date(LAST_DAY);
    let mut other = other.open("#daily");
    other.play_otherwise(17);
    other.go("#size=5");
    other.play(21);
    tab.go("#daily=2026-12-28&beat=900");
    tab.go("#order=2026-12-28&beat=2&by=Bo&tries=pmf&open=1&mark=b0");
    tab.go("#daily=2026-12-28&beat=1200&by=Mum%20%26%20Dad&open=1&help=1&rev=2&mark=dad");
    tab.play(45);
    tab.send(SettingsIntent::SetName("Ann".into()));
    tab.shared(ShareForm::Result);
    tab.import(&other.export(), false);
    tab.go("#daily=2026-12-29&beat=700&practice=1");
    tab.with_baker(Action::Hint);
    tab.send(PlaybackIntent::Watch(Some(Habit::Greedy)));
    tab.send(PlayIntent::TakeOver(None));
    tab.play(2);

    tab.go("#size=3&seed=7&beat=60");
    tab.lose();
    tab.go("#size=4&seed=7&beat=5000");
    tab.play(14);
    tab.go("#lesson=slide");
    while tab.screen().can_hint {
        tab.with_baker(Action::Hint);
        tab.send(Action::Slide(tab.screen().hint.unwrap()));
    }
    for (name, choice) in [("theme", "evening"), ("coach", "off"), ("numbers", "on")] {
        tab.set(name, choice);
    }
    tab.go("#size=4");
}

/// All that a player can see of their saves on the last day, a line for each thing.
pub(crate) fn meaning(browser: &Browser) -> Vec<String> {
    browser.set_date(LAST_DAY);
    let mut lines = Vec::new();
    let mut tab = browser.copy().open("#size=4");
    lines.push(format!("records: {:?}", tab.records()));
    for name in ["theme", "coach", "numbers", "sound"] {
        lines.push(format!("{name}: {}", tab.app.settings().get(Setting::named(name).unwrap())));
    }
    lines.extend(list_games(&mut tab));
    lines.extend(list_calendar(&mut tab));
    lines.extend(list_learning(&mut tab));
    for link in ["#size=3", "#size=4", "#size=5", "#daily", "#size=3&seed=7", "#size=4&seed=7"] {
        lines.push(format!("{link}: {}", describe(&mut browser.copy().open(link))));
    }
    let tomorrow = browser.copy();
    tomorrow.set_date("2026-12-29");
    lines.push(format!("tomorrow: {}", describe(&mut tomorrow.open("#daily"))));
    lines
}

fn describe(tab: &mut Tab) -> String {
    let (screen, [undos, hints]) = (tab.screen(), tab.help());
    let verdict = screen.card.map_or_else(|| tab.first_line(), |card| card.verdict);
    let (line, redo) = (tab.replay(), screen.can_redo);
    format!("{line}, {} points, undos {undos}, hints {hints}, redo {redo}, {verdict}", screen.score)
}

fn list_games(tab: &mut Tab) -> Vec<String> {
    let (games, mut lines) = (tab.games(), Vec::new());
    for game in games.unfinished {
        let mut resumed = tab.browser.copy().open("#size=4");
        resumed.send(PlayIntent::Resume(game.handle));
        lines.push(format!("unfinished: {}, {}", game.title, describe(&mut resumed)));
    }
    for game in games.replays {
        lines.push(format!("{:?}: {}, {}, {}", game.kind, game.title, game.detail, game.link));
    }
    lines
}

fn list_calendar(tab: &mut Tab) -> Vec<String> {
    let mut lines = vec![format!("streaks: {:?}", tab.streaks())];
    tab.send(MenuIntent::Open(Panel::Calendar));
    for _ in 0..3 {
        let Some(DialogView::Calendar(month)) = tab.dialog() else { unreachable!() };
        let played = month.days.into_iter().filter(|day| day.score.is_some());
        lines.extend(played.map(|day| format!("day: {}, counts {}", day.label, day.counts)));
        tab.send(MenuIntent::TurnCalendar(-1));
    }
    lines
}

fn list_learning(tab: &mut Tab) -> Vec<String> {
    let mut lines = Vec::new();
    let of_size = BoardKey::Size;
    for (name, board) in [
        ("Classic", of_size(Size::Four)),
        ("Daily", BoardKey::Daily),
        ("Tight", of_size(Size::Three)),
        ("Roomy", of_size(Size::Five)),
    ] {
        tab.send(MenuIntent::ShowProgress(board));
        let Some(DialogView::Progress(page)) = tab.dialog() else { unreachable!() };
        let endings = Vec::from_iter(page.endings.iter().map(|it| (it.tile.value(), it.games)));
        let [scores, reviews] = [page.scores, page.good_moves].map(|it| it.map(|it| it.summary));
        let habit = page.habit.map(|habit| habit.name);
        lines.push(format!("{name}: {endings:?}, {scores:?}, {reviews:?}, {habit:?}"));
    }
    for value in [16, 64, 256] {
        tab.send(MenuIntent::OpenBake(Tile::from_value(value).unwrap()));
        let Some(DialogView::Bake(bake)) = tab.dialog() else { unreachable!() };
        lines.push(format!("bake {value}: {}", bake.history.join(" ")));
    }
    let DialogView::School(school) = tab.panel(Panel::Lessons) else { unreachable!() };
    // The fixtures were made when there were 15 lessons, and that total is not stored data.
    let passed = school.lessons.iter().filter(|lesson| lesson.is_passed).count();
    lines.push(format!("school: Passed: {passed} of 15 {}", school.puzzles));
    lines
}

fn write_fixture(name: &str, text: String) {
    let version = std::env::var("FORMAT").expect("FORMAT names the version of the format");
    let path = format!("../../tests/fixtures/{}", name.replace('N', &version));
    File::create_new(path).unwrap().write_all(text.as_bytes()).unwrap();
}

/// Writes the saves of `browser` and their backup, to files whose names begin with `name`.
pub(crate) fn write_fixtures(name: &str, browser: &Browser) {
    let saves = serde_json::to_string_pretty(&browser.contents()).unwrap() + "\n";
    write_fixture(&format!("{name}-saves-N.json"), saves);
    write_fixture(&format!("{name}-backup-N.json"), browser.copy().open("#size=4").export());
}

/// Writes the fixtures of the format that this build stores.
#[test]
#[ignore = "it writes fixtures, which is done once for each new format"]
fn freeze() {
    let browser = play_a_season();
    write_fixtures("season", &browser);
    write_fixture("season-meaning-N.txt", meaning(&browser).join("\n") + "\n");
}
