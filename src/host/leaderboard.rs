//! `/leaderboard` and `/stats`.

use std::sync::LazyLock;

use super::desk::{Desk, Result, refuse};
use crate::chat::{Arguments, Command, GuildId, Kind, Parameter, Refusal, Reply, Request, Screen};
use crate::games;
use crate::pet;
use crate::scores::{Career, Scoreboard};

pub static GAME_NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| games::ALL.iter().map(|kind| kind.about.name).collect());
static RANKED: LazyLock<Vec<&str>> = LazyLock::new(|| GAME_NAMES.iter().copied().chain([pet::NAME]).collect());

pub fn commands() -> Vec<Command> {
    let ranked =
        Parameter::optional("game", "Which game's ladder; without this, rated wins in all", Kind::Choice(&RANKED));
    let user = Parameter::optional("user", "Whose card; without this, yours", Kind::User);
    let game = Parameter::optional("game", "Show only this game", Kind::Choice(&GAME_NAMES));
    vec![
        Command::public("leaderboard", "See who leads this server", [ranked]),
        Command::public("stats", "See a player's ratings, records and bests", [user, game]),
    ]
}

impl Desk {
    pub async fn leaderboard(&mut self, request: &Request, arguments: &Arguments) -> Result<Reply> {
        let game = arguments.text("game").unwrap_or_default();
        let main = games::find(game).and_then(|kind| Scoreboard::all_of(kind.about).first().copied());
        let key = if game == pet::NAME { (game, "") } else { main.unwrap_or(Scoreboard::Overall).key() };
        Ok(Reply::Public(self.page(request, key, 0).await?))
    }

    /// Anybody may turn the pages, and then sees their own rank.
    pub async fn leaderboard_control(&mut self, request: &Request, control: &str) -> Result<Reply> {
        let [game, board, page, _] = control.split(':').collect::<Vec<_>>()[..] else {
            return Err(Refusal::unknown_control().into());
        };
        let page = page.parse().map_err(|_| Refusal::unknown_control())?;
        Ok(Reply::Update(self.page(request, (game, board), page).await?))
    }

    pub async fn stats(&mut self, request: &Request, arguments: &Arguments) -> Result<Reply> {
        let (caller, guild, only) = (&request.person, request.place.guild, arguments.text("game"));
        let person = arguments.user("user").unwrap_or(caller);
        if person.is_bot {
            return refuse("Bots keep no stats. Name a person instead.");
        }
        if guild.is_none() && person.id != caller.id {
            return refuse("Other people's stats belong to a server. Ask there instead.");
        }
        let mut career = Career { name: person.name.clone(), games: Vec::new(), against_caller: None, pet: None };
        for kind in games::ALL.iter().filter(|kind| only.is_none_or(|name| name == kind.about.name)) {
            career.games.extend(self.store.career(guild, person.id, kind.about).await?);
        }
        if only.is_none() {
            career.pet = self.pet_summary(request, person.id).await?;
        }
        if person.id != caller.id {
            career.against_caller = Some(self.store.head_to_head(guild, (caller.id, person.id), only).await?);
        }
        Ok(Reply::Public(career.screen()))
    }

    async fn page(&mut self, request: &Request, (game, board): (&str, &str), number: i64) -> Result<Screen> {
        let guild = server(request)?;
        if game == pet::NAME {
            self.check_allowed(request, pet::NAME).await?;
            return Ok(pet::leaderboard(&self.store.pet_page(guild, number, &request.person).await?));
        }
        let board = Scoreboard::find(game, board).ok_or_else(Refusal::unknown_control)?;
        let page = self.store.page(guild, board, number, (request.person.id, &request.person.name)).await?;
        Ok(board.screen(&page))
    }
}

fn server(request: &Request) -> Result<GuildId, Refusal> {
    request
        .place
        .guild
        .ok_or_else(|| Refusal::new("Leaderboards belong to a server. Ask there, or see /stats for your games here."))
}
