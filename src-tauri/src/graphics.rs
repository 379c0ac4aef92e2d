//! Steers WebKitGTK away from ways of painting that do not work on this machine.

use std::{env, fs, path::Path};

/// The player's own setting of a switch is left as it is.
pub fn choose_renderer() {
    for switch in switches(Path::new("/")) {
        if env::var_os(switch).is_none() {
            // SAFETY: `main` calls this first, while there is no other thread to read the environment.
            #[allow(unsafe_code)]
            unsafe {
                env::set_var(switch, "1");
            }
        }
    }
}

fn switches(root: &Path) -> Vec<&'static str> {
    let mut switches = Vec::new();
    // With NVIDIA's own driver, frames that are shared as DMA-BUFs leave the window blank.
    if root.join("sys/module/nvidia").exists() {
        switches.push("WEBKIT_DISABLE_DMABUF_RENDERER");
    }
    // With no GPU, as in many virtual machines and thin clients, WebKitGTK emulates one, and stalls
    // for up to half a second on each shader. Painting straight into memory is far smoother there.
    let mut devices = fs::read_dir(root.join("dev/dri")).into_iter().flatten().flatten();
    if !devices.any(|device| device.file_name().to_string_lossy().starts_with("render")) {
        switches.push("WEBKIT_DISABLE_COMPOSITING_MODE");
    }
    switches
}

#[test]
fn each_kind_of_machine_gets_its_own_switch() {
    let root = env::temp_dir().join(format!("hanoi-graphics-{}", std::process::id()));
    let switches_with = |added: &str| {
        fs::create_dir_all(root.join(added)).unwrap();
        switches(&root)
    };
    assert_eq!(switches_with("dev/dri/card0"), ["WEBKIT_DISABLE_COMPOSITING_MODE"]);
    assert!(switches_with("dev/dri/renderD128").is_empty());
    assert!(switches_with("sys/module/nouveau").is_empty());
    assert_eq!(switches_with("sys/module/nvidia"), ["WEBKIT_DISABLE_DMABUF_RENDERER"]);
    fs::remove_dir_all(root).unwrap();
}
