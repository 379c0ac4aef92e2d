use hanoi_core::{Call, Method, Move, Position, Puzzle, Solution};

use crate::{
    learn::{trace::Place, working::working},
    protocol::{Cause, Event, Guess, LessonView, Refusal},
    session::history::History,
};

const MOST_NOTCHES: u16 = 1_000;

/// A lesson's history: a shortest solution, and the learner's place in it.
#[derive(Debug)]
pub(super) struct Walk {
    solution: Solution,
    place: Place,
    method: Method,
    by_call: bool,
    guess: Option<Guess>,
}

impl Walk {
    pub(super) fn new(solution: Solution) -> Self {
        let place = Place::after(0);
        Self { solution, place, method: Method::Recursive, by_call: false, guess: None }
    }

    pub(super) fn solution(&self) -> &Solution {
        &self.solution
    }

    pub(super) fn begin(&mut self, solution: Solution) -> Event {
        (self.solution, self.place, self.guess) = (solution, Place::after(0), None);
        Event::Started
    }

    pub(super) fn set_method(&mut self, method: Method) -> Event {
        self.method = method;
        self.go_to(self.place.made)
    }

    pub(super) fn set_by_call(&mut self, on: bool) {
        self.by_call = on;
    }

    pub(super) fn go_to(&mut self, made: u128) -> Event {
        self.go(Place::after(made))
    }

    /// The number is as the learner typed it.
    pub(super) fn find_move(&self, number: &str) -> Result<u128, Refusal> {
        let digits = number.replace(|c: char| c.is_whitespace() || ",_'".contains(c), "");
        digits.parse().ok().filter(|&made| made <= self.solution.len()).ok_or(Refusal::NoSuchMove)
    }

    pub(super) fn scrub(&mut self, notch: u16) -> Event {
        let notches = self.notches();
        self.go_to((self.solution.len() * u128::from(notch.min(notches))).div_ceil(notches.into()))
    }

    pub(super) fn skip_call(&mut self) -> Event {
        self.go(self.root().map_or(self.place, |root| self.place.past_call(root)))
    }

    pub(super) fn view(&self, most_discs: u8) -> LessonView {
        let total = self.solution.len();
        LessonView {
            made: self.place.made.to_string(),
            total: total.to_string(),
            notch: (self.place.made * u128::from(self.notches()) / total) as u16,
            notches: self.notches(),
            most_discs,
            methods: self.methods(),
            by_call: self.by_call,
            last: self.last(),
            guess: self.guess,
            working: working(self.method(), &self.solution, self.place),
        }
    }

    fn go(&mut self, place: Place) -> Event {
        let before = self.place.made;
        (self.place, self.guess) = (place, None);
        match (self.solution.move_at(before.min(place.made)), self.last()) {
            (Some(step), _) if place.made == before + 1 => {
                Event::Moved { step, cause: Cause::Solver }
            }
            (Some(Move { disc, from, to }), _) if place.made + 1 == before => {
                Event::Moved { step: Move { disc, from: to, to: from }, cause: Cause::Undo }
            }
            (_, Some(last)) if place.made > before => Event::Advanced { last },
            (_, last) => Event::Jumped { last },
        }
    }

    fn notches(&self) -> u16 {
        self.solution.len().min(MOST_NOTCHES.into()) as u16
    }

    fn methods(&self) -> Vec<Method> {
        Method::ALL.into_iter().filter(|method| method.check(&self.puzzle()).is_ok()).collect()
    }

    /// The chosen method, or else one that applies.
    fn method(&self) -> Option<Method> {
        [self.method, Method::Recursive].into_iter().find(|method| self.methods().contains(method))
    }

    fn root(&self) -> Option<Call<'_>> {
        self.solution.call().filter(|_| self.method() == Some(Method::Recursive))
    }
}

impl History for Walk {
    fn puzzle(&self) -> Puzzle {
        self.solution.puzzle()
    }

    fn position(&self) -> Position {
        self.solution.position_at(self.place.made).expect("the place is within the solution")
    }

    fn made(&self) -> u128 {
        self.place.made
    }

    /// There is none on entering a call.
    fn last(&self) -> Option<Move> {
        let step = self.solution.move_at(self.place.made.checked_sub(1)?);
        step.filter(|_| self.place.entered.is_none())
    }

    fn has_next(&self) -> bool {
        self.place.made < self.solution.len()
    }

    fn is_replaying(&self) -> bool {
        true
    }

    /// Any legal move is a prediction, and is answered with the method's own move.
    fn play(&mut self, step: Move, cause: Cause) -> Event {
        let agreed = self.solution.move_at(self.place.made) == Some(step);
        let event = self.go_to(self.place.made + 1);
        self.guess = Some(Guess { step, agreed });
        if agreed { Event::Moved { step, cause } } else { event }
    }

    fn back(&mut self) -> Option<Event> {
        Some(self.go(match self.root().filter(|_| self.by_call) {
            Some(root) => self.place.previous(root),
            None => Place::after(self.place.made.saturating_sub(1)),
        }))
    }

    fn forward(&mut self, count: u64, _: Cause) -> Option<Event> {
        let by_call = self.by_call && count == 1 && self.has_next();
        Some(self.go(match self.root().filter(|_| by_call) {
            Some(root) => self.place.next(root),
            None => Place::after((self.place.made + u128::from(count)).min(self.solution.len())),
        }))
    }
}
