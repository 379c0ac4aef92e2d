//! The puzzle that the player is making.

use hanoi_core::{
    Peg::{self, *},
    Puzzle, Rules,
};

use crate::{
    Answer,
    board::{RuleSet, Variant},
    puzzles::{Appraisal, EditorView, End, PuzzlesAnswer, PuzzlesIntent, PuzzlesQuery},
    refusal::Unplayable,
    shell::Page,
    tests::{
        board::refused,
        play::choose,
        player::{Player, rule_set},
    },
};

const FIRST: &str = "classic-4A-CABC";

fn editing() -> Player {
    let mut player = Player::new();
    player.go(Page::Editor);
    player
}

fn draft(player: &Player) -> EditorView {
    player.view().editor.unwrap()
}

/// Gives the draft's code after the edit.
fn edit(player: &mut Player, intent: PuzzlesIntent) -> String {
    player.send(intent);
    draft(player).code
}

fn adopt(rules: RuleSet, start: &[Peg], goal: &[Peg]) -> PuzzlesIntent {
    PuzzlesIntent::Adopt { rules, start: start.into(), goal: goal.into() }
}

#[test]
fn the_draft_is_in_the_view_only_on_its_own_page() {
    assert_eq!(Player::new().view().editor, None);
    let EditorView { rules, start, goal, code, .. } = draft(&editing());
    assert_eq!((rules, start, goal), (rule_set(3, ""), vec![A; 4], vec![C, A, B, C]));
    assert_eq!(code, FIRST);
}

#[test]
fn one_disc_or_all_are_placed_at_either_end_and_one_that_is_not_there_is_ignored() {
    let mut player = editing();
    let mut place = |end, disc, peg| edit(&mut player, PuzzlesIntent::Place { end, disc, peg });
    for disc in [0, 5, u8::MAX] {
        assert_eq!(place(End::Start, Some(disc), B), FIRST);
    }
    assert_eq!(place(End::Start, Some(1), B), "classic-BAAA-CABC");
    assert_eq!(place(End::Goal, Some(4), A), "classic-BAAA-CABA");
    assert_eq!(place(End::Goal, None, B), "classic-BAAA-4B");
}

#[test]
fn a_new_disc_goes_under_the_largest_and_there_are_from_one_to_sixteen() {
    let mut player = editing();
    assert_eq!(edit(&mut player, PuzzlesIntent::MoreDiscs), "classic-5A-CABCC");
    let mut hold = |intent: PuzzlesIntent| {
        for _ in 0..20 {
            assert!(player.send(intent.clone()).is_empty());
        }
        let EditorView { start, goal, can_add_disc, can_remove_disc, .. } = draft(&player);
        (start.len(), goal.len(), can_add_disc, can_remove_disc)
    };
    assert_eq!(hold(PuzzlesIntent::MoreDiscs), (16, 16, false, true));
    assert_eq!(hold(PuzzlesIntent::FewerDiscs), (1, 1, true, false));
    assert_eq!(draft(&player).code, "classic-1A-1C");
}

#[test]
fn the_discs_of_a_peg_that_goes_are_put_on_c() {
    let mut player = editing();
    player.send(PuzzlesIntent::Rules { rules: rule_set(4, "") });
    let place = PuzzlesIntent::Place { end: End::Start, disc: Some(2), peg: D };
    assert_eq!(edit(&mut player, place), "reve-ADAA-CABC");
    assert_eq!(
        edit(&mut player, PuzzlesIntent::Rules { rules: rule_set(3, "AC") }),
        "noAC-ACAA-CABC"
    );
}

#[test]
fn an_edit_that_makes_no_puzzle_is_refused_and_changes_nothing() {
    let mut player = editing();
    for (intent, why) in [
        (PuzzlesIntent::Rules { rules: rule_set(9, "") }, Unplayable::NotACode),
        (adopt(rule_set(3, ""), &[A], &[C, C]), Unplayable::DiscMismatch { start: 1, goal: 2 }),
        (adopt(rule_set(3, ""), &[], &[]), Unplayable::DiscCount { most: 16 }),
    ] {
        assert_eq!(player.send(intent), refused(why.into()));
        assert_eq!(draft(&player).code, FIRST);
    }
}

#[test]
fn the_puzzle_on_the_board_is_taken_from_its_start_and_its_game_goes_on() {
    let mut player = Player::new();
    choose(&mut player, "cyclic-CCA-CBC");
    player.tap("AB");
    player.go(Page::Editor);
    assert_eq!(edit(&mut player, PuzzlesIntent::FromBoard), "cyclic-CCA-CBC");
    player.send(PuzzlesIntent::MoreDiscs);
    assert_eq!(player.position(), "CCB");
}

#[test]
fn an_earlier_releases_draft_is_adopted_only_in_place_of_none() {
    let mut player = editing();
    assert_eq!(edit(&mut player, adopt(rule_set(3, "AC"), &[B, C, A], &[C; 3])), "noAC-BCA-3C");
    assert_eq!(edit(&mut player, adopt(rule_set(3, ""), &[A], &[B])), "noAC-BCA-3C");
}

#[test]
fn a_draft_has_a_code_that_gives_the_solvers_par() {
    let mut player = editing();
    let code = edit(&mut player, adopt(rule_set(3, "AC"), &[B, C, A], &[C; 3]));
    let Answer::Puzzles(PuzzlesAnswer::Code { appraisal: Appraisal::Playable { card } }) =
        player.ask(PuzzlesQuery::Code { code })
    else {
        panic!()
    };
    assert_eq!((&*card.name.code, card.par), ("noAC-BCA-3C", 13));
}

#[test]
fn the_draft_outlasts_a_crash_and_goes_with_an_export_even_with_nothing_to_solve() {
    let mut player = editing();
    let code = edit(&mut player, adopt(rule_set(3, ""), &[A, B], &[A, B]));
    player.wait(1_000);
    let mut elsewhere = Player::new();
    elsewhere.import(&player.export());
    for mut later in [player.another_tab(), elsewhere] {
        later.go(Page::Editor);
        assert_eq!((&draft(&later).code, later.view().storage.notices), (&code, vec![]));
    }
}

#[test]
fn every_rule_set_survives_being_stored() {
    let mut player = editing();
    for all in [Rules::CLASSIC, Rules::REVES] {
        for set in 0..1u32 << all.moves().count() {
            let off = all.moves().zip(0..).filter(|(_, bit)| set >> bit & 1 == 1);
            let rules = RuleSet {
                pegs: all.pegs().len() as u8,
                forbidden: off.map(|(pair, _)| pair).collect(),
            };
            let code = edit(&mut player, PuzzlesIntent::Rules { rules: rules.clone() });
            assert_eq!(Variant::from(code.parse::<Puzzle>().unwrap().rules()).rules, rules);
            player = player.reload();
            assert_eq!(draft(&player).rules, rules, "{code}");
        }
    }
}
