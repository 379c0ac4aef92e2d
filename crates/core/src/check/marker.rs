//! Takes the moves as they are read, and makes the report.

use super::{
    diagnose::Suspects,
    findings::{Assumption, Mistake, Refusal, Report, Unreadable, Verdict},
    judge::{Judge, Step},
    options::Options,
    read::{About, Count, Notes, Sink},
    setting::Setting,
    tape::Tape,
    tower::{Runs, Tower},
};
use crate::{Move, Position, Rules};

pub struct Marker<'o> {
    options: &'o Options,
    list: Result<(Setting, Moves), Refusal>,
    notes: Notes,
    earlier: Option<Refusal>,
    parting: Option<Refusal>,
    /// The moves of every list, as if they were one.
    joined: Option<Tower>,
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
    runs: Runs,
}

impl Trial {
    fn new(setting: &Setting, tape: &Tape, keep: usize) -> Result<Self, Refusal> {
        let puzzle = setting.puzzle(tape.steps()).map_err(Refusal::new)?;
        let reversed = setting.puzzle(tape.steps().map(Step::reversed)).unwrap_or(puzzle);
        let suspects = Suspects::of(puzzle, setting.may_have_disc_0());
        let (judge, reversed) = (Judge::new(puzzle, keep), Judge::new(reversed, keep));
        let mut trial = Self { judge, reversed, suspects, runs: Runs::default() };
        tape.steps().for_each(|step| trial.step(step));
        Ok(trial)
    }

    fn step(&mut self, step: Step) {
        self.judge.step(step);
        self.reversed.step(step.reversed());
        self.suspects.step(step);
        self.runs.step(self.judge.puzzle.rules(), step);
    }
}

impl<'o> Marker<'o> {
    pub fn new(options: &'o Options) -> Self {
        let (notes, earlier, parting, joined) = Default::default();
        let list = Err(Refusal::new(Unreadable::NoMoves));
        Self { options, list, notes, earlier, parting, joined }
    }

    pub fn report(self) -> Result<Report, Refusal> {
        let Self { options, mut notes, .. } = self;
        // If the moves go on legally they are one list, of which the last part is no answer.
        let remark = self.parting.clone().filter(|_| self.joined.is_some_and(|all| all.is_legal()));
        remark.map_or(Ok(()), Err)?;
        let follows = self.earlier.is_some();
        let earlier = self.earlier.filter(|_| !options.last);
        let (setting, moves) = self.list.map_err(|refusal| earlier.clone().unwrap_or(refusal))?;
        let Trial { mut judge, reversed, suspects, runs } = match moves {
            Moves::Judged(trial) => *trial,
            Moves::Waiting(tape) => Trial::new(&setting, &tape, options.keep_moves)?,
        };
        // Only a whole tower after the text shows that a second list begins there.
        let is_list = runs.whole.and_then(|all| all.carried()).is_some_and(|tower| tower.disc > 1);
        let stray = self.parting.filter(|_| !is_list && earlier.is_some());
        stray.or(earlier).or(notes.damage.take()).map_or(Ok(()), Err)?;
        let Some(tower) = runs.whole else { return Err(Refusal::new(Unreadable::NoMoves)) };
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
        let Judge { puzzle, position, moves, kept, .. } = judge;

        let mut assumptions = setting.assumptions(puzzle, options.names());
        assumptions.extend(excused.then_some(Assumption::DestinationFirst));
        assumptions.append(&mut notes.assumptions);
        assumptions.extend(notes.skipped());
        let (ends, discs) = ([puzzle.start(), puzzle.goal()], puzzle.start().discs());
        let same_pegs = |it: &Move| ends.map(|end| end.tower_peg()) == [Some(it.from), Some(it.to)];
        let other_size = tower.carried().filter(|it| it.disc != discs && same_pegs(it));
        let name = |end: Position| end.tower_peg().map_or(end.to_string(), |peg| setting.name(peg));
        let report = Report {
            verdict,
            puzzle,
            ends: ends.map(name),
            moves: moves as u128,
            par,
            position,
            assumptions,
            mistakes,
            other_size: other_size.filter(|_| notes.stop.is_none()).map(|tower| tower.disc),
            steps: kept,
        };
        let is_illegal = matches!(report.verdict, Verdict::Illegal(_));
        // A last list that cannot even begin may be the rest of the one before.
        let is_rest = follows && is_illegal && report.position == puzzle.start();
        let doubt = match report.verdict {
            Verdict::Optimal | Verdict::Solved { .. } => {
                false_count(&report, &notes, true).or(notes.stop)
            }
            _ => false_count(&report, &notes, false)
                .filter(|_| options.given.stated_discs().is_none() && !is_illegal)
                .or_else(|| doubt_of_failure(&report, &setting, &runs, notes))
                .or_else(|| {
                    is_rest.then(|| Refusal::at(setting.about.line, Unreadable::TooFewMoves))
                }),
        };
        doubt.map_or(Ok(report), Err)
    }
}

/// A count that the list does not bear out. One that fails was not meant to have as many moves.
fn false_count(report: &Report, notes: &Notes, passes: bool) -> Option<Refusal> {
    let discs = |count: u32| count == u32::from(report.puzzle.start().discs());
    let moves = |count: u32| !passes || [report.moves, report.par].contains(&count.into());
    let is_false = |(count, _): &&(Count, _)| match *count {
        Count::Discs(count) => !discs(count),
        Count::Moves(count) => !moves(count),
        Count::Either(count) => !discs(count) && !moves(count),
    };
    notes.counts.iter().find(is_false).map(|(_, refusal)| refusal.clone())
}

/// A list may fail only because it was misread, or is for another puzzle.
fn doubt_of_failure(
    report: &Report,
    setting: &Setting,
    runs: &Runs,
    notes: Notes,
) -> Option<Refusal> {
    let fault = report.verdict.fault();
    if setting.starts_on_board() && fault.is_some_and(|fault| fault.number == 1) {
        return Some(Refusal::at(setting.about.line, Unreadable::FalseBoard));
    }
    let carried = runs.whole?.carried().filter(|it| it.disc == report.puzzle.start().discs());
    if let Some(Move { disc: discs, from, to }) = carried.filter(|&tower| setting.allows(tower)) {
        let (pegs, names) =
            (setting.rules.pegs().len() as u8, [from, to].map(|it| setting.name(it)));
        let other_pegs = Refusal::new(Unreadable::OtherPegs { discs, pegs, from, to, names });
        return notes.stop.or(Some(other_pegs));
    }
    let second = runs.second().filter(|_| fault.is_some());
    let second = second.map(|line| Refusal::at(line, Unreadable::RunsTogether));
    // Moves that are exactly what a known mistake prints were read rightly.
    notes.guess.or(setting.about.rival.clone()).or(second).filter(|_| report.mistakes.is_empty())
}

impl Sink for Marker<'_> {
    fn begin(&mut self, mut about: About) {
        (self.earlier, self.parting) = (about.earlier.take(), about.parting.take());
        self.notes = Notes::default();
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

    fn notes(&mut self) -> &mut Notes {
        &mut self.notes
    }

    fn step(&mut self, step: Step) {
        let joined = self.joined.get_or_insert_with(|| Tower::new(Rules::REVES, step));
        joined.step(Step { disc: None, ..step });
        match &mut self.list {
            Ok((setting, Moves::Judged(trial))) => trial.step(setting.translate(step)),
            Ok((setting, Moves::Waiting(tape))) => tape.push(setting.translate(step)),
            Err(_) => {}
        }
    }
}
