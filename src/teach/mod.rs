//! For teachers and their students: every route under `#/teach`.

mod hub;
pub mod own;

use leptos::prelude::*;

use crate::storage::use_storage;
use crate::ui::NotFound;

#[component]
pub fn Teach(path: Signal<Vec<String>>) -> impl IntoView {
    let storage = use_storage();
    let place = Memo::new(move |_| (storage.learner(), path.get()));
    move || {
        let (_, path) = place.get();
        untrack(|| screen(&path.iter().map(String::as_str).collect::<Vec<_>>()))
    }
}

fn screen(path: &[&str]) -> AnyView {
    match path {
        [] => view! { <hub::Hub /> }.into_any(),
        _ => view! { <NotFound /> }.into_any(),
    }
}
