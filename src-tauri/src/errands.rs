//! Export and import, through the system's file dialog. The page never sees a path.

use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
    process,
    sync::Arc,
};

use hanoi_game::{Errand, Import, Input, MOST_IMPORT_BYTES, Transfer};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::host::Host;

/// Blocks until the player has chosen a file, or cancelled.
pub fn run(errand: Errand, window: &WebviewWindow, host: &Arc<Host>) {
    let export_as = |name| {
        let saved = save(window, name, |file| {
            host.snapshot().file(errand).try_for_each(|piece| file.write_all(piece.as_bytes()))
        })?;
        Ok(saved.then_some(Input::Transferred(Transfer::Exported)))
    };
    let result = match errand {
        Errand::Import => pick(window).map(|path| import(window, path)).transpose(),
        Errand::Export => export_as("tower-of-hanoi.json"),
        Errand::ExportCsv => export_as("tower-of-hanoi.csv"),
    };
    let failed =
        |error: io::Error| Input::Transferred(Transfer::Failed { reason: error.to_string() });
    if let Some(result) = result.transpose() {
        host.handle(result.unwrap_or_else(failed));
    }
}

/// Blocks as [`run`] does, and says whether a file was chosen.
pub fn save(
    window: &WebviewWindow,
    name: &str,
    write: impl FnOnce(&mut fs::File) -> io::Result<()>,
) -> io::Result<bool> {
    // The page may suggest a name, but never a folder.
    let name = name.replace(['/', '\\', ':'], "-");
    let extension = name.rsplit_once('.').map_or("txt", |(_, extension)| extension);
    let dialog = dialog(window).add_filter(extension.to_uppercase(), &[extension]);
    let dialog = dialog.set_file_name(&name);
    if cfg!(target_os = "ios") {
        // This dialog grants no place to write: it copies the file of that name from Documents.
        let original = window.path().document_dir().map_err(io::Error::other)?.join(name);
        export(window, original.clone().into(), write)?;
        let copy = dialog.blocking_save_file();
        let _ = fs::remove_file(original);
        return Ok(copy.is_some());
    }
    let Some(path) = dialog.blocking_save_file() else { return Ok(false) };
    export(window, path, write).map(|()| true)
}

fn pick(window: &WebviewWindow) -> Option<FilePath> {
    // Android filters by the type that a file's provider gives it, which is often text or bytes.
    if cfg!(target_os = "android") {
        return dialog(window).blocking_pick_file();
    }
    dialog(window).add_filter("JSON", &["json"]).blocking_pick_file()
}

fn dialog(window: &WebviewWindow) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn export(
    window: &WebviewWindow,
    path: FilePath,
    write: impl FnOnce(&mut fs::File) -> io::Result<()>,
) -> io::Result<()> {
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
