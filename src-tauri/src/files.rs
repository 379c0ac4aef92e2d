//! What the store and the player's own files have in common.

use std::{borrow::Cow, fs, io, path::Path};

/// Text as an editor may have saved it: UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Writes a draft beside the file and then renames it, so that a failure leaves the file as it was.
pub fn replace(
    path: &Path,
    draft_prefix: &str,
    write: impl FnOnce(&mut fs::File) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // With the permissions that any new file gets, and not a temporary file's.
    let mut draft = tempfile::Builder::new()
        .prefix(draft_prefix)
        .make_in(folder, |name| fs::File::create_new(name))?;
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
