use super::{
    contents::Contents,
    document::{self, FORMAT, Parsed},
    reader::Reader,
    v2::Parts,
};
use crate::protocol::ImportError;

pub const MOST_IMPORT_BYTES: u64 = 100_000_000;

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
        match Parsed::new(&text) {
            Err(error) if !error.is_data() => {
                Err(ImportError::Broken { line: error.line() as u32 })
            }
            Err(_) | Ok(Parsed { is_export: false, .. }) => Err(ImportError::Foreign),
            Ok(parsed) if parsed.is_newer() => Err(ImportError::Newer),
            Ok(parsed) => {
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
