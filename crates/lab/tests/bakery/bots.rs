//! The example bots, and what any well-behaved bot can rely on.

use std::fs;

use mulberry_engine::{Direction, Game, Size, Start};

use crate::support::{Run, bakery, compare, games_of, shell_bot};

#[test]
fn the_example_bots_play_exactly_the_games_of_the_built_in_players() {
    let bots = "'python3 circle.py' 'python3 zigzag.py' 'python3 greedy.py' 'sh corner.sh'";
    for series in [
        "--size 3 --games 20",
        "--size 4 --games 3",
        "--size 5 --games 1 --until 512",
        "--size 8 --games 1 --until 256",
    ] {
        let options = format!("{series} --threads 1 --player circle zigzag greedy corner");
        let games = games_of(&compare(&format!("{options} --bot {bots}")));
        assert_eq!(games[..4], games[4..], "{series}");
    }
}

#[test]
fn the_random_bot_plays_legal_moves_whatever_the_threads() {
    let [one, two] = [1, 2].map(|threads| {
        compare(&format!("--size 3 --games 20 --threads {threads} --bot 'python3 random_moves.py'"))
    });
    assert_eq!(games_of(&one), games_of(&two));
    assert_eq!(one["players"][0]["blocked"], 0);
}

#[test]
fn one_process_hears_every_game_to_its_end_and_never_a_seed() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let mut command = bakery("compare --games 3 --threads 1 --seed 987654321 --until 16 --bot");
    let bot = shell_bot(r#"tee "$LOG" | sh corner.sh; echo saved >> "$LOG""#);
    Run::of(command.arg(bot).env("LOG", &log)).exited(0);

    let heard = fs::read_to_string(log).unwrap();
    assert_eq!((heard.matches("game 4\n").count(), heard.matches(" goal\n").count()), (3, 3));
    assert!(heard.ends_with(" goal\nsaved\n") && !heard.contains("98765432"), "{heard}");
}

#[test]
fn a_blocked_move_ends_the_game_and_is_no_breakdown() {
    let bot = shell_bot(r#"while read -r word _; do [ "$word" = turn ] && echo 4; done"#);
    let run = Run::of(bakery("compare --games 12 --seed 5 --threads 3 --bot").arg(bot)).exited(0);

    let mut game = Game::new(Start::Seeded { size: Size::Four, seed: 5 });
    while game.play(Direction::Left).is_some() {}
    let (number, board) = (game.played() + 1, game.board());
    let told = format!(
        "ended 12 games with a blocked move\n  \
         First on seed 5, move {number}: nothing slides left on {board}\n"
    );
    assert!(run.stdout.contains(&told), "{}", run.stdout);
}

#[test]
fn a_bot_may_write_far_more_to_standard_error_than_a_pipe_holds() {
    let bot = shell_bot("yes chatter | head -n 500000 >&2; exec sh corner.sh");
    let mut command = bakery("compare --format json --games 2 --player corner --bot");
    let run = Run::of(command.arg(bot)).exited(0);
    let games = games_of(&run.json());
    assert_eq!((&games[0], run.stderr.as_str()), (&games[1], ""));
}
