//! `bakery play` on a pseudo-terminal.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Write},
    process::Child,
};

use mulberry_engine::{Direction, Game, Start};
use rustix::{
    fs::{self, Mode, OFlags},
    process::{Pid, Signal, kill_process},
    pty::{self, OpenptFlags},
    termios::{self, LocalModes},
};

use crate::support::bakery;

const BOARD: &str = "0,0,0,0,0/0,8,8,32,0/0,64,128,256,0/0,8,16,32,0/0,0,0,0,0";
const SHOW_CURSOR: &str = "\x1b[?25h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";
const BACKGROUND_COLOUR: &str = "\x1b[48;5;";

struct Session {
    game: Child,
    terminal: BufReader<File>,
}

impl Session {
    /// Returns once the game has begun to draw, and so takes raw keys.
    fn start(no_color: &str) -> Self {
        let terminal = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&terminal).and_then(|()| pty::unlockpt(&terminal)).unwrap();
        let name = pty::ptsname(&terminal, []).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let far_end = || fs::open(&name, flags, Mode::empty()).unwrap();
        let mut command = bakery(&format!("play --board {BOARD} --seed 3"));
        let game = command.env("NO_COLOR", no_color).stdin(far_end()).stdout(far_end()).spawn();
        let mut session = Self { game: game.unwrap(), terminal: BufReader::new(terminal.into()) };
        session.terminal.skip_until(b'M').unwrap();
        assert!(!session.echoes());
        session
    }

    fn echoes(&self) -> bool {
        let modes = termios::tcgetattr(self.terminal.get_ref()).unwrap().local_modes;
        modes.contains(LocalModes::ECHO | LocalModes::ICANON)
    }

    /// Types `keys`, waits for the end, checks the terminal, and gives all that it showed.
    fn finish(mut self, keys: &str) -> String {
        self.terminal.get_mut().write_all(keys.as_bytes()).unwrap();
        let mut shown = Vec::new();
        // Linux reports the far end's closing as an error.
        let _ = self.terminal.read_to_end(&mut shown);
        self.game.wait().unwrap();
        let shown = String::from_utf8(shown).unwrap();
        assert!(self.echoes() && shown.contains(SHOW_CURSOR) && shown.contains(LEAVE_SCREEN));
        shown
    }
}

#[test]
fn keys_play_the_game_and_the_summary_stays() {
    // The keys slide left by letter and right by arrow, slide down and undo, then slide up, undo
    // and redo.
    let shown = Session::start("").finish("a\x1b[CSuwurq");
    let mut game = Game::new(Start::Board { board: BOARD.parse().unwrap(), seed: 3 });
    for direction in [Direction::Left, Direction::Right, Direction::Up] {
        game.play(direction).unwrap();
    }
    let (frames, summary) = shown.rsplit_once(LEAVE_SCREEN).unwrap();
    assert!(frames.contains(BACKGROUND_COLOUR));
    assert!(summary.starts_with(&format!("3 moves, score {}, time ", game.score())), "{summary}");
    assert!(summary.trim_end().ends_with(&game.replay_link().to_string()), "{summary}");
}

#[test]
fn no_color_leaves_the_board_plain() {
    let shown = Session::start("1").finish("\x03");
    assert!(shown.contains('╭') && !shown.contains(";5;") && !shown.contains("\x1b[1m"));
}

#[test]
fn a_signal_gives_the_terminal_back() {
    for signal in [Signal::INT, Signal::TERM] {
        let session = Session::start("");
        kill_process(Pid::from_child(&session.game), signal).unwrap();
        assert!(session.finish("").ends_with(LEAVE_SCREEN));
    }
}
