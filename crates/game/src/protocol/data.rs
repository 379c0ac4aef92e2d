use serde::{Deserialize, Serialize};
use specta::Type;

/// Something about the stored data that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    /// A file was damaged, and its twin was whole.
    Recovered,
    /// Both were damaged, and something was lost.
    Salvaged,
    CannotSave,
    NewerVersion,
    OpenElsewhere,
}

impl Notice {
    pub(crate) const ALL: [Self; 5] = [
        Self::Recovered,
        Self::Salvaged,
        Self::CannotSave,
        Self::NewerVersion,
        Self::OpenElsewhere,
    ];
}

/// Something to do with a file that the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Errand {
    Export,
    ExportCsv,
    Import,
}

/// What an import would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ImportPlan {
    /// Finished games that are not here yet.
    pub games: u32,
    /// Bests at puzzles that have none here, and bests that would replace the player's own.
    pub new_bests: u32,
    pub beaten_bests: u32,
    pub settings: Fate,
    /// The file's game in progress.
    pub play: Fate,
    /// Its progress in the course.
    pub course: Fate,
    /// Hand-ins and pupils' work that are not here yet.
    pub hand_ins: u32,
}

impl ImportPlan {
    pub(crate) fn changes_nothing(self) -> bool {
        self.games + self.new_bests + self.beaten_bests + self.hand_ins == 0
            && ![self.settings, self.play, self.course].contains(&Fate::Taken)
    }
}

/// What becomes of a part of a file that cannot be merged with the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// The file has none, or the same.
    Nothing,
    Taken,
    /// The player has their own, which stays.
    LeftOut,
}

/// How an [`Errand`] ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Transfer {
    Exported,
    /// How many games were new, and how many bests were new or better.
    #[serde(rename_all = "camelCase")]
    Imported {
        games: u32,
        bests: u32,
        took_settings: bool,
        took_play: bool,
        /// Whether its game in progress was left out, because the player has their own.
        left_play: bool,
    },
    /// An import whose only results were hand-ins.
    ImportedClass {
        #[serde(rename = "handIns")]
        hand_ins: u32,
    },
    Refused {
        why: ImportError,
    },
    /// The system could not read or write the file, and gave this reason.
    Failed {
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ImportError {
    TooLarge {
        megabytes: u32,
    },
    /// It is not an export of this app.
    Foreign,
    /// It stops being JSON on this line.
    Broken {
        line: u32,
    },
    /// It is JSON, but something in it makes no sense: first in the part of this name, unless the
    /// fault is in what is missing.
    Damaged {
        part: Option<String>,
    },
    Newer,
}
