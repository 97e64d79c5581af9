//! The command line.

mod analyze;
mod check;
mod copy;
mod logging;
mod personal_data;
mod puzzle;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use tracing::Level;

use crate::chat::{Language, UserId, whole_number};
use crate::config::{BadSetting, Location, Source};
use crate::games::{self, About, GameKind};
use crate::host::HostSettings;
use crate::{app, console};

const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set, so Parlor cannot connect to Discord. To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file called .env in this folder.
To play in a terminal without Discord, run: parlor play";

/// The exit status for a missing or wrong setting.
const BAD_USAGE: u8 = 2;

/// A Discord bot that hosts games. With no command, it runs the bot.
#[derive(Parser)]
#[command(version, after_help = "Settings come from the environment or .env; `parlor check` shows them.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Play in this terminal, on a database of its own (parlor-play.db)
    Play {
        /// Keep nothing, repeat the same dice, and let `wait 2h` advance a simulated clock
        #[arg(long, value_name = "N", value_parser = number_up_to(u64::MAX))]
        seed: Option<u64>,
        #[arg(long, value_name = "L", value_parser = language, default_value = "en", help = format!("Play in this language: {}", language_tags()))]
        language: Language,
    },
    /// Check the settings, the database and the token, and print the invite link
    Check {
        /// Do not ask Discord about the token
        #[arg(long)]
        offline: bool,
    },
    /// Copy the database to a SQLite file, even while the bot is running
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Copy everything into an empty database, from SQLite to PostgreSQL or back, and check the copy
    Copy {
        /// The new database, written like DATABASE_URL
        url: String,
    },
    /// Print everything stored about somebody as JSON, even while the bot is running
    Export {
        /// Their Discord id
        #[arg(value_parser = personal_data::user_id)]
        user_id: UserId,
    },
    /// Resign somebody's games and erase them for good, even while the bot is running
    Erase {
        /// Their Discord id
        #[arg(value_parser = personal_data::user_id)]
        user_id: UserId,
    },
    /// Read a position from each line of input, and describe it in a line of JSON
    Analyze(analyze::Arguments),
    /// Make puzzles like the daily ones, and print each as a line of JSON
    Puzzle(puzzle::Arguments),
}

type Ended = Result<ExitCode, Box<dyn Error>>;

/// A parser for a whole number, however it is grouped.
fn number_up_to<N>(most: N) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: Copy + Display + FromStr + PartialOrd + TryFrom<i64>,
{
    move |typed| {
        let number = typed.parse().ok().or_else(|| N::try_from(whole_number(typed)?).ok());
        number.filter(|number| *number <= most).ok_or_else(|| format!("this is not a whole number from 0 to {most}"))
    }
}

/// A parser for the name of any game that suits.
fn game_parser(suits: fn(&About) -> bool) -> impl TypedValueParser<Value = &'static GameKind> {
    let names = games::ALL.iter().filter(|kind| suits(kind.about)).map(|kind| kind.about.name);
    PossibleValuesParser::new(names).try_map(|name| games::find(&name).ok_or("no such game"))
}

fn language(typed: &str) -> Result<Language, String> {
    Language::find(typed).ok_or_else(|| format!("Parlor does not speak that. It speaks {}", language_tags()))
}

fn language_tags() -> String {
    Vec::from_iter(Language::all().map(Language::tag)).join(", ")
}

pub fn main() -> ExitCode {
    let task = Arguments::parse().command;
    // One thread costs least for each move; the database and the computer have threads of their own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let ended = runtime.map_err(Into::into).and_then(|runtime| {
        let ended = runtime.block_on(run(task));
        runtime.shutdown_background();
        ended
    });
    ended.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error}");
        if error.is::<BadSetting>() { BAD_USAGE.into() } else { ExitCode::FAILURE }
    })
}

async fn run(task: Option<Task>) -> Ended {
    match task {
        None => serve().await,
        Some(Task::Play { seed, language }) => play(seed, language).await,
        Some(Task::Check { offline }) => check::run(offline).await,
        Some(Task::Backup { file }) => copy::backup(&database()?, &file).await,
        Some(Task::Copy { url }) => copy::copy(&database()?, &url).await,
        Some(Task::Export { user_id }) => personal_data::export(&database()?, user_id).await,
        Some(Task::Erase { user_id }) => personal_data::erase(&database()?, user_id).await,
        Some(Task::Analyze(arguments)) => analyze::run(&arguments),
        Some(Task::Puzzle(arguments)) => puzzle::run(&arguments),
    }
}

async fn serve() -> Ended {
    let settings = Source::load()?.settings()?;
    let Some(token) = &settings.token else {
        eprintln!("{NO_TOKEN}\n");
        return if io::stdin().is_terminal() && io::stdout().is_terminal() {
            play(None, Language::ENGLISH).await
        } else {
            Ok(BAD_USAGE.into())
        };
    };
    logging::start(settings.log.clone(), Level::INFO);
    app::serve(&settings, token).await?;
    Ok(ExitCode::SUCCESS)
}

/// Reads only the settings that it uses, so that a half-written `.env` stops nobody playing.
async fn play(seed: Option<u64>, language: Language) -> Ended {
    let source = Source::load()?;
    logging::start(source.log()?, Level::WARN);
    let location = if seed.is_some() { Location::Memory } else { Location::File("parlor-play.db".into()) };
    // A script is not a flood, so there is no limit unless one is asked for.
    let rate_limit = source.rate_limit()?.unwrap_or(0);
    let settings = HostSettings { rate_limit, contact: source.contact()?, ..HostSettings::local(console::BOT, seed) };
    let (host, worker) = app::start_host(&location, settings).await?;
    let played = console::run(host, language).await;
    worker.await?;
    played?;
    Ok(ExitCode::SUCCESS)
}

fn database() -> Result<Location, Box<dyn Error>> {
    match Source::load()?.database()? {
        Location::Memory => Err("DATABASE_URL names a database in memory, which no other process can reach.".into()),
        location => Ok(location),
    }
}
