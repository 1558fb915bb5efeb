//! A link or an emphasised word within a sentence, wherever the language puts it.

use leptos::prelude::*;

/// Stands for the view in a message: `with_view(t!("app-learning-now", name = VIEW), view! { <b>…</b> })`.
pub const VIEW: &str = "\u{fffc}";

pub fn with_view(sentence: String, view: impl IntoView + 'static) -> AnyView {
    let (before, after) = sentence.split_once(VIEW).unwrap_or((&sentence, ""));
    (before.to_owned(), view, after.to_owned()).into_any()
}
