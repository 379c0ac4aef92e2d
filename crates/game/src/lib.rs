//! A player's game as a pure state machine: an [`Intent`] and the time go in, a [`Frame`] comes out.
//!
//! There is no I/O and no clock here, so every host (and every test) drives the same game. A host
//! puts it in a [`Runtime`], which also says when to wake it, what to search and what to save.
//! docs/architecture.md shows how the modules fit together.

mod activity;
mod answers;
mod class;
mod game;
mod importing;
mod jobs;
mod journal;
mod learn;
mod link;
mod moves;
mod numbers;
mod profile;
mod protocol;
mod puzzles;
mod runtime;
mod session;
mod storage;
mod teaching;
mod time;

pub use game::Game;
pub use jobs::{
    question::{Question, Reply},
    search::{Finding, Search},
};
pub use protocol::{
    Aim, Answer, Appraisal, AssignmentView, Assist, BitSums, Brief, CallState, Card, Cause,
    Chapter, ChapterName, ClassFault, ClassTable, ClockView, CodeLanguage, Collection, Conditions,
    CourseView, Cut, Daily, DailyDay, DailyScore, Defect, Destination, Difficulty, Draft, Errand,
    Event, Exercise, Facts, Fate, Fault, Figures, Findings, Form, Frame, GameRow, Goal, Grade,
    GrowthRow, Guess, Held, ImportError, ImportPlan, Intent, LanguageTag, LessonView, Line, Map,
    Mark, Marked, Marking, Miss, Motion, Notice, Offer, Outcome, PegView, Pitfall, PitfallName,
    Plan, PlaybackState, Point, Prediction, Preset, Progress, PupilAction, PupilRow, PuzzleName,
    Query, Reading, Reason, RecordRow, Refusal, Reject, Replay, RuleSet, RulesName, Score, Setting,
    Settings, SheetRow, Slip, Span, StackFrame, Step, Stride, Study, Submission, TableRow, Task,
    TeacherAction, Temple, Theme, TimeUnit, Title, Trail, Transfer, TreeNode, Trend, Trouble,
    Tuition, Unplayable, Variant, View, Wording, WorkRow, Working,
};
pub use runtime::{Effect, Input, Runtime};
pub use storage::{Document, File, Import, MOST_IMPORT_BYTES, Save, Shelf, Snapshot};
pub use time::{Date, Millis, Now};
