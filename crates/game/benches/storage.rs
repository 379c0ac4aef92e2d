//! Prints what saving and importing cost, for tests/bench/storage.bench.js to judge.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/player.rs"]
mod player;

use std::{fs, time::Instant};

use hanoi_core::Puzzle;
use hanoi_game::{Answer, Import, Intent, PupilAction, Query, Shelf, TeacherAction};
use player::{Player, THREE_DISCS, at};
use serde_json::{Value, json};

/// Saves until nothing is due. Gives the bytes written for the shelves that count, backups included.
fn save(player: &mut Player, counts: fn(Shelf) -> bool) -> usize {
    let saves = player.game.take_saves(player.now);
    let mut bytes = 0;
    for save in &saves {
        let content = serde_json::to_vec(&save.snapshot.document(save.shelf)).unwrap();
        bytes += if counts(save.shelf) { content.len() * save.shelf.files().len() } else { 0 };
        player.game.saved(save.shelf, true, player.now);
    }
    if saves.is_empty() { 0 } else { bytes + save(player, counts) }
}

fn export(player: &Player) -> Value {
    serde_json::from_str(&player.export()).unwrap()
}

fn import(file: &str) -> Player {
    let mut player = Player::new();
    player.game.import(Import::read(file.as_bytes()).unwrap(), at(0));
    save(&mut player, |_| true);
    player
}

fn bytes_for_a_move(long_games: usize) -> usize {
    let mut player = Player::new();
    player.tap("AC");
    let mut file = export(&player);
    let mut long = file["play"]["current"].clone();
    long["journal"] = format!("begin{}", " AB BA".repeat(32_768)).into();
    long["gaps"] = format!("0{}", " 0".repeat(65_536)).into();
    file["play"]["past"] = vec![long; long_games].into();
    let mut player = import(&file.to_string());
    assert_eq!(export(&player)["play"]["past"].as_array().unwrap().len(), long_games);
    player.tap("AB");
    save(&mut player, |_| true)
}

/// The games' own files are left out, since they would flatter the ratio.
fn bytes_for_a_result(results: usize) -> usize {
    let mut player = Player::new();
    let mut finish = |games| {
        for _ in 0..games {
            player.wait(1_000);
            player.send(Intent::Restart);
            player.tap(THREE_DISCS);
        }
        save(&mut player, |shelf| matches!(shelf, Shelf::Records | Shelf::RecordsPart(_)))
    };
    finish(results);
    (0..200).map(|_| finish(1)).sum::<usize>() / 200
}

fn median_ms<T>(work: impl Fn() -> T) -> f64 {
    let mut times = [(); 5].map(|()| {
        let began = Instant::now();
        work();
        began.elapsed()
    });
    times.sort();
    times[2].as_secs_f64() * 1e3
}

/// Reading, merging and saving.
fn ms_to_import(bests: u32) -> f64 {
    let best = |number: u32| {
        let peg = |disc| ['A', 'B', 'C'][(number / 3u32.pow(disc) % 3) as usize];
        let start: String = (0..12).map(peg).collect();
        let puzzle: Puzzle = format!("classic-{start}-12C").parse().unwrap();
        let par = puzzle.solve().unwrap().len() as u32;
        json!({ "puzzle": puzzle, "par": par, "moves": par, "timeMs": 1_000 })
    };
    let mut file = export(&Player::new());
    file["records"]["bests"] = (0..bests).map(best).collect();
    let text = file.to_string();
    assert_eq!(
        export(&import(&text))["records"]["bests"].as_array().unwrap().len(),
        bests as usize
    );
    median_ms(|| import(&text))
}

/// Finding, replaying and tabling the hand-ins of three to five discs in one text.
fn ms_to_mark(pupils: usize) -> f64 {
    let hand_in = |number: usize| {
        let mut pupil = Player::new();
        let act = |pupil: &mut Player, action| pupil.send(Intent::Pupil { action });
        let codes = ["classic-3A-3C", "classic-4A-4C", "classic-5A-5C"];
        act(&mut pupil, PupilAction::Open { text: format!("assignment={}", codes.join(",")) });
        act(&mut pupil, PupilAction::Begin { name: format!("Pupil {number}") });
        for (code, index) in codes.into_iter().zip(0..) {
            act(&mut pupil, PupilAction::GoTo { index });
            pupil.tap(&"AB BA".repeat(number % 5));
            for step in code.parse::<Puzzle>().unwrap().solve().unwrap().moves() {
                pupil.wait(1_500);
                pupil.tap(&format!("{}{}", step.from, step.to));
            }
        }
        let Answer::HandIn { line } = pupil.ask(Query::HandIn) else { panic!() };
        format!("> Here is mine:\n> {}\n", line.unwrap())
    };
    let texts = vec![(String::new(), (0..pupils).map(hand_in).collect())];
    median_ms(|| {
        let mut teacher = Player::new();
        teacher.send(Intent::Teacher { action: TeacherAction::Collect { texts: texts.clone() } });
        let Answer::Class { tables } = teacher.ask(Query::Class) else { panic!() };
        assert_eq!(tables[0].rows.len(), pupils);
    })
}

/// The slowest of some shapes of JSON, and the megabytes that this process has needed so far. Each
/// has the format's name in it, as any other file is refused without being parsed.
fn refusal() -> [f64; 2] {
    let shapes = [
        (r#"["tower-of-hanoi""#, ",0", "]"),
        (r#"{"name":"tower-of-hanoi""#, r#","key":[0]"#, "}"),
        (r#"{"format":"tower-of-hanoi","version":2,"records":{"games":[{}"#, ",{}", "]}}"),
    ];
    let times = shapes.map(|(head, item, tail)| {
        let mut file = item.repeat(96_000_000 / item.len());
        file.insert_str(0, head);
        file.push_str(tail);
        median_ms(|| Import::read(file.as_bytes()).unwrap_err())
    });
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let mut peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
    let kibibytes: f64 = peak.nth(1).unwrap().parse().unwrap();
    [times.into_iter().fold(0.0, f64::max), kibibytes * 1024.0 / 1e6]
}

fn main() {
    // It comes first, so that the peak of memory is its own.
    let refusal = refusal();
    let figures = json!({
        "refusal": refusal,
        "move": ([20, 0].map(bytes_for_a_move)),
        "result": ([10_000, 1_000].map(bytes_for_a_result)),
        "class": ([300, 30].map(ms_to_mark)),
        "import": ([100_000, 10_000].map(ms_to_import)),
    });
    println!("{figures}");
}
