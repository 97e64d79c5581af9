//! What a tournament and a royale cost, at two sizes.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parlor::Chance;
use serde_json::json;

use crate::measures::cpu_time;
use crate::standin::{Bot, Discord, Place, User};

const ROUNDS: usize = 8;
const ROYALES: u32 = 20;

/// Everybody presses Play at once, and the later of each two resigns.
pub async fn swiss() {
    for (size, tournaments) in [(26, 10), (256, 1)] {
        let discord = Discord::start().await;
        let bot = Bot::running(&discord, &[]).await;
        let (cpu, mut slowest, mut games) = (cpu_time(&bot), Duration::ZERO, 0);
        for _ in 0..tournaments {
            let (room, players) = (Place::server(), crowd(size));
            let options = json!({ "game": "connect4", "rounds": ROUNDS });
            let card = discord.slash(&players[0], room, "tournament new", options).await.message;
            for player in &players {
                discord.click(player, &card, "Join").await.shows("Joined");
            }
            let card = discord.click(&players[0], &card, "Start").await.shows("Round 1");
            for round in 2..=ROUNDS + 1 {
                let mut boards = Vec::new();
                for players in players.chunks(32) {
                    boards.extend(join_all(players.iter().map(|player| discord.click(player, &card, "Play"))).await);
                }
                for (player, board) in players.iter().zip(boards).filter(|(_, board)| board.text().contains("'s turn"))
                {
                    let prompt = discord.click(player, &board.message, "Resign").await.message;
                    discord.click(player, &prompt, "Confirm").await.whispers("You resigned");
                    games += 1;
                }
                // The round is paired as its last game ends, and this waits behind that.
                let (began, next) = (Instant::now(), format!("Round {round} of"));
                while round <= ROUNDS && !discord.click(&players[0], &card, "Pairings").await.text().contains(&next) {}
                slowest = slowest.max(began.elapsed());
            }
        }
        let a_game = (cpu_time(&bot) - cpu) / games;
        println!("swiss {size}: {a_game:.1?} of CPU for each of {games} games; the next round within {slowest:.0?}");
        discord.assert_no_violations();
    }
}

/// The same fifty play rated games, answering all at once.
pub async fn royale() {
    let discord = Discord::start().await;
    let _bot = Bot::running(&discord, &[]).await;
    let (room, players) = (Place::server(), crowd(50));
    let (mut slowest_round, mut slowest_end, mut chance) = (Duration::ZERO, Duration::ZERO, Chance::seeded(1));
    for _ in 0..ROYALES {
        let lobby = discord.slash(&players[0], room, "royale", json!({})).await.message;
        join_all(players[1..].iter().map(|player| discord.click(player, &lobby, "Join"))).await;
        let mut board = discord.click(&players[0], &lobby, "Start").await.message;
        while !board.text().contains("Champion") {
            let (began, answers) = (Instant::now(), board.controls());
            join_all(players.iter().map(|player| discord.click(player, &board, &answers[chance.below(4) as usize].0)))
                .await;
            board = discord.message(board.id);
            let slowest = if board.text().contains("Champion") { &mut slowest_end } else { &mut slowest_round };
            *slowest = began.elapsed().max(*slowest);
        }
    }
    println!(
        "royale 50: a round's taps all answered within {slowest_round:.0?}, and the last round's within {slowest_end:.0?}"
    );
    discord.assert_no_violations();
}

fn crowd(size: usize) -> Vec<User> {
    (0..size).map(|number| User::new(&format!("Player {number}"))).collect()
}
