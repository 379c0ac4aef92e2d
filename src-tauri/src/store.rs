//! The disk. The store plugin overwrites a file in place, so a crash can tear it; each save
//! therefore first puts the same content in a backup, by an atomic rename.

use std::{
    collections::BTreeMap,
    error::Error,
    fs::{self, TryLockError},
    io::{self, ErrorKind, Write},
    path::PathBuf,
    time::UNIX_EPOCH,
};

use hanoi_game::{File, Game, Save};
use tauri::{AppHandle, Manager};
use tauri_plugin_store::StoreExt;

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

    pub fn open_game(&mut self) -> Game {
        let taken = self.claim().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        let mut game = Game::open(|file| self.read(file));
        if taken {
            game.never_save();
        }
        game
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
        }
        Ok(())
    }

    /// A file that is there but cannot be read counts as damaged, so that it is never written over.
    fn read(&self, file: File) -> Option<Vec<u8>> {
        let path = self.path(file);
        path.exists().then(|| fs::read(path).unwrap_or_default())
    }

    pub fn write(&mut self, Save { shelf, damaged, snapshot }: Save) -> Result<(), Box<dyn Error>> {
        self.claim()?;
        let [main, backup] = shelf.files();
        let document = snapshot.document(shelf);

        let draft = self.folder.join("draft");
        let mut file = fs::File::create(&draft)?;
        file.write_all(&serde_json::to_vec(&document)?)?;
        file.sync_all()?;
        drop(file);
        let set_aside = |file| if damaged.contains(&file) { self.set_aside(file) } else { Ok(()) };
        set_aside(backup)?;
        fs::rename(draft, self.path(backup))?;
        // The rename must be on the disk before the main file is put at risk. Windows cannot ask.
        if let Ok(folder) = fs::File::open(&self.folder) {
            let _ = folder.sync_all();
        }
        set_aside(main)?;

        let store = (self.app.store_builder(main.name()).create_new().disable_auto_save())
            .defaults(document.into_iter().collect())
            // In the backup's order, so that opening can see that they are twins and read just one.
            .serialize(|all| Ok(serde_json::to_vec(&BTreeMap::from_iter(all))?))
            .build()?;
        let saved = store.save();
        // Left open, it would be written again at exit, with no backup made first.
        store.close_resource();
        Ok(saved?)
    }

    fn set_aside(&self, file: File) -> io::Result<()> {
        let stamp = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let aside = self.folder.join(format!("{}.damaged-{stamp}", file.name()));
        match fs::rename(self.path(file), aside) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn path(&self, file: File) -> PathBuf {
        self.folder.join(file.name())
    }
}
