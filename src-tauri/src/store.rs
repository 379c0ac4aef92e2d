//! The disk. The store plugin overwrites a file in place, so a crash can tear it; the game therefore
//! first has the same text put in a backup, by an atomic rename.

use std::{
    collections::BTreeMap,
    error::Error,
    fs::{self, TryLockError},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use hanoi_game::{FileChange, Files, Runtime};
use tauri::{AppHandle, Manager};
use tauri_plugin_store::StoreExt;

use crate::files::{decode, replace};

/// A save that was under way at a crash leaves a file whose name begins like this.
const DRAFT: &str = "saving-";

pub struct Store {
    app: AppHandle,
    folder: PathBuf,
    /// Held for the life of the process. The system releases it even after a crash.
    lock: Option<fs::File>,
}

impl Store {
    pub fn new(app: AppHandle) -> tauri::Result<Self> {
        Ok(Self { folder: app.path().app_data_dir()?, app, lock: None })
    }

    pub fn open_game(&mut self) -> Runtime {
        let is_taken = self.claim().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        Runtime::open(&self.read(), is_taken)
    }

    pub fn make(&mut self, change: &FileChange) -> Result<(), Box<dyn Error>> {
        self.claim()?;
        let path = self.folder.join(change.name());
        let done = match change {
            FileChange::Write { name, text } if name.ends_with(".bak") => {
                replace(&path, DRAFT, |file| file.write_all(text.as_bytes()))?;
                // The rename must be on the disk before the main file is put at risk. Windows cannot ask.
                let _ = fs::File::open(&self.folder).and_then(|folder| folder.sync_all());
                Ok(())
            }
            FileChange::Write { name, text } => return self.save_by_plugin(name, text),
            FileChange::Rename { to, .. } => fs::rename(path, self.folder.join(to)),
            FileChange::Remove { .. } => fs::remove_file(path),
        };
        Ok(done.or_else(
            |error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) },
        )?)
    }

    /// Takes the folder for this process. Fails with `WouldBlock` if another has it.
    fn claim(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            let lock = fs::File::create(self.folder.join("lock"))?;
            // Some network file systems have no locks, which is no reason not to save.
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Err(ErrorKind::WouldBlock.into());
            }
            self.lock = Some(lock);
            // Nothing else would ever erase what is in these. Earlier releases had one, called `draft`.
            for name in self.names().filter(|name| name.starts_with(DRAFT) || name == "draft") {
                let _ = fs::remove_file(self.folder.join(name));
            }
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    /// A file that is there but cannot be read counts as damaged, so that it is never written over.
    /// Of one that was set aside, the game needs only the name.
    fn read(&self) -> Files {
        let file = |name: String| {
            let is_in_use = name.ends_with(".json") || name.ends_with(".json.bak");
            let bytes = is_in_use.then(|| fs::read(self.folder.join(&name)).ok()).flatten();
            (name, decode(&bytes.unwrap_or_default()).into_owned())
        };
        self.names().map(file).collect()
    }

    fn save_by_plugin(&self, name: &str, text: &str) -> Result<(), Box<dyn Error>> {
        let store = (self.app.store_builder(name).create_new().disable_auto_save())
            .defaults(serde_json::from_str(text)?)
            // In the backup's order, so that opening can see that they are alike and read just one.
            .serialize(|all| Ok(serde_json::to_vec(&BTreeMap::from_iter(all))?))
            .build()?;
        let saved = store.save();
        // Left open, it would be written again at exit, with no backup made first.
        store.close_resource();
        Ok(saved?)
    }
}
