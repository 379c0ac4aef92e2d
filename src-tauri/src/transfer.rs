//! Export and import, through the system's file dialog. The page never sees a path.

use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
    sync::Arc,
};

use hanoi_game::{Export, Import, Input, MAX_IMPORT_BYTES, Transfer};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::{
    files::{decode, replace},
    host::Host,
};

/// Blocks until the player has chosen a place for it, or cancelled.
pub fn export(export: &Export, window: &WebviewWindow, host: &Arc<Host>) {
    let saved = host.export(export).and_then(|mut pieces| {
        let write =
            |file: &mut fs::File| pieces.try_for_each(|piece| file.write_all(piece.as_bytes()));
        save(window, export.file_name(), write).map_err(failed)
    });
    match saved {
        Ok(false) => {}
        Ok(true) => host.handle(Input::Transferred(Transfer::Exported)),
        Err(news) => host.handle(Input::Transferred(news)),
    }
}

/// A file's size and its text, which is left out if the file is too large.
pub type Dropped = (u64, String);

/// With none dropped, it blocks until the player has chosen a file, or cancelled.
pub fn import(window: &WebviewWindow, host: &Arc<Host>, dropped: Option<Dropped>) {
    if let Some((size, text)) = dropped {
        let import = Import::check_size(size).and_then(|()| Import::read(&text));
        host.handle(Input::Import(import.map(Box::new)));
    } else if let Some(path) = pick(window) {
        host.handle(read(window, path).unwrap_or_else(|error| Input::Transferred(failed(error))));
    }
}

fn failed(error: io::Error) -> Transfer {
    Transfer::Failed { reason: error.to_string() }
}

/// Blocks as [`export`] does, and says whether a file was chosen.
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
        write_to(window, original.clone().into(), write)?;
        let copy = dialog.blocking_save_file();
        let _ = fs::remove_file(original);
        return Ok(copy.is_some());
    }
    let Some(path) = dialog.blocking_save_file() else { return Ok(false) };
    write_to(window, path, write).map(|()| true)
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

fn write_to(
    window: &WebviewWindow,
    path: FilePath,
    write: impl FnOnce(&mut fs::File) -> io::Result<()>,
) -> io::Result<()> {
    match path.as_path().filter(|path| path.is_file() || !path.exists()) {
        Some(path) => write_over(path, write),
        // A phone's document, or a device, can only be written in place.
        None => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            write(&mut window.fs().open(path, options)?)
        }
    }
}

/// An earlier file keeps its permissions, and a link still leads to it.
fn write_over(path: &Path, write: impl FnOnce(&mut fs::File) -> io::Result<()>) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    replace(&path, "tower-of-hanoi-unfinished-", |file| {
        if let Ok(earlier) = path.metadata() {
            // Renaming would get round a file's being read-only.
            fs::File::options().append(true).open(&path)?;
            let _ = file.set_permissions(earlier.permissions());
        }
        write(file)
    })
}

fn read(window: &WebviewWindow, path: FilePath) -> io::Result<Input> {
    let file = window.fs().open(path, OpenOptions::new().read(true).clone())?;
    let size = file.metadata()?.len();
    if let Err(why) = Import::check_size(size) {
        return Ok(Input::Import(Err(why)));
    }
    // A stream has no size to check, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_IMPORT_BYTES + 1).read_to_end(&mut bytes)?;
    let import =
        Import::check_size(bytes.len() as u64).and_then(|()| Import::read(&decode(&bytes)));
    Ok(Input::Import(import.map(Box::new)))
}
