//! Manages the search worker. A worker that stops answering is replaced, and the page answers for
//! itself while there is no worker.

use std::{cell::RefCell, collections::VecDeque, mem};

use gloo_timers::callback::Timeout;
use mulberry_app::baker::{Answer, Progress, Question};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};

use crate::{dom::on, loader, send};

/// How long a question waits for a worker that is still loading, in milliseconds. After that the
/// page gives a hint itself, and says that a review is waiting.
const LOADING_TIMEOUT: u32 = 2500;
/// A worker that leaves a question unanswered for this many milliseconds is assumed to be dead. Its
/// longest step is far shorter.
const SILENCE_TIMEOUT: u32 = 6000;

#[derive(Default)]
struct Client {
    worker: Option<Worker>,
    is_loading: bool,
    /// Whether the last worker failed to load. If so, hints do not wait for another worker to load.
    has_failed: bool,
    /// The questions, oldest first. The worker replies to each with exactly one message.
    unanswered: VecDeque<Question>,
    /// The question that began the latest review. If the worker dies, this is sent to its
    /// replacement.
    review: Option<Question>,
    timer: Option<Timeout>,
    /// The page's own answers. They are sent once the client is no longer borrowed, because an
    /// answer can lead to another question.
    fallbacks: Vec<Answer>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

fn with_client(work: impl FnOnce(&mut Client)) {
    let fallbacks = CLIENT.with_borrow_mut(|client| {
        work(client);
        mem::take(&mut client.fallbacks)
    });
    fallbacks.into_iter().for_each(send);
}

/// Starts a worker, unless there is one.
pub(crate) fn start() {
    with_client(Client::start);
}

pub(crate) fn ask(question: Question) {
    with_client(|client| client.ask(question));
}

fn receive(event: &Event) {
    with_client(|client| {
        client.unanswered.pop_front();
        client.timer = None;
        client.set_timer();
    });
    let message = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
    if let Some(answer) = Answer::read(&message) {
        send(answer);
    }
}

impl Client {
    fn start(&mut self) {
        if self.worker.is_none() && !mem::replace(&mut self.is_loading, true) {
            spawn_local(async {
                let worker = loader::start_worker().await.ok().map(JsCast::unchecked_into);
                with_client(|client| client.finish_loading(worker));
            });
        }
    }

    fn finish_loading(&mut self, worker: Option<Worker>) {
        (self.is_loading, self.has_failed, self.timer) = (false, worker.is_none(), None);
        let Some(worker) = worker else {
            return mem::take(&mut self.unanswered).iter().for_each(|it| self.fall_back(it));
        };
        on(&worker, "message", receive);
        on(&worker, "error", |_| with_client(Self::replace_worker));
        self.unanswered.iter().for_each(|question| post(&worker, question));
        self.worker = Some(worker);
        self.set_timer();
    }

    fn ask(&mut self, question: Question) {
        self.start();
        match question {
            Question::Hint(_) | Question::Study(_) if self.has_failed => {
                return self.fall_back(&question);
            }
            Question::Review(..) => self.review = Some(question.clone()),
            _ => {}
        }
        self.worker.iter().for_each(|worker| post(worker, &question));
        self.unanswered.push_back(question);
        self.set_timer();
    }

    fn fall_back(&mut self, question: &Question) {
        self.fallbacks.extend(Answer::without_baker(question));
    }

    /// Starts the timeout, unless it is already running or every question has been answered.
    fn set_timer(&mut self) {
        if self.timer.is_none() && !self.unanswered.is_empty() {
            self.timer = Some(match self.worker {
                Some(_) => Timeout::new(SILENCE_TIMEOUT, || with_client(Self::replace_worker)),
                None => Timeout::new(LOADING_TIMEOUT, || with_client(Self::stop_waiting)),
            });
        }
    }

    /// Answers the waiting hints on the page. Only a worker can make a review, so those questions
    /// stay in the queue.
    fn stop_waiting(&mut self) {
        self.timer = None;
        for question in mem::take(&mut self.unanswered) {
            match question {
                Question::Hint(_) | Question::Study(_) => self.fall_back(&question),
                Question::Review(number, _) | Question::More(number) => {
                    self.fallbacks.push(Answer::Review(number, Progress::Loading));
                    self.unanswered.push_back(question);
                }
            }
        }
    }

    /// Replaces a dead worker. A review in progress restarts on the new worker, but only once: if
    /// the new worker dies too, the review fails.
    fn replace_worker(&mut self) {
        self.worker.take().iter().for_each(Worker::terminate);
        self.stop_waiting();
        if let Some(step) = mem::take(&mut self.unanswered).pop_back() {
            match self.review.take() {
                Some(review) => self.unanswered.push_back(review),
                None => self.fall_back(&step),
            }
        }
        self.start();
    }
}

fn post(worker: &Worker, question: &Question) {
    let _ = worker.post_message(&question.to_string().into());
}
