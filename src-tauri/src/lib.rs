//! The Tauri host: it gives the game a window, a timer and a disk, and knows none of its rules.

mod camera;
mod files;
#[cfg(target_os = "linux")]
mod first_paint;
mod haptics;
mod host;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(windows)]
mod minimised;
mod navigation;
mod store;
mod transfer;
#[cfg(desktop)]
mod window;

use std::{io::Write, sync::Arc};

use base64::prelude::{BASE64_STANDARD, Engine};
use hanoi_game::{AnyAnswer, Frame, Input, read_message};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tauri::{
    AppHandle, Manager, RunEvent, State, WebviewWindow, async_runtime,
    ipc::{Channel, InvokeError},
};

use haptics::Haptic;
use host::Host;
use store::Store;
use transfer::Dropped;

type Outcome<T = ()> = Result<T, InvokeError>;

fn read<T: DeserializeOwned>(message: Value) -> Outcome<T> {
    read_message(&message)
        .ok_or_else(|| format!("The game cannot read {:.200}", message.to_string()).into())
}

/// Sends every frame from now on to `frames`. The page's first intents come with it, to save a call.
#[tauri::command]
fn subscribe(host: State<Arc<Host>>, frames: Channel<Frame>, intents: Vec<Value>) -> Outcome {
    host.subscribe(frames);
    dispatch(host, intents)
}

/// One that cannot be read does not hold up the others.
#[tauri::command]
fn dispatch(host: State<Arc<Host>>, intents: Vec<Value>) -> Outcome {
    let handle = |intent| read(intent).map(|intent| host.handle(Input::Intent(intent)));
    intents.into_iter().map(handle).collect::<Vec<_>>().into_iter().collect()
}

#[tauri::command]
async fn query(host: State<'_, Arc<Host>>, query: Value) -> Outcome<Option<AnyAnswer>> {
    Ok(host.query(read(query)?).await)
}

#[tauri::command]
async fn export_file(host: State<'_, Arc<Host>>, window: WebviewWindow, what: Value) -> Outcome {
    let (host, what) = (Arc::clone(&host), read(what)?);
    Ok(async_runtime::spawn_blocking(move || transfer::export(&what, &window, &host)).await?)
}

/// Of a file that was dropped on the page, or else of one that the player is asked for.
#[tauri::command]
async fn import_file(
    host: State<'_, Arc<Host>>,
    window: WebviewWindow,
    dropped: Option<Dropped>,
) -> tauri::Result<()> {
    let host = Arc::clone(&host);
    async_runtime::spawn_blocking(move || transfer::import(&window, &host, dropped)).await
}

/// Says whether it was saved, and not cancelled. Android cannot be sent bare bytes.
#[tauri::command]
async fn save_file(window: WebviewWindow, name: String, base64: String) -> Outcome<bool> {
    let bytes = BASE64_STANDARD.decode(base64).map_err(InvokeError::from_error)?;
    let save = move || transfer::save(&window, &name, |file| file.write_all(&bytes));
    async_runtime::spawn_blocking(save).await?.map_err(InvokeError::from_error)
}

/// Off the main thread, on which the phone has to answer.
#[tauri::command(async)]
fn haptic(app: AppHandle, kind: Haptic) {
    haptics::play(&app, kind);
}

/// A phone's window has no title.
#[tauri::command]
#[cfg_attr(mobile, allow(unused_variables))]
fn set_title(window: WebviewWindow, title: &str) {
    #[cfg(desktop)]
    let _ = window.set_title(title);
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = camera::allow(tauri::Builder::default());
    #[cfg(desktop)]
    let builder = window::manage(builder);
    #[cfg(target_os = "linux")]
    let builder = builder.plugin(first_paint::after_load());
    #[cfg(windows)]
    let builder = builder.plugin(minimised::hide_page());
    #[cfg(target_os = "ios")]
    let builder = builder.plugin(ios::fill_screen());
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    builder
        .plugin(navigation::stay())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .setup(|app| {
            app.manage(Host::start(Store::new(app.handle().clone())?));
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            subscribe,
            dispatch,
            query,
            export_file,
            import_file,
            save_file,
            haptic,
            set_title
        ])
        .build(tauri::generate_context!())
        .expect("the window opens")
        .run(|app, event| {
            #[cfg(target_os = "ios")]
            ios::outlive_scene(app, &event);
            if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Arc<Host>>()) {
                host.finish();
            }
        });
}
