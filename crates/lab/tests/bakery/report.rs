//! `bakery report` gives what `compare` would have given on the same games.

use serde_json::{Value, json};

use crate::support::{Run, Scratch, compare, games_of, names, number, players};

impl Scratch {
    /// Writes a log, and returns the JSON of that comparison.
    fn log(&self, name: &str, options: &str) -> Value {
        let words = format!("compare --format json --log {name} {options}");
        Run::of(&mut self.bakery(&words)).exited(0).json()
    }

    fn table(&self, options: &str) -> String {
        Run::of(&mut self.bakery(&format!("report {options}"))).exited(0).stdout
    }

    #[track_caller]
    fn refuses(&self, options: &str, cause: &str) {
        let run = Run::of(&mut self.bakery(&format!("report {options}")));
        assert_eq!(run.exited(2).complained(cause).stdout, "");
    }

    fn with_released_logs() -> Self {
        let scratch = Self::new();
        scratch.write("linked.csv", include_str!("../fixtures/log-1.csv"));
        scratch.write("bare.csv", include_str!("../fixtures/log-1-no-links.csv"));
        scratch
    }
}

/// Everything but the times.
fn figures(report: &Value) -> Value {
    let mut report = report.clone();
    for player in report["players"].as_array_mut().unwrap() {
        player["ms_per_move"].take();
    }
    report
}

#[test]
#[cfg(unix)]
fn one_log_gives_the_same_output_in_every_format() {
    let blocker =
        crate::support::shell_bot(r#"while read -r word _; do [ $word = turn ] && echo up; done"#);
    for options in [
        format!(
            "--size 3 4 --player greedy --bot={}",
            shell_words::quote(&format!("{blocker} '=a;=1+1'"))
        ),
        "--until 64 --board 2,4,8/0,0,0/0,0,2 --no-links".into(),
    ] {
        for format in ["table", "markdown", "json", "csv"] {
            let (scratch, output) =
                (Scratch::new(), format!("--format {format} --examples 1 --chart"));
            let words = format!("compare --games 12 --log log.csv {options} {output} a.svg");
            let printed = Run::of(&mut scratch.bakery(&words)).exited(0).stdout;
            assert_eq!(scratch.table(&format!("log.csv {output} b.svg")), printed);
            let size = if options.contains("--size") { "-4x4" } else { "" };
            assert_eq!(
                scratch.read(&format!("a{size}.svg")),
                scratch.read(&format!("b{size}.svg"))
            );
        }
    }
}

#[test]
fn overlapping_ranges_join_into_the_whole_run_in_any_order() {
    let (scratch, options) = (Scratch::new(), "--size 3 --until 64 --player corner greedy");
    scratch.log("a.csv", &format!("{options} --games 40"));
    scratch.log("b.csv", &format!("{options} --games 30 --seed 31 --no-links"));
    scratch.write("both.csv", scratch.read("b.csv") + &scratch.read("a.csv"));
    let whole = figures(&compare(&format!("{options} --games 60")));
    for logs in ["a.csv b.csv", "b.csv a.csv a.csv", "both.csv"] {
        assert_eq!(figures(&scratch.report(logs)), whole, "{logs}");
    }
}

#[test]
fn players_are_paired_only_on_the_seeds_that_both_played() {
    let scratch = Scratch::new();
    let random = scratch.log("a.csv", "--player random --games 40");
    scratch.log("b.csv", "--player greedy --games 40 --seed 31");
    scratch.log("c.csv", "--player corner --games 40 --seed 100");
    let report = scratch.report("a.csv b.csv c.csv");
    assert_eq!(games_of(&report)[0], games_of(&random)[0]);
    assert_eq!(report["gaps"], compare("--player random greedy --games 10 --seed 31")["gaps"]);

    assert!(scratch.table("a.csv b.csv").contains("On their 10 shared seeds, greedy leads random"));
    let table = scratch.table("a.csv c.csv");
    assert!(table.starts_with("80 games in all on 4x4, seeds 1 to 139 with gaps"), "{table}");
    assert!(table.contains("corner and random share no seed"), "{table}");
}

#[test]
fn a_lead_on_the_shared_seeds_may_go_against_the_ranking() {
    let scratch = Scratch::new();
    let row = |name, seed, score| {
        format!("{name},{seed},{score},9,4,stuck,\"2,4,2/4,2,4/2,4,2\",dealt\n")
    };
    let rows =
        [row("a", 1, 10), row("a", 2, 12), row("a", 3, 900), row("b", 1, 20), row("b", 2, 26)];
    scratch.write(
        "log.csv",
        format!("player,seed,score,moves,biggest,ending,board,start\n{}", rows.concat()),
    );
    assert!(scratch.table("log.csv").contains("On their 2 shared seeds, b leads a by 12"));
    assert!(scratch.table("log.csv --format csv").contains(",b,-12,-37.41"));
}

#[test]
fn each_board_gets_a_report_and_a_chart() {
    let scratch = Scratch::new();
    scratch.log("a.csv", "--games 3 --size 3 4 --until-goal");
    scratch.log("b.csv", "--games 3 --board 2,4,8/0,0,0/0,0,2");
    let reports = scratch.report("a.csv b.csv --chart c.svg");
    let setup = |it: &Value| json!([it["size"], it["board"], it["until"]]);
    assert_eq!(
        Value::from_iter(reports.as_array().unwrap().iter().map(setup)),
        json!([[3, null, 256], [4, null, 2048], [3, "2,4,8/0,0,0/0,0,2", null]])
    );
    assert!(["c-3x3.svg", "c-4x4.svg", "c-3x3-2.svg"].iter().all(|it| scratch.path(it).exists()));
}

#[test]
fn stopping_rules_are_never_mixed() {
    let scratch = Scratch::with_released_logs();
    scratch.log("far.csv", "--games 2 --size 3 --seed 100 --until 1024");
    scratch.log("near.csv", "--games 2 --size 3 --seed 200 --until 8");
    scratch.log("none.csv", "--games 2 --size 3 --seed 300");
    scratch.refuses(
        "far.csv none.csv",
        "line 2 of far.csv was played until 1024, and line 2 of none.csv until stuck",
    );
    scratch.refuses("linked.csv none.csv", "was played until 32, and");
    scratch.refuses("near.csv bare.csv", "of bare.csv past 8");
}

#[test]
fn two_different_games_on_one_seed_are_refused() {
    let scratch = Scratch::new();
    scratch.log("a.csv", "--games 2 --player greedy");
    scratch.log("b.csv", "--games 2 --player random");
    scratch.write("b.csv", scratch.read("b.csv").replace("random", "greedy"));
    scratch.refuses(
        "a.csv b.csv",
        "\"greedy\" has two different games on seed 1: line 2 of a.csv and line 2 of b.csv",
    );
}

#[test]
fn a_log_without_the_later_columns_gives_what_it_has_and_no_more() {
    let scratch = Scratch::with_released_logs();
    let linked = scratch.report("linked.csv");
    assert_eq!(linked, figures(&compare("--size 3 --games 8 --until 32 --player corner greedy")));

    let bare = scratch.report("bare.csv");
    let same = compare("--size 3 --games 8 --player corner");
    assert_eq!(
        (names(&bare), &bare["unknown"]),
        (vec![&json!("mine")], &json!(["board", "until"]))
    );
    let (mine, corner) = (&players(&bare)[0], &players(&same)[0]);
    assert_eq!(number(&mine["mean"]), number(&corner["mean"]));
    assert!(mine["ms_per_move"].is_null() && mine["best_game"].is_null());
    assert!(
        scratch.table("bare.csv").starts_with(
            "8 games each on 3x3 (start unknown), seeds 1 to 8, stopping rule unknown"
        )
    );
}

#[test]
fn games_of_an_unknown_start_join_dealt_ones_only_if_their_figures_fit() {
    let scratch = Scratch::with_released_logs();
    scratch.log("dealt.csv", "--size 3 --games 8 --player greedy");
    assert_eq!(scratch.report("bare.csv dealt.csv")["gaps"][0]["games"], 8);

    scratch.log("given.csv", "--games 8 --player corner --board 64,0,0/0,0,0/0,0,2 --no-links");
    scratch.write("given.csv", scratch.read("given.csv").replace(",start,", ",other,"));
    assert_eq!(scratch.report("given.csv dealt.csv").as_array().map(Vec::len), Some(2));
}

#[test]
fn a_log_reads_the_same_after_a_spreadsheet_has_saved_it() {
    let scratch = Scratch::new();
    let expected = scratch.log("log.csv", "--games 9 --player greedy --seed 1234567890123");
    let mut rows = scratch.rows("log.csv");
    rows[0].iter_mut().for_each(|name| *name = name.to_uppercase());
    for row in &mut rows[1..] {
        row[1] = "1,23457E+12".into();
        row[2] = format!(
            "{},00",
            indicatif::HumanCount(row[2].parse().unwrap()).to_string().replace(',', ".")
        );
    }
    rows[1..].reverse();
    rows.iter_mut().for_each(|row| row.rotate_left(3));
    let sheet = |separator| {
        let lines =
            rows.iter().map(|row| format!("\"{}\"\r\n", row.join(&format!("\"{separator}\""))));
        format!("\u{feff}My run\r\n\r\n{}{separator}{separator}\r\n", String::from_iter(lines))
    };
    let utf_16 = Vec::from_iter(sheet("\t").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [sheet(",").into_bytes(), sheet(";").into_bytes(), utf_16] {
        scratch.write("saved.csv", bytes);
        assert_eq!(scratch.report("saved.csv"), expected);
    }
}

#[test]
fn a_seed_that_lost_its_last_digits_is_read_from_the_link() {
    let scratch = Scratch::new();
    let expected = scratch.log("log.csv", "--games 1 --player greedy --seed 12345678901234567");
    scratch.write("log.csv", scratch.read("log.csv").replacen("34567,", "34600,", 1));
    assert_eq!(scratch.report("log.csv"), expected);
}

#[test]
fn a_run_that_stopped_early_is_cut_short_until_the_rest_is_played() {
    let scratch = Scratch::new();
    scratch.log("a.csv", "--games 9 --player greedy");
    scratch.write("a.csv", String::from_iter(scratch.read("a.csv").split_inclusive('\n').take(5)));
    let table = scratch.table("a.csv");
    assert!(table.starts_with("Cut short: 4 games"), "{table}");
    let rest = table.lines().find_map(|line| line.split_once("the rest is ")).unwrap().1;
    scratch.log("b.csv", &format!("--player greedy {rest}"));
    assert_eq!(
        figures(&scratch.report("a.csv b.csv")),
        figures(&compare("--games 9 --player greedy"))
    );
}

#[test]
fn an_unfinished_last_row_is_left_out() {
    let scratch = Scratch::new();
    let expected = scratch.log("log.csv", "--games 3 --player greedy");
    scratch.write("log.csv", scratch.read("log.csv") + "greedy,4,31");
    let run = Run::of(&mut scratch.bakery("report log.csv --format json"));
    assert_eq!(run.exited(0).complained("line 5 of log.csv is unfinished").json(), expected);
}

#[test]
fn a_bad_log_is_refused_with_its_line_and_cause() {
    let scratch = Scratch::new();
    let header = "player,seed,score,moves,biggest,ending,board\n";
    let row = "a,1,12,9,4,stuck,\"2,4,2/4,2,4/2,4,2\"\n";
    for (old, new, cause) in [
        (",1,", ",1.8E+19,", "line 2 of log.csv: a spreadsheet has rounded the seed"),
        (",12,", ",12.5,", "`score` is \"12.5\""),
        (",12,", ",,", "not a game, as it has no `score`"),
        (",4,s", ",8,s", "`biggest` is not 4"),
        ("stuck", "\x1b[2J", "`ending` is \"?[2J\""),
        ("moves", "turns", "the header has no column `moves`"),
        ("player", "name", "this is not a log"),
        (row, "", "there is no game"),
    ] {
        scratch.write("log.csv", format!("{header}{row}").replace(old, new));
        scratch.refuses("log.csv", cause);
    }
    scratch.write("log.csv", [header.as_bytes(), b"\xe9", row.as_bytes()].concat());
    scratch.refuses("log.csv", "save the log as CSV in UTF-8");
    scratch.refuses("missing.csv", "cannot read missing.csv");
    scratch.write("log.csv", format!("{header}{row}"));
    scratch.refuses("log.csv --chart ./log.csv", "name the same file");
}
