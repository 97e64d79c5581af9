//! One gateway session: serenity's `Shard`, run on a thread of its own.
//!
//! After some close frames its runner reads the ended socket again and again without yielding, until a write fails.
//! On its own thread that holds up nothing else, and the supervisor can send the write.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    ConnectionStage, Context, Event, GatewayIntents, Http, RawEventHandler, ReadyEvent, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::sync::{Mutex, Notify, mpsc};

use super::diagnostics;
use super::events::{self, News};
use super::resumable::Resumable;
use crate::chat::Shard;
use crate::host::Shards;

pub const STATUS_INTERVAL: Duration = Duration::from_millis(200);
/// It is unprivileged, and tells when a server adds or removes Parlor. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

/// What the thread tells its supervisor, in order. Dropping the receiver ends the thread.
pub enum Signal {
    Opened(ShardMessenger),
    /// The event that begins a session follows this.
    Began(Resumable),
    /// One for every event, so that they can be counted.
    Event(Option<News>),
    /// Sent all the time, unless the thread is stuck.
    Status {
        is_connected: bool,
        was_acknowledged: bool,
    },
    Warning(String),
    Ended(Box<serenity::Result<()>>),
}

type Signals = mpsc::UnboundedSender<Signal>;

struct Handler {
    shard: Shard,
    signals: Signals,
    /// Where serenity connects again to resume.
    url: Arc<Mutex<String>>,
}

pub enum Start {
    /// At this address.
    Identify(String),
    Resume(Resumable),
}

/// serenity then resumes the session for as long as it can.
pub fn open(shard: Shard, start: Start, http: Arc<Http>, shards: Arc<Shards>) -> mpsc::UnboundedReceiver<Signal> {
    let (url, inherited) = match start {
        Start::Identify(url) => (url, None),
        Start::Resume(session) => (session.url.clone(), Some(session)),
    };
    let url = Arc::new(Mutex::new(url));
    let (signals, received) = mpsc::unbounded_channel();
    let own = signals.clone();
    let thread = std::thread::Builder::new().name(format!("shard-{}", shard.index)).spawn(move || {
        let (warnings, fatal) = (own.clone(), Arc::new(Notify::new()));
        let heard_fatal = Arc::clone(&fatal).notified_owned();
        let _listening = diagnostics::listen(move |warning| {
            if diagnostics::fatal_cause(&warning).is_some() {
                fatal.notify_one();
            }
            warnings.send(Signal::Warning(warning)).ok();
        });
        match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(async {
                tokio::select! {
                    biased;
                    () = own.closed() => {}
                    // Otherwise serenity might resume before the supervisor has read the warning.
                    () = heard_fatal => {}
                    () = withhold_while_lapsed(&url, shard, &shards) => {}
                    ended = run(shard, Arc::clone(&url), inherited, http, &own) => send_in_order(&own, Signal::Ended(Box::new(ended))).await,
                }
            }),
            Err(error) => drop(own.send(Signal::Ended(Box::new(Err(error.into()))))),
        }
    });
    if let Err(error) = thread {
        signals.send(Signal::Ended(Box::new(Err(error.into())))).ok();
    }
    received
}

/// Without the address, serenity cannot resume a session that another process may have taken up. The connection itself
/// stays, so that people are told when the database is down.
async fn withhold_while_lapsed(url: &Mutex<String>, shard: Shard, shards: &Shards) {
    let mut withheld = None;
    while let Some(end) = shards.lease_end(shard) {
        if end > Instant::now() {
            withheld = None;
        } else if withheld.is_none() {
            withheld = Some(url.lock().await);
        }
        tokio::time::sleep_until(end.max(Instant::now() + STATUS_INTERVAL).into()).await;
    }
    std::future::pending().await
}

async fn run(
    shard: Shard,
    url: Arc<Mutex<String>>,
    inherited: Option<Resumable>,
    http: Arc<Http>,
    signals: &Signals,
) -> serenity::Result<()> {
    let id = ShardId(shard.index);
    let info = ShardInfo { id, total: shard.count };
    let mut connected = serenity::all::Shard::new(Arc::clone(&url), http.token(), info, INTENTS, None).await?;
    if let Some(session) = inherited {
        session.resume(&mut connected).await?;
    }
    let manager = idle_manager(shard, Arc::clone(&http));
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(Handler { shard, signals: signals.clone(), url })],
        manager: Arc::clone(&manager),
        shard: connected,
        http,
    });
    let messenger = ShardMessenger::new(&runner);
    let status = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage: ConnectionStage::Handshake };
    manager.runners.lock().await.insert(id, status);
    signals.send(Signal::Opened(messenger)).ok();
    tokio::select! {
        ended = runner.run() => ended,
        () = report_status(&manager, id, signals) => Ok(()),
    }
}

/// A runner reports to a manager, and asks it for a successor when it must identify again. That is the supervisor's
/// job, so this one has no address to connect to, and has already heard that the runner stopped.
fn idle_manager(shard: Shard, http: Arc<Http>) -> Arc<ShardManager> {
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: shard.index,
        shard_init: 0,
        shard_total: shard.count,
        ws_url: Arc::default(),
        http,
        intents: INTENTS,
        presence: None,
    });
    manager.shutdown_finished(ShardId(shard.index));
    manager
}

async fn report_status(manager: &ShardManager, id: ShardId, signals: &Signals) {
    loop {
        tokio::time::sleep(STATUS_INTERVAL).await;
        let status = manager.runners.lock().await.get_mut(&id).map(|runner| {
            let is_connected = runner.stage == ConnectionStage::Connected;
            // The latency is set at each acknowledgement, of which serenity shows nothing else.
            Signal::Status { is_connected, was_acknowledged: runner.latency.take().is_some() && is_connected }
        });
        if let Some(status) = status {
            send_in_order(signals, status).await;
        }
    }
}

/// serenity handles each event in a task, so a signal must queue behind those that have not run yet.
async fn send_in_order(signals: &Signals, signal: Signal) {
    let signals = signals.clone();
    tokio::spawn(async move { drop(signals.send(signal)) }).await.ok();
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(ReadyEvent { ready, .. }) = &event {
            ready.resume_gateway_url.clone_into(&mut *self.url.lock().await);
            let session = Resumable { id: ready.session_id.clone(), url: ready.resume_gateway_url.clone(), events: 0 };
            self.signals.send(Signal::Began(session)).ok();
        }
        self.signals.send(Signal::Event(events::read(event, self.shard))).ok();
    }
}
