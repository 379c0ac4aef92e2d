//! The game for a browser's worker, which carries out its effects. Values cross as JSON, in the shapes
//! of `bindings.ts`, and times as milliseconds.

use std::time::{Duration, UNIX_EPOCH};

use hanoi_game::{
    Effect, Export, FileChange, Files, Import, Input, Millis, Now, Reply, Runtime, Transfer,
    read_message,
};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const EFFECTS: &str = "
/** None of these may call the host before it has returned. */
export type Effects = {
  show(frame: string): void;
  wakeIn(ms: number): void;
  run(job: string): void;
  stage(name: string, text: string | undefined, to: string | undefined): void;
  write(): void;
};";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_ms() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_ms() -> f64;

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
    fn run(this: &Effects, job: &str);

    /// Adds to the next `write` a file that is to have this text, or be renamed, or else be removed.
    #[wasm_bindgen(method)]
    fn stage(this: &Effects, name: &str, text: Option<&str>, to: Option<&str>);

    #[wasm_bindgen(method)]
    fn write(this: &Effects);
}

fn now() -> Now {
    let date = UNIX_EPOCH + Duration::from_millis(unix_ms() as u64);
    Now { ms: monotonic_ms() as Millis, date: date.into() }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    read_message(&serde_json::from_str(text).ok()?)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

/// Each method but `query` and `export` is one [`Input`]. A message that does not fit its type
/// does nothing, so only a trap throws.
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
        Self { runtime: Runtime::default(), effects }
    }

    /// Says whether it is an intent.
    pub fn apply(&mut self, intent: &str) -> bool {
        from_json(intent).map(|intent| self.handle(Input::Intent(intent))).is_some()
    }

    pub fn wake(&mut self) {
        self.handle(Input::Wake);
    }

    pub fn done(&mut self, done: Option<String>) {
        self.handle(Input::Done(done.and_then(|done| from_json(&done))));
    }

    pub fn written(&mut self, success: bool) {
        self.handle(Input::Written(success));
    }

    pub fn overtaken(&mut self, names: Vec<String>, texts: Vec<String>) {
        // Collecting them would bring a sort of its own into the first download.
        let mut files = Files::new();
        files.extend(names.into_iter().zip(texts));
        self.handle(Input::Overtaken(files));
    }

    pub fn returned(&mut self) {
        self.handle(Input::Returned);
    }

    /// A file that is too large need not have been read.
    pub fn import(&mut self, size: f64, text: &str) {
        let import = Import::check_size(size as u64).and_then(|()| Import::read(text));
        self.handle(Input::Import(import.map(Box::new)));
    }

    /// An export has ended, or with a reason, a file could not be read or written.
    pub fn transferred(&mut self, failure: Option<String>) {
        let transfer = failure.map_or(Transfer::Exported, |reason| Transfer::Failed { reason });
        self.handle(Input::Transferred(transfer));
    }

    /// The answer, or else a job for the second worker, with a word that says which.
    #[wasm_bindgen(unchecked_return_type = "[\"answer\" | \"job\", string] | undefined")]
    pub fn query(&mut self, query: &str) -> Option<Vec<String>> {
        Some(match self.runtime.query(from_json(query)?) {
            Reply::Ready(answer) => vec!["answer".into(), to_json(&answer)],
            Reply::Slow(job) => vec!["job".into(), to_json(&job)],
        })
    }

    /// Gives the file's name, unless the game has refused to write it, and has said why.
    pub fn export(&mut self, export: &str, pieces: &Pieces) -> Option<String> {
        let export: Export = from_json(export)?;
        let text = self.runtime.export(&export);
        let text = text.map_err(|refusal| self.handle(Input::Transferred(refusal))).ok()?;
        text.for_each(|piece| pieces.push(&piece));
        Some(export.file_name().into())
    }

    fn handle(&mut self, input: Input) {
        let Self { runtime, effects } = self;
        for effect in runtime.handle(input, now()) {
            match effect {
                Effect::Show(frame) => effects.show(&to_json(&frame)),
                Effect::WakeAt(time) => effects.wake_in((time as f64 - monotonic_ms()).ceil()),
                Effect::Run(job) => effects.run(&to_json(&job)),
                Effect::Write(changes) => {
                    for change in &changes {
                        match change {
                            FileChange::Write { name, text } => {
                                effects.stage(name, Some(text), None)
                            }
                            FileChange::Rename { name, to } => effects.stage(name, None, Some(to)),
                            FileChange::Remove { name } => effects.stage(name, None, None),
                        }
                    }
                    effects.write();
                }
            }
        }
    }
}
