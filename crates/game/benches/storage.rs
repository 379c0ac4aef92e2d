//! Prints what saving and importing cost, for tests/bench/storage.bench.js to judge.

use std::{
    fs,
    time::{Duration, Instant, UNIX_EPOCH},
};

use hanoi_core::Puzzle;
use hanoi_game::{
    Effect, Export, FileChange, Files, Import, Input, Millis, Now, Reply, Runtime, read_message,
};
use serde_json::{Value, json};

const THREE_DISCS: &str = "AC AB CB AC BA BC AC";

/// A host with no disk, whose writes end only when it is told to save.
struct Host {
    runtime: Runtime,
    now: Millis,
    write: Option<Vec<FileChange>>,
}

impl Host {
    fn open(link: &str) -> Self {
        let mut host = Self { runtime: Runtime::open(&Files::new(), false), now: 0, write: None };
        host.send(json!({ "shell": { "type": "open", "link": link, "visit": "fresh" } }));
        host
    }

    fn handle(&mut self, input: Input) {
        let date = (UNIX_EPOCH + Duration::from_millis(1_767_225_600_000 + self.now)).into();
        for effect in self.runtime.handle(input, Now { ms: self.now, date }) {
            if let Effect::Write(changes) = effect {
                self.write = Some(changes);
            }
        }
    }

    fn send(&mut self, intent: Value) {
        self.handle(Input::Intent(read_message(&intent).unwrap()));
    }

    fn tap(&mut self, letters: &str) {
        for peg in letters.chars().filter(char::is_ascii_uppercase) {
            self.send(json!({ "board": { "type": "activate", "peg": peg } }));
        }
    }

    fn ask(&mut self, query: Value) -> Value {
        match self.runtime.query(read_message(&query).unwrap()) {
            Reply::Ready(answer) => json!(answer),
            Reply::Slow(job) => json!(job.run())["Answer"].take(),
        }
    }

    fn export(&mut self) -> Value {
        let pieces = self.runtime.export(&Export::Everything { with_pupils: true });
        serde_json::from_str(&String::from_iter(pieces.unwrap())).unwrap()
    }

    /// Saves until nothing is due. Gives the bytes written to the files whose names begin like
    /// this, backups included.
    fn save(&mut self, stem: &str) -> usize {
        let size = |change: FileChange| match change {
            FileChange::Write { name, text } if name.starts_with(stem) => text.len(),
            _ => 0,
        };
        // Coming back to the window starts a write without waiting for more changes.
        self.handle(Input::Returned);
        let mut bytes = 0;
        while let Some(changes) = self.write.take() {
            bytes += changes.into_iter().map(size).sum::<usize>();
            self.handle(Input::Written(true));
        }
        bytes
    }
}

fn import(file: &str) -> Host {
    let mut host = Host::open("");
    host.handle(Input::Import(Ok(Box::new(Import::read(file).unwrap()))));
    host.send(json!({ "storage": { "type": "acceptImport" } }));
    host.save("");
    host
}

fn bytes_for_a_move(long_games: usize) -> usize {
    let mut host = Host::open("");
    host.tap("AC");
    let mut file = host.export();
    let mut long = file["play"]["current"].clone();
    long["journal"] = format!("begin{}", " AB BA".repeat(32_768)).into();
    long["gaps"] = format!("0{}", " 0".repeat(65_536)).into();
    file["play"]["past"] = vec![long; long_games].into();
    let mut host = import(&file.to_string());
    assert_eq!(host.export()["play"]["past"].as_array().unwrap().len(), long_games);
    host.tap("AB");
    host.save("")
}

/// The games' own files are left out, since they would flatter the ratio.
fn bytes_for_a_result(results: usize) -> usize {
    let mut host = Host::open("");
    let mut finish = |games| {
        for _ in 0..games {
            host.now += 1_000;
            host.send(json!({ "board": { "type": "restart" } }));
            host.tap(THREE_DISCS);
        }
        host.save("records")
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
    let mut file = Host::open("").export();
    file["records"]["bests"] = (0..bests).map(best).collect();
    let text = file.to_string();
    let imported = import(&text).export();
    assert_eq!(imported["records"]["bests"].as_array().unwrap().len(), bests as usize);
    median_ms(|| import(&text))
}

/// Finding, replaying and tabling the hand-ins of three to five discs in one text.
fn ms_to_mark(pupils: usize) -> f64 {
    let codes = ["classic-3A-3C", "classic-4A-4C", "classic-5A-5C"];
    let link = format!("assignment={}", codes.join(","));
    let hand_in = |number: usize| {
        let mut pupil = Host::open(&link);
        pupil.send(json!({ "assignment": { "type": "begin", "name": format!("Pupil {number}") } }));
        for (index, code) in codes.into_iter().enumerate() {
            pupil.send(json!({ "assignment": { "type": "goTo", "index": index } }));
            pupil.tap(&"AB BA".repeat(number % 5));
            for step in code.parse::<Puzzle>().unwrap().solve().unwrap().moves() {
                pupil.now += 1_500;
                pupil.tap(&format!("{}{}", step.from, step.to));
            }
        }
        let answer = pupil.ask(json!({ "assignment": { "type": "handIn" } }));
        format!("> Here is mine:\n> {}\n", answer["line"].as_str().unwrap())
    };
    let text: String = (0..pupils).map(hand_in).collect();
    median_ms(|| {
        let mut teacher = Host::open("page=class");
        teacher.send(json!({ "classes": { "type": "collect", "texts": [["", text]] } }));
        let classes = teacher.ask(json!({ "classes": { "type": "tables" } }));
        let id = &classes["tables"][0]["brief"]["id"];
        let answer = teacher.ask(json!({ "classes": { "type": "table", "id": id } }));
        assert_eq!(answer["table"]["rows"].as_array().unwrap().len(), pupils);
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
        median_ms(|| assert!(Import::read(&file).is_err()))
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
