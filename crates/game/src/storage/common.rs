//! What every version stores alike. Its names are the format's own, not the page's: they may be
//! added to, but never changed.

use std::sync::Arc;

use hanoi_core::Puzzle;
use serde_json::{Value, json};

use super::reader::{Json, Reader};
use crate::{
    moves::Log,
    profile::records::{Finished, Score},
    protocol::{Assist, Motion, Setting, Settings, Theme, Wording},
    time::Date,
};

type Words<T> = &'static [(&'static str, T)];

const THEMES: Words<Theme> =
    &[("system", Theme::System), ("light", Theme::Light), ("dark", Theme::Dark)];
const MOTIONS: Words<Motion> =
    &[("system", Motion::System), ("full", Motion::Full), ("reduced", Motion::Reduced)];
const WORDINGS: Words<Wording> = &[("brief", Wording::Brief), ("full", Wording::Full)];
const ASSISTS: Words<Assist> = &[
    ("none", Assist::None),
    ("hint", Assist::Hint),
    ("solver", Assist::Solver),
    ("practice", Assist::Practice),
];

/// How a version writes a puzzle.
pub(super) type ReadPuzzle = fn(&mut Reader, Json) -> Option<Puzzle>;

fn word<T: PartialEq>(words: Words<T>, value: T) -> Value {
    words.iter().find(|(_, each)| *each == value).map(|&(word, _)| word).into()
}

fn read_word<T: Copy>(reader: &mut Reader, json: Json, words: Words<T>) -> Option<T> {
    let word: String = reader.value(json)?;
    reader.need(words.iter().find(|(each, _)| *each == word).map(|&(_, value)| value))
}

pub(super) fn write_assist(assist: Assist) -> Value {
    word(ASSISTS, assist)
}

/// When in doubt, assumes what cannot make a false record.
pub(super) fn assist(reader: &mut Reader, json: Json) -> Assist {
    read_word(reader, json, ASSISTS).unwrap_or(Assist::Hint)
}

pub(super) fn write_settings(settings: Settings) -> Value {
    let Settings { sound, haptics, theme, motion, wording, speed, panel, coach, language } =
        settings;
    json!({
        "sound": sound,
        "haptics": haptics,
        "theme": word(THEMES, theme),
        "motion": word(MOTIONS, motion),
        "wording": word(WORDINGS, wording),
        "speed": speed,
        "panel": panel,
        "coach": coach,
        "language": language,
    })
}

/// A missing setting takes its default.
pub(super) fn settings(reader: &mut Reader, json: Json) -> Settings {
    let mut settings = Settings::default();
    reader.entries(json, &mut |reader, name, value| {
        let setting = match name {
            "sound" => reader.value(value).map(Setting::Sound),
            "haptics" => reader.value(value).map(Setting::Haptics),
            "theme" => read_word(reader, value, THEMES).map(Setting::Theme),
            "motion" => read_word(reader, value, MOTIONS).map(Setting::Motion),
            "wording" => read_word(reader, value, WORDINGS).map(Setting::Wording),
            "speed" => reader.value(value).map(Setting::Speed),
            "panel" => reader.value(value).map(Setting::Panel),
            "coach" => reader.value(value).map(Setting::Coach),
            "language" => reader.value(value).map(Setting::Language),
            _ => reader.need(None),
        };
        setting.inspect(|&setting| settings.set(setting));
    });
    settings
}

pub(super) fn best(reader: &mut Reader, json: Json, read_puzzle: ReadPuzzle) -> Option<Score> {
    let fields = reader.fields(json, ["puzzle", "par", "moves", "timeMs"]);
    score(reader, fields, read_puzzle)
}

fn score(reader: &mut Reader, fields: [Json; 4], read_puzzle: ReadPuzzle) -> Option<Score> {
    let [puzzle, numbers @ ..] = fields;
    let puzzle = read_puzzle(reader, puzzle)?;
    let [par, moves, time_ms] = numbers.map(|number| reader.value(number));
    let score = Score { puzzle, par: par?, moves: moves?, time_ms: time_ms? };
    reader.check((1..=score.moves).contains(&score.par)).then_some(score)
}

pub(super) fn game(reader: &mut Reader, json: Json, read_puzzle: ReadPuzzle) -> Option<Finished> {
    let [numbers @ .., date, daily, help, log] =
        reader.fields(json, ["puzzle", "par", "moves", "timeMs", "date", "daily", "assist", "log"]);
    let score = score(reader, numbers, read_puzzle)?;
    let date = reader.value::<String>(date).and_then(|date| reader.need(date.parse().ok()));
    let log = log.and_then(|_| winning_log(reader, log, score)).map(Arc::new);
    let (daily, assist) = (daily.and_then(|_| day(reader, daily)), assist(reader, help));
    Some(Finished { score, date: date.unwrap_or_default(), daily, assist, log })
}

/// Like `2026-01-31`.
pub(super) fn write_day(day: u32) -> Value {
    Date::of_day(day).to_string().split('T').next().into()
}

pub(super) fn day(reader: &mut Reader, json: Json) -> Option<u32> {
    let day: String = reader.value(json)?;
    reader.need(format!("{day}T00:00:00Z").parse().ok().map(Date::day))
}

fn winning_log(reader: &mut Reader, json: Json, score: Score) -> Option<Log> {
    let [moves, gaps] = reader.fields(json, ["moves", "gaps"]).map(|text| reader.value(text));
    let log = Log { moves: moves?, gaps: gaps? };
    let ((history, whole), mut end) = (log.replay(score.puzzle), score.puzzle.start());
    let played = history.iter().all(|it| end.play(it.step.from, it.step.to).is_ok());
    let wins = played && end == score.puzzle.goal() && history.len() == score.moves as usize;
    reader.check(whole && wins).then_some(log)
}
