use std::{env, fs};

/// With no GPU, as in many virtual machines and thin clients, WebKitGTK emulates one, and stalls
/// for up to half a second on each shader. Painting straight into memory is far smoother there.
pub fn avoid_emulated_gpu() {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_gpu = devices.any(|device| device.file_name().to_string_lossy().starts_with("render"));
    // WebDriver's screenshots hang without the compositor, so there only the painting is moved.
    let switch = match env::var_os("TAURI_WEBVIEW_AUTOMATION") {
        Some(_) => "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
        None => "WEBKIT_DISABLE_COMPOSITING_MODE",
    };
    if !has_gpu && env::var_os(switch).is_none() {
        // SAFETY: `main` calls this first, while there is no other thread to read the environment.
        #[allow(unsafe_code)]
        unsafe {
            env::set_var(switch, "1");
        }
    }
}
