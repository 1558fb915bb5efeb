//! The web worker: a thin shell that passes JSON to and from the engine.

use gloo_events::EventListener;
use js_sys::Uint8Array;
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
        let data = event.unchecked_ref::<MessageEvent>().data();
        // Text is a question, and bytes are the network's file.
        let reply = match data.as_string() {
            Some(json) => engine
                .answer_json(&json)
                .expect("the page sends requests")
                .into(),
            None => engine
                .load_network(&Uint8Array::new(&data).to_vec())
                .is_ok()
                .into(),
        };
        page.post_message(&reply)
            .expect("text and flags can be posted");
    })
    .forget();
    // Messages sent before the listener existed would be lost, so the page waits for this one.
    scope
        .post_message(&true.into())
        .expect("a flag can be posted");
}
