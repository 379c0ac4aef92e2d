//! The game for a browser's worker, which supplies the timer and the storage. Values cross as JSON,
//! in the shapes of `bindings.ts`, and times as milliseconds.

use std::time::{Duration, UNIX_EPOCH};

use hanoi_game::{Errand, File, Game, Import, MOST_IMPORT_BYTES, Millis, Now, Shelf, Transfer};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_ms() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_ms() -> f64;

    /// A `Map` from file name to content.
    #[wasm_bindgen(typescript_type = "Map<string, string>")]
    pub type Files;

    #[wasm_bindgen(method)]
    fn get(this: &Files, name: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn set(this: &Files, name: &str, content: &str);
}

impl Files {
    fn read(&self, file: File) -> Option<Vec<u8>> {
        self.get(&file.name()).map(String::into_bytes)
    }
}

fn now() -> Now {
    let date = UNIX_EPOCH + Duration::from_millis(unix_ms() as u64);
    Now { ms: monotonic_ms() as Millis, date: date.into() }
}

fn to_json(value: impl serde::Serialize) -> String {
    json!(value).to_string()
}

#[wasm_bindgen]
pub struct Host {
    game: Game,
    saving: Vec<Shelf>,
}

#[wasm_bindgen]
impl Host {
    #[wasm_bindgen(constructor)]
    pub fn open(files: &Files) -> Self {
        Self { game: Game::open(|file| files.read(file)), saving: Vec::new() }
    }

    pub fn apply(&mut self, intent: &str) -> Result<String, JsError> {
        Ok(to_json(self.game.apply(serde_json::from_str(intent)?, now())))
    }

    pub fn query(&self, query: &str) -> Result<String, JsError> {
        Ok(to_json(self.game.query(serde_json::from_str(query)?)()))
    }

    /// How long until the game should be woken, if it should.
    pub fn wait(&self) -> Option<f64> {
        self.game.wake_at().map(|due| due as f64 - monotonic_ms())
    }

    pub fn wake(&mut self) -> String {
        to_json(self.game.wake(now()))
    }

    /// Does a deep search, if one is wanted.
    pub fn think(&mut self) -> Option<String> {
        let finding = self.game.search()?.run();
        Some(to_json(self.game.found(finding, now())))
    }

    /// Takes in the records that another tab has stored.
    pub fn absorb(&mut self, files: &Files) -> String {
        to_json(self.game.absorb(|file| files.read(file), now()))
    }

    /// Puts whatever is due into `changes`. It is to be answered with `saved`.
    pub fn save(&mut self, stored: &Files, changes: &Files) {
        for save in self.game.take_saves(now().ms) {
            for file in save.damaged {
                if let Some(content) = stored.get(&file.name()) {
                    changes.set(&format!("{}.damaged-{}", file.name(), unix_ms()), &content);
                }
            }
            let document = to_json(save.snapshot.document(save.shelf));
            for file in save.shelf.files() {
                changes.set(&file.name(), &document);
            }
            self.saving.push(save.shelf);
        }
    }

    pub fn saved(&mut self, success: bool) -> Option<String> {
        let frames =
            self.saving.drain(..).filter_map(|shelf| self.game.saved(shelf, success, now().ms));
        frames.last().map(to_json)
    }

    /// The content of the file for an export.
    pub fn export(&self, errand: &str) -> Result<String, JsError> {
        let snapshot = self.game.snapshot(now().ms);
        let csv = serde_json::from_value::<Errand>(errand.into())? == Errand::ExportCsv;
        Ok(if csv { snapshot.csv() } else { snapshot.export() })
    }

    pub fn exported(&self) -> String {
        to_json(self.game.report(Transfer::Exported, now()))
    }

    /// Whether a file of this size is worth reading. `import` refuses it either way.
    pub fn fits(size: f64) -> bool {
        size as u64 <= MOST_IMPORT_BYTES
    }

    pub fn import(&mut self, size: f64, bytes: &[u8]) -> String {
        to_json(match Import::check_size(size as u64).and_then(|()| Import::read(bytes)) {
            Ok(import) => self.game.import(import, now()),
            Err(why) => self.game.report(Transfer::Refused { why }, now()),
        })
    }
}
