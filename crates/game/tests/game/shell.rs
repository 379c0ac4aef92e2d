//! Pages, their addresses, and whether the board is in view.

use crate::{
    Answer, ShellIntent,
    app::Event,
    assignment::AssignmentIntent,
    board::{BoardEvent, BoardIntent, PlaybackState},
    play::PlayIntent,
    refusal::{Refusal, Unplayable},
    shell::{Destination, Page, ShellAnswer, ShellQuery, Visit},
    tests::{
        board::refused,
        play::choose,
        player::{Disk, Player, THREE_DISCS},
        records::bests,
    },
};

const ADDRESSES: [(Page, &str); 12] = [
    (Page::Play, ""),
    (Page::Course, "view=learn"),
    (Page::Lesson, "learn=recursive&puzzle=classic-4A-4C"),
    (Page::Present, "learn=recursive&puzzle=classic-4A-4C&page=present"),
    (Page::Temple, "view=learn&page=temple"),
    (Page::About, "view=learn&page=about"),
    (Page::Chapters, "view=puzzles"),
    (Page::Climb, "view=puzzles&page=climb"),
    (Page::Editor, "view=puzzles&page=editor"),
    (Page::Checker, "view=teach&page=checker"),
    (Page::Class, "view=teach"),
    (Page::Records, "view=records"),
];

const ASSIGNMENT: &str = "assignment=classic-2A-2C&help=no";

fn opened(link: &str) -> Player {
    Player::visit(&Disk::default(), link, Visit::Fresh, 0)
}

fn back(player: &mut Player, link: &str) -> Vec<Event> {
    player.send(ShellIntent::Open { link: link.into(), visit: Visit::Back })
}

fn address(player: &Player) -> String {
    player.view().address.unwrap()
}

/// The time that is shown, and whether it is running.
fn clock(player: &Player) -> (u32, bool) {
    (player.board().clock.elapsed_ms, player.board().clock.running)
}

#[test]
fn each_address_opens_its_page_and_each_page_gives_its_address_back() {
    for (page, link) in ADDRESSES {
        let player = opened(&format!("https://example.org/hanoi/?{link}"));
        assert_eq!((player.view().page, &*address(&player)), (page, link));
        assert_eq!(player.reload().view().page, page);
        let mut player = Player::new();
        player.go(page);
        assert_eq!((player.view().page, &*address(&player)), (page, link));
    }
    let player = opened(ASSIGNMENT);
    assert_eq!((player.view().page, &*address(&player)), (Page::Assignment, ASSIGNMENT));
}

#[test]
fn a_links_page_alone_says_where_it_leads() {
    for (link, page) in [
        ("page=class", Page::Class),
        ("view=learn&page=class", Page::Class),
        ("view=records&page=Editor.", Page::Editor),
        ("view=puzzles&page=temple", Page::Temple),
        ("view=puzzles&page=class", Page::Class),
        ("view=puzzles&page=checker", Page::Checker),
        ("learn=binary&page=about", Page::About),
        ("puzzle=classic-4A-4C&page=checker", Page::Checker),
    ] {
        assert_eq!(opened(link).view().page, page, "{link}");
    }
}

#[test]
fn a_page_or_a_view_that_there_is_not_is_passed_over() {
    for (link, page) in [
        ("view=puzzles&page=attic", Page::Chapters),
        ("view=learn&page=assignment", Page::Course),
        ("view=attic", Page::Play),
    ] {
        assert_eq!(opened(link).view().page, page, "{link}");
    }
    assert_eq!(Player::new().go(Page::Assignment), refused(Refusal::NotAllowed));
}

#[test]
fn the_page_is_told_nothing_until_an_address_is_opened_and_each_is_counted() {
    let mut player = Player::unopened(&Disk::default(), 0);
    player.send(ShellIntent::Today { day: 20_460 });
    assert_eq!(player.frames, 0);
    player.follow("");
    assert!(matches!(
        player.follow(&"x".repeat(5_000))[..],
        [Event::Board(BoardEvent::Refused { why: Refusal::BadLink { .. } })]
    ));
    assert_eq!((player.frames, player.view().visits), (2, 2));
}

#[test]
fn plays_address_is_bare_until_it_has_been_another_puzzles() {
    let mut player = Player::new();
    player.tap("AC");
    assert_eq!(address(&player), "");
    player.send(PlayIntent::MoreDiscs);
    assert_eq!(address(&player), "puzzle=classic-4A-4C");
    player.send(PlayIntent::FewerDiscs);
    assert_eq!(address(&player), "puzzle=classic-3A-3C");
}

#[test]
fn a_lesson_that_is_running_leaves_the_address_alone() {
    let mut player = opened("learn=binary");
    player.send(BoardIntent::PlayPause);
    player.wait(1_500);
    assert_eq!(player.view().address, None);
    player.send(BoardIntent::PlayPause);
    assert_eq!(address(&player), "learn=binary&puzzle=classic-4A-4C&move=2");
    assert_eq!(player.reload().position(), "BCAA");
}

#[test]
fn choosing_a_puzzle_on_any_page_takes_the_player_to_play() {
    for (page, _) in ADDRESSES {
        let mut player = Player::new();
        player.go(page);
        choose(&mut player, "classic-CCA-AAC");
        assert_eq!((player.view().page, player.position()), (Page::Play, "CCA".into()));
    }
}

#[test]
fn a_fresh_visit_chooses_the_links_puzzle_and_a_bare_one_resumes_any_game() {
    let mut player = opened("puzzle=classic-CCA-AAC");
    player.tap("AB");
    let mut player = player.relaunch();
    assert_eq!((&*player.position(), &*address(&player)), ("CCB", "puzzle=classic-CCA-AAC"));
    assert_eq!(player.follow("puzzle=classic-4A-4C"), [BoardEvent::Started]);
    assert_eq!(player.follow("puzzle=classic-CCA-AAC"), [BoardEvent::Restored]);
    assert_eq!(player.follow("puzzle=hello"), refused(Unplayable::NotACode.into()));
    assert_eq!(player.position(), "CCB");
}

#[test]
fn a_reload_keeps_a_win_that_a_fresh_visit_would_start_again() {
    let mut player = opened("puzzle=classic-1A-1C");
    player.tap("AC");
    let mut player = player.reload();
    assert!(player.board().outcome.is_some());
    player.follow("puzzle=classic-1A-1C");
    assert_eq!(player.position(), "A");
}

#[test]
fn a_reload_does_not_take_the_player_back_from_another_tabs_puzzle() {
    let mut player = opened("puzzle=classic-CCA-AAC");
    player.save();
    let mut other = player.another_tab();
    choose(&mut other, "classic-4A-4C");
    other.tap("AB");
    other.quit();
    let player = player.reload();
    assert_eq!((&*player.position(), &*address(&player)), ("BAAA", "puzzle=classic-4A-4C"));
}

#[test]
fn back_from_another_page_returns_to_the_puzzle_of_its_address() {
    let mut player = opened("puzzle=classic-CCA-AAC");
    player.tap("AB");
    player.go(Page::Chapters);
    choose(&mut player, "classic-1A-1C");
    player.tap("AC");
    back(&mut player, "view=puzzles");
    assert_eq!(player.view().page, Page::Chapters);
    back(&mut player, "puzzle=classic-1A-1C");
    assert!(player.board().outcome.is_some(), "the same puzzle is not started again");
    back(&mut player, "view=puzzles");
    back(&mut player, "puzzle=classic-CCA-AAC");
    assert_eq!((player.view().page, player.position()), (Page::Play, "CCB".into()));
}

#[test]
fn back_out_of_a_dialog_keeps_the_puzzle_or_the_lesson_that_was_chosen_in_it() {
    let mut player = opened("puzzle=classic-CCA-AAC");
    choose(&mut player, "classic-4A-4C");
    assert!(back(&mut player, "puzzle=classic-CCA-AAC").is_empty());
    assert_eq!(address(&player), "puzzle=classic-4A-4C");

    player.follow("learn=binary&page=present");
    player.send(BoardIntent::StepForward);
    back(&mut player, "learn=binary");
    assert_eq!((player.view().page, player.position()), (Page::Lesson, "BAAA".into()));
}

#[test]
fn an_assignment_stays_through_back_and_a_bare_address_but_gives_way_to_a_link() {
    for (link, page) in [("puzzle=classic-4A-4C", Page::Play), ("learn=binary", Page::Lesson)] {
        let mut player = opened(ASSIGNMENT);
        player.send(AssignmentIntent::Begin { name: "Ann".into() });
        player.tap("AB");
        assert_eq!(player.go(Page::Records), refused(Refusal::NotAllowed));
        back(&mut player, link);
        let mut player = player.relaunch();
        assert_eq!((player.view().page, player.position()), (Page::Assignment, "BA".into()));
        player.follow(link);
        assert_eq!((player.view().page, player.position()), (page, "AAAA".into()));
    }
}

#[test]
fn a_bad_assignment_has_a_page_that_can_be_left() {
    let mut player = Player::new();
    let why = Refusal::BadPuzzle { number: 1, why: Unplayable::NotACode };
    assert_eq!(player.follow("assignment=hello"), refused(why));
    assert_eq!((player.view().page, player.view().address), (Page::Assignment, None));
    player.go(Page::Play);
    assert_eq!(player.view().page, Page::Play);
}

#[test]
fn an_assignment_that_follows_a_bad_one_is_left_for_play() {
    let mut player = opened("assignment=hello");
    player.follow(ASSIGNMENT);
    player.send(AssignmentIntent::Leave);
    assert_eq!(player.view().page, Page::Play);
}

#[test]
fn a_text_is_told_to_be_a_code_or_a_link_or_a_bad_link() {
    let nowhere = |why| Destination::Nowhere { why };
    for (text, destination) in [
        ("classic-3A-3C", Destination::Puzzle),
        ("https://example.org/?puzzle=classic-3A-3C", Destination::Puzzle),
        ("learn=binary", Destination::Link),
        (ASSIGNMENT, Destination::Link),
        ("learn=magic", nowhere(Refusal::BadLink { part: "learn=magic".into() })),
        ("assignment=", nowhere(Refusal::PuzzleCount { most: 20 })),
    ] {
        let answer = Player::new().ask(ShellQuery::Link { text: text.into() });
        assert_eq!(answer, Answer::Shell(ShellAnswer::Link { destination }), "{text}");
    }
}

#[test]
fn the_clock_waits_while_the_board_is_covered_or_hidden_or_on_another_page() {
    use ShellIntent::*;
    let pages = ADDRESSES[1..].iter().map(|&(page, _)| Go { page });
    let pupil = Open { link: ASSIGNMENT.into(), visit: Visit::Fresh };
    for away in pages.chain([Cover { covered: true }, Hide { hidden: true }, pupil]) {
        let mut player = Player::new();
        player.tap("AC");
        player.wait(1_000);
        player.act(away.clone(), 60_000);
        assert!(!player.board().clock.running, "{away:?}");
        player.back_to_play();
        player.wait(500);
        assert_eq!(clock(&player), (1_500, true), "{away:?}");
    }
}

#[test]
fn the_clock_waits_until_every_reason_to_has_gone() {
    let mut player = Player::new();
    player.tap("AC");
    player.send(ShellIntent::Cover { covered: true });
    player.send(ShellIntent::Hide { hidden: true });
    player.act(ShellIntent::Hide { hidden: false }, 1_000);
    player.go(Page::Records);
    player.act(ShellIntent::Cover { covered: false }, 1_000);
    assert_eq!(clock(&player), (0, false));
}

#[test]
fn a_dialog_hides_the_discs_while_the_clock_waits_but_not_after_a_reload_or_a_win() {
    let mut player = Player::new();
    player.tap("AC");
    player.send(ShellIntent::Cover { covered: true });
    back(&mut player, "");
    assert!(player.board().covered);
    // In the installed app the game outlives the page.
    player.send(ShellIntent::Open { link: String::new(), visit: Visit::Reload });
    assert_eq!((player.board().covered, clock(&player).1), (false, true));
    player.tap(&THREE_DISCS[3..]);
    player.send(ShellIntent::Cover { covered: true });
    assert!(!player.board().covered);
}

#[test]
fn a_reload_on_another_page_starts_no_clock() {
    let mut player = Player::new();
    player.tap("AC");
    player.go(Page::Records);
    let mut player = player.reload();
    player.wait(20_000);
    player.go(Page::Play);
    assert_eq!(clock(&player), (0, true));
}

#[test]
fn time_that_was_only_thought_is_kept_over_reloads_and_counts_in_the_best() {
    let mut player = Player::new();
    player.tap("AC");
    let mut player = player.reload();
    player.wait(20_000);
    player.go(Page::Records);
    let mut player = player.reload();
    player.go(Page::Play);
    player.wait(700);
    let mut player = player.reload();
    player.tap(&THREE_DISCS[3..]);
    assert_eq!(bests(&player), [(3, 7, 20_700, 3)]);
}

#[test]
fn auto_solve_goes_on_in_sight_behind_a_dialog() {
    let mut player = Player::new();
    player.send(BoardIntent::PlayPause);
    player.act(ShellIntent::Cover { covered: true }, 2_500);
    assert_eq!((player.board().moves, player.board().covered), (3, false));
    player.send(BoardIntent::PlayPause);
    assert_eq!((player.board().covered, clock(&player).1), (true, false));
}

#[test]
fn auto_solve_pauses_on_another_page_and_waits_to_be_resumed() {
    for (page, _) in &ADDRESSES[1..] {
        let mut player = Player::new();
        player.act(BoardIntent::PlayPause, 500);
        player.act(ShellIntent::Go { page: *page }, 9_000);
        player.act(ShellIntent::Go { page: Page::Play }, 9_000);
        assert_eq!(
            (player.board().moves, player.board().playback),
            (1, PlaybackState::Paused),
            "{page:?}"
        );
    }
}
