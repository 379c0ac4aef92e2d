//! Reads a list that shows the board after each move, as in `[3, 2] [] [1]`.

use super::{
    Unreadable,
    list::{Fit, Kind, List, Step},
    record::{quote, tokens},
    text::sample,
};
use crate::{Peg, Position};

/// The line of a pair of brackets, and the discs between them.
type Stack<'a> = (u32, &'a str);

#[derive(Clone, Copy)]
pub struct Layout {
    brackets: [char; 2],
    pegs: usize,
}

impl Layout {
    /// How a text shows its boards, if its first stacks make two.
    pub fn of(text: &str) -> Option<Self> {
        let layouts = [['[', ']'], ['(', ')'], ['{', '}']]
            .map(|brackets| [3, 4].map(|pegs| Self { brackets, pegs }));
        layouts.into_iter().flatten().find(|layout| {
            let first: Vec<_> = layout.stacks(sample(text)).take(layout.pegs * 2).collect();
            let boards: Vec<_> = first.chunks_exact(layout.pegs).filter_map(board).collect();
            matches!(boards[..], [before, after] if before.discs() == after.discs())
        })
    }

    /// The moves between the boards. Other text needs no care, as a board lost in it is missed.
    pub fn read(self, text: &str) -> List {
        let (mut list, mut previous) = (List::default(), None);
        let (mut stacks, mut row) = (self.stacks(text), Vec::new());
        loop {
            row.clear();
            row.extend(stacks.by_ref().take(self.pegs));
            let Some(&(line, _)) = row.first() else { return list };
            let after = board(&row).filter(|_| row.len() == self.pegs);
            list.start = list.start.or(after);
            let before = previous.or(after);
            match before.zip(after).and_then(|(before, after)| step(line, before, after)) {
                Some(step) => list.steps.push(step),
                // Programs often show the first or the last board twice.
                None if after == before => {}
                None => {
                    let text = quote(text.lines().nth(line as usize - 1).unwrap_or_default());
                    list.set_aside(Kind::Broken, line, || Unreadable::UnlikeBoard { text });
                    return list;
                }
            }
            previous = after;
        }
    }

    /// The text without the discs of its boards, which could pass for pegs.
    pub fn erase(self, text: &str) -> String {
        let pieces = text.split_inclusive(self.brackets[0]);
        let on_one_line = |discs: &&str| !discs.contains('\n');
        pieces
            .map(|piece| &piece[self.discs(piece).filter(on_one_line).map_or(0, str::len)..])
            .collect()
    }

    fn stacks(self, text: &str) -> impl Iterator<Item = Stack<'_>> {
        let mut line = 1;
        text.split(self.brackets[0]).filter_map(move |piece| {
            let begins = line;
            line += piece.matches('\n').count() as u32;
            Some((begins, self.discs(piece)?))
        })
    }

    /// What follows an opening bracket up to the closing one, if it has no word.
    fn discs(self, piece: &str) -> Option<&str> {
        let (discs, _) = piece.split_once(self.brackets[1])?;
        Some(discs).filter(|discs| !discs.contains(char::is_alphabetic))
    }
}

/// The position, if these stacks hold each disc once.
fn board(stacks: &[Stack]) -> Option<Position> {
    let mut places = [None; Position::MAX_DISCS as usize + 1];
    for ((_, discs), peg) in stacks.iter().zip(Peg::ALL) {
        for disc in tokens(discs) {
            if places.get_mut(disc.parse::<usize>().ok()?)?.replace(peg).is_some() {
                return None;
            }
        }
    }
    let numbered = places.strip_prefix(&[None]).unwrap_or(&places);
    let discs = numbered.iter().flatten().count();
    let letters: Option<String> =
        numbered[..discs].iter().map(|peg| peg.map(Peg::letter)).collect();
    letters?.parse().ok()
}

fn step(line: u32, before: Position, after: Position) -> Option<Step> {
    let discs = Some(before.discs()).filter(|&discs| discs == after.discs())?;
    let mut moved = (1..=discs).filter(|&disc| before.peg_of(disc) != after.peg_of(disc));
    let disc = moved.next().filter(|_| moved.next().is_none())?;
    let (from, to) = (before.peg_of(disc), after.peg_of(disc));
    Some(Step { line, disc: Some(disc), from, to, fit: Fit::Exact })
}
