//! Putting a finished game on the scoreboards, in the transaction that finished it.

use crate::chat::{GuildId, UserId};
use crate::features::scores::queries;
use crate::features::scores::rules::pairings::{LATEST_GAMES, Meeting, Standing, start_of_week};
use crate::features::scores::rules::{GameResult, Outcome, Period, Scoreboard, Tally};
use crate::games::{Seat, SoloRanking};
use crate::host::{Context, FinishedGame, Result};

pub async fn record_results(cx: &mut Context, game: &mut FinishedGame) -> Result<()> {
    let seats = game.seats.iter().take(game.ending.standings.len()).enumerate();
    let people: Vec<(Seat, UserId)> = seats.filter_map(|(seat, finished)| Some((seat, finished.user?))).collect();
    let ladder_changes = match game.place.guild.filter(|_| game.is_rated) {
        Some(guild) => rate(cx, guild, game, &people).await?,
        None => vec![None; people.len()],
    };
    let strongest_computer = game.seats.iter().filter_map(|seat| seat.computer).max();
    let solo_ranking = game.about.solo_ranking.filter(|_| game.seats.len() == 1);
    for ((seat, user), change) in people.into_iter().zip(ladder_changes) {
        let (outcome, unaided) = (Outcome::of(&game.ending, seat), !game.seats[seat].was_helped);
        let score = match solo_ranking {
            // Leaving it out would let a hint wipe a game that had begun badly.
            Some(SoloRanking::RecentMean { lost_score, .. }) if game.seats[seat].hinted_late => {
                Some(lost_score(game.mode))
            }
            _ => game.ending.standings[seat].score.filter(|_| unaided),
        };
        let solo = solo_ranking.and(score).map(|_| Scoreboard::Solo(game.about, game.mode));
        let result = GameResult {
            seat,
            outcome,
            place: game.ending.standings[seat].place,
            score,
            counts_on: change.map(|_| Scoreboard::Ladder(game.about)).or(solo),
            rating: change.map(|(_, after)| after.rating.rating),
            computer_beaten: strongest_computer.filter(|_| unaided && outcome == Outcome::Win),
        };
        queries::add_result(&mut cx.store, game, user, &result, cx.now);
        if let Some(scoreboard) = solo {
            rank_solo(cx, game, scoreboard, user, &result).await?;
        }
        game.seats[seat].rating_change =
            change.map(|(before, after)| (before.rounded_rating(), after.rounded_rating()));
    }
    Ok(())
}

/// Adds to somebody's line on a feature's scoreboard. `days` is how many in a row they have now scored on.
pub async fn add_points(
    cx: &mut Context,
    guild: GuildId,
    feature: &str,
    user: UserId,
    points: i64,
    days: i64,
) -> Result<()> {
    let Some(scoreboard) = cx.features.find(feature).and_then(|it| Scoreboard::of_feature(&it.about)) else {
        return Ok(());
    };
    let lines = Period::current(cx.now).map(|period| (scoreboard, period));
    for (line, tally) in lines.into_iter().zip(queries::tallies(&mut cx.store, Some(guild), user, lines).await?) {
        let tally = Tally { streak: days, best_streak: tally.best_streak.max(days), played_at: cx.now, ..tally };
        queries::set_tally(&mut cx.store, Some(guild), line, user, &tally.scoring(points));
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
    let (store, now, places) = (&mut cx.store, cx.now, &game.ending.standings);
    let ([all_time, season], ladder) = (Period::current(now), Scoreboard::Ladder(game.about));
    let lines = [(ladder, all_time), (ladder, season), (Scoreboard::Overall, all_time), (Scoreboard::Overall, season)];
    let mut players = Vec::new();
    for &(seat, user) in people {
        let [ladder, season, overall, season_overall] = queries::tallies(store, Some(guild), user, lines).await?;
        let this_week = queries::pairings_since(store, guild, user, start_of_week(now)).await?;
        let latest = queries::latest_pairings(store, guild, user, game.about.name, LATEST_GAMES - 1).await?;
        players.push((seat, user, Standing { ladder, season, overall, season_overall }, this_week, latest));
    }
    let mut changes = Vec::new();
    for &(seat, user, before, ref this_week, ref latest) in &players {
        let others = players.iter().filter(|(other, ..)| *other != seat);
        let opponents = others
            .map(|(other, id, standing, ..)| (*id, standing.ladder, places[seat].place.cmp(&places[*other].place)));
        let (outcome, opponents) = (Outcome::of(&game.ending, seat), opponents.collect());
        let after = before.after(Meeting { game: game.about.name, outcome, opponents, this_week, latest, now });
        if let Some(Standing { ladder, season, overall, season_overall }) = after {
            for (line, tally) in lines.into_iter().zip([ladder, season, overall, season_overall]) {
                queries::set_tally(store, Some(guild), line, user, &tally);
            }
        }
        changes.push(after.map(|after| (before.ladder, after.ladder)));
    }
    Ok(changes)
}

async fn rank_solo(
    cx: &mut Context,
    game: &FinishedGame,
    scoreboard: Scoreboard,
    user: UserId,
    result: &GameResult,
) -> Result<()> {
    let (store, guild, lines) =
        (&mut cx.store, game.place.guild, Period::current(cx.now).map(|period| (scoreboard, period)));
    for (line, tally) in lines.into_iter().zip(queries::tallies(store, guild, user, lines).await?) {
        let tally = tally.after(result.outcome, cx.now);
        let tally = match game.about.solo_ranking {
            Some(SoloRanking::RecentMean { lost_score, .. }) => {
                let recent = queries::recent_scores(store, guild, line, user).await?;
                tally.with_mean(&recent, game.left_open, lost_score(game.mode))
            }
            _ => tally.with_best(result.score.unwrap_or(0)),
        };
        queries::set_tally(store, guild, line, user, &tally);
    }
    Ok(())
}
