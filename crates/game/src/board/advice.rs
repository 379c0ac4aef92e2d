//! What the solver has said about a board, and what is still to be asked of it.

use std::collections::VecDeque;

use hanoi_core::{Move, Position, Puzzle, Solution};

use super::{aim::Aim, event::BoardEvent, history::History, search::Search, turn::Turn};
use crate::refusal::Unplayable;

/// What is best from a position that is not the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    Play(Move),
    DeadEnd,
    /// The search gave no answer either way.
    Unknown(Unplayable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    Nudge,
    Hint,
    Why,
}

/// What the player has asked for, which is done as soon as the best move is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Help(Help),
    Steps(u64),
}

/// The last search. A shortest way serves for as long as the game keeps to it.
#[derive(Debug)]
struct Guide {
    puzzle: Puzzle,
    made: u128,
    position: Position,
    way: Result<Option<Box<Solution>>, Unplayable>,
}

#[derive(Debug, Default)]
pub(super) struct Adviser {
    guide: Option<Guide>,
    request: Option<Request>,
    hint: Option<Move>,
    chain: Vec<Aim>,
    aim: Option<Aim>,
    /// The moves that the coach has yet to judge.
    unjudged: VecDeque<Turn>,
}

impl Adviser {
    /// `None` until there has been a search from here.
    pub(super) fn advice(&self, history: &dyn History) -> Option<Advice> {
        let guide = self.guide.as_ref().filter(|guide| guide.puzzle == history.puzzle())?;
        let here = guide.position == history.position();
        match &guide.way {
            Ok(Some(way)) => {
                let k = history.made().checked_sub(guide.made)?;
                let on_course = way.position_at(k)? == history.position();
                way.move_at(k).filter(|_| on_course).map(Advice::Play)
            }
            Ok(None) => here.then_some(Advice::DeadEnd),
            Err(why) => here.then(|| Advice::Unknown(why.clone())),
        }
    }

    pub(super) fn best_move(&self, history: &dyn History) -> Option<Move> {
        if let Some(Advice::Play(step)) = self.advice(history) { Some(step) } else { None }
    }

    /// The coach's next search, or else one from this position if that is `wanted` and not known.
    pub(super) fn search(&self, history: &dyn History, wanted: bool) -> Option<Search> {
        let puzzle = history.puzzle();
        if let Some(&turn) = self.unjudged.front() {
            return Some(Search::Judge(puzzle, turn));
        }
        let onward = Puzzle::new(puzzle.rules(), history.position(), puzzle.goal()).ok()?;
        (wanted && !history.is_solved() && self.advice(history).is_none())
            .then_some(Search::Solve(onward))
    }

    pub(super) fn learn(
        &mut self,
        history: &dyn History,
        way: Result<Option<Box<Solution>>, Unplayable>,
    ) {
        let (puzzle, made, position) = (history.puzzle(), history.made(), history.position());
        self.guide = Some(Guide { puzzle, made, position, way });
    }

    pub(super) fn request(&self) -> Option<Request> {
        self.request
    }

    pub(super) fn set_request(&mut self, request: Option<Request>) {
        self.request = request;
    }

    /// Forgets a failed search, so that it is tried again.
    pub(super) fn retry(&mut self) {
        self.guide.take_if(|guide| guide.way.is_err());
    }

    pub(super) fn hint(&self) -> Option<Move> {
        self.hint
    }

    pub(super) fn chain(&self) -> &[Aim] {
        &self.chain
    }

    pub(super) fn aim(&self) -> Option<&Aim> {
        self.aim.as_ref()
    }

    /// Gives the help that was asked for, once the best move is known.
    pub(super) fn give(&mut self, help: Help, step: Move, history: &dyn History) -> BoardEvent {
        self.request = None;
        match help {
            Help::Nudge => {
                self.set_aim(self.goals(history).into_iter().next());
                BoardEvent::Aimed
            }
            Help::Hint => {
                self.hint = Some(step);
                BoardEvent::Hinted { step }
            }
            Help::Why => {
                (self.hint, self.chain) = (Some(step), self.goals(history));
                BoardEvent::Explained
            }
        }
    }

    fn goals(&self, history: &dyn History) -> Vec<Aim> {
        let Some(Guide { way: Ok(Some(way)), made, puzzle, .. }) = &self.guide else {
            return Vec::new();
        };
        let k = history.made() - made;
        way.subgoals(k).into_iter().map(|goal| Aim::new(goal, puzzle.rules(), k)).collect()
    }

    /// An aim is for working towards with no further hints.
    pub(super) fn set_aim(&mut self, aim: Option<Aim>) {
        self.move_on();
        self.aim = aim;
    }

    pub(super) fn take_reached(&mut self, history: &dyn History) -> Option<Aim> {
        self.aim.take_if(|aim| aim.is_reached(history.position()) || history.is_solved())
    }

    /// A hint, and any request, were for the position that has been left.
    pub(super) fn move_on(&mut self) {
        (self.hint, self.chain, self.request) = Default::default();
    }

    pub(super) fn await_judgement(&mut self, turn: Turn) {
        self.unjudged.push_back(turn);
    }

    /// Says whether a move was waiting, and so whether the search was the coach's.
    pub(super) fn take_judged(&mut self) -> bool {
        self.unjudged.pop_front().is_some()
    }

    /// The coach says nothing of moves that may no longer stand.
    pub(super) fn forget_turns(&mut self) {
        self.unjudged.clear();
    }
}
