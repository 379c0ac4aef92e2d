//! The work of the pupils who have used this device.

use std::{slice, sync::Arc};

use serde_json::{Value, json};

use super::{hand_in::HandIn, work::Work};
use crate::{
    refusal::{Refusal, Verdict},
    storage::{Deletions, Json, Reader, Section, Writer},
    time::Date,
};

/// As many again are kept of those that have been deleted.
const MAX_WORKS: u8 = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Works {
    /// In the order in which they were begun.
    all: Vec<Arc<KeptWork>>,
    pub(super) deleted: Deletions,
}

/// Some work, with what is needed to go on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptWork {
    pub hand_in: Arc<HandIn>,
    /// The index of the puzzle or the exercise that it was left at.
    pub at: u8,
    /// For how long the latest try at each puzzle has been in view.
    pub watched_ms: Vec<u32>,
    /// Whether the pupil has yet to hand in or leave, so that the app starts here. At most one is.
    pub open: bool,
}

/// How many things of an import were new, and how many of them there was no room for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Admitted {
    pub added: u32,
    pub left_out: u32,
}

impl Works {
    /// Those that have not been deleted.
    pub fn kept(&self) -> impl Iterator<Item = &KeptWork> {
        let deleted = self.deleted.ids();
        self.all.iter().map(Arc::as_ref).filter(move |kept| !deleted.contains(&*kept.hand_in.id))
    }

    pub(super) fn get(&self, id: &str) -> Option<&KeptWork> {
        self.kept().find(|kept| kept.hand_in.id == id)
    }

    pub(super) fn open(&self) -> Option<&KeptWork> {
        self.kept().filter(|kept| kept.open).last()
    }

    /// What some work has become in another tab.
    pub(super) fn later_than(&self, work: &Work) -> Option<&KeptWork> {
        self.kept().find(|kept| kept.hand_in.work.continues(work) && kept.hand_in.work != *work)
    }

    pub(super) fn check_room(&self) -> Verdict {
        let is_full = self.kept().count() >= MAX_WORKS.into();
        if is_full { Err(Refusal::DeviceFull { most: MAX_WORKS }) } else { Ok(()) }
    }

    /// The moment of beginning tells pupils apart, so no two share one.
    pub(super) fn free_moment(&self, mut date: Date) -> Date {
        while self.all.iter().any(|kept| kept.hand_in.work.begun == date) {
            date = date.just_after();
        }
        date
    }

    /// In place of any earlier state of it. If two tabs have taken it different ways, both are kept.
    pub(super) fn keep(&mut self, new: &Arc<KeptWork>) {
        if new.open {
            self.close();
        }
        let work = &new.hand_in.work;
        let later = self.all.iter().find(|kept| kept.hand_in.work.continues(work));
        match (self.all.iter().position(|kept| work.continues(&kept.hand_in.work)), later) {
            (Some(index), _) => {
                self.deleted.forget(slice::from_ref(&self.all[index].hand_in.id));
                self.all[index] = new.clone();
            }
            (None, Some(later)) => self.deleted.forget(slice::from_ref(&later.hand_in.id)),
            (None, None) => self.all.push(new.clone()),
        }
    }

    /// Time that merely passes brings nothing back that was deleted, or has gone on elsewhere.
    pub(super) fn watch(&mut self, id: &str, watched_ms: &[u32]) {
        for kept in self.all.iter_mut().filter(|kept| kept.hand_in.id == id) {
            let longer = kept.watched_ms.iter().zip(watched_ms).map(|(old, new)| *old.max(new));
            let watched_ms = longer.collect();
            Arc::make_mut(kept).watched_ms = watched_ms;
        }
    }

    pub(super) fn close(&mut self) {
        self.all
            .iter_mut()
            .filter(|kept| kept.open)
            .for_each(|kept| Arc::make_mut(kept).open = false);
    }

    /// Whether it has been deleted or not.
    pub(super) fn named(&self, ids: &[String]) -> Vec<Arc<HandIn>> {
        let hand_ins = self.all.iter().map(|kept| &kept.hand_in);
        hand_ins.filter(|hand_in| ids.contains(&hand_in.id)).cloned().collect()
    }

    /// Of some work, or of an earlier state of it, such as the copy from before an import may have.
    pub(super) fn ids_up_to(&self, latest: &[Arc<HandIn>]) -> Vec<String> {
        let is_named = |own: &&HandIn| latest.iter().any(|later| later.work.continues(&own.work));
        let hand_ins = self.all.iter().map(|kept| &*kept.hand_in);
        hand_ins.filter(is_named).map(|hand_in| hand_in.id.clone()).collect()
    }

    pub fn delete(&mut self, mut ids: Vec<String>) {
        ids.retain(|id| self.get(id).is_some());
        let expired = self.deleted.push(ids, MAX_WORKS.into());
        self.all.retain(|kept| !expired.contains(&kept.hand_in.id));
    }

    pub fn erase_deleted(&mut self) {
        let erased = self.deleted.take_all();
        self.all.retain(|kept| !erased.contains(&kept.hand_in.id));
    }

    /// Takes in the work that is new, or has gone further.
    pub fn admit(&mut self, others: &Self) -> Admitted {
        let mut admitted = Admitted::default();
        for theirs in others.kept() {
            let work = &theirs.hand_in.work;
            if self.kept().any(|ours| ours.hand_in.work.continues(work)) {
                continue;
            }
            let is_known = self.kept().any(|ours| work.continues(&ours.hand_in.work));
            if is_known || self.check_room().is_ok() {
                self.keep(&Arc::new(KeptWork { open: false, ..theirs.clone() }));
                admitted.added += 1;
            } else {
                admitted.left_out += 1;
            }
        }
        admitted
    }
}

impl Section for Works {
    const FILE: &str = "work";
    const FORMER_FILE: Option<&str> = Some("class");

    /// In an export, and in version 2, its list is beside a teacher's hand-ins.
    fn read(reader: &mut Reader) -> Self {
        let class = reader.field("class");
        let [list, ..] = reader.fields(class, ["work", "handIns", "site"]);
        let all = reader.items(list, |reader, item| reader.part(item, "work", read_work));
        Self { all, deleted: Deletions::read(reader) }
    }

    fn write(&self, writer: &mut Writer) {
        let list: Vec<_> = if writer.is_export() {
            // No work is open in an export, or the app that imports it would start there.
            self.kept().map(|kept| write_work(&KeptWork { open: false, ..kept.clone() })).collect()
        } else {
            let item = |kept: &Arc<KeptWork>| match kept.open {
                true => write_work(kept),
                false => writer.part("work", kept, write_work),
            };
            self.all.iter().map(item).collect()
        };
        writer.put("class", json!({ "work": list }));
        self.deleted.write(writer);
    }

    fn merge(&mut self, imported: &Self) {
        self.admit(imported);
    }

    fn salvage(&mut self, reader: &mut Reader) {
        for found in reader.unlisted("work", read_work) {
            if !self.all.iter().any(|kept| kept.hand_in.work.continues(&found.hand_in.work)) {
                self.keep(&found);
            }
        }
    }
}

fn read_work(reader: &mut Reader, json: Json) -> Option<KeptWork> {
    let [line, at, watched_ms, open] = reader.fields(json, ["handIn", "at", "watchedMs", "open"]);
    let hand_in = Arc::new(HandIn::read(reader, line)?);
    // A pupil's moves outlast any damage to what is beside them.
    let (puzzles, steps) = (hand_in.work.tries.len(), hand_in.work.assignment.steps());
    let at = reader.value(at).filter(|&at| reader.check(usize::from(at) <= steps));
    let watched_ms =
        reader.value(watched_ms).filter(|times: &Vec<u32>| reader.check(times.len() == puzzles));
    Some(KeptWork {
        hand_in,
        at: at.unwrap_or_default(),
        watched_ms: watched_ms.unwrap_or_else(|| vec![0; puzzles]),
        open: reader.value(open).unwrap_or_default(),
    })
}

fn write_work(KeptWork { hand_in, at, watched_ms, open }: &KeptWork) -> Value {
    json!({ "handIn": hand_in.line, "at": at, "watchedMs": watched_ms, "open": open })
}
