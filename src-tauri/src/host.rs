use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use hanoi_game::{Answer, Frame, Game, Intent, Millis, Query};
use tauri::{AppHandle, async_runtime, ipc::Channel};
use tokio::{
    sync::watch,
    time::{Instant, timeout_at},
};

use crate::store;

pub struct Host {
    app: AppHandle,
    launched: Instant,
    /// One lock for both, so that frames leave in the order in which they were made.
    live: Mutex<Live>,
    /// Nudges the tasks that work in the background.
    changed: watch::Sender<()>,
}

struct Live {
    game: Game,
    page: Option<Channel<Frame>>,
}

impl Host {
    pub fn start(app: AppHandle) -> Arc<Self> {
        let game = Game::open(|shelf| store::read(&app, shelf).unwrap_or_default());
        let live = Mutex::new(Live { game, page: None });
        let host =
            Arc::new(Self { app, launched: Instant::now(), live, changed: watch::Sender::new(()) });
        async_runtime::spawn(host.clone().keep_time());
        async_runtime::spawn(host.clone().think());
        host
    }

    pub fn subscribe(&self, page: Channel<Frame>) {
        self.live().page = Some(page);
        self.change(|game, now| Frame { events: Vec::new(), view: game.view(now) });
    }

    pub fn dispatch(&self, intents: Vec<Intent>) {
        for intent in intents {
            self.change(|game, now| game.apply(intent, now));
        }
    }

    pub async fn query(&self, query: Query) -> tauri::Result<Answer> {
        let answer = self.live().game.query(query);
        async_runtime::spawn_blocking(answer).await
    }

    fn change(&self, change: impl FnOnce(&mut Game, Millis) -> Frame) {
        let mut live = self.live();
        let frame = change(&mut live.game, self.launched.elapsed().as_millis() as Millis);
        for (shelf, document) in live.game.take_unsaved() {
            if let Err(error) = store::write(&self.app, shelf, document) {
                eprintln!("{} was not saved: {error}", shelf.file_name());
            }
        }
        if let Some(page) = &live.page {
            // A page that has gone will subscribe again when it is back.
            let _ = page.send(frame);
        }
        self.changed.send_replace(());
    }

    /// Sleeps until the game asks to be woken, or until it may have changed its mind.
    async fn keep_time(self: Arc<Self>) {
        let mut changes = self.changed.subscribe();
        loop {
            let Some(due) = self.live().game.wake_at() else {
                let _ = changes.changed().await;
                continue;
            };
            let deadline = self.launched + Duration::from_millis(due);
            if timeout_at(deadline, changes.changed()).await.is_err() {
                self.change(Game::wake);
            }
        }
    }

    /// Runs the game's deep searches one at a time, so that impatient clicks cannot pile them up.
    async fn think(self: Arc<Self>) -> tauri::Result<()> {
        let mut changes = self.changed.subscribe();
        loop {
            let Some(search) = self.live().game.search() else {
                let _ = changes.changed().await;
                continue;
            };
            let finding = async_runtime::spawn_blocking(|| search.run()).await?;
            self.change(|game, now| game.found(finding, now));
        }
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.live.lock().expect("the game has not panicked")
    }
}
