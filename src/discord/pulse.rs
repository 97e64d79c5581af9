//! Whether the gateway is really there.
//!
//! A dead connection looks open until a heartbeat goes unanswered, which can take over a minute. So
//! before anybody loses on time the host asks for a sign of life, and an extra heartbeat fetches one.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use super::Bot;
use crate::chat::Time;

const POLL: Duration = Duration::from_millis(250);
/// Keeps to a quarter of what a connection may send.
const PROBE_GAP: Duration = Duration::from_secs(2);
const PROBE_PATIENCE: Duration = Duration::from_secs(3);
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

#[derive(Default)]
struct Pulse {
    /// It changes with each acknowledgement, of which serenity shows nothing else.
    latency: Option<Duration>,
    heard: Time,
}

/// Keeps `online` true for as long as every shard is connected and answering.
pub(super) async fn watch(bot: &Bot, manager: &ShardManager, shards: u32) {
    let mut pulses: HashMap<ShardId, Pulse> = HashMap::new();
    let (mut probed, mut unanswered_since) = (Time::default(), None);
    loop {
        let runners = manager.runners.lock().await;
        let now = bot.host.watch().now();
        for (&shard, runner) in runners.iter() {
            let pulse = pulses.entry(shard).or_default();
            if runner.latency.is_some() && runner.latency != pulse.latency {
                *pulse = Pulse { latency: runner.latency, heard: now };
            }
        }
        let heard = pulses.values().map(|pulse| pulse.heard).min().unwrap_or_default();
        unanswered_since = unanswered_since.filter(|&since| heard <= since && since <= now);
        bot.host.heard(heard - POLL);
        let connected = || runners.values().filter(|runner| runner.stage == ConnectionStage::Connected);
        let is_gap_over = now < probed || now.since(probed) >= PROBE_GAP;
        if is_gap_over && (bot.host.take_doubt() || unanswered_since.is_some()) {
            connected().for_each(|runner| runner.runner_tx.websocket_message(HEARTBEAT.into()));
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
        tokio::time::sleep(POLL).await;
    }
}
