//! The table, the CSV and the chart show the figures of the JSON, and keep a bot's text as text.

use std::{collections::HashMap, env, fs, os::unix::fs::symlink};

use crate::support::{Run, Scratch, bakery, compare, number, players, shell_bot};

const SERIES: &str = "--size 3 --games 50 --player random greedy";

fn output(options: &str) -> String {
    Run::of(&mut bakery(&format!("compare {SERIES} {options}"))).exited(0).stdout
}

fn csv_rows(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn chart_texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn the_table_ranks_the_players_and_judges_the_gap() {
    let (table, report) = (output(""), compare(SERIES));
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines[0], "50 games each on 3x3, seeds 1 to 50, played until stuck");
    for (line, player) in lines[3..5].iter().zip(players(&report).iter().rev()) {
        let start = [player["name"].as_str().unwrap(), &format!("{:.0}", number(&player["mean"]))];
        assert_eq!(line.split_whitespace().take(2).collect::<Vec<_>>(), start);
        assert_eq!(line.chars().count(), lines[2].len());
    }
    let lead = format!("greedy leads random by {:.0} ± ", number(&report["gaps"][0]["lead"]));
    assert!(table.contains(&lead) && table.contains(": more than noise\n"), "{table}");
}

#[test]
fn games_that_stop_early_are_judged_by_the_share_that_got_there() {
    let (table, csv) = (output("--until 32"), output("--until 32 --format csv"));
    let verdict =
        "greedy made 32 on 16 seeds where random did not, against 1 the other way: more than noise";
    assert!(table.contains(verdict), "{table}");
    assert!(
        csv.contains(",share_ahead_of,share_lead,share_more_than_noise\n")
            && csv.ends_with(",random,0.3,true\n"),
        "{csv}"
    );
}

#[test]
fn the_csv_has_a_row_for_each_player() {
    let (rows, report) = (csv_rows(&output("--format CSV")), compare(SERIES));
    assert_eq!(rows.len(), 2);
    for (row, player) in rows.iter().zip(players(&report)) {
        assert_eq!(player["name"], row["name"]);
        assert_eq!(player["best_game"], row["best_game"]);
        for (column, figure) in [
            ("mean", &player["mean"]),
            ("mean_high", &player["mean_interval"][1]),
            ("median", &player["median"]),
            ("stdev", &player["stdev"]),
            ("reached_32", &player["reached"]["32"]),
        ] {
            assert!((row[column].parse::<f64>().unwrap() - number(figure)).abs() < 1e-9);
        }
    }
    assert_eq!([&rows[0]["ahead_of"], &rows[1]["ahead_of"]], ["", "random"]);
}

#[test]
fn the_chart_labels_every_player_with_its_figures() {
    let chart = tempfile::NamedTempFile::new().unwrap();
    let report = compare(&format!("{SERIES} --chart '{}'", chart.path().display()));
    let texts = chart_texts(&fs::read_to_string(chart).unwrap());
    for player in players(&report) {
        let row = texts.iter().position(|text| player["name"] == *text).unwrap();
        assert!(texts[row + 1].starts_with(&format!("{:.0} ± ", number(&player["mean"]))));
        assert!(
            texts[row..].contains(&format!("{:.1}%", 100.0 * number(&player["reached"]["32"])))
        );
    }
}

#[test]
fn the_chart_draws_each_players_quartiles_on_the_axis_of_its_bar() {
    let scratch = Scratch::new();
    let words = format!("compare {SERIES} --format json --chart c.svg");
    let (report, svg) = (Run::of(&mut scratch.bakery(&words)).json(), scratch.read("c.svg"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    // Both shapes begin with `M{left} {top}H{right}`.
    let spans = |fill| {
        let shapes = document.descendants().filter(move |it| it.attribute("fill") == Some(fill));
        shapes.map(|shape| {
            let parts = Vec::from_iter(shape.attribute("d").unwrap().split(['M', ' ', 'H', 'v']));
            [parts[1], parts[3]].map(|x| x.parse::<f64>().unwrap())
        })
    };
    let rows = Vec::from_iter(spans("#e0a458").zip(spans("#ecd5e1")));
    assert_eq!(rows.len(), 2);
    for (([zero, mean], ends), player) in rows.into_iter().zip(players(&report).iter().rev()) {
        for (x, percent) in ends.into_iter().zip(["25", "75"]) {
            let score = (x - zero) / (mean - zero) * number(&player["mean"]);
            assert!((score - number(&player["percentiles"][percent])).abs() < 1.0);
        }
    }
}

#[test]
fn markdown_has_the_cells_of_the_table() {
    let (table, markdown) = (output(""), output("--format markdown"));
    let (table, markdown) = (Vec::from_iter(table.lines()), Vec::from_iter(markdown.lines()));
    assert!(markdown[3].starts_with("| ------ | ---: |"), "{markdown:?}");
    for (line, row) in [(2, 2), (3, 4), (4, 5)] {
        let cells = table[line].split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        assert!(cells.take(7).eq(markdown[row].split('|').map(str::trim).skip(1).take(7)));
    }
}

#[test]
fn no_cell_of_a_name_is_a_formula_when_a_row_is_split_at_semicolons() {
    let scratch = Scratch::new();
    let mut command = bakery("compare --games 2 --format csv --player greedy --log");
    let csv =
        Run::of(command.arg(scratch.path("log")).args(["--bot", "sh corner.sh ;=1+1;"])).stdout;
    for text in [csv, scratch.read("log")] {
        assert!(text.contains("\"sh corner.sh ;'=1+1;\",") && !text.contains(";="), "{text}");
    }
}

#[test]
fn the_chart_tells_long_names_apart_and_has_the_tables_warnings() {
    let scratch = Scratch::new();
    let script = r#"while read -r word _; do [ $word = turn ] && echo up; done"#;
    let bot = |depth| format!("{} {depth} --weights {}", shell_bot(script), "w".repeat(40));
    let mut command = scratch.bakery("compare --games 2 --chart c.svg --bot false");
    let table = Run::of(command.args([bot(3), bot(4)])).exited(1).stdout;
    let texts = chart_texts(&scratch.read("c.svg"));
    for words in [" 3 --weights", " 4 --weights", "2 games with a blocked move", "false broke down"]
    {
        assert!(table.contains(words) && texts.iter().any(|it| it.contains(words)), "{words}");
    }
}

#[test]
fn a_chart_named_as_another_kind_of_file_is_drawn_with_a_note() {
    let folder = tempfile::tempdir().unwrap();
    for (name, note) in [("a.png", "The chart is SVG, though its file is a.png.\n"), ("a.SVG", "")]
    {
        let mut command = bakery(&format!("compare {SERIES} --chart {name}"));
        assert_eq!(Run::of(command.current_dir(&folder)).exited(0).stderr, note);
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with("<svg "));
    }
}

#[test]
fn a_command_stays_text_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("chart.svg");
    symlink("/bin/sh", folder.path().join("=1+1")).unwrap();
    let path = format!("{}:{}", folder.path().display(), env::var("PATH").unwrap());
    let written_as = |format| {
        let mut command = bakery(&format!("compare --games 1 --format {format} --chart"));
        command.arg(&chart).args(["--bot", "=1+1 corner.sh '<b>&\",\x1b[2J\n'"]);
        Run::of(command.env("PATH", &path)).exited(0)
    };
    let name = "=1+1 corner.sh '<b>&\",?[2J?'";
    assert!(written_as("table").stdout.contains(name));
    assert!(written_as("markdown").stdout.contains(r#"'\<b\>\&",?\[2J?'"#));
    assert_eq!(written_as("json").json()["players"][0]["name"], name);
    assert_eq!(csv_rows(&written_as("csv").stdout)[0]["name"], format!("'{name}"));
    assert!(chart_texts(&fs::read_to_string(&chart).unwrap()).contains(&name.to_owned()));
}
