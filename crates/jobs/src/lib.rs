//! The game's jobs, for a browser's second worker. It is a download of its own, which Play does not
//! wait for.

use hanoi_game::Job;
use serde_json::{from_str, to_string};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    Ok(to_string(&from_str::<Job>(job)?.run())?)
}
