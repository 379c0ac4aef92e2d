//! Goes through the lines of a text, from one list to the next.

use std::mem;

use super::{
    boards::{Boards, Layout},
    cut::{Cutter, Line, rejoin},
    form::{Form, is_heading, topic},
    found::{About, Sink},
    heading,
    learn::{Learnt, learn},
    list::List,
    pegs::{Naming, Pegs},
    record::{Kind, Record},
    text::{SAMPLE_BYTES, sample},
    wording::Order,
};
use crate::check::{
    findings::{Assumption, Refusal, Unreadable},
    options::Options,
};

pub struct Reader<'o, S> {
    options: &'o Options,
    sink: &'o mut S,
    stage: Stage<'o>,
}

enum Stage<'o> {
    /// The first lines and their size, until there is enough to learn from.
    Sampling(Vec<Line>, usize),
    Moves(Box<Moves<'o>>),
    Boards(Boards),
    Refused(Refusal),
}

struct Moves<'o> {
    boards: Option<Layout>,
    cutter: Cutter,
    list: List<'o>,
    /// Whether the text after the list has been searched for another in a different form.
    searched: bool,
}

impl<'o, S: Sink> Reader<'o, S> {
    pub fn new(options: &'o Options, sink: &'o mut S) -> Self {
        Self { options, sink, stage: Stage::Sampling(Vec::new(), 0) }
    }

    pub fn has_refused(&self) -> bool {
        matches!(self.stage, Stage::Refused(_))
    }

    pub fn feed(&mut self, line: u32, text: &str) {
        if let Err(refusal) = self.try_feed(line, text) {
            self.stage = Stage::Refused(refusal);
        }
    }

    pub fn finish(mut self) -> Result<Vec<Assumption>, Refusal> {
        loop {
            match mem::replace(&mut self.stage, Stage::Sampling(Vec::new(), 0)) {
                Stage::Sampling(lines, _) => self.begin(lines, About::default())?,
                Stage::Moves(mut moves) => {
                    let Moves { cutter, list, .. } = &mut *moves;
                    let mut fed = Ok(());
                    cutter.flush(&mut |line, text| fed = list.feed(line, text, self.sink));
                    fed?;
                    if !self.go_on(&mut moves)? {
                        return Ok(moves.list.finish()?.into_assumptions());
                    }
                }
                Stage::Boards(_) => return Ok(Vec::new()),
                Stage::Refused(refusal) => return Err(refusal),
            }
        }
    }

    fn try_feed(&mut self, line: u32, text: &str) -> Result<(), Refusal> {
        match &mut self.stage {
            Stage::Sampling(lines, bytes) => {
                lines.push((line, text.into()));
                *bytes += text.len() + 1;
                if *bytes > SAMPLE_BYTES {
                    let lines = mem::take(lines);
                    self.begin(lines, About::default())?;
                }
            }
            Stage::Moves(moves) => {
                let Moves { boards, cutter, list, .. } = &mut **moves;
                let text = boards.map_or(text.into(), |layout| layout.erase(line, text));
                let mut fed = Ok(());
                cutter.feed(line, &text, &mut |line, text| {
                    if fed.is_ok() {
                        fed = list.feed(line, text, self.sink);
                    }
                });
                fed?;
                if list.is_over()
                    && let Stage::Moves(mut moves) =
                        mem::replace(&mut self.stage, Stage::Sampling(Vec::new(), 0))
                    && !self.go_on(&mut moves)?
                {
                    // Any later move is then in a list of its own.
                    moves.list.feed(line, "…", self.sink)?;
                    self.stage = Stage::Moves(moves);
                }
            }
            Stage::Boards(boards) => boards.feed(line, text, self.sink)?,
            Stage::Refused(_) => {}
        }
        Ok(())
    }

    /// Ends a list, and says whether another in a different form has been begun after it.
    fn go_on(&mut self, moves: &mut Moves) -> Result<bool, Refusal> {
        let rest = rejoin(&moves.list.close(self.sink));
        if mem::replace(&mut moves.searched, true) {
            return Ok(false);
        }
        match self.list_in(&rest, &moves.list.form) {
            None => Ok(false),
            Some(_) if self.options.last => {
                let About { discs, ends, .. } = moves.list.about;
                self.begin(rest, About { discs, ends, ..About::default() }).map(|()| true)
            }
            Some(line) => Err(Refusal::at(line, Unreadable::SeveralRuns)),
        }
    }

    /// The line of a list that is plain enough to count beside another.
    fn list_in(&self, lines: &[Line], beside: &Form) -> Option<u32> {
        let boards = Layout::of(lines).filter(|layout| layout.recurs).map(|layout| layout.first.0);
        let plain =
            |learnt: &Learnt| learnt.varies && learnt.complete && !learnt.crowded && learnt.run > 2;
        let mut lines = lines.to_vec();
        lines.retain(|(_, text)| {
            let record = Record::new(text, &beside.names);
            !is_heading(&record) && !beside.asides.contains(&topic(&record))
        });
        boards.or_else(|| Some(learn(&lines, self.options.names()).filter(plain)?.line))
    }

    fn begin(&mut self, lines: Vec<Line>, mut about: About) -> Result<(), Refusal> {
        let boards = Layout::of(&lines);
        let erased = |(line, text): &Line| {
            let text = sample(text);
            (*line, boards.map_or(text.into(), |layout| layout.erase(*line, text)).into())
        };
        let prose: Vec<Line> = lines.iter().map(erased).collect();
        // Moves that are spelt out come before the boards that illustrate them.
        let learnt = learn(&prose, self.options.names());
        let learnt = learnt.filter(|learnt| {
            boards.is_none_or(|layout| {
                !layout.recurs || learnt.varies && learnt.line <= layout.last_line
            })
        });
        self.stage = match (learnt, boards) {
            (Some(learnt), _) => {
                let before = prose.partition_point(|&(line, _)| line < learnt.line);
                if !self.options.last && self.list_in(&prose[..before], &learnt.form).is_some() {
                    return Err(Refusal::at(learnt.line, Unreadable::SeveralRuns));
                }
                about.board = boards
                    .filter(|layout| layout.first.0 < learnt.line)
                    .map(|layout| layout.first.1);
                Stage::Moves(self.moves(learnt, boards, about)?.into())
            }
            (None, Some(layout)) => {
                let heading = prose.iter().take_while(|&&(line, _)| line < layout.first.0);
                let names = ["A", "B", "C", "D"].map(String::from).into();
                let pegs = Pegs { names, naming: Naming::Places, kind: Kind::Name };
                let mut heading = heading.map(|(_, text)| Record::new(text, &[]).tokens);
                if let Some(stated) = heading.find(|tokens| heading::stated_discs(tokens).is_some())
                {
                    (about.discs, about.ends) =
                        (heading::stated_discs(&stated), heading::ends(&stated, &pegs));
                }
                Stage::Boards(Boards::new(layout, about, self.options.last))
            }
            (None, None) => return Err(Refusal::new(Unreadable::NoMoves)),
        };
        lines.iter().try_for_each(|(line, text)| self.try_feed(*line, text))
    }

    fn moves(
        &self,
        learnt: Learnt,
        boards: Option<Layout>,
        about: About,
    ) -> Result<Moves<'o>, Refusal> {
        let Learnt { form, discs, uses_fourth_peg, .. } = learnt;
        let main = form.main();
        // A lone `1 2 3` is as likely to be a stack.
        let numbers = main.slots.iter().all(|&(kind, _)| kind == Kind::Number);
        let stack =
            numbers && main.slots.len() > 2 && main.order == Order::Bare && learnt.moves == 1;
        if learnt.doubtful && learnt.moves < 3 || stack && self.options.given.discs != Some(1) {
            return Err(Refusal::new(Unreadable::TooFewMoves));
        }
        let about = About {
            peg_names: form.pegs.names.clone(),
            naming: form.pegs.naming,
            uses_fourth_peg,
            disc_numbers: discs,
            bare: main.order == Order::Bare,
            ..about
        };
        let cutter = Cutter::new(form.cut.clone(), &form.names);
        Ok(Moves { boards, cutter, list: List::new(form, about, self.options), searched: false })
    }
}
