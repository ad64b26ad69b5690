use mulberry_app::intent::{Action, BackupIntent, EditorIntent, MenuIntent, PlayIntent};
use proptest::prelude::*;
use serde_json::Value;

use crate::{
    browser::Browser,
    seeded,
    storage::{assert_holds_format_1, mutated, tour, with_saves_1},
    tab::{CLASSIC, TIGHT, Tab, list},
};

const BACKUP_1: &str = include_str!("../../../../tests/fixtures/backup-1.json");

fn import(tab: &mut Tab, file: impl Into<String>) {
    for intent in list![BackupIntent::Read(file.into()), BackupIntent::Import, MenuIntent::Close] {
        tab.send(intent);
    }
}

#[test]
fn a_backup_reads_the_same_however_it_was_indented_or_pasted() {
    for file in [BACKUP_1.into(), with_saves_1().open("").export()] {
        let pretty = serde_json::to_string_pretty(&file.parse::<Value>().unwrap()).unwrap();
        for text in [
            format!("\u{feff}{}", pretty.replace('\n', "\r\n")),
            format!("```json\n{file}```\n"),
            format!("Here it is: `{}` (from my phone)", file.trim()),
            file,
        ] {
            for read in list![BackupIntent::Read(text.clone()), EditorIntent::Paste(text)] {
                let mut tab = Browser::new().open("");
                tab.send(read);
                tab.send(BackupIntent::Import);
                assert_eq!(tab.remark(), "The backup has been imported.");
                assert_holds_format_1(&tab.browser);
            }
        }
    }
}

#[test]
fn an_export_carries_everything_to_another_device() {
    let mut tab = Browser::new().open("");
    import(&mut tab, with_saves_1().open("").export());
    assert_holds_format_1(&tab.browser);
}

#[test]
fn anything_else_is_refused_with_the_cause_and_changes_nothing() {
    let mut tab = with_saves_1().open("");
    tab.send(MenuIntent::Close);
    let before = tab.browser.contents();
    for (file, cause) in [
        (" \r\n".into(), "empty"),
        (String::from_utf8_lossy(b"\x89PNG\r\n\0{").into(), "not text"),
        (BACKUP_1.chars().flat_map(|letter| [letter, '\0']).collect(), "no byte order mark"),
        (BACKUP_1.chars().flat_map(|letter| ['\0', letter]).collect(), "no byte order mark"),
        ("```\n{\n\nscore".into(), "not valid JSON (line 4)"),
        ("score,moves".into(), "not a backup of this game"),
        (r#"{"version":1,"data":{}}"#.into(), "not a backup of this game"),
        (BACKUP_1[..900].into(), "cut short"),
        (BACKUP_1.replace(r#""version":1"#, r#""version":3"#), "newer version"),
    ] {
        tab.send(BackupIntent::Read(file));
        let remark = tab.app.dialog().unwrap().remark.to_owned();
        assert!(remark.contains(cause), "{remark}");
        tab.send(BackupIntent::Import);
        assert_eq!(tab.browser.contents(), before);
    }
}

#[test]
fn importing_back_and_forth_lowers_no_record_and_counts_no_game_twice() {
    let (mut phone, mut laptop) =
        (Browser::with_seed(1).open("#size=3"), Browser::with_seed(2).open("#size=3"));
    let last = phone.make(256);
    laptop.play(9);
    let played = phone.records()[TIGHT][2] + 1;
    let best = phone.screen().score;
    for _ in 0..2 {
        import(&mut laptop, phone.export());
        let carried = laptop.games().unfinished.into_iter().find(|it| it.biggest.value() == 256);
        laptop.send(PlayIntent::Resume(carried.unwrap().handle));
        laptop.send(Action::Undo);
        laptop.send(Action::Slide(last));
        import(&mut phone, laptop.export());
    }
    assert_eq!([phone.records()[TIGHT], laptop.records()[TIGHT]], [[best, best, played, 1]; 2]);
}

#[test]
fn a_game_in_progress_stays_on_its_board() {
    let mut tab = Browser::new().open("");
    tab.play(10);
    let mine = tab.board();
    import(&mut tab, BACKUP_1);
    let records = tab.records();
    assert_eq!(
        (tab.board(), records[CLASSIC][2]),
        (mine, with_saves_1().open("").records()[CLASSIC][2] + 1)
    );
}

#[test]
fn an_older_backup_of_the_same_game_does_not_set_it_back() {
    let mut tab = Browser::new().open("");
    tab.play(5);
    let older = tab.export();
    tab.play(5);
    let board = tab.board();
    import(&mut tab, older);
    assert_eq!((tab.games().unfinished.len(), tab.board()), (1, board));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_file_is_refused_or_leaves_saves_that_load(file in mutated(BACKUP_1.into())) {
        let mut tab = with_saves_1().open("");
        import(&mut tab, file);
        tour(&mut tab);
        prop_assert_eq!(tab.browser.open("").notice(), "");
    }
}
