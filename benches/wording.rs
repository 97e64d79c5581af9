//! What it costs to word a screen: `cargo bench --bench wording`.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use parlor::app;
use parlor::chat::{Language, Screen};
use parlor::config::Location;
use parlor::console::{Room, Shown};
use parlor::discord::markup::Pictures;
use parlor::discord::render;

const ROUNDS: usize = 21;
const SCREENS_A_ROUND: u32 = 2000;
const GAME: [&str; 6] = ["/connect4 opponent:@bob first:me", "as bob", "Accept", "as ann", "4", "as bob"];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let screen = board().await?;
    let texts = screen.texts();
    println!("A Connect 4 board in play, of {} texts. Medians of {ROUNDS} rounds, in µs.\n", texts.len());
    println!("| Language | First use | Wording | Wording, markup and JSON |\n|---|---|---|---|");
    for language in Language::all() {
        let word = || texts.iter().for_each(|text| drop(black_box(text.spans(language))));
        let draw = || drop(black_box(serde_json::to_string(&render::message(&screen, language, &Pictures::default()))));
        println!("| {} | {:.0} | {:.1} | {:.1} |", language.tag(), micros(1, word), median(word), median(draw));
    }
    Ok(())
}

async fn board() -> Result<Screen, Box<dyn Error>> {
    let mut room = Room::new(app::local_host(&Location::Memory, Some(1)).await?.0, false, Language::ENGLISH);
    let mut latest = None;
    for line in GAME {
        let mut keep = |shown: Shown| {
            if let Shown::Public(screen) = shown {
                latest = Some(screen);
            }
            Ok(())
        };
        let _ = room.enter(line, &mut keep).await?;
    }
    Ok(latest.ok_or("no board was shown")?)
}

fn median(work: impl Fn() + Copy) -> f64 {
    let mut rounds: Vec<f64> = (0..ROUNDS).map(|_| micros(SCREENS_A_ROUND, work)).collect();
    rounds.sort_by(f64::total_cmp);
    rounds[ROUNDS / 2]
}

fn micros(times: u32, work: impl Fn()) -> f64 {
    let began = Instant::now();
    (0..times).for_each(|_| work());
    began.elapsed().as_secs_f64() * 1e6 / f64::from(times)
}
