//! Fetches the site's own content files.

use std::fmt;

use gloo_net::http::Request;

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
        match self.status {
            None => write!(f, "{path} could not be fetched. Check the connection."),
            Some(404) => write!(f, "{path} is missing from this site."),
            Some(status) => write!(f, "{path} could not be fetched: the server said {status}."),
        }
    }
}

/// Fetches a file by its path under the site, such as `lessons/course.toml`.
pub async fn fetch_bytes(path: &str) -> Result<Vec<u8>, FetchError> {
    let error = |status| FetchError {
        path: path.to_owned(),
        status,
    };
    // Encoding keeps a path from an index file on this site, whatever it holds.
    let segments = path.split('/').filter(|segment| !segment.is_empty());
    let url = segments
        .map(crate::router::encode)
        .collect::<Vec<_>>()
        .join("/");
    let response = Request::get(&url).send().await.map_err(|_| error(None))?;
    if !response.ok() {
        return Err(error(Some(response.status())));
    }
    response.binary().await.map_err(|_| error(None))
}
