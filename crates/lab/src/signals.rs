//! What happens when a signal ends the command, since no destructors run then.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::{consts::SIGINT, low_level::emulate_default_handler};

/// The number of the signal that [`postpone_termination`] holds back, or 0.
static POSTPONED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether a signal has asked the command to report what it has, and end.
pub(crate) fn is_interrupted() -> bool {
    POSTPONED.load(Ordering::SeqCst) != 0
}

/// Ends the process with the postponed signal, if there is one, so that a script stops too.
pub(crate) fn resume_termination() {
    if is_interrupted() {
        let _ = emulate_default_handler(POSTPONED.load(Ordering::SeqCst) as i32);
    }
}

#[cfg(unix)]
pub(crate) use self::unix::{on_termination, postpone_termination};

#[cfg(unix)]
mod unix {
    use std::{
        thread,
        time::{Duration, Instant},
    };

    use signal_hook::{
        consts::{SIGHUP, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    use super::*;

    /// Signals this close together are one request. `timeout`, for one, sends its signal twice.
    const REPEAT_WINDOW: Duration = Duration::from_secs(1);

    /// Calls `clean_up` on an interrupt, a termination or a hangup, and then ends the process with
    /// that signal. The value that `clean_up` returns is never dropped, so it can be a lock guard
    /// that keeps other threads from undoing the cleanup.
    pub(crate) fn on_termination<T: 'static>(clean_up: fn() -> T) -> io::Result<()> {
        on_each_signal(move |signal| {
            let _held = clean_up();
            let _ = emulate_default_handler(signal);
        })
    }

    /// Makes such a signal call `clean_up` and set [`is_interrupted`]. SIGQUIT still ends the
    /// process at once, and so does a later signal.
    pub(crate) fn postpone_termination(clean_up: fn()) -> io::Result<()> {
        let mut first = None;
        on_each_signal(move |signal| {
            POSTPONED.store(signal as usize, Ordering::SeqCst);
            clean_up();
            if signal == SIGQUIT || first.get_or_insert_with(Instant::now).elapsed() > REPEAT_WINDOW
            {
                resume_termination();
            }
        })
    }

    fn on_each_signal(handle: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
        let handled = [SIGINT, SIGQUIT, SIGTERM, SIGHUP].into_iter().filter(|&it| !is_ignored(it));
        let mut signals = Signals::new(handled)?;
        thread::Builder::new().spawn(move || signals.forever().for_each(handle)).map(drop)
    }

    /// Whether `signal` is ignored, as under `nohup`, which installing a handler would undo.
    #[allow(unsafe_code, reason = "no safe wrapper asks for a signal's action without changing it")]
    fn is_ignored(signal: i32) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it
        // in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }
}

/// Does nothing, because a console in raw mode gets Ctrl+C as a key.
#[cfg(windows)]
pub(crate) fn on_termination<T: 'static>(_clean_up: fn() -> T) -> io::Result<()> {
    Ok(())
}

/// Makes Ctrl+C set [`is_interrupted`]. Windows sends it to the bots too.
#[cfg(windows)]
pub(crate) fn postpone_termination(_clean_up: fn()) -> io::Result<()> {
    signal_hook::flag::register_usize(SIGINT, Arc::clone(&POSTPONED), SIGINT as usize).map(drop)
}
