//! Pairs of people playing Connect 4 to a shared timetable.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use parlor::Chance;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::standin::{Discord, Message, Pending, Place, User};

pub struct Table {
    people: [User; 2],
    board: Message,
    chance: Chance,
}

pub struct Run {
    /// Sorted. Each runs from when its click was due, so that falling behind shows.
    pub latencies: Vec<Duration>,
    /// Of any one click, rematches included.
    pub slowest: Duration,
    pub interactions: usize,
    pub took: Duration,
}

pub async fn seat(discord: &Discord, server: Place, tables: u64) -> Vec<Table> {
    let mut seated = Vec::new();
    for seed in 0..tables {
        let people = [User::new("Ann"), User::new("Bob")];
        let invitation =
            discord.slash(&people[0], server.beside(), "connect4", json!({ "opponent": people[1].json() })).await;
        let board = discord.click(&people[1], &invitation.message, "Accept").await.message;
        seated.push(Table { people, board, chance: Chance::seeded(seed) });
    }
    seated
}

/// Makes `moves` moves at `rate` a second, with a rematch after each game on top.
pub async fn run(discord: &Discord, tables: &mut [Table], moves: u32, rate: f64) -> Run {
    let (began, next, interactions, latencies) = (Instant::now(), Cell::new(0), Cell::new(0), RefCell::new(Vec::new()));
    let slowest = Cell::new(Duration::ZERO);
    let answer = async |pending: Pending| {
        let sent = Instant::now();
        interactions.set(interactions.get() + 1);
        let act = pending.answer_within(Duration::from_secs(10)).await.expect("an answer");
        slowest.set(slowest.get().max(sent.elapsed()));
        assert!(!act.message.private, "refused: {}", act.text());
        (act.message, pending)
    };
    let play = async |table: &mut Table| {
        // Pings follow up on the latest interaction, so each is kept until the next but one.
        let mut kept = std::collections::VecDeque::new();
        while next.get() < moves {
            let due = began + Duration::from_secs_f64(f64::from(next.replace(next.get() + 1)) / rate);
            if !table.board.text().contains("'s turn") {
                for person in &table.people {
                    let (board, pending) = answer(discord.send_click(person, &table.board, "Rematch")).await;
                    table.board = board;
                    kept.push_back(pending);
                }
            }
            let mover = &table.people[usize::from(table.board.text().contains("Bob**'s turn"))];
            let mut columns = table.board.controls();
            columns.retain(|(label, _)| label.len() == 1);
            let (_, column) = table.chance.pick(&columns).expect("an open column").clone();
            sleep_until(due).await;
            let (board, pending) = answer(discord.send_control(mover, &table.board, column, Duration::ZERO)).await;
            latencies.borrow_mut().push(due.elapsed());
            table.board = board;
            kept.push_back(pending);
            kept.drain(..kept.len().saturating_sub(4)).for_each(Pending::forget);
        }
    };
    join_all(tables.iter_mut().map(play)).await;
    let mut latencies = latencies.into_inner();
    latencies.sort();
    Run { latencies, slowest: slowest.get(), interactions: interactions.get(), took: began.elapsed() }
}

impl Run {
    pub fn percentile(&self, percent: usize) -> Duration {
        self.latencies[self.latencies.len() * percent / 100]
    }

    pub fn moves_a_second(&self) -> f64 {
        self.latencies.len() as f64 / self.took.as_secs_f64()
    }
}
