//! The network's file: downloaded when it is first needed, and held for each worker that starts.

use std::cell::RefCell;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./parts.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = downloadNetwork)]
    async fn download_network(
        on_progress: &Closure<dyn Fn(f32)>,
        afresh: bool,
    ) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Unasked,
    /// With the share that has arrived.
    Loading(f32),
    Ready,
    /// It could not be downloaded, or is damaged. It is asked for again only by [`try_again`].
    Missing,
}

type Download = Shared<LocalBoxFuture<'static, Option<JsValue>>>;

thread_local! {
    static STATUS: ArcRwSignal<Status> = ArcRwSignal::default();
    static DOWNLOAD: RefCell<Option<Download>> = const { RefCell::new(None) };
}

/// Reactive.
pub fn status() -> Status {
    STATUS.with(|status| status.get())
}

fn set_status(next: Status) {
    STATUS.with(|status| status.maybe_update(|status| std::mem::replace(status, next) != next));
}

/// `afresh` goes past the browser's own cache, which may hold a damaged copy.
fn start(afresh: bool) -> Download {
    let download = async move {
        set_status(Status::Loading(0.0));
        let on_progress = Closure::new(|share| set_status(Status::Loading(share)));
        let file = download_network(&on_progress, afresh).await.ok();
        set_status(if file.is_some() {
            Status::Ready
        } else {
            Status::Missing
        });
        file
    };
    let download = download.boxed_local().shared();
    wasm_bindgen_futures::spawn_local(download.clone().map(drop));
    download
}

/// Starts the download at once, unless it has been started. Gives the bytes, if they can be had.
pub fn file() -> Download {
    DOWNLOAD.with_borrow_mut(|download| download.get_or_insert_with(|| start(false)).clone())
}

/// Only a worker can tell.
pub fn note_whether_readable(is_readable: bool) {
    if !is_readable {
        DOWNLOAD.set(Some(async { None }.boxed_local().shared()));
        set_status(Status::Missing);
    }
}

pub fn try_again() {
    if untrack(status) == Status::Missing {
        DOWNLOAD.set(Some(start(true)));
    }
}
