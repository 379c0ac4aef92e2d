//! Moves that wait until their puzzle is known, at a byte each.

use super::judge::Step;

/// A long list repeats a few moves, each the same number of lines after the one before.
#[derive(Default)]
pub struct Tape {
    codes: Vec<u8>,
    /// What each code stands for, with `line` counted from the last move's.
    usual: Vec<Step>,
    /// The moves that came after the codes ran out, in order.
    rare: Vec<Step>,
    line: u32,
}

const RARE: u8 = u8::MAX;

impl Tape {
    pub fn push(&mut self, step: Step) {
        let step = Step { line: step.line - std::mem::replace(&mut self.line, step.line), ..step };
        let code = self.usual.iter().position(|&usual| usual == step).unwrap_or(self.usual.len());
        if code == usize::from(RARE) {
            self.rare.push(step);
        } else if code == self.usual.len() {
            self.usual.push(step);
        }
        self.codes.push(code as u8);
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.codes.iter().scan((0, self.rare.iter()), |(line, rare), &code| {
            let step = self.usual.get(usize::from(code)).or_else(|| rare.next())?;
            *line += step.line;
            Some(Step { line: *line, ..*step })
        })
    }
}
