use std::{any::Any, collections::HashMap, mem, sync::Arc};

use serde_json::{Map, Value};

use super::{
    document::{FORMAT, VERSION},
    reader::Shared,
};

/// A numbered file. Holding on to its content keeps that from being changed in place.
#[derive(Default)]
pub(super) struct Part {
    pub content: Option<Shared>,
    pub is_written: bool,
}

/// Its number and its text.
type NewPart = (u32, Arc<str>);

/// Gathers the fields of a head, or of an export.
#[derive(Default)]
pub struct Writer<'a> {
    fields: Map<String, Value>,
    /// An export has none: all is written out in it.
    parts: Option<&'a mut HashMap<u32, Part>>,
    revision: u64,
    listed: Vec<u32>,
    new_parts: Vec<NewPart>,
}

/// The text of an export.
pub fn export(fill: impl FnOnce(&mut Writer)) -> String {
    let mut writer = Writer::default();
    fill(&mut writer);
    writer.put("format", FORMAT.into());
    writer.put("version", VERSION.into());
    format!("{:#}\n", Value::Object(writer.fields))
}

impl<'a> Writer<'a> {
    pub(super) fn with_parts(parts: &'a mut HashMap<u32, Part>, revision: u64) -> Self {
        Self { parts: Some(parts), revision, ..Self::default() }
    }

    /// An export leaves out what is kept only for undoing.
    pub fn is_export(&self) -> bool {
        self.parts.is_none()
    }

    /// Two sections may each have a share in one object.
    pub fn put(&mut self, name: &str, value: Value) {
        match (self.fields.get_mut(name), value) {
            (Some(Value::Object(earlier)), Value::Object(more)) => earlier.extend(more),
            (_, value) => _ = self.fields.insert(name.into(), value),
        }
    }

    /// Puts in one field all that `fill` puts.
    pub(super) fn within(&mut self, name: &str, fill: impl FnOnce(&mut Self)) {
        let outer = mem::take(&mut self.fields);
        fill(self);
        let inner = mem::replace(&mut self.fields, outer);
        self.put(name, inner.into());
    }

    /// Something that seldom changes. It gets a file of its own, and this is then that file's number.
    pub fn part<T: Any + Send + Sync>(
        &mut self,
        kind: &str,
        content: &Arc<T>,
        write: impl Fn(&T) -> Value,
    ) -> Value {
        self.numbered(kind, content.clone(), &|| write(content))
    }

    /// The same for a run of a list's items, as the items to put in that list.
    pub fn run<T: Any + Send + Sync>(
        &mut self,
        kind: &str,
        run: &Arc<Vec<T>>,
        write: impl Fn(&T) -> Value,
    ) -> Vec<Value> {
        match self.part(kind, run, |run| run.iter().map(&write).collect()) {
            Value::Array(items) => items,
            number => vec![number],
        }
    }

    /// The head, the parts that it lists, and those of them that are yet to be written.
    pub(super) fn finish(self) -> (Arc<str>, Vec<u32>, Vec<NewPart>) {
        (text(self.fields, self.revision), self.listed, self.new_parts)
    }

    fn numbered(&mut self, kind: &str, content: Shared, write: &dyn Fn() -> Value) -> Value {
        let Some(parts) = &mut self.parts else { return write() };
        let is_it =
            |part: &Part| part.content.as_ref().is_some_and(|held| Arc::ptr_eq(held, &content));
        let known = parts.iter().find(|(_, part)| is_it(part)).map(|(&number, _)| number);
        let free = || (0..).find(|number| !parts.contains_key(number));
        let number = known.or_else(free).expect("there are fewer parts than numbers");
        let part =
            parts.entry(number).or_insert(Part { content: Some(content), is_written: false });
        if !self.listed.contains(&number) {
            self.listed.push(number);
            if !part.is_written {
                let mut fields = Map::new();
                fields.insert(kind.into(), write());
                self.new_parts.push((number, text(fields, self.revision)));
            }
        }
        number.into()
    }
}

fn text(mut fields: Map<String, Value>, revision: u64) -> Arc<str> {
    fields.extend([("version".into(), VERSION.into()), ("revision".into(), revision.into())]);
    Value::Object(fields).to_string().into()
}
