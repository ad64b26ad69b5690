//! Hands numbered jobs to threads, and passes on their results in order.

use std::{
    collections::BTreeMap,
    sync::{Condvar, Mutex, MutexGuard},
};

/// The most jobs that may be taken but not yet delivered. This bounds the results that wait in
/// memory behind a slow job.
const MAX_IN_FLIGHT: usize = 1024;

pub(super) struct Queue<T, E, F> {
    state: Mutex<State<T, E, F>>,
    progressed: Condvar,
}

struct State<T, E, F> {
    jobs: usize,
    taken: usize,
    delivered: usize,
    undelivered: BTreeMap<usize, T>,
    deliver: F,
    error: Option<E>,
}

impl<T, E, F: FnMut(T) -> Result<(), E>> Queue<T, E, F> {
    /// The first error from `deliver` closes the queue, and nothing more is delivered.
    pub(super) fn new(jobs: usize, deliver: F) -> Self {
        let state = State {
            jobs,
            taken: 0,
            delivered: 0,
            undelivered: BTreeMap::new(),
            deliver,
            error: None,
        };
        Self { state: Mutex::new(state), progressed: Condvar::new() }
    }

    /// Takes the number of the next job. The caller must then [`submit`](Self::submit) its result.
    pub(super) fn take(&self) -> Option<usize> {
        let is_too_far = |it: &mut State<T, E, F>| {
            it.taken < it.jobs && it.taken - it.delivered >= MAX_IN_FLIGHT
        };
        let mut state = self.progressed.wait_while(self.lock(), is_too_far).expect("no job panics");
        let number = Some(state.taken).filter(|&next| next < state.jobs)?;
        state.taken += 1;
        Some(number)
    }

    /// Stops giving out jobs. The results of the jobs already taken are still delivered.
    pub(super) fn close(&self) {
        self.lock().jobs = 0;
        self.progressed.notify_all();
    }

    pub(super) fn submit(&self, number: usize, result: T) {
        let state = &mut *self.lock();
        state.undelivered.insert(number, result);
        let was_full = state.taken - state.delivered >= MAX_IN_FLIGHT;
        while state.error.is_none()
            && let Some(next) = state.undelivered.remove(&state.delivered)
        {
            state.delivered += 1;
            if let Err(error) = (state.deliver)(next) {
                (state.error, state.jobs) = (Some(error), 0);
            }
        }
        if was_full {
            self.progressed.notify_all();
        }
    }

    pub(super) fn finish(self) -> Result<(), E> {
        self.state.into_inner().expect("no job panics").error.map_or(Ok(()), Err)
    }

    fn lock(&self) -> MutexGuard<'_, State<T, E, F>> {
        self.state.lock().expect("no job panics")
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;

    #[test]
    fn a_slow_job_holds_back_the_others_and_keeps_its_place() {
        let (sender, delivered) = mpsc::channel();
        let queue = Queue::new(3 * MAX_IN_FLIGHT, |number| sender.send(number));
        let slow = queue.take().unwrap();
        thread::scope(|scope| {
            scope.spawn(|| std::iter::from_fn(|| queue.take()).for_each(|it| queue.submit(it, it)));
            while queue.lock().undelivered.len() < MAX_IN_FLIGHT - 1 {
                thread::yield_now();
            }
            assert_eq!(queue.lock().taken, MAX_IN_FLIGHT);
            queue.submit(slow, slow);
        });
        assert!(delivered.try_iter().eq(0..3 * MAX_IN_FLIGHT));
    }
}
