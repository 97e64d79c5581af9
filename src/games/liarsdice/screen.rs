//! The last showdown, the players, the bid, and a button for each face.

use super::bid::{Bid, Call, Move};
use super::rules::{DICE_EACH, LiarsDice, Showdown};
use super::words::said;
use crate::chat::{Block, Button, Choice, Row, Screen, Style, Text, Tile, Tone, choice};
use crate::dice::{Dice, faces};
use crate::games::{Draw, Game, Seat, Tap, View, roster};
use crate::{say, text};

/// As many as a menu holds.
const COUNTS_LISTED: usize = 25;
const NAME_LENGTH: usize = 20;

impl Draw for LiarsDice {
    const LISTS_PLAYERS: bool = true;

    /// The draft is a count, below which no button bids.
    fn draw(&self, view: &View) -> Screen<Tap> {
        let mut screen = Screen::new(self.has_calza.then(|| choice("calza")));
        if let Some(showdown) = &self.previous {
            screen = with_showdown(screen, showdown, self.is_out(showdown.outcome().0), view).gap();
        }
        let Some(mover) = self.status().turn() else { return screen };
        let (round, dice) = (self.round_number, self.round.dice());
        let heading = match self.round.is_palifico {
            true => say!("liarsdice-palifico-round", round, dice),
            false => say!("liarsdice-round", round, dice),
        };
        let bid = match self.round.bids.last() {
            Some(&(seat, bid)) => {
                say!("liarsdice-bid", name = view.name(seat), bid = said(bid))
            }
            None => say!("liarsdice-no-bid", name = view.name(mover)),
        };
        let at_least = view.draft.parse().unwrap_or(0).min(dice);
        screen
            .line(heading)
            .lines((0..self.round.cups.len()).map(|seat| self.player(seat, view)))
            .gap()
            .line(bid)
            .keypad(3, (1..=6).map(|face| self.bid_button(face, at_least)))
            .row(self.count_menu(at_least))
            .buttons(self.last_row())
    }

    fn private_view(&self, seat: Seat) -> Vec<Text> {
        vec![match self.round.cups.get(seat).filter(|_| !self.is_out(seat)) {
            Some(cup) => say!("liarsdice-your-dice", round = self.round_number, dice = faces::row(cup)),
            None => say!("liarsdice-no-dice"),
        }]
    }
}

impl LiarsDice {
    fn player(&self, seat: Seat, view: &View) -> Text {
        let (name, dice) = (view.name(seat), self.round.cups[seat].len());
        let latest = self.round.bids.iter().rfind(|&&(by, _)| by == seat).map(|&(_, bid)| text![" · ", said(bid)]);
        let line = match self.is_out(seat) && dice == 0 {
            true => say!("liarsdice-player-out", name),
            false => say!("liarsdice-player", name, dice),
        };
        text![roster::mark(seat == self.mover, self.is_out(seat)), " ", line, latest]
    }

    /// A face that cannot be bid keeps its place, so that the others stay under the thumb.
    fn bid_button(&self, face: u8, at_least: usize) -> Button<Tap> {
        let bid = Bid { count: self.round.least_count(face).unwrap_or(1).max(at_least), face };
        Button::new(said(bid), tap(Move::Bid(bid))).enabled(self.check(Move::Bid(bid)).is_ok())
    }

    fn count_menu(&self, at_least: usize) -> Row<Tap> {
        let dice = self.round.dice();
        let lowest = (1..=6).filter_map(|face| self.round.least_count(face)).min().unwrap_or(1);
        // With more counts than the menu holds, it follows the one that was picked.
        let first = lowest.max(at_least.saturating_sub(COUNTS_LISTED / 2));
        let counts = (first..=dice).take(if lowest < dice { COUNTS_LISTED } else { 0 });
        let choice = |count: usize| Choice::new(say!("liarsdice-at-least", count), Tap::Draft(count.to_string()));
        Row::select(say!("liarsdice-count-menu"), counts.map(choice))
    }

    fn last_row(&self) -> Vec<Button<Tap>> {
        let call = |label: Text, call: Call| {
            Button::new(label, tap(Move::Call(call))).enabled(self.check(Move::Call(call)).is_ok())
        };
        let mut buttons = vec![
            Button::new(say!("liarsdice-my-dice"), Tap::PrivateView).style(Style::Primary),
            call(say!("liarsdice-liar"), Call::Liar).style(Style::Danger),
        ];
        buttons.extend(self.has_calza.then(|| call(say!("liarsdice-exact"), Call::Exact).style(Style::Success)));
        buttons
    }
}

fn with_showdown(screen: Screen<Tap>, showdown: &Showdown, is_out: bool, view: &View) -> Screen<Tap> {
    let (round, face) = (&showdown.round, showdown.bid.face);
    let [caller, bidder] = [showdown.caller, showdown.bidder].map(|seat| view.name(seat));
    let (bid, count) = (said(showdown.bid), round.count(face));
    let call = match showdown.call {
        Call::Liar => say!("liarsdice-called-liar", caller, bidder, bid, count),
        Call::Exact => say!("liarsdice-called-exact", caller, bidder, bid, count),
    };
    let die = |die: u8| -> Tile { if round.counts_as(die, face) { faces::held_tile(die) } else { faces::tile(die) } };
    let cup = |(seat, cup): (Seat, &Dice)| {
        let name = view.name(seat).shortened(NAME_LENGTH);
        (!cup.is_empty()).then(|| text![Text::join(cup.iter().map(die), " "), " ", name])
    };
    let (seat, left) = showdown.outcome();
    let (name, had) = (view.name(seat), round.cups.get(seat).map_or(0, Dice::len));
    let (tone, outcome) = match left {
        _ if is_out => (Tone::Bad, say!("liarsdice-is-out", name)),
        _ if left < had => (Tone::Bad, say!("liarsdice-loses-a-die", name)),
        _ if had == DICE_EACH => (Tone::Good, say!("liarsdice-keeps-five", name)),
        _ => (Tone::Good, say!("liarsdice-wins-a-die", name)),
    };
    screen.line(call).lines(round.cups.iter().enumerate().map(cup)).block(Block::Toned(tone, outcome))
}

fn tap(mv: Move) -> Tap {
    Tap::Move(mv.to_string())
}
