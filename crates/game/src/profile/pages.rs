use std::sync::Arc;

/// How many entries make a page.
pub(crate) const PAGE: usize = 200;

pub(crate) type Page<T> = Arc<Vec<T>>;

/// A list in pages, all full but the last. A copy shares every page that has not changed since, so
/// a copy is cheap, and so is finding what needs saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pages<T>(Vec<Page<T>>);

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Pages<T> {
    pub(crate) fn pages(&self) -> &[Page<T>] {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * PAGE + last.len())
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.0.iter().flat_map(|page| page.iter())
    }

    pub(crate) fn get(&self, index: usize) -> Option<&T> {
        self.0.get(index / PAGE)?.get(index % PAGE)
    }

    pub(crate) fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        Arc::make_mut(self.0.get_mut(index / PAGE)?).get_mut(index % PAGE)
    }

    pub(crate) fn push(&mut self, entry: T) {
        match self.0.last_mut().filter(|last| last.len() < PAGE) {
            Some(last) => Arc::make_mut(last).push(entry),
            None => self.0.push(Arc::new(vec![entry])),
        }
    }

    /// Adds a page's entries, sharing the page itself if it falls into place.
    pub(crate) fn push_page(&mut self, page: &Page<T>) {
        if page.len() == PAGE && self.len().is_multiple_of(PAGE) {
            self.0.push(page.clone());
        } else {
            page.iter().for_each(|entry| self.push(entry.clone()));
        }
    }
}

impl<T: Clone> FromIterator<T> for Pages<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let mut pages = Self::default();
        entries.into_iter().for_each(|entry| pages.push(entry));
        pages
    }
}
