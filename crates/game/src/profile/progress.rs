use std::collections::BTreeMap;

/// How far a learner has got in the course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CourseProgress {
    /// The step to go on at, from 1, or 0 if the course has never been opened.
    pub(crate) step: u8,
    /// Each step that has been done, with the fewest moves that it took.
    pub(crate) done: BTreeMap<u8, u32>,
    /// Whether the invitation to it was turned down.
    pub(crate) declined: bool,
}
