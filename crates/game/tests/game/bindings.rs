use std::{env, fs};

use specta::datatype::DataType;

use crate::{
    AnyAnswer, Export, Frame, Intent, MAX_IMPORT_BYTES, Query,
    assignment::LONGEST_RULE,
    board::SPEEDS,
    classes::{LONGEST_LIST, MAX_MEGABYTES_AT_ONCE},
    workshop::{Exercise, MAX_PROGRAM},
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/host/bindings.ts");

#[test]
fn the_typescript_bindings_are_current() {
    let mut types = specta::Types::default()
        .register::<Intent>()
        .register::<Frame>()
        .register::<Export>()
        .register::<Query>()
        .register::<AnyAnswer>();
    // `read_message` reads these by their `type`, though serde is not told so.
    types.iter_mut(|named| {
        let is_feature = |kind| named.name.strip_suffix(kind).is_some_and(|name| !name.is_empty());
        let is_tagged = is_feature("Intent")
            || is_feature("Query")
            || ["DraftEdit", "WorkshopEdit", "Export"].contains(&&*named.name);
        if let Some(DataType::Enum(variants)) = named.ty.as_mut().filter(|_| is_tagged) {
            variants.attributes.insert("serde:container:tag", String::from("type"));
        }
    });
    let types =
        specta_typescript::Typescript::default().export(&types, specta_serde::Format).unwrap();
    let exercises = serde_json::to_string(&Exercise::ALL).unwrap();
    let current = format!(
        "{types}
/** Auto-solve's moves a minute, for each setting of the speed. */
export const SPEEDS = {SPEEDS:?};

/** Of hand-ins that are pasted or dropped. */
export const MAX_MEGABYTES_AT_ONCE = {MAX_MEGABYTES_AT_ONCE};

/** Of a file that is imported. */
export const MAX_IMPORT_BYTES = {MAX_IMPORT_BYTES};

/** The length of a program in the workshop. */
export const MAX_PROGRAM = {MAX_PROGRAM};

export const EXERCISES: Exercise[] = {exercises};

/** The lengths of a pupil's rule and of a class list. */
export const LONGEST_RULE = {LONGEST_RULE};
export const LONGEST_LIST = {LONGEST_LIST};
"
    );
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(PATH, &current).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == current,
        "bindings.ts is stale: run `cargo test bindings` with UPDATE_BINDINGS=1"
    );
}
