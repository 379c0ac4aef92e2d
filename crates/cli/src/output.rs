//! Each answer, as text and as JSON.

use std::io::{self, Write};

use hanoi_core::{Move, Position};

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

    /// A position on the way, with the hint for it.
    pub fn at(&mut self, position: Position, distance: u128, next: Option<Move>) -> io::Result<()> {
        if self.json {
            let hint = hint_fields(distance, next);
            return writeln!(self.out, r#"{{"position":"{position}",{hint}}}"#);
        }
        writeln!(self.out, "{position}")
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

fn sentence(Move { disc, from, to }: Move) -> String {
    format!("Move disc {disc} from {from} to {to}")
}

fn object(Move { disc, from, to }: Move) -> String {
    format!(r#"{{"disc":{disc},"from":"{from}","to":"{to}"}}"#)
}

fn hint_fields(distance: u128, next: Option<Move>) -> String {
    format!(r#""distance":"{distance}","move":{}"#, next.map_or("null".into(), object))
}
