//! The lines that several screens, pings and `/stats` say about a tournament.

use std::time::Duration;

use crate::chat::{DAY, Screen, Text, Tile, UserText, bold};
use crate::features::tournaments::queries::{Listed, Trophy};
use crate::features::tournaments::rules::{Contest, Entrant, Format, News, Pairing, Phase, Score, Stage};
use crate::features::tournaments::tournament::Tournament;
use crate::games;
use crate::{say, text};

pub const TROPHY: Tile = Tile::new("🏆", "*");
const WAITING: Tile = Tile::new("⏳", "?");
const PLAYING: Tile = Tile::new("▶️", ">");
const DONE: Tile = Tile::new("▫️", "-");
const NAME_LENGTH: usize = 16;
const TROPHIES_SHOWN: usize = 4;

/// What every screen begins with.
pub fn screen(tournament: &Tournament) -> Screen {
    let format = match tournament.state.contest.format {
        Format::Knockout => say!("tournament-knockout"),
        Format::Swiss { .. } => say!("tournament-swiss"),
        Format::Arena { .. } => say!("tournament-arena"),
    };
    Screen::new(text![format, " · ", tournament.kind.about.title]).line(tournament.name.as_ref().map(bold))
}

pub fn name(tournament: &Tournament, entrant: Entrant) -> Text {
    tournament.name_of(entrant).shortened(NAME_LENGTH)
}

pub fn rules(contest: &Contest) -> Vec<Text> {
    let no_shows = say!("tournament-no-show-rule", wait = span(contest.wait));
    match contest.format {
        Format::Knockout => vec![say!("tournament-knockout-rule"), no_shows],
        Format::Swiss { rounds: Some(rounds) } => vec![say!("tournament-swiss-rule-rounds", rounds), no_shows],
        Format::Swiss { rounds: None } => vec![say!("tournament-swiss-rule"), no_shows],
        Format::Arena { minutes } => vec![say!("tournament-arena-rule", minutes)],
    }
}

/// The limit that a tournament adds to a clock for each move.
pub fn total_time(tournament: &Tournament) -> Option<Text> {
    let clock = tournament.state.clock;
    clock.increment().is_none().then(|| say!("tournament-total-time", time = span(clock.total())))
}

/// `round` counts from 0.
pub fn round(contest: &Contest, round: usize) -> Text {
    let rounds = contest.planned_rounds();
    match (contest.format, rounds.saturating_sub(round)) {
        (Format::Knockout, 1) => say!("tournament-final"),
        (Format::Knockout, 2) => say!("tournament-semi-finals"),
        (Format::Knockout, 3) => say!("tournament-quarter-finals"),
        _ => say!("tournament-round", round = round + 1, rounds),
    }
}

pub fn pairing(tournament: &Tournament, pairing: &Pairing) -> Text {
    let named = |entrant: Option<Entrant>| Text::from(entrant.map(|entrant| name(tournament, entrant)));
    let [first, second] = pairing.seats().map_or([None; 2], |seats| seats.map(Some));
    let with_tick = |entrant: Option<Entrant>| {
        let is_ready = entrant.is_some_and(|entrant| tournament.state.contest.players[entrant].check_in.is_some());
        text![named(entrant), is_ready.then_some(" ✓")]
    };
    let replay = pairing.is_replay.then(|| text![" ", say!("tournament-replay")]);
    let versus = text![say!("match-versus", first = with_tick(first), second = with_tick(second)), replay];
    let score = match pairing.stage {
        Stage::Waiting { .. } => return text![WAITING, " ", versus],
        Stage::Playing(_) => return text![PLAYING, " ", versus],
        Stage::Done(score) => score,
    };
    let (winner, loser) =
        (bold(named(pairing.winner())), named(pairing.winner().and_then(|it| pairing.opponent_of(it))));
    let (first, second) = (named(first), named(second));
    let result = match score {
        Score::Won(_) => say!("tournament-won", winner, loser),
        Score::Drawn => say!("tournament-drawn", first, second),
        Score::Void => say!("tournament-void", first, second),
        Score::Forfeit(Some(_)) => say!("tournament-forfeit", winner, loser),
        Score::Forfeit(None) => say!("tournament-double-forfeit", first, second),
        Score::Bye(_) => say!("tournament-bye", winner),
        Score::HigherSeed(_) => say!("tournament-higher-seed", winner, loser),
    };
    text![DONE, " ", result]
}

/// It follows the mentions of those who are pinged, of whom `entrant` is one.
pub fn ping(tournament: &Tournament, news: News, entrant: Option<Entrant>) -> Text {
    let contest = &tournament.state.contest;
    let title = text![tournament.kind.about.title, tournament.name.as_ref().map(|name| text![" · ", name])];
    let (title, deadline) = (bold(title), entrant.and_then(|entrant| contest.deadline_of(entrant)));
    let is_replay = entrant.and_then(|entrant| contest.pairing_of(entrant)).is_some_and(|pairing| pairing.is_replay);
    match (news, contest.phase) {
        (News::Called, Phase::Running { ends: Some(ends) }) => say!("tournament-ping-arena", title, ends),
        (News::Called, _) if is_replay => say!("tournament-ping-replay", title, deadline),
        (News::Called, _) => {
            say!(
                "tournament-ping-round",
                title,
                round = round(contest, contest.rounds.len().saturating_sub(1)),
                deadline
            )
        }
        (News::Reminded, _) => say!("tournament-ping-reminder", title, deadline),
        (News::Forfeited, _) if contest.takes_entries() => say!("tournament-ping-paused", title),
        (News::Forfeited, _) => say!("tournament-ping-forfeited", title),
        (News::Champion, _) => say!("tournament-ping-champion", title),
        (News::TooFewPlayers, _) => say!("tournament-ping-called-off", title),
    }
}

pub fn label(listed: &Listed) -> Text {
    let parts = [Some(listed.id.to_string().into()), games::find(&listed.game).map(|kind| kind.about.title.into())];
    Text::join(parts.into_iter().chain([listed.name.as_ref().map(Text::from)]).flatten(), " · ")
}

pub fn trophies(trophies: &[Trophy]) -> Vec<Text> {
    let line = |Trophy { about, name, players, won }: &Trophy| {
        let name = name.as_ref().map(|name: &UserText| text![bold(name.shortened(2 * NAME_LENGTH)), " · "]);
        text![TROPHY, " ", name, say!("tournament-trophy", game = about.title, players = *players, won = *won)]
    };
    let older = trophies.len().saturating_sub(TROPHIES_SHOWN);
    let older = (older > 0).then(|| say!("tournament-older-trophies", count = older));
    trophies.iter().take(TROPHIES_SHOWN).map(line).chain(older).collect()
}

fn span(span: Duration) -> Text {
    match span.as_secs() / DAY.as_secs() {
        0 => say!("tournament-minutes", minutes = span.as_secs() / 60),
        days => say!("tournament-days", days),
    }
}
