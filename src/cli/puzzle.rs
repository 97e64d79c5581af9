//! `parlor puzzle`. The bot's own puzzles come of the system's randomness, so no seed gives them.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use serde_json::json;

use super::{Ended, game_parser, number_up_to};
use crate::chance::Chance;
use crate::games::puzzle::{Puzzle, WEEK};
use crate::games::{GameKind, Level};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser(|about| about.puzzles().is_some()))]
    game: &'static GameKind,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N", value_parser = number_up_to(u64::MAX))]
    seed: Option<u64>,
    /// How many to make
    #[arg(long, value_name = "N", default_value = "1", value_parser = number_up_to::<usize>(1_000_000))]
    count: usize,
    /// Make them all of this level, instead of going through a week's
    #[arg(long, value_name = "L", value_parser = PossibleValuesParser::new(Level::NAMES))]
    level: Option<String>,
}

pub fn run(arguments: &Arguments) -> Ended {
    let puzzles = arguments.game.about.puzzles().ok_or("that game has no puzzles")?;
    let mut chance = arguments.seed.map_or_else(Chance::fresh, Chance::seeded);
    for of_the_day in WEEK.into_iter().cycle().take(arguments.count) {
        let level = arguments.level.as_deref().and_then(Level::named).unwrap_or(of_the_day);
        let Puzzle { position, goal, solution, .. } = puzzles.make(level, &mut chance);
        let goal = (puzzles.word_goal)(goal).english();
        writeln!(
            io::stdout(),
            "{}",
            json!({ "position": position, "solution": solution, "goal": goal, "level": level })
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
