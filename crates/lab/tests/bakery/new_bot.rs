//! `bakery new-bot`.

use crate::support::{Run, Scratch};

#[test]
fn the_command_that_it_prints_plays_whole_games() {
    for folder in ["", "'my bots/first one'", "./-a"] {
        let scratch = Scratch::new();
        let told = Run::of(&mut scratch.bakery(&format!("new-bot {folder}"))).exited(0).stdout;
        let words = told.lines().last().unwrap().replace("bakery", "").replace("100", "2");
        let report =
            Run::of(&mut scratch.bakery(&format!("{words} --format json"))).exited(0).json();
        let bot = &report["players"][1];
        assert_eq!((bot["name"].as_str(), bot["blocked"].as_u64()), (Some("mine"), Some(0)));
    }
}

#[test]
fn it_writes_nothing_if_either_file_is_there() {
    for (name, other) in [("my_bot.py", "board.py"), ("board.py", "my_bot.py")] {
        let scratch = Scratch::new();
        scratch.write(name, "my work");
        Run::of(&mut scratch.bakery("new-bot"))
            .exited(2)
            .complained(&format!("{name} is already there"));
        assert_eq!((scratch.read(name), scratch.path(other).exists()), ("my work".into(), false));
    }
}
