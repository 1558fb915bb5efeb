//! Where results are pasted or dropped.

use std::collections::BTreeMap;

use leptos::prelude::*;
use twoeyes_homework::assignment::{AssignmentId, IssuedAssignment};
use twoeyes_homework::inbox::{Arrival, HandIn, Inbox, Received, TextFile, arrivals};
use twoeyes_locale::t;
use twoeyes_scene::Tone;
use twoeyes_text::homework::inbox as text;

use crate::components::ui::announce;
use crate::platform::storage::{Storage, today, use_storage};
use crate::routes::{Address, AssignmentPage, TeachRoute};
use crate::screens::teach::files::{self, FileButton};

#[derive(Clone)]
struct Report {
    summary: String,
    /// What went wrong comes first.
    remarks: Vec<(Tone, String)>,
    /// The titles of other assignments that were touched.
    elsewhere: BTreeMap<AssignmentId, String>,
}

/// `here` is the assignment whose results are on the page. `code` is taken at once.
#[component]
pub fn PasteBox(here: Option<AssignmentId>, code: Option<String>) -> impl IntoView {
    let storage = use_storage();
    let report = RwSignal::new(None);
    let on_files = Callback::new(move |files: Vec<TextFile>| {
        let taken = untrack(|| take(storage, here, files));
        announce(taken.summary.clone());
        report.set(Some(taken));
    });
    let take_text = move |text| {
        on_files.run(vec![TextFile {
            name: None,
            text: Ok(text),
        }])
    };
    if let Some(code) = code {
        take_text(code);
    }

    let field = NodeRef::<leptos::html::Textarea>::new();
    let read_field = move || {
        if let Some(field) = field.get() {
            take_text(field.value());
            field.set_value("");
        }
    };
    // A long thread is slow to lay out in the field, so a paste is read without going there.
    let paste = move |event: web_sys::ClipboardEvent| {
        let Some(data) = event.clipboard_data() else {
            return;
        };
        event.prevent_default();
        match data.get_data("text/plain").unwrap_or_default() {
            text if text.is_empty() => files::read(data.files(), on_files),
            text => take_text(text),
        }
    };
    let dropped = window_event_listener(leptos::ev::drop, move |event| {
        let list = event.data_transfer().and_then(|data| data.files());
        if list.as_ref().is_some_and(|list| list.length() > 0) {
            event.prevent_default();
            files::read(list, on_files);
        }
    });
    let dragged = window_event_listener(leptos::ev::dragover, |event| event.prevent_default());
    on_cleanup(move || {
        dropped.remove();
        dragged.remove();
    });

    view! {
        <section class="inbox card">
            <label class="field">
                {t!("homework-paste")}
                <textarea
                    rows="2"
                    node_ref=field
                    placeholder=t!("homework-paste-placeholder")
                    on:paste=paste
                ></textarea>
            </label>
            <div class="row">
                <button class="button" on:click=move |_| read_field()>{t!("homework-read")}</button>
                <FileButton label=t!("homework-choose-files") multiple=true on_files />
            </div>
            {move || report.get().map(Report::view)}
        </section>
    }
}

/// Stores whatever is new in the files.
fn take(storage: Storage, here: Option<AssignmentId>, files: Vec<TextFile>) -> Report {
    let assignments = storage.all::<IssuedAssignment>().into_iter();
    let results = storage.all::<Received>().into_iter();
    let mut inbox = Inbox::new(assignments.map(|(_, it)| it.id), results.map(|(_, it)| it));
    let reports = inbox.take_files(files);
    let mut elsewhere = BTreeMap::new();
    for arrival in arrivals(&reports) {
        match arrival {
            Arrival::Assignment(issued) => storage.save(&issued.id.to_string(), issued),
            Arrival::Result { received, .. } => {
                let hand_in = HandIn::new(received.clone(), today());
                storage.save(&received.result.key(), &hand_in);
            }
            _ => {}
        }
        if let Some((id, title)) = arrival.assignment().filter(|&(id, _)| Some(id) != here) {
            elsewhere.entry(id).or_insert_with(|| title.to_owned());
        }
    }
    Report {
        summary: text::summary(arrivals(&reports)),
        remarks: text::remarks(&reports, here),
        elsewhere,
    }
}

impl Report {
    fn view(self) -> impl IntoView {
        let remark = |(tone, sentence)| view! { <li class:bad=tone == Tone::Bad>{sentence}</li> };
        let link = |(id, title): (AssignmentId, String)| {
            view! { <a class="button primary" href=TeachRoute::Assignment(id.to_string(), AssignmentPage::Results).href()>{t!("homework-see-results", title)}</a> }
        };
        let remarks = (!self.remarks.is_empty()).then(|| {
            view! { <ul tabindex="0" aria-label=t!("homework-remarks")>{self.remarks.into_iter().map(remark).collect_view()}</ul> }
        });
        view! {
            <div class="report stack">
                <p><strong>{self.summary}</strong></p>
                {remarks}
                <div class="row">{self.elsewhere.into_iter().map(link).collect_view()}</div>
            </div>
        }
    }
}
