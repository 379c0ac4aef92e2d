//! Carries out the runtime's effects, and decides nothing.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard},
    time::{Duration, SystemTime},
};

use hanoi_game::{
    Answer, Effect, Frame, Input, Intent, Millis, Now, Query, Runtime, Save, Snapshot,
};
use tauri::{
    async_runtime::{self, JoinHandle},
    ipc::Channel,
};
use tokio::time::{Instant, sleep_until};

use crate::store::Store;

pub struct Host {
    launched: Instant,
    /// One lock for all, so that frames leave in the order in which they were made.
    live: Mutex<Live>,
    store: Mutex<Store>,
    written: Condvar,
}

struct Live {
    runtime: Runtime,
    page: Option<Channel<Frame>>,
    alarm: Option<JoinHandle<()>>,
}

impl Host {
    pub fn start(mut store: Store) -> Arc<Self> {
        let live = Live { runtime: Runtime::new(store.open_game()), page: None, alarm: None };
        let (live, store) = (Mutex::new(live), Mutex::new(store));
        Arc::new(Self { launched: Instant::now(), live, store, written: Condvar::new() })
    }

    pub fn subscribe(self: &Arc<Self>, page: Channel<Frame>) {
        self.live().page = Some(page);
        // The page is there to be seen, and this gives it its first frame.
        self.handle(Input::Intent(Intent::Visible { visible: true }));
    }

    pub async fn query(&self, query: Query) -> tauri::Result<Answer> {
        let answer = self.live().runtime.game().query(query);
        async_runtime::spawn_blocking(answer).await
    }

    pub fn snapshot(&self) -> Snapshot {
        self.live().runtime.snapshot(self.now().ms)
    }

    /// Stops the clock, and waits for the last save.
    pub fn finish(self: &Arc<Self>) {
        self.handle(Input::Intent(Intent::Visible { visible: false }));
        drop(self.written.wait_while(self.live(), |live| live.runtime.is_writing()));
    }

    pub fn handle(self: &Arc<Self>, input: Input) {
        let mut live = self.live();
        for effect in live.runtime.handle(input, self.now()) {
            let host = self.clone();
            match effect {
                // A page that has gone will subscribe again when it is back.
                Effect::Show(frame) => _ = live.page.as_ref().map(|page| page.send(*frame)),
                Effect::WakeAt(time) => {
                    let alarm = async_runtime::spawn(async move {
                        sleep_until(host.launched + Duration::from_millis(time)).await;
                        host.handle(Input::Wake);
                    });
                    live.alarm.replace(alarm).inspect(|earlier| earlier.abort());
                }
                Effect::Run(search) => {
                    async_runtime::spawn(async move {
                        let finding = async_runtime::spawn_blocking(|| search.run()).await;
                        host.handle(Input::Found(finding.ok()));
                    });
                }
                Effect::Write(saves) => {
                    async_runtime::spawn_blocking(move || {
                        host.handle(Input::Written(host.write(saves)));
                        host.written.notify_all();
                    });
                }
            }
        }
    }

    fn write(&self, saves: Vec<Save>) -> Result<(), usize> {
        let mut store = self.store.lock().expect("no save has panicked");
        saves.into_iter().enumerate().try_for_each(|(written, save)| {
            store.write(save).inspect_err(|error| eprintln!("Not saved: {error}")).or(Err(written))
        })
    }

    fn now(&self) -> Now {
        Now { ms: self.launched.elapsed().as_millis() as Millis, date: SystemTime::now().into() }
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.live.lock().expect("the game has not panicked")
    }
}
