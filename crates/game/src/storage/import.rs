use serde::Deserialize;

use super::{
    contents::Contents,
    document::{self, FORMAT, Parsed},
    reader::Reader,
    v2::Parts,
};
use crate::protocol::ImportError;

pub const MOST_IMPORT_BYTES: u64 = 100_000_000;

/// Read first and by itself, so that a huge file of other JSON is refused in one quick pass.
#[derive(Deserialize)]
struct Mark {
    format: String,
}

/// An exported file that has been read and found whole.
#[derive(Debug)]
pub struct Import(pub(crate) Contents);

impl Import {
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        Self::check_size(bytes.len() as u64)?;
        let text = document::decode(bytes);
        if !text.contains(FORMAT) {
            return Err(ImportError::Foreign);
        }
        let broken = |error: serde_json::Error| ImportError::Broken { line: error.line() as u32 };
        match serde_json::from_str::<Mark>(&text) {
            Ok(Mark { format }) if format == FORMAT => {}
            Err(error) if !error.is_data() => return Err(broken(error)),
            _ => return Err(ImportError::Foreign),
        }
        match Parsed::new(text.as_bytes()).map_err(broken)? {
            parsed if parsed.is_newer() => Err(ImportError::Newer),
            parsed => {
                let mut reader = Reader::strict();
                let (contents, part) = parsed.contents(&mut reader, &mut Parts::default());
                if reader.faults() == 0 {
                    Ok(Self(contents))
                } else {
                    Err(ImportError::Damaged { part })
                }
            }
        }
    }

    pub fn check_size(bytes: u64) -> Result<(), ImportError> {
        let megabytes = (MOST_IMPORT_BYTES / 1_000_000) as u32;
        if bytes > MOST_IMPORT_BYTES { Err(ImportError::TooLarge { megabytes }) } else { Ok(()) }
    }
}
