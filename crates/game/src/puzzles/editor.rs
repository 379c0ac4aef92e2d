//! The editor's puzzle. It is kept, so that it can be tried, left or reloaded, and then changed.

use hanoi_core::{InputError, Peg, Position, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;

use crate::{
    board::{RuleSet, Variant},
    refusal::{MAX_DISCS, Unplayable, Verdict},
    storage::{Reader, Section, Stored, Writer},
};

const FIRST: &str = "classic-4A-CABC";

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PuzzlesIntent {
    /// With no `disc`, every one.
    Place {
        end: End,
        disc: Option<u8>,
        peg: Peg,
    },
    /// A new disc is the largest, and goes under the one that was.
    MoreDiscs,
    FewerDiscs,
    /// The discs of a peg that goes are put on C.
    Rules {
        rules: RuleSet,
    },
    /// Takes the puzzle that is on Play's board.
    FromBoard,
    /// A draft that an earlier release kept in the page. It is taken only in place of none.
    Adopt {
        rules: RuleSet,
        start: Vec<Peg>,
        goal: Vec<Peg>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum End {
    Start,
    Goal,
}

/// With the peg of each disc, smallest first.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub rules: RuleSet,
    pub start: Vec<Peg>,
    pub goal: Vec<Peg>,
    pub code: String,
    pub can_add_disc: bool,
    pub can_remove_disc: bool,
}

/// It need not be solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleDraft(pub Puzzle);

impl Default for PuzzleDraft {
    fn default() -> Self {
        Self(FIRST.parse().expect("it is a code"))
    }
}

pub fn edit(draft: &mut Stored<PuzzleDraft>, intent: PuzzlesIntent, on_board: Puzzle) -> Verdict {
    let edited = match intent {
        PuzzlesIntent::FromBoard => on_board,
        PuzzlesIntent::Adopt { .. } if **draft != PuzzleDraft::default() => return Ok(()),
        intent => edited(draft.view(), intent).map_err(Unplayable::from)?,
    };
    draft.edit_again("draft".into(), move |draft| draft.0 = edited);
    Ok(())
}

fn edited(mut draft: EditorView, intent: PuzzlesIntent) -> Result<Puzzle, InputError> {
    let mut ends = [draft.start, draft.goal];
    match intent {
        PuzzlesIntent::Place { end, disc, peg } => {
            let places = ends[end as usize].iter_mut().zip(1..);
            places
                .filter(|&(_, each)| disc.is_none_or(|disc| disc == each))
                .for_each(|(place, _)| *place = peg);
        }
        PuzzlesIntent::MoreDiscs if draft.can_add_disc => {
            ends.iter_mut().for_each(|pegs| pegs.extend(pegs.last().copied()));
        }
        PuzzlesIntent::FewerDiscs if draft.can_remove_disc => {
            ends.iter_mut().for_each(|pegs| _ = pegs.pop());
        }
        PuzzlesIntent::Rules { rules } => draft.rules = rules,
        PuzzlesIntent::Adopt { rules, start, goal } => (draft.rules, ends) = (rules, [start, goal]),
        _ => {}
    }
    let rules = Rules::try_from(&draft.rules)?;
    let kept = |peg| if rules.pegs().contains(&peg) { peg } else { Peg::C };
    let [start, goal] =
        ends.map(|pegs| Position::from_pegs(&pegs.into_iter().map(kept).collect::<Vec<_>>()));
    Puzzle::new(rules, start?, goal?)
}

impl PuzzleDraft {
    pub fn view(self) -> EditorView {
        let (Self(puzzle), discs) = (self, self.0.start().discs());
        EditorView {
            rules: Variant::from(puzzle.rules()).rules,
            start: puzzle.start().pegs().collect(),
            goal: puzzle.goal().pegs().collect(),
            code: puzzle.to_string(),
            can_add_disc: discs < MAX_DISCS,
            can_remove_disc: discs > 1,
        }
    }
}

impl Section for PuzzleDraft {
    const FILE: &str = "editor";

    fn read(reader: &mut Reader) -> Self {
        let json = reader.field("editor");
        reader.value(json).map(Self).unwrap_or_default()
    }

    fn write(&self, writer: &mut Writer) {
        writer.put("editor", json!(self.0));
    }
}
