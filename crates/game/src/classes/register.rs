//! What a teacher adds to the hand-ins: the classes that were started, and notes on pupils.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use crate::{
    assignment::{Assignment, HandIn},
    storage::{Json, Reader, Writer},
    time::Date,
};

/// In the units that a text field counts, which are UTF-16's.
pub const LONGEST_LIST: usize = 10_000;
const FIELD: &str = "register";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Register {
    pub sittings: Vec<Sitting>,
    /// A pupil is known by the id of any of their hand-ins, so a note outlasts a later one.
    names: Vec<(String, String)>,
    hidden: Vec<String>,
}

/// An assignment that has been set for a class.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub id: String,
    pub assignment: Assignment,
    pub started: Date,
    /// The pupils' names, as they were pasted.
    pub list: String,
}

impl Register {
    /// If there is none yet, it has this date and this list.
    pub fn sitting(
        &mut self,
        assignment: &Assignment,
        started: Date,
        list: String,
    ) -> &mut Sitting {
        let (id, count) = (assignment.id(), self.sittings.len());
        let index = self.sittings.iter().position(|known| known.id == id).unwrap_or(count);
        if index == count {
            self.sittings.push(Sitting { id, assignment: assignment.clone(), started, list });
        }
        &mut self.sittings[index]
    }

    pub fn rename(&mut self, ids: &[String], name: &str) {
        self.names.retain(|(id, _)| !ids.contains(id));
        self.names.extend(ids.first().map(|id| (id.clone(), name.into())));
    }

    pub fn hide(&mut self, ids: &[String], is_hidden: bool) {
        self.hidden.retain(|id| !ids.contains(id));
        self.hidden.extend(ids.first().filter(|_| is_hidden).cloned());
    }

    /// A pupil's corrected name, and whether their words are hidden.
    pub fn notes_on(&self, hand_ins: &[Arc<HandIn>]) -> (Option<&String>, bool) {
        let is_own = |id: &String| hand_ins.iter().any(|hand_in| hand_in.id == *id);
        let name = self.names.iter().find(|(id, _)| is_own(id));
        (name.map(|(_, name)| name), self.hidden.iter().any(is_own))
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.sittings.retain(|sitting| is_kept(&sitting.id));
        self.names.retain(|(id, _)| is_kept(id));
        self.hidden.retain(|id| is_kept(id));
    }

    /// A list or a name is taken only in place of none.
    pub fn merge(&mut self, other: &Self) {
        for Sitting { assignment, started, list, .. } in &other.sittings {
            let own = self.sitting(assignment, *started, String::new());
            if own.list.is_empty() {
                own.list.clone_from(list);
            }
        }
        for (id, name) in &other.names {
            if self.names.iter().all(|(own, _)| own != id) {
                self.names.push((id.clone(), name.clone()));
            }
        }
        for id in &other.hidden {
            if !self.hidden.contains(id) {
                self.hidden.push(id.clone());
            }
        }
    }

    pub fn read(reader: &mut Reader) -> Self {
        let json = reader.field(FIELD);
        let [sittings, names, hidden] = reader.fields(json, ["classes", "names", "hidden"]);
        let mut register = Self {
            sittings: reader.items(sittings, read_sitting),
            hidden: reader.items(hidden, |reader, id| reader.value(id)),
            names: Vec::new(),
        };
        reader.entries(names, &mut |reader, id, name| {
            register.names.extend(reader.value(name).map(|name| (id.into(), name)));
        });
        register
    }

    pub fn write(&self, writer: &mut Writer) {
        if *self == Self::default() {
            return;
        }
        let sitting = |Sitting { assignment, started, list, .. }: &Sitting| json!({ "link": assignment.to_string(), "started": started.to_string(), "list": list });
        let classes: Value = self.sittings.iter().map(sitting).collect();
        // Collecting them would bring a sort of its own into the web build's first download.
        let mut names = Map::new();
        for (id, name) in &self.names {
            names.insert(id.clone(), name.as_str().into());
        }
        writer.put(
            FIELD,
            json!({ "classes": classes, "names": Value::Object(names), "hidden": self.hidden }),
        );
    }
}

fn read_sitting(reader: &mut Reader, json: Json) -> Option<Sitting> {
    let texts = reader.fields(json, ["link", "started", "list"]);
    let [link, started, list] = texts.map(|json| reader.value::<String>(json).unwrap_or_default());
    let assignment = reader.need(Assignment::parse(&link).ok())?;
    let started = reader.need(started.parse().ok()).unwrap_or_default();
    Some(Sitting { id: assignment.id(), assignment, started, list })
}
