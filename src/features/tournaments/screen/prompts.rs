//! Short private screens: what a player is waiting for, and what came of their leaving.

use super::{table, words};
use crate::chat::{Button, Screen, Style, bold, link};
use crate::features::tournaments::control::Action;
use crate::features::tournaments::rules::{Entrant, Format, Pairing, Stage};
use crate::features::tournaments::tournament::Tournament;
use crate::say;

/// For a press of Play that has not started a game.
pub fn waiting(tournament: &Tournament, entrant: Entrant) -> Screen {
    let contest = &tournament.state.contest;
    let (pairing, screen) = (contest.pairing_of(entrant), words::screen(tournament));
    let screen = match (pairing, contest.players[entrant].check_in) {
        _ if !contest.is_running() => screen.line(say!("tournament-is-over")),
        (Some(pairing @ Pairing { stage: Stage::Waiting { deadline, .. }, .. }), _) => {
            let name = pairing.opponent_of(entrant).map(|opponent| bold(tournament.name_of(opponent)));
            screen.line(say!("tournament-waiting-for-opponent", name, deadline = *deadline))
        }
        (_, Some(check_in)) => screen.line(say!("tournament-in-queue", until = check_in.at + contest.wait)),
        _ => screen.line(pairing.map(|pairing| words::pairing(tournament, pairing))).line(
            match contest.rounds.len() < contest.planned_rounds() {
                true => say!("tournament-next-round-later"),
                false => say!("tournament-last-round-goes-on"),
            },
        ),
    };
    let place =
        (contest.format != Format::Knockout && contest.players[entrant].sides != Default::default()).then(|| {
            say!(
                "tournament-your-place",
                place = table::place_of(contest, entrant) + 1,
                players = contest.players.len()
            )
        });
    screen.line(place).small_print(link(say!("common-go-to-card"), tournament.place(), tournament.card.message))
}

pub fn confirm_leaving(tournament: &Tournament) -> Screen {
    let cost = match tournament.state.contest.format {
        Format::Knockout => say!("tournament-leaving-is-final"),
        Format::Swiss { .. } | Format::Arena { .. } => say!("tournament-leaving-loses"),
    };
    let confirm = Button::new(say!("common-confirm"), Action::ConfirmLeave.on(tournament.id)).style(Style::Danger);
    words::screen(tournament).line(cost).buttons([confirm])
}

pub fn left(tournament: &Tournament) -> Screen {
    let may_return = tournament.state.contest.takes_entries();
    words::screen(tournament).line(if may_return { say!("tournament-left-for-now") } else { say!("tournament-left") })
}

pub fn ended(tournament: &Tournament) -> Screen {
    words::screen(tournament).line(say!("tournament-ended"))
}
