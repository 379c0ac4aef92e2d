//! The game's jobs, for a browser's second worker. It is a download of its own, which Play does not
//! wait for.

use hanoi_game::{Question, Search};
use serde_json::{from_str, to_string};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn search(search: &str) -> Result<String, JsError> {
    Ok(to_string(&from_str::<Search>(search)?.run())?)
}

#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    Ok(to_string(&from_str::<Question>(question)?.answer())?)
}
