//! Keeps the baker's worker, and answers on the page when there is none.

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
const PATIENCE: u32 = 2500;

#[derive(Clone, Default)]
enum Post {
    #[default]
    Vacant,
    Loading(Worker),
    Ready(Worker),
    Failed,
}

thread_local! {
    static POST: RefCell<Post> = RefCell::default();
    /// Oldest first; the worker gives each exactly one message in reply.
    static UNANSWERED: RefCell<Vec<Question>> = const { RefCell::new(Vec::new()) };
}

fn post() -> Post {
    POST.with_borrow(Post::clone)
}

/// Starts the worker, once.
pub(crate) fn hire() {
    if !matches!(post(), Post::Vacant) {
        return;
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Ok(worker) = Worker::new_with_options(&file_url("worker.js"), &options) else {
        return POST.set(Post::Failed);
    };
    on(&worker, "message", hear);
    on(&worker, "error", |_| give_up());
    POST.set(Post::Loading(worker));
}

pub(crate) fn ask(question: Question) {
    hire();
    match post() {
        Post::Ready(worker) => pass_on(&worker, &question),
        Post::Loading(_) => drop(Timeout::new(PATIENCE, stop_waiting).forget()),
        Post::Vacant | Post::Failed => return answer_here(&question),
    }
    UNANSWERED.with_borrow_mut(|questions| questions.push(question));
}

fn pass_on(worker: &Worker, question: &Question) {
    let _ = worker.post_message(&question.to_string().into());
}

fn hear(event: &Event) {
    let message = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
    match post() {
        Post::Loading(worker) if message == "ready" => {
            UNANSWERED
                .with_borrow(|questions| questions.iter().for_each(|it| pass_on(&worker, it)));
            POST.set(Post::Ready(worker));
        }
        Post::Ready(_) => {
            UNANSWERED.with_borrow_mut(|questions| drop(questions.drain(..questions.len().min(1))));
            Answer::read(&message).map(Intent::Answer).into_iter().for_each(send);
        }
        _ => give_up(),
    }
}

/// Hints have a stand-in on the page; a review goes on waiting.
fn stop_waiting() {
    if matches!(post(), Post::Loading(_)) {
        for question in UNANSWERED.take() {
            match question {
                Question::Hint(_) => answer_here(&question),
                _ => UNANSWERED.with_borrow_mut(|questions| questions.push(question)),
            }
        }
    }
}

fn give_up() {
    POST.set(Post::Failed);
    UNANSWERED.take().iter().for_each(answer_here);
}

fn answer_here(question: &Question) {
    Answer::without_baker(question).map(Intent::Answer).into_iter().for_each(send);
}
