//! Whether the gateway is really there.
//!
//! A dead connection looks open until a heartbeat goes unanswered, which can take over a minute. So
//! before anybody loses on time the host asks for a sign of life, and an extra heartbeat fetches one.
//! A shard that gives none is restarted: serenity leaves it for dead if that write fails.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardMessenger};

use super::Bot;
use super::watchdog::Watchdog;
use crate::chat::Time;

const POLL: Duration = Duration::from_millis(250);
/// Keeps to a quarter of what a connection may send.
const PROBE_GAP: Duration = Duration::from_secs(2);
const PROBE_PATIENCE: Duration = Duration::from_secs(3);
/// The last goes with the restart: on a closed socket it ends the shard, whose goodbye would spin.
const PROBES_BEFORE_RESTART: u32 = 4;

#[derive(Default)]
struct Pulse {
    /// It changes with each acknowledgement, of which serenity shows nothing else.
    latency: Option<Duration>,
    heard: Time,
    /// Probes on this connection since then.
    unanswered: u32,
}

/// Keeps `online` true for as long as every shard is connected and answering.
pub(super) async fn watch(bot: &Bot, manager: &ShardManager, shards: u32) {
    let mut pulses: HashMap<ShardId, Pulse> = HashMap::new();
    let (mut probed, mut unanswered_since) = (Time::default(), None);
    let mut watchdog = Watchdog::start(probe);
    loop {
        let runners = manager.runners.lock().await;
        let now = bot.host.watch().now();
        for (&shard, runner) in runners.iter() {
            let pulse = pulses.entry(shard).or_default();
            if runner.latency.is_some() && runner.latency != pulse.latency {
                *pulse = Pulse { latency: runner.latency, heard: now, unanswered: 0 };
            } else if runner.stage != ConnectionStage::Connected {
                pulse.unanswered = 0;
            }
        }
        let heard = pulses.values().map(|pulse| pulse.heard).min().unwrap_or_default();
        unanswered_since = unanswered_since.filter(|&since| heard <= since && since <= now);
        if watchdog.went_hungry() {
            unanswered_since = unanswered_since.or(Some(now));
        }
        bot.host.heard(heard - POLL);
        let connected = || runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        watchdog.feed(connected().map(|(_, runner)| runner.runner_tx.clone()).collect());
        let is_gap_over = now < probed || now.since(probed) >= PROBE_GAP;
        if is_gap_over && (bot.host.take_doubt() || unanswered_since.is_some()) {
            for (&shard, runner) in connected() {
                probe(&runner.runner_tx);
                pulses.entry(shard).or_default().unanswered += 1;
            }
            (probed, unanswered_since) = (now, unanswered_since.or(Some(now)));
        }
        let is_silent = unanswered_since.is_some_and(|since| now.since(since) >= PROBE_PATIENCE);
        let is_online = connected().count() == shards as usize && !is_silent;
        drop(runners);
        if is_online != *bot.online.borrow() {
            bot.online.send_replace(is_online);
            if !is_online {
                tracing::warn!(is_silent, "lost the gateway; clocks are stopped");
            }
        }
        for (&shard, pulse) in pulses.iter_mut().filter(|(_, pulse)| pulse.unanswered >= PROBES_BEFORE_RESTART) {
            tracing::warn!(shard = shard.0, "restarting a silent shard");
            pulse.unanswered = 0;
            manager.restart(shard).await;
        }
        tokio::time::sleep(POLL).await;
    }
}

fn probe(shard: &ShardMessenger) {
    shard.websocket_message(r#"{"op":1,"d":null}"#.into());
}
