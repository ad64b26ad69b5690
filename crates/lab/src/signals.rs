//! Cleanup for when a signal ends the command, since no destructors run then.

use std::io;

/// Calls `clean_up` on an interrupt, a termination or a hangup, and then ends the process with that
/// signal. The value that `clean_up` returns is never dropped, so it can be a lock guard that keeps
/// other threads from undoing the cleanup.
#[cfg(unix)]
pub(crate) fn on_termination<T: 'static>(clean_up: fn() -> T) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !is_ignored(SIGHUP) {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _held = clean_up();
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Whether `signal` is ignored, as under `nohup`, which installing a handler would undo.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe wrapper asks for a signal's action without changing it")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Does nothing, because Windows sends Ctrl+C to every process on the console, including the bots.
#[cfg(not(unix))]
pub(crate) fn on_termination<T: 'static>(_clean_up: fn() -> T) -> io::Result<()> {
    Ok(())
}
