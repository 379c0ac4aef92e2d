use hanoi_core::Puzzle;

use super::{
    progress::CourseProgress,
    records::{Merge, Records},
};
use crate::protocol::Settings;

/// The records and the course's progress, with what is needed to undo a clearing or an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Archive {
    pub(crate) records: Records,
    /// All that has been cleared and not restored.
    pub(crate) cleared: Records,
    pub(crate) imported: Option<Receipt>,
    pub(crate) course: CourseProgress,
}

/// What an import brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Receipt {
    pub(crate) merge: Merge,
    /// The settings, if they were taken. Those before were then the defaults.
    pub(crate) settings: Option<Settings>,
    /// The progress in the course, if that was taken.
    pub(crate) course: Option<CourseProgress>,
    /// The attempts that were taken, each by its puzzle, the length of its journal and the time of
    /// the last entry. One that has been played on since no longer matches.
    pub(crate) attempts: Vec<(Puzzle, usize, u32)>,
    /// The fingerprints of the hand-ins and the pupils' work that were taken.
    pub(crate) class: Vec<String>,
}

impl Archive {
    /// Everything that has a list of bests and one of games.
    pub(crate) fn all_records(&self) -> impl Iterator<Item = &Records> {
        let imported = self.imported.iter().flat_map(|it| [&it.merge.added, &it.merge.beaten]);
        [&self.records, &self.cleared].into_iter().chain(imported)
    }
}
