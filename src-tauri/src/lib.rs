//! The Tauri host: it gives the game a window, a timer and a disk, and knows none of its rules.

mod host;
mod store;

use std::sync::Arc;

use hanoi_game::{Answer, Frame, Intent, Query};
use tauri::{Manager, State, ipc::Channel};

use host::Host;

/// Sends every frame from now on to `frames`, beginning with the present one.
#[tauri::command]
fn subscribe(host: State<Arc<Host>>, frames: Channel<Frame>) {
    host.subscribe(frames);
}

#[tauri::command]
fn dispatch(host: State<Arc<Host>>, intents: Vec<Intent>) {
    host.dispatch(intents);
}

#[tauri::command]
async fn query(host: State<'_, Arc<Host>>, query: Query) -> tauri::Result<Answer> {
    host.query(query).await
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .setup(|app| {
            app.manage(Host::start(app.handle().clone()));
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![subscribe, dispatch, query])
        .run(tauri::generate_context!())
        .expect("the window opens");
}
