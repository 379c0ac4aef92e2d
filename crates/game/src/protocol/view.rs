use hanoi_core::{Move, Peg, Position, Puzzle};
use serde::Serialize;
use specta::Type;

use super::{
    aim::Aim,
    board::{Difficulty, Goal, Held, PegView},
    class::AssignmentView,
    course::CourseView,
    daily::Daily,
    data::{ImportPlan, Notice},
    lesson::LessonView,
    puzzle::{PuzzleName, Title},
    review::Progress,
    rules::Variant,
    score::{Assist, Outcome},
    settings::{SPEEDS, Settings},
};

/// All that the page needs to draw the game. Its size does not grow with the history.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub pegs: Vec<PegView>,
    pub variant: Variant,
    pub goal: Goal,
    pub title: Title,
    pub code: String,
    /// The streak and the result, while a daily puzzle stands solved.
    pub daily: Option<Daily>,
    /// The puzzle that follows in the chapters.
    pub next: Option<PuzzleName>,
    /// After a win, something that the player has yet to try.
    pub suggestion: Option<PuzzleName>,
    pub discs: u8,
    pub difficulty: Difficulty,
    pub can_add_disc: bool,
    pub can_remove_disc: bool,
    pub held: Option<Held>,
    pub hint: Option<Move>,
    /// The goals that lead to the hint, the largest disc's first, if they were asked for.
    pub chain: Vec<Aim>,
    /// The goal that is being worked towards.
    pub aim: Option<Aim>,
    /// The course, while it is open. The rest of the view is then of its board.
    pub course: Option<CourseView>,
    /// Whether the player is new, and has yet to take the course or turn it down.
    pub invited: bool,
    /// The smallest and the largest disc of a tower to draw attention to.
    pub marked: Option<(u8, u8)>,
    /// Learn's player, while it is open. The rest of the view is then of its board.
    pub lesson: Option<LessonView>,
    /// Whether the player is waiting on a search.
    pub thinking: bool,
    /// Whether the goal is known to be out of reach from here.
    pub dead_end: bool,
    /// The peg of a whole tower that is neither where it began nor where it belongs.
    pub stray_tower: Option<Peg>,
    pub moves: u32,
    pub par: u32,
    /// The moves made, and those that Redo would make again.
    pub history_length: u32,
    /// Changes whenever a page of the history may have.
    pub history_revision: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    pub clock: ClockView,
    pub assist: Assist,
    /// Whether the game may still set a record, so that nothing may show its shortest way.
    pub unaided: bool,
    pub playback: PlaybackState,
    /// Whether playback follows the history, and not the solver.
    pub replaying: bool,
    pub can_review: bool,
    /// The review that is open, if one is.
    pub review: Option<Progress>,
    /// Auto-solve's moves a minute, for each setting of the speed.
    pub speeds: Vec<u32>,
    /// The result, while the discs stand on the goal.
    pub outcome: Option<Outcome>,
    /// Whether a result is still on its way to the disk.
    pub recording: bool,
    /// Changes whenever the records may have.
    pub records_revision: u32,
    /// What the file that the player has chosen would change, until they accept or cancel.
    pub import: Option<ImportPlan>,
    pub can_undo_import: bool,
    pub notices: Vec<Notice>,
    pub settings: Settings,
    /// The assignment, until the pupil leaves it. The rest of the view is then of its board.
    pub assignment: Option<AssignmentView>,
    /// Changes whenever the hand-ins or the pupils' work may have.
    pub class_revision: u32,
    /// Whether any of those are kept, so that an export has pupils' names in it.
    pub holds_names: bool,
    pub can_undo_delete: bool,
    /// The web build's address, if the installed app has been told it.
    pub site: Option<String>,
}

impl View {
    /// Of a position in which nothing is going on.
    pub(crate) fn still(puzzle: Puzzle, position: Position) -> Self {
        Self {
            pegs: PegView::all(puzzle.rules(), position),
            variant: puzzle.rules().into(),
            goal: Goal::of(puzzle),
            title: Title::Other,
            code: puzzle.to_string(),
            daily: None,
            next: None,
            suggestion: None,
            discs: position.discs(),
            difficulty: Difficulty::of(position.discs()),
            can_add_disc: false,
            can_remove_disc: false,
            held: None,
            hint: None,
            chain: Vec::new(),
            aim: None,
            course: None,
            invited: false,
            marked: None,
            lesson: None,
            thinking: false,
            dead_end: false,
            stray_tower: position.tower_peg().filter(|_| {
                let ends = [puzzle.start(), puzzle.goal()];
                position.discs() > 1
                    && puzzle.goal().tower_peg().is_some()
                    && !ends.contains(&position)
            }),
            moves: 0,
            par: 0,
            history_length: 0,
            history_revision: 0,
            can_undo: false,
            can_redo: false,
            clock: ClockView { elapsed_ms: 0, running: false },
            assist: Assist::None,
            unaided: false,
            playback: PlaybackState::Off,
            replaying: false,
            can_review: false,
            review: None,
            speeds: SPEEDS.into(),
            outcome: None,
            recording: false,
            records_revision: 0,
            import: None,
            can_undo_import: false,
            notices: Vec::new(),
            settings: Settings::default(),
            assignment: None,
            class_revision: 0,
            holds_names: false,
            can_undo_delete: false,
            site: None,
        }
    }
}

/// A reading from which the page counts on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    pub elapsed_ms: u32,
    pub running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PlaybackState {
    Off,
    Playing,
    Paused,
}
