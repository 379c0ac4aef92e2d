//! The chapters, the daily puzzles, codes and offers.

mod editor;

use std::collections::HashSet;

use hanoi_core::{Peg, Position, Puzzle, Rules};

use crate::board::RulesName::*;

use crate::{
    Answer,
    board::{BoardEvent, BoardIntent, Difficulty},
    play::{Further, PlayIntent},
    puzzles::{
        Appraisal, Card, Chapter, Offer, PuzzlesAnswer, PuzzlesQuery, Title, chapters::ChapterName,
    },
    refusal::{Refusal, Unplayable},
    tests::{
        play::choose,
        player::{Player, rule_set},
    },
};

/// 1 January 2026.
const DAY: u32 = 20_454;

fn catalogue(player: &Player, day: u32) -> (Card, Vec<Chapter>) {
    let Answer::Puzzles(PuzzlesAnswer::Puzzles { daily, chapters, .. }) =
        player.ask(PuzzlesQuery::Puzzles { day })
    else {
        panic!()
    };
    (daily, chapters)
}

fn is_tower(position: Position) -> bool {
    position.pegs().collect::<HashSet<_>>().len() == 1
}

/// The par if the largest disc had to go straight to its goal, under the classic rules.
fn par_without_detour(puzzle: Puzzle) -> u128 {
    let [mut start, mut goal] =
        [puzzle.start(), puzzle.goal()].map(|end| end.pegs().collect::<Vec<_>>());
    let taken = [start.pop(), goal.pop()];
    let spare = Peg::ALL.into_iter().find(|&peg| !taken.contains(&Some(peg))).unwrap();
    let tower = Position::tower(start.len() as u8, spare).unwrap();
    let leg = |pegs: &[Peg]| Puzzle::new(Rules::CLASSIC, Position::from_pegs(pegs).unwrap(), tower);
    [start, goal].iter().map(|pegs| leg(pegs).unwrap().solve().unwrap().len()).sum::<u128>() + 1
}

#[test]
fn each_chapter_is_graded_and_teaches_its_idea() {
    let (_, chapters) = catalogue(&Player::new(), DAY);
    for Chapter { name, cards } in &chapters {
        assert!(cards.is_sorted_by(|a, b| a.par < b.par), "{name:?}");
        for (card, number) in cards.iter().zip(1..) {
            assert_eq!(card.name.title, Title::Chapter { chapter: *name, number });
            let puzzle: Puzzle = card.name.code.parse().unwrap();
            let towers = (is_tower(puzzle.start()), is_tower(puzzle.goal()));
            let direct = || par_without_detour(puzzle) == card.par.into();
            let classic = puzzle.rules() == Rules::CLASSIC;
            let fits = match name {
                ChapterName::Gather => classic && towers == (false, true),
                ChapterName::Scatter => classic && towers == (true, false),
                ChapterName::Rearrange => classic && towers == (false, false) && direct(),
                ChapterName::Detour => classic && !direct(),
                variant => format!("{variant:?}") == format!("{:?}", card.name.variant.name),
            };
            assert!(fits, "{}", card.name.code);
        }
    }
    assert_eq!(chapters.iter().map(|chapter| chapter.cards.len()).sum::<usize>(), 40);
}

#[test]
fn every_puzzle_leads_to_the_next_and_keeps_the_stars_won_on_it() {
    let mut player = Player::new();
    let mut next = Some(catalogue(&player, DAY).1[0].cards[0].name.code.clone());
    while let Some(code) = next {
        assert_eq!(choose(&mut player, &code), [BoardEvent::Started]);
        for step in code.parse::<Puzzle>().unwrap().solve().unwrap().moves() {
            player.tap(&format!("{}{}", step.from, step.to));
        }
        next = match player.play().further.unwrap() {
            Further::Puzzle { name } => Some(name.code),
            _ => None,
        };
    }
    assert_eq!(player.play().further, Some(Further::Random { difficulty: Difficulty::Hard }));
    player.send(PlayIntent::GoFurther);
    assert_eq!((player.view().title, player.board().difficulty), (Title::Other, Difficulty::Hard));
    let player = player.relaunch();
    let cards = catalogue(&player, DAY).1.into_iter().flat_map(|chapter| chapter.cards);
    assert_eq!(
        (cards.map(|card| card.stars).sum::<u8>(), player.view().storage.notices),
        (120, vec![])
    );
}

#[test]
fn a_puzzle_solved_with_help_is_marked_but_keeps_no_stars() {
    let mut player = Player::new();
    choose(&mut player, &catalogue(&Player::new(), DAY).0.name.code);
    assert_eq!(player.view().title, Title::Daily);
    player.send(BoardIntent::PlayPause);
    player.think();
    player.wait(600_000);
    let Card { stars, helped, .. } = catalogue(&player, DAY).0;
    assert_eq!((stars, helped), (0, true));
}

#[test]
fn the_daily_puzzles_are_the_same_in_every_release_and_differ_from_day_to_day() {
    let player = Player::new();
    let codes: Vec<_> = (DAY..DAY + 140).map(|day| catalogue(&player, day).0.name.code).collect();
    assert_eq!(
        codes[..7],
        [
            "reve-BCBAAA-BBCADD",
            "adjacent-ABBB-CACC",
            "classic-CABBCA-BAAACC",
            "anticyclic-CBAB-BAAC",
            "classic-AABC-CBAB",
            "cyclic-CAA-CAC",
            "classic-BAACB-CABBA"
        ]
    );
    assert!(codes.iter().collect::<HashSet<_>>().len() > 135);
    assert!(catalogue(&player, u32::MAX).0.par >= 10);
}

#[test]
fn a_code_that_cannot_be_played_says_why_and_costs_nothing() {
    use Unplayable::*;
    let mut player = Player::new();
    player.tap("AC");
    for (code, why) in [
        ("hello", NotACode),
        ("spiral-3A-3C", UnknownRules { text: "spiral".into() }),
        ("classic-AXA-3C", NotAPosition { text: "AXA".into() }),
        ("classic-3A-4C", DiscMismatch { start: 3, goal: 4 }),
        ("classic-3A-3D", MissingPeg { peg: Peg::D }),
        ("classic-17A-17C", DiscCount { most: 16 }),
        ("classic-99A-99C", DiscCount { most: 16 }),
        ("reve-13A-ADDDDDDDDDDDD", DiscCount { most: 12 }),
        ("adjacent-11A-11C", TooLong { most: 65_535 }),
        ("noAB.AC-3A-3C", Unreachable),
        ("classic-ABC-ABC", NothingToDo),
    ] {
        let appraisal = Appraisal::Unplayable { why: why.clone() };
        assert_eq!(
            player.ask(PuzzlesQuery::Code { code: code.into() }),
            Answer::Puzzles(PuzzlesAnswer::Code { appraisal })
        );
        assert_eq!(
            choose(&mut player, code),
            [BoardEvent::Refused { why: Refusal::Unplayable { why } }]
        );
        assert_eq!(player.position(), "CAA");
    }
}

#[test]
fn each_variant_offers_the_counts_whose_par_fits() {
    let Answer::Puzzles(PuzzlesAnswer::Presets { presets }) =
        Player::with_discs(16).ask(PuzzlesQuery::Presets)
    else {
        panic!()
    };
    let tops: Vec<_> = presets
        .iter()
        .map(|preset| (preset.variant.name, preset.offer.discs, preset.offer.par.parse().unwrap()))
        .collect();
    assert_eq!(
        tops,
        [
            (Classic, 16, 65_535),
            (Reve, 16, 161),
            (Cyclic, 10, 24_959),
            (Anticyclic, 11, 49_919),
            (Adjacent, 10, 59_048)
        ]
    );
}

#[test]
fn restricted_rules_on_four_pegs_stop_at_twelve_discs() {
    let answer = Player::with_discs(16).ask(PuzzlesQuery::Offer { rules: rule_set(4, "AD") });
    assert!(matches!(
        answer,
        Answer::Puzzles(PuzzlesAnswer::Offer {
            offer: Some(Offer { discs: 12, most_discs: 12, .. })
        })
    ));
}
