//! A pupil's side of an assignment. None of it touches the player's own game or records.
//! docs/teaching.md describes it.

mod hand_in;
mod line;
mod lms;
mod seat;
mod terms;
mod tries;
mod view;
mod work;
mod works;

pub use hand_in::HandIn;
pub use line::Defect;
pub use seat::Seat;
pub use terms::*;
pub use tries::{Moment, Try};
pub use view::*;
#[cfg(test)]
pub use work::LONGEST_RULE;
pub use work::{Prediction, Work, read_name};
pub use works::{Admitted, Works};

use crate::{
    board::Change,
    refusal::{Refusal, Verdict},
    storage::Stored,
};

#[derive(Default)]
pub struct Assignments {
    pub works: Stored<Works>,
    /// While there is one it has the board.
    pub seat: Option<Seat>,
}

impl Assignments {
    pub fn apply(
        &mut self,
        intent: AssignmentIntent,
        change: &mut Change,
    ) -> Result<Option<AssignmentEvent>, Refusal> {
        let works = &mut self.works;
        match (intent, self.seat.as_mut()) {
            (AssignmentIntent::Resume { id }, _) => {
                let seat = Seat::new(works.get(&id).ok_or(Refusal::NotAllowed)?)?.reopened();
                change.events.extend(seat.arrival());
                self.leave();
                self.seat = Some(seat);
            }
            (AssignmentIntent::Delete { id }, _) => {
                let named = works.named(&[id]);
                works.edit(move |works| works.delete(works.ids_up_to(&named)));
            }
            (AssignmentIntent::UndoDelete, _) => {
                let named = works.named(works.deleted.latest().map_or(&[], Vec::as_slice));
                works.edit(move |works| works.deleted.forget(&works.ids_up_to(&named)));
            }
            (_, None) => {}
            (AssignmentIntent::Leave, _) => self.leave(),
            (AssignmentIntent::NextPupil, Some(seat)) => {
                let assignment = seat.assignment().clone();
                self.open(assignment)?;
            }
            (AssignmentIntent::Begin { name }, Some(seat)) if !seat.has_begun() => {
                works.check_room()?;
                seat.begin(read_name(&name)?, works.free_moment(change.now.date), change);
            }
            (AssignmentIntent::Enrol { name, saved }, Some(seat)) if !seat.has_begun() => {
                seat.begin(read_name(&name)?, works.free_moment(change.now.date), change);
                change.events.clear();
                seat.carry_on(&saved, change)?;
            }
            (AssignmentIntent::Begin { .. } | AssignmentIntent::Enrol { .. }, _) => {}
            (_, Some(seat)) if !seat.has_begun() => {}
            (AssignmentIntent::GoTo { index }, Some(seat)) => seat.go_to(index, change),
            (AssignmentIntent::Predict { answers }, Some(seat)) => {
                seat.predict(&answers, change.notation)?;
                return Ok(Some(AssignmentEvent::Predicted));
            }
            (AssignmentIntent::Rule { words }, Some(seat)) => seat.state_rule(&words)?,
            (AssignmentIntent::HandIn { answers }, Some(seat)) => {
                seat.take_unchecked(&answers, change)?;
                seat.close(works);
                return Ok(Some(AssignmentEvent::HandedIn));
            }
        }
        Ok(None)
    }

    /// Asks who is to do it.
    pub fn open(&mut self, assignment: Assignment) -> Verdict {
        let seat = Seat::blank(assignment)?;
        self.leave();
        // Whoever left some work open, a reload must not put the next pupil in it.
        if self.works.open().is_some() {
            self.works.edit(Works::close);
        }
        self.seat = Some(seat);
        Ok(())
    }

    /// Goes back to the work that the app was closed in.
    pub fn reopen(&mut self) {
        self.seat = self.works.open().and_then(|kept| Seat::new(kept).ok());
    }

    /// Whether a pupil is in the middle of this assignment.
    pub fn is_under_way(&self, assignment: &Assignment) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.assignment() == assignment && seat.is_open())
    }

    pub fn leave(&mut self) {
        if let Some(mut seat) = self.seat.take() {
            seat.close(&mut self.works);
        }
    }

    /// Stores what the pupil has done, or takes it if they have gone on in another tab.
    pub fn keep(&mut self, change: &mut Change) {
        self.seat.iter_mut().for_each(|seat| seat.keep(&mut self.works, change));
    }

    pub fn answer(&self, query: AssignmentQuery) -> AssignmentAnswer {
        match query {
            AssignmentQuery::Works => AssignmentAnswer::Works {
                works: self.works.kept().map(|kept| WorkRow::of(&kept.hand_in)).collect(),
                can_undo_delete: self.works.deleted.latest().is_some(),
            },
            AssignmentQuery::Report => AssignmentAnswer::Report {
                report: self.seat.as_ref().filter(|seat| seat.has_begun()).map(Seat::report),
            },
            AssignmentQuery::HandIn => {
                AssignmentAnswer::HandIn { line: self.seat.as_ref().and_then(Seat::line) }
            }
        }
    }
}
