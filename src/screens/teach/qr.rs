//! A link as a QR code.

use leptos::prelude::*;
use twoeyes_homework::qr::picture;
use twoeyes_locale::t;

/// A QR code as wide as its container, or a sentence if the text is too long for one.
#[component]
pub fn Qr(text: String) -> impl IntoView {
    let Some(code) = picture(&text) else {
        let why = t!("homework-qr-too-long");
        return view! { <p class="muted">{why}</p> }.into_any();
    };
    view! {
        <svg class="qr" style=("--modules", format!("{}px", code.side)) role="img" aria-label=t!("homework-qr-label") viewBox=format!("0 0 {0} {0}", code.side)>
            <rect width="100%" height="100%" fill="#fff" />
            <path d=code.path fill="#000" shape-rendering="crispEdges" />
        </svg>
    }
    .into_any()
}
