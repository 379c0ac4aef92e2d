//! The assignment that is being set.

use std::mem;

use hanoi_core::Puzzle;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use specta::Type;

use crate::{
    assignment::{Assignment, Brief, Conditions, read_title},
    refusal::{Refusal, Unplayable},
    storage::{Json, Reader, Section, Writer},
    workshop::Exercise,
};

const EARLIER_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DraftEdit {
    Title {
        title: String,
    },
    Conditions {
        conditions: Conditions,
    },
    /// The puzzle with this code, or else the editor's.
    Add {
        code: Option<String>,
    },
    /// These two count the puzzles from 0.
    Raise {
        index: u8,
    },
    Remove {
        index: u8,
    },
    /// Adds it or takes it away.
    Exercise {
        exercise: Exercise,
        is_set: bool,
    },
    /// Takes the draft's place, under a title in the teacher's language.
    ReadyMade {
        name: ReadyMade,
        title: String,
    },
    /// Brings back the draft that a ready-made one replaced.
    Back,
    /// A draft that an earlier release kept in the page. It is taken only in place of none.
    Adopt {
        link: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum ReadyMade {
    Pattern,
    Recursion,
    Planning,
}

const READY_MADE: [(ReadyMade, &str); 3] = [
    (
        ReadyMade::Pattern,
        "assignment=classic-1A-1C,classic-2A-2C,classic-3A-3C,classic-4A-4C,classic-5A-5C\
         &help=no&par=hidden&reveal=no&predict=6,10&rule=yes",
    ),
    (ReadyMade::Recursion, "exercises=order,arguments,tower"),
    (
        ReadyMade::Planning,
        "assignment=classic-BABC-AACC,classic-CBAB-CCAB,classic-CACA-CCCB,classic-ABBA-BABC,\
         classic-BABA-ACBC,classic-CCCB-CCAB,classic-BCCA-ACBC,classic-CBCA-CCBB\
         &help=no&undo=no&tries=1",
    ),
];

impl ReadyMade {
    /// It has no title, since that is in the teacher's language.
    pub(super) fn assignment(self) -> Assignment {
        Assignment::parse(READY_MADE[self as usize].1).expect("its link is sound")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DraftView {
    pub title: String,
    pub conditions: Conditions,
    /// There is none until it has a puzzle.
    pub brief: Option<Brief>,
    pub can_go_back: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssignmentDraft {
    pub(super) assignment: Assignment,
    /// The teacher's own drafts that it has replaced, latest last.
    earlier: Vec<Assignment>,
}

impl AssignmentDraft {
    pub fn view(&self) -> DraftView {
        DraftView {
            title: self.assignment.title.clone(),
            conditions: self.assignment.conditions,
            brief: self.assignment.brief().ok(),
            can_go_back: !self.earlier.is_empty(),
        }
    }

    pub(super) fn edited(&self, edit: DraftEdit, in_editor: Puzzle) -> Result<Self, Refusal> {
        let Self { mut assignment, mut earlier } = self.clone();
        let puzzles = &mut assignment.puzzles;
        match edit {
            DraftEdit::Title { title } => assignment.title = read_title(&title)?,
            DraftEdit::Conditions { conditions } => assignment.conditions = conditions,
            DraftEdit::Add { code } => {
                puzzles.push(
                    code.map_or(Ok(in_editor), |code| code.parse()).map_err(Unplayable::from)?,
                );
                assignment.pars().map_err(|refusal| match refusal {
                    Refusal::BadPuzzle { why, .. } => why.into(),
                    refusal => refusal,
                })?;
            }
            DraftEdit::Raise { index } if (1..puzzles.len()).contains(&index.into()) => {
                puzzles.swap(usize::from(index) - 1, index.into());
            }
            DraftEdit::Remove { index } if usize::from(index) < puzzles.len() => {
                puzzles.remove(index.into());
                // A ready-made one's questions go with its last puzzle.
                if puzzles.is_empty() {
                    (assignment.predict, assignment.asks_rule) = Default::default();
                    assignment.conditions.reveal = true;
                }
            }
            DraftEdit::Exercise { exercise, is_set } => {
                let is_wanted = |each: &_| {
                    if *each == exercise { is_set } else { assignment.exercises.contains(each) }
                };
                assignment.exercises = Exercise::ALL.into_iter().filter(is_wanted).collect();
            }
            DraftEdit::ReadyMade { name, title } => {
                let ready = Assignment { title: read_title(&title)?, ..name.assignment() };
                earlier.extend(Some(mem::replace(&mut assignment, ready)).filter(is_own));
                earlier.drain(..earlier.len().saturating_sub(EARLIER_KEPT));
            }
            DraftEdit::Back if !earlier.is_empty() => {
                let left = mem::replace(&mut assignment, earlier.remove(earlier.len() - 1));
                earlier.splice(..0, Some(left).filter(is_own));
            }
            DraftEdit::Adopt { link } if assignment == Assignment::default() => {
                assignment = Assignment::parse(&link)?
            }
            _ => {}
        }
        Ok(Self { assignment, earlier })
    }
}

/// Whether the teacher has put anything into it.
fn is_own(draft: &Assignment) -> bool {
    let untitled = Assignment { title: String::new(), ..draft.clone() };
    *draft != Assignment::default()
        && READY_MADE.iter().all(|(name, _)| name.assignment() != untitled)
}

impl Section for AssignmentDraft {
    const FILE: &str = "draft";

    fn read(reader: &mut Reader) -> Self {
        let read_link = |reader: &mut Reader, json: Json| {
            let link: String = reader.value(json)?;
            reader.need(Assignment::parse(&link).ok())
        };
        let json = reader.field("drafts");
        let mut earlier = reader.items(json, read_link);
        Self { assignment: earlier.pop().unwrap_or_default(), earlier }
    }

    fn write(&self, writer: &mut Writer) {
        let drafts = self.earlier.iter().chain([&self.assignment]);
        writer.put("drafts", drafts.map(ToString::to_string).collect::<Value>());
    }
}
