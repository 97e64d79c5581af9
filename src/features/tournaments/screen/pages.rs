//! All of the standings and the rounds, a page at a time, for one person.

use super::{bracket, table, words};
use crate::chat::{Block, Button, Choice, Row, Screen, Text, bold};
use crate::features::tournaments::control::Action;
use crate::features::tournaments::rules::{Entrant, Format};
use crate::features::tournaments::tournament::Tournament;
use crate::say;

const PLACES: usize = 16;
const PAIRINGS: usize = 12;

/// Without a page, it is the one that the viewer is on.
pub fn standings(tournament: &Tournament, page: Option<usize>, viewer: Option<Entrant>) -> Screen {
    let contest = &tournament.state.contest;
    let own = viewer.map(|viewer| table::place_of(contest, viewer));
    let last = contest.players.len().saturating_sub(1) / PLACES;
    let page = page.or(own.map(|place| place / PLACES)).unwrap_or(0).min(last);
    let screen = words::screen(tournament)
        .block(Block::Table(table::draw(tournament, page * PLACES..(page + 1) * PLACES)))
        .line(own.map(|place| say!("tournament-your-place", place = place + 1, players = contest.players.len())))
        .small_print(if contest.is_arena() { say!("tournament-arena-key") } else { say!("tournament-swiss-key") });
    with_paging(screen, tournament, page, last, Action::Standings)
}

/// Without a round and a page, it is the latest round, at the viewer's own game.
pub fn round(tournament: &Tournament, chosen: Option<(usize, usize)>, viewer: Option<Entrant>) -> Screen {
    let contest = &tournament.state.contest;
    let is_knockout = contest.format == Format::Knockout;
    let size = if is_knockout { bracket::PAIRINGS } else { PAIRINGS };
    let own_page =
        |round: usize| Some(contest.rounds.get(round)?.iter().position(|it| viewer.is_some_and(|v| it.has(v)))? / size);
    let latest = contest.rounds.len().saturating_sub(1);
    let (round, page) = chosen.unwrap_or((latest, own_page(latest).unwrap_or(0)));
    let pairings = contest.rounds.get(round.min(latest)).map_or(&[][..], Vec::as_slice);
    let last = pairings.len().saturating_sub(1) / size;
    let (round, page) = (round.min(latest), page.min(last));
    let shown = pairings.iter().skip(page * size).take(size).filter(|pairing| pairing.entrants().count() > 0);
    let mut screen = words::screen(tournament)
        .line(bold(words::round(contest, round)))
        .lines(shown.map(|pairing| words::pairing(tournament, pairing)));
    if let Some(table) = bracket::draw(tournament, round, page).filter(|_| is_knockout) {
        screen = screen.block(Block::Table(table));
    }
    let choice = |round: usize| {
        Choice::new(
            words::round(contest, round),
            Action::Round(round, own_page(round).unwrap_or(0), 'm').on(tournament.id),
        )
    };
    with_paging(screen, tournament, page, last, |page, button| Action::Round(round, page, button))
        .row(Row::select(say!("tournament-rounds-menu"), (0..=latest).filter(|_| latest > 0).map(choice)))
}

fn with_paging(
    screen: Screen,
    tournament: &Tournament,
    page: usize,
    last: usize,
    go: impl Fn(usize, char) -> Action,
) -> Screen {
    let button = |label: Text, letter: char, to: usize| Button::new(label, go(to, letter).on(tournament.id));
    let paging = [
        button(say!("common-previous"), 'p', page.saturating_sub(1)).enabled(page > 0),
        button(say!("common-next"), 'n', page + 1).enabled(page < last),
    ];
    screen
        .buttons([button(say!("match-refresh"), 'r', page)].into_iter().chain(paging.into_iter().filter(|_| last > 0)))
        .small_print((last > 0).then(|| say!("invitation-page", page = page + 1, pages = last + 1)))
}
