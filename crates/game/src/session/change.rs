use crate::{
    protocol::{Event, Refusal, Settings},
    time::Now,
};

pub(crate) type Verdict = Result<(), Refusal>;

/// One change to the game: when it happens, under what settings, and what it has done so far.
#[derive(Debug, Default)]
pub(crate) struct Change {
    pub(crate) now: Now,
    pub(crate) settings: Settings,
    pub(crate) events: Vec<Event>,
}

impl Change {
    pub(crate) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn tell_if_refused(&mut self, verdict: Verdict) {
        self.events.extend(verdict.err().map(|why| Event::Refused { why }));
    }
}
