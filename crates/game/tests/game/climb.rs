mod curve;

use hanoi_core::{Move, Position, Puzzle};
use serde_json::{Value, json};

use crate::{
    Answer, Import, Input,
    app::{Adoption, Erasure, ModeView, StorageIntent},
    board::{BoardEvent, BoardIntent, Cause, RulesName, Step, limits},
    climb::{ClimbIntent, ClimbStage, ClimbView, levels},
    refusal::Refusal,
    shell::{Destination, Page, ShellAnswer, ShellQuery, Visit},
    tests::player::Player,
};

const LINK: &str = "page=climb&seed=7";

impl Player {
    fn climber(level: u32) -> Self {
        let mut player = Self::new();
        player.follow(LINK);
        player.climb_to(level);
        player
    }

    pub fn climb(&self) -> ClimbView {
        let ModeView::Climb(climb) = self.view().mode else { panic!("{:?}", self.view().mode) };
        climb
    }

    /// The legal moves that are on a shortest way, or else those that are not.
    fn choices(&self, best: bool) -> Vec<Move> {
        let puzzle: Puzzle = self.board().code.parse().unwrap();
        let (here, solver): (Position, _) =
            (self.position().parse().unwrap(), limits::solver(puzzle));
        let judge = |(from, to)| {
            let mut after = here;
            let step = puzzle.rules().play(&mut after, from, to).ok()?;
            let is_nearer = solver.distance(after).unwrap() < solver.distance(here).unwrap();
            (is_nearer == best).then_some(step)
        };
        puzzle.rules().moves().filter_map(judge).collect()
    }

    fn make(&mut self, step: Move) {
        self.tap(&format!("{}{}", step.from, step.to));
    }

    fn step_up(&mut self) {
        self.make(self.choices(true)[0]);
    }

    pub fn slip_up(&mut self) {
        self.make(self.choices(false)[0]);
        self.wait(1_000);
    }

    pub fn climb_to(&mut self, level: u32) {
        while self.climb().level < level {
            self.step_up();
            self.wait(1_000);
        }
    }

    fn end_climb(&mut self) {
        (0..self.climb().hearts).for_each(|_| self.slip_up());
    }

    /// The level, its moves and the hearts.
    fn height(&self) -> (u32, u32, u8) {
        let climb = self.climb();
        (climb.level, climb.made, climb.hearts)
    }
}

#[test]
fn it_begins_at_two_moves_and_three_discs_and_grows_with_no_search() {
    let mut player = Player::new();
    player.follow("?page=climb");
    assert_eq!((player.height(), player.climb().par, player.board().discs), ((1, 0, 3), 2, 3));
    assert_eq!(player.view().best_level, 0);
    player.climb_to(15);
    assert_eq!(
        (player.board().variant.name, player.climb().has_new_rules),
        (RulesName::Classic, false)
    );
    player.climb_to(16);
    assert_eq!((player.board().discs, player.climb().has_new_rules), (5, true));
    assert_eq!((player.height(), player.view().best_level, player.think().0), ((16, 0, 3), 16, 0));
    assert!(player.view().invited, "Play and its records are untouched");
}

#[test]
fn a_slip_costs_a_heart_is_shown_and_is_taken_back() {
    let mut player = Player::climber(3);
    let (before, step) = (player.position(), player.choices(false)[0]);
    let events = player.tap(&format!("{}{}", step.from, step.to));
    let slip = player.climb().slip.unwrap();
    assert_eq!(events[1], BoardEvent::Slipped { slip: slip.clone() });
    assert_eq!((player.height(), player.climb().stage), ((3, 0, 2), ClimbStage::Slipped));
    assert_ne!(player.position(), before);

    let back = Move { from: step.to, to: step.from, ..step };
    assert_eq!(player.wait(1_000), [[BoardEvent::Moved { step: back, cause: Cause::Undo }]]);
    assert_eq!((player.position(), player.climb().slip), (before, Some(slip.clone())));
    let mut player = player.reload();
    assert_eq!((player.height(), player.climb().slip), ((3, 0, 2), Some(slip.clone())));
    player.make(slip.better);
    assert_eq!((player.height(), player.climb().slip), ((3, 1, 2), None));
}

#[test]
fn where_ways_tie_each_is_right() {
    let ties = |&seed: &u32| {
        let mut player = Player::new();
        player.follow(&format!("page=climb&seed={seed}"));
        player.climb_to(5);
        (player.choices(true).len() > 1).then_some(player)
    };
    let seed = (0..200).find(|seed| ties(seed).is_some()).unwrap();
    for choice in 0..2 {
        let mut player = ties(&seed).unwrap();
        player.make(player.choices(true)[choice]);
        let mut player = player.reload();
        player.climb_to(6);
        assert_eq!(player.height(), (6, 0, 3));
    }
}

#[test]
fn an_illegal_move_and_every_kind_of_help_are_only_refused() {
    use BoardIntent::*;
    let mut player = Player::climber(4);
    player.step_up();
    player.slip_up();
    let before = player.view();
    for intent in [Hint, Why, Nudge, Undo, Redo, Restart, PlayPause, StepForward, StepBack] {
        assert_eq!(player.send(intent), [BoardEvent::Refused { why: Refusal::NotAllowed }]);
    }
    player.send(Repeat { step: Step::Undo });
    player.send(ClimbIntent::New);
    player.send(ClimbIntent::Retry { index: 0 });
    let small = before.board.pegs.iter().find(|peg| peg.discs.contains(&1)).unwrap().peg;
    for other in before.board.pegs.iter().filter(|peg| peg.peg != small) {
        player.send(Typed { text: format!("{} {small}", other.peg) });
    }
    player.wait(5_000);
    assert_eq!((player.board(), player.view().mode), (before.board, before.mode));
}

#[test]
fn taps_that_run_on_after_a_win_or_a_slip_cost_nothing() {
    let mut player = Player::climber(1);
    let drum = |player: &mut Player| {
        for peg in "ABCACBABCA".split("") {
            player.tap(peg);
            player.wait(200);
        }
        player.wait(400);
        assert_eq!((player.board().held, player.climb().stage), (None, ClimbStage::Playing));
    };
    player.step_up();
    player.step_up();
    assert_eq!((player.height(), player.climb().stage), ((1, 2, 3), ClimbStage::Solved));
    drum(&mut player);
    assert_eq!(player.height(), (2, 0, 3));
    player.make(player.choices(false)[0]);
    drum(&mut player);
    assert_eq!(player.height(), (2, 0, 2));
}

#[test]
fn it_ends_with_slips_to_retry_at_no_cost_and_a_new_climb() {
    let mut player = Player::climber(2);
    player.step_up();
    let before = player.position();
    player.slip_up();
    player.climb_to(4);
    player.end_climb();
    player.tap("ABC");
    let mut player = player.reload();
    let retries = |player: &Player| -> Vec<_> {
        player.climb().retries.iter().map(|slip| (slip.level, slip.number, slip.mended)).collect()
    };
    assert_eq!((player.height(), player.climb().stage), ((4, 0, 0), ClimbStage::Over));
    assert_eq!(retries(&player), [(2, 2, false), (4, 1, false)]);

    player.send(ClimbIntent::Retry { index: 0 });
    player.slip_up();
    assert_eq!((player.position(), player.climb().is_retry), (before, true));
    player.climb_to(3);
    assert_eq!(retries(&player), [(2, 2, true), (4, 1, false)]);
    player.send(ClimbIntent::Retry { index: 1 });
    player.step_up();
    player.send(ClimbIntent::EndRetry);
    assert_eq!((player.height(), player.view().best_level), ((4, 0, 0), 4));

    player.send(ClimbIntent::New);
    assert_eq!((player.height(), player.climb().waiting), ((1, 0, 3), None));
    assert_ne!(player.climb().link, LINK);
    player.climb_to(4);
    assert!(!player.climb().is_new_best);
    player.climb_to(5);
    assert!(player.climb().is_new_best);
}

#[test]
fn a_link_gives_a_friend_the_same_run_and_sets_their_own_aside() {
    let mut friend = Player::new();
    friend.go(Page::Climb);
    friend.climb_to(3);
    friend.slip_up();
    friend.follow(&Player::climber(2).climb().link);
    assert_eq!(friend.board().code, levels::puzzle(7, 1).to_string());
    friend.climb_to(2);
    friend.follow("page=climb&seed=8");
    let mut friend = friend.reload();
    assert_eq!((friend.height(), friend.climb().waiting), ((1, 0, 3), Some(2)));
    for height in [(2, 0, 3), (3, 0, 2), (2, 0, 3)] {
        friend.send(ClimbIntent::Resume);
        assert_eq!(friend.height(), height);
    }
    friend.slip_up();
    friend.follow(LINK);
    assert_eq!(friend.height(), (2, 0, 2));
    friend.end_climb();
    friend.quit();
    assert_eq!(Player::visit(&friend.disk, LINK, Visit::Reload, 0).height(), (2, 0, 0));
    friend.follow(LINK);
    assert_eq!((friend.height(), friend.climb().waiting), ((1, 0, 3), Some(3)));
}

#[test]
fn a_bad_seed_is_refused_and_the_run_goes_on() {
    let mut player = Player::climber(2);
    let leads = |player: &Player, text: &str| player.ask(ShellQuery::Link { text: text.into() });
    let to = |destination| Answer::Shell(ShellAnswer::Link { destination });
    assert_eq!(leads(&player, LINK), to(Destination::Link));
    for seed in ["", "x", "-1", "1.5", "4294967296"] {
        let (link, part) = (format!("page=climb&seed={seed}"), format!("seed={seed}"));
        let why = Refusal::BadLink { part };
        assert_eq!(leads(&player, &link), to(Destination::Nowhere { why: why.clone() }));
        assert_eq!(*player.follow(&link).last().unwrap(), BoardEvent::Refused { why });
        assert_eq!((player.height(), player.climb().link), ((2, 0, 3), LINK.into()));
    }
}

#[test]
fn two_tabs_share_one_run_and_its_hearts() {
    let mut one = Player::climber(2);
    one.save();
    let mut other = one.another_tab();
    other.go(Page::Climb);
    other.save();
    one.slip_up();
    one.climb_to(4);
    one.save();
    other.step_up();
    other.slip_up();
    other.save();
    one.save();
    assert_eq!([one.height(), other.height()], [(4, 0, 1); 2]);

    other.send(StorageIntent::Erase { what: Erasure::Everything });
    other.save();
    one.save();
    assert_eq!((one.height(), one.view().best_level), ((1, 0, 3), 0));
}

#[test]
fn an_import_keeps_the_better_best_and_the_players_own_run_and_can_be_undone() {
    let file = Player::climber(4).export();
    let plan = |player: &mut Player| {
        player.handle(Input::Import(Import::read(&file).map(Box::new)));
        let plan = player.view().storage.import.map(|plan| (plan.best_level, plan.climb));
        player.send(StorageIntent::AcceptImport);
        plan
    };
    let mut player = Player::new();
    player.go(Page::Climb);
    assert_eq!(plan(&mut player), Some((4, Adoption::Taken)));
    assert_eq!((player.height(), plan(&mut player)), ((4, 0, 3), None));
    player.send(StorageIntent::UndoImport);
    assert_eq!((player.height(), player.view().best_level), ((1, 0, 3), 0));

    player.climb_to(2);
    assert_eq!(plan(&mut player), Some((4, Adoption::LeftOut)));
    player.climb_to(3);
    player.send(StorageIntent::UndoImport);
    assert_eq!((player.height(), player.view().best_level), ((3, 0, 3), 3));

    let mut ended = Player::climber(5);
    ended.end_climb();
    assert_eq!((plan(&mut ended), ended.height()), (None, (5, 0, 0)));
}

#[test]
fn a_run_that_could_not_have_been_played_is_damage() {
    let mut player = Player::climber(4);
    player.slip_up();
    let export: Value = serde_json::from_str(&player.export()).unwrap();
    for (path, value) in [
        ("spot/level", json!(0)),
        ("spot/moves", json!(u32::MAX)),
        ("spot/position", json!("DDD")),
        ("spot/position", json!("64A")),
        ("slips/0/move", json!("AA")),
        ("slips", json!(vec![&export["climb"]["runs"][0]["slips"][0]; 4])),
    ] {
        let mut damaged = export.clone();
        *damaged.pointer_mut(&format!("/climb/runs/0/{path}")).unwrap() = value;
        assert!(Import::read(&damaged.to_string()).is_err(), "{path}");
    }
}
