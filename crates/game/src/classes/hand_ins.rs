//! The hand-ins that a teacher has collected.

use std::{
    borrow::Borrow,
    collections::{HashMap, HashSet},
    slice,
    sync::Arc,
};

use serde_json::json;

use super::register::{Register, Sitting};
use crate::{
    assignment::{Admitted, Assignment, Defect, HandIn},
    refusal::Refusal,
    storage::{Deletions, Json, Reader, Section, Writer},
    time::Date,
};

/// As many again are kept of those that have been deleted.
const MAX_HAND_INS: usize = 3_000;
pub(super) const MAX_ASSIGNMENTS: u8 = 100;
const MAX_BYTES: usize = 10_000_000;
const LONGEST_ADDRESS: usize = 200;

/// One assignment's, in the order in which they came. None is empty.
type Table = Vec<Arc<HandIn>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandIns {
    /// The one that last had a hand-in comes last.
    tables: Vec<Arc<Table>>,
    pub(super) register: Register,
    /// Of hand-ins, and of the register's classes.
    pub(super) deleted: Deletions,
    /// The web build's address, if the app has been told it.
    pub site: Option<String>,
}

/// An address is kept without its query, and a blank one is forgotten.
pub(super) fn read_site(address: &str) -> Result<Option<String>, Refusal> {
    let address = address.trim().split(['?', '#']).next().unwrap_or_default();
    let host = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    let is_address =
        host.is_some_and(|host| !host.is_empty() && !host.contains(char::is_whitespace));
    match address {
        "" => Ok(None),
        _ if is_address && address.len() <= LONGEST_ADDRESS => Ok(Some(address.into())),
        _ => Err(Refusal::BadAddress),
    }
}

impl HandIns {
    /// Without what has been deleted, and the latest first.
    pub fn tables(&self) -> impl DoubleEndedIterator<Item = Table> {
        let deleted = self.deleted.ids();
        let kept = move |table: &Arc<Table>| -> Table {
            table.iter().filter(|hand_in| !deleted.contains(&*hand_in.id)).cloned().collect()
        };
        self.tables.iter().rev().map(kept).filter(|table| !table.is_empty())
    }

    /// Every frame asks, and counting mostly tells. A deletion may name what damage has cost.
    pub fn is_empty(&self) -> bool {
        self.tables.iter().map(|table| table.len()).sum::<usize>() <= self.deleted.count()
            && self.tables().next().is_none()
            && self.sittings().all(|sitting| sitting.list.is_empty())
    }

    /// Without those that have been deleted.
    pub(super) fn sittings(&self) -> impl DoubleEndedIterator<Item = &Sitting> {
        let deleted = self.deleted.ids();
        self.register.sittings.iter().filter(move |sitting| !deleted.contains(&*sitting.id))
    }

    /// A class that was deleted comes back, with its list.
    pub(super) fn sitting(&mut self, assignment: &Assignment, now: Date) -> &mut Sitting {
        self.deleted.forget(&[assignment.id()]);
        // The same pupils are likely to do the next lesson.
        let is_same_class = |other: &&Sitting| {
            !assignment.class.is_empty() && other.assignment.class == assignment.class
        };
        let list = self.sittings().rfind(is_same_class).map(|other| other.list.clone());
        self.register.sitting(assignment, now, list.unwrap_or_default())
    }

    /// Whether an import would add to the register.
    pub fn gains_register(&self, imported: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge_register(imported);
        merged != *self
    }

    fn merge_register(&mut self, imported: &Self) {
        let ids: Vec<_> = imported.sittings().map(|sitting| sitting.id.clone()).collect();
        self.deleted.forget(&ids);
        self.register.merge(&imported.register);
    }

    /// In the order in which they came, table by table.
    pub fn kept(&self) -> impl Iterator<Item = Arc<HandIn>> {
        self.tables().rev().flatten()
    }

    pub fn delete(&mut self, mut ids: Vec<String>) {
        let mut kept: HashSet<_> = self.kept().map(|hand_in| hand_in.id.clone()).collect();
        kept.extend(self.sittings().map(|sitting| sitting.id.clone()));
        ids.retain(|id| kept.contains(id));
        let expired = self.deleted.push(ids, MAX_HAND_INS);
        self.destroy(&expired);
    }

    pub fn erase_deleted(&mut self) {
        let erased = self.deleted.take_all();
        self.destroy(&erased);
    }

    pub fn erase_all(&mut self) {
        *self = Self { site: self.site.take(), ..Self::default() };
    }

    pub fn admit(&mut self, others: impl Iterator<Item = impl Borrow<Arc<HandIn>>>) -> Admitted {
        let (mut intake, mut admitted) = (self.intake(), Admitted::default());
        for hand_in in others {
            match intake.admit(hand_in.borrow()) {
                Ok(is_new) => admitted.added += u32::from(is_new),
                Err(_) => admitted.left_out += 1,
            }
        }
        admitted
    }

    pub(super) fn intake(&mut self) -> Intake<'_> {
        let kept: Vec<_> = self.kept().collect();
        Intake {
            ids: kept.iter().map(|hand_in| hand_in.id.clone()).collect(),
            assignments: self.tables().map(|table| table[0].work.assignment.clone()).collect(),
            bytes: kept.iter().map(|hand_in| hand_in.line.len()).sum(),
            deleted: self.deleted.ids().into_iter().map(Into::into).collect(),
            hand_ins: self,
        }
    }

    fn push(&mut self, hand_in: Arc<HandIn>) {
        let index = self
            .tables
            .iter()
            .rposition(|table| table[0].work.assignment == hand_in.work.assignment);
        let mut table = index.map(|index| self.tables.remove(index)).unwrap_or_default();
        Arc::make_mut(&mut table).push(hand_in);
        self.tables.push(table);
    }

    fn destroy(&mut self, ids: &HashSet<String>) {
        let is_named = |hand_in: &Arc<HandIn>| ids.contains(&hand_in.id);
        for table in self.tables.iter_mut().filter(|table| table.iter().any(is_named)) {
            Arc::make_mut(table).retain(|hand_in| !is_named(hand_in));
        }
        self.tables.retain(|table| !table.is_empty());
        self.register.retain(|id| !ids.contains(id));
    }
}

/// Takes hand-ins in, within the limits, whether they were pasted or imported.
pub(super) struct Intake<'a> {
    hand_ins: &'a mut HandIns,
    ids: HashSet<String>,
    deleted: HashSet<String>,
    assignments: HashSet<Assignment>,
    bytes: usize,
}

impl Intake<'_> {
    /// Says whether it is new.
    pub fn admit(&mut self, hand_in: &Arc<HandIn>) -> Result<bool, Defect> {
        let HandIn { id, line, work } = &**hand_in;
        if self.ids.contains(id) {
            return Ok(false);
        }
        let is_known = self.assignments.contains(&work.assignment);
        let has_room = self.ids.len() < MAX_HAND_INS
            && self.bytes + line.len() <= MAX_BYTES
            && (is_known || self.assignments.len() < MAX_ASSIGNMENTS.into());
        if !has_room {
            return Err(Defect::NoRoom);
        }
        if !is_known && work.assignment.pars().is_err() {
            return Err(Defect::Impossible);
        }
        self.ids.insert(id.clone());
        self.assignments.insert(work.assignment.clone());
        self.bytes += line.len();
        match self.deleted.contains(id) {
            true => self.hand_ins.deleted.forget(slice::from_ref(id)),
            false => self.hand_ins.push(hand_in.clone()),
        }
        Ok(true)
    }
}

impl Section for HandIns {
    const FILE: &str = "class";

    /// In an export, and in version 2, its list is beside the pupils' own work.
    fn read(reader: &mut Reader) -> Self {
        let class = reader.field("class");
        let [lines, site, _] = reader.fields(class, ["handIns", "site", "work"]);
        // A table goes to the end with each hand-in, and leaves a gap where it was.
        let (mut tables, mut places) = (Vec::<Option<Arc<Table>>>::new(), HashMap::new());
        for run in reader.runs(lines, "handIns", read_line) {
            let assignment = run.first().map(|first| first.work.assignment.clone());
            let is_one =
                |first: &Assignment| run.iter().all(|other| other.work.assignment == *first);
            let Some(assignment) = reader.need(assignment.filter(is_one)) else { continue };
            let mut table =
                places.insert(assignment, tables.len()).and_then(|place| tables[place].take());
            table.iter_mut().for_each(|table| Arc::make_mut(table).extend_from_slice(&run));
            tables.push(table.or(Some(run)));
        }
        let site: Option<String> = reader.value(site).flatten();
        Self {
            tables: tables.into_iter().flatten().collect(),
            site: site.and_then(|site| reader.need(read_site(&site).ok())?),
            register: Register::read(reader),
            deleted: Deletions::read(reader),
        }
    }

    fn write(&self, writer: &mut Writer) {
        let line = |hand_in: &Arc<HandIn>| hand_in.line.as_str().into();
        let lines: Vec<_> = match writer.is_export() {
            true => self.kept().map(|hand_in| line(&hand_in)).collect(),
            false => {
                self.tables.iter().flat_map(|table| writer.run("handIns", table, line)).collect()
            }
        };
        writer.put("class", json!({ "handIns": lines, "site": self.site }));
        let (mut register, deleted) = (self.register.clone(), self.deleted.ids());
        register.retain(|id| !writer.is_export() || !deleted.contains(id));
        register.write(writer);
        self.deleted.write(writer);
    }

    /// A file never decides where this device's links lead, so its address is left out.
    fn merge(&mut self, imported: &Self) {
        self.admit(imported.kept());
        self.merge_register(imported);
    }

    fn salvage(&mut self, reader: &mut Reader) {
        let tables =
            reader.unlisted("handIns", |reader, table| Some(reader.items(table, read_line)));
        let deleted = self.deleted.ids();
        let found = tables.iter().flat_map(|table| table.iter());
        let lost: Vec<_> = found.filter(|hand_in| !deleted.contains(&*hand_in.id)).collect();
        self.admit(lost.into_iter());
    }
}

fn read_line(reader: &mut Reader, json: Json) -> Option<Arc<HandIn>> {
    HandIn::read(reader, json).map(Arc::new)
}
