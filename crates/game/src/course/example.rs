//! One example of a step, on its board.

use hanoi_core::{Move, Peg, Position, Puzzle, Rules};

use super::{
    syllabus::{self, LAST_STEP, Manner},
    tutor::Tutor,
    view::{Miss, Task},
};
use crate::{
    board::{
        Attempt, BoardEvent, BoardIntent, BoardView, Change, Held, History, PegView, Policy,
        Session, Step, Timeline, limits,
    },
    refusal::{Refusal, Verdict},
    time::Millis,
};

const DOUBLE_TAP_MS: Millis = 400;

/// Every move is the learner's own.
const POLICY: Policy = Policy { auto_solve: false, map: false, ..Policy::FREE };

pub(super) struct Example {
    pub step: u8,
    pub index: usize,
    pub session: Session<Timeline>,
    pub tutor: Tutor,
    /// The position and the count of moves after each turn: a move, or all those of a block.
    turns: Vec<(Position, u32)>,
    /// The peg whose smaller discs are in hand, to be put down as an answer. No move comes of it.
    pub lifted: Option<Peg>,
    last_tap: Option<(Peg, Millis)>,
}

impl Example {
    pub fn new(step: u8, index: usize) -> Option<Self> {
        let step = step.clamp(1, LAST_STEP);
        let puzzle = syllabus::example(step, index)?;
        Some(Self {
            step,
            index,
            session: Session::new(written(puzzle, &[], 0), POLICY),
            tutor: Tutor::new(syllabus::manner(step), puzzle),
            turns: vec![(puzzle.start(), 0)],
            lifted: None,
            last_tap: None,
        })
    }

    pub fn task(&self) -> Task {
        let another = syllabus::example(self.step, self.index + 1).is_some();
        match self.tutor.task() {
            Task::Done { .. } => Task::Done { again: another && self.tutor.has_struggled() },
            task => task.clone(),
        }
    }

    /// How many discs come up with disc 1.
    pub fn carried(&self) -> u8 {
        let Task::NameWait { step } = self.tutor.task() else { return self.block() };
        let shown = self.shown();
        let smaller = shown.pegs().take(usize::from(step.disc) - 1);
        smaller.take_while(|&peg| Some(peg) == shown.pegs().next()).count() as u8
    }

    fn block(&self) -> u8 {
        if let Manner::Block(size) = syllabus::manner(self.step) { size } else { 1 }
    }

    /// The moves that it took, once it is done.
    pub fn result(&self) -> Option<u32> {
        matches!(self.tutor.task(), Task::Done { .. })
            .then(|| self.session.history.current().moves())
    }

    /// The moves of each of the first few turns with a block.
    pub fn tally(&self) -> Vec<u32> {
        let moves = self.turns.windows(2).map(|pair| pair[1].1 - pair[0].1);
        moves.filter(|_| self.block() > 1).take(9).collect()
    }

    pub fn answer(&mut self, number: u32) {
        self.tutor.answer(number, self.position());
    }

    pub fn name(&mut self, peg: Peg, change: &Change) {
        if on_board(peg) && !self.is_echo(peg, change.now.ms) {
            self.put_down(peg);
        }
    }

    pub fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        use BoardIntent::*;
        if matches!(intent, Activate { peg } if !on_board(peg) || self.is_echo(peg, change.now.ms))
        {
            return Ok(());
        }
        match (&intent, self.tutor.task(), self.held_block()) {
            (
                Undo | Repeat { step: Step::Undo },
                Task::Move | Task::NameWait { .. } | Task::NameLargest,
                _,
            ) => self.take_back(change)?,
            (&(Activate { peg: to } | Drop { to: Some(to), .. }), Task::Move, Some(from))
                if from != to && on_board(to) =>
            {
                self.move_block(from, to, change)?
            }
            (Activate { .. } | Grab { .. } | Drop { .. } | PutBack, Task::Move, _) => {
                self.session.apply(intent, change)?
            }
            (Hint | Why | Nudge | Aim { .. }, Task::Move, _) if self.block() == 1 => {
                self.session.apply(intent, change)?
            }
            (_, Task::NameWait { .. }, _) => self.carry(intent, change),
            // To drag a disc is to point at it.
            (&(Activate { peg } | Drop { from: peg, to: Some(_) }), ..) if on_board(peg) => {
                self.put_down(peg)
            }
            _ => {}
        }
        Ok(())
    }

    pub fn settle(&mut self, change: &mut Change) {
        self.session.settle(change);
        let (before, then) = self.turns[self.turns.len() - 1];
        let made = self.session.history.current().moves();
        if made > then && !self.session.history.has_next() {
            self.turns.push((self.position(), made));
            self.tutor.moved(before, self.position(), made - then);
        }
    }

    pub fn view(&self) -> BoardView {
        let (board, supposed) = (self.session.view(), self.supposed());
        let position = self.shown();
        let marked = match (self.tutor.miss(), self.tutor.task()) {
            (Some(Miss::AlreadyHome { disc } | Miss::NotLargest { disc }), _) => Some((disc, disc)),
            (_, Task::NameWait { step }) => Some((1, step.disc - 1)),
            _ => (self.block() > 1).then(|| (1, self.block())),
        };
        BoardView {
            pegs: PegView::all(Rules::CLASSIC, position),
            hint: supposed.map(|(_, step)| step).or(board.hint).or(self.tutor.hint(position)),
            aim: board.aim.clone().or(self.tutor.aim().cloned()),
            held: self.in_hand().or(board.held.clone()),
            marked,
            can_undo: self.turns.len() > 1,
            ..board
        }
    }

    fn position(&self) -> Position {
        self.session.history.position()
    }

    fn shown(&self) -> Position {
        self.supposed().map_or(self.position(), |(position, _)| position)
    }

    /// Notes a tap, and says if it only doubles the one before. That one may have brought a new
    /// question, or asked for a move, which the learner has had no time to read.
    fn is_echo(&mut self, peg: Peg, now: Millis) -> bool {
        let last = self.last_tap.replace((peg, now));
        let is_double = last.is_some_and(|(last, then)| last == peg && now < then + DOUBLE_TAP_MS);
        is_double && (self.tutor.is_asking() || self.position().top(peg).is_none())
    }

    /// Where must the smaller discs wait? The right peg may just be tapped. On another they are
    /// lifted, as for any move, and the answer is where they are put.
    fn carry(&mut self, intent: BoardIntent, change: &mut Change) {
        use BoardIntent::*;
        let is_right = |peg| self.tutor.objection(peg).is_none();
        match (intent, self.lifted) {
            (Grab { peg }, _) if self.top_smaller(peg).is_some() => self.lift(peg, change),
            (Activate { peg }, None) if !is_right(peg) && self.top_smaller(peg).is_some() => {
                self.lift(peg, change)
            }
            (Activate { peg } | Drop { to: Some(peg), .. }, from)
                if on_board(peg) && (is_right(peg) || from != Some(peg)) =>
            {
                self.put_down(peg)
            }
            (Activate { .. } | Drop { .. } | PutBack, _) => {
                if let Some(Held { disc, from: peg, .. }) = self.in_hand() {
                    change.tell(BoardEvent::PutBack { disc, peg });
                }
                self.lifted = None;
            }
            _ => {}
        }
    }

    /// A peg's top disc, if it is one of those that must wait.
    fn top_smaller(&self, peg: Peg) -> Option<u8> {
        let Task::NameWait { step } = self.tutor.task() else { return None };
        self.shown().top(peg).filter(|&disc| disc < step.disc)
    }

    fn lift(&mut self, peg: Peg, change: &mut Change) {
        self.lifted = Some(peg);
        if let Some(disc) = self.top_smaller(peg) {
            change.tell(BoardEvent::Lifted { disc, peg });
        }
    }

    fn put_down(&mut self, peg: Peg) {
        self.lifted = None;
        self.tutor.name(peg, self.position());
    }

    fn in_hand(&self) -> Option<Held> {
        let from = self.lifted?;
        let targets = Rules::CLASSIC.pegs().iter().copied().filter(|&peg| peg != from).collect();
        Some(Held { disc: self.top_smaller(from)?, from, targets })
    }

    /// The peg of a block that is in hand. Lifting its top disc lifts it all.
    fn held_block(&self) -> Option<Peg> {
        Some(self.session.view().held.filter(|held| held.disc == 1 && self.block() > 1)?.from)
    }

    /// Writes out the moves of the block, and plays them.
    fn move_block(&mut self, from: Peg, to: Peg, change: &mut Change) -> Verdict {
        let [start, goal] = [from, to].map(|peg| Position::tower(self.block(), peg).ok());
        let way = || Puzzle::new(Rules::CLASSIC, start?, goal?).ok()?.solve().ok();
        let way = way().ok_or(Refusal::NotAMove)?;
        let steps: Vec<_> = self.session.history.moves_made().chain(way.moves()).collect();
        self.rewrite(&steps, self.session.history.moves_made().count(), None, change);
        self.tutor.watch();
        self.session.apply(BoardIntent::PlayPause, change)
    }

    fn take_back(&mut self, change: &mut Change) -> Verdict {
        let [.., (position, made), _] = self.turns[..] else { return Err(Refusal::NothingToUndo) };
        self.turns.pop();
        self.lifted = None;
        let steps: Vec<_> = self.session.history.moves_made().take(made as usize).collect();
        self.rewrite(
            &steps,
            steps.len(),
            Some(BoardEvent::Jumped { last: steps.last().copied() }),
            change,
        );
        self.tutor.plan(position);
        Ok(())
    }

    fn rewrite(
        &mut self,
        steps: &[Move],
        made: usize,
        event: Option<BoardEvent>,
        change: &mut Change,
    ) {
        let puzzle = self.session.history.puzzle();
        self.session.jump(change, |timeline| {
            timeline.replace(written(puzzle, steps, made));
            event
        });
    }

    /// With the smaller discs where an answer has put them, and the move that was asked about.
    fn supposed(&self) -> Option<(Position, Move)> {
        let (step, peg) = match (self.tutor.task(), self.tutor.miss(), self.tutor.aim()) {
            (
                &Task::NameWait { step },
                Some(Miss::LandsOn { peg, .. } | Miss::Buried { peg, .. }),
                _,
            ) => (step, peg),
            (Task::Done { .. }, _, Some(aim)) => (aim.step, aim.waiting().first()?.0),
            _ => return None,
        };
        let pegs = self
            .position()
            .pegs()
            .zip(1..)
            .map(|(here, disc)| if disc < step.disc { peg } else { here });
        Some((Position::from_pegs(&pegs.collect::<Vec<_>>()).ok()?, step))
    }
}

fn on_board(peg: Peg) -> bool {
    Rules::CLASSIC.pegs().contains(&peg)
}

fn written(puzzle: Puzzle, steps: &[Move], made: usize) -> Timeline {
    Timeline::new(Attempt::practice(puzzle, limits::par(puzzle).unwrap_or_default(), steps, made))
}
