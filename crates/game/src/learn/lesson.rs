use hanoi_core::{Call, Method, Move, Peg, Position, Puzzle, Rules, Solution};

use super::{trace::Place, working::working};
use crate::{
    Cause, Event, Goal, Guess, Held, Intent, LessonView, Millis, PegView, Refusal, Study, Title,
    View, Working,
    ladder::{MOST_SEARCHED_DISCS, has_formula},
    playback::{Metronome, Playback},
    typed,
};

const FIRST_DISCS: u8 = 4;
const MOST_NOTCHES: u16 = 1_000;

/// The solver's exact limit for a tower under these rules.
pub(crate) fn most_discs(rules: Rules) -> u8 {
    if has_formula(rules) { Position::MAX_DISCS } else { MOST_SEARCHED_DISCS }
}

pub(crate) fn nearest_puzzle(rules: Rules, discs: u8) -> Puzzle {
    Puzzle::towers(rules, discs.clamp(1, most_discs(rules))).expect("the count is in range")
}

/// A shortest solution, and the learner's place in it.
#[derive(Debug)]
pub(crate) struct Lesson {
    solution: Solution,
    place: Place,
    method: Method,
    by_call: bool,
    held: Option<Peg>,
    guess: Option<Guess>,
    pub(crate) playback: Playback,
    /// The puzzle to change to, once it is solved.
    pub(crate) wanted: Option<Puzzle>,
}

/// What an intent led to, if anything.
type Outcome = Result<Option<Event>, Refusal>;

impl Default for Lesson {
    fn default() -> Self {
        Self {
            solution: nearest_puzzle(Rules::CLASSIC, FIRST_DISCS)
                .solve()
                .expect("it is the classic puzzle"),
            place: Place::after(0),
            method: Method::Recursive,
            by_call: false,
            held: None,
            guess: None,
            playback: Playback::Off,
            wanted: None,
        }
    }
}

impl Lesson {
    pub(crate) fn apply(&mut self, intent: Intent, metronome: Metronome) -> Outcome {
        let puzzle = self.wanted.unwrap_or(self.solution.puzzle());
        let was_playing = matches!(self.playback, Playback::Playing(_));
        match intent {
            Intent::Activate { peg } if !self.puzzle().rules().pegs().contains(&peg) => Ok(None),
            Intent::Typed { text } => {
                let (from, to) =
                    typed::read_move(&text, self.puzzle().rules()).ok_or(Refusal::NotAMove)?;
                self.lift(from)?;
                self.lower(to).inspect_err(|_| self.held = None)
            }
            Intent::Activate { peg } if self.held.is_some() => self.lower(peg),
            Intent::Activate { peg } | Intent::Grab { peg } => self.lift(peg),
            Intent::Drop { from, to } if self.held == Some(from) => {
                self.lower(to.unwrap_or(from)).inspect_err(|_| self.held = None)
            }
            Intent::PutBack if !was_playing => self.held.map_or(Ok(None), |peg| self.lower(peg)),
            Intent::PlayPause if !was_playing => {
                self.go(if self.is_over() { Place::after(0) } else { self.place });
                self.playback = Playback::Playing(metronome);
                Ok(Some(Event::Playing))
            }
            Intent::PlayPause | Intent::PutBack | Intent::Visible { visible: false } => {
                self.playback = Playback::Off;
                Ok(was_playing.then_some(Event::Paused))
            }
            Intent::StepForward | Intent::Redo => Ok(self.stop_at(self.ahead())),
            Intent::StepBack | Intent::Undo => Ok(self.stop_at(self.behind())),
            Intent::Restart => Ok(self.stop_at(Place::after(0))),
            Intent::ChooseRules { rules } => {
                let rules = (&rules).try_into().map_err(|_| Refusal::Unsolvable)?;
                self.wanted = Some(nearest_puzzle(rules, puzzle.start().discs()));
                Ok(None)
            }
            Intent::Study { study } => self.study(study, puzzle.rules()),
            _ => Ok(None),
        }
    }

    fn study(&mut self, study: Study, rules: Rules) -> Outcome {
        let total = self.solution.len();
        Ok(match study {
            Study::Open | Study::Close => {
                self.stop_at(self.place);
                None
            }
            Study::Discs { discs } => {
                self.wanted = Some(nearest_puzzle(rules, discs));
                None
            }
            Study::Method { method } => {
                self.method = method;
                self.go(Place::after(self.place.made))
            }
            Study::ByCall { on } => {
                self.by_call = on;
                None
            }
            Study::SkipCall => {
                let past = self.root().map_or(self.place, |root| self.place.past_call(root));
                self.stop_at(past)
            }
            Study::Scrub { notch } => {
                let notches = self.notches();
                self.stop_at(Place::after(
                    (total * u128::from(notch.min(notches))).div_ceil(notches.into()),
                ))
            }
            Study::GoTo { number } => {
                let digits = number.replace(|c: char| c.is_whitespace() || ",_'".contains(c), "");
                let made = digits.parse().ok().filter(|&made| made <= total);
                self.stop_at(Place::after(made.ok_or(Refusal::NoSuchMove)?))
            }
        })
    }

    /// Takes the answer to a search, unless the learner has since asked for something else.
    pub(crate) fn begin(&mut self, puzzle: Puzzle, solution: Option<Solution>) -> Outcome {
        if self.wanted.take_if(|wanted| *wanted == puzzle).is_none() {
            return Ok(None);
        }
        self.solution = solution.ok_or(Refusal::Unsolvable)?;
        self.stop_at(Place::after(0));
        Ok(Some(Event::Started))
    }

    pub(crate) fn wake(&mut self, per_minute: u32, now: Millis) -> Option<Event> {
        let Playback::Playing(metronome) = &mut self.playback else { return None };
        let place = match metronome.beats(per_minute, now) {
            0 => return None,
            1 => self.ahead(),
            beats => Place::after((self.place.made + u128::from(beats)).min(self.solution.len())),
        };
        let event = self.go(place);
        if self.is_over() {
            self.playback = Playback::Off;
        }
        event
    }

    fn lift(&mut self, peg: Peg) -> Outcome {
        let disc = self.position().top(peg).ok_or(Refusal::EmptyPeg { peg })?;
        if self.is_over() {
            return Err(Refusal::AlreadySolved);
        }
        (self.held, self.playback) = (Some(peg), Playback::Off);
        Ok(Some(Event::Lifted { disc, peg }))
    }

    /// Any legal move is a prediction, and is answered with the method's own move.
    fn lower(&mut self, to: Peg) -> Outcome {
        let (Some(from), mut position) = (self.held, self.position()) else { return Ok(None) };
        if from == to {
            self.held = None;
            return Ok(position.top(to).map(|disc| Event::PutBack { disc, peg: to }));
        }
        let step = self.puzzle().rules().play(&mut position, from, to)?;
        let agreed = self.solution.move_at(self.place.made) == Some(step);
        let event = self.stop_at(Place::after(self.place.made + 1));
        self.guess = Some(Guess { step, agreed });
        Ok(if agreed { Some(Event::Moved { step, cause: Cause::Player }) } else { event })
    }

    fn ahead(&self) -> Place {
        match self.root().filter(|_| self.by_call) {
            _ if self.is_over() => self.place,
            Some(root) => self.place.next(root),
            None => Place::after(self.place.made + 1),
        }
    }

    fn behind(&self) -> Place {
        match self.root().filter(|_| self.by_call) {
            Some(root) => self.place.previous(root),
            None => Place::after(self.place.made.saturating_sub(1)),
        }
    }

    fn stop_at(&mut self, place: Place) -> Option<Event> {
        self.playback = Playback::Off;
        self.go(place)
    }

    fn go(&mut self, place: Place) -> Option<Event> {
        let before = self.place.made;
        (self.place, self.held, self.guess) = (place, None, None);
        let step = self.solution.move_at(before.min(place.made));
        Some(match (step, self.last()) {
            (Some(step), _) if place.made == before + 1 => {
                Event::Moved { step, cause: Cause::Solver }
            }
            (Some(Move { disc, from, to }), _) if place.made + 1 == before => {
                Event::Moved { step: Move { disc, from: to, to: from }, cause: Cause::Undo }
            }
            (_, Some(last)) if place.made > before => Event::Advanced { last },
            (_, last) => Event::Jumped { last },
        })
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.solution.puzzle()
    }

    /// The moves made so far. Only for a puzzle small enough to have a map.
    pub(crate) fn moves_made(&self) -> impl Iterator<Item = Move> {
        self.solution.moves().take(self.place.made.try_into().unwrap_or(usize::MAX))
    }

    fn position(&self) -> Position {
        self.solution.position_at(self.place.made).expect("the place is within the solution")
    }

    fn is_over(&self) -> bool {
        self.place.made == self.solution.len()
    }

    fn last(&self) -> Option<Move> {
        self.solution
            .move_at(self.place.made.checked_sub(1)?)
            .filter(|_| self.place.entered.is_none())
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

    /// The game's view, with the lesson's board in place of its own.
    pub(crate) fn overlay(&self, view: View) -> View {
        let (rules, position, total) =
            (self.puzzle().rules(), self.position(), self.solution.len());
        let working = working(self.method(), &self.solution, self.place);
        let marked = match &working {
            Working::Recursive { stack, .. } => stack.iter().rfind(|call| call.top < call.base),
            _ => None,
        };
        View {
            pegs: PegView::all(rules, position),
            variant: rules.into(),
            goal: Goal::of(self.puzzle()),
            title: Title::Tower,
            discs: position.discs(),
            held: self.held.and_then(|from| Held::of(rules, position, from)),
            hint: None,
            marked: marked.map(|call| (call.top, call.base)),
            thinking: self.wanted.is_some(),
            playback: self.playback.state(),
            lesson: Some(LessonView {
                made: self.place.made.to_string(),
                total: total.to_string(),
                notch: (self.place.made * u128::from(self.notches()) / total) as u16,
                notches: self.notches(),
                most_discs: most_discs(rules),
                methods: self.methods(),
                by_call: self.by_call,
                last: self.last(),
                guess: self.guess,
                working,
            }),
            ..view
        }
    }
}
