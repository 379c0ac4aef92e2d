use std::{iter, sync::Arc};

use serde_json::Value;

use super::{
    class, common,
    contents::{Contents, Part},
    csv,
    document::{self, FORMAT},
    shelf::{Document, File, Shelf},
    v2::{self, Writer},
};
use crate::protocol::Errand;

/// A copy of what is kept. It is quick to take; writing it out is not, and is done elsewhere.
#[derive(Clone, Debug)]
pub struct Snapshot {
    contents: Arc<Contents>,
    layout: Arc<Layout>,
}

/// Where the parts are, by number. With none, each document is complete in itself.
#[derive(Debug, Default)]
pub(super) struct Layout {
    pub(super) revision: u64,
    /// What each part's shelf is to hold.
    pub(super) planned: Vec<Option<Part>>,
    /// What it is known to hold, and so may be referred to.
    pub(super) safe: Vec<Option<Part>>,
}

/// A shelf to be written.
#[derive(Debug)]
pub struct Save {
    pub shelf: Shelf,
    /// Files that must be kept under another name first.
    pub damaged: Vec<File>,
    pub snapshot: Snapshot,
}

impl Snapshot {
    pub(crate) fn new(contents: Contents) -> Self {
        Self { contents: contents.into(), layout: Arc::default() }
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(super) fn laid_out(&self, layout: Layout) -> Self {
        Self { contents: self.contents.clone(), layout: layout.into() }
    }

    pub fn document(&self, shelf: Shelf) -> Document {
        let (writer, archive) = (Writer(&self.layout.safe), &self.contents.archive);
        let mut fields = vec![("revision", self.layout.revision.into())];
        if let Some(number) = shelf.number() {
            let part = self.layout.planned.get(number).and_then(Option::as_ref);
            fields.extend(part.map(v2::write_part));
        } else if shelf == Shelf::Game {
            fields.extend(self.game(&writer));
        } else if shelf == Shelf::Class {
            fields.push(("class", class::write(&self.contents.classroom, true)));
        } else {
            fields.push(("records", writer.records(&archive.records)));
            fields.push(("cleared", writer.records(&archive.cleared)));
            fields.extend(v2::write_course(&archive.course).map(|it| ("course", it)));
            fields.extend(archive.imported.as_ref().map(|it| ("imported", writer.receipt(it))));
        }
        document::write(fields)
    }

    /// Everything, as one JSON file.
    pub fn export(&self) -> String {
        let writer = Writer(&[]);
        let records = writer.records(&self.contents.archive.records);
        let fields = self.game(&writer).chain([("format", FORMAT.into()), ("records", records)]);
        let fields =
            fields.chain(v2::write_course(&self.contents.archive.course).map(|it| ("course", it)));
        let classroom = Some(&*self.contents.classroom).filter(|it| **it != Default::default());
        let fields = fields.chain(classroom.map(|it| ("class", class::write(it, false))));
        format!("{:#}\n", Value::Object(document::write(fields)))
    }

    /// The games that are kept move by move, with a row for each move.
    pub fn csv(&self) -> String {
        self.file(Errand::ExportCsv).collect()
    }

    /// The file that an errand writes, in pieces, since a CSV can pass a gigabyte.
    pub fn file(&self, errand: Errand) -> Box<dyn Iterator<Item = String> + '_> {
        match errand {
            Errand::ExportCsv => Box::new(csv::pieces(&self.contents.archive.records)),
            Errand::Export => Box::new(iter::once(self.export())),
            Errand::Import => Box::new(iter::empty()),
        }
    }

    fn game(&self, writer: &Writer) -> impl Iterator<Item = (&'static str, Value)> + use<> {
        let play = self.contents.timeline.as_ref().map(|timeline| ("play", writer.play(timeline)));
        [("settings", common::write_settings(self.contents.settings))].into_iter().chain(play)
    }
}
