//! Imports point one way. The compiler does not mind a cycle, so this does.

use std::{collections::BTreeSet, fs, path::Path};

/// Each module may use only those before it.
const LAYERS: &str = "time protocol numbers link moves journal puzzles class learn jobs profile session storage activity importing teaching answers game runtime";

fn sources(path: &Path) -> Vec<String> {
    let own = fs::read_to_string(path.with_extension("rs"));
    let below = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    own.into_iter().chain(below.flat_map(|path| sources(&path.with_extension("")))).collect()
}

/// The first name of each path that a source imports from `root`.
fn imported(source: &str, root: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for statement in source.split(&format!("\nuse {root}::")).skip(1) {
        let tree = statement.split(';').next().unwrap().trim_start_matches('{');
        let mut depth = 0;
        let branches = tree.split(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            letter == ',' && depth == 0
        });
        let first = |branch: &str| {
            branch.split("::").next().unwrap().trim_matches([' ', '\n', '}']).to_owned()
        };
        names.extend(branches.map(first).filter(|name| !name.is_empty()));
    }
    names
}

fn src() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

#[test]
fn each_module_imports_only_from_the_layers_below_it() {
    let layers: Vec<_> = LAYERS.split(' ').collect();
    let lib = fs::read_to_string(src().join("lib.rs")).unwrap();
    assert_eq!(lib.matches("\nmod ").count(), layers.len());
    for (level, layer) in layers.iter().enumerate() {
        for name in sources(&src().join(layer)).iter().flat_map(|it| imported(it, "crate")) {
            assert!(layers[..level].contains(&&*name), "{layer} imports {name}");
        }
    }
}

#[test]
fn no_files_of_one_folder_import_each_other() {
    for folder in LAYERS.split(' ').flat_map(|layer| fs::read_dir(src().join(layer))) {
        let paths = folder.flatten().map(|entry| entry.path().with_extension(""));
        let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let mut left: Vec<_> =
            paths.map(|it| (name(&it), imported(&sources(&it).concat(), "super"))).collect();
        while let Some(free) =
            left.iter().position(|(_, uses)| !left.iter().any(|it| uses.contains(&it.0)))
        {
            left.remove(free);
        }
        assert_eq!(left, []);
    }
}
