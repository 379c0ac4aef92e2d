use tauri_build::{AppManifest, Attributes};

fn main() {
    // Listing the commands puts them under `capabilities/`, which grants nothing else.
    let manifest = AppManifest::new().commands(&[
        "subscribe",
        "dispatch",
        "query",
        "export_file",
        "import_file",
        "save_file",
        "haptic",
        "set_title",
    ]);
    tauri_build::try_build(Attributes::new().app_manifest(manifest))
        .expect("the Tauri configuration is valid");
}
