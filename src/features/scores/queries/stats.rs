//! Questions about one player's past games.

use sqlx::Row;

use super::scoreboards::tallies;
use crate::chat::{GuildId, Time, UserId};
use crate::features::scores::rules::{GameStats, Outcome, Period, RECENT_RATINGS, Scoreboard, Season, Tally};
use crate::games::{self, About, Level};
use crate::store::{Result, Store, guild_column};

/// None if they have finished no such game here.
pub async fn game_stats(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
    about: &'static About,
) -> Result<Option<GameStats>> {
    let query = sqlx::query(
        "SELECT count(*) FILTER (WHERE outcome = 'win') AS wins, count(*) FILTER (WHERE outcome = 'loss') AS losses,
                count(*) FILTER (WHERE outcome = 'draw') AS draws, max(rating) AS peak, max(beat) AS beat,
                min(score) FILTER (WHERE outcome = 'win') AS lowest, max(score) AS highest
         FROM results WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND NOT cleared",
    );
    let row = query.bind(user).bind(guild_column(guild)).bind(about.name).fetch_one(store.connection().await?).await?;
    let (wins, losses, draws) = (row.try_get("wins")?, row.try_get("losses")?, row.try_get("draws")?);
    let all_games = Tally { wins, losses, draws, ..Tally::default() };
    if all_games.played() == 0 {
        return Ok(None);
    }
    let mut scoreboards = Vec::new();
    for scoreboard in Scoreboard::all_of(about) {
        let [tally] = tallies(store, guild, user, [(scoreboard, Period::AllTime)]).await?;
        scoreboards.extend((tally.played() > 0).then_some((scoreboard, tally)));
    }
    let query = sqlx::query_scalar(
        "SELECT rating FROM results WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND rating IS NOT NULL AND NOT cleared
         ORDER BY finished_at DESC, session_id DESC LIMIT $4",
    );
    let query = query.bind(user).bind(guild_column(guild)).bind(about.name).bind(RECENT_RATINGS as i64);
    let mut recent_ratings: Vec<f64> = query.fetch_all(store.connection().await?).await?;
    recent_ratings.reverse();
    let beat: Option<u8> = row.try_get("beat")?;
    Ok(Some(GameStats {
        about,
        all_games,
        scoreboards,
        recent_ratings,
        peak_rating: row.try_get("peak")?,
        score_range: (row.try_get("lowest")?, row.try_get("highest")?),
        best_computer_beaten: beat.and_then(|level| Level::ALL.get(usize::from(level)).copied()),
    }))
}

/// On these scoreboards, newest first.
pub async fn trophies(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
    scoreboards: &[Scoreboard],
) -> Result<Vec<(Scoreboard, Season)>> {
    let query = sqlx::query_as(
        "SELECT game, board, season FROM tallies WHERE user_id = $1 AND guild_id = $2 AND is_champion
         ORDER BY season DESC, game, board",
    );
    let rows: Vec<(String, String, i32)> =
        query.bind(user).bind(guild_column(guild)).fetch_all(store.connection().await?).await?;
    let trophy = |(game, board, season): &(String, String, i32)| {
        Some((*scoreboards.iter().find(|it| it.key() == (game, board))?, Season(*season)))
    };
    Ok(rows.iter().filter_map(trophy).collect())
}

pub async fn latest_trophy(store: &mut Store, guild: Option<GuildId>, user: UserId) -> Result<Option<Season>> {
    let query =
        sqlx::query_scalar("SELECT max(season) FROM tallies WHERE user_id = $1 AND guild_id = $2 AND is_champion");
    let season: Option<i32> = query.bind(user).bind(guild_column(guild)).fetch_one(store.connection().await?).await?;
    Ok(season.map(Season))
}

/// The first user's record against the second.
pub async fn head_to_head(
    store: &mut Store,
    guild: Option<GuildId>,
    pair: (UserId, UserId),
    game: Option<&str>,
) -> Result<Tally> {
    let query = sqlx::query_as(
        "SELECT count(*) FILTER (WHERE ours.place < theirs.place), count(*) FILTER (WHERE ours.place > theirs.place),
                count(*) FILTER (WHERE ours.place = theirs.place)
         FROM results AS ours CROSS JOIN results AS theirs ON theirs.session_id = ours.session_id
         WHERE ours.user_id = $1 AND theirs.user_id = $2 AND ours.guild_id = $3 AND ($4 IS NULL OR ours.game = $4)
           AND NOT ours.cleared",
    );
    let query = query.bind(pair.0).bind(pair.1).bind(guild_column(guild)).bind(game);
    let (wins, losses, draws) = query.fetch_one(store.connection().await?).await?;
    Ok(Tally { wins, losses, draws, ..Tally::default() })
}

/// The game that they last won or lost here, and when.
pub async fn latest_result(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<(&'static About, Outcome, Time)>> {
    let query = sqlx::query_as(
        "SELECT game, outcome, finished_at FROM results WHERE user_id = $1 AND guild_id = $2 AND outcome <> 'draw'
         ORDER BY finished_at DESC, session_id DESC LIMIT 1",
    );
    let row: Option<(String, String, Time)> =
        query.bind(user).bind(guild_column(guild)).fetch_optional(store.connection().await?).await?;
    Ok(row.and_then(|(game, outcome, at)| Some((games::find(&game)?.about, Outcome::named(&outcome)?, at))))
}
