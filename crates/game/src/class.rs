//! Assignments, from the teacher's link to the table. docs/class.md describes them.

pub(crate) mod assignment;
pub(crate) mod classroom;
pub(crate) mod hand_in;
pub(crate) mod marking;
pub(crate) mod replay;
pub(crate) mod seal;
pub(crate) mod sheets;
