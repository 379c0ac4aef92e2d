// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod graphics;

fn main() {
    #[cfg(target_os = "linux")]
    graphics::choose_renderer();
    hanoi_app_lib::run();
}
