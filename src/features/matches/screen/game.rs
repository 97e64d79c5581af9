//! What a session draws around a game's own screen: players, turn, result and the last row of buttons.

use super::{opening, review, words};
use crate::chat::{Block, Button, ControlId, Screen, Style, Text, Tile, Tone, bold, some_of};
use crate::features::matches::control::{Action, PlayAction, ReviewAction};
use crate::features::matches::rules::{Play, Proposal, Session, agreements, banks, facing};
use crate::games::{Ending, Seat, Tap};
use crate::{key, say, text};

const CLOCK: Tile = Tile::new("⏱️", "").named(key!("match-clocks"));

/// Enough to chase up, without a second list of everybody.
const MOVERS_NAMED: usize = 5;
const RATINGS_SHOWN: usize = 8;

/// `viewer` is the one seat that sees it, if it is their own board.
pub fn in_play(session: &Session, play: &Play, viewer: Option<Seat>) -> Screen {
    let names = session.seating.names();
    let offer = session.offers.standing.map(|(by, proposal)| bold(words::offer(session, by, proposal)));
    let is_declined = session.offers.draw_declined_at == Some(session.step());
    let is_new = play.seats.iter().any(|activity| activity.turns < 2);
    let screen = with_players(session, play.position.draw(&play.view(&names, is_flipped(session, viewer))), &names)
        .lines(viewer.iter().flat_map(|&seat| play.position.private_view(seat)))
        .line(review::practice(session))
        .line(banks(session))
        .line(turn(session))
        .line(offer)
        .line(is_declined.then(|| bold(say!("match-computer-declines-draw"))))
        .line(words::series(&session.seating))
        .line(is_new.then(|| words::cannot_ping_warning(session)))
        .small_print(words::small_print(session))
        .buttons(last_row(session));
    opening::added_to(screen, session)
}

/// Whose turn it is, unless they play alone.
pub fn turn(session: &Session) -> Option<Text> {
    let seat = session.turn().filter(|_| session.seating.count() > 1)?;
    if session.kind.about.is_simultaneous {
        let movers = session.movers().into_iter().map(|seat| session.seating.name(seat).shortened(words::SHORT_NAME));
        let deadline =
            session.is_timed().then(|| text![" ", say!("match-time-runs-out", deadline = session.clock.deadline)]);
        return Some(text![say!("match-waiting-for", names = some_of(movers, MOVERS_NAMED)), deadline]);
    }
    let mover = text![side(session, seat), bold(session.seating.name(seat))];
    Some(match session.computer_to_move() {
        Some(_) => say!("match-thinking", mover),
        None if session.is_timed() => say!("match-timed-turn", mover, deadline = session.clock.deadline),
        None => say!("match-turn", mover),
    })
}

/// Both Fischer clocks, as they stood when the turn began. The turn's line counts the running one down.
pub fn banks(session: &Session) -> Option<Text> {
    let mover = session.turn().filter(|_| banks::is_fischer(session))?;
    let bank = |seat: Seat| {
        let seconds = banks::bank(session, seat)?.as_secs();
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        Some(text![session.seating.name(seat), " ", if seat == mover { bold(time) } else { time.into() }])
    };
    let banks = (0..session.seating.count()).map(bank).collect::<Option<Vec<Text>>>()?;
    Some(text![CLOCK, " ", Text::join(banks, " · ")])
}

pub fn finished(session: &Session, play: &Play, viewer: Option<Seat>) -> Screen {
    let names = session.seating.names();
    let mut game_screen = play.position.draw(&play.view(&names, is_flipped(session, viewer)));
    if play.position.status().turn().is_some() {
        game_screen = game_screen.frozen();
    }
    let button = |label: Text, action: Action| Button::new(label, action.on(session));
    let request = session.offers.rematch.filter(|_| session.next.is_none());
    let request = request.map(|(by, _)| say!("match-wants-rematch", name = names.get(by)));
    let again = if *session.kind.about.seats.end() == 1 { say!("match-play-again") } else { say!("match-rematch") };
    let again = match &session.arranged {
        Some(arranged) => Some(Button::new(say!("match-next-game"), ControlId(arranged.next_game.clone()))),
        None => session.next.is_none().then(|| button(again, Action::Rematch)),
    };
    with_players(session, game_screen, &names)
        .line(review::practice(session).filter(|_| play.last_mover.is_some()))
        .tone(tone(session))
        .block(Block::Toned(tone(session), bold(words::result(session))))
        .line(rating_changes(session))
        .line(words::series(&session.seating).filter(|_| !session.is_arranged()))
        .line(request)
        .small_print(words::small_print(session))
        .buttons(again.map(|again| again.style(Style::Primary)).into_iter().chain([
            button(say!("match-review"), Action::Review(ReviewAction::Open)),
            button(say!("match-rules"), Action::Rules),
        ]))
}

/// Gives a game's own screen its title, its players and its control ids.
pub fn with_players(session: &Session, game_screen: Screen<Tap>, names: &[Text]) -> Screen {
    let mut screen = game_screen.map(|tap| Action::Play(PlayAction::Tap(tap)).on(session));
    let title = session.kind.about.title;
    screen.title = if screen.title.is_empty() { title.into() } else { text![title, " · ", screen.title] };
    if !session.kind.lists_players {
        let players: Vec<Text> =
            names.iter().enumerate().map(|(seat, name)| text![side(session, seat), name]).collect();
        let line = match &players[..] {
            [_] => say!("match-solo-player", name = names.first()),
            [first, second] => say!("match-versus", first, second),
            _ => Text::join(players, ", "),
        };
        screen.body.insert(0, Block::Line(line));
    }
    screen
}

/// An offer's buttons go here too, so that they never appear where a move's just were.
fn last_row(session: &Session) -> Vec<Button<ControlId>> {
    let button = |label: Text, action: Action| Button::new(label, action.on(session));
    let mut buttons = vec![button(say!("match-rules"), Action::Rules), button(say!("match-resign"), Action::Resign)];
    if let Some((_, proposal)) = session.offers.standing.filter(|_| session.seating.is_between_people()) {
        // Decline stands where the button that made the offer did, so a double tap agrees to nothing.
        buttons.push(button(say!("match-decline"), Action::Play(PlayAction::DeclineOffer)).style(Style::Danger));
        buttons
            .push(button(say!("match-accept"), Action::Play(PlayAction::AcceptOffer(proposal))).style(Style::Success));
        return buttons;
    }
    if session.seating.is_between_people() && !session.kind.about.has_chance {
        buttons.push(button(say!("match-draw"), Action::Play(PlayAction::Offer(Proposal::Draw))));
    }
    if agreements::check_allowed(session, Proposal::Undo).is_ok() {
        buttons.push(button(say!("match-undo"), Action::Play(PlayAction::Offer(Proposal::Undo))));
    }
    if session.kind.about.has_hints && session.allows_help() {
        buttons.push(button(say!("match-hint"), Action::Hint));
    }
    buttons
}

/// Good if a person won, bad if none did.
fn tone(session: &Session) -> Tone {
    match session.ending().map(Ending::leaders).as_deref() {
        Some(&[seat]) if session.seating.person(seat).is_some() => Tone::Good,
        Some([] | [_]) => Tone::Bad,
        _ => Tone::Neutral,
    }
}

fn rating_changes(session: &Session) -> Text {
    let change = |(seat, ratings): (Seat, &Option<(i32, i32)>)| {
        ratings.map(|(before, after)| text![session.seating.name(seat), format!(" {after} ({:+})", after - before)])
    };
    let mut seats: Vec<_> = session.rating_changes.iter().enumerate().collect();
    if seats.len() > RATINGS_SHOWN {
        seats.sort_by_key(|&(seat, _)| session.ending().and_then(|it| it.standings.get(seat)).map(|it| it.place));
    }
    let changes: Vec<Text> = seats.into_iter().filter_map(change).collect();
    match changes.is_empty() {
        false if changes.len() > RATINGS_SHOWN => {
            say!("match-ratings", changes = some_of(changes.into_iter(), RATINGS_SHOWN))
        }
        false => say!("match-ratings", changes = Text::join(changes, ", ")),
        true if session.is_rated() && session.ending().is_some() => {
            say!("match-not-rated")
        }
        true => Text::default(),
    }
}

/// An own board faces its player.
fn is_flipped(session: &Session, viewer: Option<Seat>) -> bool {
    viewer.map_or_else(|| facing::is_flipped(session), |seat| seat == 1 && session.kind.has_sides)
}

fn side(session: &Session, seat: Seat) -> Option<Text> {
    (session.kind.side)(seat).map(|tile| text![tile, " "])
}
