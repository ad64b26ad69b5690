//! Keeps the search worker, replaces one that falls silent, and answers on the page without one.

use std::{cell::RefCell, collections::VecDeque, mem};

use gloo_timers::callback::Timeout;
use mulberry_app::{
    Intent,
    baker::{Answer, Question},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};

use crate::{dom::on, loader, send};

/// How long a hint waits for a worker that is still loading, in milliseconds.
const LOADING_TIMEOUT: u32 = 2500;
/// A worker that owes an answer for this long is taken for dead. Its longest step is far shorter.
const SILENCE_TIMEOUT: u32 = 6000;

#[derive(Default)]
struct Desk {
    worker: Option<Worker>,
    is_loading: bool,
    /// Whether the last worker failed to load. Hints then do not wait for the next.
    has_failed: bool,
    /// The questions, oldest first. The worker replies to each with exactly one message.
    unanswered: VecDeque<Question>,
    /// The question that began the latest review, for one new worker to begin it again.
    review: Option<Question>,
    timer: Option<Timeout>,
    /// The questions that the page is to answer, once it has let go of the desk.
    for_the_page: Vec<Question>,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

fn at_desk(work: impl FnOnce(&mut Desk)) {
    let questions = DESK.with_borrow_mut(|desk| {
        work(desk);
        mem::take(&mut desk.for_the_page)
    });
    questions.iter().filter_map(Answer::without_baker).map(Intent::Answer).for_each(send);
}

/// Starts a worker, unless there is one.
pub(crate) fn start() {
    at_desk(Desk::start);
}

pub(crate) fn ask(question: Question) {
    at_desk(|desk| desk.ask(question));
}

fn receive(event: &Event) {
    at_desk(|desk| {
        desk.unanswered.pop_front();
        desk.timer = None;
        desk.watch();
    });
    let message = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
    Answer::read(&message).map(Intent::Answer).into_iter().for_each(send);
}

impl Desk {
    fn start(&mut self) {
        if self.worker.is_none() && !mem::replace(&mut self.is_loading, true) {
            spawn_local(async {
                let worker = loader::worker().await.ok().map(JsCast::unchecked_into);
                at_desk(|desk| desk.take_on(worker));
            });
        }
    }

    fn take_on(&mut self, worker: Option<Worker>) {
        (self.is_loading, self.has_failed, self.timer) = (false, worker.is_none(), None);
        let Some(worker) = worker else {
            return self.for_the_page.extend(self.unanswered.drain(..));
        };
        on(&worker, "message", receive);
        on(&worker, "error", |_| at_desk(Self::replace_worker));
        self.unanswered.iter().for_each(|question| post(&worker, question));
        self.worker = Some(worker);
        self.watch();
    }

    fn ask(&mut self, question: Question) {
        self.start();
        match question {
            Question::Hint(_) | Question::Study(_) if self.has_failed => {
                return self.for_the_page.push(question);
            }
            Question::Review(..) => self.review = Some(question.clone()),
            _ => {}
        }
        self.worker.iter().for_each(|worker| post(worker, &question));
        self.unanswered.push_back(question);
        self.watch();
    }

    /// Sets the timer, if an answer is owed and none is set.
    fn watch(&mut self) {
        if self.timer.is_none() && !self.unanswered.is_empty() {
            self.timer = Some(match self.worker {
                Some(_) => Timeout::new(SILENCE_TIMEOUT, || at_desk(Self::replace_worker)),
                None => Timeout::new(LOADING_TIMEOUT, || at_desk(Self::take_back_hints)),
            });
        }
    }

    fn take_back_hints(&mut self) {
        self.timer = None;
        for question in mem::take(&mut self.unanswered) {
            match question {
                Question::Hint(_) | Question::Study(_) => self.for_the_page.push(question),
                _ => self.unanswered.push_back(question),
            }
        }
    }

    /// A review that has already outlived one worker fails with the second.
    fn replace_worker(&mut self) {
        self.worker.take().iter().for_each(Worker::terminate);
        self.take_back_hints();
        if let Some(step) = mem::take(&mut self.unanswered).pop_back() {
            match self.review.take() {
                Some(review) => self.unanswered.push_back(review),
                None => self.for_the_page.push(step),
            }
        }
        self.start();
    }
}

fn post(worker: &Worker, question: &Question) {
    let _ = worker.post_message(&question.to_string().into());
}
