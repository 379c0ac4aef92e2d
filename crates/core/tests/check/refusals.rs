//! What gets no verdict, and why.

use std::io::{self, Read};

use hanoi_core::{
    Puzzle,
    check::{Given, Options, Unreadable, check, check_stream},
};

const TWO: &str = "A -> B\nA -> C\nB -> C";

fn expect(given: Given, cases: &[(&str, Option<usize>, &str)]) {
    for &(text, line, cause) in cases {
        let refusal = check(text.replace("TWO", TWO).as_bytes(), given).expect_err(text);
        assert!(refusal.line() == line && refusal.to_string().contains(cause), "{text}: {refusal}");
    }
}

fn two_discs() -> Given {
    "classic-2A-2C".parse::<Puzzle>().unwrap().into()
}

#[test]
fn doubtful_lists_are_refused_with_the_line_and_the_cause() {
    expect(
        Given::default(),
        &[
            ("", None, "no moves"),
            ("Traceback (most recent call last):\n  File \"a.py\", line 3", None, "moves"),
            ("AC\nAB\nCB\nAX\nBA\nBC\nAC", Some(4), "not written like"),
            ("AC\nAB\nCB\nAC\nBA\nBC\nAX", Some(7), "not written like"),
            ("A to B\nA to C\nAgain\nB to C", Some(3), "\"Again\""),
            ("AC\nAB\nCB\n???\nBA\nBC\nAC", Some(4), "\"???\""),
            ("from,to,note\n\nA,C,\"two\nlines\"\n\nA,B,\nC,,\nA,C,", Some(7), "not written like"),
            ("1 2 3", None, "cannot tell the moves"),
            ("Moving 3 disks from A to C", None, "no moves"),
            (
                "Disk 1: A to C\nDisk 2: A to B\nDisk 1: C to B\nDisk x: A to C\nDisk 1: B to A\nDisk 2: B to C\nDisk 1: A to C",
                Some(4),
                "Disk x",
            ),
            ("n = 1\nA to C\nn = 2\nA to B\nA to C\nB to C", Some(4), "second list"),
            ("A to B\nA to C\nB to C\nOr:\n[[0, 1], [0, 2], [1, 2]]", Some(5), "second list"),
            ("0 1\n0 2\n1 2\nOr:\nA to B\nA to C\nB to C", Some(5), "second list"),
            ("[1] [] []\n[] [1] []\n[] [] [1]\n[2, 1] [] []", Some(4), "second list"),
            ("1 2\n1 3\n2 5", Some(3), "not written like"),
            ("[1] [] []\n[] [1] []\n[] [] [1]\n[1] [] [1]", Some(4), "one disc"),
            ("[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]", Some(3), "one disc"),
        ],
    );
}

#[test]
fn a_long_line_is_quoted_short() {
    let text = format!("AC\nAB\n{}\nCB\nAC", "word ".repeat(1000));
    assert!(check(text.as_bytes(), Given::default()).unwrap_err().to_string().len() < 160);
    let code = format!("classic-{}-3C", "X".repeat(1000));
    assert!(code.parse::<Puzzle>().unwrap_err().to_string().len() < 150);
}

#[test]
fn a_line_with_two_pegs_is_never_skipped() {
    expect(
        two_discs(),
        &[
            ("TWO\nAnd one from A to B for luck", Some(4), "for luck"),
            ("First B goes onto C\nTWO", Some(1), "First B"),
        ],
    );
}

#[test]
fn the_goal_is_not_where_the_discs_ended() {
    expect(
        Given::default(),
        &[
            ("A -> C\nA -> B\nC -> B", None, "carries 2 discs from A to B"),
            ("3 2\n3 1\n2 1", None, "carries 2 discs from 3 to 1"),
            ("left to right\nleft to middle\nright to middle", None, "from left to middle"),
        ],
    );
}

#[test]
fn a_text_that_contradicts_itself_does_not_pass() {
    for given in [Given::default(), two_discs()] {
        expect(
            given,
            &[
                ("TWO\nSegmentation fault", Some(4), "the program failed"),
                ("TWO\nTotal moves: 7", Some(4), "a count"),
                ("TWO\nSolved for 3 disks", Some(4), "a count"),
                ("This takes 7 moves\nTWO", Some(1), "a count"),
            ],
        );
    }
}

#[test]
fn a_line_of_prose_is_no_list() {
    for text in
        ["Sorry, I got a B in class", "I went from A to C in one term", "See figures 1 and 3"]
    {
        assert!(check(text.as_bytes(), Given::default()).is_err(), "{text}");
    }
    assert!(check(b"Move disc 1 from A to C\n", Given::default()).is_ok());
}

#[test]
fn only_text_is_read() {
    let unmarked: Vec<_> = TWO.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let late = [TWO.as_bytes(), &[b'\n'; 100_000], b"Termin\xE9"].concat();
    for bytes in [b"D\xE9but\nAB AC BC", &b"PK\x03\x04\0\0 AB AC BC"[..], &unmarked, &late] {
        assert_eq!(check(bytes, two_discs()).unwrap_err().cause(), &Unreadable::NotText);
    }
}

#[test]
fn an_endless_line_or_depth_is_refused_at_its_limit() {
    let endless = TWO.as_bytes().chain(&b"\n"[..]).chain(io::repeat(b'x'));
    let refusal = check_stream(endless, &Options::default()).unwrap().unwrap_err();
    assert_eq!((refusal.line(), refusal.cause()), (Some(4), &Unreadable::LongLine));

    let nested = |depth| {
        let text = "{\"a\":".repeat(depth) + "[[1, 2], [1, 3], [2, 3]]" + &"}".repeat(depth);
        check(text.as_bytes(), two_discs()).err().map(|refusal| refusal.cause().clone())
    };
    assert_eq!(
        [16, 17, 50_000].map(nested),
        [None, Some(Unreadable::TooDeep), Some(Unreadable::TooDeep)]
    );
}
