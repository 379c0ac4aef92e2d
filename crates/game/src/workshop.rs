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
pub use view::*;
pub use workbook::{Program, Workbook};

use crate::{
    cell::quoted,
    link::{Link, name_of},
    refusal::{Refusal, Verdict, require},
    storage::Stored,
};

/// In the units that the editor counts, which are UTF-16's.
pub const MAX_PROGRAM: usize = 20_000;

pub fn fits(code: &str) -> bool {
    code.encode_utf16().count() <= MAX_PROGRAM
}

impl WorkshopEdit {
    pub fn checked(&self) -> Result<&Self, Refusal> {
        require(!matches!(self, Self::Write { code } if !fits(code))).map(|()| self)
    }
}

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
        let key = matches!(edit, WorkshopEdit::Write { .. }).then(|| name_of(exercise));
        if *edit.checked()? != WorkshopEdit::Open {
            let edit = move |book: &mut Workbook| book.0[exercise as usize].apply(exercise, &edit);
            match key {
                Some(key) => self.workbook.edit_again(key, edit),
                None => self.workbook.edit(edit),
            }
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
        let progress = Exercise::ALL.map(|each| (each, programs[each as usize].passed));
        programs[exercise as usize].view(exercise, progress.into())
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
        WorkshopQuery::Game { code, moves } => WorkshopAnswer::Game {
            trace: code.parse().ok().map(|puzzle| replay::game(puzzle, &moves).into()),
        },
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
    let cell = |(cell, title): (&String, &String)| match &**title {
        "discs" | "line" => cell.clone(),
        _ => quoted(cell),
    };
    let line = |row: &Vec<String>| row.iter().zip(&rows[0]).map(cell).collect::<Vec<_>>().join(",");
    // Without a byte-order mark, Excel garbles names.
    rows.iter().fold("\u{feff}".into(), |sheet: String, row| sheet + &line(row) + "\r\n")
}
