use super::{
    change::Change,
    history::History,
    intent::BoardIntent,
    search::{Found, Search},
    session::Session,
};
use crate::{
    refusal::{Unplayable, Verdict},
    time::Millis,
};

/// What a board is for. A mode holds a session, and says only where it behaves otherwise.
pub trait Mode {
    fn session(&mut self) -> &mut Session<dyn History>;

    fn act(&mut self, intent: BoardIntent, change: &mut Change) -> Verdict {
        self.session().apply(intent, change)
    }

    /// Ends every change, with whatever follows from it.
    fn settle(&mut self, change: &mut Change) {
        self.session().settle(change);
    }

    /// When it next has something to do unasked.
    fn wake_at(&mut self) -> Option<Millis> {
        self.session().wake_at()
    }

    /// The board is going to another mode. No view is there to tell of it, so nothing is said.
    fn leave(&mut self) {
        self.session().interrupt(&mut Change::default());
    }

    /// What it needs to know next.
    fn search(&mut self) -> Option<Search> {
        self.session().search()
    }

    /// Takes the result of that.
    fn found(&mut self, found: Result<Found, Unplayable>, change: &mut Change) -> Verdict {
        self.session().found(found, change)
    }
}
