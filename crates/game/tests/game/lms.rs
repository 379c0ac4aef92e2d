//! An assignment in a learning management system: its score, and going on elsewhere.

use super::player::{Player, THREE_DISCS};
use crate::{
    Answer,
    assignment::{AssignmentAnswer, AssignmentIntent::*, AssignmentQuery},
    board::BoardIntent,
    workshop::WorkshopEdit,
};

const LINK: &str = "assignment=classic-1A-1C,classic-2A-2C,classic-3A-3C&exercises=tower";

fn enrolled(link: &str, saved: &str) -> Player {
    let mut pupil = Player::new();
    pupil.follow(link);
    pupil.send(Enrol { name: "Ana".into(), saved: saved.into() });
    pupil
}

/// The score, whether all is done, and the text for the LMS to keep.
fn report(pupil: &Player) -> (u32, bool, String) {
    let Answer::Assignment(AssignmentAnswer::Report { report: Some(report) }) =
        pupil.ask(AssignmentQuery::Report)
    else {
        panic!()
    };
    assert!(report.saved.len() <= 4_080);
    (report.score, report.is_complete, report.saved)
}

fn pass(pupil: &mut Player, code: &str) {
    pupil.code(WorkshopEdit::Write { code: code.into() });
    pupil.code(WorkshopEdit::Pass { code: code.into() });
}

#[test]
fn the_fewest_moves_earn_full_marks_a_longer_or_helped_solve_half_and_the_solvers_none() {
    let mut pupil = enrolled(LINK, "");
    let mut scores = vec![report(&pupil).0];
    pupil.pace("AB BC");
    scores.push(report(&pupil).0);
    pupil.send(BoardIntent::Restart);
    pupil.pace("AC");
    scores.push(report(&pupil).0);
    pupil.send(GoTo { index: 1 });
    (0..3).for_each(|_| _ = pupil.send(BoardIntent::StepForward));
    scores.push(report(&pupil).0);
    pupil.send(BoardIntent::Restart);
    pupil.send(BoardIntent::Hint);
    pupil.pace("AB AC BC");
    pupil.send(GoTo { index: 2 });
    pupil.pace(THREE_DISCS);
    assert_eq!(scores, [0, 12, 25, 25]);
    assert!(matches!(report(&pupil), (62, false, _)));
    pass(&mut pupil, "right");
    assert!(matches!(report(&pupil), (87, true, _)));
}

#[test]
fn work_goes_on_elsewhere_at_the_first_thing_that_is_not_done() {
    let mut here = enrolled(LINK, "");
    here.pace("AC");
    here.send(GoTo { index: 1 });
    here.pace("AB");
    let mut there = enrolled(LINK, &report(&here).2);
    assert_eq!((there.seat().unwrap().at, there.position()), (1, "BA".into()));
    assert_eq!(there.hand_in(), here.hand_in());
    assert_eq!(enrolled(LINK, "not ours").seat().unwrap().at, 0);
}

#[test]
fn the_results_go_on_however_far_the_work_outgrows_its_room() {
    let wander = "AB BA ".repeat(600);
    let long = format!("{LINK}&title={}&class={0}", "語".repeat(80));
    // What each has left of the first puzzle's tries, and of the program.
    for (link, first, second, code, left) in [
        (LINK, &*wander, "", 100, (1, true)),
        (LINK, &wander, &*wander, 100, (0, true)),
        (LINK, "", "", 5_000, (0, false)),
        (&long, "", "", 2_000, (0, false)),
    ] {
        let mut here = enrolled(link, "");
        here.pace(&format!("{first} AB"));
        here.send(BoardIntent::Restart);
        here.pace(&format!("{second} AB BC"));
        pass(&mut here, &"#".repeat(code));
        let (score, _, saved) = report(&here);
        let mut there = enrolled(link, &saved);
        let (before, after) = (here.seat().unwrap(), there.seat().unwrap());
        assert_eq!(
            (after.puzzles[0].best, &after.exercises),
            (before.puzzles[0].best, &before.exercises)
        );
        assert_eq!((report(&there).0, score), (37, 37));
        there.code(WorkshopEdit::Open);
        assert_eq!((after.puzzles[0].tries, there.view().workshop.unwrap().is_begun), left);
        assert_eq!(report(&enrolled(link, &report(&there).2)).0, 37, "and on a third device");
    }
}

#[test]
fn a_single_try_is_not_had_again_for_want_of_room() {
    let link = "assignment=classic-1A-1C&tries=1";
    let mut here = enrolled(link, "");
    here.pace(&format!("{}AC", "AB BA ".repeat(600)));
    let mut there = enrolled(link, &report(&here).2);
    there.send(GoTo { index: 0 });
    there.pace("AC");
    assert_eq!(report(&there).0, 50);
}
