//! The figures and positions of the About page and the temple.

mod view;

use hanoi_core::{Position, Rules, Solution, Solver};
pub use view::*;

use crate::{
    board::{Difficulty, PegView, named_rules},
    lesson::count_calls,
    moves,
    numbers::{Notation, Number},
    puzzles::towers,
};

/// A Julian year, of 365¼ days.
const YEAR: u128 = 31_557_600;

const UNITS: [(TimeUnit, u128); 7] = [
    (TimeUnit::Second, 1),
    (TimeUnit::Minute, 60),
    (TimeUnit::Hour, 3_600),
    (TimeUnit::Day, 86_400),
    (TimeUnit::Year, YEAR),
    (TimeUnit::MillionYears, 1_000_000 * YEAR),
    (TimeUnit::BillionYears, 1_000_000_000 * YEAR),
];

/// Moves from the start of three discs that show each mistake.
const PITFALLS: [(PitfallName, &str); 6] = [
    (PitfallName::BigOnSmall, "AC"),
    (PitfallName::NoHelper, "AC CA AC"),
    (PitfallName::TwiceRunning, "AC AB CA AB"),
    (PitfallName::WrongPeg, "AB AC BC AB"),
    (PitfallName::OddEven, "AB"),
    (PitfallName::FastClicks, "AC AB CB BA BC AB BA"),
];

pub fn answer(query: AboutQuery, notation: Notation) -> AboutAnswer {
    match query {
        AboutQuery::Facts => AboutAnswer::Facts { facts: facts() },
        AboutQuery::Temple { amount, unit, seconds } => {
            AboutAnswer::Temple { temple: temple(notation.read(&amount), unit, seconds) }
        }
    }
}

fn solve(rules: Rules, discs: u8) -> Solution {
    towers::to_study(rules, discs).solve().expect("the named rules are solvable")
}

fn pegs(position: Position) -> Vec<PegView> {
    PegView::all(Rules::CLASSIC, position)
}

fn span(seconds: u128) -> Span {
    let (unit, length) =
        UNITS.into_iter().rfind(|&(_, length)| length <= seconds).unwrap_or(UNITS[0]);
    Span { tenths: ((10 * seconds + length / 2) / length) as u32, unit }
}

fn facts() -> Facts {
    let three = solve(Rules::CLASSIC, 3);
    let positions = (0..).map_while(|k| three.position_at(k)).map(pegs);
    Facts {
        example: [None].into_iter().chain(three.moves().map(Some)).zip(positions).collect(),
        growth: (3..=9).chain([20, 64]).map(growth_row).collect(),
        pars: named_rules().map(|(name, rules)| (name, solve(rules, 3).len().to_string())).into(),
        pitfalls: PITFALLS.map(|(name, moves)| pitfall(name, moves, &three)).into(),
    }
}

fn growth_row(discs: u8) -> GrowthRow {
    let solution = solve(Rules::CLASSIC, discs);
    GrowthRow {
        discs,
        moves: solution.len().to_string(),
        calls: count_calls(&solution).to_string(),
        difficulty: Difficulty::of(discs),
        time: span(solution.len()),
    }
}

fn pitfall(name: PitfallName, text: &str, best: &Solution) -> Pitfall {
    let puzzle = best.puzzle();
    let mut position = puzzle.start();
    let moves: Vec<_> = moves::read(puzzle, text)
        .iter()
        .filter_map(|step| position.play(step.from, step.to).ok())
        .collect();
    let left = Solver::new(puzzle.rules(), puzzle.goal())
        .distance(position)
        .expect("classic has no dead end");
    Pitfall {
        name,
        pegs: pegs(position),
        wasted: (moves.len() as u128 + left - best.len()) as u32,
        moves,
    }
}

/// The temple after a span of time and some seconds more, at a move a second.
fn temple(amount: Option<Number>, unit: TimeUnit, more_seconds: u32) -> Option<Temple> {
    let solution = solve(Rules::CLASSIC, Position::MAX_DISCS);
    let (_, length) = UNITS.into_iter().find(|&(each, _)| each == unit)?;
    let made = amount?.times(length).saturating_add(more_seconds.into()).min(solution.len());
    let left = solution.len() - made;
    Some(Temple {
        pegs: pegs(solution.position_at(made)?),
        made: made.to_string(),
        left: left.to_string(),
        time_left: span(left),
        largest_moved: made.checked_ilog2().map_or(0, |bit| bit as u8 + 1),
    })
}
