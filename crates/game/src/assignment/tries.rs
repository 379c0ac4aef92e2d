//! A pupil's try at one puzzle, played again under the rules.

use hanoi_core::{Move, Position, Puzzle};

use super::terms::Conditions;
use crate::journal::{Act, Entry, Playthrough, reversed};

#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    pub puzzle: Puzzle,
    pub journal: &'a [Entry],
}

/// An entry of the journal, with what came of it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub entry: Entry,
    /// The disc that moved or was refused, and its way.
    pub step: Option<Move>,
    /// The position that it leaves, and how many moves lead there.
    pub position: Position,
    pub made: usize,
}

impl Try<'_> {
    pub fn end(self) -> Playthrough {
        let mut played = Playthrough::new(self.puzzle);
        played.follow(self.journal);
        played
    }

    /// These stop at anything that could not have happened.
    pub fn moments(self) -> impl Iterator<Item = Moment> {
        let mut played = Playthrough::new(self.puzzle);
        self.journal.iter().map_while(move |&entry| {
            let (before, was_over) = (played.position(), played.is_solved());
            if was_over || played.follow(&[entry]) == 0 {
                return None;
            }
            let made = played.made().len();
            let step = match entry.act {
                Act::Begin | Act::Hint => None,
                Act::GoTo(_) => return None,
                Act::Move(..) | Act::SolverMove(..) | Act::Redo => {
                    Some(played.moves()[made - 1].step)
                }
                Act::Undo => Some(reversed(played.moves()[made].step)),
                Act::Refused(from, to) => {
                    self.puzzle.rules().play(&mut { before }, from, to).err()?;
                    Some(Move { disc: before.top(from)?, from, to })
                }
            };
            Some(Moment { entry, step, position: played.position(), made })
        })
    }

    pub(super) fn is_possible(self, conditions: Conditions) -> bool {
        let is_allowed = |moment: &Moment| match moment.entry.act {
            Act::Hint => conditions.help,
            Act::SolverMove(..) => conditions.help && conditions.par,
            Act::Undo | Act::Redo => conditions.undo,
            _ => true,
        };
        self.moments().filter(is_allowed).count() == self.journal.len()
    }

    pub fn count(self, is_counted: fn(Act) -> bool) -> u32 {
        self.journal.iter().filter(|entry| is_counted(entry.act)).count() as u32
    }

    pub fn is_helped(self) -> bool {
        self.count(|act| matches!(act, Act::Hint | Act::SolverMove(..))) > 0
    }

    pub fn moves(self) -> impl Iterator<Item = Moment> {
        self.moments()
            .filter(|moment| matches!(moment.entry.act, Act::Move(..) | Act::SolverMove(..)))
    }

    /// From the first lift to the last thing done.
    pub fn time_ms(self) -> u32 {
        let first = self.journal.iter().find(|entry| entry.act == Act::Begin);
        first.zip(self.journal.last()).map_or(0, |(first, last)| last.at_ms - first.at_ms)
    }
}
