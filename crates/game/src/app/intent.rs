//! What the page can ask. `ui/src/host/bindings.ts` is generated from this and from the frame.

use serde::Deserialize;
use serde_json::Value;
use specta::Type;

use crate::{
    about::AboutQuery,
    assignment::{AssignmentIntent, AssignmentQuery},
    board::BoardIntent,
    checker::CheckerQuery,
    classes::{ClassesIntent, ClassesQuery},
    climb::ClimbIntent,
    course::CourseIntent,
    lesson::LessonIntent,
    map::MapQuery,
    play::{PlayIntent, PlayQuery},
    puzzles::{PuzzlesIntent, PuzzlesQuery},
    records::{RecordsIntent, RecordsQuery},
    review::{ReviewIntent, ReviewQuery},
    settings::SettingsIntent,
    shell::{ShellIntent, ShellQuery},
    workshop::{WorkshopIntent, WorkshopQuery},
};

/// Something that the player asks for. Any intent is safe in any state.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Intent {
    Shell(ShellIntent),
    Board(BoardIntent),
    Play(PlayIntent),
    Puzzles(PuzzlesIntent),
    Review(ReviewIntent),
    Records(RecordsIntent),
    Course(CourseIntent),
    Climb(ClimbIntent),
    Lesson(LessonIntent),
    Workshop(WorkshopIntent),
    Assignment(AssignmentIntent),
    Classes(ClassesIntent),
    Settings(SettingsIntent),
    Storage(StorageIntent),
}

/// A question that changes nothing, for what is too large to send in every frame.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Query {
    Shell(ShellQuery),
    Play(PlayQuery),
    Puzzles(PuzzlesQuery),
    Review(ReviewQuery),
    Records(RecordsQuery),
    About(AboutQuery),
    Map(MapQuery),
    Assignment(AssignmentQuery),
    Classes(ClassesQuery),
    /// Only a job reads these two, so the web build's first download need not know how to.
    Checker(#[specta(type = CheckerQuery)] Value),
    Workshop(#[specta(type = WorkshopQuery)] Value),
}

/// What can be done to all that is stored at once.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum StorageIntent {
    AcceptImport,
    CancelImport,
    /// Gives back what was there before the last import, with all that has been done since.
    UndoImport,
    /// The one thing that cannot be undone.
    Erase {
        what: Erasure,
    },
    DismissNotice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Erasure {
    /// But for the settings.
    Everything,
    /// Their work, and the hand-ins.
    Pupils,
    /// What has been cleared or deleted.
    Discarded,
}
