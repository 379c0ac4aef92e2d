//! An import: what it would change, making that change, and taking it back.

use hanoi_core::Puzzle;

use crate::{
    activity::Play,
    class::classroom::Classroom,
    profile::{Profile, archive::Receipt},
    protocol::{Event, Fate, ImportPlan, Settings, Transfer},
    session::attempt::Attempt,
    storage::Import,
};

/// Records are merged. The settings, the game in progress and the course's progress are only taken by an app that has none
/// of its own, so that an import never costs anything.
pub(crate) fn plan(Import(file): &Import, profile: &Profile, play: &Play) -> ImportPlan {
    let fate = |differs, has_own| match (differs, has_own) {
        (false, _) => Fate::Nothing,
        (true, false) => Fate::Taken,
        (true, true) => Fate::LeftOut,
    };
    let (own, has_games) = (play.timeline(), !play.timeline().is_untouched());
    let mut theirs = file.timeline.iter().flat_map(|timeline| timeline.attempts());
    let has_play = theirs.any(|it| match has_games {
        true => it.is_unfinished() && !own.attempts().any(|ours| ours.continues(it)),
        false => it.is_touched(),
    });
    let merge = profile.records().clone().merge(&file.archive.records);
    let beaten_bests = merge.beaten.bests().len() as u32;
    let has_settings = ![profile.settings(), Settings::default()].contains(&file.settings);
    let (steps, own_steps) = (&file.archive.course.done, &profile.course().done);
    ImportPlan {
        games: merge.added.games().len() as u32,
        new_bests: merge.added.bests().len() as u32 - beaten_bests,
        beaten_bests,
        settings: fate(has_settings, profile.settings() != Settings::default()),
        play: fate(has_play, has_games),
        course: fate(!steps.is_empty() && steps != own_steps, !own_steps.is_empty()),
        hand_ins: profile.classroom().clone().merge(&file.classroom).len() as u32,
    }
}

pub(crate) fn apply(import: Import, profile: &mut Profile, play: &mut Play) -> Event {
    let (plan, Import(file)) = (plan(&import, profile, play), import);
    let settings = (plan.settings == Fate::Taken).then_some(file.settings);
    let timeline = file.timeline.filter(|_| plan.play == Fate::Taken);
    let attempts = timeline.iter().flat_map(|it| it.attempts()).map(fingerprint).collect();
    let course = (plan.course == Fate::Taken).then(|| file.archive.course.clone());
    let has_class = *file.classroom != Classroom::default();
    let class =
        if has_class { profile.edit_classroom().merge(&file.classroom) } else { Vec::new() };
    profile.import(
        &file.archive.records,
        Receipt { settings, course, attempts, class, ..Receipt::default() },
    );
    if let Some(timeline) = timeline {
        play.import(timeline);
    }
    if plan.games + plan.new_bests + plan.beaten_bests == 0 && plan.hand_ins > 0 {
        return Event::Transferred {
            transfer: Transfer::ImportedClass { hand_ins: plan.hand_ins },
        };
    }
    let transfer = Transfer::Imported {
        games: plan.games,
        bests: plan.new_bests + plan.beaten_bests,
        took_settings: plan.settings == Fate::Taken,
        took_play: plan.play == Fate::Taken,
        left_play: plan.play == Fate::LeftOut,
    };
    Event::Transferred { transfer }
}

pub(crate) fn undo(profile: &mut Profile, play: &mut Play) -> Option<Event> {
    let receipt = profile.undo_import()?;
    play.discard(|attempt| receipt.attempts.contains(&fingerprint(attempt)));
    Some(Event::ImportUndone)
}

fn fingerprint(attempt: &Attempt) -> (Puzzle, usize, u32) {
    let journal = &attempt.facts().journal;
    (attempt.puzzle(), journal.len(), journal.last().map_or(0, |entry| entry.at_ms))
}
