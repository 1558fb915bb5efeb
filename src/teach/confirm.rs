use leptos::prelude::*;

/// A button for something that cannot be undone. It asks in place before it acts.
#[component]
pub fn Confirm(
    label: &'static str,
    #[prop(into)] question: String,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let asking = RwSignal::new(false);
    let question = move || {
        asking.get().then(|| {
            view! {
                <div class="notice confirm" role="alert">
                    <p>{question.clone()}</p>
                    <div class="row">
                        <button class="button danger" on:click=move |_| on_confirm.run(())>"Yes, delete"</button>
                        <button class="button" on:click=move |_| asking.set(false)>"Keep"</button>
                    </div>
                </div>
            }
        })
    };
    view! {
        <button class="button danger" on:click=move |_| asking.set(true)>{label}</button>
        {question}
    }
}
