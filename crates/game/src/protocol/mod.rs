//! Everything that passes between the page and the game. `ui/src/host/bindings.ts` is generated
//! from these types.

mod data;
mod event;
mod facts;
mod intent;
mod lesson;
mod marking;
mod puzzle;
mod query;
mod review;
mod rules;
mod view;

pub use data::{Errand, ImportError, Notice, Transfer};
pub use event::{Cause, Event, Refusal};
pub use facts::*;
pub use intent::Intent;
pub use lesson::*;
pub use marking::*;
pub use puzzle::*;
pub use query::{Answer, GameRow, Offer, Preset, Query, RecordRow};
pub use review::*;
pub(crate) use rules::named_rules;
pub use rules::{RuleSet, RulesName, Variant};
pub use view::{ClockView, Difficulty, Goal, Held, PegView, PlaybackState, View};

/// What has just happened, and how things now stand.
#[derive(Clone, Debug, PartialEq, serde::Serialize, specta::Type)]
pub struct Frame {
    pub events: Vec<Event>,
    pub view: View,
}
