//! Export and import, through the system's file dialog. The page never sees a path or a file.

use std::io::{self, Read, Write};

use hanoi_game::{Errand, Import, MOST_IMPORT_BYTES, Snapshot, Transfer};
use tauri::WebviewWindow;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::host::Host;

/// Blocks until the player has chosen a file, or cancelled.
pub fn run(errand: Errand, window: &WebviewWindow, host: &Host) {
    let dialog = |extension: &str| {
        let dialog = window.dialog().file().add_filter(extension.to_uppercase(), &[extension]);
        #[cfg(desktop)]
        let dialog = dialog.set_parent(window);
        dialog
    };
    let export = |extension, content: fn(&Snapshot) -> String| {
        let name = format!("tower-of-hanoi.{extension}");
        let path = dialog(extension).set_file_name(name).blocking_save_file()?;
        Some(write(window, path, &content(&host.snapshot())).map(|()| Some(Transfer::Exported)))
    };
    let result = match errand {
        Errand::Export => export("json", Snapshot::export),
        Errand::ExportCsv => export("csv", Snapshot::csv),
        Errand::Import => {
            dialog("json").blocking_pick_file().map(|path| import(window, path, host))
        }
    };
    let failed = |error: io::Error| Some(Transfer::Failed { reason: error.to_string() });
    if let Some(transfer) = result.and_then(|result| result.unwrap_or_else(failed)) {
        host.change(|game, now| game.report(transfer, now));
    }
}

fn write(window: &WebviewWindow, path: FilePath, content: &str) -> io::Result<()> {
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    window.fs().open(path, options)?.write_all(content.as_bytes())
}

/// The game itself tells of a success, so there is only news here of a refusal.
fn import(window: &WebviewWindow, path: FilePath, host: &Host) -> io::Result<Option<Transfer>> {
    let file = window.fs().open(path, OpenOptions::new().read(true).clone())?;
    if let Err(why) = Import::check_size(file.metadata()?.len()) {
        return Ok(Some(Transfer::Refused { why }));
    }
    // A stream has no size to check, so the reading is bounded too.
    let mut bytes = Vec::new();
    file.take(MOST_IMPORT_BYTES + 1).read_to_end(&mut bytes)?;
    let imported =
        Import::read(&bytes).map(|import| host.change(|game, now| game.import(import, now)));
    Ok(imported.err().map(|why| Transfer::Refused { why }))
}
