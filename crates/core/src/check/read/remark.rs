//! What a line that is not in the moves' wording says, and whether it may still be a move.

use super::{
    found::Count,
    pegs::Pegs,
    record::{Kind, LEFT, RIGHT, Record, Token, marks},
    words::{CRASH, DISC, DISCS, FROM, MOVES, ROLES, TO, VIA, WHOLE, meaning},
};
use crate::Peg;

/// The N of "N discs", or else of "discs: N".
pub fn discs(tokens: &[Token]) -> Option<u32> {
    counted(tokens).or_else(|| labelled(tokens, DISCS))
}

fn counted(tokens: &[Token]) -> Option<u32> {
    tokens.windows(2).find_map(|pair| {
        match (pair[0].whole()?, pair[1].gap.trim_matches([' ', '*'])) {
            (count, "") if pair[1].is(DISCS) || count == 1 && pair[1].is(DISC) => Some(count),
            (count, "-") if pair[1].is(DISC) && pair[1].gap == "-" => Some(count),
            _ => None,
        }
    })
}

fn labelled(tokens: &[Token], label: &'static [&str]) -> Option<u32> {
    let is_label = |pair: &&[Token]| pair[0].is(label) && pair[1].gap.contains([':', '=', '?']);
    tokens.windows(2).filter(is_label).find_map(|pair| pair[1].whole())
}

/// The same, unless they are only some of the discs, as in "the top 2 discs" or "n-1 discs".
pub fn stated_discs(Record { tokens, .. }: &Record) -> Option<u32> {
    let is_part = |pair: &[Token]| {
        pair[0].is(&["top", "n"])
            && ["", "-"].contains(&pair[1].gap.trim())
            && pair[1].whole().is_some()
    };
    discs(tokens).filter(|_| !tokens.windows(2).any(is_part))
}

/// The N of "N moves", or of a line about moves that ends in ": N" or "is N".
pub fn moves(tokens: &[Token]) -> Option<u32> {
    // The end of `2^n - 1` or of `65,535` is no count.
    let is_part = |at: usize| {
        let before = tokens[at.saturating_sub(1)];
        at > 0 && (before.kind == Kind::Number || before.is(&["n"])) && marks(tokens[at].gap) < 8
    };
    let counts = |&at: &usize| tokens[at + 1].is(MOVES) && tokens[at + 1].gap.trim().is_empty();
    let before = (0..tokens.len().checked_sub(1)?).filter(counts).find(|&at| !is_part(at));
    let [.., label, last] = tokens else { return None };
    let about_moves = tokens.iter().any(|token| token.is(MOVES)) || label.is(&["total"]);
    let gives = last.gap.contains([':', '=']) && !label.is(&["n"]) || label.is(&["is", "was"]);
    before.and_then(|at| tokens[at].whole()).or(last.whole().filter(|_| about_moves && gives))
}

/// What a line before or after a list says that it has.
pub fn counts(record @ Record { text, tokens }: &Record) -> impl Iterator<Item = Count> {
    let alone = text.trim().parse().ok();
    let discs = stated_discs(record).or_else(|| labelled(tokens, &["n"]));
    // Nothing has been counted yet at "Moves: 0".
    let [alone, moves] = [alone, moves(tokens)].map(|count| count.filter(|&count| count > 0));
    [alone.map(Count::Either), discs.map(Count::Discs), moves.map(Count::Moves)]
        .into_iter()
        .flatten()
}

/// The pegs of "from A to C".
pub fn ends(Record { tokens, .. }: &Record, pegs: &Pegs) -> Option<[Peg; 2]> {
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
pub fn puts_destination_first(Record { tokens: titles, .. }: &Record) -> bool {
    let place = |words| titles.iter().position(|title| title.is(words));
    titles.len() < 5 && place(TO).zip(place(FROM)).is_some_and(|(to, from)| to < from)
}

pub fn is_crash(record: &Record) -> bool {
    record.has(CRASH) && !record.has(&["no", "without"])
}

/// Whether a record counts several discs, as a heading or a trace does.
pub fn is_heading(record: &Record) -> bool {
    discs(&record.tokens).is_some_and(|count| count > 1 || record.has(DISCS))
}

/// The pegs that a record names, and their places among its tokens.
pub fn named(record: &Record, pegs: &Pegs) -> Vec<(usize, Peg)> {
    let tokens = record.tokens.iter().enumerate();
    tokens.filter_map(|(at, token)| Some((at, pegs.mentioned(token)?))).collect()
}

/// Whether a record names two pegs, and is not understood as a heading, a total, a board or a trace.
pub fn may_be_a_move(record: &Record, pegs: &Pegs, recurs: bool) -> bool {
    let (tokens, named) = (&record.tokens[..], named(record, pegs));
    let [.., (from, _), (to, _)] = named[..] else { return false };
    let is_link = |token: &Token| marks(token.gap) & (LEFT | RIGHT) != 0 || token.is(&["to"]);
    let linked = tokens[named[0].0 + 1..=to].iter().any(is_link);
    let different = Peg::ALL.iter().filter(|&&peg| named.iter().any(|it| it.1 == peg)).count();
    // After a prompt comes what the program printed next.
    let asks = tokens[..=from].iter().any(|token| token.gap.contains('?'))
        || record.has(DISCS) && tokens[from].gap.contains(':') && to == from + 1;
    let disc = tokens.iter().rfind(|token| token.is(DISC) || token.is(DISCS));
    let one_disc = disc.is_some_and(|word| word.is(DISC));

    let is_trace =
        recurs && (different > 2 || !linked && (pegs.kind == Kind::Number || to > from + 1));
    let is_row = match pegs.kind {
        _ if linked => different > 2 && record.has(VIA),
        Kind::Number => is_row_of_numbers(record, different),
        _ => different > 2 && different == named.len(),
    };
    let understood = is_heading(record) && (!asks || counted(tokens).is_some())
        || !asks && (is_trace || !one_disc && (is_row || is_of_the_task(record, named[0].0, pegs)));
    !understood && (different > 1 || linked)
}

/// A stack, the column titles of a matrix in R, or a call of the recursion.
fn is_row_of_numbers(Record { text, tokens }: &Record, different_pegs: usize) -> bool {
    let last = || tokens[tokens.len().saturating_sub(3)..].iter().map(|token| token.text);
    let is_call = different_pegs > 2 && tokens.len() > 4 && tokens[1].gap.starts_with('(');
    // After a word, 1 2 3 is the last move of many a list.
    let is_bare = tokens.iter().all(|token| token.kind != Kind::Word);
    last().eq(["3", "2", "1"])
        || is_bare && last().eq(["1", "2", "3"])
        || text.trim().starts_with("[,")
        || is_call
}

/// A banner, a total, the pegs' roles, or words for all the discs before the first peg.
fn is_of_the_task(Record { text, tokens }: &Record, first_peg: usize, pegs: &Pegs) -> bool {
    let is_frame = |rule: &&str| text.trim().starts_with(rule) && text.trim().ends_with(rule);
    let introduces = |pair: &[Token]| {
        let is_role = meaning(&ROLES, pair[0].text).is_some() && pegs.find(&pair[0]).is_none();
        // "The tower from" is all the discs, but "tower A" is a peg.
        is_role && pair[1].gap.contains([':', '='])
            || pair[0].is(&["tower", "stack"]) && pair[1].is(FROM)
    };
    let prompts = tokens[first_peg + 1..].iter().any(|token| token.gap.contains(':'));
    ["==", "##", "--"].iter().any(is_frame)
        || moves(tokens).is_some()
        || tokens.windows(2).any(introduces)
        || tokens[..first_peg].iter().any(|token| token.is(WHOLE) || token.is(DISCS) && !prompts)
}
