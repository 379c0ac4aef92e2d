//! Reads a list that shows the board after each move, as in `[3, 2] [] [1]`.

use super::{
    Refusal, Unreadable,
    list::{List, Step},
    text::{quote, records, tokens},
};
use crate::{Peg, Position};

/// The moves between the boards, or `None` if the text is not mostly boards.
pub fn read(text: &str) -> Result<Option<List>, Refusal> {
    let lines = || records(text, &['\n']);
    let boards = lines().take(32).filter(|(_, record)| board(record).is_some()).count();
    if boards < 2 || boards * 3 <= lines().take(32).count() * 2 {
        return Ok(None);
    }
    let (mut list, mut previous, mut interruption) = (List::default(), None, None);
    for (line, record) in lines() {
        let Some(after) = board(record) else {
            if previous.is_some() && record.contains('[') {
                return Err(not_a_board((line, record)));
            }
            list.skipped.push(line);
            interruption = interruption.or(previous.and(Some((line, record))));
            continue;
        };
        if let Some(interruption) = interruption {
            return Err(not_a_board(interruption));
        }
        match previous.replace(after) {
            None => list.start = Some(after),
            Some(before) => list
                .steps
                .push(step(line, before, after).ok_or_else(|| not_a_board((line, record)))?),
        }
    }
    Ok(Some(list))
}

fn not_a_board((line, record): (u32, &str)) -> Refusal {
    Refusal::at(line, Unreadable::UnlikeBoard { text: quote(record) })
}

/// Three or four bracketed stacks that hold each disc once.
fn board(record: &str) -> Option<Position> {
    let stacks = record.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let mut letters = [None; Position::MAX_DISCS as usize + 1];
    let mut pegs = 0;
    for stack in stacks {
        let peg = Peg::ALL.get(pegs)?;
        pegs += 1;
        for disc in tokens(stack) {
            if letters.get_mut(disc.parse::<usize>().ok()?)?.replace(peg.letter()).is_some() {
                return None;
            }
        }
    }
    let numbered = letters.strip_prefix(&[None]).unwrap_or(&letters);
    let discs = numbered.iter().flatten().count();
    let letters: String = numbered[..discs].iter().copied().collect::<Option<_>>()?;
    letters.parse().ok().filter(|_| pegs >= 3)
}

fn step(line: u32, before: Position, after: Position) -> Option<Step> {
    let discs = Some(before.discs()).filter(|&discs| discs == after.discs())?;
    let mut moved = (1..=discs).filter(|&disc| before.peg_of(disc) != after.peg_of(disc));
    let disc = moved.next().filter(|_| moved.next().is_none())?;
    Some(Step { line, disc: Some(disc), from: before.peg_of(disc), to: after.peg_of(disc) })
}
