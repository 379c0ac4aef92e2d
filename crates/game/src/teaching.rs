//! What a teacher does with the hand-ins on a device.

use crate::{
    class::classroom::Classroom,
    profile::Profile,
    protocol::{Event, TeacherAction},
    session::change::{Change, Verdict},
};

#[derive(Debug, Default)]
pub(crate) struct Teaching {
    /// What has been deleted, latest last. It is not stored, so that the names are really gone.
    deleted: Vec<Classroom>,
}

impl Teaching {
    pub(crate) fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(crate) fn apply(
        &mut self,
        action: TeacherAction,
        profile: &mut Profile,
        change: &mut Change,
    ) -> Verdict {
        let mut classroom = profile.classroom().clone();
        match action {
            TeacherAction::Collect { texts } => {
                change.tell(Event::Collected { collection: classroom.collect(&texts)? })
            }
            TeacherAction::Delete { ids } => {
                self.deleted.extend(Some(classroom.remove(&ids)).filter(Classroom::has_names))
            }
            TeacherAction::UndoDelete => {
                _ = classroom.merge(&self.deleted.pop().unwrap_or_default())
            }
            TeacherAction::Site { address } => classroom.set_site(&address)?,
        }
        if classroom != *profile.classroom() {
            *profile.edit_classroom() = classroom;
        }
        Ok(())
    }
}
