//! Carries out the runtime's effects, and decides nothing.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard},
    time::{Duration, SystemTime},
};

use hanoi_game::{
    AnyAnswer, Done, Effect, Export, FileChange, Frame, Input, Intent, Millis, Now, Query, Reply,
    Runtime, ShellIntent, Transfer,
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
        let live = Live { runtime: store.open_game(), page: None, alarm: None };
        let (live, store) = (Mutex::new(live), Mutex::new(store));
        Arc::new(Self { launched: Instant::now(), live, store, written: Condvar::new() })
    }

    pub fn subscribe(&self, page: Channel<Frame>) {
        self.live().page = Some(page);
    }

    /// There is no answer if its job failed.
    pub async fn query(&self, query: Query) -> Option<AnyAnswer> {
        let reply = self.live().runtime.query(query);
        match reply {
            Reply::Ready(answer) => Some(AnyAnswer::Game(answer)),
            Reply::Slow(job) => match async_runtime::spawn_blocking(|| job.run()).await {
                Ok(Done::Answer(answer)) => answer,
                _ => None,
            },
        }
    }

    pub fn export(
        &self,
        export: &Export,
    ) -> Result<impl Iterator<Item = String> + use<>, Transfer> {
        self.live().runtime.export(export)
    }

    /// Stops the clock, and waits for the last save.
    pub fn finish(self: &Arc<Self>) {
        self.handle(Input::Intent(Intent::Shell(ShellIntent::Hide { hidden: true })));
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
                Effect::Run(job) => {
                    async_runtime::spawn(async move {
                        let done = async_runtime::spawn_blocking(|| job.run()).await;
                        host.handle(Input::Done(done.ok()));
                    });
                }
                Effect::Write(changes) => {
                    async_runtime::spawn_blocking(move || {
                        host.handle(Input::Written(host.write(&changes)));
                        host.written.notify_all();
                    });
                }
            }
        }
    }

    fn write(&self, changes: &[FileChange]) -> bool {
        let mut store = self.store.lock().expect("no save has panicked");
        let written = changes.iter().try_for_each(|change| store.make(change));
        written.inspect_err(|error| eprintln!("Not saved: {error}")).is_ok()
    }

    fn now(&self) -> Now {
        Now { ms: self.launched.elapsed().as_millis() as Millis, date: SystemTime::now().into() }
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.live.lock().expect("the game has not panicked")
    }
}
