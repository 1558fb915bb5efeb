//! Getting a result to the teacher.

use leptos::prelude::*;
use twoeyes_classroom::entry::Entry;
use twoeyes_classroom::text;
use twoeyes_homework::work::Sealed;

use super::list::{headways, tally};
use crate::components::ui::Page;
use crate::platform::storage::{today, use_storage};
use crate::routes::{Address, TeachRoute, WorkPage};
use crate::screens::teach::share::Share;

pub fn screen(sealed: &Sealed, entries: &[Entry]) -> AnyView {
    let work = &sealed.work;
    let (done, of) = tally(&headways(work, entries));
    let state = format!(
        "{}, you have done {done} of {of} in “{}”.",
        work.name, work.title
    );
    let (share, back) = (
        share(&with_dates_mended(sealed)),
        TeachRoute::Work(work.key(), WorkPage::List).href(),
    );
    view! {
        <Page title="Hand in">
            <p>{state} " " <strong>"Now send the link or the file to your teacher, or show them the QR code."</strong></p>
            {share}
            <p class="muted">"If you do more later, hand in again. Your teacher gets the new work and keeps the old."</p>
            <div class="row"><a class="button" href=back>"Back to the exercises"</a></div>
        </Page>
    }
    .into_any()
}

/// The device's clock may have been put right since the work was done.
fn with_dates_mended(sealed: &Sealed) -> Sealed {
    let mut work = sealed.detailed();
    work.done_by(today());
    let mended = work.seal().unwrap_or_else(|| sealed.clone());
    use_storage().save(&mended.work.key(), &mended);
    mended
}

/// What a result's link opens in a browser that did not set the assignment.
pub fn not_delivered(sealed: &Sealed) -> AnyView {
    let (work, key) = (&sealed.work, sealed.work.key());
    let about = format!(
        "This is {}’s result for “{}”. Opening it here does not hand it in.",
        work.name, work.title
    );
    let onward = match use_storage().load::<Sealed>(&key) {
        Some(_) => view! {
            <div class="row"><a class="button" href=TeachRoute::Work(key.clone(), WorkPage::List).href()>"Back to the exercises"</a></div>
        }
        .into_any(),
        None => view! {
            <p class="muted">"If you are the teacher, open this link in the browser, and as the learner, with which you set the assignment."</p>
        }
        .into_any(),
    };
    let share = share(sealed);
    view! { <Page title="Send this to your teacher"><p>{about}</p> {share} {onward}</Page> }
        .into_any()
}

fn share(sealed: &Sealed) -> AnyView {
    let (work, link) = (
        &sealed.work,
        crate::platform::router::absolute(TeachRoute::Result(sealed.code.clone())),
    );
    let file_name = text::file_name(&format!("result {} {}", work.name, work.title), "txt");
    let file_text = text::result_file(&link);
    view! { <Share link label="Your result" file_name file_text /> }.into_any()
}
