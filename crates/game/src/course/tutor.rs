//! Decides what a learner is to do next at one example, and judges their answers.

use hanoi_core::{Move, Peg, Position, Puzzle, Solution, Subgoal};

use super::{
    syllabus::Manner,
    view::{Miss, Task},
};
use crate::board::Aim;

/// So many mistakes in one example earn another.
const STRUGGLE: u8 = 2;

#[derive(Debug)]
pub(super) struct Tutor {
    manner: Manner,
    puzzle: Puzzle,
    task: Task,
    aim: Option<Aim>,
    miss: Option<Miss>,
    /// The goals that the learner has named, and the disc that they have found to be the largest.
    named: Vec<Move>,
    largest: Option<u8>,
    mistakes: u8,
    /// Rises with each mistake and falls with each goal reached: 1 brings nearer goals, 2 the move.
    need: u8,
}

impl Tutor {
    pub(super) fn new(manner: Manner, puzzle: Puzzle) -> Self {
        let (aim, miss, named, largest, mistakes, need) = Default::default();
        let task = Task::Move;
        let mut tutor = Self { manner, puzzle, task, aim, miss, named, largest, mistakes, need };
        tutor.plan(puzzle.start());
        tutor
    }

    pub(super) fn task(&self) -> &Task {
        &self.task
    }

    pub(super) fn aim(&self) -> Option<&Aim> {
        self.aim.as_ref()
    }

    pub(super) fn miss(&self) -> Option<Miss> {
        self.miss
    }

    pub(super) fn has_struggled(&self) -> bool {
        self.mistakes >= STRUGGLE && self.is_guided()
    }

    /// The move itself, for a learner who keeps going astray.
    pub(super) fn hint(&self, position: Position) -> Option<Move> {
        let shown =
            self.need >= STRUGGLE && self.task == Task::Move && self.manner != Manner::Alone;
        Some(self.chain(position).last()?.step).filter(|_| shown && !self.moves_blocks())
    }

    /// Hears that the board has gone from one position to another in so many moves.
    pub(super) fn moved(&mut self, before: Position, after: Position, moves: u32) {
        let strayed = self.distance(after) + moves != self.distance(before);
        if strayed {
            self.note_mistake();
        } else if self.aim.as_ref().is_some_and(|aim| aim.is_reached(after)) {
            self.need = self.need.saturating_sub(1);
        }
        // The goal that was missed stays in view beside the offer to take the move back.
        if strayed && self.is_guided() && after != self.puzzle.goal() {
            (self.task, self.miss) = (Task::Move, Some(Miss::Strayed));
        } else {
            self.plan(after);
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.task, Task::NameWait { .. } | Task::NameLargest)
    }

    /// What would go wrong if the smaller discs waited on this peg.
    pub(super) fn objection(&self, peg: Peg) -> Option<Miss> {
        let Task::NameWait { step: Move { disc, from, to } } = self.task else { return None };
        let buried = (peg == from).then_some(Miss::Buried { disc, peg });
        buried.or((peg == to).then_some(Miss::LandsOn { disc, peg }))
    }

    pub(super) fn name(&mut self, peg: Peg, position: Position) {
        if let Some(miss) = self.objection(peg) {
            return self.refuse(miss);
        }
        match self.task {
            Task::NameWait { step } => {
                self.named.push(step);
                self.plan(position);
            }
            // A peg stands for its largest disc.
            Task::NameLargest => {
                if let Some(disc) = position.stack(peg).next() {
                    self.answer(disc.into(), position);
                }
            }
            _ => {}
        }
    }

    pub(super) fn answer(&mut self, number: u32, position: Position) {
        let largest = self.chain(position).first().map_or(0, |goal| goal.step.disc);
        match (&self.task, u8::try_from(number)) {
            (Task::NameLargest, Ok(disc)) if disc == largest => {
                self.largest = Some(disc);
                self.plan(position);
            }
            (Task::NameLargest, Ok(disc @ 1..)) if disc <= position.discs() => {
                let home =
                    self.puzzle.goal().pegs().zip(position.pegs()).nth(usize::from(disc) - 1);
                let is_home = home.is_some_and(|(goal, here)| goal == here);
                self.refuse(if is_home {
                    Miss::AlreadyHome { disc }
                } else {
                    Miss::NotLargest { disc }
                });
            }
            (Task::Predict { .. }, _) if number == self.distance(position) => {
                (self.task, self.miss) = (Task::Done { again: false }, None);
            }
            (Task::Predict { .. }, _) => self.refuse(Miss::Mispredicted),
            _ => {}
        }
    }

    /// The habit itself: the largest disc out of place, where the rest must wait, and the same again.
    pub(super) fn plan(&mut self, position: Position) {
        let chain = self.chain(position);
        self.named.retain(|&step| chain.iter().any(|goal| goal.step == step));
        let nearest = match self.manner {
            Manner::Question | Manner::Block(_) => self.puzzle.start().discs(),
            _ => 3 - self.need.min(1),
        };
        let goals =
            chain.iter().enumerate().filter(|(at, goal)| *at == 0 || goal.step.disc >= nearest);
        let goals: Vec<_> = goals.map(|(_, goal)| *goal).collect();
        let unnamed = goals.iter().find(|goal| goal.index > 0 && !self.named.contains(&goal.step));
        let largest = goals.first().map(|goal| goal.step.disc);
        self.task = match (self.manner, unnamed) {
            _ if chain.is_empty() => Task::Done { again: false },
            (Manner::Prediction, _) => {
                let right = self.distance(position);
                let choices = vec![right / 2 + 16, right - 1, right, right + 1];
                Task::Predict { discs: position.discs(), choices }
            }
            (Manner::Rescue, _) if largest != self.largest && largest > Some(1) => {
                Task::NameLargest
            }
            (Manner::Question | Manner::Named | Manner::Rescue, Some(goal)) => {
                Task::NameWait { step: goal.step }
            }
            (Manner::Question, None) => Task::Done { again: false },
            _ => Task::Move,
        };
        let within_block = matches!(self.manner, Manner::Block(size) if largest <= Some(size));
        let outlined = self.is_guided() && !self.is_asking() && !within_block;
        let aim = goals.last().filter(|_| outlined);
        (self.aim, self.miss) = (aim.map(|&goal| Aim::new(goal, self.puzzle.rules(), 0)), None);
    }

    pub(super) fn watch(&mut self) {
        (self.task, self.miss) = (Task::Watch, None);
    }

    fn is_guided(&self) -> bool {
        !matches!(self.manner, Manner::Free | Manner::Alone | Manner::Prediction)
    }

    fn moves_blocks(&self) -> bool {
        matches!(self.manner, Manner::Block(_))
    }

    /// The same wrong answer twice running is one mistake.
    fn refuse(&mut self, miss: Miss) {
        if self.miss.replace(miss) != Some(miss) {
            self.note_mistake();
        }
    }

    fn note_mistake(&mut self) {
        self.mistakes = self.mistakes.saturating_add(1);
        self.need = STRUGGLE.min(self.need + 1);
    }

    fn onward(&self, position: Position) -> Option<Solution> {
        Puzzle::new(self.puzzle.rules(), position, self.puzzle.goal()).ok()?.solve().ok()
    }

    fn chain(&self, position: Position) -> Vec<Subgoal> {
        self.onward(position).map(|way| way.subgoals(0)).unwrap_or_default()
    }

    fn distance(&self, position: Position) -> u32 {
        self.onward(position).map_or(0, |way| way.len() as u32)
    }
}
