//! The form controls of these screens.

use leptos::prelude::*;

use crate::components::ui::Dialog;

/// One of a few values, as a row of radio buttons.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> AnyView {
    let radios = options.into_iter().map(|(value, label)| {
        let is_chosen = Signal::derive(move || chosen() == value);
        radio(
            legend,
            label.into(),
            is_chosen,
            Callback::new(move |()| choose(value)),
        )
    });
    group(legend, radios.collect())
}

fn group(legend: &'static str, radios: Vec<AnyView>) -> AnyView {
    view! { <fieldset class="choice"><legend>{legend}</legend><div class="segmented">{radios}</div></fieldset> }.into_any()
}

fn radio(
    name: &'static str,
    label: String,
    is_chosen: Signal<bool>,
    choose: Callback<()>,
) -> AnyView {
    view! {
        <label><input type="radio" name=name prop:checked=is_chosen on:change=move |_| choose.run(()) />{label}</label>
    }
    .into_any()
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] set: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=on on:change=move |event| set.run(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

/// A button that keeps the keyboard's focus while it does not work.
#[component]
pub fn Press(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = true.into())] works: Signal<bool>,
    #[prop(optional)] primary: bool,
    /// It is meant to be tapped quickly again and again.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    let press = move |_| {
        if works.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button class="button" class:primary=primary data-repeat=repeats aria-disabled=move || (!works.get()).to_string() on:click=press>
            {label}
        </button>
    }
    .into_any()
}

#[component]
pub fn TextField(
    label: &'static str,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] set: Callback<String>,
    longest: usize,
    #[prop(optional)] placeholder: &'static str,
) -> impl IntoView {
    view! {
        <label class="field">
            {label}
            <input
                type="text"
                maxlength=longest.to_string()
                placeholder=placeholder
                prop:value=move || text.read().replace('\n', " ")
                on:input=move |event| set.run(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// Covers the screen while `subject` is something. Back closes it, and the screen is as it was.
pub fn dialog_for<T: Clone + Send + Sync + 'static>(
    title: impl Into<Signal<String>>,
    subject: RwSignal<Option<T>>,
    content: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(subject.read().is_some()));
    let closed = move |&is_open: &bool, was_open: Option<&bool>, _| {
        if !is_open && was_open == Some(&true) {
            subject.set(None);
        }
    };
    Effect::watch(move || open.get(), closed, false);
    let title = title.into();
    view! { <div class="covering"><Dialog open title>{subject.get_untracked().map(content)}</Dialog></div> }.into_any()
}
