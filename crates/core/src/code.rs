//! Puzzle codes, such as `classic-CCA-AAC`: the rules, the start and the goal.

use std::{fmt, str::FromStr};

use crate::{InputError, Peg, Position, Puzzle, Rules, error::cut_short};

/// Room for the longest code, inside a link.
const MAX_BYTES: usize = 2_000;

/// Word processors turn a hyphen into any of these.
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// Why some text is not a [`Puzzle`]'s code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CodeError {
    #[error("a code has three parts, the rules, the start and the goal, as in classic-CCA-AAC")]
    Shape,
    #[error(
        "a code's rules are classic, reve, cyclic, anticyclic, adjacent or like noAC.BA, not {0:?}"
    )]
    Rules(String),
    #[error("a code's positions are a peg letter per disc, or a tower such as 5A, not {0:?}")]
    Position(String),
    #[error(transparent)]
    Input(#[from] InputError),
}

/// Writes the puzzle's code. Equal puzzles have the same one.
///
/// ```
/// use hanoi_core::{Puzzle, Rules};
///
/// assert_eq!(Puzzle::towers(Rules::REVES, 8)?.to_string(), "reve-8A-8D");
/// assert_eq!("noAC-BCA-3C".parse::<Puzzle>()?.solve()?.len(), 13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [start, goal] = [self.start(), self.goal()].map(write_position);
        f.pad(&format!("{}-{start}-{goal}", write_rules(self.rules())))
    }
}

/// Reads a code, or a link that has one as `puzzle=`. Case does not matter, nor a label or
/// punctuation around it, and spaces may stand for the hyphens.
impl FromStr for Puzzle {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if text.len() > MAX_BYTES {
            return Err(CodeError::Shape);
        }
        let code = match text.split_once("puzzle=").or(text.split_once("puzzle%3D")) {
            Some((_, query)) => query.split(['&', '#', '%']).next().unwrap_or(query),
            None => text.rsplit(':').next().unwrap_or(text),
        };
        let code = code.trim_matches(|c: char| !c.is_alphanumeric());
        let parts = code.split(|c: char| DASHES.contains(&c) || c.is_whitespace());
        match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [rules, start, goal] => {
                Ok(Self::new(read_rules(rules)?, read_position(start)?, read_position(goal)?)?)
            }
            _ => Err(CodeError::Shape),
        }
    }
}

fn write_rules(rules: Rules) -> String {
    let fourth = if rules.pegs().contains(&Peg::D) { "4" } else { "" };
    let forbidden: Vec<_> = rules.forbidden().map(|(from, to)| format!("{from}{to}")).collect();
    match rules.name() {
        _ if rules == Rules::REVES => "reve".into(),
        Some(name) => format!("{name}{fourth}"),
        None => format!("no{}{fourth}", forbidden.join(".")),
    }
}

fn read_rules(text: &str) -> Result<Rules, CodeError> {
    let lower = text.to_ascii_lowercase();
    let (name, pegs) = lower.strip_suffix('4').map_or((&*lower, 3), |name| (name, 4));
    let rules = match name.strip_prefix("no") {
        _ if name == "reve" => Some(Rules::REVES),
        Some(moves) => Rules::parse(pegs, &moves.replace('.', ","))
            // What is allowed is all that the list leaves out.
            .and_then(|listed| Rules::new(pegs, listed.forbidden()))
            .ok()
            .filter(|_| moves.split('.').all(|pair| pair.len() == 2)),
        None => Rules::parse(pegs, name).ok().filter(|rules| rules.name() == Some(name)),
    };
    rules.ok_or_else(|| CodeError::Rules(cut_short(text)))
}

fn write_position(position: Position) -> String {
    match position.tower_peg() {
        Some(peg) => format!("{}{peg}", position.discs()),
        None => position.to_string(),
    }
}

fn read_position(text: &str) -> Result<Position, CodeError> {
    let unreadable = || CodeError::Position(cut_short(text));
    let letters = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let pegs: Result<Vec<_>, _> = letters.chars().map(Peg::try_from).collect();
    match (&text[..text.len() - letters.len()], &pegs.map_err(|_| unreadable())?[..]) {
        ("", pegs) => Ok(Position::from_pegs(pegs)?),
        (count, &[peg]) => {
            let count: usize = count.parse().map_err(|_| unreadable())?;
            Ok(Position::tower(count.try_into().map_err(|_| InputError::DiscCount(count))?, peg)?)
        }
        _ => Err(unreadable()),
    }
}
