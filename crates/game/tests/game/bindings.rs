use std::{env, fs};

use hanoi_game::{Answer, Errand, Frame, Intent, Query};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/host/bindings.ts");

#[test]
fn the_typescript_bindings_are_current() {
    let types = specta::Types::default()
        .register::<Intent>()
        .register::<Frame>()
        .register::<Errand>()
        .register::<Query>()
        .register::<Answer>();
    let current =
        specta_typescript::Typescript::default().export(&types, specta_serde::Format).unwrap();
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(PATH, &current).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == current,
        "bindings.ts is stale: run `cargo test bindings` with UPDATE_BINDINGS=1"
    );
}
