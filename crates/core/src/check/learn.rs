//! Learns what a move may look like from what repeats in a text.

use std::collections::{BTreeMap, HashMap};

use super::{
    columns::{self, commonest, tally},
    form::{Form, Recurrence, Slot},
    record::{Cut, MAX_TOKENS, Record, is_number},
};

/// How many tokens apart the two pegs of a move may be.
const MAX_REACH: usize = 10;

/// Each form that a fair share of the records have, with the most usual order of columns last.
pub fn forms<'a>(text: &'a str, cut: Cut<'a>) -> Vec<Form<'a>> {
    let records: Vec<_> = cut.records(text).take(600).map(|(_, text)| Record::new(text)).collect();
    let mut forms = Vec::new();
    for to in 1..MAX_TOKENS {
        for rows in alike(&records, to) {
            let learnt = (to.saturating_sub(MAX_REACH)..to).map(|from| learn(cut, &rows, from, to));
            forms.extend(learnt.flatten());
        }
    }
    let most = forms.iter().map(|&(_, rows)| rows).max().unwrap_or(0);
    let common = forms.into_iter().filter(|&(_, rows)| rows >= most.min(3).max(most / 8));
    let complete = |(mut form, _): (Form<'a>, _)| {
        if !form.ordered {
            // Names that tell no order are taken as they appear.
            let moves = records.iter().filter_map(|record| form.exact(record));
            let seen: Vec<_> = moves
                .flat_map(|(_, from, to)| [from, to].map(|peg| form.pegs[peg as usize]))
                .collect();
            form.pegs.sort_by_key(|name| {
                seen.iter().position(|other| other == name).unwrap_or(usize::MAX)
            });
        }
        Form { asides: asides(&form, &records), ..form }
    };
    common.map(complete).collect()
}

/// Groups of records with the same pattern of words and numbers: first up to one column, since
/// what follows a move may vary, and then throughout, since other text may begin as a move does.
fn alike<'r, 'a>(records: &'r [Record<'a>], column: usize) -> Vec<Vec<&'r Record<'a>>> {
    let shape =
        |tokens: &[&str]| tokens.iter().fold(1, |bits, t| bits * 2 + u64::from(is_number(t)));
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for record @ Record { tokens, marks } in records.iter().filter(|r| r.tokens.len() > column) {
        let opening =
            Some(tokens[0]).filter(|word| column > 1 && word.len() > 1 && !is_number(word));
        for key in [(shape(&tokens[..=column]), None), (shape(tokens), Some((marks, opening)))] {
            groups.entry(key).or_default().push(record);
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|rows| std::cmp::Reverse(rows.len()));
    groups.dedup_by(|these, those| {
        these.iter().zip(&*those).all(|(a, b)| std::ptr::eq(*a, *b)) && these.len() == those.len()
    });
    groups.truncate(8);
    groups
}

/// The form that has its pegs in these two columns, if they can be pegs, and how many rows have it.
fn learn<'a>(
    cut: Cut<'a>,
    group: &[&Record<'a>],
    from: usize,
    to: usize,
) -> Option<(Form<'a>, usize)> {
    let pair = |row: &Record<'a>| [row.tokens[from], row.tokens[to]];
    let (pegs, ordered) =
        columns::pegs(&group.iter().map(|row| pair(row)).collect::<Vec<_>>(), cut.is_by_line())?;
    let is_peg = |token: &&str| pegs.iter().any(|name| name.eq_ignore_ascii_case(token));
    let rows: Vec<_> = group.iter().filter(|row| pair(row).iter().all(is_peg)).collect();
    let moves: Vec<_> = rows.iter().map(|row| pair(row)).collect();
    if moves.iter().filter(|[from, to]| from != to).count() * 2 <= group.len() {
        return None;
    }

    let mostly = |count: usize| count * 4 >= rows.len() * 3;
    let column = |at: usize| {
        let tokens = rows.iter().filter_map(|row| row.tokens.get(at).copied());
        let (numbers, words): (Vec<_>, Vec<_>) = tokens.partition(|token| is_number(token));
        [numbers, words].into_iter().find(|values| mostly(values.len()))
    };
    let columns: Vec<_> = (0..).map_while(column).collect();
    let mut open = !mostly(rows.iter().filter(|row| row.tokens.len() == columns.len()).count());
    let mut slots: Vec<_> = columns.iter().map(|values| columns::filler(values)).collect();
    (slots[from], slots[to]) = (Slot::From, Slot::To);
    let mut constant = None;
    match columns::disc(&columns, &slots, &moves, open) {
        Some((at, slot)) => slots[at] = slot,
        None => constant = columns::constant(&columns, &slots),
    }

    // A board need not be as long after every move.
    let end = slots.iter().rposition(Slot::tells)? + 1;
    if columns::shows_a_board(&slots[end..]) {
        slots.truncate(end);
        open = true;
    }

    // With so few rows to compare, several moves in one record could pass for one wordy move.
    let crowded = |Record { tokens, .. }: &Record| {
        let others = || tokens.iter().enumerate().filter(|&(at, _)| at != from && at != to);
        let numbers = others().filter(|(_, token)| is_number(token)).count();
        let letters = others().filter(|(_, token)| !is_number(token) && is_peg(token)).count();
        numbers > 2 || letters > 1 || tokens.len() - tally(tokens.iter()).len() > 2
    };
    if rows.len() < 3 && rows.iter().any(|row| crowded(row)) {
        return None;
    }
    // The first row and the last may be a heading and a total.
    let inner = if rows.len() > 3 { &rows[1..rows.len() - 1] } else { &rows };
    let (always, ever) =
        inner.iter().fold((!0, 0), |(always, ever), row| (always & row.marks, ever | row.marks));
    Some((
        Form { cut, slots, always, ever, open, pegs, ordered, constant, asides: HashMap::new() },
        rows.len(),
    ))
}

fn asides<'a>(form: &Form<'a>, records: &[Record<'a>]) -> HashMap<&'a str, Recurrence> {
    let topic =
        |record: &Record<'a>| form.exact(record).is_none().then(|| form.topic(&record.tokens));
    let topics: Vec<_> = records.iter().map(topic).collect();
    let moves = topics.iter().filter(|topic| topic.is_none()).count();
    let first = topics.iter().position(Option::is_none).unwrap_or(0);
    let last = topics.iter().rposition(Option::is_none).unwrap_or(0);
    let among = tally(topics[first..last].iter().flatten());
    let recurring = tally(topics.iter().flatten()).into_iter().filter(|&(_, count)| count > 1);
    let width = |topic: &&str| {
        let rows = records.iter().zip(&topics).filter(|(_, other)| **other == Some(topic));
        commonest(rows.map(|(record, _)| record.tokens.len()))
    };
    let recurrence = |topic| match among.get(topic) {
        Some(&count) if count > 1 && count * 3 > moves + 1 => {
            Recurrence::Throughout { width: width(topic).unwrap_or(0) }
        }
        _ => Recurrence::Sometimes,
    };
    recurring.map(|(topic, _)| (*topic, recurrence(topic))).collect()
}
