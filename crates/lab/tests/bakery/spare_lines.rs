//! A line that was not asked for is a breakdown, and never shifts the answers of another game.

use serde_json::json;

use crate::support::{Run, Scratch, bakery, players, shell_bot};

const SPARE_MOVE: &str = "it printed a move that was not asked for";

/// A bot that plays the first legal move, and runs `also` after every line that it has dealt with.
fn bot(also: &str) -> String {
    format!(
        r#"while read -r word board _ legal; do
             case $word in game) game=$((game + 1)) turn=0 ;; turn) turn=$((turn + 1)); echo "${{legal%%,*}}" ;; esac
             {also}
           done"#
    )
}

/// The run of five games, and the seed and the score in each row of its log.
fn play(script: &str) -> (Run, Vec<[String; 2]>) {
    let scratch = Scratch::new();
    let words =
        "compare --size 3 --games 5 --until 16 --threads 1 --format json --log log.csv --bot";
    let run = Run::of(scratch.bakery(words).arg(shell_bot(script)));
    let rows = scratch.rows("log.csv").into_iter().skip(1);
    (run, rows.map(|row| [row[1].clone(), row[2].clone()]).collect())
}

#[test]
fn a_repeated_answer_is_found_in_its_own_game_however_late_it_comes() {
    let (_, sound) = play(&bot(""));
    let last_turn = {
        let report = Run::of(
            bakery("compare --size 3 --seed 3 --games 1 --until 16 --format json --bot")
                .arg(shell_bot(&bot(""))),
        )
        .json();
        report["players"][0]["mean_moves"].as_f64().unwrap() as u32
    };
    for (turn, delay) in [(2, "0"), (2, "0.1"), (last_turn, "0"), (last_turn, "0.3")] {
        let again = format!(
            r#"[ $word.$game.$turn = turn.3.{turn} ] && sleep {delay} && echo "${{legal%%,*}}""#
        );
        let (run, rows) = play(&bot(&again));
        let run = run.exited(1).complained(SPARE_MOVE).complained("exactly one line for each");
        assert_eq!(run.json()["breakdowns"][0]["seed"], json!(3), "{again}");
        assert_eq!((players(&run.json()).len(), &rows[..]), (0, &sound[..2]), "{again}");
    }
}

#[test]
fn so_is_an_answer_to_a_line_that_is_no_turn() {
    for word in ["game", "tile", "end"] {
        let (run, _) = play(&bot(&format!("[ $word.$game = {word}.5 ] && echo up")));
        assert_eq!(run.exited(1).complained(SPARE_MOVE).json()["breakdowns"][0]["seed"], json!(5));
    }
}

#[test]
fn a_bot_behind_a_relay_gets_no_figures_either() {
    let again = "[ $word.$game.$turn = turn.3.2 ] && sleep 0.05 && echo up";
    let (run, _) = play(&format!("cat | {}", bot(again)));
    assert!(players(&run.exited(1).complained(SPARE_MOVE).json()).is_empty());
}

#[test]
fn blank_lines_and_last_words_are_no_fault() {
    let (_, sound) = play(&bot(""));
    let (run, rows) = play(&format!("{}; echo goodbye", bot(r"printf ' \r\n '")));
    assert_eq!((run.code, rows), (Some(0), sound));
}
