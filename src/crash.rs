//! What the learner sees after a panic, in place of a screen that no longer answers.

use leptos::prelude::document;

pub fn show_page_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        let details = panic.to_string();
        web_sys::console::error_1(&details.as_str().into());
        show_page(&details);
    }));
}

/// The page is plain HTML, because nothing reactive can be trusted after a panic.
fn show_page(details: &str) -> Option<()> {
    let document = document();
    let page = document.get_element_by_id("crash")?;
    page.remove_attribute("hidden").ok()?;
    let report = document.get_element_by_id("crash-details")?;
    // One panic often sets off others, and the first is the cause.
    if !report.has_child_nodes() {
        report.set_text_content(Some(details));
    }
    document.query_selector(".app").ok()??.remove();
    Some(())
}
