//! Putting a finished game on the scoreboards, in the transaction that finished it.

use super::desk::{Desk, Result};
use crate::chat::{DAY, GuildId, Time, UserId};
use crate::games::{Ending, Seat, SoloRanking};
use crate::scores::{DAILY_GAMES_PER_PAIR, GameResult, Outcome, Scoreboard, Tally};
use crate::session::Session;

impl Desk {
    /// Does nothing unless the game has a result.
    pub async fn record_result(&mut self, session: &mut Session) -> Result<()> {
        let Some(ending) = session.ending().cloned() else { return Ok(()) };
        let people: Vec<(Seat, UserId)> =
            (0..ending.standings.len()).filter_map(|seat| Some((seat, session.person(seat)?.id))).collect();
        let ratings = match session.place.guild.filter(|_| session.is_rated()) {
            Some(guild) => self.rate(guild, session, &ending, &people).await?,
            None => vec![None; ending.standings.len()],
        };
        for &(seat, user) in &people {
            let (outcome, score) = (Outcome::of(&ending, seat), ending.standings[seat].score);
            let unaided = !session.was_helped(seat);
            let solo = solo_board(session).filter(|_| unaided && score.is_some());
            let result = GameResult {
                seat,
                outcome,
                score: score.filter(|_| unaided),
                counts_on: ratings[seat].map(|_| Scoreboard::Ladder(session.kind.about)).or(solo),
                rating: ratings[seat].map(|(_, after)| after.rating.rating),
                beat: session
                    .players
                    .iter()
                    .filter_map(|player| player.level())
                    .max()
                    .filter(|_| unaided && outcome == Outcome::Win),
            };
            self.store.add_result(session, user, &result, self.moment.now).await?;
            if let Some(board) = solo {
                self.rank_solo(session, board, user, &result).await?;
            }
        }
        let shown = |ratings: &Option<(Tally, Tally)>| {
            ratings.map(|(before, after)| (before.rounded_rating(), after.rounded_rating()))
        };
        session.state.ratings = ratings.iter().map(shown).collect();
        Ok(())
    }

    /// Each seat's place on the ladder before and after, if the game counts for them.
    async fn rate(
        &mut self,
        guild: GuildId,
        session: &Session,
        ending: &Ending,
        people: &[(Seat, UserId)],
    ) -> Result<Vec<Option<(Tally, Tally)>>> {
        let ladder = Scoreboard::Ladder(session.kind.about);
        let midnight = Time(0) + DAY * u32::try_from(self.moment.now.day()).unwrap_or(0);
        let mut tallies = Vec::new();
        for &(_, user) in people {
            tallies.push(self.store.tally(Some(guild), ladder, user).await?.unwrap_or_default());
        }
        let mut ratings = vec![None; ending.standings.len()];
        for (&(seat, user), &before) in people.iter().zip(&tallies) {
            let mut rivals = Vec::new();
            for (&(other, rival), &tally) in people.iter().zip(&tallies) {
                let pair = (user, rival);
                if other != seat
                    && self.store.games_between(guild, session.kind.about.name, pair, midnight).await?
                        < DAILY_GAMES_PER_PAIR
                {
                    rivals.push((tally, ending.standings[seat].place.cmp(&ending.standings[other].place)));
                }
            }
            if rivals.is_empty() {
                continue;
            }
            let outcome = Outcome::of(ending, seat);
            let after = before.rated(rivals).after(outcome);
            self.store.set_tally(Some(guild), ladder, user, &after).await?;
            let overall =
                self.store.tally(Some(guild), Scoreboard::Overall, user).await?.unwrap_or_default().after(outcome);
            self.store
                .set_tally(Some(guild), Scoreboard::Overall, user, &Tally { merit: overall.wins as f64, ..overall })
                .await?;
            ratings[seat] = Some((before, after));
        }
        Ok(ratings)
    }

    async fn rank_solo(
        &mut self,
        session: &Session,
        board: Scoreboard,
        user: UserId,
        result: &GameResult,
    ) -> Result<()> {
        let guild = session.place.guild;
        let tally = self.store.tally(guild, board, user).await?.unwrap_or_default().after(result.outcome);
        let merit = if session.kind.about.solo_ranking == Some(SoloRanking::Best) {
            tally.merit.max(result.score.unwrap_or(0) as f64)
        } else {
            let scores = self.store.recent_scores(guild, board, user).await?;
            -(scores.iter().sum::<i64>() as f64) / scores.len().max(1) as f64
        };
        Ok(self.store.set_tally(guild, board, user, &Tally { merit, ..tally }).await?)
    }
}

fn solo_board(session: &Session) -> Option<Scoreboard> {
    let about = session.kind.about;
    let game = session.game.as_ref().filter(|_| session.players.len() == 1 && about.solo_ranking.is_some())?;
    Some(Scoreboard::Solo(about, game.mode()))
}
