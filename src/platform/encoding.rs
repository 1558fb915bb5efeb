//! The browser has the tables of Shift-JIS and the like, so the page need not carry them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor, catch)]
    fn new(encoding: &str, options: &JsValue) -> Result<TextDecoder, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

/// The text, if the bytes are valid in the encoding of this name.
pub fn decode(bytes: &[u8], encoding: &str) -> Option<String> {
    let strict = js_sys::JSON::parse(r#"{"fatal":true}"#).ok()?;
    TextDecoder::new(encoding, &strict).ok()?.decode(bytes).ok()
}
