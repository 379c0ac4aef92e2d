use hanoi_core::{Move, Peg, Position, Rules};

use super::{change::Change, event::BoardEvent, view::Held};
use crate::refusal::{Refusal, Verdict};

/// The lifted disc, if there is one. It counts as on its peg until it lands on another.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand(Option<Move>);

impl Hand {
    /// The peg that the disc was lifted from.
    pub(super) fn peg(self) -> Option<Peg> {
        self.0.map(|held| held.from)
    }

    pub(super) fn lift(&mut self, position: Position, peg: Peg, change: &mut Change) -> Verdict {
        let disc = position.top(peg).ok_or(Refusal::EmptyPeg { peg })?;
        self.0 = Some(Move { disc, from: peg, to: peg });
        change.tell(BoardEvent::Lifted { disc, peg });
        Ok(())
    }

    pub(super) fn put_back(&mut self, change: &mut Change) {
        if let Some(Move { disc, from: peg, .. }) = self.0.take() {
            change.tell(BoardEvent::PutBack { disc, peg });
        }
    }

    /// For when other news already says where the disc is.
    pub(super) fn empty(&mut self) {
        self.0 = None;
    }

    pub(super) fn view(self, rules: Rules, position: Position) -> Option<Held> {
        Held::of(rules, position, self.peg()?)
    }
}
