//! Child processes. Neither they nor their own children outlive the command.

use std::{
    collections::BTreeMap,
    io, mem,
    process::{Command, ExitStatus},
    sync::{Mutex, MutexGuard, Once, PoisonError},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

type Children = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// The children by process id. The map is global so that a run can be stopped while its threads
/// are still waiting for their bots.
static CHILDREN: Mutex<Children> = Mutex::new(BTreeMap::new());

fn children() -> MutexGuard<'static, Children> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every bot. The map stays locked for good, so no thread can start another. A second
/// caller waits until the first has killed them all.
pub(crate) fn kill_all() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let mut children = children();
        children.values_mut().for_each(|child| kill(child.as_mut()));
        mem::forget(children);
    });
}

/// A child in a process group of its own, or a job on Windows. Dropping it kills them all.
pub(super) struct Process {
    id: u32,
}

impl Process {
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // The lock is taken first, so that `kill_all` cannot miss the new child.
        let mut children = children();
        let child = command.spawn()?;
        let id = child.id();
        children.insert(id, child);
        Ok(Self { id })
    }

    /// The child's own exit status, or `None` if it is still running after `timeout`.
    pub(super) fn wait(&self, timeout: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        loop {
            let status = children().get_mut(&self.id)?.inner_mut().try_wait().ok()?;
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
            kill(child.as_mut());
        }
    }
}

/// Kills the group, and then the child itself in case it has left the group. Errors are ignored,
/// since a step fails only if its work is already done.
fn kill(child: &mut dyn ChildWrapper) {
    let _ = child.start_kill();
    let _ = child.inner_mut().kill();
}
