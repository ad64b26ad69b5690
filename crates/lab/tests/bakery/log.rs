//! `bakery compare --log`.

use crate::support::{Run, Scratch, bakery, replay};

/// The exit code and the log's rows, header first, without the times in the last column.
fn logged(options: &str) -> (Option<i32>, Vec<Vec<String>>) {
    let scratch = Scratch::new();
    let run = Run::of(bakery(&format!("compare {options} --log")).arg(scratch.path("log.csv")));
    let mut rows = scratch.rows("log.csv");
    assert_eq!(rows[0].pop().unwrap(), "nanoseconds");
    rows[1..].iter_mut().for_each(|row| _ = row.pop().unwrap().parse::<u64>().unwrap());
    (run.code, rows)
}

#[test]
fn every_row_is_what_its_link_replays_to() {
    let bot = "'python3 random_moves.py'";
    let (code, rows) =
        logged(&format!("--player greedy --bot {bot} --games 40 --seed 5 --until 128 --threads 3"));
    assert_eq!((code, rows.len()), (Some(0), 81));
    assert_eq!(
        rows[0].join(" "),
        "player seed score moves biggest ending board link until start last_seed blocked_move"
    );
    for (index, row) in rows[1..].iter().enumerate() {
        let game = replay(&row[7]);
        let (board, name) = (game.board(), ["greedy", "python3 random_moves.py"][index / 40]);
        let ending = if board.biggest().value() == 128 { "goal" } else { "stuck" };
        let (seed, score, moves) = (5 + index % 40, game.score(), game.played());
        assert_eq!(game.start().seed(), seed as u64);
        assert_eq!(row[8..], ["128", "dealt", "44", ""]);
        assert_eq!(
            row[..7].join(" "),
            format!("{name} {seed} {score} {moves} {} {ending} {board}", board.biggest())
        );
    }
}

#[test]
fn the_rows_do_not_depend_on_the_threads_or_the_links() {
    let options = "--player random circle --size 3 5 --games 700 --until 64";
    let (_, mut linked) = logged(&format!("{options} --threads 1"));
    assert_eq!(
        (linked.len(), &linked),
        (1 + 4 * 700, &logged(&format!("{options} --threads 7")).1)
    );
    linked[1..].iter_mut().for_each(|row| row[7].clear());
    assert_eq!(linked, logged(&format!("{options} --no-links")).1);
}

#[test]
#[cfg(unix)]
fn a_name_stays_text_and_a_breakdown_keeps_the_games_before_it() {
    let script = r#"n=0; while read -r word rest; do case $word in game) n=$((n+1));; turn) [ $n = 3 ] && exit; echo up;; esac; done"#;
    let bot = shell_words::quote(&format!("-a={}", crate::support::shell_bot(script))).into_owned();
    let (code, rows) = logged(&format!("--bot={bot} --games 9 --threads 1"));
    let seen = Vec::from_iter(rows[1..].iter().map(|row| [&row[0][..], &row[1], &row[5]]));
    assert_eq!((code, seen), (Some(1), vec![["'-a", "1", "blocked"], ["'-a", "2", "blocked"]]));
}

#[test]
fn no_log_is_replaced_by_a_later_one_or_by_a_chart() {
    let scratch = Scratch::new();
    for games in 1..=3 {
        Run::of(
            &mut scratch.bakery(&format!("compare --player greedy --games {games} --log a.csv")),
        )
        .exited(0);
    }
    let run = Run::of(&mut scratch.bakery("report --chart a.csv a.csv.1"));
    run.exited(2).complained("would replace the log a.csv");
    assert_eq!(["a.csv.1", "a.csv.2", "a.csv"].map(|name| scratch.rows(name).len()), [2, 3, 4]);
}

#[test]
fn a_log_that_cannot_be_written_is_refused_before_any_game() {
    let run = Run::of(&mut bakery("compare --player hint --log no/such/folder.csv"));
    run.exited(2).complained("cannot write the log to no/such/folder.csv");
}
