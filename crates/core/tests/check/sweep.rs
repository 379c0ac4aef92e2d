//! Every style, with every fault in every place.

use hanoi_core::{
    Move,
    check::{Given, Options, Verdict, check, check_stream},
};

use crate::{
    solution,
    styles::{BOARDS, STYLES, SUBTLE, Style, print, spare},
};

/// The verdict, with the number of moves or of the illegal one.
fn outcome(bytes: &[u8]) -> String {
    match check(bytes, Given::default()) {
        Err(refusal) => format!("refused: {refusal}"),
        Ok(report) => match report.verdict {
            Verdict::Optimal => format!("optimal {}", report.moves),
            Verdict::Solved { .. } => format!("solved {}", report.moves),
            Verdict::Unfinished => format!("unfinished {}", report.moves),
            Verdict::Illegal(fault) => format!("illegal {}", fault.number),
        },
    }
}

/// Fails with the first few lists of each style whose outcome is not the one that comes with them.
fn sweep<'a>(
    styles: impl IntoIterator<Item = &'a Style>,
    lists: impl Fn(&Style) -> Vec<(Vec<u8>, String)>,
) {
    let mut misread = Vec::new();
    for style in styles {
        let outcomes = lists(style)
            .into_iter()
            .enumerate()
            .map(|(at, (bytes, right))| (at, outcome(&bytes), right));
        let wrong = outcomes
            .filter(|(_, found, right)| found != right && !found.starts_with(&format!("{right}:")));
        let wrong: Vec<_> = wrong
            .map(|(at, found, right)| format!("\n    list {at}: {right}, not {found}"))
            .collect();
        if !wrong.is_empty() {
            misread.push(format!(
                "{:?} {:?}, {} times{}",
                style.1,
                style.3,
                wrong.len(),
                wrong[..wrong.len().min(3)].concat()
            ));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

fn styles() -> impl Iterator<Item = &'static Style> {
    STYLES.iter().chain(SUBTLE)
}

fn bytes(style: &Style, discs: u8, moves: &[Move]) -> Vec<u8> {
    print(style, discs, moves).concat().into()
}

#[test]
fn a_solution_is_optimal() {
    sweep(styles().chain(BOARDS), |style| {
        let list = |discs| {
            (bytes(style, discs, &solution(discs)), format!("optimal {}", (1 << discs) - 1))
        };
        [2, 3, 4, 5, 6, 10].into_iter().skip(SUBTLE.contains(style).into()).map(list).collect()
    });
}

#[test]
fn it_does_not_matter_how_a_list_is_saved() {
    sweep(styles().chain(BOARDS), |style| {
        let text = print(style, 3, &solution(3)).concat();
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let saved = [
            text.replace('\n', "\r").into(),
            text.replace('\n', " \n\n").into(),
            text.replace(' ', "\u{A0}").into(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            windows.into(),
        ];
        saved.map(|bytes| (bytes, "optimal 7".into())).into()
    });
}

#[test]
fn a_list_that_stops_early_is_unfinished() {
    sweep(styles().chain(BOARDS), |style| {
        [9, 12, 13, 14]
            .map(|moves| (bytes(style, 4, &solution(4)[..moves]), format!("unfinished {moves}")))
            .into()
    });
}

#[test]
fn a_crash_does_not_hide_the_verdict() {
    const CRASHES: [&str; 4] = [
        "\nSegmentation fault (core dumped)",
        "\nTraceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    \
         hanoi(4, 'A', 'C', 'B')\n  File \"a.py\", line 4, in hanoi\n    hanoi(n - 1, a, c, b)\n  \
         File \"a.py\", line 6, in hanoi\n    hanoi(n - 1, source, spare, target)\n  \
         [Previous line repeated 995 more times]\nRecursionError: maximum recursion depth exceeded",
        "\nException in thread \"main\" java.lang.StackOverflowError\n\tat A.solve(A.java:3)\n\
         \tat A.solve(A.java:4)\n\tat A.solve(A.java:3)\n\tat A.main(A.java:12)",
        "\nRangeError: Maximum call stack size exceeded\n    at hanoi (/b/c.js:3:5)\n    \
         at hanoi (/b/c.js:4:3)\n    at hanoi (/b/c.js:3:5)\n\nNode.js v20.1.0",
    ];
    sweep(styles().chain(BOARDS), |style| {
        let moves = &print(style, 4, &solution(4))[..=9];
        CRASHES.map(|crash| ((moves.concat() + crash).into(), "unfinished 9".into())).into()
    });
}

#[test]
fn a_detour_is_solved() {
    sweep(styles().chain(BOARDS), |style| {
        let list = |at: usize| {
            let mut moves = solution(3);
            let (step, via) = (moves[at], spare(moves[at].from, moves[at].to));
            moves.splice(at..=at, [Move { to: via, ..step }, Move { from: via, ..step }]);
            (bytes(style, 3, &moves), "solved 8".into())
        };
        [0, 2, 4, 6].map(list).into()
    });
}

#[test]
fn a_move_to_the_wrong_peg_is_found() {
    sweep(styles(), |style| {
        let list = |(discs, at): (u8, usize)| {
            let mut moves = solution(discs);
            moves[at].to = spare(moves[at].from, moves[at].to);
            (bytes(style, discs, &moves), format!("illegal {}", at + 1))
        };
        // Any disc but the smallest has only one place to go.
        [3, 4]
            .into_iter()
            .flat_map(|discs| (1..(1 << discs) - 1).step_by(2).map(move |at| (discs, at)))
            .map(list)
            .collect()
    });
}

#[test]
fn a_move_of_the_wrong_disc_is_found() {
    let numbered = styles().filter(|style| {
        ["$d", "$z"].iter().any(|code| style.1.rsplit('»').next().unwrap().contains(code))
    });
    // A colour is not the name of a disc.
    sweep(numbered.filter(|style| !style.1.contains('\x1B')), |style| {
        let list = |at: usize| {
            let mut moves = solution(3);
            moves[at].disc = moves[at].disc % 3 + 1;
            (bytes(style, 3, &moves), format!("illegal {}", at + 1))
        };
        (0..7).map(list).collect()
    });
}

#[test]
fn a_damaged_move_is_refused() {
    sweep(styles(), |&style @ (before, form, after, _)| {
        let list = |(at, damage): (usize, &'static str)| {
            let (moves, mut pegs) = (solution(4), style.3);
            pegs[moves[at].to as usize] = damage;
            let mut pieces = print(&style, 4, &moves);
            pieces[at + 1] = print(&(before, form, after, pegs), 4, &moves).swap_remove(at + 1);
            (pieces.concat().into(), "refused".into())
        };
        [2, 3, 7, 12].into_iter().flat_map(|at| [(at, "?"), (at, "9")]).map(list).collect()
    });
}

#[test]
fn two_runs_are_refused_unless_the_last_is_asked_for() {
    let mut last = Options::default();
    last.last = true;
    let runs = |style: &Style, moves: [usize; 2]| {
        let [first, second] = moves.map(|moves| print(style, 4, &solution(4)[..moves]).concat());
        format!("{first}\nOnce more!\n{second}").into_bytes()
    };
    sweep(styles().chain(BOARDS), |style| {
        [[15, 15], [15, 7]].map(|moves| (runs(style, moves), "refused".into())).into()
    });
    let misread = styles().chain(BOARDS).filter_map(|style| {
        let report = check_stream(&runs(style, [9, 15])[..], &last).unwrap();
        let found = report.map(|report| (report.verdict, report.moves));
        (found != Ok((Verdict::Optimal, 15))).then(|| format!("{style:?}: {found:?}\n"))
    });
    let misread: String = misread.collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn no_style_hides_a_missing_or_repeated_move() {
    let moves = solution(4);
    // Without its middle move, the list is a long way to carry three discs.
    let mut given = Given::default();
    given.discs = Some(4);
    for (style, at) in styles().flat_map(|style| (1..15).map(move |at| (style, at))) {
        for spoilt in [[&moves[..at], &moves[at + 1..]], [&moves[..=at], &moves[at..]]] {
            let text = print(style, 4, &spoilt.concat()).concat();
            let verdict = check(text.as_bytes(), given).map(|report| report.verdict);
            assert!(!matches!(verdict, Ok(Verdict::Optimal | Verdict::Solved { .. })), "{text}");
        }
    }
}
