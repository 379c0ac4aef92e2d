//! Takes the moves as they are read, and makes the report.

use super::{
    diagnose::Suspects,
    findings::{Assumption, Mistake, Refusal, Report, Unreadable},
    judge::{Judge, Step},
    options::Options,
    read::{About, Sink},
    setting::Setting,
    tape::Tape,
};

pub struct Marker<'o> {
    options: &'o Options,
    list: Result<(Setting, Moves), Refusal>,
}

/// Moves are judged as they come if their puzzle is known, and otherwise wait for the last.
enum Moves {
    Judged(Box<Trial>),
    Waiting(Tape),
}

struct Trial {
    judge: Judge,
    /// Of the same moves with the pegs of each swapped.
    reversed: Judge,
    suspects: Suspects,
}

impl Trial {
    fn new(setting: &Setting, tape: &Tape, keep: usize) -> Result<Self, Refusal> {
        let puzzle = setting.puzzle(tape.steps()).map_err(Refusal::new)?;
        let reversed = setting.puzzle(tape.steps().map(Step::reversed)).unwrap_or(puzzle);
        let suspects = setting
            .exercise(puzzle)
            .map(|exercise| Suspects::new(exercise, setting.may_have_disc_0()));
        let (judge, reversed) = (Judge::new(puzzle, keep), Judge::new(reversed, keep));
        let mut trial = Self { judge, reversed, suspects: suspects.unwrap_or_default() };
        tape.steps().for_each(|step| trial.step(step));
        Ok(trial)
    }

    fn step(&mut self, step: Step) {
        self.judge.step(step);
        self.reversed.step(step.reversed());
        self.suspects.step(step);
    }
}

impl<'o> Marker<'o> {
    pub fn new(options: &'o Options) -> Self {
        Self { options, list: Err(Refusal::new(Unreadable::NoMoves)) }
    }

    pub fn report(self, notes: Vec<Assumption>) -> Result<Report, Refusal> {
        let (setting, moves) = self.list?;
        let Trial { mut judge, reversed, suspects } = match moves {
            Moves::Judged(trial) => *trial,
            Moves::Waiting(tape) => Trial::new(&setting, &tape, self.options.keep_moves)?,
        };
        if judge.moves == 0 {
            return Err(Refusal::new(Unreadable::NoMoves));
        }
        // With one disc, a few moves may work backwards by chance.
        let chance = setting.is_blank() && reversed.puzzle.start().discs() == 1;
        let swapped = judge.is_illegal() && reversed.solves() && !chance;
        let excused = swapped && setting.is_blank() && setting.about.bare;
        if excused {
            judge = reversed;
        }
        let mut mistakes = Vec::new();
        if !judge.solves() {
            mistakes.extend(swapped.then_some(Mistake::MovesReversed));
            mistakes.extend(suspects.mistakes());
        }
        let (verdict, par) = judge.verdict().map_err(Refusal::new)?;
        let mut assumptions = setting.assumptions(judge.puzzle, self.options.names());
        assumptions.extend(excused.then_some(Assumption::DestinationFirst));
        assumptions.extend(notes);
        let Judge { puzzle, position, moves, kept, .. } = judge;
        Ok(Report {
            verdict,
            puzzle,
            moves: moves as u128,
            par,
            position,
            assumptions,
            mistakes,
            legal_moves: kept,
        })
    }
}

impl Sink for Marker<'_> {
    fn begin(&mut self, about: About) {
        self.list = Setting::new(self.options.given, about).and_then(|setting| {
            let mut tape = Tape::default();
            setting.implied.into_iter().for_each(|step| tape.push(step));
            let moves = match setting.is_whole() {
                true => Moves::Judged(Trial::new(&setting, &tape, self.options.keep_moves)?.into()),
                false => Moves::Waiting(tape),
            };
            Ok((setting, moves))
        });
    }

    fn step(&mut self, step: Step) {
        match &mut self.list {
            Ok((setting, Moves::Judged(trial))) => trial.step(setting.translate(step)),
            Ok((setting, Moves::Waiting(tape))) => tape.push(setting.translate(step)),
            Err(_) => {}
        }
    }
}
