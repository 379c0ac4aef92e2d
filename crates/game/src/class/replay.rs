//! A try's journal, played again under the rules.

use hanoi_core::{Move, Position, Puzzle};

use crate::{
    journal::{Act, Entry},
    protocol::Conditions,
};

#[derive(Debug)]
pub(crate) struct Replay {
    pub(super) deeds: Vec<Deed>,
    /// The moves that were not taken back.
    pub(crate) line: Vec<Move>,
    pub(crate) solved: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Deed {
    pub(super) entry: Entry,
    /// The disc that moved or was refused, and its way.
    pub(super) step: Option<Move>,
    /// The position that it leaves, and how many moves lead there.
    pub(super) position: Position,
    pub(super) made: usize,
}

impl Replay {
    /// There is none of a journal that no pupil could have written.
    pub(crate) fn of(puzzle: Puzzle, conditions: Conditions, journal: &[Entry]) -> Option<Self> {
        let (rules, mut position) = (puzzle.rules(), puzzle.start());
        let (mut deeds, mut line, mut undone) =
            (Vec::new(), Vec::<Move>::new(), Vec::<Move>::new());
        for &entry in journal {
            let allowed = match entry.act {
                Act::Hint => conditions.help,
                Act::SolverMove(..) => conditions.help && conditions.par,
                Act::Undo | Act::Redo => conditions.undo,
                _ => true,
            };
            if !allowed || position == puzzle.goal() {
                return None;
            }
            let step = match entry.act {
                Act::Begin | Act::Hint => None,
                Act::GoTo(_) => return None,
                Act::Move(from, to) | Act::SolverMove(from, to) => {
                    undone.clear();
                    line.push(rules.play(&mut position, from, to).ok()?);
                    line.last().copied()
                }
                Act::Refused(from, to) => {
                    rules.play(&mut { position }, from, to).err()?;
                    Some(Move { disc: position.top(from)?, from, to })
                }
                Act::Undo => {
                    let step = line.pop()?;
                    undone.push(step);
                    Some(position.play(step.to, step.from).ok()?)
                }
                Act::Redo => {
                    let step = undone.pop()?;
                    line.push(step);
                    Some(position.play(step.from, step.to).ok()?)
                }
            };
            deeds.push(Deed { entry, step, position, made: line.len() });
        }
        Some(Self { deeds, line, solved: position == puzzle.goal() })
    }

    pub(super) fn count(&self, is_it: fn(Act) -> bool) -> u32 {
        self.deeds.iter().filter(|deed| is_it(deed.entry.act)).count() as u32
    }

    pub(super) fn is_helped(&self) -> bool {
        self.count(|act| matches!(act, Act::Hint | Act::SolverMove(..))) > 0
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &Deed> {
        self.deeds.iter().filter(|it| matches!(it.entry.act, Act::Move(..) | Act::SolverMove(..)))
    }

    /// From the first lift to the last thing done.
    pub(super) fn time_ms(&self) -> u32 {
        let mut timed = self.deeds.iter().map(|it| it.entry).skip_while(|it| it.act != Act::Begin);
        timed.next().zip(timed.last()).map_or(0, |(first, last)| last.at_ms - first.at_ms)
    }
}
