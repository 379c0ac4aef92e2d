//! Version 2 kept a list of what the last import brought, where each section now keeps a copy from
//! before it. The list could name what was the player's own, so whatever it takes out is left among
//! what has been cleared or deleted.

use std::mem;

use hanoi_core::Puzzle;

use super::App;
use crate::{
    assignment::HandIn,
    board::Attempt,
    course::CourseProgress,
    records::{Begun, Records, Results, read_results},
    settings::Settings,
    storage::{Files, Reader, Section, read_version_2},
};

struct LastImport {
    added: (Results, Vec<Begun>),
    /// The bests that those beat, and the games whose moves they crowded out.
    beaten: Results,
    /// Each of these two is there if it was taken.
    settings: Option<Settings>,
    course: Option<CourseProgress>,
    /// Each by its puzzle, the length of its journal and the time of the last entry.
    attempts: Vec<(Puzzle, usize, u32)>,
    /// How the line of each hand-in and each pupil's work ends.
    class: Vec<String>,
}

fn read(reader: &mut Reader) -> Option<LastImport> {
    let json = Some(reader.field("imported")?);
    let [added, beaten, settings, course, attempts, class] =
        reader.fields(json, ["added", "beaten", "settings", "course", "attempts", "class"]);
    let settings = settings.filter(|json| json.get() != "null");
    Some(LastImport {
        added: read_results(reader, added),
        beaten: read_results(reader, beaten).0,
        settings: settings.map(|_| Settings::read_object(reader, settings)),
        course: reader.value(course).flatten(),
        attempts: reader.value(attempts)?,
        class: reader.value(class)?,
    })
}

pub(super) fn restore_last_import(app: &mut App, files: &Files) {
    let Some(import) = read_version_2(files, Records::FILE, read) else { return };
    let LastImport { added: (added, begun), beaten, settings, course, attempts, class } = &*import;
    app.records.assume_import(|records| {
        let own = records.results.without(added);
        if own != records.results {
            records.cleared.merge(&mem::replace(&mut records.results, own));
            records.results.merge(beaten);
        }
        records.begun.retain(|own| !begun.contains(own));
    });
    if let Some(theirs) = settings {
        app.settings.assume_import(|settings| *settings = settings.changes_since(theirs));
    }
    if course.as_ref().is_some_and(|theirs| theirs.done == app.course.progress.done) {
        app.course.progress.assume_import(|progress| *progress = CourseProgress::default());
    }
    let is_imported = |attempt: &Attempt| {
        let journal = &attempt.state().journal;
        attempts.contains(&(
            attempt.puzzle(),
            journal.len(),
            journal.last().map_or(0, |last| last.at_ms),
        ))
    };
    app.play.games().assume_import(|games| games.discard(is_imported));
    let named = |hand_in: &HandIn| {
        class.iter().any(|end| hand_in.line.ends_with(end)).then(|| hand_in.id.clone())
    };
    app.assignments.works.assume_import(|works| {
        works.delete(works.kept().filter_map(|kept| named(&kept.hand_in)).collect())
    });
    app.classes.hand_ins.assume_import(|kept| {
        kept.delete(kept.kept().filter_map(|hand_in| named(&hand_in)).collect())
    });
}
