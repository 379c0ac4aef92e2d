//! When to save: soon after each change, and never on the thread that takes input.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use hanoi_game::Intent;
use tauri::async_runtime;
use tokio::time::{sleep, timeout};

use crate::{host::Host, store::Store};

/// Changes that come within this time share a save.
const GATHER: Duration = Duration::from_millis(120);
const RETRY: Duration = Duration::from_secs(2);

pub struct Saver {
    host: Arc<Host>,
    store: Mutex<Store>,
}

impl Saver {
    pub fn start(host: Arc<Host>, store: Store) -> Arc<Self> {
        let saver = Arc::new(Self { host, store: Mutex::new(store) });
        async_runtime::spawn(saver.clone().keep_saving());
        saver
    }

    /// Stops the clock and saves for the last time.
    pub fn finish(&self) {
        self.host.dispatch(vec![Intent::Visible { visible: false }]);
        self.save();
    }

    async fn keep_saving(self: Arc<Self>) -> tauri::Result<()> {
        let mut changes = self.host.changes();
        loop {
            sleep(GATHER).await;
            changes.mark_unchanged();
            let saver = self.clone();
            if async_runtime::spawn_blocking(move || saver.save()).await? {
                let _ = changes.changed().await;
            } else {
                let _ = timeout(RETRY, changes.changed()).await;
            }
        }
    }

    /// Writes whatever is due, and says whether all went well.
    fn save(&self) -> bool {
        // Locked before the snapshot is taken, so that an older one never follows a newer.
        let mut store = self.store.lock().expect("no save has panicked");
        let mut all_saved = true;
        for save in self.host.take_saves() {
            let shelf = save.shelf;
            let result = store.write(save).inspect_err(|error| eprintln!("Not saved: {error}"));
            self.host.saved(shelf, result.is_ok());
            all_saved &= result.is_ok();
        }
        all_saved
    }
}
