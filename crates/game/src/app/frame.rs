//! What the page is told.

use serde::Serialize;
use specta::Type;

use super::transfer::{ImportPlan, Transfer};
use crate::{
    about::AboutAnswer,
    assignment::{AssignmentAnswer, AssignmentEvent, AssignmentView},
    board::{BoardEvent, BoardView},
    checker::CheckerAnswer,
    classes::{ClassesAnswer, ClassesEvent, DraftView, TableAnswer},
    climb::ClimbView,
    course::CourseView,
    lesson::LessonView,
    map::MapAnswer,
    play::{PlayAnswer, PlayView},
    puzzles::{EditorView, PuzzlesAnswer, Title},
    records::{RecordsAnswer, RecordsEvent},
    review::{ReviewAnswer, ReviewProgress},
    settings::{Settings, SettingsEvent},
    shell::{Page, ShellAnswer},
    storage::Notice,
    workshop::{WorkshopAnswer, WorkshopView},
};

/// What has just happened, and how things now stand.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Frame {
    pub events: Vec<Event>,
    pub view: View,
}

/// A fact, for animation, sound and speech each to tell in its own way. No two have one `type`.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(untagged)]
pub enum Event {
    Board(BoardEvent),
    Records(RecordsEvent),
    Assignment(AssignmentEvent),
    Classes(ClassesEvent),
    Settings(SettingsEvent),
    Storage(StorageEvent),
}

/// It has the `type` of its query, which no other query has.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(untagged)]
pub enum Answer {
    Shell(ShellAnswer),
    Play(PlayAnswer),
    Puzzles(PuzzlesAnswer),
    Review(ReviewAnswer),
    Records(RecordsAnswer),
    About(AboutAnswer),
    Map(MapAnswer),
    Assignment(AssignmentAnswer),
    Classes(ClassesAnswer),
}

/// Only a job gives the last three, so the web build's first download need not know how to write them.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(untagged)]
pub enum AnyAnswer {
    Game(Answer),
    Table(TableAnswer),
    Checker(CheckerAnswer),
    Workshop(WorkshopAnswer),
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub page: Page,
    /// Which lesson or class the page is about.
    pub subject: String,
    /// The query of the page's address. With none, the address is to stay as it is.
    pub address: Option<String>,
    /// How many addresses have been opened, so that the page can tell when the last has been.
    pub visits: u32,
    pub board: BoardView,
    pub mode: ModeView,
    /// What the puzzle on the board is called.
    pub title: Title,
    /// The review that is open, if one is.
    pub review: Option<ReviewProgress>,
    /// Whether the player is new, and has yet to take the course or turn it down.
    pub invited: bool,
    /// The highest level reached in Climb, or 0.
    pub best_level: u32,
    /// These three are there on their own pages, and the last at an assignment's exercise too.
    pub editor: Option<EditorView>,
    pub draft: Option<DraftView>,
    pub workshop: Option<WorkshopView>,
    /// The web build's address, if the installed app has been told it.
    pub site: Option<String>,
    pub settings: Settings,
    pub storage: StorageView,
    pub revisions: Revisions,
}

/// What the board is for. On a page with no board, it is Play's.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ModeView {
    Play(PlayView),
    Lesson(LessonView),
    Course(CourseView),
    Climb(ClimbView),
    Assignment(AssignmentView),
}

/// Each changes whenever the answers to that feature's queries may have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Revisions {
    pub records: u32,
    pub works: u32,
    pub hand_ins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct StorageView {
    pub notices: Vec<Notice>,
    /// Whether a result is still on its way to the disk.
    pub recording: bool,
    /// What the file that the player has chosen would change, until they accept or cancel.
    pub import: Option<ImportPlan>,
    pub can_undo_import: bool,
    /// Whether any pupils' work or hand-ins are kept, so that an export could have names in it.
    pub holds_pupils: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StorageEvent {
    Transferred { transfer: Transfer },
    ImportUndone,
    Erased,
}
