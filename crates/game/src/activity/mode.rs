use hanoi_core::{Move, Puzzle, Rules};

use crate::{
    jobs::{
        question::Tower,
        search::{Found, Job},
    },
    profile::Profile,
    protocol::{Intent, Setting, Settings, Unplayable, View},
    session::{
        change::{Change, Verdict},
        policy::Policy,
    },
    time::Millis,
};

/// What the game asks of the activity that has the board.
pub(crate) trait Mode {
    /// Any intent that is not the profile's or the storage's. Those that it has no use for do nothing.
    fn apply(&mut self, intent: Intent, profile: &Profile, change: &mut Change) -> Verdict;

    /// Ends every change, with whatever follows from it.
    fn settle(&mut self, profile: &mut Profile, change: &mut Change);

    /// The board is going to another activity.
    fn leave(&mut self, change: &mut Change);

    fn wake_at(&self) -> Option<Millis>;

    fn wake(&mut self, change: &mut Change);

    /// What it needs to know next.
    fn job(&self) -> Option<Job>;

    /// Takes the result of the job that it still wants.
    fn found(&mut self, job: Job, found: Result<Found, Unplayable>, change: &mut Change)
    -> Verdict;

    fn view(&self, now: Millis) -> View;

    /// Takes a setting that it keeps apart from the player's, and says whether it did.
    fn keeps(&mut self, _: Setting) -> bool {
        false
    }

    /// The player's settings, as they are while it has the board.
    fn settings(&self, player: Settings) -> Settings {
        player
    }

    fn policy(&self) -> Policy;

    fn puzzle(&self) -> Puzzle;

    /// The moves that lead to the position.
    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// What choosing these rules would start.
    fn tower(&self, rules: Rules) -> Option<Tower>;
}
