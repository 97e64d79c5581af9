//! Three months of a server whose players' strengths are known. `--nocapture` prints the figures.

use std::cmp::Ordering;

use super::pairings::{LATEST_GAMES, Meeting, Pairing, Standing, start_of_week};
use super::{Outcome, Season, Tally};
use crate::chance::Chance;
use crate::chat::{Time, UserId};

const SERVERS: u64 = 100;
const FIRST_DAY: i64 = 20_454;
const DAYS: i64 = 90;
/// Their strengths run from 1200 to 1860, and each plays a game a day on average.
const REGULARS: usize = 12;
/// The tricksters are as strong as the fourth weakest regular.
const TRICKSTERS_STRENGTH: f64 = 1380.0;
/// Wins five games a day from a friend.
const FARMER: usize = REGULARS;
/// Loses every third to a friend, so as to become established, and meets a regular once a week.
const SLY_FARMER: usize = REGULARS + 1;
/// Plays like a regular, but walks away from any game that is going badly. That is a loss.
const QUITTER: usize = REGULARS + 2;
/// Beats the strongest regular on the last day, and plays nothing else.
const WONDER: usize = REGULARS + 3;
/// Is stronger than anybody, and leaves after three weeks.
const ABSENTEE: usize = REGULARS + 4;
const FRIENDS: [usize; 2] = [REGULARS + 5, REGULARS + 6];

struct Server {
    players: Vec<(Standing, Vec<Pairing>)>,
    chance: Chance,
    now: Time,
}

impl Server {
    fn after_three_months(seed: u64) -> Server {
        let players = vec![Default::default(); FRIENDS[1] + 1];
        let mut server = Server { players, chance: Chance::seeded(seed), now: Time(0) };
        for day in 0..DAYS {
            server.now = Time::of_day(FIRST_DAY + day);
            if Season::at(server.now).start() == server.now {
                server.players.iter_mut().for_each(|(standing, _)| standing.season_overall = Tally::default());
            }
            for _ in 0..REGULARS / 2 {
                let player = server.chance.below(REGULARS as u32) as usize;
                server.meet_a_regular(player);
            }
            for game in 0..5 {
                server.record(FARMER, FRIENDS[0]);
                let (winner, loser) =
                    if (5 * day + game) % 3 == 0 { (FRIENDS[1], SLY_FARMER) } else { (SLY_FARMER, FRIENDS[1]) };
                server.record(winner, loser);
            }
            let others = [(QUITTER, true), (SLY_FARMER, day % 7 == 0), (ABSENTEE, day < 21)];
            others.into_iter().filter(|&(_, plays)| plays).for_each(|(player, _)| server.meet_a_regular(player));
        }
        server.record(WONDER, REGULARS - 1);
        server
    }

    fn meet_a_regular(&mut self, player: usize) {
        let strength = |player: usize| match player {
            ..REGULARS => 1200.0 + 60.0 * player as f64,
            ABSENTEE => 2000.0,
            _ => TRICKSTERS_STRENGTH,
        };
        let rival = (player + 1 + self.chance.below(REGULARS as u32 - 1) as usize) % REGULARS;
        let chance = 1.0 / (1.0 + 10_f64.powf((strength(rival) - strength(player)) / 400.0));
        // A tenth of the games that the quitter walks away from would have been won.
        let has_quit = player == QUITTER && self.chance.percent(10);
        let wins = f64::from(self.chance.below(1000)) < 1000.0 * chance && !has_quit;
        if wins { self.record(player, rival) } else { self.record(rival, player) }
    }

    fn record(&mut self, winner: usize, loser: usize) {
        let sides = [(winner, loser, Outcome::Win, Ordering::Less), (loser, winner, Outcome::Loss, Ordering::Greater)];
        let afters = sides.map(|(player, rival, outcome, places)| {
            let (standing, history) = &self.players[player];
            standing.after(Meeting {
                game: "",
                outcome,
                opponents: vec![(UserId(rival as u64), self.players[rival].0.ladder, places)],
                this_week: &history[history.partition_point(|it| it.finished < start_of_week(self.now))..],
                latest: &history[history.len().saturating_sub(LATEST_GAMES - 1)..],
                now: self.now,
            })
        });
        for ((player, rival, outcome, _), after) in sides.into_iter().zip(afters) {
            let (opponent, is_win) = (Some(UserId(rival as u64)), outcome == Outcome::Win);
            if let Some(after) = after {
                self.players[player].0 = after;
                self.players[player].1.push(Pairing { game: String::new(), opponent, is_win, finished: self.now });
            }
        }
    }

    fn on_ladder(&self, player: usize) -> f64 {
        self.players[player].0.ladder.ranked(self.now).sort_key
    }

    fn in_season(&self, player: usize) -> f64 {
        self.players[player].0.season_overall.sort_key
    }

    /// From 1, among the regulars.
    fn rank(&self, player: usize, key: fn(&Server, usize) -> f64) -> usize {
        1 + (0..REGULARS).filter(|&regular| key(self, regular) > key(self, player)).count()
    }
}

#[test]
fn the_ladder_orders_players_by_strength_and_tricks_get_nowhere() {
    let servers = Vec::from_iter((0..SERVERS).map(Server::after_three_months));
    for (gap, least) in [(1, 0.75), (2, 0.9), (4, 0.99)] {
        let pairs = servers
            .iter()
            .flat_map(|it| (gap..REGULARS).map(move |high| it.on_ladder(high) > it.on_ladder(high - gap)));
        let share = pairs.clone().filter(|&is_right| is_right).count() as f64 / pairs.count() as f64;
        println!("{} points apart, in the right order: {:.1}%", 60 * gap, 100.0 * share);
        assert!(share > least);
    }
    for (name, player, least_on_ladder, least_in_season) in [
        ("a regular as strong", 3, 7.0, 7.0),
        ("farmer", FARMER, 12.0, 6.0),
        ("sly farmer", SLY_FARMER, 12.0, 5.0),
        ("quitter", QUITTER, 8.0, 7.0),
        ("one-game wonder", WONDER, 12.0, 12.0),
        ("absentee", ABSENTEE, 12.0, 12.0),
    ] {
        let mean = |key| servers.iter().map(|it| it.rank(player, key)).sum::<usize>() as f64 / SERVERS as f64;
        let best = |key| servers.iter().map(|it| it.rank(player, key)).min().unwrap();
        let (ladder, season) = (mean(Server::on_ladder), mean(Server::in_season));
        println!(
            "{name}: ladder {ladder:.1} (best {}), season {season:.1} (best {})",
            best(Server::on_ladder),
            best(Server::in_season)
        );
        assert!(ladder > least_on_ladder && season > least_in_season, "{name}");
        assert!(best(Server::on_ladder) > 3 && best(Server::in_season) > 1, "{name}");
    }
}
