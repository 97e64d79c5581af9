//! A server for one test: typed lines in, a terminal's text out, and a database that outlives restarts.

use std::time::Duration;

use tokio::task::JoinHandle;

use crate::chat::Language;
use crate::chat::*;
use crate::console::render::Painter;
use crate::console::{BOT, Room, Shown};
use crate::host::{Host, HostSettings, Registered, Registry};
use crate::store::scratch::Scratch;

pub struct Server {
    pub host: Host,
    room: Room,
    worker: JoinHandle<()>,
    pub scratch: Scratch,
    /// Those of the latest screen.
    controls: Vec<(String, ControlId)>,
    clicks: u64,
}

impl Server {
    /// With Parlor's own features, and these.
    pub async fn with(extra: Vec<Registered>) -> Server {
        let features = Registry::new(crate::features::list().into_iter().chain(extra).collect());
        Server::open(Scratch::new(), Box::leak(Box::new(features))).await
    }

    pub async fn new() -> Server {
        Server::with(Vec::new()).await
    }

    pub async fn restart(self) -> Server {
        let Server { host, room, worker, scratch, .. } = self;
        let (features, now) = (host.features(), host.clock().now());
        drop((host, room));
        worker.await.unwrap();
        let server = Server::open(scratch, features).await;
        server.host.clock().advance_to(now + Duration::from_secs(1));
        server
    }

    /// Types lines split by `; `, and gives what the last of them showed.
    pub async fn enter(&mut self, lines: &str) -> String {
        let mut shown = Vec::new();
        for line in lines.split("; ") {
            shown.clear();
            let mut show = |each: Shown| {
                if let Shown::Public(screen) | Shown::Private(screen) = &each {
                    self.controls =
                        screen.controls().into_iter().map(|(label, id)| (label.english(), id.clone())).collect();
                }
                shown.push(each.paint(Painter { now: self.host.clock().now(), ..Painter::default() }));
                Ok(())
            };
            assert!(self.room.enter(line, &mut show).await.unwrap().is_continue());
        }
        shown.join("\n")
    }

    pub async fn check(&mut self, lines: &str, wanted: &str) -> String {
        let shown = self.enter(lines).await;
        assert!(shown.contains(wanted), "{lines}: no {wanted:?} in\n{shown}");
        shown
    }

    pub fn control(&self, label: &str) -> ControlId {
        self.controls.iter().find(|(name, _)| name == label).expect(label).1.clone()
    }

    /// A click on the newest of all messages, for the test to send and deliver itself.
    pub fn click(&mut self, name: &str, control: &str) -> Request {
        self.clicks += 1;
        let id = InteractionId::first_at(self.host.clock().now() + HOUR).0 + self.clicks;
        Request {
            id: InteractionId(id),
            made: self.host.clock().now(),
            person: crate::console::person(name).unwrap(),
            place: Place { guild: Some(GuildId(1)), channel: ChannelId(1) },
            parent: None,
            permissions: Permissions { manages_server: true, bot_can_post: true, ..Permissions::default() },
            locales: Default::default(),
            token: "token".to_owned(),
            message: Some(MessageId(id)),
            any_message: Some(MessageId(id)),
            input: Input::Click(ControlId(control.to_owned())),
        }
    }

    /// Lets time pass and timers fire, while nothing in the outbox is delivered.
    pub async fn pass_undelivered(&self, span: Duration) {
        let until = self.host.clock().now() + span;
        while let Some(timer) = self.host.next_timers(until, 1).await.pop() {
            self.host.clock().advance_to(timer.due);
            assert!(!self.host.fire(timer).await.failed);
        }
        self.host.clock().advance_to(until);
    }

    /// Gives what the outbox had waiting.
    pub async fn catch_up(&mut self) -> String {
        let (mut shown, painter) = (Vec::new(), Painter { now: self.host.clock().now(), ..Painter::default() });
        let mut show = |each: Shown| {
            shown.push(each.paint(painter));
            Ok(())
        };
        self.room.catch_up(&mut show).await.unwrap();
        shown.join("\n")
    }

    pub async fn sql(&self, sql: &str) {
        self.scratch.database.run(sql).await;
    }

    pub async fn count(&self, sql: &str) -> i64 {
        self.scratch.database.count(sql).await
    }

    pub async fn open(scratch: Scratch, features: &'static Registry) -> Server {
        let store = scratch.open().await;
        let (host, worker) = Host::start(
            store,
            features,
            HostSettings { contact: Some("ops@example.com".into()), ..HostSettings::local(BOT, Some(1)) },
        );
        Server {
            room: Room::new(host.clone(), false, Language::ENGLISH),
            host,
            worker,
            scratch,
            controls: Vec::new(),
            clicks: 0,
        }
    }
}
