//! From the bytes of a file, as editors really save them, to text.

use twoeyes_locale::t;

use super::ContentError;

pub const MAX_FILE_BYTES: usize = 16 << 20;

/// Windows-1252 where it differs from Latin-1, from 0x80 on.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Windows-1252, with any line endings. A full encoding library would be
/// larger than the rest of the loader together, and the browser has to download it.
pub fn decode(bytes: &[u8]) -> Result<String, ContentError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ContentError::new(
            1,
            t!("content-too-large", megabytes = MAX_FILE_BYTES >> 20),
            t!("content-too-large-fix"),
        ));
    }
    let text = twoeyes_sgf::unicode(bytes)
        .unwrap_or_else(|_| bytes.iter().copied().map(windows_1252).collect());
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80)
        .and_then(|at| WINDOWS_1252.chars().nth(at.into()))
        .unwrap_or(byte.into())
}
