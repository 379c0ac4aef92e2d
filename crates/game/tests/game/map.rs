//! The map of positions, and the way taken on it.

use crate::{
    Answer,
    map::{MapAnswer, MapQuery},
    play::PlayIntent,
    shell::Page,
    tests::player::Player,
};

#[test]
fn the_map_knows_every_shortest_way_and_each_move_that_cannot_be_taken_back() {
    let mut player = Player::new();
    player.send(PlayIntent::ChooseCode { code: "classic-CBCA-BAAC".into() });
    player.tap("CA BC AC AB CA CB AB CA BC BA CA BC AB");
    let Answer::Map(MapAnswer::Trail { trail: Some(trail) }) = player.ask(MapQuery::Trail) else {
        panic!()
    };
    let Answer::Map(MapAnswer::Map { map: Some(map) }) = player.ask(MapQuery::Map) else {
        panic!()
    };
    assert_eq!((trail.points.len(), trail.strays), (map.shortest.len(), 0));
    assert_ne!(trail.points, map.shortest);
    assert_eq!((map.ways.len(), map.arrows), (26, vec![]));

    player.send(PlayIntent::ChooseCode { code: "cyclic-1A-1C".into() });
    let Answer::Map(MapAnswer::Map { map: Some(map) }) = player.ask(MapQuery::Map) else {
        panic!()
    };
    assert_eq!(map.arrows, [((0, 0), (1, 1)), ((1, 1), (2, 0)), ((2, 0), (0, 0))]);
}

#[test]
fn the_map_puts_every_position_one_step_from_its_neighbours_and_shows_a_detour() {
    let mut player = Player::with_discs(7);
    let Answer::Map(MapAnswer::Map { map: Some(map) }) = player.ask(MapQuery::Map) else {
        panic!()
    };
    assert_eq!((map.positions, map.edges.len(), map.size), (2_187, 3_279, 127));
    assert!(map.edges.iter().all(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 2));
    assert_eq!(map.shortest, (0..=127).map(|step| (2 * step, 0)).collect::<Vec<_>>());
    player.tap("AB BC");
    let Answer::Map(MapAnswer::Trail { trail: Some(trail) }) = player.ask(MapQuery::Trail) else {
        panic!()
    };
    assert_eq!(
        (trail.points, trail.strays, trail.on_shortest),
        (vec![(0, 0), (1, 1), (2, 0)], 1, true)
    );
    assert_eq!(Player::with_discs(8).ask(MapQuery::Map), Answer::Map(MapAnswer::Map { map: None }));
}

#[test]
fn the_map_is_of_whichever_board_is_open() {
    let positions = |player: &Player| {
        let Answer::Map(MapAnswer::Map { map }) = player.ask(MapQuery::Map) else { panic!() };
        map.map(|map| map.positions)
    };
    let mut player = Player::new();
    for (page, expected) in [(Page::Lesson, Some(81)), (Page::Course, None), (Page::Play, Some(27))]
    {
        player.go(page);
        assert_eq!(positions(&player), expected, "{page:?}");
    }
}
