//! Everything that passes between the page and the game, as plain data that needs only hanoi-core.
//! `ui/src/host/bindings.ts` is generated from these types.

mod aim;
mod board;
mod class;
mod course;
mod daily;
mod data;
mod event;
mod facts;
mod intent;
mod language;
mod lesson;
mod marking;
mod puzzle;
mod query;
mod review;
mod rules;
mod score;
mod settings;
mod view;

pub use aim::Aim;
pub use board::{Difficulty, Goal, Held, PegView};
pub use class::{
    AssignmentView, Brief, ClassFault, ClassTable, Collection, Conditions, Defect, Exercise,
    Figures, Prediction, PupilAction, PupilRow, Reject, TeacherAction, Trouble, WorkRow,
};
pub use course::{CourseView, Miss, TableRow, Task, Tuition};
pub use daily::{Daily, DailyDay, DailyScore};
pub use data::{Errand, Fate, ImportError, ImportPlan, Notice, Transfer};
pub use event::{Cause, Event, Refusal};
pub use facts::{
    Facts, GrowthRow, Map, Pitfall, PitfallName, Point, Span, Temple, TimeUnit, Trail,
};
pub use intent::{Intent, Step};
pub use language::LanguageTag;
pub use lesson::{
    BitSums, CallState, CodeLanguage, Guess, LessonView, Line, Plan, Score, StackFrame, Stride,
    Study, TreeNode, Working,
};
pub use marking::{Cut, Fault, Grade, Marked, Marking, Reading, Replay, SheetRow, Submission};
pub(crate) use puzzle::MOST_DISCS;
pub use puzzle::{Appraisal, Card, Chapter, ChapterName, Draft, PuzzleName, Title, Unplayable};
pub use query::{Answer, Destination, Form, GameRow, Offer, Preset, Query, RecordRow, Trend};
pub use review::{Findings, Mark, Progress, Reason, Slip};
pub(crate) use rules::named_rules;
pub use rules::{RuleSet, RulesName, Variant};
pub use score::{Assist, Outcome};
pub(crate) use score::{kept_stars, stars};
pub use settings::{Motion, Setting, Settings, Theme, Wording};
pub use view::{ClockView, PlaybackState, View};

/// What has just happened, and how things now stand.
#[derive(Clone, Debug, PartialEq, serde::Serialize, specta::Type)]
pub struct Frame {
    pub events: Vec<Event>,
    pub view: View,
}
