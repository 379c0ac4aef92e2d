//! A class as CSV. docs/class.md explains each column.

use csv::{Terminator, WriterBuilder};
use hanoi_core::check::text_cell;

use super::{hand_in::HandIn, marking::Class};
use crate::{journal::Act, protocol::Figures};

const PUPIL: &str = "title,assignment,pupil_number,name,begun,puzzle_number,puzzle,par";
const RESULT: &str = "hand_ins,tries,solved,helped,moves,time_ms,first_move_ms,undos,refused,hints";
const EVENT: &str = "try,event_number,event,disc,from,to,at_ms,gap_ms,moves,position";

/// A row for each pupil and puzzle.
pub(crate) fn by_pupil(class: &Class) -> String {
    let predicted = class.brief.predict.iter().map(|discs| format!(",predicted_{discs}"));
    let heading = format!("{PUPIL},{RESULT}{}", predicted.collect::<String>());
    let rows = class.rows().zip(&class.pupils).enumerate().flat_map(|(pupil, (row, hand_ins))| {
        let answers = row.predictions.into_iter().map(|it| it.answers.unwrap_or_default().0);
        let answers: Vec<_> = answers.collect();
        row.results.into_iter().enumerate().map(move |(index, figures)| {
            let lead = lead(class, pupil, hand_ins[0].content(), index);
            [lead, vec![hand_ins.len().to_string()], result(figures), answers.clone()].concat()
        })
    });
    sheet(&heading, rows)
}

/// A row for each thing that happened in each try.
pub(crate) fn by_event(class: &Class) -> String {
    let puzzles = class.pupils.iter().enumerate().flat_map(|(pupil, hand_ins)| {
        let latest = hand_ins[0].content();
        (0..latest.tries.len()).map(move |index| (pupil, latest, index))
    });
    let rows = puzzles.flat_map(|(pupil, hand_in, index)| {
        let lead = lead(class, pupil, hand_in, index);
        events(hand_in, index).map(move |event| [&lead[..], &event].concat())
    });
    sheet(&format!("{PUPIL},{EVENT}"), rows)
}

fn lead(class: &Class, pupil: usize, hand_in: &HandIn, index: usize) -> Vec<String> {
    let (puzzle, par) = &class.brief.puzzles[index];
    vec![
        text_cell(&class.brief.title),
        class.brief.link.clone(),
        (pupil + 1).to_string(),
        text_cell(&hand_in.name),
        hand_in.begun.to_string(),
        (index + 1).to_string(),
        puzzle.code.clone(),
        par.to_string(),
    ]
}

fn result(figures: Option<Figures>) -> Vec<String> {
    let Some(it) = figures else { return "0,0,,,,,,,".split(',').map(Into::into).collect() };
    let best = [it.tries, it.solved.into(), it.helped.into(), it.moves, it.time_ms].map(Some);
    let all = [it.first_move_ms, Some(it.undos), Some(it.refused), Some(it.hints)];
    best.into_iter().chain(all).map(cell).collect()
}

fn events(hand_in: &HandIn, index: usize) -> impl Iterator<Item = [String; 10]> {
    hand_in.replays(index).zip(1u32..).flat_map(|(replay, number)| {
        let mut last_ms = 0;
        replay.deeds.into_iter().zip(1u32..).map(move |(deed, count)| {
            let (step, at_ms) = (deed.step, deed.entry.at_ms);
            let event = match deed.entry.act {
                Act::Move(..) => "move".into(),
                Act::SolverMove(..) => "auto".into(),
                Act::Refused(..) => "refused".into(),
                act => act.to_string(),
            };
            [
                number.to_string(),
                count.to_string(),
                event,
                cell(step.map(|it| it.disc)),
                cell(step.map(|it| it.from)),
                cell(step.map(|it| it.to)),
                at_ms.to_string(),
                (at_ms - std::mem::replace(&mut last_ms, at_ms)).to_string(),
                deed.made.to_string(),
                deed.position.to_string(),
            ]
        })
    })
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}

fn sheet(heading: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    // Without the byte-order mark, Excel would misread any name that is not ASCII.
    let start = format!("\u{feff}{heading}\r\n").into_bytes();
    let mut sheet = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(start);
    for row in rows {
        sheet.write_record(row).expect("the rows are of one length");
    }
    let bytes = sheet.into_inner().expect("a vector can be written");
    String::from_utf8(bytes).expect("every cell is text")
}
