use std::{collections::HashSet, sync::Arc};

use hanoi_core::{Puzzle, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    board::{Assist, Attempt, AttemptState, Timeline, limits},
    journal::{self, Act, Entry},
    moves::{self, Log},
    puzzles::towers,
    records::read_puzzle,
    storage::{Json, Reader, Section, Writer},
};

/// The game in progress, and those that are set aside.
#[derive(Clone, Debug, PartialEq)]
pub struct Games(pub Timeline);

pub fn first_puzzle() -> Puzzle {
    towers::to_study(Rules::CLASSIC, towers::FEWEST_DISCS)
}

pub(super) fn first_attempt() -> Attempt {
    Attempt::new(
        first_puzzle(),
        limits::par(first_puzzle()).expect("the classic puzzle is playable"),
    )
}

impl Default for Games {
    fn default() -> Self {
        Self(Timeline::new(first_attempt()))
    }
}

impl Games {
    pub fn discard(&mut self, unwanted: impl Fn(&Attempt) -> bool) {
        self.0.discard(unwanted, first_attempt);
    }
}

impl Section for Games {
    const FILE: &str = "game";

    fn read(reader: &mut Reader) -> Self {
        let timeline = if reader.version() == 1 {
            read_version_1(reader)
        } else {
            read_timeline(reader, None)
        };
        timeline.map(Self).unwrap_or_default()
    }

    fn write(&self, writer: &mut Writer) {
        write_timeline(writer, &self.0, None);
    }

    /// Both mostly have the same game on the board, and each move would write it twice.
    fn read_before(reader: &mut Reader, now: &Self) -> Self {
        read_timeline(reader, Some(now.0.current())).map(Self).unwrap_or_default()
    }

    fn write_before(&self, writer: &mut Writer, now: &Self) {
        write_timeline(writer, &self.0, Some(now.0.current()));
    }

    fn merge(&mut self, imported: &Self) {
        if self.0.is_untouched() && !imported.0.is_untouched() {
            self.clone_from(imported);
        }
    }

    fn salvage(&mut self, reader: &mut Reader) {
        let found = reader.unlisted("attempt", read_attempt);
        match Timeline::resume(found, None, Vec::new()) {
            Some(found) if self.0.is_untouched() => self.0 = found,
            Some(found) => self.0.rescue(found.attempts()),
            None => {}
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct StoredAttempt<'a> {
    #[serde(borrow)]
    puzzle: Json<'a>,
    par: Option<u32>,
    journal: String,
    gaps: String,
    watched_ms: u32,
    assist: Assist,
    restarted: bool,
}

fn write_attempt(attempt: &Attempt) -> Value {
    let AttemptState { puzzle, watched_ms, assist, restarted, ref journal } = *attempt.state();
    json!({
        "puzzle": puzzle,
        "par": attempt.known_par(),
        "journal": moves::spaced(journal.iter().map(|entry| entry.act)),
        "gaps": moves::write_gaps(journal.iter().map(|entry| entry.at_ms)),
        "watchedMs": if attempt.is_touched() { watched_ms } else { 0 },
        "assist": assist,
        "restarted": restarted,
    })
}

/// The game on the board is left out if it is the `implied` one.
fn write_timeline(writer: &mut Writer, timeline: &Timeline, implied: Option<&Attempt>) {
    let mut aside = |attempt| writer.part("attempt", attempt, write_attempt);
    let past: Value = timeline.past().map(&mut aside).collect();
    let future: Value = timeline.future().map(aside).collect();
    let mut play = json!({ "past": past, "future": future });
    if implied != Some(timeline.current()) {
        play["current"] = write_attempt(timeline.current());
    }
    writer.put("play", play);
}

fn read_timeline(reader: &mut Reader, implied: Option<&Attempt>) -> Option<Timeline> {
    let json = reader.field("play");
    let [current, past, future] = reader.fields(json, ["current", "past", "future"]);
    let [past, future] = [past, future]
        .map(|list| reader.items(list, |reader, item| reader.part(item, "attempt", read_attempt)));
    let current = if current.is_some() { read_attempt(reader, current) } else { implied.cloned() };
    Timeline::resume(past, current, future)
}

fn read_attempt(reader: &mut Reader, json: Json) -> Option<Attempt> {
    let StoredAttempt { puzzle, par, journal: acts, gaps, watched_ms, assist, restarted } =
        reader.value(json)?;
    let puzzle = read_puzzle(reader, puzzle)?;
    let proven = reader.need(limits::par_without_search(puzzle).ok())?;
    let par = par.filter(|&par| reader.check(par > 0 && proven.is_none_or(|proven| proven == par)));
    let (acts, is_whole) =
        moves::timed(acts.split_ascii_whitespace().map_while(Act::read), &acts, &gaps);
    let journal: Vec<_> = acts.into_iter().map(|(act, at_ms)| Entry { act, at_ms }).collect();
    let last_ms = journal.last().map_or(0, |entry| entry.at_ms);
    let state =
        AttemptState { puzzle, watched_ms: watched_ms.max(last_ms), assist, restarted, journal };
    let (attempt, is_legal) = Attempt::resume(state, par.or(proven));
    reader.check(is_whole && is_legal && watched_ms >= last_ms);
    Some(attempt)
}

/// This is frozen: every release must open what it has always opened.
fn read_version_1(reader: &mut Reader) -> Option<Timeline> {
    let json = reader.field("play");
    let [current, attempts] = reader.fields(json, ["current", "attempts"]);
    let mut all = reader.items(attempts, |reader, item| Some(read_attempt_1(reader, item)));
    let current = reader.value(current).filter(|&current| reader.check(current < all.len()));
    let future = all.split_off(current.map_or(all.len(), |current: usize| current + 1));
    let mut past: Vec<_> = all.into_iter().flatten().collect();
    // Version 1 went on only with the latest game of a puzzle, so any before it had been given up.
    let mut later = HashSet::new();
    for attempt in past.iter_mut().rev().filter(|attempt| !attempt.is_practice()) {
        attempt.set_restarted(!later.insert(attempt.puzzle()));
    }
    let share = |attempts: Vec<_>| attempts.into_iter().map(Arc::new).collect();
    Timeline::resume(share(past), None, share(future.into_iter().flatten().collect()))
}

fn read_attempt_1(reader: &mut Reader, json: Json) -> Option<Attempt> {
    let [code, moves, gaps, made, clock, assist] =
        reader.fields(json, ["puzzle", "moves", "gaps", "made", "clockMs", "assist"]);
    let puzzle = read_puzzle(reader, code)?;
    let par = reader.need(limits::par_without_search(puzzle).ok())?;
    let [moves, gaps] = [moves, gaps].map(|text| reader.value(text).unwrap_or_default());
    let (history, whole) = Log { moves, gaps }.replay(puzzle);
    reader.check(whole);
    let made = reader.value(made).filter(|&made| reader.check(made <= history.len()));
    let clock: Option<u32> = reader.value(clock).flatten();
    let last_move = history.last().map(|timed| timed.at_ms);
    reader.check(clock >= last_move);
    let clock = clock.max(last_move);
    let state = AttemptState {
        puzzle,
        watched_ms: clock.unwrap_or_default(),
        // When in doubt, what cannot make a false record.
        assist: reader.value(assist).unwrap_or(Assist::Hint),
        restarted: false,
        journal: clock
            .map_or_else(Vec::new, |_| journal::of_moves(&history, made.unwrap_or(usize::MAX))),
    };
    Some(Attempt::resume(state, par).0)
}
