//! Hands numbered jobs to threads, and passes on their results in order.

use std::{
    collections::BTreeMap,
    io, panic,
    sync::{
        Arc, Condvar, Mutex, MutexGuard,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::signals;

/// The most jobs that may be taken but not yet delivered. This bounds the results that wait in
/// memory behind a slow job.
const MAX_IN_FLIGHT: usize = 1024;
/// How often a wait for a result looks for an interrupt.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// An iterator over the results, by job number. After an interrupt it skips the jobs that are still
/// running, and leaves their threads behind, because one job may take hours.
pub(super) struct Queue<T> {
    jobs: Arc<Jobs>,
    threads: Vec<JoinHandle<()>>,
    arrivals: Receiver<(usize, T)>,
    undelivered: BTreeMap<usize, T>,
    delivered: usize,
}

/// A thread's end of the queue.
pub(super) struct Worker<T> {
    jobs: Arc<Jobs>,
    results: Sender<(usize, T)>,
}

struct Jobs {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    count: usize,
    taken: usize,
    /// Only the jobs below this number may be taken yet.
    allowed: usize,
}

impl<T: Send + 'static> Queue<T> {
    /// Runs `work` on each of `threads` threads. No job is given out unless they all start.
    pub(super) fn start(
        count: usize,
        threads: usize,
        work: impl Fn(&Worker<T>) + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let state = Mutex::new(State { count, taken: 0, allowed: 0 });
        let jobs = Arc::new(Jobs { state, changed: Condvar::new() });
        let (results, arrivals) = mpsc::channel();
        let spawn = |_| {
            let (work, worker) =
                (work.clone(), Worker { jobs: jobs.clone(), results: results.clone() });
            thread::Builder::new().spawn(move || work(&worker))
        };
        let threads =
            (0..threads).map(spawn).collect::<io::Result<_>>().inspect_err(|_| jobs.close())?;
        jobs.allow(MAX_IN_FLIGHT);
        Ok(Self { jobs, threads, arrivals, undelivered: BTreeMap::new(), delivered: 0 })
    }

    /// Gives out no more jobs, and waits for the running ones.
    pub(super) fn abandon(self) {
        self.jobs.close();
        self.for_each(drop);
    }
}

impl<T> Iterator for Queue<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        while !self.undelivered.contains_key(&self.delivered) {
            if signals::is_interrupted() {
                self.jobs.close();
                self.undelivered
                    .extend(self.arrivals.try_iter().filter(|it| it.0 >= self.delivered));
                break;
            }
            match self.arrivals.recv_timeout(POLL_INTERVAL) {
                Ok(arrival) => self.undelivered.extend([arrival]),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let joined = self.threads.drain(..).try_for_each(JoinHandle::join);
                    joined.unwrap_or_else(|cause| panic::resume_unwind(cause));
                    break;
                }
            }
        }
        let (number, result) = self.undelivered.pop_first()?;
        self.delivered = number.saturating_add(1);
        self.jobs.allow(self.delivered.saturating_add(MAX_IN_FLIGHT));
        Some(result)
    }
}

impl<T> Worker<T> {
    /// Takes the number of the next job. The caller must then [`submit`](Self::submit) its result.
    pub(super) fn take(&self) -> Option<usize> {
        let must_wait = |it: &mut State| it.taken < it.count && it.taken >= it.allowed;
        let state = self.jobs.changed.wait_while(self.jobs.lock(), must_wait);
        let mut state = state.expect("no panic under the lock");
        let number = Some(state.taken).filter(|&next| next < state.count)?;
        state.taken += 1;
        Some(number)
    }

    pub(super) fn submit(&self, number: usize, result: T) {
        // Sending fails only after an interrupt, when nobody waits for the result.
        let _ = self.results.send((number, result));
    }

    /// Submits a result that belongs to no job. It is delivered after all the others.
    pub(super) fn submit_last(&self, result: T) {
        self.submit(usize::MAX, result);
    }

    /// Stops giving out jobs. The results of the jobs already taken are still delivered.
    pub(super) fn close(&self) {
        self.jobs.close();
    }
}

impl Jobs {
    fn allow(&self, below: usize) {
        let mut state = self.lock();
        if state.taken >= state.allowed {
            self.changed.notify_all();
        }
        state.allowed = below;
    }

    fn close(&self) {
        self.lock().count = 0;
        self.changed.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no panic under the lock")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_job_holds_back_the_others_and_keeps_its_place() {
        let queue = Queue::start(3 * MAX_IN_FLIGHT, 2, |worker| {
            while let Some(number) = worker.take() {
                if number == 0 {
                    while worker.jobs.lock().taken < MAX_IN_FLIGHT {
                        thread::yield_now();
                    }
                    thread::sleep(POLL_INTERVAL);
                    assert_eq!(worker.jobs.lock().taken, MAX_IN_FLIGHT);
                }
                worker.submit(number, number);
            }
        });
        assert!(queue.unwrap().eq(0..3 * MAX_IN_FLIGHT));
    }
}
