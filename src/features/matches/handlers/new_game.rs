//! Each game's own command.

use super::{env, fair_play, messages};
use crate::chat::{Arguments, Language, Parameter, Reply, Request, UserId, Value};
use crate::features::matches::queries;
use crate::features::matches::rules::invitation::{self, Guest};
use crate::features::matches::rules::{First, Terms};
use crate::games::{About, GameKind, Level, Options, TimeControl};
use crate::host::{Context, Result, refuse};
use crate::say;

const MOST_OPEN_GAMES: usize = 50;
const MOST_OPEN_INVITATIONS: usize = 20;

pub async fn start(
    cx: &mut Context,
    request: &Request,
    kind: &'static GameKind,
    arguments: &Arguments,
) -> Result<Reply> {
    let guest = guest(cx.bot, request, arguments)?;
    let terms = terms(kind.about, request, arguments, &guest, cx.public_language(request).await?);
    let mut session =
        invitation::open(kind, request.place, &request.person, guest, terms, &mut env(cx, request.place))?;
    check_has_room(cx, request.person.id, !session.is_playing()).await?;
    fair_play::check_start(cx, request.person.id, &session).await?;
    if let Some(person) = invitation::challenged(&session) {
        cx.limits.count_challenge(request.person.id, person, cx.now)?;
        cx.save_member(request.place.guild, person).await?;
    }
    session.origin.created_by = request.id;
    queries::create(&mut cx.store, &mut session).await?;
    messages::post_new(cx, request, &mut session).await
}

pub async fn check_has_room(cx: &mut Context, user: UserId, is_inviting: bool) -> Result<()> {
    cx.store.lock_person(user);
    let open = queries::open_sessions(&mut cx.store, user).await?;
    if open.len() >= MOST_OPEN_GAMES {
        return refuse(say!("refusal-too-many-games", most = MOST_OPEN_GAMES));
    }
    if is_inviting && open.iter().filter(|session| session.is_invitation).count() >= MOST_OPEN_INVITATIONS {
        return refuse(say!("refusal-too-many-invitations", most = MOST_OPEN_INVITATIONS));
    }
    Ok(())
}

fn guest(bot: UserId, request: &Request, arguments: &Arguments) -> Result<Guest> {
    let level = arguments.text("computer").and_then(Level::named);
    match (arguments.user("opponent"), level) {
        (Some(opponent), _) if opponent.id == bot => Ok(Guest::Computer(level.unwrap_or(Level::Medium))),
        (Some(_), Some(_)) => refuse(say!("refusal-opponent-and-computer")),
        (Some(opponent), None) if request.permissions.replies_are_private && opponent.id != request.person.id => {
            refuse(say!("refusal-nobody-can-see"))
        }
        (Some(opponent), None) => Ok(Guest::Person(opponent.clone())),
        (None, level) => Ok(level.map_or(Guest::Anyone, Guest::Computer)),
    }
}

fn terms(about: &About, request: &Request, arguments: &Arguments, guest: &Guest, language: Language) -> Terms {
    let option = |parameter: &Parameter| match arguments.0.get(parameter.name)? {
        Value::Text(text) => Some((parameter.name.to_owned(), text.clone())),
        Value::Integer(number) => Some((parameter.name.to_owned(), number.to_string())),
        _ => None,
    };
    let options = Options(about.options.iter().filter_map(option).collect());
    let time_control = arguments.text("clock").and_then(TimeControl::named).unwrap_or_default();
    let first = match arguments.text("first") {
        Some("me") => First::Host,
        Some("them") => First::Guest,
        _ => First::Random,
    };
    let is_fair = options.position().is_empty() && (about.rated_when_slow || time_control != TimeControl::Slow);
    Terms {
        options,
        time_control,
        first,
        rated: arguments.flag("rated").unwrap_or(true) && is_fair && request.place.guild.is_some(),
        anyone_may_join: matches!(guest, Guest::Anyone),
        is_private: request.permissions.replies_are_private,
        language,
        practice: None,
    }
}
