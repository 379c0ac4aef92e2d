//! Learns the form of a list from what recurs in its beginning.

use std::collections::HashMap;

use super::{
    columns::Rows,
    cut::{Cut, Cutter, Line},
    form::Form,
    pegs::{Naming, Pegs, guess_names},
    record::{BLANK, Kind, RULE, Record, Token},
    remark::{self, is_heading},
    text::sample,
    wording::{Order, Wording, Written},
    words::{DISC, FROM, PEG, TO, USUAL, is_in},
};
use crate::{Peg, check::Given};

const MAX_RECORDS: usize = 600;

/// A form, and what it makes of the sample.
pub struct Learnt {
    pub form: Form,
    /// The line of the first move.
    pub line: u32,
    /// The pegs of each move, and the number that it gives its disc.
    pub moves: Vec<([Peg; 2], Option<u32>)>,
    /// Whether the moves differ from one another, and are no calls of a recursion.
    pub varies: bool,
    /// Whether every peg that is named among the moves is in one.
    pub complete: bool,
    /// Whether other text comes among the moves, and whether any of that is only numbers.
    among_text: bool,
    among_numbers: bool,
    /// Whether some record has several moves, so that it was wrongly cut.
    crowded: bool,
    shares_lines: bool,
    /// Whether it is a call or a few bare pegs, which other text could be by chance.
    doubtful: bool,
}

impl Learnt {
    /// Whether prose, a stack or a drawing is as likely as a list to look like this.
    pub fn is_chance(&self, given_discs: Option<u8>) -> bool {
        let (main, unordered) = (self.form.main(), self.form.pegs.naming == Naming::Unordered);
        let unknown = main
            .words()
            .filter(|word| ![DISC, FROM, PEG, TO, USUAL].iter().any(|it| is_in(it, word)));
        let prose = unknown.count() > main.disc.iter().len();
        let row = self.is_row();
        let idle = self.moves.iter().filter(|([from, to], _)| from == to).count();
        match self.moves.len() {
            1 if unordered => prose || self.doubtful || main.order == Order::Bare,
            1 => self.doubtful || (prose || row) && given_discs != Some(1),
            2 if self.doubtful || prose && unordered => true,
            _ => row && idle > 1 && idle * 5 > self.moves.len(),
        }
    }

    /// Whether other text may have been taken for moves, as the list is odd or looks like that text.
    pub fn may_be_mixed(&self, has_boards: bool, given: Given) -> bool {
        let (main, mut others) = (self.form.main(), self.form.wordings[1..].iter());
        let are_numbers = main.order == Order::Bare && self.form.pegs.kind == Kind::Number;
        let stray_peg = self.uses_fourth_peg() && given.usual_rules(false).pegs().len() < 4;
        let is_plain =
            !self.among_text && self.form.wordings.len() == 1 && self.form.cut == Cut::Lines;
        stray_peg && !is_plain
            || self.among_text && !self.varies
            || self.among_numbers && are_numbers
            || has_boards && self.is_row()
            || others.any(|other| !other.is_like(main))
    }

    pub fn uses_fourth_peg(&self) -> bool {
        self.moves.iter().any(|(pegs, _)| pegs.contains(&Peg::D))
    }

    fn is_row(&self) -> bool {
        let main = self.form.main();
        main.order == Order::Bare && main.slots.len() > 2 && self.form.pegs.kind == Kind::Number
    }
}

/// The first way to cut the text that gives varying moves, one to a record, or else the first that
/// comes nearest to that. A later way replaces it by finding more moves, and leaving no peg out.
pub fn learn(lines: &[Line], given: &[String]) -> Option<Learnt> {
    let fit = |learnt: &Learnt| (learnt.varies, !learnt.crowded, !learnt.doubtful);
    let ways = Cut::all(lines).filter_map(|cut| with_cut(lines, &cut, given));
    ways.reduce(|this, next| {
        let [before, after] = [&this, &next].map(|learnt| learnt.moves.len());
        let finds_more = match (&this.form.cut, &next.form.cut) {
            (Cut::Lines | Cut::Brackets, _) => {
                next.complete && next.shares_lines && after * 2 >= before * 3
            }
            // A cut in the middle of each move leaves half of one at each end.
            (Cut::Before(..), Cut::Before(..)) => after == before + 1,
            _ => false,
        };
        if (fit(&next), finds_more) > (fit(&this), false) { next } else { this }
    })
}

/// Names that are not known are pegs if that leaves fewer records unread. Any two columns of small
/// numbers can pass for pegs, so names are looked for beside those too.
fn with_cut(lines: &[Line], cut: &Cut, given: &[String]) -> Option<Learnt> {
    let texts = records(lines, cut, given);
    let known = with(&texts, cut, given.into(), given);
    let varying = known.as_ref().filter(|known| known.varies);
    if varying.is_some_and(|known| known.complete && known.form.pegs.kind == Kind::Name) {
        return known;
    }
    let read = varying.map_or(0, |known| known.moves.len());
    let names =
        guess_names(&texts.iter().map(|(_, text)| Record::new(text, &[])).collect::<Vec<_>>());
    let named = (names.len() > 1).then(|| with(&records(lines, cut, &names), cut, names, given));
    named.flatten().filter(|named| named.varies && named.moves.len() > read).or(known)
}

pub fn records(lines: &[Line], cut: &Cut, names: &[String]) -> Vec<Line> {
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
                && group.rows.iter().all(|row| remark::discs(&row.tokens) == Some(1))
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
            && other.is_like(wording)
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
            form.admits(other) && !is_heading(group.rows[0]) && group.varies(other)
        });
        form.wordings.extend(other);
    }
    // A remark may repeat the pegs of each move.
    let pegs = records.iter().filter_map(|record| Some(form.firm(record)?.pegs));
    let pairs: Vec<_> = pegs.map(|[from, to]| [from.min(to), from.max(to)]).collect();
    let single = pairs.chunk_by(PartialEq::eq).filter(|run| run.len() == 1).count();
    if single * 5 < pairs.len() && main.varies(wording) {
        form.wordings.truncate(1);
    }
    name_discs(&mut form, &records);

    let firm: Vec<_> = records.iter().map(|record| form.firm(record)).collect();
    let (first, last) =
        (firm.iter().position(Option::is_some)?, firm.iter().rposition(Option::is_some)?);
    form.asides = asides(&form, &records, &firm, first..last);
    let moves = &firm[first..=last];
    let pairs = || (first..last).filter(|&at| firm[at].and(firm[at + 1]).is_some());
    let chance =
        matches!(cut, Cut::Pairs | Cut::Digits | Cut::After(' ')) && pairs().next().is_none();
    let is_crowded = |(record, step): (&Record, &Option<_>)| {
        step.is_none() && remark::named(record, &form.pegs).len() > 3 && form.may_be_a_move(record)
    };
    let is_whole = |at: usize| match firm[at] {
        Some(step) => step.pegs[0] != step.pegs[1],
        None => records[at].tokens.iter().all(|token| token.kind != form.pegs.kind),
    };
    let among = (first..last).filter(|&at| firm[at].is_none()).map(|at| &records[at].tokens);
    let mut among = among.filter(|tokens| !tokens.is_empty());
    let opening = first.checked_sub(1).and_then(|at| wording.within(&records[at], &form.pegs));
    let moves = opening.iter().chain(moves.iter().flatten());
    Some(Learnt {
        line: texts[first].0,
        moves: moves.map(|step| (step.pegs, step.disc.and_then(|disc| disc.whole()))).collect(),
        varies: main.varies(wording) && !is_call(wording) && !chance,
        complete: (first..texts.partition_point(|(line, _)| *line <= texts[last].0)).all(is_whole)
            && wording.ends.at.iter().all(|&at| Rows(&main.rows).varies(at)),
        among_text: among.clone().next().is_some(),
        among_numbers: among.any(|tokens| tokens.iter().all(|token| token.kind == Kind::Number)),
        crowded: records.iter().zip(&firm).any(is_crowded),
        shares_lines: pairs().any(|at| texts[at].0 == texts[at + 1].0),
        doubtful: is_call(wording)
            || chance
            || first == last && wording.order == Order::Bare && first > 2,
        form,
    })
}

/// A word names the disc if it is the same in the first and third moves, and is one of as many as
/// those moves can have discs. With fewer it only tells the base case from the other moves.
fn name_discs(form: &mut Form, records: &[Record]) {
    let width = form.main().slots.len();
    let moves = records.iter().filter(|record| form.loose(record).is_some());
    let count = moves
        .clone()
        .filter(|record| form.is_familiar(record) || record.tokens.len() == width)
        .count();
    let moves: Vec<_> = moves.filter(|record| record.tokens.len() == width).collect();
    let is_rival = |at: usize| match form.main().slots[at].0 {
        Kind::Word => Rows(&moves).varies(at),
        _ => {
            !form.main().ends.at.contains(&at)
                && !Rows(&moves).column(at).map(Token::whole).is_sorted()
        }
    };
    let names_disc = |&at: &usize| {
        let mut words: Vec<_> = Rows(&moves).column(at).map(|token| token.text).collect();
        let alternates = matches!(words[..], [a, b, c, ..] if a == c && a != b);
        words.sort_unstable();
        words.dedup();
        Rows(&moves).column(at).all(|token| token.kind == Kind::Word)
            && !(0..width).any(|other| other != at && is_rival(other))
            && alternates
            && words.len() == count.ilog2() as usize + 1
    };
    // The smallest disc may have a wording to itself, in which its number never changes.
    let numbered = || {
        let firm: Vec<_> = moves.iter().copied().filter(|it| form.firm(it).is_some()).collect();
        let rows = form.main().constant.map(|_| Rows(&firm)).filter(|_| !firm.is_empty())?;
        rows.disc(form.main().ends.at).filter(|&at| rows.varies(at))
    };
    let disc = form.main().disc.is_none().then(|| numbered().or((0..width).find(names_disc)));
    if let Some(at) = disc.flatten() {
        for wording in form.wordings.iter_mut().filter(|wording| wording.slots.len() == width) {
            (wording.slots[at].1, wording.disc, wording.constant) = (None, Some(at), None);
        }
    }
}

/// Text may come among the moves if it comes throughout. Blank lines, rules and text that recurs
/// may too, unless the first two moves after them leave the first peg, as a new list's would.
fn asides(
    form: &Form,
    records: &[Record],
    moves: &[Option<Written>],
    list: std::ops::Range<usize>,
) -> Vec<String> {
    let mut topics = HashMap::<_, Vec<_>>::new();
    for (at, record) in records.iter().enumerate() {
        if moves[at].is_none() && !form.is_damaged(record) {
            topics.entry(record.topic()).or_default().push(at);
        }
    }
    // Text that always names two pegs, and never more, may be moves in other words.
    topics.retain(|_, places| {
        let names_two = |&at: &usize| remark::named(&records[at], &form.pegs).len() == 2;
        !places
            .iter()
            .all(|at| names_two(at) && remark::may_be_a_move(&records[*at], &form.pegs, false))
    });
    let count = moves.iter().flatten().count();
    let source = |step: &Written| step.pegs[usize::from(step.order == Order::DestinationFirst)];
    let sources = |at: usize| moves[at..].iter().flatten().map(source).take(2);
    let start = sources(list.start).next();
    let is_aside = |topic: &str, places: &[usize]| {
        let among: Vec<_> = places.iter().filter(|at| list.contains(at)).collect();
        let starts_over = |&&at: &&usize| sources(at).map(Some).eq([start; 2]);
        let recurs = places.len() > 1 || [BLANK, RULE].contains(&topic);
        let mut gaps: Vec<_> =
            among.iter().map(|&&at| moves[..at].iter().rposition(Option::is_some)).collect();
        gaps.dedup();
        gaps.len() > 1 && gaps.len() * 3 > count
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
