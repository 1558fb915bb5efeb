//! The encodings of game records. Decoding comes before parsing, because in Shift-JIS and GB18030
//! the second byte of a character can be `\` or `]`.

use std::borrow::Cow;

use crate::error::{Cause, Error};
use crate::{MAX_BYTES, guess, unicode};

/// UTF-8 and UTF-16 are always read, and other encodings with the `legacy-encodings` feature.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    unicode_or(bytes, || legacy(bytes))
}

/// Like [`decode`], for a host that has the tables of the other encodings, as a browser does.
///
/// `decode_as` takes an encoding's name, and gives the text if the bytes are valid in it.
pub fn decode_with(
    bytes: &[u8],
    decode_as: impl Fn(&str) -> Option<String>,
) -> Result<Cow<'_, str>, Error> {
    let guessed = || guess::decode(bytes, decode_as).map(Cow::from);
    unicode_or(bytes, || guessed().ok_or(Cause::LegacyEncoding))
}

fn unicode_or<'a>(
    bytes: &'a [u8],
    legacy: impl FnOnce() -> Result<Cow<'a, str>, Cause>,
) -> Result<Cow<'a, str>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    // Unicode outranks CA, which often stays behind when a file is converted.
    match unicode(bytes) {
        Ok(text) => Ok(text.into()),
        Err(damaged) if damaged.is_marked => Ok(damaged.lossy.into()),
        Err(_) => Ok(legacy()?),
    }
}

#[cfg(not(feature = "legacy-encodings"))]
fn legacy(_: &[u8]) -> Result<Cow<'_, str>, Cause> {
    Err(Cause::LegacyEncoding)
}

/// Believes CA if the bytes bear it out, and otherwise judges by the bytes alone.
#[cfg(feature = "legacy-encodings")]
fn legacy(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let declared = guess::declared(bytes)
        .and_then(encoding_rs::Encoding::for_label_no_replacement)
        .filter(|encoding| encoding.is_ascii_compatible())
        .and_then(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    Ok(declared.unwrap_or_else(|| {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(bytes, true);
        let encoding = detector.guess(None, false);
        encoding.decode_without_bom_handling(bytes).0
    }))
}
