//! Names that were released, and have been replaced.

/// The text, with its byte-order mark, if the bytes are UTF-16.
#[deprecated(note = "use `unicode`, which reads UTF-8 too")]
pub fn utf16(bytes: &[u8]) -> Option<String> {
    crate::unicode::from_utf16(bytes)
}
