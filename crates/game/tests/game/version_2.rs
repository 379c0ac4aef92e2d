//! The frozen sample of format 2, which has every kind of data in it.

use hanoi_game::{
    Answer, Assist, Import, Intent, LanguageTag, Motion, PupilAction, Query, Settings, Shelf,
    Theme, Tuition, Wording,
};

use crate::{
    player::{Player, at},
    records::{bests, games},
    saves::frozen,
};

/// 1 January 2026.
const DAY: u32 = 20_454;

fn opened() -> Player {
    let heads = [Shelf::Records, Shelf::RecordsPart(0), Shelf::Game, Shelf::Class];
    let files = heads.into_iter().chain((0..4).map(Shelf::GamePart)).map(|it| it.files()[0]);
    Player::with_disk(files.map(|it| (it, frozen(&format!("version-2/{}", it.name())))).collect())
}

/// Each pupil's name, with the moves of each puzzle.
fn marks(player: &Player) -> Vec<(String, Vec<u32>)> {
    let Answer::Class { tables } = player.ask(Query::Class) else { panic!() };
    let rows = tables.into_iter().flat_map(|table| table.rows);
    rows.map(|row| (row.name, row.results.iter().flatten().map(|it| it.moves).collect())).collect()
}

/// What an export has too.
fn assert_whole(player: &mut Player) {
    let view = player.view();
    let settings = Settings {
        sound: false,
        haptics: false,
        theme: Theme::Dark,
        motion: Motion::Reduced,
        wording: Wording::Full,
        speed: 4,
        panel: false,
        coach: true,
        language: LanguageTag::try_from(String::from("pt-BR")).ok(),
    };
    assert_eq!((view.settings, view.notices), (settings, vec![]));
    assert_eq!((view.assist, player.position()), (Assist::Practice, "CBA".into()));
    assert_eq!(bests(player), [(3, 7, 3_000, 3), (6, 14, 6_500, 3)]);
    assert_eq!((games(player).len(), &games(player)[..3]), (205, &[7, 14, 7][..]));
    assert_eq!(player.game.snapshot(0).csv().lines().count(), 1 + 199 * 7 + 14);
    assert_eq!(marks(player), [("李".into(), vec![1, 3]), ("ليلى".into(), vec![1, 3])]);
    let Answer::Works { works } = player.ask(Query::Works) else { panic!() };
    assert_eq!(
        (&*works[0].name, view.site.as_deref()),
        ("Zoë", Some("https://school.example/hanoi/"))
    );

    player.send(Intent::Today { day: DAY });
    let Answer::Daily { daily } = player.ask(Query::Daily { day: DAY }) else { panic!() };
    assert_eq!(daily.streak, 1);

    player.act(Intent::ChooseCode { code: "reve-ADCA-4D".into() }, 1_000);
    let view = player.view();
    assert_eq!((view.assist, view.moves, view.history_length), (Assist::Solver, 1, 3));
    player.send(Intent::Course { tuition: Tuition::Open });
    assert_eq!(player.view().course.unwrap().step, 2);
}

fn leave_assignment(player: &mut Player) {
    assert_eq!((player.view().assignment.unwrap().at, player.position()), (1, "BA".into()));
    player.send(Intent::Pupil { action: PupilAction::Leave });
}

#[test]
fn its_files_open_whole() {
    let mut player = opened();
    leave_assignment(&mut player);
    assert_whole(&mut player);
}

#[test]
fn its_import_and_its_clearing_can_still_be_undone() {
    let mut player = opened();
    leave_assignment(&mut player);
    player.send(Intent::UndoImport);
    assert_eq!((bests(&player)[0], marks(&player).len()), ((3, 7, 4_000, 3), 1));
    assert_eq!((player.view().settings.language, games(&player).len()), (None, 204));
    player.send(Intent::RestoreRecords);
    assert_eq!(games(&player)[..2], [14, 10]);
}

#[test]
fn its_export_is_imported_whole() {
    let mut player = Player::new();
    player.game.import(Import::read(&frozen("version-2/export.json")).unwrap(), at(0));
    assert_whole(&mut player);
}
