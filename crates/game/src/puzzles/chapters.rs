use hanoi_core::Puzzle;
use serde::Serialize;
use specta::Type;

use super::towers::is_tower;
use crate::board::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ChapterName {
    Gather,
    Scatter,
    Rearrange,
    Detour,
    Adjacent,
    Cyclic,
    Anticyclic,
    Forbidden,
    Reve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Title {
    /// From a tower on A to a tower on the last peg, of a size that More and Fewer discs reach.
    Tower,
    Chapter {
        chapter: ChapterName,
        number: u8,
    },
    /// On the board, today's or one begun on its own day. In the records, any that was played so.
    Daily,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
pub struct PuzzleName {
    pub title: Title,
    /// Which day's it was, for a daily puzzle in the records.
    pub day: Option<u32>,
    pub variant: Variant,
    pub discs: u8,
    pub code: String,
}

/// Each chapter's codes, easiest first. Stars are kept by puzzle, so these may be reordered, but a
/// changed one loses its stars.
pub const CHAPTERS: [(ChapterName, &[&str]); 9] = [
    (
        ChapterName::Gather,
        &[
            "classic-ABA-3C",
            "classic-CABA-4C",
            "classic-BCAA-4C",
            "classic-BCCBA-5C",
            "classic-ACACBA-6C",
        ],
    ),
    (
        ChapterName::Scatter,
        &["classic-3A-ACC", "classic-4A-CACB", "classic-5A-ABACB", "classic-6A-CACACB"],
    ),
    (
        ChapterName::Rearrange,
        &["classic-ABCA-CAAB", "classic-CBCA-BAAC", "classic-CBCBA-BCABB", "classic-ABCCCA-AACCBC"],
    ),
    (
        ChapterName::Detour,
        &[
            "classic-CCA-AAC",
            "classic-CBBA-CAAB",
            "classic-ACBA-BCAB",
            "classic-CBCCA-BAAAC",
            "classic-CCABBA-BCAAAB",
        ],
    ),
    (
        ChapterName::Adjacent,
        &["adjacent-BBA-CAB", "adjacent-BCA-3C", "adjacent-4A-CACB", "adjacent-BACA-AABC"],
    ),
    (
        ChapterName::Cyclic,
        &["cyclic-CCA-CBC", "cyclic-BCA-3C", "cyclic-4A-AACB", "cyclic-BCAA-ACBC"],
    ),
    (
        ChapterName::Anticyclic,
        &["anticyclic-CBA-3C", "anticyclic-BCA-BCB", "anticyclic-CBCA-4C", "anticyclic-CBAA-BACB"],
    ),
    (
        ChapterName::Forbidden,
        &[
            "noAC-ACA-CAC",
            "noAB-BAA-BCB",
            "noAC.BA-BCAA-ACAB",
            "noAC-CABA-4C",
            "noAC.CB-BCBCA-ACBAC",
        ],
    ),
    (
        ChapterName::Reve,
        &[
            "reve-ADCA-4D",
            "reve-CDDAA-5D",
            "reve-6A-DCBDAC",
            "reve-ABAADDA-BCBCDDD",
            "reve-DACADDA-7D",
        ],
    ),
];

fn in_order() -> impl Iterator<Item = (Title, &'static str)> {
    CHAPTERS.into_iter().flat_map(|(chapter, codes)| {
        codes.iter().zip(1..).map(move |(&code, number)| (Title::Chapter { chapter, number }, code))
    })
}

pub fn all() -> impl Iterator<Item = Puzzle> {
    in_order().filter_map(|(_, code)| code.parse().ok())
}

pub fn title(puzzle: Puzzle) -> Title {
    if is_tower(puzzle) {
        return Title::Tower;
    }
    let code = puzzle.to_string();
    in_order().find(|&(_, each)| each == code).map_or(Title::Other, |(title, _)| title)
}

impl From<Puzzle> for PuzzleName {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            title: title(puzzle),
            day: None,
            variant: puzzle.rules().into(),
            discs: puzzle.start().discs(),
            code: puzzle.to_string(),
        }
    }
}
