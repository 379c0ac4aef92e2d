use serde::{Deserialize, Serialize};
use specta::Type;

use super::language::LanguageTag;

/// Moves a minute. The fastest finishes the 65,535 moves of 16 discs in one.
pub(crate) const SPEEDS: [u32; 9] = [30, 60, 120, 240, 480, 1_200, 3_600, 15_000, 66_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Settings {
    pub sound: bool,
    pub haptics: bool,
    pub theme: Theme,
    pub motion: Motion,
    pub wording: Wording,
    /// An index into the view's `speeds`.
    pub speed: u8,
    /// Whether the side panel is open, where there is room for it beside the board.
    pub panel: bool,
    /// Whether to be told at once of a move that loses ground.
    pub coach: bool,
    /// With none, the system's.
    pub language: Option<LanguageTag>,
}

/// A new value for the field of [`Settings`] that has the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    Sound(bool),
    Haptics(bool),
    Theme(Theme),
    Motion(Motion),
    Wording(Wording),
    Speed(u8),
    Panel(bool),
    Coach(bool),
    Language(Option<LanguageTag>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    System,
    Full,
    Reduced,
}

/// How much each message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Wording {
    Brief,
    Full,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            haptics: true,
            theme: Theme::System,
            motion: Motion::System,
            wording: Wording::Brief,
            speed: 1,
            panel: true,
            coach: false,
            language: None,
        }
    }
}

impl Settings {
    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Sound(sound) => self.sound = sound,
            Setting::Haptics(haptics) => self.haptics = haptics,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Motion(motion) => self.motion = motion,
            Setting::Wording(wording) => self.wording = wording,
            Setting::Speed(speed) => self.speed = speed.min(SPEEDS.len() as u8 - 1),
            Setting::Panel(panel) => self.panel = panel,
            Setting::Coach(coach) => self.coach = coach,
            Setting::Language(language) => self.language = language,
        }
    }

    fn each(self) -> [Setting; 9] {
        let Self { sound, haptics, theme, motion, wording, speed, panel, coach, language } = self;
        use Setting::*;
        [
            Sound(sound),
            Haptics(haptics),
            Theme(theme),
            Motion(motion),
            Wording(wording),
            Speed(speed),
            Panel(panel),
            Coach(coach),
            Language(language),
        ]
    }

    /// These, with each change that leads from `before` to `after`.
    pub(crate) fn with_changes(mut self, before: Self, after: Self) -> Self {
        let changed = after.each().into_iter().filter(|it| !before.each().contains(it));
        changed.for_each(|setting| self.set(setting));
        self
    }

    pub(crate) fn moves_per_minute(self) -> u32 {
        SPEEDS[usize::from(self.speed)]
    }
}
