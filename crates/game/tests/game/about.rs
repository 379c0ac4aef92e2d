//! The figures of the About page, and the temple.

use crate::{
    Answer, ShellIntent,
    about::{AboutAnswer, AboutQuery, PitfallName, Span, TimeUnit},
    tests::player::Player,
};

#[test]
fn the_facts_are_the_known_ones() {
    let Answer::About(AboutAnswer::Facts { facts }) = Player::new().ask(AboutQuery::Facts) else {
        panic!()
    };
    let times: Vec<_> =
        facts.growth.iter().map(|row| (row.discs, row.time.tenths, row.time.unit)).collect();
    assert_eq!(times[7..], [(20, 121, TimeUnit::Day), (64, 5_845, TimeUnit::BillionYears)]);
    assert!(
        facts.growth.iter().all(
            |row| row.moves == ((1u128 << row.discs) - 1).to_string() && row.calls == row.moves
        )
    );
    assert_eq!(
        facts.pars.iter().map(|(_, par)| par).collect::<Vec<_>>(),
        ["7", "5", "21", "15", "26"]
    );
    let waste: Vec<_> = facts
        .pitfalls
        .iter()
        .map(|pitfall| (pitfall.name, pitfall.moves.len(), pitfall.wasted))
        .collect();
    use PitfallName::*;
    assert_eq!(
        waste,
        [
            (BigOnSmall, 1, 0),
            (NoHelper, 3, 2),
            (TwiceRunning, 4, 1),
            (WrongPeg, 4, 4),
            (OddEven, 1, 1),
            (FastClicks, 7, 6)
        ]
    );
}

#[test]
fn the_temple_is_exact_for_any_span() {
    let temple = |amount: &str, unit| {
        let Answer::About(AboutAnswer::Temple { temple }) =
            Player::new().ask(AboutQuery::Temple { amount: amount.into(), unit, seconds: 0 })
        else {
            panic!()
        };
        temple.map(|temple| (temple.made, temple.largest_moved, temple.time_left))
    };
    let billions = |tenths| Span { tenths, unit: TimeUnit::BillionYears };
    assert_eq!(temple("1.5", TimeUnit::Minute), Some(("90".into(), 7, billions(5_845))));
    assert_eq!(
        temple(" 13.8", TimeUnit::BillionYears),
        Some(("435494880000000000".into(), 59, billions(5_707)))
    );
    assert_eq!(temple("1,024", TimeUnit::Second).unwrap().1, 11);
    assert_eq!(temple(&"9".repeat(99), TimeUnit::Year).unwrap().0, u64::MAX.to_string());
    for bad in ["", "-1", "1,5,0", "ten", "1.2.3"] {
        assert_eq!(temple(bad, TimeUnit::Day), None, "{bad}");
    }
}

#[test]
fn a_span_is_read_as_the_locale_writes_it() {
    let mut player = Player::new();
    let seconds = |player: &Player, amount: &str| {
        let query =
            AboutQuery::Temple { amount: amount.into(), unit: TimeUnit::Minute, seconds: 0 };
        let Answer::About(AboutAnswer::Temple { temple }) = player.ask(query) else { panic!() };
        temple.unwrap().made
    };
    for (on, expected) in
        [(false, ["828", "30", "90000", "90"]), (true, ["828", "30", "90", "90000"])]
    {
        player.send(ShellIntent::DecimalComma { on });
        assert_eq!(
            ["13,8", "0,500", "1,500", "1.500"].map(|amount| seconds(&player, amount)),
            expected
        );
    }
}
