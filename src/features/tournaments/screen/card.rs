//! The one public message from which a tournament is run.

use super::{bracket, table, words};
use crate::chat::{Block, Button, ControlId, Screen, Style, Text, Time, Tone, bold, choice, link, some_of};
use crate::features::tournaments::control::Action;
use crate::features::tournaments::rules::{
    CloseReason, Entrant, Format, MOST_PLAYERS, Pairing, Phase, Stage, knockout,
};
use crate::features::tournaments::tournament::Tournament;
use crate::{say, text};

const NAMES_LISTED: usize = 40;
const PAIRINGS_LISTED: usize = 6;
const STANDINGS_LISTED: usize = 8;

pub fn draw(tournament: &Tournament) -> Screen {
    current(tournament).in_language(tournament.state.language)
}

/// For a message that is not kept up to date.
pub fn copy(tournament: &Tournament) -> Screen {
    let link = link(say!("tournament-copy-link"), tournament.place(), tournament.card.message);
    current(tournament).line(say!("match-copy", link))
}

fn current(tournament: &Tournament) -> Screen {
    let (state, screen) = (&tournament.state, words::screen(tournament));
    let screen = match state.contest.phase {
        Phase::Open { until, is_scheduled } => open(screen, tournament, until, is_scheduled),
        Phase::Running { ends } => with_results(running(screen, tournament, ends), tournament),
        Phase::Over { champion } => with_results(over(screen, tournament, champion), tournament),
        Phase::Closed(reason) => with_results(screen.line(closed(reason)), tournament),
    };
    screen
        .small_print(say!("tournament-number", number = tournament.id.to_string()))
        .small_print(if state.rated { say!("match-rated") } else { say!("match-unrated") })
        .small_print(say!("match-clock", clock = choice(state.clock.name())))
        .small_print(words::total_time(tournament))
}

fn open(screen: Screen, tournament: &Tournament, until: Time, is_scheduled: bool) -> Screen {
    let contest = &tournament.state.contest;
    let start = match &tournament.organiser {
        _ if is_scheduled => say!("tournament-starts", time = until),
        Some(organiser) => say!("tournament-organiser-starts", name = bold(&organiser.name)),
        None => say!("tournament-anybody-starts"),
    };
    // Whoever has just joined must see their name.
    let (count, most) = (contest.players.len(), MOST_PLAYERS);
    let names = some_of((0..count).rev().map(|entrant| words::name(tournament, entrant)), NAMES_LISTED);
    screen
        .lines(words::rules(contest))
        .gap()
        .line(start)
        .line(if count == 0 {
            say!("tournament-nobody-yet", most)
        } else {
            say!("tournament-entries", count, most, names)
        })
        .buttons([
            button(tournament, say!("tournament-join"), Action::Join).style(Style::Success),
            button(tournament, say!("tournament-leave"), Action::Leave),
            button(tournament, say!("tournament-start"), Action::Start).style(Style::Primary),
        ])
}

fn running(screen: Screen, tournament: &Tournament, ends: Option<Time>) -> Screen {
    let contest = &tournament.state.contest;
    let deadline =
        |pairing: &Pairing| if let Stage::Waiting { deadline, .. } = pairing.stage { Some(deadline) } else { None };
    let screen = match ends {
        Some(ends) => {
            let waiting = contest.players.iter().filter(|player| player.check_in.is_some()).count();
            screen.line(bold(say!("tournament-arena-ends", ends))).line(say!(
                "tournament-arena-state",
                games = contest.pairings().len(),
                waiting
            ))
        }
        None => {
            let deadline = contest.pairings().iter().filter_map(deadline).min();
            // Those that the round is waiting for come first.
            let mut pairings: Vec<&Pairing> =
                contest.pairings().iter().filter(|it| it.entrants().count() > 0).collect();
            pairings.sort_by_key(|pairing| (!pairing.is_waiting(), pairing.score().is_some()));
            let more = pairings.len().saturating_sub(PAIRINGS_LISTED);
            screen
                .line(bold(words::round(contest, contest.rounds.len().saturating_sub(1))))
                .line(deadline.map(|deadline| say!("tournament-press-play", deadline)))
                .lines(pairings.iter().take(PAIRINGS_LISTED).map(|pairing| words::pairing(tournament, pairing)))
                .line((more > 0).then(|| say!("tournament-more-pairings", count = more)))
        }
    };
    let join = contest.takes_entries().then(|| button(tournament, say!("tournament-join"), Action::Join));
    let play = button(tournament, say!("tournament-play"), Action::Play).style(Style::Success);
    screen.buttons([play].into_iter().chain(join).chain([button(tournament, say!("tournament-leave"), Action::Leave)]))
}

fn over(screen: Screen, tournament: &Tournament, champion: Option<Entrant>) -> Screen {
    let (contest, Some(champion)) = (&tournament.state.contest, champion) else {
        return screen.line(say!("tournament-no-champion"));
    };
    let line = text![words::TROPHY, " ", say!("tournament-champion", name = bold(tournament.name_of(champion)))];
    let runner_up = knockout::runner_up(contest).filter(|_| contest.format == Format::Knockout);
    let is_short = contest.rounds.len() < contest.planned_rounds();
    screen
        .tone(Tone::Good)
        .block(Block::Toned(Tone::Good, line))
        .line(runner_up.map(|entrant| say!("tournament-runner-up", name = tournament.name_of(entrant))))
        .line(is_short.then(|| say!("tournament-no-pairing-left", rounds = contest.rounds.len())))
}

fn closed(reason: CloseReason) -> Text {
    match reason {
        CloseReason::Cancelled => say!("tournament-cancelled"),
        CloseReason::Expired => say!("tournament-expired"),
        CloseReason::TooFewPlayers => say!("tournament-called-off"),
        CloseReason::Moderated => say!("tournament-moderated"),
    }
}

/// The top of the standings or of the bracket, and the buttons that open all of it.
fn with_results(screen: Screen, tournament: &Tournament) -> Screen {
    let contest = &tournament.state.contest;
    let standings = button(tournament, say!("tournament-standings"), Action::OpenStandings);
    let rounds = |label: Text| button(tournament, label, Action::OpenRounds);
    let top = || Block::Table(table::draw(tournament, 0..STANDINGS_LISTED));
    match contest.format {
        _ if contest.rounds.is_empty() => screen,
        Format::Knockout => {
            let last_eight = bracket::draw(tournament, contest.planned_rounds().saturating_sub(bracket::ROUNDS), 0);
            let screen = last_eight.into_iter().fold(screen, |screen, table| screen.block(Block::Table(table)));
            screen.buttons([rounds(say!("tournament-bracket"))])
        }
        Format::Swiss { .. } => screen.block(top()).buttons([standings, rounds(say!("tournament-pairings"))]),
        Format::Arena { .. } => screen.block(top()).buttons([standings]),
    }
}

fn button(tournament: &Tournament, label: Text, action: Action) -> Button<ControlId> {
    Button::new(label, action.on(tournament.id))
}
