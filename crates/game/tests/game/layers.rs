//! Imports point one way, and a name means one thing. The compiler minds neither, so this does.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// A module may use those of its own layer, and those of the layers before it.
const LAYERS: [&str; 5] = [
    "cell journal link message moves numbers refusal sorting time",
    "board storage",
    "about assignment checker classes climb course lesson map play puzzles records review settings shell workshop",
    "app",
    "runtime",
];

/// What each module or file imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn src() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

/// The name and the path, with no extension, of each module in a folder.
fn modules(folder: &Path) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let named = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".rs")?;
        (name != "lib").then(|| (name.to_owned(), path.with_extension("")))
    };
    paths.filter_map(named).collect()
}

/// The text of a module, and of all those below it.
fn source(module: &Path) -> String {
    let own = fs::read_to_string(module.with_extension("rs")).unwrap();
    modules(module).iter().fold(own, |text, (_, below)| text + &source(below))
}

fn first_word(text: &str) -> String {
    text.trim_start()
        .chars()
        .take_while(|&symbol| symbol.is_alphanumeric() || symbol == '_')
        .collect()
}

/// The first name of each path that a source takes from `root`, in a `use` or anywhere else.
fn imported(source: &str, root: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in source.split(&format!("{root}::")).skip(1) {
        let Some(tree) = path.strip_prefix('{') else {
            names.insert(first_word(path));
            continue;
        };
        let mut depth = 0;
        let branches = tree.split(';').next().unwrap().split(|symbol| {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            symbol == ',' && depth == 0
        });
        names.extend(branches.map(first_word));
    }
    names.remove("");
    names
}

/// The names that a source declares at its top level with one of some keywords.
fn declared(source: &str, keywords: &[&str]) -> Vec<String> {
    let name = |line: &str| {
        let item = if line.starts_with("pub") { line.split_once(' ')?.1 } else { line };
        let (keyword, rest) = item.split_once(' ')?;
        keywords.contains(&keyword).then(|| first_word(rest))
    };
    source.lines().filter_map(name).collect()
}

/// Those that are in a cycle, or import one that is.
fn tangled(mut imports: Imports) -> Vec<String> {
    loop {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports.retain(|name, used| used.intersection(&left).any(|other| other != name));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

fn imports_of_modules() -> Imports {
    let imports = |(name, path): (_, PathBuf)| (name, imported(&source(&path), "crate"));
    modules(src()).into_iter().map(imports).collect()
}

#[test]
fn no_module_imports_from_a_layer_above_its_own() {
    let layer = |name: &str| {
        let layer = LAYERS.iter().position(|layer| layer.split(' ').any(|module| module == name));
        layer.unwrap_or_else(|| panic!("{name} is in no layer"))
    };
    for (module, used) in imports_of_modules() {
        let own = layer(&module);
        for other in used {
            assert!(layer(&other) <= own, "{module} imports {other}");
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    assert_eq!(tangled(imports_of_modules()), [""; 0]);
}

#[test]
fn no_files_of_one_folder_import_each_other_even_through_its_root_file() {
    for (module, folder) in modules(src()) {
        let files: Vec<_> =
            modules(&folder).into_iter().map(|(name, path)| (name, source(&path))).collect();
        let items = |text| declared(text, &["struct", "enum", "trait", "type", "fn", "const"]);
        let file_of = |name: String| {
            let named = files.iter().find(|(file, _)| *file == name);
            Some(named.or(files.iter().find(|(_, text)| items(text).contains(&name)))?.0.clone())
        };
        let imports = files.iter().map(|(file, text)| {
            (file.clone(), imported(text, "super").into_iter().filter_map(file_of).collect())
        });
        assert_eq!(tangled(imports.collect()), [""; 0], "in {module}");
    }
}

#[test]
fn no_two_types_share_a_name() {
    let all: String = modules(src()).iter().map(|(_, path)| source(path)).collect();
    let (mut types, mut seen) =
        (declared(&all, &["struct", "enum", "trait", "type"]), BTreeSet::new());
    types.retain(|name| !seen.insert(name.clone()));
    assert!(seen.contains("Runtime") && seen.contains("Walk"));
    assert_eq!(types, [""; 0]);
}

#[test]
fn a_cycle_is_seen_in_a_tree_of_imports_and_in_a_plain_path() {
    let sources = [
        ("one", "use crate::{\n    free::{one, Thing},\n    two,\n};"),
        ("two", "fn go() { crate::one::go() }"),
        ("free", "use crate::time::Millis;"),
    ];
    let imports = sources.map(|(name, text)| (name.to_owned(), imported(text, "crate")));
    assert_eq!(tangled(imports.into()), ["one", "two"]);
}
