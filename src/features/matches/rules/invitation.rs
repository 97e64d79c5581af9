//! Filling the seats: challenges, open seats and lobbies.

use super::{
    CloseReason, Env, First, Offers, Origin, Phase, PingReason, Play, Player, Seating, Session, Terms, TurnClock, Who,
    banks,
};
use crate::chat::{InteractionId, Key, MessageRef, Person, Place, Refusal, Time, UserId};
use crate::features::matches::id::SessionId;
use crate::games::{GameKind, Level, Position};
use crate::{key, say};

/// Whom the host wants to play.
#[derive(Clone, Debug)]
pub enum Guest {
    Anyone,
    Person(Person),
    Computer(Level),
}

/// An invitation, or a game already under way if nobody needs to be asked.
pub fn open(
    kind: &'static GameKind,
    place: Place,
    host: &Person,
    guest: Guest,
    mut terms: Terms,
    env: &mut Env,
) -> Result<Session, Refusal> {
    let trial = (kind.start)(&terms.options, (*kind.about.seats.end()).min(2), env.chance)?;
    if trial.status().turn().is_none() {
        return Err(Refusal::new(say!("refusal-position-is-over")));
    }
    terms.rated &= !trial.is_coin_toss();
    let guest = match guest {
        Guest::Anyone => None,
        Guest::Computer(level) => Some(Player::seated(Who::Computer(level))),
        Guest::Person(guest) if guest.id == host.id => {
            return Err(Refusal::new(say!("refusal-challenged-self")));
        }
        Guest::Person(guest) if guest.is_bot => {
            return Err(Refusal::new(say!("refusal-challenged-bot")));
        }
        Guest::Person(guest) => Some(Player { seated: false, ..Player::seated(Who::Person(guest)) }),
    };
    let is_ready = guest.as_ref().map_or(*kind.about.seats.end() == 1, |guest| guest.seated);
    let players = [Player::seated(Who::Person(host.clone()))].into_iter().chain(guest).collect();
    let mut session = new_session(kind, place, players, terms, env);
    if is_ready {
        start_game(&mut session, host.id, env)?;
    } else if challenged(&session).is_some() {
        session.ping([1], PingReason::Challenged);
    }
    Ok(session)
}

/// A game under way from `opening`, with the person to move and the computer in every other seat.
pub fn practise(like: &Session, place: Place, person: &Person, opening: Position, terms: Terms, env: &Env) -> Session {
    let level = like.seating.players.iter().filter_map(Player::computer).max().unwrap_or(Level::Hard);
    let mover = opening.status().turn().unwrap_or(0);
    let who = |seat| if seat == mover { Who::Person(person.clone()) } else { Who::Computer(level) };
    let players = (0..like.seating.count()).map(who).map(Player::seated).collect();
    let mut session = new_session(like.kind, place, players, terms, env);
    begin(&mut session, opening, env);
    session
}

/// Accept or Join.
pub fn sit(session: &mut Session, person: &Person, env: &mut Env) -> Result<(), Refusal> {
    match session.seating.seat_of(person.id).map(|seat| &mut session.seating.players[seat]) {
        Some(player) if !player.seated => player.seated = true,
        Some(_) if session.terms.anyone_may_join => {
            return Err(Refusal::new(say!("refusal-already-seated")));
        }
        _ => {
            check_is_not_challenge(session)?;
            add_player(session, Who::Person(person.clone()))?;
        }
    }
    if is_lobby(session) { Ok(()) } else { start_game(session, person.id, env) }
}

/// Decline or Leave.
pub fn stand(session: &mut Session, user: UserId, now: Time) -> Result<(), Refusal> {
    match session.seating.seat_of(user) {
        Some(seat) if is_lobby(session) => {
            let has_host = session.seating.remove(seat);
            if !has_host {
                session.close(CloseReason::Cancelled, now);
            }
        }
        Some(1) => session.close(CloseReason::Declined, now),
        _ => {
            check_is_not_challenge(session)?;
            return Err(Refusal::new(say!("refusal-not-seated")));
        }
    }
    Ok(())
}

pub fn cancel(session: &mut Session, user: UserId, now: Time) -> Result<(), Refusal> {
    check_is_host(session, user, key!("refusal-only-host-can-cancel", host))?;
    session.close(CloseReason::Cancelled, now);
    Ok(())
}

/// Cancels or leaves, whichever this user may do.
pub fn withdraw(session: &mut Session, user: UserId, now: Time) -> Result<(), Refusal> {
    let is_host = session.seating.seat_of(user) == Some(0);
    if is_host && !is_lobby(session) { cancel(session, user, now) } else { stand(session, user, now) }
}

pub fn seat_computer(session: &mut Session, user: UserId, level: Level, env: &mut Env) -> Result<(), Refusal> {
    check_is_host(session, user, key!("refusal-only-host-can-seat-computer", host))?;
    add_player(session, Who::Computer(level))?;
    if is_lobby(session) { Ok(()) } else { start_game(session, user, env) }
}

/// Starts a lobby's game with whoever has sat down.
pub fn start_lobby(session: &mut Session, user: UserId, env: &mut Env) -> Result<(), Refusal> {
    check_is_host(session, user, key!("refusal-only-host-can-start", host))?;
    if !is_lobby(session) {
        return Err(Refusal::unknown_control());
    }
    session.seating.remove_unseated();
    let fewest = *session.kind.about.seats.start();
    if session.seating.count() < fewest {
        return Err(Refusal::new(say!("refusal-too-few-players", fewest)));
    }
    start_game(session, user, env)
}

/// The person who has been challenged and has yet to answer.
pub fn challenged(session: &Session) -> Option<&Person> {
    session.seating.players.get(1).filter(|guest| !guest.seated && !session.terms.anyone_may_join)?.person()
}

/// A lobby stays open until its host starts the game.
pub fn is_lobby(session: &Session) -> bool {
    session.kind.about.has_lobby() && session.terms.anyone_may_join
}

pub(super) fn new_session(
    kind: &'static GameKind,
    place: Place,
    players: Vec<Player>,
    terms: Terms,
    env: &Env,
) -> Session {
    let mut session = Session {
        id: SessionId::default(),
        kind,
        place,
        game_message: MessageRef { place, message: None, token: None, bot_can_post: false },
        ping_message: None,
        origin: Origin { created_by: InteractionId(0), inherited_message: None },
        arranged: None,
        terms,
        phase: Phase::Inviting,
        started: env.now,
        seating: Seating { players },
        clock: TurnClock::default(),
        offers: Offers::default(),
        play: None,
        next: None,
        rating_changes: Vec::new(),
        pings: Vec::new(),
        saved_listing: None,
    };
    session.restart_clock(env);
    session
}

/// `starter` is looking at the message already, so is not pinged.
pub(super) fn start_game(session: &mut Session, starter: UserId, env: &mut Env) -> Result<(), Refusal> {
    let seats = session.seating.count();
    let opening = (session.kind.start)(&session.terms.options, seats, env.chance)?;
    // A rematch carries terms over from releases that rated more.
    session.terms.rated &= !opening.is_coin_toss();
    let players = &mut session.seating.players;
    match session.terms.first {
        First::Random => env.chance.shuffle(players),
        First::Host => {}
        First::Guest => players.rotate_left(1),
    }
    // A chosen position may have the second seat to move.
    players.rotate_right(opening.status().turn().unwrap_or(0) % seats);

    begin(session, opening, env);
    if let Some(seat) = session.seating.seat_of(starter) {
        session.ping(session.seating.others(seat), PingReason::Started);
    }
    Ok(())
}

pub(super) fn begin(session: &mut Session, opening: Position, env: &Env) {
    let seats = session.seating.count();
    let bank = banks::opening(session);
    session.play = Some(Play::start(opening, seats, bank, seats == 2 && session.seating.person(0).is_none()));
    session.offers.allowed_from = vec![0; seats];
    session.phase = Phase::Playing;
    session.started = env.now;
    session.restart_clock(env);
}

fn add_player(session: &mut Session, who: Who) -> Result<(), Refusal> {
    let about = session.kind.about;
    if session.seating.count() >= *about.seats.end() {
        return Err(Refusal::new(say!("refusal-table-full", command = about.name)));
    }
    session.seating.add(who);
    Ok(())
}

fn check_is_not_challenge(session: &Session) -> Result<(), Refusal> {
    let command = session.kind.about.name;
    match challenged(session) {
        Some(guest) => Err(Refusal::new(say!("refusal-not-challenged", guest = &guest.name, command))),
        None => Ok(()),
    }
}

fn check_is_host(session: &Session, user: UserId, refusal: Key<1>) -> Result<(), Refusal> {
    if session.seating.seat_of(user) == Some(0) {
        return Ok(());
    }
    Err(Refusal::new(refusal.with([session.seating.name(0)])))
}
