//! Screens that scroll.

use crate::routes::{Address, LearnRoute, Route};
use leptos::prelude::*;
use twoeyes_locale::t;

/// A column of blocks under a heading.
#[component]
pub fn Page(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    name_tab(title);
    super::scroll::restore();
    view! {
        <div class="page">
            <h1>{title}</h1>
            {children()}
        </div>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Page title=t!("ui-not-found")>
            <p>{t!("ui-not-found-why")}</p>
            <div class="row">
                <a class="button primary" href=Route::Home.href()>{t!("ui-go-to-start")}</a>
                <a class="button" href=LearnRoute::Map.href()>{t!("ui-see-course")}</a>
            </div>
        </Page>
    }
}

pub(super) fn name_tab(title: Signal<String>) {
    Effect::new(move || document().set_title(&t!("ui-tab-title", title = title.get())));
}
