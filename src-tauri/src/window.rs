//! A desktop's window: there is only one, and it opens at the size at which it closed.

use std::fs;

use serde_json::Value;
use tauri::{AppHandle, Builder, Manager, PhysicalSize, Window, Wry, plugin};
use tauri_plugin_window_state::{AppHandleExt, StateFlags, WindowExt};

/// Where it opens is left to the system, which knows what screens there are today.
const REMEMBERED: StateFlags = StateFlags::SIZE.union(StateFlags::MAXIMIZED);

pub fn manage(builder: Builder<Wry>) -> Builder<Wry> {
    let memory = tauri_plugin_window_state::Builder::new().with_state_flags(REMEMBERED);
    let restorer = plugin::Builder::<Wry>::new("restorer");
    builder
        .plugin(tauri_plugin_single_instance::init(|app, _, _| {
            let _ = come_forward(app);
        }))
        .plugin(memory.skip_initial_state("main").build())
        .plugin(restorer.on_window_ready(|window| _ = restore(&window)).build())
}

fn come_forward(app: &AppHandle) -> tauri::Result<()> {
    let Some(window) = app.get_webview_window("main") else { return Ok(()) };
    window.unminimize()?;
    window.set_focus()
}

/// The plugin alone would bring back a size from a larger screen, with the controls out of reach.
fn restore(window: &Window) -> tauri::Result<()> {
    let (Some(size), Some(screen)) = (remembered_size(window), window.current_monitor()?) else {
        return window.restore_state(REMEMBERED);
    };
    let (area, outer, inner) = (screen.work_area(), window.outer_size()?, window.inner_size()?);
    let room = |area: u32, outer: u32, inner: u32| area.saturating_sub(outer.saturating_sub(inner));
    let fitted = PhysicalSize {
        width: size.width.min(room(area.size.width, outer.width, inner.width)),
        height: size.height.min(room(area.size.height, outer.height, inner.height)),
    };
    if fitted == size {
        return window.restore_state(REMEMBERED);
    }
    window.set_position(area.position)?;
    window.set_size(fitted)?;
    window.restore_state(StateFlags::MAXIMIZED)
}

/// The plugin does not tell what it remembers.
fn remembered_size(window: &Window) -> Option<PhysicalSize<u32>> {
    let file = window.path().app_config_dir().ok()?.join(window.app_handle().filename());
    let mut windows: Value = serde_json::from_slice(&fs::read(file).ok()?).ok()?;
    serde_json::from_value(windows.get_mut(window.label())?.take()).ok()
}
