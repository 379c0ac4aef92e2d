//! Right and faulty recursions, really run, printed in every style, and compared with a simulation.

use hanoi_core::{
    Move, Peg, Puzzle, Rules,
    check::{Mistake, Options, Refusal, Report, Unreadable, Verdict, check_stream},
};
use proptest::{prelude::*, sample::select};

use crate::{
    seeded,
    styles::{STYLES, Style, print},
};

use Mistake::*;

const BUGS: [Mistake; 12] = [
    MovesReversed,
    EndsSwapped,
    SpareAndGoalSwapped,
    FirstCallPegs,
    SecondCallPegs,
    MoveBeforeCalls,
    MoveAfterCalls,
    FirstCallMissing,
    SecondCallMissing,
    EmptyBaseCase,
    BaseCaseTooDeep,
    OneDiscTooFew,
];

fn hanoi(bug: Option<Mistake>, n: i8, [from, to, via]: [Peg; 3], out: &mut Vec<Move>) {
    let has = |mistake| bug == Some(mistake);
    if n == i8::from(has(EmptyBaseCase)) - i8::from(has(BaseCaseTooDeep)) {
        return;
    }
    let disc = n as u8;
    let step = if has(MovesReversed) {
        Move { disc, from: to, to: from }
    } else {
        Move { disc, from, to }
    };
    out.extend(has(MoveBeforeCalls).then_some(step));
    if !has(FirstCallMissing) {
        hanoi(bug, n - 1, if has(FirstCallPegs) { [from, to, via] } else { [from, via, to] }, out);
    }
    out.extend((!has(MoveBeforeCalls) && !has(MoveAfterCalls)).then_some(step));
    if !has(SecondCallMissing) {
        hanoi(bug, n - 1, if has(SecondCallPegs) { [via, from, to] } else { [via, to, from] }, out);
    }
    out.extend(has(MoveAfterCalls).then_some(step));
}

fn run(bug: Option<Mistake>, discs: u8) -> Vec<Move> {
    let pegs = match bug {
        Some(EndsSwapped) => [Peg::C, Peg::A, Peg::B],
        Some(SpareAndGoalSwapped) => [Peg::A, Peg::B, Peg::C],
        _ => [Peg::A, Peg::C, Peg::B],
    };
    let mut moves = Vec::new();
    hanoi(bug, discs as i8 - i8::from(bug == Some(OneDiscTooFew)), pegs, &mut moves);
    moves
}

fn solves(discs: u8, moves: &[Move]) -> bool {
    let mut pegs = [(1..=discs).rev().collect(), Vec::new(), Vec::new()];
    let legal = moves.iter().all(|step| {
        let Some(disc) = pegs[step.from as usize].pop() else { return false };
        let fits = pegs[step.to as usize].last().is_none_or(|&under| under > disc);
        pegs[step.to as usize].push(disc);
        fits
    });
    legal && pegs[2].len() == usize::from(discs)
}

/// Names that tell no order are given, as the refusal asks.
fn mark(text: &str, style: &Style, mut options: Options) -> Result<Report, Refusal> {
    let outcome = check_stream(text.as_bytes(), &options).unwrap();
    if !outcome
        .as_ref()
        .is_err_and(|refusal| matches!(refusal.cause(), Unreadable::UnorderedPegs { .. }))
    {
        return outcome;
    }
    options.peg_names = style.3.join(",").parse().ok();
    check_stream(text.as_bytes(), &options).unwrap()
}

fn given(discs: u8) -> Options {
    let mut options = Options::default();
    options.given = Puzzle::towers(Rules::CLASSIC, discs).unwrap().into();
    options
}

/// Only a move that is a whole line, with no board, trace, indent or time, shares one.
fn can_share_a_line(&(before, form, ..): &Style) -> bool {
    let lines = form.matches('\n').count() == form.split('‖').count() && form.ends_with('\n');
    lines && before.is_empty() && !["$1", "«", "$>", "$u"].iter().any(|code| form.contains(code))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_wrong_program_passes_and_no_right_one_fails(
        style in select(STYLES),
        bug in prop::option::weighted(0.6, select(&BUGS)),
        discs in 3..6u8,
        (to_a_line, between) in (1..5usize, select(&["; ", ", ", "\t"])),
        by_heading: bool,
    ) {
        let moves = run(bug, discs);
        let mut pieces = print(&style, discs, &moves);
        for (at, piece) in pieces[..moves.len()].iter_mut().enumerate() {
            if can_share_a_line(&style) && at % to_a_line != 0 {
                *piece = piece.replace('\n', between);
            }
        }
        let [from, _, to] = style.3;
        let text = match by_heading {
            true => format!("Moving {discs} discs from {from} to {to}\n{}", pieces.concat()),
            false => pieces.concat(),
        };
        let outcome = mark(&text, &style, if by_heading { Options::default() } else { given(discs) });
        let passed = outcome.as_ref().is_ok_and(|report| matches!(report.verdict, Verdict::Optimal | Verdict::Solved { .. }));
        prop_assert_eq!(passed, solves(discs, &moves), "{}\n{:?}", text, outcome);
        prop_assert!(!passed || !outcome.unwrap().assumes_puzzle(), "{}", text);
    }
}

#[test]
fn each_mistake_gets_a_verdict_and_is_named() {
    let styles: [Style; 6] = [
        ("", "Move disk $d from $f to $t\n", "", ["A", "B", "C"]),
        ("", "Move disk $d from peg $f to peg $t. ", "", ["1", "2", "3"]),
        ("", "$f -> $t\n", "", ["source", "spare", "target"]),
        ("", "$f $t\n", "", ["1", "2", "3"]),
        ("", "$f$t ", "", ["A", "B", "C"]),
        ("[", "[$d, $f, $t], ", "]", ["0", "1", "2"]),
    ];
    let mut misread = String::new();
    for (style, bug, discs) in styles
        .iter()
        .flat_map(|style| BUGS.map(|bug| (style, bug)))
        .flat_map(|(style, bug)| [3, 4].map(|n| (style, bug, n)))
    {
        let moves = run(Some(bug), discs);
        let same = |other: &Mistake| {
            let shown =
                |step: &Move| (style.1.contains("$d").then_some(step.disc), step.from, step.to);
            run(Some(*other), discs).iter().map(shown).eq(moves.iter().map(shown))
        };
        let expected: Vec<_> = BUGS.into_iter().filter(same).collect();
        let named = mark(&print(style, discs, &moves).concat(), style, given(discs))
            .map(|report| report.mistakes);
        if !named.as_ref().is_ok_and(|named| {
            expected.iter().all(|mistake| named.contains(mistake)) && named.len() == expected.len()
        }) {
            misread += &format!("{style:?}, {discs} discs: {expected:?}, not {named:?}\n");
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn no_mistake_is_named_unless_every_move_matches() {
    for bug in BUGS {
        let mut moves = run(Some(bug), 4);
        moves.push(moves[0]);
        let style = ("", "$d $f $t\n", "", ["A", "B", "C"]);
        let report = mark(&print(&style, 4, &moves).concat(), &style, given(4)).unwrap();
        assert_eq!(report.mistakes, [], "{bug:?}");
    }
}
