use hanoi_core::{InputError, Peg, Puzzle, Rules};
use serde::{Deserialize, Serialize};
use specta::Type;

/// Rules as the editor has them: a number of pegs, and the moves that are switched off.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct RuleSet {
    pub pegs: u8,
    pub forbidden: Vec<(Peg, Peg)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum RulesName {
    Classic,
    Reve,
    Cyclic,
    Anticyclic,
    Adjacent,
    Forbidden,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Variant {
    pub name: RulesName,
    pub rules: RuleSet,
}

/// A puzzle that Play offers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct PuzzleName {
    pub variant: Variant,
    pub discs: u8,
}

impl From<Puzzle> for PuzzleName {
    fn from(puzzle: Puzzle) -> Self {
        Self { variant: puzzle.rules().into(), discs: puzzle.start().discs() }
    }
}

impl PuzzleName {
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::towers((&self.variant.rules).try_into().ok()?, self.discs).ok()
    }
}

/// The rules that have a name of their own.
pub(crate) fn named_rules() -> [(RulesName, Rules); 5] {
    use RulesName::*;
    [
        (Classic, 3, "classic"),
        (Reve, 4, "classic"),
        (Cyclic, 3, "cyclic"),
        (Anticyclic, 3, "anticyclic"),
        (Adjacent, 3, "adjacent"),
    ]
    .map(|(name, pegs, text)| (name, Rules::parse(pegs, text).expect("the name is known")))
}

fn pairs(pegs: usize) -> impl Iterator<Item = (Peg, Peg)> {
    let pegs = move || Peg::ALL.into_iter().take(pegs);
    pegs().flat_map(move |from| pegs().map(move |to| (from, to))).filter(|(from, to)| from != to)
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        let named = named_rules().into_iter().find(|&(_, named)| named == rules);
        let pegs = rules.pegs().len();
        let forbidden = pairs(pegs).filter(|&(from, to)| !rules.allows(from, to)).collect();
        Self {
            name: named.map_or(RulesName::Forbidden, |(name, _)| name),
            rules: RuleSet { pegs: pegs as u8, forbidden },
        }
    }
}

impl TryFrom<&RuleSet> for Rules {
    type Error = InputError;

    fn try_from(set: &RuleSet) -> Result<Self, InputError> {
        Self::new(set.pegs, pairs(set.pegs.into()).filter(|pair| !set.forbidden.contains(pair)))
    }
}
