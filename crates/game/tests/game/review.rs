//! Where a game lost ground, the coach, and practice.

use std::collections::{HashMap, VecDeque};

use hanoi_core::{Move, Peg::*, Position, Puzzle, Rules};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    Answer, Input,
    app::Event,
    board::{Assist, BoardEvent, BoardIntent, PlaybackState, Reason, Slip},
    play::PlayIntent,
    refusal::Refusal,
    review::{Findings, Mark, ReviewAnswer, ReviewIntent, ReviewProgress, ReviewQuery},
    settings::{Setting, SettingsIntent},
    tests::{
        board::refused,
        player::{Player, THREE_DISCS},
        properties::seeded,
        records::{bests, games},
    },
};

/// Opens the wrong way and puts it right, and later sends disc 1 astray: two over par.
const TWO_SLIPS: &str = "AB BC AB CB AC BC CA BC AC";

fn findings(player: &mut Player) -> Findings {
    player.think();
    let Answer::Review(ReviewAnswer::Review { findings }) =
        player.ask(ReviewQuery::Review { take: u32::MAX })
    else {
        panic!()
    };
    findings.unwrap()
}

fn review_list(code: &str, moves: &str) -> Findings {
    let mut player = Player::new();
    player.send(PlayIntent::ChooseList { code: code.into(), moves: moves.into(), cut: None });
    player.think();
    player.send(ReviewIntent::Open { game: None });
    findings(&mut player)
}

fn slip(events: &[Event]) -> Option<&Slip> {
    events.iter().find_map(|event| {
        if let Event::Board(BoardEvent::Slipped { slip }) = event { Some(slip) } else { None }
    })
}

/// The distance to a position from each that has one, by plain search and no solver.
fn distances(rules: Rules, goal: Position) -> HashMap<Position, u32> {
    let (mut known, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([goal]));
    while let Some(here) = queue.pop_front() {
        for (from, to) in rules.moves() {
            let mut before = here;
            if before.play(to, from).is_ok() && !known.contains_key(&before) {
                known.insert(before, known[&here] + 1);
                queue.push_back(before);
            }
        }
    }
    known
}

/// A puzzle, and a game of it that wanders and then takes a shortest way, if one is left.
fn game() -> impl Strategy<Value = (Puzzle, Vec<Move>)> {
    let codes = vec![
        "classic-3A-3C",
        "classic-4A-4C",
        "classic-5B-5A",
        "classic-CBCCA-BAAAC",
        "classic-BACC-4C",
        "cyclic-3A-3C",
        "anticyclic-CBAA-BACB",
        "adjacent-3A-3C",
        "noAC.BA-BCAA-ACAB",
        "reve-5A-5D",
        "reve-BDCA-CABD",
        "cyclic4-3A-3D",
        "noCA.CB.DA.DB.DC4-3A-3D",
    ];
    (select(codes), vec(any::<Index>(), 1..40)).prop_map(|(code, choices)| {
        let puzzle: Puzzle = code.parse().unwrap();
        let (rules, goal, mut position) = (puzzle.rules(), puzzle.goal(), puzzle.start());
        let mut steps = Vec::new();
        for choice in choices {
            let legal: Vec<_> =
                rules.moves().filter(|&(from, to)| { position }.play(from, to).is_ok()).collect();
            if position != goal && !legal.is_empty() {
                let &(from, to) = choice.get(&legal);
                steps.push(position.play(from, to).unwrap());
            }
        }
        if let Ok(rest) = Puzzle::new(rules, position, goal).unwrap().solve() {
            steps.extend(rest.moves());
        }
        (puzzle, steps)
    })
}

fn after(mut position: Position, steps: &[Move]) -> Position {
    for step in steps {
        assert_eq!(position.play(step.from, step.to), Ok(*step));
    }
    position
}

fn written(steps: &[Move]) -> String {
    steps.iter().map(|Move { from, to, .. }| format!("{from}{to} ")).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_costs_add_up_to_the_moves_over_par((puzzle, steps) in game()) {
        let review = review_list(&puzzle.to_string(), &written(&steps));
        let known = distances(puzzle.rules(), puzzle.goal());
        let left = |k: u32| known.get(&after(puzzle.start(), &steps[..k as usize])).copied();
        let expected = (1..=review.moves).filter_map(|k| {
            let before = left(k - 1)?;
            Some((k, left(k).map(|left| left + 1 - before))).filter(|&(_, cost)| cost != Some(0))
        });
        let mut found: Vec<_> = review.slips.iter().map(|slip| (slip.number, slip.cost)).collect();
        prop_assert!(found.is_sorted_by_key(|(_, cost)| cost.map(|cost| -i64::from(cost))));
        found.sort();
        prop_assert_eq!(&found, &expected.collect::<Vec<_>>());
        prop_assert_eq!((Some(review.par), review.left), (left(0), left(review.moves)));
        prop_assert!(review.line.iter().all(|&(k, distance)| left(k) == Some(distance)));
        if review.left == Some(0) {
            let sum: u32 = found.iter().map(|(_, cost)| cost.unwrap()).sum();
            prop_assert_eq!((sum, review.lost), (steps.len() as u32 - review.par, sum));
        }
    }

    #[test]
    fn every_better_move_is_best_and_every_reason_is_true((puzzle, steps) in game()) {
        let (rules, goal) = (puzzle.rules(), puzzle.goal());
        let known = distances(rules, goal);
        for Slip { number, step, better, reason, .. } in review_list(&puzzle.to_string(), &written(&steps)).slips {
            let k = number as usize - 1;
            let before = after(puzzle.start(), &steps[..k]);
            prop_assert!(rules.allows(better.from, better.to));
            prop_assert_eq!(known[&after(before, &[better])] + 1, known[&before]);
            let misplaced = before.pegs().zip(goal.pegs()).zip(1..).filter(|((a, b), _)| a != b);
            let ((_, home), largest) = misplaced.last().unwrap();
            match reason {
                Reason::Opening { discs } => {
                    prop_assert_eq!((k, discs, rules), (0, before.discs(), Rules::CLASSIC));
                    prop_assert_eq!(better.to == home, discs % 2 == 1);
                }
                Reason::TwiceRunning { from, to } => {
                    let near = &steps[k.saturating_sub(1)..steps.len().min(k + 2)];
                    let is_it = |pair: &[Move]| {
                        (pair[0].disc, pair[1].disc, pair[0].from, pair[1].to) == (step.disc, step.disc, from, to)
                    };
                    prop_assert!(near.windows(2).any(is_it) && (from == to || rules.allows(from, to)));
                }
                Reason::WrongPeg { goal } => prop_assert!((step.disc, goal) == (largest, home) && step.to != home),
                Reason::Settled => prop_assert!(step.disc > largest),
                Reason::SetBack { aim, clear } => {
                    let mut pegs: Vec<_> = before.pegs().collect();
                    for (peg, discs) in clear {
                        discs.into_iter().for_each(|disc| pegs[usize::from(disc) - 1] = peg);
                    }
                    let ready = Position::from_pegs(&pegs).unwrap();
                    let to_ready = distances(rules, ready);
                    prop_assert_eq!(to_ready[&before] + 1 + known[&after(ready, &[aim])], known[&before]);
                    prop_assert!(to_ready.get(&after(before, &[step])).is_none_or(|&far| far >= to_ready[&before]));
                }
            }
        }
    }
}

#[test]
fn each_kind_of_slip_gets_its_own_reason() {
    let aim = Move { disc: 3, from: A, to: C };
    for (code, moves, expected) in [
        ("classic-3A-3C", "AB", Reason::Opening { discs: 3 }),
        ("classic-4A-4C", "AC", Reason::Opening { discs: 4 }),
        ("classic-3A-3C", "AC CB", Reason::TwiceRunning { from: A, to: B }),
        ("adjacent-3A-3C", "AB BA", Reason::TwiceRunning { from: A, to: A }),
        ("classic-CCA-3C", "AB", Reason::WrongPeg { goal: C }),
        ("classic-AAC-3C", "CB", Reason::Settled),
        ("classic-3A-3C", "AC AB CA", Reason::SetBack { aim, clear: vec![(B, vec![2, 1])] }),
    ] {
        let reasons: Vec<_> =
            review_list(code, moves).slips.into_iter().map(|slip| slip.reason).collect();
        assert_eq!(reasons, [expected], "{code}: {moves}");
    }
}

#[test]
fn a_tower_carried_to_the_wrong_peg_leads_with_the_opening_and_the_largest_disc() {
    let review = review_list("classic-3A-3C", "AB AC BC AB CA CB AB BC BA CA BC AB AC BC");
    let order: Vec<_> = review.slips.iter().map(|slip| slip.number).collect();
    assert_eq!((order, review.lost), (vec![1, 4, 2, 3, 5, 6, 7], 7));
}

#[test]
fn a_game_is_reviewed_on_solving_and_from_the_records_but_never_while_it_counts() {
    let mut player = Player::new();
    let nothing = refused(Refusal::NothingToReview);
    player.tap("AB");
    assert_eq!(player.send(ReviewIntent::Open { game: None }), nothing);
    player.tap(&TWO_SLIPS[2..]);
    let fresh = findings(&mut player);
    assert_eq!(fresh.line, [(0, 7), (1, 7), (5, 3), (6, 3), (9, 0)]);

    let mut player = player.relaunch();
    player.send(PlayIntent::MoreDiscs);
    assert_eq!(player.send(ReviewIntent::Open { game: Some(2) }), nothing);
    assert_eq!(player.send(ReviewIntent::Open { game: Some(1) }), [BoardEvent::Reviewing]);
    assert_eq!((findings(&mut player), player.position()), (fresh, "AAAA".into()));
}

#[test]
fn a_retry_is_practice_also_after_a_relaunch_and_can_be_undone() {
    let mut player = Player::new();
    player.tap(TWO_SLIPS);
    player.send(PlayIntent::Retry { moves: 5 });
    let mut player = player.relaunch();
    assert_eq!((player.position(), player.view().storage.notices), ("BBC".into(), vec![]));
    player.tap("BA BC AC");
    let outcome = player.board().outcome.unwrap();
    assert_eq!((outcome.moves, outcome.assist, outcome.stars), (8, Assist::Practice, 0));
    assert_eq!((games(&player), bests(&player)[0].1), (vec![9], 9));
    player.send(PlayIntent::GoTo { moves: 0 });
    player.send(BoardIntent::Undo);
    assert_eq!((player.board().moves, player.play().assist), (9, Assist::None));
}

#[test]
fn no_amount_of_practice_loses_the_game_that_it_interrupted() {
    let mut player = Player::new();
    player.tap(TWO_SLIPS);
    player.send(PlayIntent::MoreDiscs);
    player.tap("AB AC");
    for _ in 0..30 {
        player.send(ReviewIntent::Open { game: Some(1) });
        player.send(PlayIntent::Retry { moves: 5 });
    }
    assert_eq!(player.send(PlayIntent::EndPractice), [BoardEvent::Restored]);
    assert_eq!((player.position(), player.play().assist), ("BCAA".into(), Assist::None));
}

#[test]
fn a_replay_makes_the_players_own_moves_and_ends_in_the_review() {
    let mut player = Player::new();
    player.tap(TWO_SLIPS);
    assert_eq!(player.send(PlayIntent::Replay), [BoardEvent::Started, BoardEvent::Playing]);
    player.wait(400);
    assert_eq!(player.position(), "BAA");
    // Neither a hint nor Undo hands the replay over to the solver.
    player.send(BoardIntent::Hint);
    player.send(BoardIntent::Undo);
    player.send(BoardIntent::StepForward);
    assert_eq!(player.position(), "BAA");
    player.send(BoardIntent::StepForward);
    assert_eq!((player.position(), player.board().playback), ("CAA".into(), PlaybackState::Paused));
    player.send(BoardIntent::PlayPause);
    let frames = player.wait(60_000);
    assert_eq!((frames.len(), frames[6].last()), (7, Some(&Event::Board(BoardEvent::Reviewing))));
    assert_eq!((findings(&mut player).lost, games(&player)), (2, vec![9]));
    assert_eq!((player.board().playback, player.board().replaying), (PlaybackState::Off, false));
}

#[test]
fn a_replay_goes_on_through_a_dead_end_which_the_chart_marks() {
    let mut player = Player::new();
    player.send(PlayIntent::ChooseList {
        code: "noCA.CB-2A-2C".into(),
        moves: "AC AB BA".into(),
        cut: None,
    });
    player.wait(60_000);
    let Findings { left, marks, .. } = findings(&mut player);
    assert_eq!((player.board().moves, player.board().dead_end, left), (3, true, None));
    assert_eq!(marks, [Mark { number: 1, cost: None, left: 3 }]);
}

#[test]
fn mending_a_reviewed_game_with_undo_counts_as_helped() {
    let mut player = Player::new();
    player.tap(TWO_SLIPS);
    player.send(PlayIntent::GoTo { moves: 0 });
    player.tap(THREE_DISCS);
    assert_eq!((player.play().assist, bests(&player)[0].1), (Assist::Hint, 9));
}

#[test]
fn a_deep_review_shows_its_progress_and_is_dropped_when_closed() {
    let mut player = Player::with_discs(9);
    player.choose(4, "");
    player.tap("AB BA");
    player.send(BoardIntent::PlayPause);
    player.think();
    player.wait(600_000);
    assert_eq!(player.view().review, Some(ReviewProgress { done: 0, total: 43 }));
    assert_eq!(
        player.ask(ReviewQuery::Review { take: 3 }),
        Answer::Review(ReviewAnswer::Review { findings: None })
    );

    player.send(ReviewIntent::Close);
    assert_eq!(player.think().0, 1, "only the job that was under way is run");
    player.send(ReviewIntent::Open { game: Some(1) });
    player.send(ReviewIntent::Close);
    player.send(ReviewIntent::Open { game: Some(1) });
    let done = |player: &mut Player| {
        let job = player.job.take().unwrap();
        player.handle(Input::Done(Some(job.run())));
        player.view().review.unwrap().done
    };
    assert_eq!(done(&mut player), 0, "that job was for the review that was closed");
    assert_eq!(done(&mut player), 8);
    assert_eq!(findings(&mut player).lost, 2);
}

#[test]
fn a_very_long_game_is_charted_in_a_bounded_answer() {
    let review = review_list("classic-3A-3C", &("AB BA ".repeat(5_000) + THREE_DISCS));
    assert_eq!((review.lost, review.slip_count, review.marks.len()), (10_000, 10_000, 400));
}

#[test]
fn the_coach_speaks_only_of_slips_and_its_silence_is_help_too() {
    let mut player = Player::new();
    player.send(SettingsIntent::Set { setting: Setting::Coach(true) });
    let mut player = player.relaunch();
    assert_eq!((slip(&player.tap("AC")), player.play().assist), (None, Assist::Hint));
    let events = player.tap("CB");
    let Slip { number, cost, better, reason, .. } = slip(&events).unwrap().clone();
    assert_eq!((number, cost, better), (2, Some(2), Move { disc: 2, from: A, to: B }));
    assert_eq!(reason, Reason::TwiceRunning { from: A, to: B });
    player.send(BoardIntent::Undo);
    player.tap(&THREE_DISCS[2..]);
    assert_eq!((games(&player), bests(&player)), (vec![7], vec![]));
}

#[test]
fn the_coach_catches_up_after_a_deep_search_but_not_on_moves_taken_back() {
    let mut player = Player::with_discs(9);
    player.choose(4, "");
    player.send(SettingsIntent::Set { setting: Setting::Coach(true) });
    player.tap("AB BA AB");
    assert_eq!(slip(&player.think().1).map(|slip| slip.number), Some(2));
    player.tap("BA");
    player.send(BoardIntent::Undo);
    assert_eq!(player.think(), (1, vec![]), "the job under way is dropped, and no other run");
}
