//! Which puzzle a list is for: as the options say, or else as its text says, or else the usual
//! one for the discs that move.

use super::{
    findings::{Assumption, Refusal, Unreadable},
    judge::Step,
    options::Given,
    read::{About, Naming, step_between},
    tower::Tower,
};
use crate::{InputError, Move, Peg, Position, Puzzle, Rules};

/// All that is known before the moves, and how to put them in the puzzle's own terms.
pub struct Setting {
    pub rules: Rules,
    /// What the options or the text say.
    known: Given,
    /// The first board, if nothing else gives the start.
    board: Option<Position>,
    /// The puzzle's peg for each of the list's.
    pegs: [Peg; 4],
    /// The number that the list gives disc 1, and what it adds for each next disc.
    numbering: (i32, i32),
    /// The first move of a list of boards that leaves out the start.
    pub implied: Option<Step>,
    pub about: About,
}

impl Setting {
    pub fn new(given: Given, about: About) -> Result<Self, Refusal> {
        let on_fourth = about.ends.is_some_and(|ends| ends.contains(&Peg::D));
        let rules = given.usual_rules(about.uses_fourth_peg || on_fourth);
        let (pegs, stated) = pegs(given, rules, &about).ok_or_else(|| {
            Refusal::at(about.line, Unreadable::UnorderedPegs { names: about.peg_names.clone() })
        })?;

        let [start, goal] = [0, 1].map(|end| Position::tower(1, stated?[end]).ok());
        let heading = about.discs.map(|count| count.try_into().unwrap_or(u8::MAX));
        let discs = given.stated_discs().or(heading).or(about.board.map(|board| board.discs()));
        let (start, goal) = (given.start.or(start), given.goal.or(goal));
        let stated = Given { rules: given.rules, discs, start, goal };
        let implied = about.board.filter(|_| about.only_boards).and_then(|board| {
            step_between(about.line, stated.puzzle(rules, discs?).ok()?.start(), board)
        });
        let board = about.board.filter(|_| implied.is_none() && start.is_none());
        let board = board.map(|it| if Some(it.discs()) == discs { it } else { tower_of(it) });
        let known = Given { start: start.or(board), ..stated };
        let from_tower = known.start.is_none_or(|start| start.tower_peg().is_some());
        let numbering = numbering(&about.disc_numbers, from_tower);
        Ok(Self { rules, known, board, pegs, numbering, implied, about })
    }

    pub fn translate(&self, step: Step) -> Step {
        let (smallest, stride) = self.numbering;
        let size = |number: u8| match i32::from(number) - smallest {
            _ if self.numbering == (1, 1) => number,
            offset if offset % stride == 0 => (offset / stride + 1).clamp(0, 255) as u8,
            _ => 0,
        };
        let [from, to] = [step.from, step.to].map(|peg| self.pegs[peg as usize]);
        Step { disc: step.disc.map(size), from, to, ..step }
    }

    /// Whether the puzzle is known before the moves.
    pub fn is_whole(&self) -> bool {
        self.known.discs.is_some() && !self.is_unordered()
    }

    /// Whether the pegs are only names, so that any of them may be the goal.
    fn is_unordered(&self) -> bool {
        self.about.naming == Naming::Unordered && self.known.goal.is_none()
    }

    pub fn is_blank(&self) -> bool {
        self.known.discs.is_none() && self.known.start.or(self.known.goal).is_none()
    }

    pub fn may_have_disc_0(&self) -> bool {
        self.about.disc_numbers.is_empty() || self.numbering.0 == 0
    }

    /// The discs that are not stated are those that move.
    pub fn puzzle(&self, steps: impl Iterator<Item = Step> + Clone) -> Result<Puzzle, InputError> {
        let Some(first) = steps.clone().next() else {
            return self.known.puzzle(self.rules, self.known.discs.unwrap_or(1));
        };
        let mut tower = Tower::new(self.rules, first);
        steps.clone().for_each(|step| tower.step(step));
        let named = steps.clone().filter_map(|step| step.disc).max();
        // A wrong move spoils the count of the discs that leave, but not the length of a solution.
        let whole = steps.clone().count() + 1;
        let intended = !tower.is_legal() && whole.is_power_of_two() && self.rules == Rules::CLASSIC;
        let moved = named.or(intended.then(|| whole.ilog2() as u8));
        let moved = moved.unwrap_or_else(|| most_away(steps, first.from));
        let discs = self.known.discs.unwrap_or(moved.clamp(1, Position::MAX_DISCS));
        let mut known = self.known;
        if self.is_unordered() {
            let goal = tower.carried().map(|tower| Position::tower(1, tower.to));
            (known.start, known.goal) = (Some(Position::tower(1, first.from)?), goal.transpose()?);
        }
        known.puzzle(self.rules, discs)
    }

    /// Whether nothing that is stated rules out a tower between these pegs.
    pub fn allows(&self, Move { from, to, .. }: Move) -> bool {
        let is = |end: Option<Position>, peg| end.is_none_or(|end| end.tower_peg() == Some(peg));
        is(self.known.start, from) && is(self.known.goal, to)
    }

    /// Whether the start is unusual only because of the first board.
    pub fn starts_on_board(&self) -> bool {
        self.board.is_some_and(|board| board.tower_peg() != Some(Peg::A))
    }

    /// What the list calls one of the puzzle's pegs.
    pub fn name(&self, peg: Peg) -> String {
        let at = self.pegs.iter().position(|&ours| ours == peg);
        at.and_then(|at| self.about.peg_names.get(at)).map_or(peg.to_string(), String::clone)
    }

    pub fn assumptions(&self, puzzle: Puzzle, given_names: &[String]) -> Vec<Assumption> {
        let (start, known) = (puzzle.start(), self.known);
        let mut names: Vec<_> = self.pegs.iter().zip(&self.about.peg_names).collect();
        names.sort();
        names.truncate(self.rules.pegs().len());
        let renamed = names.iter().any(|(peg, name)| !name.eq_ignore_ascii_case(&peg.to_string()));
        let names = names.into_iter().map(|(_, name)| name.clone()).collect();
        let (smallest, stride) = self.numbering;
        let numbers =
            (0..start.discs().into()).map(|disc: i32| (smallest + disc * stride).to_string());
        let on_board = self.board.and(self.about.board) == Some(start);
        [
            (renamed && self.about.peg_names != given_names, Assumption::PegNames { names }),
            (known.rules.is_none() && self.rules == Rules::REVES, Assumption::FourPegs),
            (known.discs.is_none(), Assumption::Discs { count: start.discs() }),
            (self.numbering != (1, 1), Assumption::DiscNames { names: numbers.collect() }),
            (known.start.is_none(), Assumption::StartTower { peg: start.peg_of(1) }),
            (on_board, Assumption::StartBoard { position: start.to_string() }),
            (known.goal.is_none(), Assumption::GoalTower { peg: puzzle.goal().peg_of(1) }),
        ]
        .into_iter()
        .filter_map(|(made, assumption)| made.then_some(assumption))
        .collect()
    }
}

/// The puzzle's peg for each of the list's, and the start and goal that the text states. There are
/// none if it matters which peg is which, and the names do not say.
fn pegs(given: Given, rules: Rules, about: &About) -> Option<([Peg; 4], Option<[Peg; 2]>)> {
    let free = [Rules::CLASSIC, Rules::REVES].contains(&rules);
    let [start, goal] = match (about.naming, about.ends) {
        (Naming::Places, ends) => return Some((Peg::ALL, ends)),
        (Naming::Unordered, ends) if given.start.or(given.goal).is_none() && free => {
            return Some((Peg::ALL, ends));
        }
        (Naming::Unordered, ends) => ends?,
        (Naming::Roles, ends) => {
            ends.filter(|_| given.start.or(given.goal).is_none()).unwrap_or([Peg::A, Peg::C])
        }
    };
    let [given_from, given_to] =
        [given.start, given.goal].map(|end| end.map(|position| position.tower_peg()));
    let from =
        given_from.unwrap_or(Some(if given_to == Some(Some(Peg::A)) { Peg::C } else { Peg::A }))?;
    let to = given_to.unwrap_or(Some(if from == Peg::C { Peg::A } else { Peg::C }))?;
    let mut spares = Peg::ALL.into_iter().filter(|peg| ![from, to].contains(peg));
    let pegs = Peg::ALL.map(|peg| match peg {
        _ if peg == start => from,
        _ if peg == goal => to,
        _ => spares.next().unwrap_or(peg),
    });
    (from != to).then_some((pegs, Some([from, to])))
}

/// The smallest disc moves most often. If its number is 0, or the greatest, the rest follow from it.
/// So they do if they are evenly spaced widths.
fn numbering(numbers: &[u32], from_tower: bool) -> (i32, i32) {
    let mut distinct: Vec<_> = numbers.iter().map(|&number| number.min(255) as i32).collect();
    distinct.sort_unstable();
    let first = numbers.first().map(|&first| first as i32);
    let runs = distinct.chunk_by(|a, b| a == b).rev();
    let commonest = runs.max_by_key(|run| (run.len(), run.len() > 1 && Some(run[0]) == first));
    let commonest = commonest.map(|run| run[0]);
    distinct.dedup();
    match distinct[..] {
        [0, ..]
            if !from_tower
                || numbers.iter().filter(|&&number| number == 0).nth(1).is_some()
                || commonest == Some(0) =>
        {
            (0, 1)
        }
        _ if !from_tower || commonest != first => (1, 1),
        [_, .., greatest] if commonest == Some(greatest) => (greatest, -1),
        [least, next, _, ..]
            if next - least > 1
                && distinct.windows(2).all(|pair| pair[1] - pair[0] == next - least) =>
        {
            (least, next - least)
        }
        _ => (1, 1),
    }
}

/// What a board with the wrong number of discs still says of the start.
fn tower_of(board: Position) -> Position {
    Position::tower(1, board.peg_of(board.discs())).unwrap_or(board)
}

/// The most discs that are ever away from the first peg.
fn most_away(steps: impl Iterator<Item = Step>, source: Peg) -> u8 {
    let away = steps.scan(0, |away, step| {
        *away += i64::from(step.from == source) - i64::from(step.to == source);
        Some(*away)
    });
    away.max().unwrap_or(0).clamp(0, u8::MAX.into()) as u8
}
