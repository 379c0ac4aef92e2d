//! Reading is tolerant: what makes no sense costs only itself, and the loss is always noted.

use std::{collections::HashMap, sync::Arc};

use hanoi_core::Puzzle;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{FORMAT, VERSION, text};
use crate::{
    Assist, Date, ImportError, Settings,
    attempt::Attempt,
    clock::Clock,
    ladder,
    log::Log,
    records::{Finished, Records, Score},
    timeline::Timeline,
};

pub const MOST_IMPORT_BYTES: u64 = 100_000_000;

/// Whatever a file held. A shelf's file has only some of these.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub(crate) settings: Settings,
    pub(crate) timeline: Option<Timeline>,
    pub(crate) records: Records,
    pub(crate) cleared: Records,
}

#[derive(Debug)]
pub(crate) enum Reading {
    Whole(Contents),
    /// What was left, and how many things made no sense.
    Damaged(Contents, usize),
    Newer,
}

impl Reading {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        parse(bytes)
            .map_or(Self::Damaged(Contents::default(), usize::MAX), |value| Self::from(&value))
    }
}

impl From<&Value> for Reading {
    fn from(document: &Value) -> Self {
        let version = document["version"].as_u64();
        if version > Some(VERSION) {
            return Self::Newer;
        }
        let mut reader = Reader::default();
        let contents = reader.contents(document);
        // A file with none of these has lost everything.
        let has_content =
            ["settings", "records", "bests"].iter().any(|name| document.get(name).is_some());
        reader.check(version == Some(VERSION) && has_content);
        match reader.faults {
            0 => Self::Whole(contents),
            faults => Self::Damaged(contents, faults),
        }
    }
}

/// An exported file that has been read and found whole.
#[derive(Debug)]
pub struct Import(pub(crate) Contents);

impl Import {
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        Self::check_size(bytes.len() as u64)?;
        let document = parse(bytes).map_err(|error| {
            let ours = bytes.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes());
            if ours {
                ImportError::Broken { line: error.line() as u32 }
            } else {
                ImportError::Foreign
            }
        })?;
        match (document["format"] == FORMAT).then(|| Reading::from(&document)) {
            Some(Reading::Whole(contents)) => Ok(Self(contents)),
            Some(Reading::Damaged(..)) => {
                Err(ImportError::Damaged { part: damaged_part(&document) })
            }
            Some(Reading::Newer) => Err(ImportError::Newer),
            None => Err(ImportError::Foreign),
        }
    }

    pub fn check_size(bytes: u64) -> Result<(), ImportError> {
        let megabytes = (MOST_IMPORT_BYTES / 1_000_000) as u32;
        if bytes > MOST_IMPORT_BYTES { Err(ImportError::TooLarge { megabytes }) } else { Ok(()) }
    }
}

/// The name of the first top-level field that has a fault of its own.
fn damaged_part(document: &Value) -> Option<String> {
    let is_damaged = |(name, value): &(&String, &Value)| {
        let mut reader = Reader::default();
        reader.contents(&json!({ *name: value }));
        reader.faults > 0
    };
    document.as_object()?.iter().find(is_damaged).map(|(name, _)| name.chars().take(40).collect())
}

/// JSON as an editor may have saved it: UTF-8 or UTF-16, with or without a byte-order mark.
fn parse(bytes: &[u8]) -> serde_json::Result<Value> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = rest.as_chunks().0.iter().copied().map(unit).collect();
        serde_json::from_str(&String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => serde_json::from_slice(rest),
    }
}

#[derive(Default)]
struct Reader {
    faults: usize,
    /// Finding a par can take a search, and attempts tend to be at the same puzzle.
    pars: HashMap<Puzzle, Option<u32>>,
}

impl Reader {
    fn check(&mut self, sound: bool) -> bool {
        self.faults += usize::from(!sound);
        sound
    }

    fn need<T>(&mut self, value: Option<T>) -> Option<T> {
        self.check(value.is_some());
        value
    }

    fn field<'a, T: Deserialize<'a>>(&mut self, value: &'a Value) -> Option<T> {
        self.need(T::deserialize(value).ok())
    }

    fn list<'a>(&mut self, value: &'a Value) -> &'a [Value] {
        self.need(value.as_array()).map_or(&[], Vec::as_slice)
    }

    fn entries<'a>(
        &mut self,
        value: &'a Value,
    ) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
        self.need(value.as_object()).into_iter().flatten()
    }

    fn contents(&mut self, document: &Value) -> Contents {
        let mut contents = Contents::default();
        for (name, value) in self.entries(document) {
            match name.as_str() {
                "settings" => contents.settings = self.settings(value),
                "play" => contents.timeline = self.timeline(value),
                "records" => contents.records = self.records(value),
                "cleared" => contents.cleared = self.records(value),
                // Before finished games were kept, the bests stood alone.
                "bests" => contents.records = self.records(&json!({ "bests": value, "games": [] })),
                "version" | "format" => {}
                _ => self.faults += 1,
            }
        }
        contents
    }

    fn settings(&mut self, value: &Value) -> Settings {
        let mut settings = Settings::default();
        for (name, value) in self.entries(value) {
            if let Some(setting) = self.field(&json!({ name: value })) {
                settings.set(setting);
            }
        }
        settings
    }

    fn timeline(&mut self, value: &Value) -> Option<Timeline> {
        let stored = self.list(&value["attempts"]);
        let current =
            self.field(&value["current"]).filter(|&current| self.check(current < stored.len()));
        let (earlier, later) =
            stored.split_at(current.map_or(stored.len(), |current: usize| current + 1));
        let mut read = |values: &[Value]| values.iter().filter_map(|it| self.attempt(it)).collect();
        Timeline::resume(read(earlier), read(later))
    }

    fn attempt(&mut self, value: &Value) -> Option<Attempt> {
        let puzzle = self.need(text::puzzle::deserialize(&value["puzzle"]).ok())?;
        let par = *self.pars.entry(puzzle).or_insert_with(|| ladder::par(puzzle).ok());
        let par = self.need(par)?;
        let [moves, gaps] =
            ["moves", "gaps"].map(|name| self.field(&value[name]).unwrap_or_default());
        let (history, whole) = Log { moves, gaps }.replay(puzzle);
        self.check(whole);
        let length = history.len() as u32;
        let made = self.field(&value["made"]).filter(|&made| self.check(made <= length));
        // When in doubt, assume whatever cannot make a false record.
        let assist = self.field(&value["assist"]).unwrap_or(Assist::Hint);
        let clock: Option<u32> = self.field(&value["clockMs"]).flatten();
        let last_move = history.last().map(|timed| timed.at_ms);
        self.check(clock >= last_move);
        let clock = clock.max(last_move).map(Clock::stopped_at);
        Some(Attempt::resume(puzzle, par, history, made.unwrap_or(length), clock, assist))
    }

    fn records(&mut self, value: &Value) -> Records {
        let bests = self.list(&value["bests"]).iter().filter_map(|it| self.score(it)).collect();
        let games = self.list(&value["games"]).iter().filter_map(|it| self.game(it)).collect();
        Records { bests, games }
    }

    fn score(&mut self, value: &Value) -> Option<Score> {
        self.field(value).filter(|it: &Score| self.check((1..=it.moves).contains(&it.par)))
    }

    fn game(&mut self, value: &Value) -> Option<Finished> {
        let score = self.score(value)?;
        let date = self.need(value["date"].as_str().and_then(|date| date.parse::<Date>().ok()));
        let assist = self.field(&value["assist"]).unwrap_or(Assist::Hint);
        self.check(
            value
                .as_object()
                .is_some_and(|all| all.len() == 6 + usize::from(all.contains_key("log"))),
        );
        let log = value.get("log").and_then(|log| self.field(log)).filter(|log: &Log| {
            let (history, whole) = log.replay(score.puzzle);
            let replayed =
                Attempt::resume(score.puzzle, score.par, history, u32::MAX, None, assist);
            self.check(whole && replayed.is_solved() && replayed.moves() == score.moves)
        });
        Some(Finished { score, date: date.unwrap_or_default(), assist, log: log.map(Arc::new) })
    }
}
