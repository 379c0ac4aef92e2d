//! The student's programs, and the form of `workshop.json`.

use std::mem;

use serde_json::{Map, Value, json};

use super::{
    exercise::Exercise,
    view::{WorkshopEdit, WorkshopView},
};
use crate::{
    link::name_of,
    storage::{Reader, Section, Writer},
};

/// In the order of the exercises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workbook(pub(super) [Program; Exercise::ALL.len()]);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// There is none while it is as it was given.
    pub code: Option<String>,
    /// What starting again put aside.
    pub discarded: Option<String>,
    pub passed: bool,
}

impl Program {
    pub fn apply(&mut self, exercise: Exercise, edit: &WorkshopEdit) {
        match edit {
            WorkshopEdit::Write { code } => {
                self.code = (code != exercise.starter()).then(|| code.clone());
            }
            WorkshopEdit::StartAgain => self.discarded = self.code.take().or(self.discarded.take()),
            WorkshopEdit::TakeBack if self.discarded.is_some() => {
                mem::swap(&mut self.code, &mut self.discarded);
            }
            WorkshopEdit::Pass { .. } => self.passed = true,
            WorkshopEdit::Open | WorkshopEdit::TakeBack => {}
        }
    }

    pub fn text(&self, exercise: Exercise) -> &str {
        self.code.as_deref().unwrap_or(exercise.starter())
    }

    pub fn view(&self, exercise: Exercise, progress: Vec<(Exercise, bool)>) -> WorkshopView {
        let (is_begun, can_take_back) = (self.code.is_some(), self.discarded.is_some());
        WorkshopView {
            exercise,
            code: self.text(exercise).into(),
            is_begun,
            can_take_back,
            progress,
        }
    }
}

impl Workbook {
    /// Whether an import of `other` would leave out any of its programs.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let differ = |(own, theirs): (&Program, &Program)| {
            own.code.is_some() && theirs.code.is_some() && own.code != theirs.code
        };
        self.0.iter().zip(&other.0).any(differ)
    }
}

impl Section for Workbook {
    const FILE: &str = "workshop";

    fn read(reader: &mut Reader) -> Self {
        let (json, mut workbook) = (reader.field("workshop"), Self::default());
        reader.entries(json, &mut |reader, name, json| {
            let at = Exercise::ALL.iter().position(|each| name_of(each) == name);
            let [code, discarded, passed] = reader.fields(json, ["code", "discarded", "passed"]);
            let [code, discarded] = [code, discarded].map(|json| reader.value(json).flatten());
            let passed = reader.value(passed).unwrap_or_default();
            if let Some(at) = reader.need(at) {
                workbook.0[at] = Program { code, discarded, passed };
            }
        });
        workbook
    }

    fn write(&self, writer: &mut Writer) {
        let mut programs = Map::new();
        for (exercise, program) in Exercise::ALL.iter().zip(&self.0) {
            if *program != Program::default() {
                let Program { code, discarded, passed } = program;
                let fields = json!({ "code": code, "discarded": discarded, "passed": passed });
                programs.insert(name_of(exercise), fields);
            }
        }
        writer.put("workshop", Value::Object(programs));
    }

    /// Each program is taken only in place of none.
    fn merge(&mut self, imported: &Self) {
        for (own, theirs) in self.0.iter_mut().zip(&imported.0) {
            own.code = own.code.take().or_else(|| theirs.code.clone());
            own.discarded = own.discarded.take().or_else(|| theirs.discarded.clone());
            own.passed |= theirs.passed;
        }
    }
}
