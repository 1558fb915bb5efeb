//! Who uses this device.

use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_progress::{Learner, NameError};
use twoeyes_text::progress as text;

use crate::components::ui::{Dialog, VIEW, announce, with_view};
use crate::platform::storage::{now, use_storage};

#[component]
pub fn Learners() -> impl IntoView {
    let storage = use_storage();
    let learners = Memo::new(move |_| storage.store(|store| store.learners()));
    let add = Callback::new(move |name: String| {
        storage.change(|store| store.add_learner(&name, now()))?;
        announce(t!("progress-added", name = name.trim()));
        Ok(())
    });
    view! {
        <section class="card panel">
            <h2>{t!("progress-who")}</h2>
            <p class="muted">{t!("progress-who-text")}</p>
            <ul class="learners">
                <For each=move || learners.get() key=|l| (l.id, l.name.clone()) let:learner>
                    <LearnerRow learner />
                </For>
            </ul>
            <NameForm label=t!("progress-new-learner") submit=t!("progress-add") on_name=add />
        </section>
    }
}

#[component]
fn LearnerRow(learner: Learner) -> impl IntoView {
    let (storage, id) = (use_storage(), learner.id);
    let shown = StoredValue::new(twoeyes_text::storage::learner(learner.name.as_deref()));
    let name = StoredValue::new(learner.name.unwrap_or_default());
    let (editing, removing) = (RwSignal::new(false), RwSignal::new(false));
    let rename = Callback::new(move |name: String| {
        storage.change(|store| store.rename(id, &name))?;
        editing.set(false);
        Ok(())
    });
    let remove = move |_| {
        removing.set(false);
        announce(t!("progress-removed", name = shown.get_value()));
        storage.change(|store| store.remove_learner(id));
    };
    let ask_to_remove = move |_| {
        editing.set(false);
        removing.set(true);
    };
    view! {
        <li>
            <label>
                <input
                    type="radio"
                    name="learner"
                    prop:checked=move || storage.learner() == id
                    on:change=move |_| storage.change(|store| store.switch_to(id))
                />
                <span>{shown.get_value()}</span>
            </label>
            <button class="button quiet" aria-label=t!("progress-edit-name", name = shown.get_value()) on:click=move |_| editing.set(true)>
                {t!("progress-edit")}
            </button>
            <Dialog open=editing title=t!("progress-edit-title")>
                <NameForm label=t!("progress-name") submit=t!("progress-save") on_name=rename initial=name.get_value() />
                <button class="button danger" on:click=ask_to_remove>{t!("progress-remove")}</button>
            </Dialog>
            <Dialog open=removing title=t!("progress-remove-title")>
                <p>
                    {with_view(t!("progress-remove-warning", name = VIEW), view! { <b>{shown.get_value()}</b> })}
                </p>
                <div class="row">
                    <button class="button" on:click=move |_| removing.set(false)>{t!("progress-keep")}</button>
                    <button class="button danger" on:click=remove>{t!("progress-erase")}</button>
                </div>
            </Dialog>
        </li>
    }
}

#[component]
pub fn NameForm(
    label: &'static str,
    submit: &'static str,
    on_name: Callback<String, Result<(), NameError>>,
    #[prop(optional)] initial: String,
) -> impl IntoView {
    let (name, error) = (RwSignal::new(initial), RwSignal::new(None));
    let send = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let refused = on_name.run(name.get()).err().map(text::name_error);
        match &refused {
            Some(message) => announce(message),
            None => _ = name.try_set(String::new()),
        }
        error.try_set(refused);
    };
    view! {
        <form class="name-form" on:submit=send>
            <label>
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    placeholder=t!("progress-name-example")
                    prop:value=name
                    on:input=move |event| name.set(event_target_value(&event))
                />
            </label>
            <button class="button">{submit}</button>
            {move || error.get().map(|message| view! { <p class="notice">{message}</p> })}
        </form>
    }
}
