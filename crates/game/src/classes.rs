//! A teacher's side of assignments: setting one, and the tables of what was handed in.
//! docs/teaching.md describes it.

mod draft;
mod hand_ins;
mod marking;
mod register;
mod sheets;
mod table;
mod view;

use std::sync::Arc;

pub use draft::*;
pub use hand_ins::HandIns;
use hanoi_core::Puzzle;
use marking::Class;
pub use register::LONGEST_LIST;
pub use sheets::{Sheet, TooLarge};
pub use table::TableJob;
pub use view::*;

use crate::{
    assignment::{Assignment, HandIn, read_name, read_title},
    refusal::{Refusal, require},
    storage::Stored,
    time::Date,
};

pub const MAX_MEGABYTES_AT_ONCE: u8 = 5;
const REJECTS_LISTED: usize = 50;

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
        now: Date,
    ) -> Result<Option<ClassesEvent>, Refusal> {
        match intent {
            ClassesIntent::Collect { texts } => {
                return Ok(Some(ClassesEvent::Collected { collection: self.collect(&texts)? }));
            }
            ClassesIntent::Start { link, class } => {
                let assignment =
                    Assignment { class: read_title(&class)?, ..Assignment::parse(&link)? };
                let id = self.admit(&assignment)?;
                self.hand_ins.edit(move |kept| kept.sitting(&assignment, now).started = now);
                return Ok(Some(ClassesEvent::Opened { id }));
            }
            ClassesIntent::List { link, list } => {
                require(list.encode_utf16().count() <= LONGEST_LIST)?;
                let assignment = Assignment::parse(&link)?;
                let id = self.admit(&assignment)?;
                let edit =
                    move |kept: &mut HandIns| kept.sitting(&assignment, now).list.clone_from(&list);
                self.hand_ins.edit_again(id, edit);
            }
            ClassesIntent::Rename { ids, name } => {
                let name = read_name(&name)?;
                self.hand_ins.edit(move |kept| kept.register.rename(&ids, &name));
            }
            ClassesIntent::Hide { ids, is_hidden } => {
                self.hand_ins.edit(move |kept| kept.register.hide(&ids, is_hidden))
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

    /// Or else the job that will give the answer.
    pub fn answer(&self, query: ClassesQuery) -> Result<ClassesAnswer, TableJob> {
        match query {
            ClassesQuery::Tables => Ok(ClassesAnswer::Tables {
                tables: self.classes().filter_map(|class| self.summary(class)).collect(),
                can_undo_delete: self.hand_ins.deleted.latest().is_some(),
            }),
            ClassesQuery::ReadyMade { name } => {
                Ok(ClassesAnswer::ReadyMade { brief: name.assignment().brief().ok() })
            }
            ClassesQuery::Table { id } => {
                Err(self.class(&id).map(TableJob::new).unwrap_or_default())
            }
        }
    }

    /// A table as CSV, in pieces, unless it has gone meanwhile.
    pub fn sheet(
        &self,
        id: &str,
        sheet: Sheet,
    ) -> Option<Result<impl Iterator<Item = String> + use<>, TooLarge>> {
        Some(sheets::pieces(self.class(id)?, sheet))
    }

    /// Each assignment that has been started or handed in, with its hand-ins.
    fn classes(&self) -> impl Iterator<Item = (Assignment, Vec<Arc<HandIn>>)> {
        let mut classes: Vec<_> =
            self.hand_ins.tables().map(|table| (table[0].work.assignment.clone(), table)).collect();
        for sitting in self.hand_ins.sittings().rev() {
            if classes.iter().all(|(assignment, _)| *assignment != sitting.assignment) {
                classes.push((sitting.assignment.clone(), Vec::new()));
            }
        }
        classes.into_iter()
    }

    fn class(&self, id: &str) -> Option<Class> {
        let (assignment, hand_ins) =
            self.classes().find(|(assignment, _)| assignment.id() == id)?;
        Class::new(&assignment, hand_ins, &self.hand_ins.register)
    }

    fn summary(
        &self,
        (assignment, hand_ins): (Assignment, Vec<Arc<HandIn>>),
    ) -> Option<TableSummary> {
        let sitting = self.hand_ins.sittings().find(|sitting| sitting.assignment == assignment);
        let begun = hand_ins.iter().map(|hand_in| hand_in.work.begun);
        Some(TableSummary {
            brief: assignment.brief().ok()?,
            date: begun.max().or(sitting.map(|sitting| sitting.started))?.to_string(),
            list: sitting.map(|sitting| sitting.list.clone()).unwrap_or_default(),
            pupils: marking::by_pupil(hand_ins).len() as u32,
        })
    }

    /// Gives its id, if it can be done and there is room for its table.
    fn admit(&self, assignment: &Assignment) -> Result<String, Refusal> {
        assignment.pars()?;
        let others = self.classes().filter(|(other, _)| other != assignment).count();
        let most = hand_ins::MAX_ASSIGNMENTS;
        if others < most.into() {
            Ok(assignment.id())
        } else {
            Err(Refusal::TooManyClasses { most })
        }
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
            let (mut number, rejected) = (0, report.rejected);
            HandIn::find(text, |read| {
                number += 1;
                let admit = |hand_in: HandIn| {
                    let hand_in = Arc::new(hand_in);
                    let name = Some(hand_in.work.name.clone());
                    let is_new = intake.admit(&hand_in).map_err(|flaw| (flaw, name))?;
                    found.push(hand_in);
                    Ok(is_new)
                };
                match read.and_then(admit) {
                    Ok(true) => report.added += 1,
                    Ok(false) => report.repeats += 1,
                    Err((flaw, name)) => {
                        if report.rejects.len() < REJECTS_LISTED || report.rejected == rejected {
                            report.rejects.push(Reject { file: file.clone(), number, name, flaw });
                        }
                        report.rejected += 1;
                    }
                }
            });
            report.barren.extend((number == 0 && !file.is_empty()).then(|| file.clone()));
        }
        report.is_mixed = found.iter().any(|each| each.work.assignment != found[0].work.assignment);
        report.last = found.last().map(|last| (last.work.name.clone(), last.work.assignment.id()));
        // Even a repeat is the teacher's own from now on, and outlasts the undoing of an import.
        self.hand_ins.edit(move |kept| _ = kept.admit(found.iter()));
        Ok(report)
    }
}
