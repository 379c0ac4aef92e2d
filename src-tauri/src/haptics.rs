//! What a phone's player feels. The page decides when, and whether at all.

use serde::Deserialize;
use tauri::AppHandle;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Haptic {
    Landing,
    Refusal,
}

#[cfg(mobile)]
pub fn play(app: &AppHandle, kind: Haptic) {
    use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

    // Many tablets have no motor, which is nothing to tell the player about.
    let _ = match kind {
        Haptic::Landing => app.haptics().impact_feedback(ImpactFeedbackStyle::Light),
        Haptic::Refusal => app.haptics().notification_feedback(NotificationFeedbackType::Warning),
    };
}

/// A computer may have a touch screen, but has nothing to shake.
#[cfg(desktop)]
pub fn play(_: &AppHandle, _: Haptic) {}
