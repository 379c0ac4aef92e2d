use hanoi_core::{Circuit, Method, Move, Position, Puzzle, Solution, Solver};

use super::{
    bookmark::{Bookmark, Style},
    procedure::Invocation,
    trace::Place,
    view::{Guess, LessonView, Tally, Working},
    working,
};
use crate::{
    board::{BoardEvent, Cause, History},
    journal::reversed,
    refusal::Refusal,
};

const MAX_NOTCHES: u16 = 1_000;

/// A lesson's history: a shortest solution, and the learner's place in it.
#[derive(Debug)]
pub(super) struct Walk {
    solution: Solution,
    place: Place,
    style: Style,
    guess: Option<Guess>,
    /// There is one while the learner is predicting.
    score: Option<Predictions>,
}

#[derive(Debug, Default)]
struct Predictions {
    right: u32,
    /// The moves that have been predicted, each by how many come before it.
    tried: Vec<u128>,
}

impl Predictions {
    /// Only the first guess at a move counts, since it is answered with the move.
    fn note(&mut self, made: u128, agreed: bool) {
        if !self.tried.contains(&made) {
            self.tried.push(made);
            self.right += u32::from(agreed);
        }
    }

    fn tally(&self) -> Tally {
        Tally { right: self.right, tried: self.tried.len() as u32 }
    }
}

impl Walk {
    /// At a bookmark's place in the solution of its puzzle.
    pub(super) fn new(solution: Solution, at: Bookmark) -> Result<Self, Refusal> {
        let Bookmark { place, style, .. } = at;
        let walk = Self { solution, place, style, guess: None, score: None };
        let has_line = || place.lines == 0 || walk.root().is_some_and(|root| place.exists(root));
        if place.made <= walk.solution.len() && has_line() {
            Ok(walk)
        } else {
            Err(Refusal::NoSuchMove)
        }
    }

    pub(super) fn solution(&self) -> &Solution {
        &self.solution
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { puzzle: self.puzzle(), place: self.place, style: self.style }
    }

    /// For a change that leaves the lines that are run as they were.
    pub(super) fn style_mut(&mut self) -> &mut Style {
        &mut self.style
    }

    pub(super) fn restyle(&mut self, style: Style) -> BoardEvent {
        self.style = style;
        self.go_to(self.place.made)
    }

    pub(super) fn set_predicting(&mut self, on: bool) {
        self.score = on.then(Predictions::default);
    }

    pub(super) fn go_to(&mut self, made: u128) -> BoardEvent {
        self.go(Place::after(made))
    }

    pub(super) fn scrub(&mut self, notch: u16) -> BoardEvent {
        let notches = self.notches();
        self.go_to((self.solution.len() * u128::from(notch.min(notches))).div_ceil(notches.into()))
    }

    pub(super) fn skip_call(&mut self) -> BoardEvent {
        self.go(self
            .root()
            .map_or(self.place, |root| self.place.past_call(root, self.style.stride)))
    }

    pub(super) fn view(&self) -> LessonView {
        let (Place { made, .. }, total) = (self.place, self.solution.len());
        let Style { method, stride, language, from_zero } = self.style;
        let shown = (made + u128::from(self.score.is_some())).min(total);
        let circuit = Circuit::of(&self.puzzle()).ok();
        let working = match (self.root(), circuit) {
            (Some(root), _) => working::recursive(root, self.place),
            (_, Some(circuit)) => {
                working::iterative(method, circuit, self.position().discs(), shown)
            }
            _ => Working::Search,
        };
        let under = |wanted| circuit.filter(|_| method == wanted && shown > 0);
        LessonView {
            made: made.to_string(),
            total: total.to_string(),
            notch: (made * u128::from(self.notches()) / total) as u16,
            notches: self.notches(),
            most_discs: Solver::tallest_tower(self.puzzle().rules()),
            methods: Method::ALL.into_iter().filter(|&method| self.allows(method)).collect(),
            last: self.last(),
            guess: self.guess,
            working,
            stride,
            language,
            from_zero,
            over: !self.has_next(),
            score: self.score.as_ref().map(Predictions::tally),
            smallest: under(Method::Parity).map(|_| Circuit::is_smallest(shown)),
            sums: under(Method::Binary)
                .filter(|_| shown == made)
                .map(|circuit| working::sums(circuit, made)),
            link: self.bookmark().to_string(),
        }
    }

    fn go(&mut self, place: Place) -> BoardEvent {
        let before = self.place.made;
        (self.place, self.guess) = (place, None);
        match (self.solution.move_at(before.min(place.made)), self.last()) {
            (Some(step), _) if place.made == before + 1 => {
                BoardEvent::Moved { step, cause: Cause::Solver }
            }
            (Some(step), _) if place.made + 1 == before => {
                BoardEvent::Moved { step: reversed(step), cause: Cause::Undo }
            }
            (_, Some(last)) if place.made > before => BoardEvent::Advanced { last },
            (_, last) => BoardEvent::Jumped { last },
        }
    }

    fn notches(&self) -> u16 {
        self.solution.len().min(MAX_NOTCHES.into()) as u16
    }

    fn allows(&self, method: Method) -> bool {
        method.check(&self.puzzle()).is_ok()
    }

    /// The first call, if the recursion is the chosen method or stands in for one that does not apply.
    fn root(&self) -> Option<Invocation<'_>> {
        let Style { method, from_zero, .. } = self.style;
        let recursive = method == Method::Recursive || !self.allows(method);
        Invocation::first(&self.solution, from_zero).filter(|_| recursive)
    }

    fn next(&self) -> Option<Place> {
        let made = self.place.made;
        match self.root() {
            Some(root) => self.place.next(root, self.style.stride),
            None => (made < self.solution.len()).then(|| Place::after(made + 1)),
        }
    }
}

impl History for Walk {
    fn puzzle(&self) -> Puzzle {
        self.solution.puzzle()
    }

    fn par(&self) -> u32 {
        self.solution.len().try_into().unwrap_or(u32::MAX)
    }

    fn position(&self) -> Position {
        self.solution.position_at(self.place.made).expect("the place is within the solution")
    }

    fn made(&self) -> u128 {
        self.place.made
    }

    fn moves_made(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.solution.moves().take(self.place.made.try_into().unwrap_or(usize::MAX)))
    }

    /// There is none between two moves.
    fn last(&self) -> Option<Move> {
        self.solution.move_at(self.place.made.checked_sub(1)?).filter(|_| self.place.lines == 0)
    }

    fn has_next(&self) -> bool {
        self.place.made < self.solution.len() || self.next().is_some()
    }

    fn is_replaying(&self) -> bool {
        true
    }

    /// Any legal move is a prediction, and is answered with the method's own move.
    fn play(&mut self, step: Move, cause: Cause) -> BoardEvent {
        let agreed = self.solution.move_at(self.place.made) == Some(step);
        self.score.get_or_insert_default().note(self.place.made, agreed);
        let event = self.go_to(self.place.made + 1);
        self.guess = Some(Guess { step, agreed });
        if agreed { BoardEvent::Moved { step, cause } } else { event }
    }

    fn back(&mut self) -> Option<BoardEvent> {
        Some(self.go(match self.root() {
            Some(root) => self.place.previous(root, self.style.stride),
            None => Place::after(self.place.made.saturating_sub(1)),
        }))
    }

    /// Several steps at once are moves, whatever the stride, since no line could be seen.
    fn forward(&mut self, count: u64, _: Cause) -> Option<BoardEvent> {
        let made = (self.place.made + u128::from(count)).min(self.solution.len());
        let leap = (count > 1 && made > self.place.made).then(|| Place::after(made));
        Some(self.go(leap.or_else(|| self.next()).unwrap_or(self.place)))
    }
}
