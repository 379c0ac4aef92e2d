//! Opening: the best that can be had from the files of a shelf and of its parts.

use super::{
    contents::{Contents, Part},
    document::{self, Parsed},
    reader::Reader,
    shelf::{File, Shelf},
    v2::Parts,
};
use crate::protocol::Notice;

pub(crate) type Read<'a> = &'a mut dyn FnMut(File) -> Option<Vec<u8>>;

/// After this many missing or unreadable parts in a row, there are taken to be no more.
const MOST_LOST_PARTS: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Opened {
    /// There are none if nothing is stored.
    pub(super) contents: Option<Contents>,
    /// What each part's shelf holds, and whether it needs writing again.
    pub(super) parts: Vec<(Option<Part>, bool)>,
    pub(super) needs_writing: bool,
    pub(super) revision: u64,
    /// Files to be set aside before anything is written over them.
    pub(super) damaged: Vec<File>,
    pub(super) repair: Option<Notice>,
}

/// The two files of a shelf. If they are alike, only one is read.
struct Twins {
    texts: Vec<(File, String)>,
    alike: bool,
}

impl Twins {
    fn read(shelf: Shelf, read: Read) -> Self {
        let [main, backup] = shelf.files().map(|file| Some((file, read(file)?)));
        let alike = main.as_ref().map(|it| &it.1) == backup.as_ref().map(|it| &it.1);
        let files = main.into_iter().chain(backup.filter(|_| !alike));
        let texts = files.map(|(file, bytes)| (file, document::decode(&bytes).into_owned()));
        Self { texts: texts.collect(), alike }
    }

    fn parsed(&self) -> Vec<(File, Option<Parsed<'_>>)> {
        self.texts.iter().map(|(file, text)| (*file, Parsed::new(text).ok())).collect()
    }
}

impl Opened {
    /// `None` if a newer version wrote it.
    pub(super) fn new(head: Shelf, read: Read) -> Option<Self> {
        let twins = Twins::read(head, read);
        let files = twins.parsed();
        let headings = || files.iter().filter_map(|(_, parsed)| *parsed);
        if headings().any(Parsed::is_newer) {
            return None;
        }
        let is_old = headings().next().is_some() && headings().all(Parsed::is_first_version);
        let mut opened = Self { needs_writing: is_old || !twins.alike, ..Self::default() };
        let parts =
            if is_old || head == Shelf::Class { Vec::new() } else { opened.read_parts(head, read) };

        let best = opened.better(&files, |parsed, reader| {
            let mut parts = Parts::new(&parts);
            (parsed.contents(reader, &mut parts).0, parts.unused())
        });
        let is_whole = best.as_ref().is_some_and(|&(_, whole)| whole);
        let (mut contents, unused) =
            best.map_or_else(|| (Contents::default(), Parts::new(&parts).unused()), |it| it.0);
        if files.is_empty() && unused.is_empty() {
            return Some(opened);
        }
        if !is_whole {
            contents.salvage(unused);
        }
        let recovered = opened.damaged.first().map(|_| Notice::Recovered);
        opened.repair = if is_whole { recovered } else { Some(Notice::Salvaged) };
        opened.needs_writing |= opened.repair.is_some();
        Some(Self { contents: Some(contents), ..opened })
    }

    /// Parts are found by looking, not by reference, so that they outlive the shelf that lists them.
    fn read_parts(&mut self, head: Shelf, read: Read) -> Vec<Option<(Part, bool)>> {
        let (mut parts, mut lost) = (Vec::new(), 0);
        for number in 0..=u16::MAX {
            let twins = Twins::read(head.part(number), read);
            let best = self.better(&twins.parsed(), Parsed::part);
            let whole = best.as_ref().is_some_and(|&(_, whole)| whole);
            let part = best.and_then(|(part, _)| part);
            lost = if whole || part.is_some() { 0 } else { lost + 1 };
            if lost > MOST_LOST_PARTS {
                break;
            }
            self.parts.push((part.clone(), !(whole && twins.alike || twins.texts.is_empty())));
            parts.push(part.map(|part| (part, whole)));
        }
        while self.parts.pop_if(|(part, needs_writing)| part.is_none() && !*needs_writing).is_some()
        {
        }
        parts
    }

    /// What the sounder of two files holds, or else the newer, and whether that is whole. The backup
    /// is written first, so where the revisions do not tell, it is the newer.
    fn better<'a, T>(
        &mut self,
        files: &[(File, Option<Parsed<'a>>)],
        read: impl Fn(Parsed<'a>, &mut Reader) -> T,
    ) -> Option<(T, bool)> {
        let readings = files.iter().filter_map(|&(file, parsed)| {
            let mut reader = Reader::default();
            let reading =
                reader.need(parsed).map(|parsed| (parsed.revision, read(parsed, &mut reader)));
            self.damaged.extend((reader.faults() > 0).then_some(file));
            let (revision, content) = reading?;
            self.revision = self.revision.max(revision);
            Some(((usize::MAX - reader.faults(), revision, file.backup), content))
        });
        let ((soundness, ..), content) = readings.max_by_key(|&(rank, _)| rank)?;
        Some((content, soundness == usize::MAX))
    }
}
