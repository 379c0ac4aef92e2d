use hanoi_core::{InputError, Peg, Rules};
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

/// The rules that have a name of their own.
pub fn named_rules() -> [(RulesName, Rules); 5] {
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

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        let named = named_rules().into_iter().find(|&(_, named)| named == rules);
        Self {
            name: named.map_or(RulesName::Forbidden, |(name, _)| name),
            rules: RuleSet {
                pegs: rules.pegs().len() as u8,
                forbidden: rules.forbidden().collect(),
            },
        }
    }
}

impl TryFrom<&RuleSet> for Rules {
    type Error = InputError;

    fn try_from(set: &RuleSet) -> Result<Self, InputError> {
        let every_move = Self::new(set.pegs, [])?.forbidden();
        Self::new(set.pegs, every_move.filter(|pair| !set.forbidden.contains(pair)))
    }
}
