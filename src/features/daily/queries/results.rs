//! How each server's people have done.

use crate::chat::{GuildId, UserId};
use crate::features::daily::attempt::Attempt;
use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::field::Field;
use crate::store::{self, Result, Store};

const LEADERS: i64 = 3;

/// For an attempt that is over. False if the server has seen it before.
pub async fn add_result(store: &mut Store, guild: GuildId, user: UserId, attempt: &Attempt) -> Result<bool> {
    let query = sqlx::query("INSERT INTO daily_results VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING");
    let query = query.bind(guild).bind(attempt.challenge.id.day).bind(attempt.challenge.id.kind.about.name).bind(user);
    let query = query.bind(attempt.points.unwrap_or(0)).bind(attempt.score());
    Ok(query.execute(store.connection().await?).await?.rows_affected() > 0)
}

pub async fn field(store: &mut Store, guild: GuildId, id: ChallengeId) -> Result<Field> {
    let query = sqlx::query_as(
        "SELECT count(*), count(*) FILTER (WHERE points > 0), avg(score) FROM daily_results
         WHERE guild_id = $1 AND day = $2 AND game = $3",
    );
    let query = query.bind(guild).bind(id.day).bind(id.kind.about.name);
    let (players, solved, mean_score) = query.fetch_one(store.connection().await?).await?;
    let query = sqlx::query_as(
        "SELECT user_id, name, score FROM daily_results LEFT JOIN members USING (guild_id, user_id)
         WHERE guild_id = $1 AND day = $2 AND game = $3 AND score IS NOT NULL ORDER BY score DESC, user_id LIMIT $4",
    );
    let query = query.bind(guild).bind(id.day).bind(id.kind.about.name).bind(LEADERS);
    let rows: Vec<(UserId, Option<String>, i64)> = query.fetch_all(store.connection().await?).await?;
    let leaders = rows.into_iter().map(|(user, name, score)| (store::person(user, name.as_deref()).name, score));
    Ok(Field { players, solved, mean_score, leaders: leaders.collect() })
}
