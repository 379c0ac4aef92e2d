//! Seeded damage and seeded games, in every style.

use hanoi_core::{
    Peg, Position, Puzzle, Rules,
    check::{Given, Options, Verdict, check, check_stream},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::{
    seeded, solution,
    styles::{BOARDS, STYLES, SUBTLE, print},
};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn damage_causes_no_panic_and_no_impossible_report(
        style in select([STYLES, SUBTLE, BOARDS].concat()),
        discs in 1..5u8,
        edits in prop::collection::vec((any::<Index>(), 0..9usize, "(?s)[A-D0-9 \n\\[\\]{}:,]{0,4}.?"), 0..5),
    ) {
        let mut bytes = print(&style, discs, &solution(discs)).concat().into_bytes();
        let whole = edits.is_empty() && discs > 2;
        for (at, cut, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), insert.bytes());
        }
        let outcome = check(&bytes, Given::default());
        prop_assert!(outcome.is_ok() || !whole, "only damage excuses a refusal");
        if let Ok(report) = outcome {
            let mut position = report.puzzle.start();
            for (from, to) in report.legal_moves() {
                prop_assert!(report.puzzle.rules().play(&mut position, from, to).is_ok());
            }
            prop_assert_eq!(position, report.position);
            let arrived = position == report.puzzle.goal();
            prop_assert!(report.verdict != Verdict::Unfinished || !arrived);
            prop_assert!(!arrived || report.legal_moves().count() as u128 >= report.par);
        }
    }

    #[test]
    fn scraps_of_lists_cause_no_panic(text in r"((\[([0-3],){0,2}\]){3,4}\n|[A-D0-4] ?|to |->|\n|\{a:1,b:A\}|\{b:B,a:2\}|中){0,24}") {
        let _ = check(text.as_bytes(), Given::default());
    }

    #[test]
    fn a_wandering_game_is_read_move_for_move(
        style in select(STYLES),
        tries in prop::collection::vec((0..3usize, 0..3usize), 40..80),
    ) {
        let mut position = Position::tower(4, Peg::A).unwrap();
        let mut moves = solution(4)[..4].to_vec();
        for step in &moves {
            position.play(step.from, step.to).unwrap();
        }
        moves.extend(tries.iter().filter_map(|&(from, to)| position.play(Peg::ALL[from], Peg::ALL[to]).ok()));
        let text = print(&style, 4, &moves).concat();
        let mut options = Options::default();
        (options.given, options.keep_moves) = (Puzzle::towers(Rules::CLASSIC, 4).unwrap().into(), 100);
        options.peg_names = style.3.join(",").parse().ok().filter(|_| !style.3[0].ends_with('1'));
        let report = check_stream(text.as_bytes(), &options).unwrap();
        let report = report.map_err(|refusal| TestCaseError::fail(format!("{refusal}\n{text}")))?;
        let mut position = report.puzzle.start();
        let read = report.legal_moves().map(|(from, to)| position.play(from, to).unwrap().disc);
        prop_assert!(read.eq(moves.iter().map(|step| step.disc)), "{:?}\n{}", report, text);
    }
}
