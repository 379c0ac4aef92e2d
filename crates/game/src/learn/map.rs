//! The positions of three pegs, laid out as the Sierpiński triangle that their moves make.

use std::collections::{BTreeSet, HashSet};

use hanoi_core::{Move, Position, Puzzle};

use crate::protocol::{Map, Point, Trail};

/// Past this the points are too close to tell apart.
const MOST_DISCS: u8 = 7;
const LONGEST_TRAIL: usize = 3_000;

fn fits(puzzle: Puzzle) -> Option<Puzzle> {
    (puzzle.rules().pegs().len() == 3 && puzzle.start().discs() <= MOST_DISCS).then_some(puzzle)
}

/// The largest disc picks a corner's third of the triangle, the next a third of that, and so on.
/// Each third is mirrored, which brings together the positions that its largest disc moves between.
fn point(position: Position) -> Point {
    let mut corners = [(0, 0), (1, 1), (2, 0)];
    position.to_string().bytes().rev().fold((0, 0), |(x, y), letter| {
        let peg = usize::from(letter - b'A');
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
        (2 * x + corners[peg].0, 2 * y + corners[peg].1)
    })
}

fn points(mut position: Position, moves: impl Iterator<Item = Move>) -> Vec<Point> {
    let start = point(position);
    let rest =
        moves.map_while(|step| position.play(step.from, step.to).ok().map(|_| point(position)));
    [start].into_iter().chain(rest).collect()
}

fn shortest(puzzle: Puzzle) -> Option<Vec<Point>> {
    Some(points(puzzle.start(), puzzle.solve().ok()?.moves()))
}

pub(crate) fn map(puzzle: Puzzle) -> Option<Map> {
    let (rules, discs) = (fits(puzzle)?.rules(), u32::from(puzzle.start().discs()));
    let positions = 3u32.pow(discs);
    let mut edges = BTreeSet::new();
    for number in 0..positions {
        let letters =
            (0..discs).map(|disc| rules.pegs()[(number / 3u32.pow(disc) % 3) as usize].letter());
        let here: Position = letters.collect::<String>().parse().ok()?;
        for (from, to) in rules.moves() {
            let mut there = here;
            if there.play(from, to).is_ok() {
                let (a, b) = (point(here), point(there));
                edges.insert((a.min(b), a.max(b)));
            }
        }
    }
    Some(Map {
        size: (1 << discs) - 1u8,
        positions,
        edges: edges.into_iter().collect(),
        shortest: shortest(puzzle)?,
    })
}

pub(crate) fn trail(puzzle: Puzzle, moves: impl Iterator<Item = Move>) -> Option<Trail> {
    let shortest: HashSet<_> = shortest(fits(puzzle)?)?.into_iter().collect();
    let mut points = points(puzzle.start(), moves);
    points.drain(..points.len().saturating_sub(LONGEST_TRAIL));
    Some(Trail {
        on_shortest: shortest.contains(points.last()?),
        strays: points.iter().filter(|point| !shortest.contains(point)).count() as u32,
        points,
    })
}
