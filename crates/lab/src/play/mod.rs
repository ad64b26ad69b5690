//! `bakery play`: a game by hand in the terminal.

mod screen;
mod session;
mod terminal;

use std::{
    env,
    io::{self, IsTerminal, Write},
    time::Instant,
};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use mulberry_engine::Direction;

use self::{
    screen::Screen,
    session::{Intent, Session},
    terminal::Terminal,
};
use crate::{error::Error, start};

pub(crate) fn run(options: &start::Options) -> Result<(), Error> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        let message = "play needs a terminal; to play through a pipe, use `bakery engine`";
        return Err(Error::BadInput(message.to_owned()));
    }
    let mut session = Session::new(options.start()?);
    let began = Instant::now();
    run_event_loop(&mut session)?;
    Ok(writeln!(io::stdout(), "{}", session.summary(began.elapsed()))?)
}

fn run_event_loop(session: &mut Session) -> io::Result<()> {
    let coloured = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let terminal = Terminal::enter_raw_mode()?;
    loop {
        terminal.show(&Screen::fitting(terminal.size(), coloured).draw(session))?;
        // Any other event, such as a resize, only redraws.
        if let Event::Key(key) = event::read()?
            && let Some(intent) = intent_of(key)
            && session.handle(intent).is_break()
        {
            return Ok(());
        }
    }
}

fn intent_of(key: KeyEvent) -> Option<Intent> {
    if key.is_release() {
        return None;
    }
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Intent::Quit);
    }
    Some(match key.code {
        KeyCode::Up | KeyCode::Char('w' | 'W') => Intent::Slide(Direction::Up),
        KeyCode::Right | KeyCode::Char('d' | 'D') => Intent::Slide(Direction::Right),
        KeyCode::Down | KeyCode::Char('s' | 'S') => Intent::Slide(Direction::Down),
        KeyCode::Left | KeyCode::Char('a' | 'A') => Intent::Slide(Direction::Left),
        KeyCode::Char('u' | 'U') => Intent::Undo,
        KeyCode::Char('r' | 'R') => Intent::Redo,
        KeyCode::Char('h' | 'H') => Intent::Hint,
        KeyCode::Esc | KeyCode::Char('q' | 'Q') => Intent::Quit,
        _ => return None,
    })
}
