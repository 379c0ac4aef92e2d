//! The player's settings. They are stored under the names that the page knows them by.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;

use crate::{
    board::{DEFAULT_SPEED, SPEEDS},
    storage::{Json, Reader, Section, Stored, Writer},
};

const MAX_TAG_BYTES: usize = 16;

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum SettingsIntent {
    Set { setting: Setting },
    ToggleSound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SettingsEvent {
    SoundSwitched { on: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Settings {
    pub sound: bool,
    pub haptics: bool,
    pub theme: Theme,
    pub motion: Motion,
    pub wording: Wording,
    /// An index into `SPEEDS`.
    pub speed: u8,
    /// Whether the side panel is open, where there is room for it beside the board.
    pub panel: bool,
    /// Whether to be told at once of a move that loses ground.
    pub coach: bool,
    /// With none, the system's.
    pub language: Option<LanguageTag>,
}

/// A new value for the field of [`Settings`] that has the same name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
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

/// A tag such as `pt-BR`. Only the page knows which languages there are, so adding one needs no code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag(String);

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        let is_plain = tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let fits = (2..=MAX_TAG_BYTES).contains(&tag.len());
        if is_plain && fits { Ok(Self(tag)) } else { Err("not a language tag") }
    }
}

impl From<LanguageTag> for String {
    fn from(tag: LanguageTag) -> Self {
        tag.0
    }
}

pub fn apply(settings: &mut Stored<Settings>, intent: SettingsIntent) -> Option<SettingsEvent> {
    let on = !settings.sound;
    let (setting, event) = match intent {
        SettingsIntent::Set { setting } => (setting, None),
        SettingsIntent::ToggleSound => {
            (Setting::Sound(on), Some(SettingsEvent::SoundSwitched { on }))
        }
    };
    settings.edit(move |settings| settings.set(setting.clone()));
    event
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            haptics: true,
            theme: Theme::System,
            motion: Motion::System,
            wording: Wording::Brief,
            speed: DEFAULT_SPEED,
            panel: true,
            coach: false,
            language: None,
        }
    }
}

impl Settings {
    /// One at a time, so that a bad one costs only itself.
    pub fn read_object(reader: &mut Reader, json: Json) -> Self {
        let mut settings = Self::default();
        reader.entries(json, &mut |reader, name, value| {
            reader.need(value.and_then(|value| settings.set_by_name(name, &value)));
        });
        settings
    }

    /// The defaults, but for what has been changed since the settings were `earlier`.
    pub fn changes_since(&self, earlier: &Self) -> Self {
        let (mut changes, now, earlier) = (Self::default(), json!(self), json!(earlier));
        for (name, value) in now.as_object().into_iter().flatten() {
            if earlier[name] != *value {
                changes.set_by_name(name, value);
            }
        }
        changes
    }

    fn set_by_name(&mut self, name: &str, value: &dyn Display) -> Option<()> {
        serde_json::from_str(&format!("{{{}:{value}}}", json!(name)))
            .ok()
            .map(|setting| self.set(setting))
    }

    fn set(&mut self, setting: Setting) {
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
}

impl Section for Settings {
    const FILE: &str = "settings";
    const FORMER_FILE: Option<&str> = Some("game");

    fn read(reader: &mut Reader) -> Self {
        let json = reader.field("settings");
        Self::read_object(reader, json)
    }

    fn write(&self, writer: &mut Writer) {
        writer.put("settings", json!(self));
    }
}
