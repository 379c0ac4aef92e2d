//! What Climb keeps. Each change is safe to make again on what another tab has stored: none takes a
//! run back down, or gives it a heart.

use hanoi_core::Move;

use super::run::{Run, RunSlip, Spot};

pub(super) const MAX_RUNS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClimbProgress {
    /// The highest level reached, or 0 before the first move.
    pub best: u32,
    /// The one on the board, and then those that a link has set aside. No two have one seed.
    pub(super) runs: Vec<Run>,
}

impl ClimbProgress {
    pub fn has_run_under_way(&self) -> bool {
        self.runs.iter().any(Run::is_under_way)
    }

    /// The next of the runs that were set aside.
    pub(super) fn waiting(&self) -> Option<&Run> {
        self.runs.iter().skip(1).find(|run| run.is_under_way())
    }

    pub(super) fn begin_first(&mut self, seed: u32) {
        if self.runs.is_empty() {
            self.choose(seed);
        }
    }

    /// Goes on with this seed's run if it is under way, and otherwise begins it.
    pub(super) fn choose(&mut self, seed: u32) {
        self.runs.retain(Run::is_under_way);
        let run = self.take(seed).unwrap_or_else(|| Run::new(seed, self.best));
        self.runs.insert(0, run);
        self.runs.truncate(MAX_RUNS);
    }

    /// The run that is left goes last, so that each that waits has its turn.
    pub(super) fn resume(&mut self, seed: u32) {
        if let Some(run) = self.take(seed) {
            self.runs.insert(0, run);
            if self.runs.len() > 1 {
                let left = self.runs.remove(1);
                self.runs.push(left);
            }
        }
    }

    pub(super) fn reach(&mut self, seed: u32, spot: Spot) {
        if let Some(run) = self.run(seed) {
            if run.is_over() || spot.height() <= run.spot.height() {
                return;
            }
            run.spot = spot;
        }
        self.best = self.best.max(spot.level);
    }

    /// A slip that came after this many `earlier` ones.
    pub(super) fn slip(&mut self, seed: u32, earlier: usize, spot: Spot, step: Move) {
        let slip = RunSlip { spot, step, mended: false };
        let is_new = |run: &&mut Run| !run.is_over() && run.slips.get(earlier) != Some(&slip);
        if let Some(run) = self.run(seed).filter(is_new) {
            run.slips.push(slip);
            self.best = self.best.max(spot.level);
        }
    }

    pub(super) fn mend(&mut self, seed: u32, spot: Spot) {
        for slip in self.run(seed).into_iter().flat_map(|run| &mut run.slips) {
            slip.mended |= slip.spot == spot;
        }
    }

    pub(super) fn run(&mut self, seed: u32) -> Option<&mut Run> {
        self.runs.iter_mut().find(|run| run.seed == seed)
    }

    fn take(&mut self, seed: u32) -> Option<Run> {
        self.runs.iter().position(|run| run.seed == seed).map(|index| self.runs.remove(index))
    }
}
