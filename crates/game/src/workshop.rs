//! The exercises in which a student's own program moves the discs. Python runs in the page, and only
//! reports what a program does: all judging is done here.

mod blocks;
mod exercise;
mod judge;
mod printed;
mod replay;
mod run;
mod view;
mod workbook;

pub use exercise::{Exercise, Setup};
use hanoi_core::check::text_cell;
pub use view::*;
pub use workbook::Workbook;

use crate::{
    link::{Link, name_of},
    refusal::{Verdict, require},
    storage::Stored,
};

/// In the units that the editor counts, which are UTF-16's.
pub const MAX_PROGRAM: usize = 20_000;

#[derive(Default)]
pub struct Workshop {
    pub workbook: Stored<Workbook>,
    /// Until there is one, the first that is not passed is shown.
    chosen: Option<Exercise>,
}

impl Workshop {
    /// The part that makes a link an exercise's.
    pub const KEY: &str = "exercise";

    pub fn apply(&mut self, WorkshopIntent::Work { exercise, edit }: WorkshopIntent) -> Verdict {
        self.chosen = Some(exercise);
        let at = exercise as usize;
        match edit {
            WorkshopEdit::Open => {}
            WorkshopEdit::Write { code } => {
                require(code.encode_utf16().count() <= MAX_PROGRAM)?;
                let code = (code != exercise.starter()).then_some(code);
                let key = name_of(exercise);
                self.workbook.edit_again(key, move |book| book.0[at].code.clone_from(&code));
            }
            WorkshopEdit::StartAgain => self.workbook.edit(move |book| book.0[at].start_again()),
            WorkshopEdit::TakeBack => self.workbook.edit(move |book| book.0[at].take_back()),
            WorkshopEdit::Pass => self.workbook.edit(move |book| book.0[at].passed = true),
        }
        Ok(())
    }

    pub fn follow(&mut self, link: &Link) -> Verdict {
        self.chosen = link.variant(Self::KEY)?.or(self.chosen);
        Ok(())
    }

    pub fn address(&self) -> String {
        format!("{}={}", Self::KEY, name_of(self.exercise()))
    }

    pub fn view(&self) -> WorkshopView {
        let (exercise, programs) = (self.exercise(), &self.workbook.0);
        let program = &programs[exercise as usize];
        WorkshopView {
            exercise,
            code: program.code.as_deref().unwrap_or(exercise.starter()).into(),
            is_begun: program.code.is_some(),
            can_take_back: program.discarded.is_some(),
            progress: Exercise::ALL.map(|each| (each, programs[each as usize].passed)).into(),
        }
    }

    fn exercise(&self) -> Exercise {
        let open = Exercise::ALL.into_iter().find(|&each| !self.workbook.0[each as usize].passed);
        self.chosen.or(open).unwrap_or(Exercise::Tower)
    }
}

/// It is never answered on the spot, so the web build's first download can leave the judge out.
pub fn answer(query: WorkshopQuery) -> WorkshopAnswer {
    match query {
        WorkshopQuery::Opening { exercise } => {
            let cases = Setup { exercise, call: None }.cases();
            let opening =
                replay::replay(&cases[judge::showpiece(&cases)], &run::CaseRun::default(), true);
            WorkshopAnswer::Opening { trace: opening.trace.into() }
        }
        WorkshopQuery::Cases { setup } => {
            let cases = setup.cases().into_iter();
            WorkshopAnswer::Cases { cases: cases.map(|case| (case.discs(), case.call)).collect() }
        }
        WorkshopQuery::Judge { setup, code, runs } => {
            let cases = setup.cases();
            let runs = match setup.exercise {
                Exercise::Order | Exercise::Arguments => blocks::run(&code, &cases),
                _ => runs.iter().map(|json| run::CaseRun::read(json)).collect(),
            };
            WorkshopAnswer::Judge { judgement: judge::judge(&setup, &cases, runs).into() }
        }
        WorkshopQuery::Sheet { rows } => WorkshopAnswer::Sheet { csv: sheet(&rows) },
    }
}

fn sheet(rows: &[Vec<String>]) -> String {
    const TITLES: [&str; 7] = ["file", "verdict", "discs", "line", "call", "reason", "diagnosis"];
    let cell = |(cell, title): (&String, &str)| match title {
        "discs" | "line" => cell.clone(),
        _ => format!("\"{}\"", text_cell(cell).replace('"', "\"\"")),
    };
    let rows =
        rows.iter().map(|row| row.iter().zip(TITLES).map(cell).collect::<Vec<_>>().join(","));
    // Without a byte-order mark, Excel garbles names.
    rows.fold(format!("\u{feff}{}\r\n", TITLES.join(",")), |sheet, row| sheet + &row + "\r\n")
}
