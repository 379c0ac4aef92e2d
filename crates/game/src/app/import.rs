//! An import: reading it, what it would change, and making that change.

use super::{
    App, Event, Frame, StorageEvent,
    transfer::{Adoption, ImportError, ImportPlan, Transfer},
};
use crate::{
    assignment::Works,
    classes::{AssignmentDraft, HandIns},
    climb::ClimbProgress,
    course::CourseProgress,
    play::Games,
    puzzles::PuzzleDraft,
    records::{Records, Score},
    settings::Settings,
    storage::{Document, FORMAT, Reader, Section},
    time::Now,
    workshop::Workbook,
};

pub const MAX_IMPORT_BYTES: u64 = 100_000_000;
/// How much of a damaged field's name is quoted.
const QUOTED: usize = 40;

/// An exported file that has been read and found whole.
pub struct Import {
    settings: Settings,
    games: Games,
    records: Records,
    course: CourseProgress,
    climb: ClimbProgress,
    workbook: Workbook,
    works: Works,
    hand_ins: HandIns,
    editor: PuzzleDraft,
    draft: AssignmentDraft,
}

impl Import {
    pub fn check_size(bytes: u64) -> Result<(), ImportError> {
        let megabytes = (MAX_IMPORT_BYTES / 1_000_000) as u32;
        if bytes > MAX_IMPORT_BYTES { Err(ImportError::TooLarge { megabytes }) } else { Ok(()) }
    }

    pub fn read(text: &str) -> Result<Self, ImportError> {
        if !text.contains(FORMAT) {
            return Err(ImportError::Foreign);
        }
        let reader = &mut match Document::parse(text) {
            Err(error) if !error.is_data() => {
                return Err(ImportError::Broken { line: error.line() as u32 });
            }
            Err(_) | Ok(Document { is_export: false, .. }) => return Err(ImportError::Foreign),
            Ok(document) if document.is_newer() => return Err(ImportError::Newer),
            Ok(document) => Reader::new(document),
        };
        let import = Self {
            settings: Section::read(reader),
            games: Section::read(reader),
            records: Section::read(reader),
            course: Section::read(reader),
            climb: Section::read(reader),
            workbook: Section::read(reader),
            works: Section::read(reader),
            hand_ins: Section::read(reader),
            editor: Section::read(reader),
            draft: Section::read(reader),
        };
        reader.finish();
        let part = reader.damaged_field().map(|name| name.chars().take(QUOTED).collect());
        if reader.is_whole() { Ok(import) } else { Err(ImportError::Damaged { part }) }
    }
}

impl ImportPlan {
    fn changes_nothing(self) -> bool {
        let Self { settings, play, course, climb, workshop, editor, draft, .. } = self;
        self.games + self.new_bests + self.beaten_bests + self.hand_ins + self.works == 0
            && self.best_level == 0
            && !self.register
            && ![settings, play, course, climb, workshop, editor, draft].contains(&Adoption::Taken)
    }
}

impl App {
    /// Shows what a file would change, to be accepted or cancelled by an intent. One that would
    /// change nothing leaves the import before it to be undone.
    pub fn offer(&mut self, import: Import, now: Now) -> Frame {
        let plan = self.plan(&import);
        self.offered = (!plan.changes_nothing()).then_some((import, plan));
        let transfer = self.offered.is_none().then_some(Transfer::Imported { plan });
        self.report(transfer.map(Into::into), now)
    }

    pub(super) fn import(&mut self, import: Import) -> StorageEvent {
        let plan = self.plan(&import);
        let Import {
            settings,
            games,
            records,
            course,
            climb,
            workbook,
            works,
            hand_ins,
            editor,
            draft,
        } = import;
        self.settings.import(settings);
        self.play.games().import(games);
        self.records.import(records);
        self.course.progress.import(course);
        self.climb.progress.import(climb);
        self.workshop.workbook.import(workbook);
        self.assignments.works.import(works);
        self.classes.hand_ins.import(hand_ins);
        self.editor.import(editor);
        self.classes.draft.import(draft);
        StorageEvent::Transferred { transfer: Transfer::Imported { plan } }
    }

    fn plan(&mut self, file: &Import) -> ImportPlan {
        let (own, theirs) = (&self.records.results, &file.records.results);
        let mut merged = own.clone();
        merged.merge(theirs);
        let is_beaten = |best: &&Score| merged.best(best.puzzle) != Some(**best);
        let hand_ins = HandIns::clone(&self.classes.hand_ins).admit(file.hand_ins.kept());
        let works = Works::clone(&self.assignments.works).admit(&file.works);
        let (games, steps) = (&**self.play.games(), &file.course.done);
        let has_game = file.games.0.attempts().any(|theirs| {
            theirs.is_unfinished() && !games.0.attempts().any(|ours| ours.continues(theirs))
        });
        let has_steps = !steps.is_empty() && *steps != self.course.progress.done;
        let (best_level, mut climb) = (self.climb.progress.best, file.climb.clone());
        // The best is told of apart from the run.
        climb.best = best_level;
        ImportPlan {
            games: (merged.games().len() - own.games().len()) as u32,
            new_bests: (merged.bests().len() - own.bests().len()) as u32,
            beaten_bests: own.bests().iter().filter(is_beaten).count() as u32,
            hand_ins: hand_ins.added,
            works: works.added,
            no_room: hand_ins.left_out + works.left_out,
            settings: adoption(&*self.settings, &file.settings),
            play: if has_game { adoption(games, &file.games) } else { Adoption::Nothing },
            course: if has_steps {
                adoption(&*self.course.progress, &file.course)
            } else {
                Adoption::Nothing
            },
            best_level: if file.climb.best > best_level { file.climb.best } else { 0 },
            climb: if climb.has_run_under_way() {
                adoption(&*self.climb.progress, &climb)
            } else {
                Adoption::Nothing
            },
            workshop: match adoption(&*self.workshop.workbook, &file.workbook) {
                Adoption::LeftOut => Adoption::Nothing,
                other => other,
            },
            keeps_programs: self.workshop.workbook.clashes_with(&file.workbook),
            register: self.classes.hand_ins.gains_register(&file.hand_ins),
            editor: adoption(&*self.editor, &file.editor),
            draft: adoption(&*self.classes.draft, &file.draft),
        }
    }
}

impl From<Transfer> for Event {
    fn from(transfer: Transfer) -> Self {
        Self::Storage(StorageEvent::Transferred { transfer })
    }
}

fn adoption<T: Section>(own: &T, theirs: &T) -> Adoption {
    let mut merged = own.clone();
    merged.merge(theirs);
    if merged != *own {
        Adoption::Taken
    } else if theirs == own || *theirs == T::default() {
        Adoption::Nothing
    } else {
        Adoption::LeftOut
    }
}
