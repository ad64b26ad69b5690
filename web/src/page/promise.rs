//! Waiting for a promise. The page waits for so little that an executor is not worth its bytes.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// One entry of what `Promise.allSettled` gives.
    type Outcome;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Outcome) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn reason(this: &Outcome) -> JsValue;

    type Settling;
    #[wasm_bindgen(js_namespace = Promise, js_name = allSettled)]
    fn all_settled(promises: &js_sys::Array) -> Settling;
    #[wasm_bindgen(method)]
    fn then(this: &Settling, callback: &JsValue);
}

/// Calls `next` with the promise's value, or the reason that it failed.
pub(crate) fn after(promise: &Promise, next: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    after_boxed(promise, Box::new(next));
}

type Next = Box<dyn FnOnce(Result<JsValue, JsValue>)>;

/// Through `allSettled`, so that there is one callback, which is sure to be called and freed.
fn after_boxed(promise: &Promise, next: Next) {
    let callback = Closure::once_into_js(move |outcomes: js_sys::Array| {
        let outcome: Outcome = outcomes.get(0).unchecked_into();
        next(if outcome.status() == "fulfilled" {
            Ok(outcome.value())
        } else {
            Err(outcome.reason())
        });
    });
    all_settled(&js_sys::Array::of1(promise)).then(&callback);
}
