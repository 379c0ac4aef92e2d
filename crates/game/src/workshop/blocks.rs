//! Runs the first two exercises, whose few kinds of line need no Python.

use super::{
    exercise::Case,
    run::{CaseRun, Ending, RunEvent},
    view::Failure,
};

const PARAMETERS: [&str; 3] = ["src", "dst", "via"];
/// No right program goes this far below no discs.
const LEAST_DISCS: i32 = -8;

/// Its pegs are places among the parameters.
enum Block {
    Stop,
    Move([usize; 2]),
    Tower([usize; 3]),
}

pub fn run(code: &str, cases: &[Case]) -> Vec<CaseRun> {
    let blocks = code.lines().zip(1..).skip(1).take(4).map(|(text, line)| read(text).ok_or(line));
    let blocks: Vec<_> = match blocks.collect() {
        Ok(blocks) => blocks,
        Err(line) => {
            return vec![CaseRun {
                events: vec![RunEvent::Line(line)],
                ..CaseRun::failed(Failure::Blank)
            }];
        }
    };
    let run = |case: &Case| {
        let (pegs, mut events) = ([0, 1, 2].map(|at| format!("'{}'", case.pegs[at])), Vec::new());
        let ending = call(&blocks, case.discs().into(), pegs, &mut events).err();
        CaseRun { events, ending }
    };
    cases.iter().map(run).collect()
}

fn read(line: &str) -> Option<Block> {
    fn pegs<const N: usize>(rest: &str) -> Option<[usize; N]> {
        let place = |name| PARAMETERS.iter().position(|&parameter| parameter == name);
        rest.strip_suffix(')')?.split(", ").map(place).collect::<Option<Vec<_>>>()?.try_into().ok()
    }
    match line.trim().split_once(", ") {
        Some(("move(n", rest)) => pegs(rest).map(Block::Move),
        Some(("tower(n - 1", rest)) => pegs(rest).map(Block::Tower),
        _ => (line.trim() == "if n == 0: return").then_some(Block::Stop),
    }
}

fn call(
    blocks: &[Block],
    n: i32,
    pegs: [String; 3],
    events: &mut Vec<RunEvent>,
) -> Result<(), Ending> {
    let arguments =
        [("n", n.to_string())].into_iter().chain(PARAMETERS.into_iter().zip(pegs.clone()));
    let arguments = arguments.map(|(name, value)| (name.into(), value)).collect();
    events.push(RunEvent::Call { name: "tower".into(), line: 1, arguments });
    for (block, line) in blocks.iter().zip(2..) {
        events.push(RunEvent::Line(line));
        let peg = |at: usize| pegs[at].clone();
        match block {
            Block::Stop if n == 0 => break,
            Block::Stop => {}
            Block::Move(ends) => {
                events.push(RunEvent::Move { disc: Some(n.to_string()), pegs: ends.map(peg) })
            }
            Block::Tower(_) if n == LEAST_DISCS => return Err(Ending::Depth),
            Block::Tower(inner) => call(blocks, n - 1, inner.map(peg), events)?,
        }
    }
    events.push(RunEvent::Return);
    Ok(())
}
