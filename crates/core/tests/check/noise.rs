//! Right and wrong lists, in every style and with any text added, get the true verdict or none.

use hanoi_core::{
    Move, Peg, Position, Puzzle, Rules,
    check::{Options, Unreadable, Verdict, check_stream, judge},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::{
    seeded, solution,
    styles::{BOARDS, STYLES, SUBTLE, Style, print, spare},
};

/// Text that is no move. It has the codes of a [`Style`], for the move that it stands beside, and
/// `$A`, `$B` and `$C` for the pegs.
const REMARKS: &[&str] = &[
    "",
    "Done!",
    "Halfway there",
    "----------",
    "Homework 3, part 2",
    "Elapsed: 2 ms",
    "Step $n of $M",
    "Press Enter to go on",
    "Tower of Hanoi with $N disks",
    "Total moves: $M",
    "Task: $A -> $C",
    "Everything goes from $A to $C",
    "Now $f and $t are ready",
    "Peg $t is the target",
    "Thinking about $f to $t",
    "hanoi($d, $f, $t, $v)",
    "Source: $A, spare: $B, target: $C",
    "$A $B $C",
    "[$1] [$2] [$3]",
    "$A: [$1]\n$B: [$2]\n$C: [$3]",
    "$A: $1\n$B: $2\n$C: $3",
    "$1 | $2 | $3",
];

/// Text that shares a line with the move after it, and with the move before it.
const PROMPTS: &[&str] = &["How many disks? ", "Height: ", ">>> ", "Press any key", "Next: "];
const TAILS: &[&str] = &[" (done)", " and off we go", " // ok", " (step $n)"];

/// A move in other words than the list's.
const OTHER_WORDS: &[&str] =
    &["Move the largest disk from $f to $t", "Finally $f -> $t", "then $f $t", "De $f a $t"];

#[derive(Clone, Copy, Debug)]
enum Bug {
    StopsEarly,
    WrongPeg,
    Detour,
    OnTheSpare,
    Backwards,
    OneMore,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    First,
    Last,
    Once(Index),
    Throughout,
}

#[derive(Clone, Copy, Debug)]
enum Noise {
    Remark(&'static str),
    Prompt(&'static str),
    Tail(&'static str),
    /// In place of the move's own wording.
    Reworded(&'static str),
}

fn moves(discs: u8, bug: Option<(Bug, Index)>) -> Vec<Move> {
    let mut moves = solution(discs);
    let Some((bug, at)) = bug else { return moves };
    let at = at.index(moves.len());
    let (step, via) = (moves[at], spare(moves[at].from, moves[at].to));
    let renamed = |pegs: [Peg; 3]| {
        let rename =
            |it: &Move| Move { from: pegs[it.from as usize], to: pegs[it.to as usize], ..*it };
        moves.iter().map(rename).collect()
    };
    match bug {
        Bug::OnTheSpare => return renamed([Peg::A, Peg::C, Peg::B]),
        Bug::Backwards => return renamed([Peg::C, Peg::B, Peg::A]),
        // Once the largest disc has moved, the list is for no smaller tower.
        Bug::StopsEarly => moves.truncate(at.max(moves.len() / 2 + 1)),
        Bug::WrongPeg => moves[at].to = via,
        Bug::Detour => {
            _ = moves.splice(at..=at, [Move { to: via, ..step }, Move { from: via, ..step }])
        }
        Bug::OneMore => {
            moves.insert(at % 2 * moves.len(), Move { disc: discs, from: Peg::A, to: Peg::C })
        }
    }
    moves
}

fn text(style: &Style, discs: u8, moves: &[Move], noise: Noise, place: Place) -> String {
    let (mut pieces, pegs) = (print(style, discs, moves), style.3);
    let (Noise::Remark(added) | Noise::Prompt(added) | Noise::Tail(added) | Noise::Reworded(added)) =
        noise;
    let added = added.replace("$A", pegs[0]).replace("$B", pegs[1]).replace("$C", pegs[2]);
    let added = print(&(String::leak(added.clone()), added.leak(), "", pegs), discs, moves);
    let places = match place {
        Place::First => 1..=1,
        Place::Last => moves.len()..=moves.len(),
        Place::Once(at) => 1 + at.index(moves.len())..=1 + at.index(moves.len()),
        Place::Throughout => 1..=moves.len(),
    };
    for at in places {
        let (piece, added) = (&pieces[at], &added[at]);
        let (line, end) = piece.split_at(piece.trim_end().len());
        let newline = if end.contains('\n') { "" } else { "\n" };
        pieces[at] = match (noise, place) {
            (Noise::Remark(_), Place::First) => {
                pieces[0].insert_str(0, &format!("{added}\n"));
                continue;
            }
            (Noise::Remark(_), _) => format!("{piece}{newline}{added}\n"),
            (Noise::Prompt(_), _) => format!("{added}{piece}"),
            (Noise::Tail(_), _) => format!("{line}{added}{end}"),
            (Noise::Reworded(_), _) => format!("{newline}{added}\n"),
        };
    }
    pieces.concat()
}

/// Whether anyone could tell the noise from the list: a row of numbers among rows of numbers, or a
/// board among boards, is simply one more.
fn is_fair(style: &Style, noise: Noise) -> bool {
    let has_words =
        |text: &str| text.split('$').any(|it| it.chars().skip(1).any(char::is_alphabetic));
    match noise {
        // Small letters are lost at the end of a word, and `a` is then a peg.
        Noise::Prompt("Press any key") => !style.3[0].starts_with(char::is_lowercase),
        Noise::Reworded("De $f a $t") if style.3[0] == "a" => false,
        Noise::Reworded(_) => !BOARDS.contains(style),
        Noise::Remark(text) if BOARDS.contains(style) => !text.contains("[$1]"),
        Noise::Remark("Task: $A -> $C") => !style.1.starts_with("$w:"),
        Noise::Remark(text) => {
            has_words(text) || has_words(style.1) || !style.3[0].starts_with(char::is_numeric)
        }
        _ => true,
    }
}

fn noise() -> impl Strategy<Value = (Noise, Place)> {
    let noise = prop_oneof![
        5 => select(REMARKS).prop_map(Noise::Remark),
        1 => select(PROMPTS).prop_map(Noise::Prompt),
        1 => select(TAILS).prop_map(Noise::Tail),
        2 => select(OTHER_WORDS).prop_map(Noise::Reworded),
    ];
    let once = any::<Index>().prop_map(Place::Once);
    (noise, prop_oneof![Just(Place::First), Just(Place::Last), once, Just(Place::Throughout)])
}

fn bug() -> impl Strategy<Value = Option<(Bug, Index)>> {
    use Bug::*;
    let bugs = select(&[StopsEarly, WrongPeg, Detour, OnTheSpare, Backwards, OneMore]);
    prop::option::weighted(0.6, (bugs, any::<Index>()))
}

/// The verdict on a text, after following any advice to judge the last list.
fn verdict(text: &str, mut options: Options, last: bool) -> Option<(&'static str, usize)> {
    let mut outcome = check_stream(text.as_bytes(), &options).unwrap();
    if last && outcome.as_ref().is_err_and(|refusal| *refusal.cause() == Unreadable::SeveralRuns) {
        options.last = true;
        outcome = check_stream(text.as_bytes(), &options).unwrap();
    }
    outcome.ok().map(|report| key(&report.verdict, report.moves as usize))
}

/// A list that names its discs goes wrong at the first that is not on top.
fn wrong_disc(discs: u8, moves: &[Move]) -> Option<(&'static str, usize)> {
    let mut position = Position::tower(discs, Peg::A).unwrap();
    let at = moves.iter().position(|step| position.play(step.from, step.to) != Ok(*step))?;
    Some(("illegal", at + 1))
}

fn key(verdict: &Verdict, moves: usize) -> (&'static str, usize) {
    (verdict.name(), if let Verdict::Illegal(fault) = verdict { fault.number } else { moves })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_list_with_text_added_gets_the_true_verdict_or_none(
        style in select([STYLES, SUBTLE, BOARDS].concat()),
        discs in 3..5u8,
        bug in bug(),
        (noise, place) in noise(),
        is_stated: bool,
    ) {
        let (moves, puzzle) = (moves(discs, bug), Puzzle::towers(Rules::CLASSIC, discs).unwrap());
        let truth = judge(puzzle, moves.iter().map(|step| (step.from, step.to))).unwrap();
        let is_legal = !matches!(truth, Verdict::Illegal(_));
        // Boards alone cannot show an illegal move.
        prop_assume!(is_fair(&style, noise) && (is_legal || !BOARDS.contains(&style)));

        // Where the largest disc is 1, a move of it first makes disc 1 seem the smallest.
        prop_assume!(!style.1.contains("$r") || moves[0].disc == 1);

        let mut options = Options::default();
        let are_only_names = !style.3[0].is_ascii() || style.3[0] == "S";
        options.peg_names = style.3.join(",").parse().ok().filter(|_| are_only_names);
        if is_stated {
            options.given = puzzle.into();
        }
        let text = text(&style, discs, &moves, noise, place);
        let found = verdict(&text, options, is_legal);
        let fair = [None, Some(key(&truth, moves.len())), wrong_disc(discs, &moves)];
        // A move in other words does not name its disc, so the fault may show a move later.
        let is_unnamed = matches!(noise, Noise::Reworded(_)) && !is_legal;
        let found = found.filter(|(name, _)| !(is_unnamed && *name == "illegal"));
        prop_assert!(fair.contains(&found), "{found:?}, not {truth:?}:\n{text}");
    }
}
