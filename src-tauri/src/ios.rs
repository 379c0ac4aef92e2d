//! What the window needs on iOS that Tauri leaves undone.

use objc2::{msg_send, rc::Retained, runtime::AnyObject};
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior};
use tauri::{
    AppHandle, Manager, RunEvent, WebviewWindowBuilder, Wry,
    plugin::{Builder, TauriPlugin},
    webview::PlatformWebview,
};

pub fn fill_screen() -> TauriPlugin<Wry> {
    Builder::new("fill-screen")
        .on_webview_ready(|page| _ = page.with_webview(leave_insets_to_page))
        .build()
}

/// iOS may discard the scene of an app in the background, and the window goes with it. The game
/// lives on, so a new page has only to subscribe.
pub fn outlive_scene(app: &AppHandle, event: &RunEvent) {
    match event {
        // Tauri would exit with its last window.
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if app.webview_windows().is_empty() => {
            WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])
                .and_then(WebviewWindowBuilder::build)
                .expect("the window opens");
        }
        _ => {}
    }
}

/// The page pads itself by the safe area, which the scroll view would do a second time.
fn leave_insets_to_page(page: PlatformWebview) {
    // SAFETY: this is a live WKWebView, which always has a scroll view, on the main thread.
    #[allow(unsafe_code)]
    let view: Retained<UIScrollView> =
        unsafe { msg_send![page.inner().cast::<AnyObject>(), scrollView] };
    view.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
}
