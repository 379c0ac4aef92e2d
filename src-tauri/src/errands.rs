//! Export and import, through the system's file dialog. The page never sees a path.

use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
    process,
    sync::Arc,
};

use hanoi_game::{Errand, Import, Input, MOST_IMPORT_BYTES, Transfer};
use tauri::{WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::host::Host;

/// Blocks until the player has chosen a file, or cancelled.
pub fn run(errand: Errand, window: &WebviewWindow, host: &Arc<Host>) {
    let extension = if errand == Errand::ExportCsv { "csv" } else { "json" };
    let result = match errand {
        Errand::Import => {
            dialog(window, extension).blocking_pick_file().map(|path| import(window, path))
        }
        Errand::Export | Errand::ExportCsv => {
            ask_where(window, &format!("tower-of-hanoi.{extension}")).map(|path| {
                export(window, path, host.snapshot().file(errand))?;
                Ok(Input::Transferred(Transfer::Exported))
            })
        }
    };
    let failed =
        |error: io::Error| Input::Transferred(Transfer::Failed { reason: error.to_string() });
    if let Some(result) = result {
        host.handle(result.unwrap_or_else(failed));
    }
}

/// Blocks as [`run`] does, and says whether a file was chosen.
pub fn save_text(window: &WebviewWindow, name: &str, text: String) -> io::Result<bool> {
    let Some(path) = ask_where(window, name) else { return Ok(false) };
    export(window, path, [text].into_iter()).map(|()| true)
}

/// The page may suggest a name, but never a folder.
fn ask_where(window: &WebviewWindow, name: &str) -> Option<FilePath> {
    let name = name.replace(['/', '\\', ':'], "-");
    let extension = name.rsplit_once('.').map_or("txt", |(_, extension)| extension);
    dialog(window, extension).set_file_name(&name).blocking_save_file()
}

fn dialog(window: &WebviewWindow, extension: &str) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file().add_filter(extension.to_uppercase(), &[extension]);
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn export(
    window: &WebviewWindow,
    path: FilePath,
    mut pieces: impl Iterator<Item = String>,
) -> io::Result<()> {
    let mut write = |file: &mut fs::File| pieces.try_for_each(|it| file.write_all(it.as_bytes()));
    match path.as_path().filter(|path| path.is_file() || !path.exists()) {
        Some(path) => replace(path, write),
        // A phone's document, or a device, can only be written in place.
        None => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            write(&mut window.fs().open(path, options)?)
        }
    }
}

/// Writes beside the file and then renames, so that a failure leaves an earlier export intact.
fn replace(path: &Path, write: impl FnOnce(&mut fs::File) -> io::Result<()>) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = path.with_added_extension(format!("{}.part", process::id()));
    let mut file = fs::File::create_new(&draft)?;
    let finish = || {
        if let Ok(earlier) = path.metadata() {
            // Renaming would get round a file's being read-only.
            fs::File::options().append(true).open(&path)?;
            let _ = file.set_permissions(earlier.permissions());
        }
        write(&mut file)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, &path)
    };
    finish().inspect_err(|_| _ = fs::remove_file(&draft))
}

fn import(window: &WebviewWindow, path: FilePath) -> io::Result<Input<'static>> {
    let file = window.fs().open(path, OpenOptions::new().read(true).clone())?;
    let size = file.metadata()?.len();
    if let Err(why) = Import::check_size(size) {
        return Ok(Input::Import(Err(why)));
    }
    // A stream has no size to check, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MOST_IMPORT_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(Input::Import(Import::read(&bytes).map(Box::new)))
}
