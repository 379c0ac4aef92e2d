//! Which puzzle a list is for: as the options say, or else as its text says, or else as its moves
//! suggest.

use super::{
    findings::{Assumption, Refusal, Unreadable},
    judge::Step,
    options::Given,
    read::{About, Naming, step_between},
};
use crate::{InputError, Move, Peg, Position, Puzzle, Rules};

/// All that is known before the moves, and how to put them in the puzzle's own terms.
pub struct Setting {
    rules: Rules,
    pub known: Given,
    /// The puzzle's peg for each of the list's.
    pegs: [Peg; 4],
    /// The number that the list gives disc 1, and what it adds for each next disc.
    numbering: (i32, i32),
    /// The first move of a list of boards that leaves out the start.
    pub implied: Option<Step>,
    pub about: About,
    given: Given,
}

impl Setting {
    pub fn new(given: Given, about: About) -> Result<Self, Refusal> {
        let ends = [given.start, given.goal];
        let on_fourth = ends.iter().flatten().any(|end| end.top(Peg::D).is_some())
            || about.ends.is_some_and(|ends| ends.contains(&Peg::D));
        let usual = if about.uses_fourth_peg || on_fourth { Rules::REVES } else { Rules::CLASSIC };
        let rules = given.rules.unwrap_or(usual);
        let (pegs, stated) = pegs(given, rules, &about).ok_or_else(|| {
            Refusal::at(about.line, Unreadable::UnorderedPegs { names: about.peg_names.clone() })
        })?;

        let [start, goal] = [0, 1].map(|end| Position::tower(1, stated?[end]).ok());
        let heading = about.discs.map(|count| count.try_into().unwrap_or(u8::MAX));
        let discs =
            given.discs.or(ends.iter().flatten().map(Position::discs).find(|&discs| discs > 1));
        let discs = discs.or(heading).or(about.board.map(|board| board.discs()));
        let mut known = Given {
            rules: given.rules,
            discs,
            start: given.start.or(start),
            goal: given.goal.or(goal),
        };
        let board = about
            .board
            .map(|board| if Some(board.discs()) == discs { board } else { tower_of(board) });
        known.start = known.start.or(board);

        let start = known.start.zip(discs).and_then(|(start, discs)| fit(start, discs).ok());
        let implied = start.zip(about.board.filter(|_| about.only_boards));
        let implied = implied.and_then(|(start, board)| step_between(about.line, start, board));
        let from_tower = known.start.is_none_or(|start| start.tower_peg().is_some());
        let numbering = numbering(&about.disc_numbers, from_tower);
        Ok(Self { rules, known, pegs, numbering, implied, about, given })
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

    pub fn is_whole(&self) -> bool {
        self.known.discs.is_some() && self.known.start.and(self.known.goal).is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.known.discs.is_none() && self.known.start.or(self.known.goal).is_none()
    }

    pub fn may_have_disc_0(&self) -> bool {
        self.about.disc_numbers.is_empty() || self.numbering.0 == 0
    }

    /// What is not known is inferred: the start is a tower on the first peg that is left, the discs
    /// are those that move, and the goal is where they are gathered or the largest is taken.
    pub fn puzzle(&self, steps: impl Iterator<Item = Step> + Clone) -> Result<Puzzle, InputError> {
        let left_first = steps.clone().next().map_or(Peg::A, |step| step.from);
        let start = self.known.start.map_or_else(|| Position::tower(1, left_first), Ok)?;
        let with = |discs| {
            let (start, mut legal) = (fit(start, discs)?, true);
            let mut end = start;
            for step in steps.clone() {
                legal = self.rules.play(&mut end, step.from, step.to).is_ok();
                if !legal {
                    break;
                }
            }
            let goal = self
                .known
                .goal
                .map_or_else(|| Position::tower(1, self.likely_goal(start, end)), Ok)?;
            Ok((Puzzle::new(self.rules, start, fit(goal, discs)?)?, legal))
        };
        let named = || steps.clone().filter_map(|step| step.disc).max();
        if let Some(discs) =
            self.known.discs.or_else(|| Some(named()?.clamp(1, Position::MAX_DISCS)))
        {
            return Ok(with(discs)?.0);
        }
        let (puzzle, legal) = with(most_away(steps.clone(), start.peg_of(1)))?;
        // A wrong move spoils the count of the discs that leave, but not the length of a solution.
        let whole = steps.clone().count() + 1;
        let intended = !legal && whole.is_power_of_two() && self.rules == Rules::CLASSIC;
        if intended { Ok(with(whole.ilog2() as u8)?.0) } else { Ok(puzzle) }
    }

    /// The tower that the classic recursion would have been asked to carry. Where the list does not
    /// say, that is the usual one, since a faulty list is no guide.
    pub fn exercise(&self, puzzle: Puzzle) -> Option<Move> {
        let peg = |end: Option<Position>, usual| end.map_or(Some(usual), |end| end.tower_peg());
        let (from, to) = (peg(self.known.start, Peg::A)?, peg(self.known.goal, Peg::C)?);
        let classic = self.rules == Rules::CLASSIC && from != to;
        classic.then_some(Move { disc: puzzle.start().discs(), from, to })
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
        let on_board = self.about.board == Some(start) && self.given.start.is_none();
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

    fn likely_goal(&self, start: Position, end: Position) -> Peg {
        let largest = start.discs();
        let (home, reached) = (start.peg_of(largest), end.peg_of(largest));
        let gathered = end != start && end.tower_peg().is_some();
        let other = self.rules.pegs().iter().copied().rfind(|&peg| peg != home);
        other.filter(|_| reached == home && !gathered).unwrap_or(reached)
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
    let commonest =
        distinct.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0]);
    distinct.dedup();
    let first = numbers.first().map(|&first| first as i32);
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

/// One disc stands for a whole tower.
fn fit(position: Position, discs: u8) -> Result<Position, InputError> {
    match position.discs() {
        1 => Position::tower(discs, position.peg_of(1)),
        _ => Ok(position),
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
    away.max().unwrap_or(0).clamp(1, Position::MAX_DISCS.into()) as u8
}
