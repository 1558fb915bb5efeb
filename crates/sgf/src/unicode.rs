//! The one way from a file's bytes to text. Lessons, progress files and game records all take it.
//!
//! `encoding_rs` only reads the byte-order mark here. Any of its decoders would link the tables of
//! all of them, and add over 100 KB to the site's first download.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Bytes that are neither UTF-8 nor UTF-16. Each reader knows what else its files may be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text is not UTF-8 or UTF-16")]
#[non_exhaustive]
pub struct NotUnicode {
    /// Read as UTF-8, with U+FFFD for what is not.
    pub lossy: String,
    /// A byte-order mark says that it is UTF-8, so it is damaged rather than in another encoding.
    pub is_marked: bool,
}

/// Reads UTF-8 or UTF-16, and drops the byte-order mark.
///
/// ```
/// assert_eq!(twoeyes_sgf::unicode(b"\xff\xfeG\0o\0")?, "Go");
/// assert_eq!(twoeyes_sgf::unicode(b"Zo\xeb").unwrap_err().lossy, "Zo\u{fffd}");
/// # Ok::<(), twoeyes_sgf::NotUnicode>(())
/// ```
pub fn unicode(bytes: &[u8]) -> Result<String, NotUnicode> {
    // A file that has been converted can have two marks.
    let unmarked = |text: &str| text.trim_start_matches('\u{feff}').to_owned();
    match (from_utf16(bytes), str::from_utf8(bytes)) {
        (Some(text), _) => Ok(unmarked(&text)),
        (None, Ok(text)) => Ok(unmarked(text)),
        (None, Err(_)) => Err(NotUnicode {
            lossy: unmarked(&String::from_utf8_lossy(bytes)),
            is_marked: Encoding::for_bom(bytes).is_some(),
        }),
    }
}

/// Without a mark, UTF-16 shows in the zero half of a first ASCII character.
pub(crate) fn from_utf16(bytes: &[u8]) -> Option<String> {
    let unit = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) if marked == UTF_16LE => u16::from_le_bytes,
        (Some((marked, _)), _) if marked == UTF_16BE => u16::from_be_bytes,
        (_, [1..0x80, 0, ..]) => u16::from_le_bytes,
        (_, [0, 1..0x80, ..]) => u16::from_be_bytes,
        _ => return None,
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units))
}
