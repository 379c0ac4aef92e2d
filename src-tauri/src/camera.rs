//! A teacher collects hand-ins with the camera. The page may ask for nothing else.

use tauri::{
    Builder, Wry,
    webview::{PermissionKind, PermissionResponse},
};

pub fn allow(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(target_os = "linux")]
    let builder = builder.plugin(media_streams());
    builder.on_permission_request(|_, kind| match kind {
        // WebKitGTK has no question of its own to put. Every other system asks the teacher.
        PermissionKind::Camera if cfg!(target_os = "linux") => PermissionResponse::Allow,
        PermissionKind::Camera => PermissionResponse::Default,
        _ => PermissionResponse::Deny,
    })
}

/// WebKitGTK has them switched off.
#[cfg(target_os = "linux")]
fn media_streams() -> tauri::plugin::TauriPlugin<Wry> {
    use webkit2gtk::{SettingsExt, WebViewExt};
    let enable = |page: tauri::webview::PlatformWebview| {
        page.inner().settings().inspect(|settings| settings.set_enable_media_stream(true));
    };
    let plugin = tauri::plugin::Builder::new("camera");
    plugin.on_webview_ready(move |page| _ = page.with_webview(enable)).build()
}
