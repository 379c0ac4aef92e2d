//! The window shows the app and nothing else. It has no Back, so any other page would be a trap.

use tauri::{
    Manager, Url, Wry,
    plugin::{Builder, TauriPlugin},
};

pub fn stay() -> TauriPlugin<Wry> {
    let is_allowed = |page: &tauri::Webview, url: &Url| {
        let in_development = page.config().build.dev_url.as_ref();
        is_own(url) || in_development.is_some_and(|own| own.origin() == url.origin())
    };
    Builder::new("stay").on_navigation(is_allowed).build()
}

/// Windows and Android serve the app from a host of this name. Python's frame is an `about:`.
fn is_own(url: &Url) -> bool {
    ["tauri", "about"].contains(&url.scheme()) || url.host_str() == Some("tauri.localhost")
}
