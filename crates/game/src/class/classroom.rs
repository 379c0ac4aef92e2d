//! What a device keeps of assignments: its pupils' work, and the hand-ins that a teacher collected.

use std::{collections::HashSet, mem, sync::Arc};

use super::{
    assignment::Assignment,
    hand_in::HandIn,
    seal::{self, Sealed},
};
use crate::protocol::{ClassFault, Collection, Defect, Reject, WorkRow};

const MOST_WORKS: u8 = 200;
const MOST_HAND_INS: usize = 3_000;
const MOST_ASSIGNMENTS: usize = 100;
const MOST_BYTES: usize = 10_000_000;
const MOST_MEGABYTES_AT_ONCE: u8 = 5;
const REJECTS_LISTED: usize = 50;
const LONGEST_ADDRESS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Classroom {
    pub(crate) works: Vec<Arc<Work>>,
    /// In the order in which they came.
    pub(crate) hand_ins: Vec<Arc<Sealed>>,
    /// The web build's address, if the app has been told it.
    pub(crate) site: Option<String>,
}

/// A pupil's hand-in, with what is needed to go on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    pub(crate) done: HandIn,
    /// The index of the puzzle that it was left at.
    pub(crate) at: u8,
    /// For how long the latest try at each puzzle has been in view.
    pub(crate) watched_ms: Vec<u32>,
    /// Whether the pupil has yet to leave, so that the app starts here.
    pub(crate) open: bool,
}

impl Work {
    pub(crate) fn blank(assignment: Assignment) -> Self {
        let watched_ms = vec![0; assignment.puzzles.len()];
        Self { done: HandIn::blank(assignment), at: 0, watched_ms, open: false }
    }

    pub(crate) fn id(&self) -> String {
        self.done.begun.millis().to_string()
    }

    /// Unlike its id, this changes with each move.
    fn fingerprint(&self) -> String {
        Sealed::new(self.done.clone()).id().into()
    }

    pub(crate) fn row(&self) -> WorkRow {
        let HandIn { name, begun, assignment, .. } = &self.done;
        let (title, link) = (assignment.title.clone(), assignment.to_string());
        WorkRow { id: self.id(), name: name.clone(), title, link, begun: begun.to_string() }
    }
}

impl Classroom {
    pub(crate) fn has_names(&self) -> bool {
        !(self.works.is_empty() && self.hand_ins.is_empty())
    }

    pub(crate) fn work(&self, id: &str) -> Option<&Work> {
        self.works.iter().map(Arc::as_ref).find(|work| work.id() == id)
    }

    pub(crate) fn check_room_for_work(&self) -> Result<(), ClassFault> {
        let full = ClassFault::DeviceFull { most: MOST_WORKS };
        if self.works.len() < MOST_WORKS.into() { Ok(()) } else { Err(full) }
    }

    /// In place of any earlier state of it.
    pub(crate) fn keep(&mut self, work: Work) {
        match self.works.iter_mut().find(|it| it.done.begun == work.done.begun) {
            Some(kept) => *kept = work.into(),
            None => self.works.push(work.into()),
        }
    }

    /// An address is kept without its query, and a blank one is forgotten.
    pub(crate) fn set_site(&mut self, address: &str) -> Result<(), ClassFault> {
        let address = address.trim().split(['?', '#']).next().unwrap_or_default();
        let host = address.strip_prefix("https://").or(address.strip_prefix("http://"));
        let is_address = host.is_some_and(|it| !it.is_empty() && !it.contains(char::is_whitespace));
        if !(address.is_empty() || is_address && address.len() <= LONGEST_ADDRESS) {
            return Err(ClassFault::Address);
        }
        self.site = is_address.then(|| address.into());
        Ok(())
    }

    /// Each text comes with its file's name, if it has one.
    pub(crate) fn collect(&mut self, texts: &[(String, String)]) -> Result<Collection, ClassFault> {
        let megabytes = MOST_MEGABYTES_AT_ONCE;
        if texts.iter().map(|(_, text)| text.len()).sum::<usize>() > usize::from(megabytes) << 20 {
            return Err(ClassFault::TooMuchText { megabytes });
        }
        let (mut shelf, mut report) = (Tally::of(&self.hand_ins), Collection::default());
        for (file, text) in texts {
            let mut number = 0;
            seal::find(text, |found| {
                number += 1;
                let admit = |sealed: Sealed| match shelf.admit(&sealed) {
                    Ok(is_new) => Ok(is_new.then_some(sealed)),
                    Err(flaw) => Err((flaw, Some(sealed.content().name.clone()))),
                };
                match found.and_then(admit) {
                    Ok(Some(sealed)) => {
                        self.hand_ins.push(sealed.into());
                        report.added += 1;
                    }
                    Ok(None) => report.repeats += 1,
                    Err((flaw, name)) => {
                        report.rejected += 1;
                        if report.rejects.len() < REJECTS_LISTED {
                            report.rejects.push(Reject { file: file.clone(), number, name, flaw });
                        }
                    }
                }
            });
        }
        Ok(report)
    }

    /// Takes out the work and the hand-ins with these ids or fingerprints, and gives them.
    pub(crate) fn remove(&mut self, ids: &[String]) -> Self {
        let ids: HashSet<_> = ids.iter().map(String::as_str).collect();
        let is_named = |it: &Arc<Work>| ids.contains(&*it.id()) || ids.contains(&*it.fingerprint());
        let (works, hand_ins);
        (works, self.works) = mem::take(&mut self.works).into_iter().partition(is_named);
        (hand_ins, self.hand_ins) =
            mem::take(&mut self.hand_ins).into_iter().partition(|it| ids.contains(it.id()));
        Self { works, hand_ins, site: None }
    }

    /// Adds what another has and this has not. Gives the fingerprints of what is wholly new.
    pub(crate) fn merge(&mut self, other: &Self) -> Vec<String> {
        let lines: HashSet<_> = self.hand_ins.iter().map(|it| it.line()).collect();
        let new = other.hand_ins.iter().filter(|it| !lines.contains(it.line()));
        let new: Vec<_> = new.cloned().collect();
        let mut added: Vec<_> = new.iter().map(|it| it.id().into()).collect();
        self.hand_ins.extend(new);
        for theirs in &other.works {
            match self.work(&theirs.id()) {
                Some(ours) if ours.done == theirs.done || !theirs.done.continues(&ours.done) => {
                    continue;
                }
                Some(_) => {}
                None => added.push(theirs.fingerprint()),
            }
            self.keep(Work::clone(theirs));
        }
        self.site = self.site.take().or_else(|| other.site.clone());
        added
    }
}

/// What the hand-ins so far amount to.
#[derive(Default)]
struct Tally {
    lines: HashSet<String>,
    assignments: HashSet<Assignment>,
    bytes: usize,
}

impl Tally {
    fn of(hand_ins: &[Arc<Sealed>]) -> Self {
        let mut tally = Self::default();
        hand_ins.iter().for_each(|sealed| tally.add(sealed));
        tally
    }

    /// Says whether it is new.
    fn admit(&mut self, sealed: &Sealed) -> Result<bool, Defect> {
        if self.lines.contains(sealed.line()) {
            return Ok(false);
        }
        let assignment = &sealed.content().assignment;
        let is_known = self.assignments.contains(assignment);
        let has_room = self.lines.len() < MOST_HAND_INS
            && self.bytes + sealed.line().len() <= MOST_BYTES
            && (is_known || self.assignments.len() < MOST_ASSIGNMENTS);
        if !has_room {
            return Err(Defect::NoRoom);
        }
        if !is_known && assignment.pars().is_err() {
            return Err(Defect::Impossible);
        }
        self.add(sealed);
        Ok(true)
    }

    fn add(&mut self, sealed: &Sealed) {
        self.lines.insert(sealed.line().into());
        self.assignments.insert(sealed.content().assignment.clone());
        self.bytes += sealed.line().len();
    }
}
