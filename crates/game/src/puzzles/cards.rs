//! Puzzles as the page shows them: with their par, and how the player has done.

use hanoi_core::{Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    chapters::{self, CHAPTERS, ChapterName, PuzzleName},
    scramble,
};
use crate::{
    board::{PegView, RuleSet, SharedSolver, Variant, limits, named_rules},
    refusal::Unplayable,
};

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PuzzlesQuery {
    /// The chapters, and the puzzle of a day, counted on the player's calendar from 1970.
    Puzzles {
        day: u32,
    },
    /// The named variants.
    Presets,
    /// What choosing these rules would start.
    Offer {
        rules: RuleSet,
    },
    Code {
        code: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PuzzlesAnswer {
    Puzzles {
        daily: Card,
        chapters: Vec<Chapter>,
        /// The one to go on with, until every star is won.
        next: Option<Box<Card>>,
        stars: u32,
        most_stars: u32,
    },
    Presets {
        presets: Vec<Preset>,
    },
    /// There is no offer when the rules make the puzzle unsolvable.
    Offer {
        offer: Option<Offer>,
    },
    Code {
        appraisal: Appraisal,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Card {
    pub name: PuzzleName,
    pub start: Vec<PegView>,
    pub goal: Vec<PegView>,
    pub par: u32,
    /// The most won without help.
    pub stars: u8,
    /// Whether it has been solved, but only with help.
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Chapter {
    pub name: ChapterName,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Appraisal {
    Playable { card: Card },
    Unplayable { why: Unplayable },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Preset {
    pub variant: Variant,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub discs: u8,
    /// In decimal, because in Learn it passes 2⁶⁴.
    pub par: String,
    pub most_discs: u8,
}

/// A query, with all that it needs from the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PuzzlesJob {
    /// The daily puzzle, those of the chapters in order, and the one to go on with.
    Puzzles(Standing, Vec<Standing>, Option<Standing>),
    Presets(Vec<Tower>),
    Offer(Option<Tower>),
    Code(Result<Standing, Unplayable>),
}

/// A card that has yet to be given its par.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub puzzle: Puzzle,
    pub stars: u8,
    pub helped: bool,
}

/// The tower that choosing some rules would start, and the most discs that they allow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub puzzle: Puzzle,
    pub most_discs: u8,
}

impl PuzzlesJob {
    pub fn new(
        query: PuzzlesQuery,
        standing: &dyn Fn(Puzzle) -> Standing,
        tower: &dyn Fn(Rules) -> Option<Tower>,
        next: &dyn Fn() -> Option<Puzzle>,
    ) -> Self {
        match query {
            PuzzlesQuery::Puzzles { day } => Self::Puzzles(
                standing(scramble::daily(day)),
                chapters::all().map(standing).collect(),
                next().map(standing),
            ),
            PuzzlesQuery::Presets => Self::Presets(
                named_rules().into_iter().filter_map(|(_, rules)| tower(rules)).collect(),
            ),
            PuzzlesQuery::Offer { rules } => Self::Offer((&rules).try_into().ok().and_then(tower)),
            PuzzlesQuery::Code { code } => {
                Self::Code(code.parse().map(standing).map_err(Into::into))
            }
        }
    }

    /// The game's own puzzles are all light.
    pub fn is_quick(&self) -> bool {
        match *self {
            Self::Offer(Some(Tower { puzzle, .. })) | Self::Code(Ok(Standing { puzzle, .. })) => {
                limits::starts_light(puzzle)
            }
            _ => true,
        }
    }

    pub fn run(self) -> PuzzlesAnswer {
        let own =
            |standing: Standing| standing.card().expect("the game's own puzzles are playable");
        match self {
            Self::Puzzles(daily, others, next) => {
                let stars = others.iter().map(|standing| u32::from(standing.stars)).sum();
                let most_stars = 3 * others.len() as u32;
                let mut cards = others.into_iter().map(own);
                let chapter = |(name, codes): (_, &[_])| Chapter {
                    name,
                    cards: cards.by_ref().take(codes.len()).collect(),
                };
                PuzzlesAnswer::Puzzles {
                    daily: own(daily),
                    chapters: CHAPTERS.map(chapter).into(),
                    next: next.map(own).map(Box::new),
                    stars,
                    most_stars,
                }
            }
            Self::Presets(towers) => {
                let preset = |tower: Tower| {
                    Some(Preset { variant: tower.puzzle.rules().into(), offer: tower.offer()? })
                };
                PuzzlesAnswer::Presets { presets: towers.into_iter().filter_map(preset).collect() }
            }
            Self::Offer(tower) => PuzzlesAnswer::Offer { offer: tower.and_then(Tower::offer) },
            Self::Code(standing) => PuzzlesAnswer::Code {
                appraisal: match standing.and_then(Standing::card) {
                    Ok(card) => Appraisal::Playable { card },
                    Err(why) => Appraisal::Unplayable { why },
                },
            },
        }
    }
}

impl Standing {
    fn card(self) -> Result<Card, Unplayable> {
        let Self { puzzle, stars, helped } = self;
        Ok(Card {
            name: puzzle.into(),
            start: PegView::all(puzzle.rules(), puzzle.start()),
            goal: PegView::all(puzzle.rules(), puzzle.goal()),
            par: SharedSolver::of(puzzle).par()?,
            stars,
            helped,
        })
    }
}

impl Tower {
    fn offer(self) -> Option<Offer> {
        let Self { puzzle, most_discs } = self;
        // A formula has nothing to remember, and must not push out a solver that has.
        let solution = match limits::starts_light(puzzle) {
            true => puzzle.solve().ok(),
            false => SharedSolver::of(puzzle).solve(puzzle.start()).ok()?,
        };
        let par = solution?.len().to_string();
        Some(Offer { discs: puzzle.start().discs(), par, most_discs })
    }
}
