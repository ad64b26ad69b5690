//! Child processes. Neither they nor their own children outlive the command.

use std::{
    collections::BTreeMap,
    io,
    process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// The children by process id. The map is global so that the signal handler can reach it at any
/// time.
static CHILDREN: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());

fn children() -> MutexGuard<'static, BTreeMap<u32, Child>> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every bot, and returns a lock guard. No new bot can start while the guard is held.
pub(crate) fn kill_all() -> impl Sized {
    let mut children = children();
    children.values_mut().for_each(kill);
    children
}

/// A child that leads a process group of its own. Dropping it kills the group.
pub(super) struct Process {
    id: u32,
}

pub(super) struct Pipes {
    /// On Unix a full pipe gives `WouldBlock`.
    pub(super) stdin: ChildStdin,
    pub(super) stdout: ChildStdout,
    pub(super) stderr: ChildStderr,
}

impl Process {
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        // The lock is taken first, so that a signal cannot be handled before the new child is in
        // the map.
        let mut children = children();
        let mut child = command.spawn()?;
        let pipes = Pipes {
            stdin: child.stdin.take().expect("stdin is piped"),
            stdout: child.stdout.take().expect("stdout is piped"),
            stderr: child.stderr.take().expect("stderr is piped"),
        };
        let process = Self { id: child.id() };
        children.insert(process.id, child);
        drop(children);

        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&pipes.stdin, true)?;
        Ok((process, pipes))
    }

    /// The exit status, or `None` if the process is still running after `timeout`.
    pub(super) fn wait(&self, timeout: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        loop {
            let status = children().get_mut(&self.id)?.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(POLL_INTERVAL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut children = children();
        if let Some(mut child) = children.remove(&self.id) {
            kill(&mut child);
        }
    }
}

/// Kills and reaps `child`. Errors are ignored, since a step fails only if its work is already
/// done.
fn kill(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}
