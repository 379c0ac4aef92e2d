//! Each answer, as text and as JSON.

use std::io::{self, Write};

use hanoi_core::{Move, Peg, Position, Subgoal};

use crate::args::Format;

pub struct Output<W> {
    pub out: W,
    pub json: bool,
}

impl<W: Write> Output<W> {
    pub fn count(&mut self, distance: u128) -> io::Result<()> {
        if self.json {
            return writeln!(self.out, r#"{{"distance":"{distance}"}}"#);
        }
        writeln!(self.out, "{distance}")
    }

    pub fn hint(&mut self, distance: u128, next: Option<Move>) -> io::Result<()> {
        match next {
            _ if self.json => writeln!(self.out, "{{{}}}", hint_fields(distance, next)),
            None => writeln!(self.out, "Already at the goal"),
            Some(next) => {
                let moves = if distance == 1 { "move" } else { "moves" };
                writeln!(self.out, "{}\n{distance} {moves} to go", sentence(next))
            }
        }
    }

    /// A hint, after the goals that it serves.
    pub fn why(&mut self, distance: u128, chain: &[Subgoal]) -> io::Result<()> {
        let next = chain.last().map(|goal| goal.step);
        if self.json {
            let entry = |&Subgoal { step: Move { disc, from, to }, position, .. }| {
                format!(r#"{{"disc":{disc},"from":"{from}","to":"{to}","position":"{position}"}}"#)
            };
            let plan = chain.iter().map(entry).collect::<Vec<_>>().join(",");
            return writeln!(self.out, r#"{{{},"plan":[{plan}]}}"#, hint_fields(distance, next));
        }
        for goal in chain.iter().take_while(|goal| goal.index > 0) {
            let lead = if goal == &chain[0] { "Disc" } else { "For that, disc" };
            let Move { disc, to, .. } = goal.step;
            writeln!(self.out, "{lead} {disc} goes to {to}. First {}.", waiting(goal))?;
        }
        self.hint(distance, next)
    }

    /// A position on the way, with the hint for it.
    pub fn at(&mut self, position: Position, distance: u128, next: Option<Move>) -> io::Result<()> {
        if self.json {
            let hint = hint_fields(distance, next);
            return writeln!(self.out, r#"{{"position":"{position}",{hint}}}"#);
        }
        writeln!(self.out, "{position}")
    }

    pub fn licences(&mut self, text: &str) -> io::Result<()> {
        if self.json {
            return writeln!(self.out, "{}", serde_json::json!({ "licences": text }));
        }
        self.out.write_all(text.as_bytes())
    }

    /// Writes the moves as they come, because they may never fit in memory.
    pub fn moves(
        &mut self,
        mut moves: impl Iterator<Item = Move>,
        count: u128,
        format: Format,
    ) -> io::Result<()> {
        let out = &mut self.out;
        if self.json {
            write!(out, r#"{{"distance":"{count}","moves":["#)?;
            out.write_all(moves.next().map(object).unwrap_or_default().as_bytes())?;
            let mut items = Lines::new(|next| format!(",{}", object(next)));
            moves.try_for_each(|next| out.write_all(items.get(next)))?;
            return writeln!(out, "]}}");
        }
        match format {
            Format::Short => write_short(out, moves),
            Format::Text => {
                let mut lines = Lines::new(|next| sentence(next) + "\n");
                moves.try_for_each(|next| out.write_all(lines.get(next)))
            }
            Format::Csv => {
                writeln!(out, "move,disc,from,to")?;
                let mut rows =
                    Lines::new(|Move { disc, from, to }| format!(",{disc},{from},{to}\n"));
                moves.zip(1u128..).try_for_each(|(next, number)| {
                    write!(out, "{number}")?;
                    out.write_all(rows.get(next))
                })
            }
        }
    }
}

/// These lines are so short that a write for each would be most of the work.
fn write_short(out: &mut impl Write, mut moves: impl Iterator<Item = Move>) -> io::Result<()> {
    let mut block = [*b"??\n"; 4096];
    let filled = moves.try_fold(0, |mut filled, Move { from, to, .. }| {
        if filled == block.len() {
            out.write_all(block.as_flattened())?;
            filled = 0;
        }
        block[filled][0] = from.letter() as u8;
        block[filled][1] = to.letter() as u8;
        io::Result::Ok(filled + 1)
    })?;
    out.write_all(block[..filled].as_flattened())
}

/// Formats each distinct move once: a long solution repeats a few of them endlessly.
struct Lines {
    format: fn(Move) -> String,
    known: Vec<[[Option<String>; 4]; 4]>,
}

impl Lines {
    fn new(format: fn(Move) -> String) -> Self {
        Self { format, known: vec![Default::default(); Position::MAX_DISCS.into()] }
    }

    fn get(&mut self, next: Move) -> &[u8] {
        self.known[usize::from(next.disc) - 1][next.from as usize][next.to as usize]
            .get_or_insert_with(|| (self.format)(next))
            .as_bytes()
    }
}

/// As in "discs 1-3, 5 wait on B and disc 4 waits on C".
fn waiting(&Subgoal { step, position, .. }: &Subgoal) -> String {
    let heap = |peg| {
        let mut discs: Vec<_> = position.stack(peg).filter(|&disc| disc < step.disc).collect();
        discs.reverse();
        let runs = discs.chunk_by(|this, next| this + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let runs = runs.collect::<Vec<_>>().join(", ");
        match discs.len() {
            0 => None,
            1 => Some(format!("disc {runs} waits on {peg}")),
            _ => Some(format!("discs {runs} wait on {peg}")),
        }
    };
    Peg::ALL.into_iter().filter_map(heap).collect::<Vec<_>>().join(" and ")
}

fn sentence(Move { disc, from, to }: Move) -> String {
    format!("Move disc {disc} from {from} to {to}")
}

fn object(Move { disc, from, to }: Move) -> String {
    format!(r#"{{"disc":{disc},"from":"{from}","to":"{to}"}}"#)
}

fn hint_fields(distance: u128, next: Option<Move>) -> String {
    format!(r#""distance":"{distance}","move":{}"#, next.map_or("null".into(), object))
}
