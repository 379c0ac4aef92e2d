//! What a program did with one case, as `harness.py` reports it.

use hanoi_core::{Peg, check::Step};
use serde::Deserialize;

use super::view::Failure;

#[derive(Default, Deserialize)]
pub struct CaseRun {
    pub events: Vec<RunEvent>,
    /// There is none if the program returned.
    pub ending: Option<Ending>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum RunEvent {
    Line(u32),
    Return,
    /// `line` is that of its `def`.
    Call {
        name: String,
        line: u32,
        arguments: Vec<(String, String)>,
    },
    /// Each as Python would write it. A program's own `move` may have no disc.
    Move {
        disc: Option<String>,
        pegs: [String; 2],
    },
    Print {
        text: String,
    },
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Error {
        text: String,
        line: Option<u32>,
    },
    Lines,
    Depth,
    Output,
    Memory,
    /// A reason that is not Python's.
    #[serde(skip)]
    Other(Failure),
}

impl CaseRun {
    /// The program itself could have written this, so it may be anything.
    pub fn read(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_else(|_| Self::failed(Failure::Crashed))
    }

    pub fn failed(failure: Failure) -> Self {
        Self { events: Vec::new(), ending: Some(Ending::Other(failure)) }
    }

    pub fn steps(&self) -> Vec<Step> {
        self.events.iter().filter_map(RunEvent::step).collect()
    }

    pub fn printed(&self) -> String {
        self.events.iter().filter_map(RunEvent::text).collect()
    }
}

impl RunEvent {
    pub fn of(Step { disc, from, to, .. }: Step) -> Self {
        let pegs = [from, to].map(|peg| format!("'{peg}'"));
        Self::Move { disc: disc.map(|disc| disc.to_string()), pegs }
    }

    /// The move that it is, if its disc is a number and its pegs are letters.
    pub fn step(&self) -> Option<Step> {
        let Self::Move { disc, pegs } = self else { return None };
        let peg = |at: usize| Peg::ALL.into_iter().find(|peg| pegs[at] == format!("'{peg}'"));
        let disc = disc.as_deref().map(str::parse).transpose().ok()?;
        Some(Step { line: 0, disc, from: peg(0)?, to: peg(1)? })
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Print { text } = self { Some(text) } else { None }
    }
}

impl Ending {
    pub fn failure(&self) -> Failure {
        match self {
            Self::Error { text, .. } => Failure::Error { text: text.clone() },
            Self::Lines => Failure::TooManyLines,
            Self::Depth => Failure::TooDeep,
            Self::Output => Failure::TooMuchOutput,
            Self::Memory => Failure::TooMuchMemory,
            Self::Other(failure) => failure.clone(),
        }
    }
}
