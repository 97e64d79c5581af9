//! Each game's own command.

use super::desk::{Desk, Result, refuse};
use crate::chat::{Arguments, Command, Kind, Parameter, Refusal, Reply, Request, UserId, Value};
use crate::games::{self, About, Level, Options, TimeControl};
use crate::session::{First, Rival, Session, Terms};

const OPEN_GAMES: usize = 50;
const OPEN_INVITATIONS: usize = 20;

const MATCH_OPTIONS: [Parameter; 5] = [
    Parameter::optional("opponent", "Whom to challenge; without this, anyone may join", Kind::User),
    Parameter::optional("computer", "Play the computer at this level", Kind::Choice(Level::NAMES)),
    Parameter::optional(
        "clock",
        "Time for a move: blitz 30 seconds, live 5 minutes (default), slow 3 days",
        Kind::Choice(TimeControl::NAMES),
    ),
    Parameter::optional("first", "Who moves first (default: random)", Kind::Choice(&["random", "me", "them"])),
    Parameter::optional("rated", "Whether it counts on this server's leaderboard (default: true)", Kind::Flag),
];

pub fn command(about: &About) -> Command {
    let shared = MATCH_OPTIONS.iter().filter(|_| *about.seats.end() > 1);
    Command::public(about.name, about.summary, shared.chain(about.options).copied().collect::<Vec<_>>())
}

impl Desk {
    pub async fn new_game(&mut self, request: &Request, name: &str, arguments: &Arguments) -> Result<Reply> {
        let kind = games::find(name).ok_or_else(Refusal::unknown_control)?;
        let rival = self.rival(request, arguments)?;
        let terms = terms(kind.about, request, arguments, &rival);
        let mut session = Session::open(kind, request.place, &request.person, rival, terms, &mut self.moment)?;
        self.check_has_room(request.person.id, !session.is_playing()).await?;
        let guest = session.challenged().cloned();
        if let Some(guest) = &guest {
            self.limits.challenge(request.person.id, guest, self.moment.now)?;
            self.store.remember(request.place.guild, guest).await?;
        }
        self.store.create(&mut session).await?;
        Ok(match (self.post_afresh(request, None, &mut session).await?, guest) {
            (Reply::Public(screen), Some(guest)) => Reply::Challenge(screen, guest),
            (reply, _) => reply,
        })
    }

    pub async fn check_has_room(&mut self, user: UserId, is_inviting: bool) -> Result<()> {
        let open = self.store.open_sessions(user).await?;
        let invitations = open.iter().filter(|session| session.is_invitation).count();
        if open.len() >= OPEN_GAMES {
            return refuse(format!(
                "You have {OPEN_GAMES} open games, which is the limit. Finish or resign one: see /game list."
            ));
        }
        if is_inviting && invitations >= OPEN_INVITATIONS {
            return refuse(format!(
                "You have {OPEN_INVITATIONS} open invitations, which is the limit. Cancel one: see /game list."
            ));
        }
        Ok(())
    }

    fn rival(&self, request: &Request, arguments: &Arguments) -> Result<Rival> {
        let level = arguments.text("computer").and_then(Level::named);
        match (arguments.user("opponent"), level) {
            (Some(opponent), _) if opponent.id == self.bot => Ok(Rival::Computer(level.unwrap_or(Level::Medium))),
            (Some(_), Some(_)) => refuse("Choose either an opponent or the computer, not both."),
            (Some(opponent), None) if request.powers.unseen && opponent.id != request.person.id => refuse(
                "Nobody else can see Parlor's messages here. Challenge them in a server that has Parlor, or play the computer.",
            ),
            (Some(opponent), None) => Ok(Rival::Person(opponent.clone())),
            (None, level) => Ok(level.map_or(Rival::Anyone, Rival::Computer)),
        }
    }
}

fn terms(about: &About, request: &Request, arguments: &Arguments, rival: &Rival) -> Terms {
    let option = |parameter: &Parameter| match arguments.0.get(parameter.name)? {
        Value::Text(text) => Some((parameter.name.to_owned(), text.clone())),
        Value::Integer(number) => Some((parameter.name.to_owned(), number.to_string())),
        _ => None,
    };
    let options = Options(about.options.iter().filter_map(option).collect());
    let clock = arguments.text("clock").and_then(TimeControl::named).unwrap_or_default();
    let first = match arguments.text("first") {
        Some("me") => First::Host,
        Some("them") => First::Guest,
        _ => First::Random,
    };
    let is_fair = options.position().is_empty() && (about.rated_when_slow || clock != TimeControl::Slow);
    let rated = arguments.flag("rated").unwrap_or(true) && is_fair && request.place.guild.is_some();
    Terms { options, clock, first, rated, open: matches!(rival, Rival::Anyone), unseen: request.powers.unseen }
}
