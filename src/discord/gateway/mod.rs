//! Discord's gateway: twilight speaks its protocol, and Parlor supervises each shard.

mod connection;
mod events;
mod identify;
mod session;
mod supervisor;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use futures_util::future::join_all;
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, spawn_local};

use self::connection::Resumable;
pub(super) use self::identify::{IdentifyQueue, Offer};
use self::supervisor::{Ending, Supervisor};
use super::{Bot, Error};
use crate::chat::Shard;
use crate::config::Token;

pub struct Gateway {
    pub(super) bot: Arc<Bot>,
    pub shards: u32,
    queue: IdentifyQueue,
    token: Token,
    /// Why Discord has refused the bot for good, which stops it.
    pub(super) refusal: RefCell<Option<Error>>,
}

/// A shard that is being kept connected.
pub struct Running {
    end: oneshot::Sender<Ending>,
    task: JoinHandle<()>,
    session: Rc<RefCell<Option<Resumable>>>,
}

impl Gateway {
    pub(super) fn new(bot: Arc<Bot>, shards: u32, queue: IdentifyQueue, token: Token) -> Gateway {
        Gateway { bot, shards, queue, token, refusal: RefCell::default() }
    }

    pub fn shard(&self, index: u32) -> Shard {
        Shard { index, count: self.shards }
    }

    /// Keeps every shard connected until the bot is stopping.
    pub async fn run_all(self: &Rc<Gateway>) {
        let running = Vec::from_iter((0..self.shards).map(|index| self.start(index, None)));
        self.bot.until_stopping().await;
        join_all(running.into_iter().map(|running| running.end(Ending::Close))).await;
    }

    /// `inherited` is what [`Running::session`] gave, in any process.
    pub fn start(self: &Rc<Gateway>, index: u32, inherited: Option<&str>) -> Running {
        let session = Rc::new(RefCell::new(inherited.and_then(|json| serde_json::from_str(json).ok())));
        let (gateway, latest, (end, ending)) = (Rc::clone(self), Rc::clone(&session), oneshot::channel());
        let task = spawn_local(async move {
            if let Err(refusal) = Supervisor::run(&gateway, gateway.shard(index), &latest, ending).await {
                gateway.refusal.borrow_mut().get_or_insert(refusal);
                gateway.bot.stop();
            }
        });
        Running { end, task, session }
    }
}

impl Running {
    pub fn session(&self) -> Option<String> {
        write(&self.session)
    }

    /// Disconnects, and gives the session for another process to resume.
    pub async fn leave_open(self) -> Option<String> {
        let session = Rc::clone(&self.session);
        self.end(Ending::LeaveOpen).await;
        write(&session)
    }

    async fn end(self, ending: Ending) {
        self.end.send(ending).ok();
        self.task.await.ok();
    }
}

fn write(session: &RefCell<Option<Resumable>>) -> Option<String> {
    serde_json::to_string(session.borrow().as_ref()?).ok()
}
