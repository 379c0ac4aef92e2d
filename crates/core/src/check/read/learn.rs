//! Learns the form of a list from what recurs in its beginning.

use std::{cmp::Ordering, collections::HashMap};

use super::{
    columns::Rows,
    cut::{Cut, Cutter, Line},
    form::{BLANK, Entry, Form, RULE, is_heading, topic},
    heading,
    pegs::{Pegs, guess_names},
    record::{Kind, Record},
    text::sample,
    wording::{Order, Wording, Written},
};
use crate::Peg;

const MAX_RECORDS: usize = 600;

/// A form, and what it makes of the sample.
pub struct Learnt {
    pub form: Form,
    /// The line of the first move.
    pub line: u32,
    pub moves: usize,
    /// The number that each move gives its disc.
    pub discs: Vec<u32>,
    pub uses_fourth_peg: bool,
    /// Whether the moves differ from one another, and are no calls of a recursion.
    pub varies: bool,
    pub crowded: bool,
    pub damaged: bool,
    /// Whether every peg that is named among the moves is in one, and all are alike.
    pub complete: bool,
    pub shares_lines: bool,
    /// The most moves that come with nothing between them.
    pub run: usize,
    /// Whether it is one bare move, which other text could be by chance.
    pub doubtful: bool,
}

/// The first way to cut the text that gives varying moves, one to a record, or else the first that
/// comes nearest to that. A later way replaces whole lines if it finds several moves in them, and
/// leaves no peg out.
pub fn learn(lines: &[Line], given: &[String]) -> Option<Learnt> {
    let fit = |learnt: &Learnt| (learnt.varies, !learnt.crowded, !learnt.doubtful);
    let ways = Cut::all(lines).filter_map(|cut| with_cut(lines, &cut, given));
    ways.reduce(|this, next| match fit(&next).cmp(&fit(&this)) {
        Ordering::Greater => next,
        Ordering::Equal
            if this.form.cut == Cut::Lines
                && next.complete
                && next.shares_lines
                && next.moves * 2 >= this.moves * 3 =>
        {
            next
        }
        _ => this,
    })
}

/// Names that are not known are pegs if that leaves fewer records unread. Any two columns of small
/// numbers can pass for pegs, so names are looked for beside those too.
fn with_cut(lines: &[Line], cut: &Cut, given: &[String]) -> Option<Learnt> {
    let texts = records(lines, cut, given);
    let known = with(&texts, cut, given.into(), given);
    if known
        .as_ref()
        .is_some_and(|known| known.varies && !known.damaged && known.form.pegs.kind == Kind::Name)
    {
        return known;
    }
    let names =
        guess_names(&texts.iter().map(|(_, text)| Record::new(text, &[])).collect::<Vec<_>>());
    let named = (names.len() > 1).then(|| with(&records(lines, cut, &names), cut, names, given));
    let read = known.as_ref().filter(|known| known.varies).map_or(0, |known| known.moves);
    named.flatten().filter(|named| named.varies && named.moves > read).or(known)
}

fn records(lines: &[Line], cut: &Cut, names: &[String]) -> Vec<Line> {
    let (mut cutter, mut records) = (Cutter::new(cut.clone(), names), Vec::new());
    let mut keep = |line, text: &str| {
        records.extend((records.len() < MAX_RECORDS).then(|| (line, text.into())))
    };
    lines.iter().for_each(|(line, text)| cutter.feed(*line, sample(text), &mut keep));
    cutter.flush(&mut keep);
    records
}

/// The records in one wording, and their places.
#[derive(Default)]
struct Group<'r, 'a> {
    rows: Vec<&'r Record<'a>>,
    places: Vec<usize>,
}

impl Group<'_, '_> {
    fn varies(&self, wording: &Wording) -> bool {
        wording.ends.at.iter().any(|&at| Rows(&self.rows).varies(at))
    }

    fn is_within(&self, other: &Self) -> bool {
        let span = other.places[0]..other.places[other.places.len() - 1];
        self.places.iter().any(|at| span.contains(at))
    }
}

fn groups<'r, 'a>(records: &'r [Record<'a>]) -> Vec<Group<'r, 'a>> {
    let mut groups = HashMap::<_, Group>::new();
    for (at, record) in records.iter().enumerate().filter(|(_, record)| record.tokens.len() > 1) {
        let slots = record.tokens.iter();
        let slots = slots.map(|token| {
            (token.kind, (token.kind == Kind::Word).then(|| token.text.to_lowercase()))
        });
        let group = groups.entry((slots.collect::<Vec<_>>(), record.marks_after(0))).or_default();
        group.rows.push(record);
        group.places.push(at);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    // "Move 1 discs" is a move, unless it is part of a trace that goes on to "Move 2 discs".
    groups.retain(|group| {
        !is_heading(group.rows[0])
            || group.rows.len() > 1
                && group.rows.iter().all(|row| heading::discs(&row.tokens) == Some(1))
    });
    groups.sort_by_key(|group| group.places[0]);
    groups
}

fn with(texts: &[Line], cut: &Cut, names: Vec<String>, given: &[String]) -> Option<Learnt> {
    let records: Vec<_> = texts.iter().map(|(_, text)| Record::new(text, &names)).collect();
    let groups = groups(&records);
    let worded =
        groups.iter().filter_map(|group| Some((group, Wording::learn(Rows(&group.rows), None)?)));
    let worded: Vec<_> = worded.collect();
    let is_call = |wording: &Wording| wording.ends.third && wording.order == Order::Bare;
    let (main, wording) = worded.iter().rev().max_by_key(|(group, wording)| {
        let linked = wording.order != Order::Bare;
        (
            !is_call(wording),
            group.varies(wording),
            !wording.ends.third && !is_heading(group.rows[0]),
            linked,
            group.rows.len(),
            wording.disc.is_some(),
        )
    })?;

    let kind = |wording: &Wording| wording.slots[wording.ends.at[0]].0;
    let mut cells = Vec::new();
    for (group, other) in &worded {
        let among = group.is_within(main)
            && !is_heading(group.rows[0])
            && !other.ends.third
            && other.order == wording.order;
        if std::ptr::eq(*group, *main) || among && kind(other) == kind(wording) {
            let rows = group.places.iter().zip(&group.rows);
            cells.extend(rows.map(|(at, row)| (at, other.ends.at.map(|at| row.tokens[at]))));
        }
    }
    cells.sort_by_key(|&(at, _)| at);
    let cells: Vec<_> = cells.into_iter().flat_map(|(_, pegs)| pegs).collect();
    let pegs = Pegs::of(&cells, given)?;

    let wordings = vec![wording.clone()];
    let mut form =
        Form { cut: cut.clone(), names: names.clone(), pegs, wordings, asides: Vec::new() };
    for group in groups.iter().filter(|group| group.rows.len() > 1 && !std::ptr::eq(*group, *main))
    {
        let other = Wording::learn(Rows(&group.rows), Some(&form.pegs));
        let other = other.filter(|other| {
            form.admits(other)
                && !is_heading(group.rows[0])
                && (group.varies(other)
                    || group.is_within(main)
                    || other.marks == wording.marks && main.is_within(group))
        });
        form.wordings.extend(other);
    }
    name_discs(&mut form, &records);

    let entries: Vec<_> = records.iter().map(|record| form.entry(record)).collect();
    let first = entries.iter().position(|entry| matches!(entry, Entry::Move(_)))?;
    let last = entries.iter().rposition(|entry| matches!(entry, Entry::Move(_)))?;
    let moves: Vec<_> = entries[first..=last].iter().filter_map(written).collect();
    let runs = entries[first..=last].split(|entry| written(entry).is_none());
    let run = runs.map(<[_]>::len).max()?;
    form.asides = asides(&records, &entries, first..last, moves.len());
    let chance = matches!(cut, Cut::Pairs | Cut::Digits | Cut::After(' ')) && run < 2;
    Some(Learnt {
        line: texts[first].0,
        moves: moves.len(),
        discs: moves.iter().filter_map(|written| written.disc?.whole()).collect(),
        uses_fourth_peg: moves.iter().any(|written| written.pegs.contains(&Peg::D)),
        varies: main.varies(wording) && !is_call(wording) && !chance,
        crowded: entries.iter().any(|entry| matches!(entry, Entry::Crowded)),
        damaged: entries[first..last].iter().any(|entry| matches!(entry, Entry::Damaged)),
        complete: (first..texts.partition_point(|(line, _)| *line <= texts[last].0)).all(|at| {
            match written(&entries[at]) {
                Some(step) => {
                    (step.order == Order::Bare) == (wording.order == Order::Bare)
                        && step.pegs[0] != step.pegs[1]
                }
                None => records[at].tokens.iter().all(|token| token.kind != form.pegs.kind),
            }
        }) && wording.ends.at.iter().all(|&at| Rows(&main.rows).varies(at)),
        shares_lines: (first..last).any(|at| {
            texts[at].0 == texts[at + 1].0
                && entries[at..=at + 1].iter().all(|entry| written(entry).is_some())
        }),
        run,
        doubtful: is_call(wording)
            || chance
            || moves.len() == 1 && wording.order == Order::Bare && first > 2,
        form,
    })
}

fn written<'a>(entry: &Entry<'a>) -> Option<Written<'a>> {
    match *entry {
        Entry::Move(written) | Entry::Loose(written) => Some(written),
        _ => None,
    }
}

/// A word names the disc if it is the same in the first and third moves, and is one of as many as
/// those moves can have discs. With fewer it only tells the base case from the other moves.
fn name_discs(form: &mut Form, records: &[Record]) {
    let width = form.main().slots.len();
    let moves = records
        .iter()
        .filter(|record| record.tokens.len() == width && written(&form.entry(record)).is_some());
    let moves: Vec<_> = moves.collect();
    let names_disc = |&at: &usize| {
        let mut words: Vec<_> = Rows(&moves).column(at).map(|token| token.text).collect();
        let alternates = matches!(words[..], [a, b, c, ..] if a == c && a != b);
        words.sort_unstable();
        words.dedup();
        Rows(&moves).column(at).all(|token| token.kind == Kind::Word)
            && !(0..width).any(|other| {
                other != at
                    && form.main().slots[other].0 == Kind::Word
                    && Rows(&moves).varies(other)
            })
            && alternates
            && words.len() == moves.len().ilog2() as usize + 1
    };
    if let Some(at) = (0..width).filter(|_| form.main().disc.is_none()).find(names_disc) {
        for wording in form.wordings.iter_mut().filter(|wording| wording.slots.len() == width) {
            (wording.slots[at].1, wording.disc) = (None, Some(at));
        }
    }
}

/// Text may come among the moves if it comes throughout. Blank lines, rules and text that recurs
/// may too, unless the first two moves after them leave the first peg, as a new list's would.
fn asides(
    records: &[Record],
    entries: &[Entry],
    list: std::ops::Range<usize>,
    moves: usize,
) -> Vec<String> {
    let mut topics = HashMap::<_, Vec<_>>::new();
    for (at, record) in
        records.iter().enumerate().filter(|&(at, _)| matches!(entries[at], Entry::Text))
    {
        topics.entry(topic(record)).or_default().push(at);
    }
    let source = |step: Written| step.pegs[usize::from(step.order == Order::DestinationFirst)];
    let sources = |at: usize| entries[at..].iter().filter_map(written).map(source).take(2);
    let start = sources(list.start).next();
    let is_aside = |topic: &str, places: &[usize]| {
        let among: Vec<_> = places.iter().filter(|at| list.contains(at)).collect();
        let starts_over = |&&at: &&usize| sources(at).map(Some).eq([start; 2]);
        let recurs = places.len() > 1 || [BLANK, RULE].contains(&topic);
        let mut gaps: Vec<_> = among
            .iter()
            .map(|&&at| entries[..at].iter().rposition(|entry| written(entry).is_some()))
            .collect();
        gaps.dedup();
        gaps.len() > 1 && gaps.len() * 3 > moves
            || recurs && !among.iter().all(starts_over)
            || among.is_empty() && [BLANK, RULE].contains(&topic)
    };
    for usual in [BLANK, RULE] {
        topics.entry(usual.into()).or_default();
    }
    topics
        .into_iter()
        .filter(|(topic, places)| is_aside(topic, places))
        .map(|(topic, _)| topic)
        .collect()
}
