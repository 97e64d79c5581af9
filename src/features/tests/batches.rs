//! Jobs that share a transaction: what a batch costs, and that it acts as its jobs would one by one.

use std::sync::atomic::{AtomicU64, Ordering};

use async_trait::async_trait;
use futures_util::future::join_all;
use tokio::sync::Notify;

use super::server::Server;
use crate::chat::*;
use crate::host::*;
use crate::store::PersonalData;

/// Holds the worker until it is let go, so that whatever is queued meanwhile becomes one batch.
#[derive(Default)]
struct Gate {
    reached: Notify,
    opened: Notify,
    trips: AtomicU64,
}

#[async_trait(?Send)]
impl Feature for Gate {
    fn about(&self) -> About {
        About::with_scope("gate", Scope::Everywhere)
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }

    async fn on_server_event(&self, cx: &mut Context, _: &ServerEvent) -> Result<()> {
        self.trips.store(cx.store.trips(), Ordering::Relaxed);
        self.reached.notify_one();
        self.opened.notified().await;
        Ok(())
    }
}

#[async_trait(?Send)]
impl Handlers for Gate {
    type Command = ();
    type Control = ();

    fn commands(_: &[&About]) -> Vec<((), SlashCommand)> {
        Vec::new()
    }

    fn parse_control(_: &str, _: &str) -> Option<()> {
        Some(())
    }

    async fn command(_: &mut Context, _: &Request, (): (), _: &Arguments) -> Result<Answer> {
        unreachable!("it has no commands")
    }

    async fn control(_: &mut Context, _: &Request, (): (), _: &[String]) -> Result<Answer> {
        panic!("a planted fault")
    }
}

struct Batcher {
    server: Server,
    gate: &'static Gate,
}

impl Batcher {
    async fn new() -> Batcher {
        let gate: &'static Gate = Box::leak(Box::default());
        Batcher { server: Server::with(vec![Registered::new(gate)]).await, gate }
    }

    /// Ann challenges Bob to Connect 4 and moves first. Gives the id of her first column.
    async fn start_game(&mut self) -> String {
        self.server.check("as ann; /connect4 opponent:@bob first:me rated:false; as bob; Accept", "ann's turn").await;
        self.server.control("1").0
    }

    fn click(&mut self, name: &str, control: &str) -> Request {
        self.server.click(name, control)
    }

    /// Gives each reply as text, and the trips to the database that the batch made, from BEGIN to COMMIT.
    async fn run(&self, requests: Vec<Request>) -> (Vec<String>, u64) {
        let (before, responses) =
            self.while_held(join_all(requests.into_iter().map(|it| self.server.host.handle(it)))).await;
        let (after, ()) = self.while_held(async {}).await;
        let text = |response: Response| match response.reply {
            Some(Reply::Update(screen)) => crate::console::render::Painter::default().screen(&screen),
            Some(Reply::Refuse(refusal)) => refusal.0.english(),
            other => format!("{other:?}"),
        };
        let (idle, ()) = self.while_held(async {}).await;
        // The trips from one hold to the next, with nothing between them, are not the batch's.
        (responses.into_iter().map(text).collect(), after - before - (idle - after))
    }

    /// `work` is first polled while the worker is held.
    async fn while_held<T>(&self, work: impl Future<Output = T>) -> (u64, T) {
        let held = async {
            self.gate.reached.notified().await;
            tokio::join!(biased; work, async { self.gate.opened.notify_one() }).0
        };
        let (_, result) =
            tokio::join!(self.server.host.report(ServerEvent::Listed(Shard { index: 1, count: 1 }, Vec::new())), held);
        (self.gate.trips.load(Ordering::Relaxed), result)
    }

    async fn moves_logged(&self) -> i64 {
        self.server.count("SELECT count(*) FROM log WHERE act = 'move'").await
    }
}

#[tokio::test]
async fn a_batch_of_moves_makes_no_more_trips_than_one_move() {
    let mut batcher = Batcher::new().await;
    let mut moves = Vec::new();
    for _ in 0..20 {
        let column = batcher.start_game().await;
        moves.push(batcher.click("ann", &column));
    }
    let (replies, trips) = batcher.run(moves).await;
    assert!(replies.iter().all(|reply| reply.contains("bob's turn")), "{replies:?}");
    assert_eq!(batcher.moves_logged().await, 20);
    assert_eq!(trips, 6, "BEGIN, the receipts, the sessions, their seats, the writes and COMMIT");
}

#[tokio::test]
async fn each_job_in_a_batch_sees_those_before_it() {
    let mut batcher = Batcher::new().await;
    let (first, other_game) = (batcher.start_game().await, batcher.start_game().await);
    let second = first.replace(":1:m:", ":2:m:");
    let redelivered = batcher.click("ann", &other_game);
    let batch = vec![
        batcher.click("bob", &first),
        batcher.click("ann", &first),
        batcher.click("ann", &first),
        redelivered.clone(),
        batcher.click("ann", &second),
        batcher.click("bob", &second),
        redelivered,
    ];
    let wanted = ["not your turn", "bob's turn", "bob's turn", "bob's turn", "not your turn", "ann's turn", "None"];
    for (reply, wanted) in batcher.run(batch).await.0.iter().zip(wanted) {
        assert!(reply.contains(wanted), "no {wanted:?} in {reply}");
    }
    assert_eq!(batcher.moves_logged().await, 3);
}

#[tokio::test]
async fn a_panic_or_an_unreadable_game_spares_the_rest_of_the_batch() {
    let mut batcher = Batcher::new().await;
    let columns = [batcher.start_game().await, batcher.start_game().await, batcher.start_game().await];
    batcher.server.sql("UPDATE seats SET wins = -1 WHERE session_id = 2").await;
    let mut batch: Vec<_> = columns.iter().map(|column| batcher.click("ann", column)).collect();
    batch.insert(1, batcher.click("ann", "gate:panic"));
    let wanted = ["bob's turn", "something went wrong", "set aside", "bob's turn"];
    for (reply, wanted) in batcher.run(batch).await.0.iter().zip(wanted) {
        assert!(reply.contains(wanted), "no {wanted:?} in {reply}");
    }
    assert_eq!(batcher.moves_logged().await, 2);
}

#[tokio::test]
async fn a_click_behind_an_erasure_does_not_bring_the_person_back() {
    let mut batcher = Batcher::new().await;
    batcher.start_game().await;
    batcher.server.enter("Resign; Confirm; Rematch").await;
    let (rematch, bob) = (batcher.server.control("Rematch").0, crate::console::person("bob").unwrap().id);
    let batch = vec![batcher.click("bob", &format!("privacy:erase:{bob}")), batcher.click("ann", &rematch)];
    assert!(batcher.run(batch).await.0[1].contains("Your opponent has left"));
    assert_eq!(batcher.server.count("SELECT count(DISTINCT user_id) FROM seats").await, 1);
}
