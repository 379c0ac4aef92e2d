//! Reads a list of moves as some program printed it, and judges it.
//!
//! ```
//! use hanoi_core::check::{Given, Verdict, check};
//!
//! let report = check(b"Discs: 2\nA -> B\nA -> C\nB -> C\n", Given::default())?;
//! assert_eq!((report.verdict, report.puzzle.start().discs()), (Verdict::Optimal, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod class;
mod diagnose;
mod findings;
mod judge;
mod marker;
mod options;
mod read;
mod setting;
mod sheet;
mod tape;
mod tower;

use std::io::{self, Read};

pub use class::{Size, class_puzzle};
pub use diagnose::diagnose;
pub use findings::{
    Assumption, Fault, Flaw, MAX_BYTES, Mistake, Refusal, Report, Unreadable, Verdict,
};
pub use judge::{Step, judge};
pub use options::{Given, Options, PegNames};
pub use sheet::{text_cell, write_sheet};

/// Judges a list in UTF-8 or UTF-16, or refuses it. Moves are known by their form, in any language.
pub fn check(bytes: &[u8], given: Given) -> Result<Report, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::new(Unreadable::TooLarge));
    }
    let options = Options { given, keep_moves: usize::MAX, ..Options::default() };
    check_stream(bytes, &options).expect("a slice can always be read")
}

/// Like [`check`], for a list that need not fit in memory. The outer error is the source's.
///
/// Lines are read in a fixed amount of memory if the number of discs is known, and otherwise in a byte
/// a move more. One JSON document is held whole.
pub fn check_stream(source: impl Read, options: &Options) -> io::Result<Result<Report, Refusal>> {
    let (mut source, mut marker) =
        (source.take(MAX_BYTES as u64 + 1), marker::Marker::new(options));
    let read = read::read(&mut source, options, &mut marker)?;
    Ok(match source.limit() {
        0 => Err(Refusal::new(Unreadable::TooLarge)),
        _ => read.and_then(|()| marker.report()),
    })
}
