//! An import loses nothing, revives nothing, and says what it could not do.

use mulberry_app::{
    BoardKey, Effect, Panel, Setting,
    intent::{
        Action, BackupIntent, Confirmation, MenuIntent, PlayIntent, SettingsIntent, ShareIntent,
    },
    view::DialogView,
};
use mulberry_engine::Size;
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    browser::Browser,
    damage::{Holdings, corrupt},
    released::{SEASON_BACKUP_1, SEASON_SAVES_1},
    season::LAST_DAY,
    seeded,
    tab::{Tab, list},
};

/// A season's backup as the last release wrote it, and as this build does.
fn season_backups() -> [String; 2] {
    let browser = Browser::holding(SEASON_SAVES_1);
    browser.set_date(LAST_DAY);
    [SEASON_BACKUP_1.into(), browser.open("").export()]
}

/// A tab with games of its own, on the season's last day.
fn player() -> Tab {
    let browser = Browser::with_seed(9);
    browser.set_date(LAST_DAY);
    let mut tab = browser.open("#daily");
    tab.play_otherwise(6);
    tab.go("#size=4");
    tab.play(20);
    tab
}

/// Imports `file` with the choices that are offered first, and returns what the player is told.
fn import(tab: &mut Tab, file: &str) -> String {
    tab.send(BackupIntent::Read(file.into()));
    tab.send(BackupIntent::Import);
    let remark = tab.remark();
    tab.send(MenuIntent::Close);
    remark
}

#[test]
fn in_a_full_store_an_import_is_whole_or_changes_nothing_and_play_is_saved() {
    let files = season_backups();
    let wholes = files.each_ref().map(|file| {
        let mut tab = player();
        import(&mut tab, file);
        Holdings::of(&mut tab)
    });
    let outcomes = std::cell::Cell::new([0; 2]);
    proptest!(seeded(60), |(version in 0..2usize, room in 1_000..90_000usize)| {
        let mut tab = player();
        let (before, stored) = (Holdings::of(&mut tab), tab.browser.contents());
        tab.browser.leave_room(Some(room));
        let remark = import(&mut tab, &files[version]);
        let is_imported = remark == "The backup has been imported.";
        if !is_imported {
            prop_assert!(remark.contains("no room"), "{remark}");
            prop_assert_eq!(tab.browser.contents(), stored);
        }
        for tab in [&mut tab.browser.copy().open(""), &mut tab] {
            prop_assert_eq!(&Holdings::of(tab), if is_imported { &wholes[version] } else { &before });
        }
        tab.play(30);
        prop_assert_eq!(tab.browser.open("").board(), tab.board());
        let mut counts = outcomes.get();
        counts[usize::from(is_imported)] += 1;
        outcomes.set(counts);
    });
    assert!(outcomes.get().iter().all(|&count| count >= 10), "{outcomes:?}");
}

#[test]
fn a_page_that_closes_during_an_import_keeps_its_games_and_can_import_again() {
    let [_, file] = season_backups();
    let mut whole = player();
    import(&mut whole, &file);
    let whole = Holdings::of(&mut whole);
    for writes in 0.. {
        let mut tab = player();
        let board = tab.board();
        tab.browser.allow_writes(writes);
        if import(&mut tab, &file).contains("has been imported") {
            return assert!(writes > 80, "it took only {writes} writes");
        }
        tab.browser.allow_writes(usize::MAX);
        tab.reload();
        assert_eq!((tab.board(), tab.notice()), (board, String::new()));
        import(&mut tab, &file);
        assert_eq!(Holdings::of(&mut tab), whole, "after {writes} writes");
    }
}

#[test]
fn a_backup_with_a_damaged_row_brings_the_rest_and_says_so() {
    let newcomer = || {
        let browser = Browser::new();
        browser.set_date(LAST_DAY);
        browser.open("")
    };
    let files = season_backups();
    let wholes = files.each_ref().map(|file| {
        let mut tab = newcomer();
        import(&mut tab, file);
        Holdings::of(&mut tab)
    });
    proptest!(seeded(120), |(version in 0..2usize, leaf: Index)| {
        let mut file: Value = files[version].parse().unwrap();
        corrupt(&mut file["data"], leaf);
        let mut tab = newcomer();
        let remark = import(&mut tab, &file.to_string());
        let left = Holdings::of(&mut tab);
        left.assert_lacks_at_most_one_of(&wholes[version]);
        prop_assert!(remark.contains("left out") || left == wholes[version], "{remark}");
    });
}

#[test]
fn the_game_that_is_left_out_is_named_before_and_after() {
    let mut other = Browser::with_seed(1).open("");
    for link in ["#size=3", "#size=4", "#size=5"] {
        other.go(link);
        other.play(4);
    }
    let file = other.export();
    let at = file.find("#size=5").unwrap();
    let file = file[..at].to_owned() + &file[at..].replacen(r#""1.4."#, r#""1.5."#, 1);
    let mut tab = Browser::new().open("");
    tab.send(BackupIntent::Read(file));
    let Some(DialogView::Backup(page)) = tab.dialog() else { unreachable!() };
    tab.send(BackupIntent::Import);
    for text in [page.left_out, tab.remark()] {
        assert!(text.ends_with("left out: Roomy 5×5 of 25 Dec 2026."), "{text}");
    }
    assert_eq!(tab.unfinished().len(), 2);
}

#[test]
fn a_missing_part_of_an_old_backup_is_named() {
    let file = SEASON_BACKUP_1.replace(r#""days":"#, r#""device":"#);
    assert!(import(&mut player(), &file).ends_with("left out: results."));
}

#[test]
fn an_ended_game_stays_ended_unless_the_file_has_moves_that_are_new_here() {
    for (link, later_games) in [("#size=4", 0), ("#size=4", 70), ("#seed=7", 0), ("#seed=7", 70)] {
        let mut other = Browser::with_seed(1).open(link);
        other.play(10);
        let mut tab = Browser::new().open("");
        tab.make(256);
        tab.end_game();
        let file = other.export();
        tab.import(&file, false);
        tab.resume(0);
        tab.send(Action::Undo);
        tab.second_guess(2);
        tab.end_game();
        // These later games push the first game over the limit, so that only its summary is kept.
        for seed in 0..later_games {
            tab.go(&if link == "#seed=7" {
                format!("#size=3&seed={seed}")
            } else {
                "#size=3".into()
            });
            tab.play(1);
            tab.end_game();
        }
        tab.reload();
        let results = tab.results(BoardKey::Size(Size::Four));
        tab.import(&file, false);
        assert_eq!(
            (tab.unfinished(), tab.results(BoardKey::Size(Size::Four))),
            (vec![], results),
            "{link}"
        );
        other.play(5);
        tab.import(&other.export(), false);
        assert_eq!(tab.unfinished(), other.unfinished(), "{link}");
    }
}

#[test]
fn a_browser_that_was_copied_whole_parts_ways_like_any_other() {
    let mut tab = Browser::new().open("");
    tab.play(10);
    let mut copy = tab.browser.copy().open("");
    tab.play(2);
    copy.play_otherwise(30);
    tab.import(&copy.export(), false);
    assert_eq!(tab.unfinished().len(), 2);
}

#[test]
fn the_further_or_final_attempt_is_offered_first_and_the_choice_can_be_changed() {
    for is_final_here in [false, true] {
        let mut tabs = [1, 2].map(|seed| Browser::with_seed(seed).open("#daily"));
        tabs[0].lose();
        tabs[1].play_otherwise(3);
        let results = tabs.each_mut().map(Tab::result);
        let [tab, other] =
            tabs.get_disjoint_mut([!is_final_here, is_final_here].map(usize::from)).unwrap();
        tab.send(BackupIntent::Read(other.export()));
        let Some(DialogView::Backup(page)) = tab.dialog() else { unreachable!() };
        assert_eq!(page.choices[0].here.is_chosen, is_final_here);
        tab.send(BackupIntent::Import);
        assert_eq!(tab.result(), results[0]);

        for expected in [&results[1], &results[0]] {
            let games = tab.games();
            let unfinished = games.unfinished.iter().map(|it| (&it.result_label, it.handle));
            let finished = games.replays.iter().map(|it| (&it.result_label, it.handle));
            let (_, handle) =
                unfinished.chain(finished).find(|(label, _)| label.is_some()).unwrap();
            tab.send(MenuIntent::Ask(Confirmation::MakeResult(handle)));
            tab.send(MenuIntent::Confirm);
            tab.reload();
            assert_eq!((&tab.result(), tab.streaks()), (expected, [1, 1]));
        }
        // An attempt that has been played on as practice is no longer a first attempt.
        tab.resume(0);
        tab.play(1);
        assert_eq!(tab.games().unfinished[0].result_label, None);
    }
}

#[test]
fn a_language_that_comes_with_a_backup_or_goes_with_an_erase_loads_at_once() {
    let mut other = Browser::with_seed(1).open("");
    other.send(SettingsIntent::Set(Setting::LANGUAGE, "de".into()));
    let (file, mut tab) = (other.export(), Browser::new().open(""));
    let import = list![BackupIntent::Read(file), BackupIntent::Import];
    let erase = list![MenuIntent::Ask(Confirmation::Erase), MenuIntent::Confirm];
    for ([ask, answer], previous) in [(import, "auto"), (erase, "de")] {
        for switches in [true, false] {
            tab.send(ask.clone());
            let effects = tab.send(answer.clone());
            let switch = effects.iter().find(|it| matches!(it, Effect::SwitchLanguage { .. }));
            assert_eq!(switch, switches.then_some(&Effect::SwitchLanguage { previous }));
        }
    }
}

#[test]
fn a_preview_stays_open_over_midnight() {
    let mut tab = Browser::new().open("#daily");
    tab.send(BackupIntent::Read(SEASON_BACKUP_1.into()));
    let preview = tab.dialog();
    tab.browser.set_date("2026-12-26");
    tab.send(PlayIntent::Wake);
    assert_eq!((tab.dialog(), tab.screen().title.as_str()), (preview, "Daily 26 Dec 2026"));
}

#[test]
fn a_copied_backup_is_not_for_a_friend() {
    let mut tab = Browser::new().open("");
    for intent in list![MenuIntent::Open(Panel::Backup), BackupIntent::Copy, ShareIntent::Copied] {
        tab.send(intent);
    }
    assert!(tab.remark().starts_with("Backup copied."));
}

#[test]
fn practice_on_a_days_tiles_is_never_taken_for_its_first_attempt() {
    let mut tab = Browser::new().open("#daily=2026-12-25&game=new");
    tab.send(MenuIntent::Confirm);
    tab.play(20);
    let mut other = Browser::with_seed(1).open("");
    other.import(&tab.export(), false);
    other.go("#daily");
    other.play(10);
    tab.import(&other.export(), false);
    assert_eq!((tab.unfinished().len(), tab.unfinished()), (2, other.unfinished()));
}

#[test]
fn help_in_the_practice_of_an_unchosen_attempt_stays_out_of_the_attempt() {
    let [mut tab, mut other] = [1, 2].map(|seed| Browser::with_seed(seed).open("#daily"));
    tab.play(10);
    other.play_otherwise(40);
    other.import(&tab.export(), false);
    let unchosen = other.games().unfinished.into_iter().find(|it| it.result_label.is_some());
    other.send(PlayIntent::Resume(unchosen.unwrap().handle));
    other.send(Action::Undo);
    tab.play(5);
    tab.import(&other.export(), false);
    other.import(&tab.export(), true);
    other.go("#daily");
    assert_eq!([(tab.moves(), tab.help()[0]), (other.moves(), other.help()[0])], [(15, 0); 2]);
}

#[test]
fn a_version_that_was_undone_to_its_start_hides_no_game() {
    for is_ended in [false, true] {
        let [mut tab, mut other] = [1, 2].map(|seed| Browser::with_seed(seed).open(""));
        tab.play(30);
        other.import(&tab.export(), false);
        if is_ended {
            tab.end_game();
        }
        other.play(1);
        (0..31).for_each(|_| drop(other.send(Action::Undo)));
        let before =
            (tab.unfinished(), tab.games().replays, tab.results(BoardKey::Size(Size::Four)));
        tab.import(&other.export(), false);
        assert_eq!(
            (tab.unfinished(), tab.games().replays, tab.results(BoardKey::Size(Size::Four))),
            before
        );
    }
}

#[test]
fn two_old_results_of_a_day_with_the_same_score_are_told_apart() {
    let file = |line: u32| {
        let marks = [900, 900, 7];
        let row =
            json!(["2026-01-05", 7, "daily", "stuck", 4, 0, 900, 99, 0, 0, marks, "", [line], {}]);
        let data = json!({ "summaries.daily.2026-01": [row] });
        json!({ "game": "Mulberry Lane Bakery", "version": 2, "data": data }).to_string()
    };
    let mut tab = Browser::new().open("");
    assert_eq!([1, 2, 2].map(|line| tab.import(&file(line), false).len()), [0, 1, 0]);
    tab.go("#daily=2026-01-05&beat=7");
    tab.reload();
    assert_eq!((tab.screen().score, tab.games().replays.len()), (900, 1));
}

#[test]
fn the_preview_says_what_will_happen_to_the_games_here() {
    let carry = |to: &mut Tab, from: &mut Tab| {
        to.send(BackupIntent::Read(from.export()));
        let Some(DialogView::Backup(page)) = to.dialog() else { unreachable!() };
        to.send(BackupIntent::Import);
        to.send(MenuIntent::Close);
        page.changes
    };
    let [mut tab, mut other] = [1, 2].map(|seed| Browser::with_seed(seed).open(""));
    other.play(12);
    assert_eq!(carry(&mut tab, &mut other), "1 game is new here.");
    assert!(carry(&mut tab, &mut other).ends_with("no game will change."));

    tab.end_game();
    other.send(Action::Undo);
    other.play_otherwise(3);
    let (before, after) = (tab.games().replays.remove(0), other.games().unfinished.remove(0));
    let (game, before, after) = (before.title, before.detail, after.detail);
    let expected =
        format!("{game} went on elsewhere. It changes from {before} to {after} · unfinished.");
    assert_eq!(carry(&mut tab, &mut other), expected);

    tab.resume(0);
    tab.lose();
    other.play_otherwise(10_000);
    let best = tab.screen().score.max(other.screen().score);
    assert_eq!(
        carry(&mut tab, &mut other),
        format!("{game} was played on in two ways. Both stay, under Games.")
    );
    assert_eq!(
        (tab.results(BoardKey::Size(Size::Four)), tab.records()[0][2]),
        (1, 1),
        "it is still one game"
    );
    let summary = tab.progress(BoardKey::Size(Size::Four)).scores.unwrap().summary;
    assert!(summary.contains(&mulberry_app::Words::english().number(best)), "{summary}");
}

#[test]
fn a_changed_seed_is_damage_even_if_the_moves_can_be_played_from_it() {
    let mut other = Browser::new().open("#seed=100");
    other.play(6);
    let file = other.export();
    for seed in 101..120 {
        let remark = import(
            &mut Browser::new().open(""),
            &file.replace("seed=100", &format!("seed={seed}")),
        );
        assert!(remark.contains("left out"), "{seed}: {remark}");
    }
}

#[test]
fn an_undo_alone_neither_reopens_a_lost_game_elsewhere_nor_is_taken_back() {
    let [mut tab, mut other] = [1, 2].map(|seed| Browser::with_seed(seed).open("#size=3"));
    tab.lose();
    other.import(&tab.export(), false);
    other.send(Action::Undo);
    other.import(&tab.export(), false);
    tab.import(&other.export(), false);
    assert_eq!([tab.unfinished().len(), other.unfinished().len()], [0, 1]);
}

#[test]
fn ending_a_game_elsewhere_ends_it_here_only_if_it_is_the_days_result() {
    for (link, unfinished) in [("#size=4", 1), ("#seed=7", 1), ("#daily", 0)] {
        let [mut tab, mut other] = [1, 2].map(|seed| Browser::with_seed(seed).open(link));
        tab.play(9);
        other.import(&tab.export(), false);
        other.end_game();
        assert_eq!(
            (tab.import(&other.export(), false), tab.unfinished().len()),
            (vec![], unfinished)
        );
    }
}
