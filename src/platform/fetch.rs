//! Fetches the site's own content files.

use std::fmt;

use js_sys::{Promise, Uint8Array};
use twoeyes_locale::t;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    /// Like `fetch`, but the request or the reading of its body fails if the download stalls.
    fn download(url: &str) -> Promise;
}

/// A content file that could not be had. It reads as a sentence for the learner.
#[derive(Clone, Debug, PartialEq)]
pub struct FetchError {
    path: String,
    /// What the server said, if it was reached.
    status: Option<u16>,
}

impl fmt::Display for FetchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = &self.path;
        f.write_str(&match self.status {
            None => t!("app-file-unreachable", path),
            Some(404) => t!("app-file-missing", path),
            Some(status) => t!("app-file-refused", path, status),
        })
    }
}

/// Fetches a file by its path under the site, such as `lessons/index.toml`.
pub async fn fetch_bytes(path: &str) -> Result<Vec<u8>, FetchError> {
    let error = |status| FetchError {
        path: path.to_owned(),
        status,
    };
    // Encoding keeps a path from an index file on this site, whatever it holds.
    let segments = path.split('/').filter(|segment| !segment.is_empty());
    let url = segments
        .map(|segment| String::from(js_sys::encode_uri_component(segment)))
        .collect::<Vec<_>>()
        .join("/");
    let response = JsFuture::from(download(&url)).await;
    let response: Response = response.map_err(|_| error(None))?.unchecked_into();
    if !response.ok() {
        return Err(error(Some(response.status())));
    }
    read_body(response).await.map_err(|_| error(None))
}

async fn read_body(response: Response) -> Result<Vec<u8>, JsValue> {
    let buffer = JsFuture::from(response.array_buffer()?).await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
