//! Putting a finished game on the scoreboards, in the transaction that finished it.

use crate::chat::{DAY, GuildId, Time, UserId};
use crate::features::scores::queries;
use crate::features::scores::rules::{DAILY_GAMES_PER_PAIR, GameResult, Outcome, Scoreboard, Tally};
use crate::games::{Seat, SoloRanking};
use crate::host::{Context, FinishedGame, Result};
use crate::store::Store;

pub async fn record_results(cx: &mut Context, game: &mut FinishedGame) -> Result<()> {
    let seats = game.seats.iter().take(game.ending.standings.len()).enumerate();
    let people: Vec<(Seat, UserId)> = seats.filter_map(|(seat, finished)| Some((seat, finished.user?))).collect();
    let ladder_changes = match game.place.guild.filter(|_| game.is_rated) {
        Some(guild) => rate(cx, guild, game, &people).await?,
        None => vec![None; people.len()],
    };
    let strongest_computer = game.seats.iter().filter_map(|seat| seat.computer).max();
    let is_solo = game.seats.len() == 1 && game.about.solo_ranking.is_some();
    for ((seat, user), change) in people.into_iter().zip(ladder_changes) {
        let (outcome, unaided) = (Outcome::of(&game.ending, seat), !game.seats[seat].was_helped);
        let score = game.ending.standings[seat].score.filter(|_| unaided);
        let solo = (is_solo && score.is_some()).then_some(Scoreboard::Solo(game.about, game.mode));
        let result = GameResult {
            seat,
            outcome,
            place: game.ending.standings[seat].place,
            score,
            counts_on: change.map(|_| Scoreboard::Ladder(game.about)).or(solo),
            rating: change.map(|(_, after)| after.rating.rating),
            computer_beaten: strongest_computer.filter(|_| unaided && outcome == Outcome::Win),
        };
        queries::add_result(&mut cx.store, game, user, &result, cx.now).await?;
        if let Some(scoreboard) = solo {
            rank_solo(&mut cx.store, game, scoreboard, user, &result).await?;
        }
        game.seats[seat].rating_change =
            change.map(|(before, after)| (before.rounded_rating(), after.rounded_rating()));
    }
    Ok(())
}

/// For each of `people`, their tally on the ladder before and after, if the game counts for them.
async fn rate(
    cx: &mut Context,
    guild: GuildId,
    game: &FinishedGame,
    people: &[(Seat, UserId)],
) -> Result<Vec<Option<(Tally, Tally)>>> {
    let (store, ladder, standings) = (&mut cx.store, Scoreboard::Ladder(game.about), &game.ending.standings);
    let midnight = Time(0) + DAY * u32::try_from(cx.now.day()).unwrap_or(0);
    let mut tallies = Vec::new();
    for &(_, user) in people {
        tallies.push(queries::tally(store, Some(guild), ladder, user).await?.unwrap_or_default());
    }
    let mut changes = Vec::new();
    for (&(seat, user), &before) in people.iter().zip(&tallies) {
        let mut rivals = Vec::new();
        for (&(other, rival), &tally) in people.iter().zip(&tallies).filter(|((other, _), _)| *other != seat) {
            if queries::games_between(store, guild, game.about.name, (user, rival), midnight).await?
                < DAILY_GAMES_PER_PAIR
            {
                rivals.push((tally, standings[seat].place.cmp(&standings[other].place)));
            }
        }
        if rivals.is_empty() {
            changes.push(None);
            continue;
        }
        let outcome = Outcome::of(&game.ending, seat);
        let after = before.rated(rivals).after(outcome);
        queries::set_tally(store, Some(guild), ladder, user, &after).await?;
        let overall =
            queries::tally(store, Some(guild), Scoreboard::Overall, user).await?.unwrap_or_default().after(outcome);
        let overall = Tally { sort_key: overall.wins as f64, ..overall };
        queries::set_tally(store, Some(guild), Scoreboard::Overall, user, &overall).await?;
        changes.push(Some((before, after)));
    }
    Ok(changes)
}

async fn rank_solo(
    store: &mut Store,
    game: &FinishedGame,
    scoreboard: Scoreboard,
    user: UserId,
    result: &GameResult,
) -> Result<()> {
    let guild = game.place.guild;
    let tally = queries::tally(store, guild, scoreboard, user).await?.unwrap_or_default().after(result.outcome);
    let sort_key = if game.about.solo_ranking == Some(SoloRanking::Best) {
        tally.sort_key.max(result.score.unwrap_or(0) as f64)
    } else {
        // The lowest mean is the best, so it is negated.
        let scores = queries::recent_scores(store, guild, scoreboard, user).await?;
        -(scores.iter().sum::<i64>() as f64) / scores.len().max(1) as f64
    };
    Ok(queries::set_tally(store, guild, scoreboard, user, &Tally { sort_key, ..tally }).await?)
}
