use std::{
    any::Any,
    ops::{Index, IndexMut},
    sync::Arc,
};

use serde_json::Value;

use super::{
    reader::{Json, Reader},
    writer::Writer,
};

/// How many entries make a page.
pub const PAGE: usize = 200;

/// A list in pages, all full but the last. A copy shares every page that has not changed since, so
/// a copy is cheap, and so is finding what needs saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages<T>(Vec<Arc<Vec<T>>>);

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Any + Clone + Send + Sync> Pages<T> {
    pub fn read(
        reader: &mut Reader,
        json: Json,
        kind: &str,
        read: fn(&mut Reader, Json) -> Option<T>,
    ) -> Self {
        let mut pages = Self::default();
        for run in reader.runs(json, kind, read) {
            if run.len() == PAGE && pages.len().is_multiple_of(PAGE) {
                pages.0.push(run);
            } else {
                run.iter().for_each(|entry| pages.push(entry.clone()));
            }
        }
        pages
    }

    /// Each full page is a part.
    pub fn write(&self, writer: &mut Writer, kind: &str, write: fn(&T) -> Value) -> Value {
        let items = self.0.iter().flat_map(|page| match page.len() {
            PAGE => writer.run(kind, page, write),
            _ => page.iter().map(write).collect(),
        });
        items.collect()
    }
}

impl<T: Clone> Pages<T> {
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * PAGE + last.len())
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.0.iter().flat_map(|page| page.iter())
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.0.get(index / PAGE)?.get(index % PAGE)
    }

    pub fn push(&mut self, entry: T) {
        match self.0.last_mut().filter(|last| last.len() < PAGE) {
            Some(last) => Arc::make_mut(last).push(entry),
            None => self.0.push(Arc::new(vec![entry])),
        }
    }
}

impl<T> Index<usize> for Pages<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.0[index / PAGE][index % PAGE]
    }
}

impl<T: Clone> IndexMut<usize> for Pages<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.0[index / PAGE])[index % PAGE]
    }
}

impl<T: Clone> FromIterator<T> for Pages<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let mut pages = Self::default();
        entries.into_iter().for_each(|entry| pages.push(entry));
        pages
    }
}
