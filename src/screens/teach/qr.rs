use leptos::prelude::*;
use twoeyes_homework::qr::picture;

/// A QR code as wide as its container, or a sentence if the text is too long for one.
#[component]
pub fn Qr(text: String) -> impl IntoView {
    let Some(code) = picture(&text) else {
        let why = "This is too long for a QR code. Use the link or the file.";
        return view! { <p class="muted">{why}</p> }.into_any();
    };
    view! {
        <svg class="qr" style=("--modules", format!("{}px", code.side)) role="img" aria-label="QR code of the link" viewBox=format!("0 0 {0} {0}", code.side)>
            <rect width="100%" height="100%" fill="#fff" />
            <path d=code.path fill="#000" shape-rendering="crispEdges" />
        </svg>
    }
    .into_any()
}
