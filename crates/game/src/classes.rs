//! A teacher's side of assignments: setting one, and the tables of what was handed in.
//! docs/class.md describes it.

mod draft;
mod hand_ins;
mod marking;
mod sheets;
mod view;

use std::sync::Arc;

pub use draft::*;
pub use hand_ins::HandIns;
use hanoi_core::Puzzle;
use marking::Class;
pub use sheets::{Sheet, TooLarge};
pub use view::*;

use crate::{assignment::HandIn, refusal::Refusal, storage::Stored};

pub const MAX_MEGABYTES_AT_ONCE: u8 = 5;
const REJECTS_LISTED: usize = 50;
/// The latest tables are shown open, as far as this many rows. The page for all of them is slow.
const ROWS_SHOWN: usize = 40;

#[derive(Default)]
pub struct Classes {
    pub hand_ins: Stored<HandIns>,
    pub draft: Stored<AssignmentDraft>,
}

impl Classes {
    pub fn apply(
        &mut self,
        intent: ClassesIntent,
        in_editor: Puzzle,
    ) -> Result<Option<ClassesEvent>, Refusal> {
        match intent {
            ClassesIntent::Collect { texts } => {
                return Ok(Some(ClassesEvent::Collected { collection: self.collect(&texts)? }));
            }
            ClassesIntent::Delete { ids } => {
                self.hand_ins.edit(move |kept| kept.delete(ids.clone()))
            }
            ClassesIntent::UndoDelete => {
                let ids = self.hand_ins.deleted.latest().cloned().unwrap_or_default();
                self.hand_ins.edit(move |kept| kept.deleted.forget(&ids));
            }
            ClassesIntent::Site { address } => {
                let site = hand_ins::read_site(&address)?;
                self.hand_ins.edit(move |kept| kept.site.clone_from(&site));
            }
            ClassesIntent::Draft { edit } => {
                let adds = matches!(edit, DraftEdit::Add { .. });
                let draft = self.draft.edited(edit.clone(), in_editor)?;
                let number = draft.assignment.puzzles.len() as u8;
                self.draft.edit(move |stored| {
                    if let Ok(draft) = stored.edited(edit.clone(), in_editor) {
                        *stored = draft;
                    }
                });
                return Ok(adds.then_some(ClassesEvent::Added { number }));
            }
        }
        Ok(None)
    }

    pub fn answer(&self, query: ClassesQuery) -> ClassesAnswer {
        match query {
            ClassesQuery::Tables => {
                let mut rows = 0;
                let summary = |Class { brief, pupils, .. }| {
                    let is_latest = rows == 0;
                    rows += pupils.len();
                    TableSummary {
                        brief,
                        pupils: pupils.len() as u32,
                        is_open: is_latest || rows <= ROWS_SHOWN,
                    }
                };
                ClassesAnswer::Tables {
                    tables: self.hand_ins.tables().filter_map(Class::new).map(summary).collect(),
                    can_undo_delete: self.hand_ins.deleted.latest().is_some(),
                }
            }
            ClassesQuery::Table { link } => {
                ClassesAnswer::Table { table: self.class(&link).map(|class| class.table()) }
            }
        }
    }

    /// A table as CSV, in pieces, unless it has gone meanwhile.
    pub fn sheet(
        &self,
        link: &str,
        sheet: Sheet,
    ) -> Option<Result<impl Iterator<Item = String> + use<>, TooLarge>> {
        Some(sheets::pieces(self.class(link)?, sheet))
    }

    fn class(&self, link: &str) -> Option<Class> {
        self.hand_ins
            .tables()
            .find(|table| table[0].work.assignment.to_string() == link)
            .and_then(Class::new)
    }

    /// Each text comes with its file's name, if it has one.
    fn collect(&mut self, texts: &[(String, String)]) -> Result<Collection, Refusal> {
        let megabytes = MAX_MEGABYTES_AT_ONCE;
        if texts.iter().map(|(_, text)| text.len()).sum::<usize>() > usize::from(megabytes) << 20 {
            return Err(Refusal::TooMuchText { megabytes });
        }
        let (mut found, mut report, mut trial) =
            (Vec::new(), Collection::default(), HandIns::clone(&self.hand_ins));
        let mut intake = trial.intake();
        for (file, text) in texts {
            let mut number = 0;
            HandIn::find(text, |read| {
                number += 1;
                let admit = |hand_in: HandIn| {
                    let hand_in = Arc::new(hand_in);
                    found.push(hand_in.clone());
                    intake.admit(&hand_in).map_err(|flaw| (flaw, Some(hand_in.work.name.clone())))
                };
                match read.and_then(admit) {
                    Ok(true) => report.added += 1,
                    Ok(false) => report.repeats += 1,
                    Err((flaw, name)) => {
                        report.rejected += 1;
                        if report.rejects.len() < REJECTS_LISTED {
                            report.rejects.push(Reject { file: file.clone(), number, name, flaw });
                        }
                    }
                }
            });
        }
        // Even a repeat is the teacher's own from now on, and outlasts the undoing of an import.
        self.hand_ins.edit(move |kept| _ = kept.admit(found.iter()));
        Ok(report)
    }
}
