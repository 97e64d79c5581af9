//! How each server's people have done.

use crate::chat::{GuildId, UserId};
use crate::features::daily::attempt::Attempt;
use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::field::Field;
use crate::store::{self, Result, Store};
use crate::values;

const LEADERS: i64 = 3;

/// For an attempt that is over. False if the server has seen it before.
pub async fn add_result(store: &mut Store, guild: GuildId, user: UserId, attempt: &Attempt) -> Result<bool> {
    let sql = "INSERT INTO daily_results VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    let ChallengeId { day, kind } = attempt.challenge.id;
    let row = values![guild, day, kind.about.name, user, attempt.points.unwrap_or(0), attempt.score()];
    Ok(store.change(sql, row).await? > 0)
}

pub async fn field(store: &mut Store, guild: GuildId, id: ChallengeId) -> Result<Field> {
    let sql =
        "SELECT count(*), count(*) FILTER (WHERE points > 0), CAST(avg(score) AS DOUBLE PRECISION) FROM daily_results
               WHERE guild_id = $1 AND day = $2 AND game = $3";
    let (players, solved, mean_score) = store.one(sql, values![guild, id.day, id.kind.about.name]).await?;
    let sql = "SELECT user_id, name, score FROM daily_results LEFT JOIN members USING (guild_id, user_id)
               WHERE guild_id = $1 AND day = $2 AND game = $3 AND score IS NOT NULL ORDER BY score DESC, user_id LIMIT $4";
    let rows: Vec<(UserId, Option<String>, i64)> =
        store.all(sql, values![guild, id.day, id.kind.about.name, LEADERS]).await?;
    let leaders = rows.into_iter().map(|(user, name, score)| (store::person(user, name.as_deref()).name, score));
    Ok(Field { players, solved, mean_score, leaders: leaders.collect() })
}
