//! The game for a browser's worker, which carries out its effects. Values cross as JSON, in the shapes
//! of `bindings.ts`, and times as milliseconds.

mod terse;

use std::time::{Duration, UNIX_EPOCH};

use hanoi_game::{
    Effect, File, Game, Import, Input, MOST_IMPORT_BYTES, Millis, Now, Reply, Runtime, Transfer,
};
use terse::from_str;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const EFFECTS: &str = "
/** None of these may call the host before it has returned. */
export type Effects = {
  show(frame: string): void;
  wakeIn(ms: number): void;
  run(search: string): void;
  stage(name: string, content: string, damaged: boolean): void;
  write(): void;
};";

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

    #[wasm_bindgen(typescript_type = "{ push(piece: string): void }")]
    pub type Pieces;

    #[wasm_bindgen(method)]
    fn push(this: &Pieces, piece: &str);

    #[wasm_bindgen(typescript_type = "Effects")]
    pub type Effects;

    #[wasm_bindgen(method)]
    fn show(this: &Effects, frame: &str);

    #[wasm_bindgen(method, js_name = wakeIn)]
    fn wake_in(this: &Effects, ms: f64);

    #[wasm_bindgen(method)]
    fn run(this: &Effects, search: &str);

    /// Adds a file to the next `write`.
    #[wasm_bindgen(method)]
    fn stage(this: &Effects, name: &str, content: &str, damaged: bool);

    #[wasm_bindgen(method)]
    fn write(this: &Effects);
}

fn now() -> Now {
    let date = UNIX_EPOCH + Duration::from_millis(unix_ms() as u64);
    Now { ms: monotonic_ms() as Millis, date: date.into() }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

/// Each method but `query` and `export` is one [`Input`].
#[wasm_bindgen]
pub struct Host {
    runtime: Runtime,
    effects: Effects,
}

#[wasm_bindgen]
impl Host {
    /// It begins with nothing, and takes in the stored files as it would another tab's.
    #[wasm_bindgen(constructor)]
    pub fn new(effects: Effects) -> Self {
        Self { runtime: Runtime::new(Game::open(|_| None)), effects }
    }

    pub fn apply(&mut self, intent: &str) -> Result<(), JsError> {
        self.handle(Input::Intent(from_str(intent)?));
        Ok(())
    }

    pub fn wake(&mut self) {
        self.handle(Input::Wake);
    }

    pub fn found(&mut self, finding: Option<String>) {
        self.handle(Input::Found(finding.and_then(|finding| from_str(&finding).ok())));
    }

    /// A transaction writes all or nothing.
    pub fn written(&mut self, success: bool) {
        self.handle(Input::Written(if success { Ok(()) } else { Err(0) }));
    }

    pub fn overtaken(&mut self, files: &Files) {
        let mut read = |file: File| files.get(&file.name()).map(String::into_bytes);
        self.handle(Input::Overtaken(&mut read));
    }

    pub fn returned(&mut self) {
        self.handle(Input::Returned);
    }

    /// Whether a file of this size is worth reading. `import` refuses it either way.
    pub fn fits(size: f64) -> bool {
        size as u64 <= MOST_IMPORT_BYTES
    }

    pub fn import(&mut self, size: f64, text: &str) {
        let import = Import::check_size(size as u64).and_then(|()| Import::read(text.as_bytes()));
        self.handle(Input::Import(import.map(Box::new)));
    }

    /// An export has ended, or with a reason, an errand has failed.
    pub fn transferred(&mut self, failure: Option<String>) {
        let transfer = failure.map_or(Transfer::Exported, |reason| Transfer::Failed { reason });
        self.handle(Input::Transferred(transfer));
    }

    /// The answer, or else a question for the second worker, with a word that says which.
    #[wasm_bindgen(unchecked_return_type = "[\"answer\" | \"question\", string]")]
    pub fn query(&self, query: &str) -> Result<Vec<String>, JsError> {
        Ok(match self.runtime.game().reply(from_str(query)?) {
            Reply::Ready(answer) => vec!["answer".into(), to_json(&answer)],
            Reply::Deep(question) => vec!["question".into(), to_json(&question)],
        })
    }

    pub fn export(&self, errand: &str, pieces: &Pieces) -> Result<(), JsError> {
        let snapshot = self.runtime.snapshot(now().ms);
        snapshot.file(from_str(errand)?).for_each(|piece| pieces.push(&piece));
        Ok(())
    }

    fn handle(&mut self, input: Input) {
        for effect in self.runtime.handle(input, now()) {
            match effect {
                Effect::Show(frame) => self.effects.show(&to_json(&frame)),
                Effect::WakeAt(time) => self.effects.wake_in((time as f64 - monotonic_ms()).ceil()),
                Effect::Run(search) => self.effects.run(&to_json(&search)),
                Effect::Write(saves) => {
                    for save in saves {
                        let document = to_json(&save.snapshot.document(save.shelf));
                        for file in save.shelf.files() {
                            self.effects.stage(
                                &file.name(),
                                &document,
                                save.damaged.contains(&file),
                            );
                        }
                    }
                    self.effects.write();
                }
            }
        }
    }
}
