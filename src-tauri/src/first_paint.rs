//! With no GPU, WebKitGTK blocks for half a second if it must paint a page that has not loaded.

use gtk::{glib::Propagation, prelude::*};
use tauri::{
    Wry,
    plugin::{Builder, TauriPlugin},
    webview::PlatformWebview,
};

const LOADING: &str = "is-loading";

/// Hiding the window until then would do too, but Orca would call it "grayed".
pub fn after_load() -> TauriPlugin<Wry> {
    Builder::new("first-paint")
        .on_webview_ready(|page| {
            let _ = page.with_webview(skip_paint_while_loading);
        })
        .build()
}

fn skip_paint_while_loading(page: PlatformWebview) {
    let view = page.inner();
    view.connect_draw(|view, _| Propagation::from(view.property::<bool>(LOADING)));
    view.connect_notify_local(Some(LOADING), |view, _| view.queue_draw());
}
