//! The web worker: a thin shell that passes JSON to and from the engine.

use gloo_events::EventListener;
use twoeyes_course::jobs::Engine;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    // After this the panic reaches the page as an error event, and the page starts a new worker.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));

    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().expect("workers have a clock");
    let mut engine = Engine::new(move || performance.now() / 1000.0);
    let page = scope.clone();
    EventListener::new(&scope, "message", move |event| {
        let json = event.unchecked_ref::<MessageEvent>().data().as_string();
        let json =
            (engine.answer_json(&json.unwrap_or_default())).expect("the page sends requests");
        page.post_message(&json.into()).expect("text can be posted");
    })
    .forget();
    // Messages sent before the listener existed would be lost, so the page waits for this one.
    scope
        .post_message(&true.into())
        .expect("a flag can be posted");
}
