//! Reads boards such as `[3, 2] [] [1]`, and the moves between them.

use std::{borrow::Cow, mem};

use super::{cut::Line, found::Sink, list::List, record::tokens, text::sample};
use crate::{
    Peg, Position,
    check::{
        findings::{Refusal, Unreadable},
        judge::Step,
    },
    error::cut_short,
};

#[derive(Clone, Copy)]
pub struct Layout {
    brackets: [char; 2],
    pub pegs: usize,
    /// The first board, and the line that it ends on.
    pub first: (u32, Position),
    pub recurs: bool,
    pub last_line: u32,
}

impl Layout {
    /// How a text shows its boards, if its first stacks make two, or one with an empty peg.
    pub fn of(lines: &[Line]) -> Option<Self> {
        let layouts =
            [['[', ']'], ['(', ')'], ['{', '}']].map(|brackets| [(brackets, 3), (brackets, 4)]);
        let found = layouts.into_iter().flatten().filter_map(|(brackets, pegs)| {
            let on_lines = lines.iter().flat_map(|(line, text)| {
                stacks(sample(text), brackets).map(|discs| (*line, discs))
            });
            let last_line = on_lines.clone().last()?.0;
            let (lines, stacks): (Vec<_>, Vec<_>) = on_lines.take(pegs * 2).unzip();
            let first = board(stacks.get(..pegs)?)?;
            let second = board(&stacks[pegs..]).filter(|_| stacks.len() == pegs * 2);
            let recurs = second.is_some_and(|second| second.discs() == first.discs());
            let gap = Peg::ALL[..pegs].iter().any(|&peg| first.top(peg).is_none());
            (recurs || gap).then_some(Self {
                brackets,
                pegs,
                first: (lines[pegs - 1], first),
                recurs,
                last_line,
            })
        });
        found.min_by_key(|layout| !layout.recurs)
    }

    /// A line without its stacks, whose discs could pass for pegs.
    pub fn erase(self, line: u32, text: &str) -> Cow<'_, str> {
        if !text.contains(self.brackets[0]) || !self.recurs && line > self.first.0 {
            return text.into();
        }
        let pieces = text.split_inclusive(self.brackets[0]).enumerate();
        let discs = |at, piece| stack(piece, self.brackets).filter(|_| at > 0);
        pieces.map(|(at, piece)| &piece[discs(at, piece).map_or(0, str::len)..]).collect()
    }
}

/// Gives a list the move between each board and the next, as a sentence.
pub struct Boards {
    layout: Layout,
    /// The stacks of the next board so far, and the line that it begins on.
    row: (Vec<String>, u32),
    previous: Option<Position>,
}

impl Boards {
    pub fn new(layout: Layout) -> Self {
        Self { layout, row: Default::default(), previous: None }
    }

    pub fn feed(
        &mut self,
        line: u32,
        text: &str,
        list: &mut List,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        let mut stacks = stacks(text, self.layout.brackets).peekable();
        if stacks.peek().is_none() {
            list.gap.0.push((line, text.into()));
            list.gap.1 += text.len() + 1;
        }
        for discs in stacks {
            self.row.1 = if self.row.0.is_empty() { line } else { self.row.1 };
            self.row.0.push(discs.into());
            if self.row.0.len() == self.layout.pegs {
                let (row, line) = mem::take(&mut self.row);
                let unlike = || Unreadable::UnlikeBoard { text: cut_short(text.trim()) };
                let taken = board(&row).and_then(|after| self.take(line, after, list, sink));
                taken.ok_or_else(|| Refusal::at(line, unlike()))?;
            }
        }
        Ok(())
    }

    /// Gives nothing for a board that does not follow from the one before.
    fn take(
        &mut self,
        line: u32,
        after: Position,
        list: &mut List,
        sink: &mut impl Sink,
    ) -> Option<()> {
        let Some(before) = self.previous.replace(after) else {
            list.about.board = Some(after);
            return Some(());
        };
        if let Some(Step { disc: Some(disc), from, to, .. }) = step(line, before, after) {
            // Text among the boards needs no care, as a board that is lost in it is missed.
            let heading = if list.has_begun() { 0 } else { self.layout.first.0 };
            list.gap.0.retain(|&(line, _)| line < heading);
            list.feed(line, &format!("disc {disc} from {from} to {to}"), sink);
        // Programs often show the first or the last board twice.
        } else if before != after {
            self.layout.first.1.tower_peg().filter(|&start| after.tower_peg() == Some(start))?;
            (list.about.board, list.about.discs) = (Some(after), None);
            list.start_over(line);
        }
        Some(())
    }
}

fn stacks(text: &str, brackets: [char; 2]) -> impl Iterator<Item = &str> + Clone {
    text.split(brackets[0]).skip(1).filter_map(move |piece| stack(piece, brackets))
}

/// What follows an opening bracket up to the closing one, if it has no word.
fn stack(piece: &str, brackets: [char; 2]) -> Option<&str> {
    let (discs, _) = piece.split_once(brackets[1])?;
    Some(discs).filter(|discs| !discs.contains(char::is_alphabetic))
}

/// The position, if these stacks hold each disc once.
fn board(stacks: &[impl AsRef<str>]) -> Option<Position> {
    let mut places = [None; Position::MAX_DISCS as usize + 1];
    for (discs, peg) in stacks.iter().zip(Peg::ALL) {
        for disc in tokens(discs.as_ref(), &[]) {
            if places.get_mut(disc.whole()? as usize)?.replace(peg).is_some() {
                return None;
            }
        }
    }
    let numbered = places.strip_prefix(&[None]).unwrap_or(&places);
    let discs = numbered.iter().flatten().count();
    Position::from_pegs(&numbered[..discs].iter().copied().collect::<Option<Vec<_>>>()?).ok()
}

/// The move between two boards, if just one disc differs.
pub fn step(line: u32, mut before: Position, after: Position) -> Option<Step> {
    let change = (before.discs() == after.discs()).then(|| before.largest_change(&after))??;
    before.place(change.disc, change.to);
    (before == after).then_some(Step {
        line,
        disc: Some(change.disc),
        from: change.from,
        to: change.to,
    })
}
