//! Keeps the search worker, and answers on the page when there is none.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use mulberry_app::{
    Intent,
    baker::{Answer, Question},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{
    dom::{file_url, on},
    send,
};

/// How long a hint waits for a worker that is still loading, in milliseconds.
const HINT_TIMEOUT: u32 = 2500;

#[derive(Clone, Default)]
enum State {
    #[default]
    NotStarted,
    Loading(Worker),
    Ready(Worker),
    Failed,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    /// The questions, oldest first. The worker replies to each with exactly one message.
    static UNANSWERED: RefCell<Vec<Question>> = const { RefCell::new(Vec::new()) };
}

fn state() -> State {
    STATE.with_borrow(State::clone)
}

/// Starts the worker, once.
pub(crate) fn start() {
    if !matches!(state(), State::NotStarted) {
        return;
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(&file_url("worker.js"), &options) else {
        return STATE.set(State::Failed);
    };
    on(&worker, "message", receive);
    on(&worker, "error", |_| give_up());
    STATE.set(State::Loading(worker));
}

pub(crate) fn ask(question: Question) {
    start();
    match state() {
        State::Ready(worker) => post(&worker, &question),
        State::Loading(_) => drop(Timeout::new(HINT_TIMEOUT, stop_waiting).forget()),
        State::NotStarted | State::Failed => return answer_here(&question),
    }
    UNANSWERED.with_borrow_mut(|questions| questions.push(question));
}

fn post(worker: &Worker, question: &Question) {
    let _ = worker.post_message(&question.to_string().into());
}

fn receive(event: &Event) {
    let message = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
    match state() {
        State::Loading(worker) if message == "ready" => {
            UNANSWERED.with_borrow(|questions| questions.iter().for_each(|it| post(&worker, it)));
            STATE.set(State::Ready(worker));
        }
        State::Ready(_) => {
            UNANSWERED.with_borrow_mut(|questions| drop(questions.drain(..questions.len().min(1))));
            Answer::read(&message).map(Intent::Answer).into_iter().for_each(send);
        }
        _ => give_up(),
    }
}

/// The page answers the waiting hints itself. A review goes on waiting.
fn stop_waiting() {
    if matches!(state(), State::Loading(_)) {
        for question in UNANSWERED.take() {
            match question {
                Question::Hint(_) => answer_here(&question),
                _ => UNANSWERED.with_borrow_mut(|questions| questions.push(question)),
            }
        }
    }
}

fn give_up() {
    STATE.set(State::Failed);
    UNANSWERED.take().iter().for_each(answer_here);
}

fn answer_here(question: &Question) {
    Answer::without_baker(question).map(Intent::Answer).into_iter().for_each(send);
}
