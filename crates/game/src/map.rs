//! The positions of three pegs, laid out as the Sierpiński triangle that their moves make.

use std::collections::{BTreeSet, HashMap, HashSet};

use hanoi_core::{Move, Position, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::board::{History, Session};

/// Past this the points are too close to tell apart.
const MAX_DISCS: u8 = 7;
const LONGEST_TRAIL: usize = 3_000;

/// Of whichever puzzle is on the board.
#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum MapQuery {
    Map,
    Trail,
}

/// There is none for four pegs, or for too many discs.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum MapAnswer {
    Map { map: Option<Map> },
    Trail { trail: Option<Trail> },
}

/// A position's place on the map: x runs from 0 to twice the map's size, and y up to its size.
pub type Point = (u8, u8);

/// Every position and move of a puzzle, and a shortest path.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Map {
    pub size: u8,
    pub positions: u32,
    pub edges: Vec<(Point, Point)>,
    pub shortest: Vec<Point>,
    /// The moves of every shortest path, that one too.
    pub ways: Vec<(Point, Point)>,
    /// The moves that cannot be taken back.
    pub arrows: Vec<(Point, Point)>,
}

/// The latest stretch of the way taken, ending on the present position.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Trail {
    pub points: Vec<Point>,
    pub on_shortest: bool,
    /// How many of the points are on no shortest path.
    pub strays: u32,
}

pub fn answer(
    query: MapQuery,
    Session { policy, history, .. }: &Session<dyn History>,
) -> MapAnswer {
    let puzzle = Some(history.puzzle()).filter(|_| policy.map);
    match query {
        MapQuery::Map => MapAnswer::Map { map: puzzle.and_then(map) },
        MapQuery::Trail => MapAnswer::Trail {
            trail: puzzle.and_then(|puzzle| trail(puzzle, history.moves_made())),
        },
    }
}

fn fits(puzzle: Puzzle) -> Option<Puzzle> {
    (puzzle.rules().pegs().len() == 3 && puzzle.start().discs() <= MAX_DISCS).then_some(puzzle)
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

/// The positions that are one move away.
fn neighbours(rules: Rules, here: Position) -> impl Iterator<Item = Position> {
    rules.moves().filter_map(move |(from, to)| {
        let mut there = here;
        there.play(from, to).ok().map(|_| there)
    })
}

/// The moves that are on some shortest path.
fn ways(puzzle: Puzzle) -> Vec<(Point, Point)> {
    let (mut distances, mut found) = (HashMap::from([(puzzle.start(), 0)]), vec![puzzle.start()]);
    let mut outward = Vec::new();
    for index in 0.. {
        let Some(&here) = found.get(index) else { break };
        let farther = distances[&here] + 1;
        for there in neighbours(puzzle.rules(), here) {
            let distance = distances.entry(there).or_insert_with(|| {
                found.push(there);
                farther
            });
            if *distance == farther {
                outward.push((point(here), point(there)));
            }
        }
    }
    let mut lead_to_goal = HashSet::from([point(puzzle.goal())]);
    let is_on_a_way = |&(here, there): &(Point, Point)| {
        lead_to_goal.contains(&there).then(|| lead_to_goal.insert(here)).is_some()
    };
    outward.into_iter().rev().filter(is_on_a_way).collect()
}

fn map(puzzle: Puzzle) -> Option<Map> {
    let (rules, discs) = (fits(puzzle)?.rules(), u32::from(puzzle.start().discs()));
    let positions = 3u32.pow(discs);
    let mut moves = BTreeSet::new();
    for number in 0..positions {
        let letters =
            (0..discs).map(|disc| rules.pegs()[(number / 3u32.pow(disc) % 3) as usize].letter());
        let here: Position = letters.collect::<String>().parse().ok()?;
        moves.extend(neighbours(rules, here).map(|there| (point(here), point(there))));
    }
    let is_one_way = |&(from, to): &(Point, Point)| !moves.contains(&(to, from));
    let edges = moves.iter().filter(|step| step.0 < step.1 || is_one_way(step));
    Some(Map {
        size: (1 << discs) - 1u8,
        positions,
        edges: edges.map(|&(a, b)| (a.min(b), a.max(b))).collect(),
        shortest: points(puzzle.start(), puzzle.solve().ok()?.moves()),
        ways: ways(puzzle),
        arrows: moves.iter().copied().filter(is_one_way).collect(),
    })
}

fn trail(puzzle: Puzzle, moves: impl Iterator<Item = Move>) -> Option<Trail> {
    let shortest: HashSet<_> = ways(fits(puzzle)?).into_iter().flat_map(<[_; 2]>::from).collect();
    let mut points = points(puzzle.start(), moves);
    points.drain(..points.len().saturating_sub(LONGEST_TRAIL));
    Some(Trail {
        on_shortest: shortest.contains(points.last()?),
        strays: points.iter().filter(|point| !shortest.contains(point)).count() as u32,
        points,
    })
}
