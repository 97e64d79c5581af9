//! Whether the gateway is really there.
//!
//! A dead connection looks open until a heartbeat goes unanswered, which can take over a minute. So
//! before anybody loses on time an extra heartbeat, called a probe, must be acknowledged.
//! A shard that acknowledges none is restarted, because serenity does not restart one whose write failed.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardMessenger};

use super::Bot;
use super::watchdog::Watchdog;
use crate::chat::Time;

const POLL: Duration = Duration::from_millis(250);
/// Probes then use at most a quarter of what Discord lets a connection send.
const PROBE_GAP: Duration = Duration::from_secs(2);
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
/// The last is sent with the restart. On a closed socket it ends the shard, which would otherwise loop while closing.
const PROBES_BEFORE_RESTART: u32 = 4;

#[derive(Default)]
struct ShardHealth {
    /// It changes with each acknowledgement, of which serenity shows nothing else.
    latency: Option<Duration>,
    acknowledged: Time,
    /// Probes on this connection since then.
    unanswered: u32,
}

/// Keeps `online` true for as long as every shard is connected and answering.
pub(super) async fn watch(bot: &Bot, manager: &ShardManager, shards: u32) {
    let mut shards_health: HashMap<ShardId, ShardHealth> = HashMap::new();
    let (mut probed, mut unanswered_since) = (Time::default(), None);
    let mut watchdog = Watchdog::start(probe);
    loop {
        let runners = manager.runners.lock().await;
        let now = bot.host.clock().now();
        for (&shard, runner) in runners.iter() {
            let health = shards_health.entry(shard).or_default();
            if runner.latency.is_some() && runner.latency != health.latency {
                *health = ShardHealth { latency: runner.latency, acknowledged: now, unanswered: 0 };
            } else if runner.stage != ConnectionStage::Connected {
                health.unanswered = 0;
            }
        }
        let acknowledged = shards_health.values().map(|health| health.acknowledged).min().unwrap_or_default();
        unanswered_since = unanswered_since.filter(|&since| acknowledged <= since && since <= now);
        if watchdog.has_expired() {
            unanswered_since = unanswered_since.or(Some(now));
        }
        bot.host.set_received_until(acknowledged - POLL);
        let connected = || runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        watchdog.reset(connected().map(|(_, runner)| runner.runner_tx.clone()).collect());
        let is_gap_over = now < probed || now.since(probed) >= PROBE_GAP;
        if is_gap_over && (bot.host.take_awaiting_heartbeat() || unanswered_since.is_some()) {
            for (&shard, runner) in connected() {
                probe(&runner.runner_tx);
                shards_health.entry(shard).or_default().unanswered += 1;
            }
            (probed, unanswered_since) = (now, unanswered_since.or(Some(now)));
        }
        let is_silent = unanswered_since.is_some_and(|since| now.since(since) >= PROBE_TIMEOUT);
        let is_online = connected().count() == shards as usize && !is_silent;
        drop(runners);
        if is_online != *bot.online.borrow() {
            bot.online.send_replace(is_online);
            if !is_online {
                tracing::warn!(is_silent, "lost the gateway; clocks are stopped");
            }
        }
        for (&shard, health) in
            shards_health.iter_mut().filter(|(_, health)| health.unanswered >= PROBES_BEFORE_RESTART)
        {
            tracing::warn!(shard = shard.0, "restarting a silent shard");
            health.unanswered = 0;
            manager.restart(shard).await;
        }
        tokio::time::sleep(POLL).await;
    }
}

fn probe(shard: &ShardMessenger) {
    shard.websocket_message(r#"{"op":1,"d":null}"#.into());
}
