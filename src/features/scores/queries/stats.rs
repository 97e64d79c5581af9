//! Questions about one player's past games.

use super::scoreboards::tallies;
use crate::chat::{GuildId, Time, UserId};
use crate::features::scores::rules::{GameStats, Outcome, Period, RECENT_RATINGS, Scoreboard, Season, Tally};
use crate::games::{self, About, Level};
use crate::store::{Result, Row, Store, guild_column};
use crate::values;

/// None if they have finished no such game here.
pub async fn game_stats(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
    about: &'static About,
) -> Result<Option<GameStats>> {
    let sql =
        "SELECT count(*) FILTER (WHERE outcome = 'win') AS wins, count(*) FILTER (WHERE outcome = 'loss') AS losses,
                      count(*) FILTER (WHERE outcome = 'draw') AS draws, max(rating) AS peak, max(beat) AS beat,
                      min(score) FILTER (WHERE outcome = 'win') AS lowest, max(score) AS highest
               FROM results WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND cleared <> 1";
    let row: Row = store.one(sql, values![user, guild_column(guild), about.name]).await?;
    let (wins, losses, draws) = (row.get("wins")?, row.get("losses")?, row.get("draws")?);
    let all_games = Tally { wins, losses, draws, ..Tally::default() };
    if all_games.played() == 0 {
        return Ok(None);
    }
    let mut scoreboards = Vec::new();
    for scoreboard in Scoreboard::all_of(about) {
        let [tally] = tallies(store, guild, user, [(scoreboard, Period::AllTime)]).await?;
        scoreboards.extend((tally.played() > 0).then_some((scoreboard, tally)));
    }
    let sql = "SELECT rating FROM results
               WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND rating IS NOT NULL AND cleared <> 1
               ORDER BY finished_at DESC, session_id DESC LIMIT $4";
    let mut recent_ratings = store.all(sql, values![user, guild_column(guild), about.name, RECENT_RATINGS]).await?;
    recent_ratings.reverse();
    let beat: Option<u8> = row.get("beat")?;
    Ok(Some(GameStats {
        about,
        all_games,
        scoreboards,
        recent_ratings,
        peak_rating: row.get("peak")?,
        score_range: (row.get("lowest")?, row.get("highest")?),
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
    let sql = "SELECT game, board, season FROM tallies WHERE user_id = $1 AND guild_id = $2 AND is_champion = 1
               ORDER BY season DESC, game, board";
    let rows = store.all(sql, values![user, guild_column(guild)]).await?;
    let trophy = |(game, board, season): &(String, String, i32)| {
        Some((*scoreboards.iter().find(|it| it.key() == (game, board))?, Season(*season)))
    };
    Ok(rows.iter().filter_map(trophy).collect())
}

pub async fn latest_trophy(store: &mut Store, guild: Option<GuildId>, user: UserId) -> Result<Option<Season>> {
    let sql = "SELECT max(season) FROM tallies WHERE user_id = $1 AND guild_id = $2 AND is_champion = 1";
    Ok(store.one::<Option<i32>>(sql, values![user, guild_column(guild)]).await?.map(Season))
}

/// The first user's record against the second.
pub async fn head_to_head(
    store: &mut Store,
    guild: Option<GuildId>,
    pair: (UserId, UserId),
    game: Option<&str>,
) -> Result<Tally> {
    let sql =
        "SELECT count(*) FILTER (WHERE ours.place < theirs.place), count(*) FILTER (WHERE ours.place > theirs.place),
                      count(*) FILTER (WHERE ours.place = theirs.place)
               FROM results AS ours CROSS JOIN results AS theirs
               WHERE theirs.session_id = ours.session_id AND ours.user_id = $1 AND theirs.user_id = $2
                 AND ours.guild_id = $3 AND ($4 IS NULL OR ours.game = $4) AND ours.cleared <> 1";
    let (wins, losses, draws) = store.one(sql, values![pair.0, pair.1, guild_column(guild), game]).await?;
    Ok(Tally { wins, losses, draws, ..Tally::default() })
}

/// The game that they last won or lost here, and when.
pub async fn latest_result(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<(&'static About, Outcome, Time)>> {
    let sql =
        "SELECT game, outcome, finished_at FROM results WHERE user_id = $1 AND guild_id = $2 AND outcome <> 'draw'
               ORDER BY finished_at DESC, session_id DESC LIMIT 1";
    let row: Option<(String, String, Time)> = store.optional(sql, values![user, guild_column(guild)]).await?;
    Ok(row.and_then(|(game, outcome, at)| Some((games::find(&game)?.about, Outcome::named(&outcome)?, at))))
}
