//! `bakery hint` and the `hint` player give the engine's own hint.

use std::io::{BufRead, BufReader, Write};

use mulberry_engine::{Game, Size, Start, hint::Search};
use serde_json::{Value, json};

use crate::support::{Run, bakery, compare};

/// Boards with one legal move each, so that no tuning of the search changes the answers.
const ONLY_UP: &str = "0,0,0/0,0,0/2,4,512";
const ONLY_LEFT: &str = "0,0,0,2/0,0,0,4/0,0,0,8/0,0,0,16";
const STUCK: &str = "2,4,2/4,2,4/2,4,2";

fn directions(run: &Run) -> Vec<&str> {
    run.stdout.lines().map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn an_argument_gets_the_engines_answer() {
    let text = "2,8,4,0/0,16,2,0/4,32,0,2/128,64,8,4";
    let (board, mut search) = (text.parse().unwrap(), Search::new());
    let answer = |options: &str| Run::of(&mut bakery(&format!("hint {options}"))).exited(0).stdout;

    let hint = search.advise(&board).unwrap();
    assert_eq!(answer(text), format!("{} ({})\n", hint.best, hint.reason));
    for depth in 0..3 {
        let best = search.best_move_at_depth(&board, depth).unwrap();
        assert_eq!(answer(&format!("--depth {depth} {text}")), format!("{best}\n"));
    }
    assert_eq!(answer(STUCK), "none\n");
    assert_eq!(answer("'- - -/- - -/2 4 8' --depth 0"), "up\n");
}

#[test]
fn a_big_board_is_read_row_by_row() {
    for side in 6..=8 {
        let last_row = Vec::from_iter((1..=side).map(|exponent| (1 << exponent).to_string()));
        for (empty, gap) in [("0", ","), (".", " "), ("", "\t"), ("", ";")] {
            let empty_rows = (vec![empty; side].join(gap) + "\n").repeat(side - 1);
            let input = format!("{empty_rows}{}\n\n{ONLY_LEFT}\n", last_row.join(gap));
            let run = Run::fed(&mut bakery("hint"), &input).exited(0);
            assert_eq!(directions(&run), ["up", "left"], "{input:?}");
        }
    }
}

#[test]
fn boards_read_as_people_write_them() {
    for input in [
        format!("{ONLY_UP}\n{STUCK}\n{ONLY_LEFT}"),
        format!("\u{feff}{ONLY_UP} \r\n\r\n{STUCK}\r\n{ONLY_LEFT}\r\n"),
        format!(",,\n\"{ONLY_UP}\"\n\"{STUCK}\"\n;;;\n\"{ONLY_LEFT}\"\n,,\n"),
        format!("{ONLY_UP}\n{STUCK}\n{}", ONLY_LEFT.replacen('/', "\n", 1)),
        format!("{ONLY_UP}\r{STUCK}\r{ONLY_LEFT}\r"),
        format!(". . .\n- - -\n2\t4\t512\n\n{STUCK}\n{}", ONLY_LEFT.replace('/', "/\n")),
        format!("{ONLY_UP}\n{STUCK}\n{ONLY_LEFT}\n").replace('/', "\r\n").replace(',', "; "),
    ] {
        let run = Run::fed(&mut bakery("hint"), &input).exited(0);
        assert_eq!(directions(&run), ["up", "none", "left"], "{input:?}");
    }
}

#[test]
fn a_pasted_board_reads_the_same_as_an_argument_and_as_input() {
    let clean = "16,512,2,0/64,256,0,2/16,128,0,0/8,4,0,0";
    for text in [
        "[[16, 512, 2, 0], [64, 256, 0, 2], [16, 128, 0, 0], [8, 4, 0, 0]]",
        "[16, 512, 2, 0, 64, 256, 0, 2, 16, 128, 0, 0, 8, 4, 0, 0]",
        "-------------\n|16|512|2| |\n|64|256| |2|\n|--|---|-|-|\n|16|128| | |\n| 8|  4| | |\n-------------\n",
        "'16','512','2','0'\n'64','256','0','2'\n'16','128','0','0'\n'8','4','0','0'",
        "((16, 512, 2, 0), (64, 256, 0, 2), (16, 128, 0, 0), (8, 4, 0, 0))",
        "１６，５１２，２，０/64，256，0，2/16，128，0，0/8，4，0，0",
        "__16 _512 ___2 ____\n__64 _256 ____ ___2\n__16 _128 ____ ____\n___8 ___4 ____ ____",
        "My 4x4 board\n16 512 2 0\n64 256 0 2\n16 128 0 0\n8 4 0 0\nScore: 1234\n",
        "Game 2\n\n16 512 2 0\n64 256 0 2\n16 128 0 0\n8 4 0 0\n\nScore: 128\n",
        "16\t512\t2\t\n64\t256\t\t2\n16\t128\t\t\n8\t4\t\t\n",
    ] {
        assert_eq!(
            Run::fed(&mut bakery("hint --format json"), text).exited(0).json()["board"],
            clean
        );
        assert_eq!(
            Run::of(bakery("hint --format json").arg(text)).exited(0).json()["board"],
            clean
        );
    }
    let run = Run::fed(&mut bakery("hint --format json"), "2,4,8,\n4,8,2,\n2,4,8,\n,,,\n");
    assert_eq!(run.exited(0).json()["board"], "2,4,8,0/4,8,2,0/2,4,8,0/0,0,0,0");
}

#[test]
fn a_score_or_words_under_a_board_are_skipped() {
    for score in ["1234", "Score\n1234", "\n1234", "Game over!", "\nGame over!"] {
        let run = Run::fed(&mut bakery("hint"), format!("{ONLY_UP}\n{score}\n").repeat(2));
        assert_eq!(directions(&run.exited(0)), ["up", "up"]);
    }
}

#[test]
fn a_line_may_be_exactly_as_long_as_the_limit() {
    for end in ["", "\n", "\r\n"] {
        let run = Run::fed(&mut bakery("hint"), format!("{ONLY_UP:4096}{end}")).exited(0);
        assert_eq!(directions(&run), ["up"]);
        Run::fed(&mut bakery("hint"), format!("{ONLY_UP:4097}{end}"))
            .exited(2)
            .complained("longer than 4096 bytes");
    }
}

#[test]
fn each_answer_comes_before_the_next_board_is_sent() {
    let mut hint = bakery("hint --depth 1").spawn().unwrap();
    let mut answers = BufReader::new(hint.stdout.take().unwrap()).lines();
    for (board, answer) in [(ONLY_UP.to_owned(), "up"), (ONLY_LEFT.replace('/', "\n"), "left")] {
        writeln!(hint.stdin.as_mut().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(hint.wait().unwrap().success());
}

#[test]
fn a_bad_board_stops_the_answers_and_names_its_line() {
    for (bad, cause) in [
        ("2,0,0/0,3,0/0,0,0\n", "line 3: \"3\" in the row"),
        ("0x1000200051004321\n", "line 3: a board has 9, 16, 25, 36, 49 or 64 squares"),
        (&"<tr><td>2</td><td>4</td><td>8</td></tr>\n".repeat(3), "lines 3 to 5: \"<tr><td>2"),
        ("Game 2\n2 4 B 8\n", "lines 3 to 4: \"B\" in the row"),
        ("Title,,\n,,\n2,,4\n,2,\n4,,2\n", "lines 3 to 7: the row \"2,,4\" has a blank"),
        ("2,0,0/0,4,0\n", "line 3: a board has 3 to 8 rows"),
        ("2 0 0\n0 4\n0 0 0\n", "lines 3 to 5: a board of 3 rows needs 3 squares a row"),
        ("2 0 0 0\n0 4 0 0\n", "lines 3 to 4: a board has 3 to 8 rows"),
        ("2 0 0 0\n0 4 0 0\n0 0 0 0\n", "lines 3 to 5: a board of 3 rows needs 3 squares a row"),
        ("2\0,\x000\0\n", "line 3: this looks like UTF-16"),
        (&"2,".repeat(3000), "line 3: a line is longer than 4096 bytes"),
    ] {
        let run = Run::fed(&mut bakery("hint"), format!("{ONLY_UP}\n\n{bad}"));
        assert_eq!(directions(&run.exited(2).complained(cause)), ["up"]);
    }
}

#[test]
fn a_title_or_a_score_with_no_board_is_refused() {
    for (text, cause) in [("My boards\n", "line 1: \"My\" in the row"), ("12\n", "line 1: \"12\"")]
    {
        Run::fed(&mut bakery("hint"), text).exited(2).complained(cause);
    }
}

#[test]
fn input_without_a_board_gets_a_note_and_no_answer() {
    let run = Run::fed(&mut bakery("hint"), "\n,,\n").exited(0).complained("There was no board");
    assert_eq!(run.stdout, "");
}

#[test]
fn the_hint_player_follows_the_hint() {
    let mut game = Game::new(Start::Seeded { size: Size::Three, seed: 4 });
    let mut search = Search::new();
    while game.board().biggest().value() < 32
        && let Some(direction) = search.best_move(&game.board())
    {
        game.play(direction);
    }
    let report = compare("--player hint --size 3 --games 1 --seed 4 --until 32");
    assert_eq!(report["players"][0]["best_game"], game.replay_link().to_string());
}

#[test]
fn json_rates_every_legal_move_and_gives_a_chance_only_where_it_is_exact() {
    let input = format!("128,64,32/8,16,4/16,8,0\n{ONLY_LEFT}\n{STUCK}\n");
    let run = Run::fed(&mut bakery("hint --format json"), input).exited(0);
    let lines = Vec::from_iter(run.stdout.lines().map(|line| line.parse::<Value>().unwrap()));
    let chance = lines[0]["moves"][0]["chance"].as_f64().unwrap();
    assert!(0.0 < chance && chance < 1.0);
    assert_eq!(
        lines,
        [
            json!({
                "board": "128,64,32/8,16,4/16,8,0",
                "best": "right",
                "reason": "runs the least risk of getting stuck, unlike down",
                "moves": [
                    {"direction": "right", "rating": "best", "chance": chance},
                    {"direction": "down", "rating": "dangerous", "chance": 0.0},
                ],
            }),
            json!({
                "board": ONLY_LEFT,
                "best": "left",
                "reason": "no other move is possible, so the corner must go",
                "moves": [{"direction": "left", "rating": "best"}],
            }),
            json!({"board": STUCK, "best": null, "reason": null, "moves": []}),
        ]
    );
    Run::of(&mut bakery(&format!("hint --format json --depth 1 {STUCK}")))
        .exited(2)
        .complained("--depth");
}

#[test]
fn the_perfect_player_makes_256_as_often_as_the_odds_say_and_only_on_the_small_board() {
    let report = compare("--player perfect --size 3 --games 2000 --until-goal");
    let share = report["players"][0]["reached"]["256"].as_f64().unwrap();
    // Three standard errors either side of 0.9957.
    assert!((0.9913..1.0).contains(&share), "{share}");
    Run::of(&mut bakery("compare --player perfect")).exited(2).complained("use --size 3");
}
