use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, SystemTime},
};

use hanoi_game::{Answer, Frame, Game, Intent, Millis, Now, Query, Save, Shelf, Snapshot};
use tauri::{async_runtime, ipc::Channel};
use tokio::{
    sync::watch,
    time::{Instant, timeout_at},
};

pub struct Host {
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

impl Live {
    fn show(&self, frame: Frame) {
        if let Some(page) = &self.page {
            // A page that has gone will subscribe again when it is back.
            let _ = page.send(frame);
        }
    }
}

impl Host {
    pub fn start(game: Game) -> Arc<Self> {
        let live = Mutex::new(Live { game, page: None });
        let host =
            Arc::new(Self { launched: Instant::now(), live, changed: watch::Sender::new(()) });
        async_runtime::spawn(host.clone().keep_time());
        async_runtime::spawn(host.clone().think());
        host
    }

    pub fn subscribe(&self, page: Channel<Frame>) {
        self.live().page = Some(page);
        // The page is there to be seen, and this gives it its first frame.
        self.dispatch(vec![Intent::Visible { visible: true }]);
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

    pub fn change(&self, change: impl FnOnce(&mut Game, Now) -> Frame) {
        let mut live = self.live();
        let frame = change(&mut live.game, Now { ms: self.now(), date: SystemTime::now().into() });
        live.show(frame);
        self.changed.send_replace(());
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.live().game.snapshot(self.now())
    }

    pub fn take_saves(&self) -> Vec<Save> {
        self.live().game.take_saves(self.now())
    }

    pub fn saved(&self, shelf: Shelf, success: bool) {
        let mut live = self.live();
        if let Some(frame) = live.game.saved(shelf, success, self.now()) {
            live.show(frame);
        }
    }

    /// Sleeps until the game asks to be woken, or until it may have changed its mind.
    async fn keep_time(self: Arc<Self>) {
        let mut changes = self.changes();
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
        let mut changes = self.changes();
        loop {
            let Some(search) = self.live().game.search() else {
                let _ = changes.changed().await;
                continue;
            };
            let finding = async_runtime::spawn_blocking(|| search.run()).await?;
            self.change(|game, now| game.found(finding, now));
        }
    }

    fn now(&self) -> Millis {
        self.launched.elapsed().as_millis() as Millis
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.live.lock().expect("the game has not panicked")
    }
}
