use hanoi_game::{Document, Shelf};
use tauri::AppHandle;
use tauri_plugin_store::{Result, StoreExt};

pub fn read(app: &AppHandle, shelf: Shelf) -> Result<Document> {
    Ok(app.store(shelf.file_name())?.entries().into_iter().collect())
}

pub fn write(app: &AppHandle, shelf: Shelf, document: Document) -> Result<()> {
    let store = app.store(shelf.file_name())?;
    for (key, value) in document {
        store.set(key, value);
    }
    store.save()
}
