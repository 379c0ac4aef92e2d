//! Goes through the lines of a text, from one list to the next.

use std::mem;

use super::{
    boards::{Boards, Layout},
    cut::{Cutter, Line, rejoin},
    form::Form,
    found::{About, Sink},
    learn::{Learnt, learn, records},
    list::List,
    record::{Kind, Record},
    remark::is_heading,
    text::{SAMPLE_BYTES, sample},
    wording::Order,
};
use crate::check::{
    findings::{MAX_GAP_BYTES, Refusal, Unreadable},
    options::Options,
};

pub struct Reader<'o, S> {
    options: &'o Options,
    sink: &'o mut S,
    stage: Stage,
}

enum Stage {
    /// The first lines and their size, until there is enough to learn from.
    Sampling(Vec<Line>, usize),
    Reading(Source, Box<List>),
}

enum Source {
    /// Moves that are spelt out, and any boards that illustrate them.
    Moves(Cutter, Option<Layout>),
    Boards(Boards),
}

impl<'o, S: Sink> Reader<'o, S> {
    pub fn new(options: &'o Options, sink: &'o mut S) -> Self {
        Self { options, sink, stage: Stage::Sampling(Vec::new(), 0) }
    }

    /// Takes the form of the list from these lines, if there are any, and not from its own.
    pub fn learn_from(&mut self, example: &[Line]) -> Result<(), Refusal> {
        if !example.is_empty() {
            self.stage = self.begin(example, About::default())?;
        }
        Ok(())
    }

    pub fn feed(&mut self, line: u32, text: &str) -> Result<(), Refusal> {
        let (source, list) = match &mut self.stage {
            Stage::Reading(source, list) => (source, list),
            Stage::Sampling(lines, bytes) => {
                lines.push((line, text.into()));
                *bytes += text.len() + 1;
                return if *bytes > SAMPLE_BYTES { self.next_list().map(drop) } else { Ok(()) };
            }
        };
        match source {
            Source::Boards(boards) => boards.feed(line, text, list, self.sink)?,
            Source::Moves(cutter, boards) => {
                let text = boards.map_or(text.into(), |layout| layout.erase(line, text));
                cutter.feed(line, &text, &mut |line, text| {
                    if list.gap.1 <= MAX_GAP_BYTES {
                        list.feed(line, text, self.sink);
                    }
                });
            }
        }
        match list.gap.0.first().filter(|_| list.gap.1 > MAX_GAP_BYTES).map(|it| it.0) {
            Some(line) if !self.next_list()? => Err(Refusal::at(line, Unreadable::LongGap)),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<(), Refusal> {
        loop {
            if let Stage::Reading(Source::Moves(cutter, _), list) = &mut self.stage {
                cutter.flush(&mut |line, text| list.feed(line, text, self.sink));
            }
            if !self.next_list()? {
                return Ok(());
            }
        }
    }

    /// Begins the first list, or else ends one and says whether another form follows it.
    fn next_list(&mut self) -> Result<bool, Refusal> {
        let (lines, about) = match &mut self.stage {
            Stage::Sampling(lines, _) => (mem::take(lines), About::default()),
            Stage::Reading(_, list) => {
                let (rest, About { discs, ends, .. }) = (rejoin(&list.gap.0), &list.about);
                let Some(line) = second_list(&rest, &list.form, self.options) else {
                    list.end(self.sink);
                    return Ok(false);
                };
                let second = Refusal::at(line, Unreadable::SeveralRuns);
                let earlier = if self.options.last { Some(second) } else { return Err(second) };
                (rest, About { discs: *discs, ends: *ends, earlier, ..About::default() })
            }
        };
        self.stage = self.begin(&lines, about)?;
        lines.iter().try_for_each(|(line, text)| self.feed(*line, text)).map(|()| true)
    }

    fn begin(&self, lines: &[Line], mut about: About) -> Result<Stage, Refusal> {
        let (options, boards) = (self.options, Layout::of(lines));
        let erased = |(line, text): &Line| {
            let text = sample(text);
            (*line, boards.map_or(text.into(), |layout| layout.erase(*line, text)).into())
        };
        let prose: Vec<Line> = lines.iter().map(erased).collect();
        // Moves that are spelt out come before the boards that illustrate them.
        let learnt = learn(&prose, options.names()).filter(|learnt| {
            let is_list = learnt.varies && learnt.moves.len() > 2;
            boards.is_none_or(|layout| !layout.recurs || is_list && learnt.line <= layout.last_line)
        });
        let (source, form) = match (learnt, boards) {
            (Some(learnt), _) if learnt.is_chance(options.given.discs) => {
                return Err(Refusal::new(Unreadable::TooFewMoves));
            }
            (Some(learnt), _) => {
                let is_mixed =
                    learnt.may_be_mixed(boards.is_some_and(|it| it.recurs), options.given);
                about.uses_fourth_peg = learnt.uses_fourth_peg();
                let Learnt { form, line, moves, .. } = learnt;
                let before = &prose[..prose.partition_point(|&(at, _)| at < line)];
                let earlier = second_list(before, &form, options);
                let earlier = earlier.map(|_| Refusal::at(line, Unreadable::SeveralRuns));
                about.earlier = about.earlier.or(earlier);
                let mixed = is_mixed.then(|| Refusal::at(line, Unreadable::TooFewMoves));
                about.rival = rival(&prose, &form, options).or(mixed);
                about.board = boards.filter(|it| it.first.0 < line).map(|it| it.first.1);
                about.disc_numbers = moves.iter().filter_map(|&(_, disc)| disc).collect();
                (Source::Moves(Cutter::new(form.cut.clone(), &form.names), boards), form)
            }
            (None, Some(layout)) => {
                (about.only_boards, about.uses_fourth_peg) = (true, layout.pegs == 4);
                let sentences =
                    ["disc 1 from A to B", "disc 2 from C to D"].map(|it| (0, it.into()));
                let form = learn(&sentences, &[]).expect("these are moves").form;
                (Source::Boards(Boards::new(layout)), form)
            }
            (None, None) => return Err(Refusal::new(Unreadable::NoMoves)),
        };
        (about.peg_names, about.naming) = (form.pegs.names.clone(), form.pegs.naming);
        let turned = options.destination_first;
        Ok(Stage::Reading(source, List::new(form, about, turned).into()))
    }
}

/// The line of a list in another form, among lines that have no move of this one.
fn second_list(lines: &[Line], beside: &Form, options: &Options) -> Option<u32> {
    let boards = Layout::of(lines).filter(|layout| layout.recurs).map(|layout| layout.first.0);
    boards.or_else(|| Some(list_in(lines, options, |it| !beside.recurs(it))?.line))
}

/// The refusal for text among the moves that could as well be the list, unless it is less likely.
fn rival(lines: &[Line], form: &Form, options: &Options) -> Option<Refusal> {
    let mut rest = records(lines, &form.cut, &form.names);
    rest.retain(|(_, text)| {
        let record = Record::new(text, &form.names);
        form.firm(&record).is_none() && !form.is_familiar(&record)
    });
    let rest = rejoin(&rest);
    let Learnt { form: other, line, .. } = list_in(&rest, options, |_| true)?;
    let are_stacks = other.main().order == Order::Bare && other.pegs.kind == Kind::Number;
    let text = Record::new(&lines.iter().find(|it| it.0 == line)?.1, &[]).quote();
    (!are_stacks || form.pegs.kind == Kind::Number)
        .then(|| Refusal::at(line, Unreadable::UnlikeMove { text }))
}

fn list_in(
    lines: &[Line],
    options: &Options,
    is_wanted: impl Fn(&Record) -> bool,
) -> Option<Learnt> {
    let mut lines = lines.to_vec();
    lines.retain(|(_, text)| {
        let record = Record::new(text, options.names());
        !is_heading(&record) && is_wanted(&record)
    });
    learn(&lines, options.names()).filter(|it| it.varies && it.complete && it.moves.len() > 2)
}
