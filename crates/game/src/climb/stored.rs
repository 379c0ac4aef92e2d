//! The form of `climb.json`. A run that could not have been played is damage.

use hanoi_core::Peg;
use serde_json::{Value, json};

use super::{
    levels,
    progress::{ClimbProgress, MAX_RUNS},
    run::{HEARTS, Run, RunSlip, Spot},
};
use crate::storage::{Json, Reader, Section, Writer};

impl Section for ClimbProgress {
    const FILE: &str = "climb";

    fn read(reader: &mut Reader) -> Self {
        let json = reader.field("climb");
        let [best, runs] = reader.fields(json, ["best", "runs"]);
        let mut progress = Self { best: reader.value(best).unwrap_or_default(), runs: Vec::new() };
        reader.items(runs, |reader, json| {
            let run = read_run(reader, json);
            let is_new =
                |run: &Run| progress.runs.len() < MAX_RUNS && progress.run(run.seed).is_none();
            reader.need(run.filter(is_new)).map(|run| progress.runs.push(run))
        });
        progress
    }

    fn write(&self, writer: &mut Writer) {
        let runs: Value = self.runs.iter().map(write_run).collect();
        writer.put("climb", json!({ "best": self.best, "runs": runs }));
    }

    /// The better best wins. The file's runs are taken only where they would cost the player none.
    fn merge(&mut self, imported: &Self) {
        self.best = self.best.max(imported.best);
        let has = |progress: &Self, kind: fn(&Run) -> bool| progress.runs.iter().any(kind);
        let is_better = |kind| has(imported, kind) && !has(self, kind);
        // An older copy of a run that has since ended would give its hearts back.
        let is_known = |run: &Run| imported.runs.iter().any(|theirs| theirs.seed == run.seed);
        let is_outdated = self.runs.iter().any(|run| run.is_over() && is_known(run));
        if (is_better(Run::is_under_way) || is_better(Run::is_begun)) && !is_outdated {
            self.runs.clone_from(&imported.runs);
        }
    }
}

fn read_run(reader: &mut Reader, json: Json) -> Option<Run> {
    let [seed, to_beat, spot, slips] = reader.fields(json, ["seed", "toBeat", "spot", "slips"]);
    let seed = reader.value(seed)?;
    let slips = reader.items(slips, |reader, json| {
        let slip = read_slip(reader, json, seed);
        reader.need(slip)
    });
    let (to_beat, spot) = (reader.value(to_beat)?, read_spot(reader, spot, seed)?);
    (slips.len() <= HEARTS).then_some(Run { seed, to_beat, spot, slips })
}

fn read_slip(reader: &mut Reader, json: Json, seed: u32) -> Option<RunSlip> {
    let [spot, pegs, mended] = reader.fields(json, ["spot", "move", "mended"]);
    let (spot, pegs) = (read_spot(reader, spot, seed)?, reader.value::<String>(pegs)?);
    let &[from, to] = pegs.as_bytes() else { return None };
    let [from, to] = [from, to].map(|letter| Peg::try_from(char::from(letter)).ok());
    let step = levels::rules(spot.level).play(&mut { spot.position }, from?, to?).ok()?;
    Some(RunSlip { spot, step, mended: reader.value(mended)? })
}

fn read_spot(reader: &mut Reader, json: Json, seed: u32) -> Option<Spot> {
    let [level, moves, position] = reader.fields(json, ["level", "moves", "position"]);
    let position = reader.value::<String>(position)?.parse().ok()?;
    let spot = Spot { level: reader.value(level)?, moves: reader.value(moves)?, position };
    spot.is_sound(seed).then_some(spot)
}

fn write_run(Run { seed, to_beat, spot, slips }: &Run) -> Value {
    let slips: Value = slips.iter().map(write_slip).collect();
    json!({ "seed": seed, "toBeat": to_beat, "spot": write_spot(spot), "slips": slips })
}

fn write_slip(RunSlip { spot, step, mended }: &RunSlip) -> Value {
    let pegs = format!("{}{}", step.from, step.to);
    json!({ "spot": write_spot(spot), "move": pegs, "mended": mended })
}

fn write_spot(Spot { level, moves, position }: &Spot) -> Value {
    json!({ "level": level, "moves": moves, "position": position.to_string() })
}
