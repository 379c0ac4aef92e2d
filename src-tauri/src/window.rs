//! A desktop's window: there is only one, and it opens at the size at which it closed.

use tauri::{AppHandle, Builder, Manager, Wry};
use tauri_plugin_window_state::StateFlags;

pub fn manage(builder: Builder<Wry>) -> Builder<Wry> {
    // Where it opens is left to the system, which knows what screens there are today.
    let remembered = StateFlags::SIZE | StateFlags::MAXIMIZED;
    builder
        .plugin(tauri_plugin_single_instance::init(|app, _, _| {
            let _ = come_forward(app);
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}

fn come_forward(app: &AppHandle) -> tauri::Result<()> {
    let Some(window) = app.get_webview_window("main") else { return Ok(()) };
    window.unminimize()?;
    window.set_focus()
}
