//! WebView2 does not notice that its window is minimised, so the game's clock would run on.

use std::sync::atomic::{AtomicBool, Ordering};

use tauri::{
    Webview, WindowEvent, Wry,
    plugin::{Builder, TauriPlugin},
};

/// The page then hears that it is hidden, as it does on other systems.
pub fn hide_page() -> TauriPlugin<Wry> {
    Builder::new("minimised").on_webview_ready(follow_window).build()
}

fn follow_window(page: Webview) {
    let was_minimised = AtomicBool::new(false);
    page.window().on_window_event(move |event| {
        // Windows tells of minimising, and of coming back, only as a change of size.
        let WindowEvent::Resized(_) = event else { return };
        let is_minimised = page.window().is_minimized().unwrap_or_default();
        let _ = match (was_minimised.swap(is_minimised, Ordering::Relaxed), is_minimised) {
            (false, true) => page.hide(),
            // A hidden page loses the keyboard.
            (true, false) => page.show().and_then(|()| page.set_focus()),
            _ => Ok(()),
        };
    });
}
