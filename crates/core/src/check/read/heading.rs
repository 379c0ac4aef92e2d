//! What the text before the moves says of the puzzle.

use super::{
    pegs::Pegs,
    record::Token,
    words::{DISC, DISCS, FROM, TO},
};
use crate::Peg;

/// The N of "N discs", or else of "discs: N".
pub fn discs(tokens: &[Token]) -> Option<u32> {
    let counted = |pair: &[Token]| match (pair[0].whole()?, pair[1].gap.trim_matches([' ', '*'])) {
        (count, "") if pair[1].is(DISCS) || count == 1 && pair[1].is(DISC) => Some(count),
        (count, "-") if pair[1].is(DISC) && pair[1].gap == "-" => Some(count),
        _ => None,
    };
    let labelled = |pair: &[Token]| {
        pair[1].whole().filter(|_| pair[0].is(DISCS) && pair[1].gap.contains([':', '=', '?']))
    };
    tokens.windows(2).find_map(counted).or_else(|| tokens.windows(2).find_map(labelled))
}

/// The same, unless they are only some of the discs, as in "the top 2 discs" or "n-1 discs".
pub fn stated_discs(tokens: &[Token]) -> Option<u32> {
    let is_part = |pair: &[Token]| {
        pair[0].is(&["top", "n"])
            && ["", "-"].contains(&pair[1].gap.trim())
            && pair[1].whole().is_some()
    };
    discs(tokens).filter(|_| !tokens.windows(2).any(is_part))
}

/// The pegs of "from A to C".
pub fn ends(tokens: &[Token], pegs: &Pegs) -> Option<[Peg; 2]> {
    let after = |words, start: usize| {
        let word = start + tokens[start..].iter().position(|token| token.is(words))?;
        let mut next = tokens.iter().enumerate().skip(word + 1).take(4);
        // In "from source A" the peg is the letter.
        next.find_map(|(at, token)| Some((at, pegs.mentioned(token)?)))
    };
    let (at, start) = after(FROM, 0)?;
    let (_, goal) = after(TO, at + 1)?;
    (start != goal).then_some([start, goal])
}

/// Whether a row of column titles puts the destination first, as in `to from`.
pub fn puts_destination_first(titles: &[Token]) -> bool {
    let place = |words| titles.iter().position(|title| title.is(words));
    titles.len() < 5 && place(TO).zip(place(FROM)).is_some_and(|(to, from)| to < from)
}
