//! A class as CSV. docs/files.md explains each column.

use std::{fmt::Write, iter, mem};

use hanoi_core::Move;
use serde::Deserialize;
use specta::Type;

use super::{
    marking::{Class, figures},
    view::Figures,
};
use crate::{
    assignment::{Moment, Work},
    cell::quoted,
    journal::Act,
};

const PUPIL: &str = "title,assignment,pupil_number,name,begun,puzzle_number,puzzle,par";
const RESULT: &str = "hand_ins,tries,solved,helped,moves,time_ms,first_move_ms,undos,refused,hints";
const EVENT: &str = "try,event_number,event,disc,from,to,at_ms,gap_ms,moves,position";

const MAX_MEGABYTES: u32 = 1_000;
/// About as long as an event's own cells are, beside its position.
const EVENT_BYTES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Sheet {
    /// A row for each pupil and puzzle.
    Pupils,
    /// A row for each thing that happened in each try.
    Events,
}

pub struct TooLarge {
    pub megabytes: u32,
}

/// The heading, and then a piece for each pupil and puzzle.
pub(super) fn pieces(class: Class, sheet: Sheet) -> Result<impl Iterator<Item = String>, TooLarge> {
    let puzzles = class.brief.puzzles.len();
    let cells = (0..class.pupils.len())
        .flat_map(move |pupil| (0..puzzles).map(move |index| (pupil, index)));
    let bytes = |(pupil, index): (usize, usize)| {
        let events: usize = class.pupils[pupil].work().tries[index].iter().map(Vec::len).sum();
        let discs = usize::from(class.brief.puzzles[index].0.discs);
        events as u64 * (lead(&class, pupil, index).len() + EVENT_BYTES + discs) as u64
    };
    if sheet == Sheet::Events
        && cells.clone().map(bytes).sum::<u64>() > u64::from(MAX_MEGABYTES) * 1_000_000
    {
        return Err(TooLarge { megabytes: MAX_MEGABYTES });
    }
    let predicted = class.brief.predict.iter().map(|(discs, _)| format!(",predicted_{discs}"));
    let last = last_cells(&class, "class", "rule");
    // Without the byte-order mark, Excel would misread any name that is not ASCII.
    let heading = match sheet {
        Sheet::Pupils => {
            format!("\u{feff}{PUPIL},{RESULT}{}{last}\r\n", predicted.collect::<String>())
        }
        Sheet::Events => format!("\u{feff}{PUPIL},{EVENT}\r\n"),
    };
    Ok(iter::once(heading).chain(cells.map(move |(pupil, index)| {
        let (lead, pupil) = (lead(&class, pupil, index), &class.pupils[pupil]);
        let work = pupil.work();
        match sheet {
            Sheet::Pupils => {
                let result = result(figures(work, index, class.brief.puzzles[index].1));
                let answer = |at| format!(",{}", cell(work.answers.predictions.get(at)));
                let answers: String = (0..class.brief.predict.len()).map(answer).collect();
                let last = last_cells(&class, &class.brief.class, &work.answers.rule);
                format!("{lead}{},{result}{answers}{last}\r\n", pupil.hand_ins.len())
            }
            Sheet::Events => events(&lead, work, index),
        }
    })))
}

/// The cells that both sheets begin with, and a comma.
fn lead(class: &Class, pupil: usize, index: usize) -> String {
    let (own, (puzzle, par)) = (&class.pupils[pupil], &class.brief.puzzles[index]);
    let [title, link, name] =
        [&class.brief.title, &class.brief.link, &own.name].map(|cell| quoted(cell));
    format!(
        "{title},{link},{},{name},{},{},{},{par},",
        pupil + 1,
        own.work().begun,
        index + 1,
        puzzle.code
    )
}

/// Each is there only if the assignment has it, after a comma.
fn last_cells(Class { brief, .. }: &Class, class: &str, rule: &str) -> String {
    let cells = [(!brief.class.is_empty(), class), (brief.asks_rule, rule)];
    cells
        .iter()
        .filter(|(is_there, _)| *is_there)
        .map(|(_, cell)| [",", &quoted(cell)].concat())
        .collect()
}

fn result(figures: Option<Figures>) -> String {
    let Some(Figures {
        tries,
        solved,
        helped,
        moves,
        time_ms,
        first_move_ms,
        undos,
        refused,
        hints,
        ..
    }) = figures
    else {
        return "0,0,,,,,,,".into();
    };
    let (solved, helped, first_move_ms) = (u8::from(solved), u8::from(helped), cell(first_move_ms));
    format!("{tries},{solved},{helped},{moves},{time_ms},{first_move_ms},{undos},{refused},{hints}")
}

fn events(lead: &str, work: &Work, index: usize) -> String {
    let mut rows = String::new();
    for (tried, number) in work.tries_at(index).zip(1u32..) {
        let mut last_ms = 0;
        for (Moment { entry, step, position, made }, count) in tried.moments().zip(1u32..) {
            let event = match entry.act {
                Act::Move(..) => "move".into(),
                Act::SolverMove(..) => "auto".into(),
                Act::Refused(..) => "refused".into(),
                act => act.to_string(),
            };
            let step =
                step.map_or(",,".into(), |Move { disc, from, to }| format!("{disc},{from},{to}"));
            let (at_ms, gap_ms) =
                (entry.at_ms, entry.at_ms - mem::replace(&mut last_ms, entry.at_ms));
            _ = write!(
                rows,
                "{lead}{number},{count},{event},{step},{at_ms},{gap_ms},{made},{position}\r\n"
            );
        }
    }
    rows
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
