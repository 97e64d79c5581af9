//! `/move` and `/game`.

use super::save::save_and_redraw;
use super::{advice, env, fair_play, lobby, lookup, messages, new_game, offers, other_moves, review};
use crate::chat::{Arguments, Language, Reply, Request};
use crate::features::matches::commands::Command;
use crate::features::matches::control::ReviewAction;
use crate::features::matches::rules::turns::{self, Typed};
use crate::features::matches::rules::{CloseReason, Session};
use crate::features::matches::screen::{lists, prompts};
use crate::host::{Answer, Context, Result, refuse};
use crate::say;

pub async fn run(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
    let user = request.person.id;
    let reply = match command {
        Command::NewGame(kind) => new_game::start(cx, request, kind, arguments).await?,
        Command::Lobby => Reply::Private(lobby::page(cx, request, 0).await?),
        Command::Move => {
            let typed = arguments.text("move").unwrap_or_default();
            if let Some(taker) = other_moves::taker(cx, request, arguments).await? {
                return taker.feature.take_move(cx, request, typed).await.map(Answer::Reply);
            }
            let session = lookup::chosen(cx, request, arguments).await?;
            play_typed(cx, request, session, typed).await?
        }
        Command::List => Reply::Private(lists::open_games(&lookup::open(cx, request).await?, user)),
        Command::Show => show(cx, request, arguments).await?,
        Command::Resign => {
            Reply::Private(prompts::confirm_resignation(&lookup::chosen(cx, request, arguments).await?, user)?)
        }
        Command::Offer(proposal) => {
            let mut session = lookup::chosen(cx, request, arguments).await?;
            offers::offer(cx, &mut session, user, proposal).await?;
            messages::post_new(cx, request, &mut session).await?
        }
        Command::Hint => {
            let session = lookup::chosen(cx, request, arguments).await?;
            return advice::hint(cx, session, user).await;
        }
        Command::History if arguments.text("game").is_none() => {
            Reply::Private(lists::finished_games(&lookup::finished(cx, request).await?, user))
        }
        Command::History => {
            let session = lookup::chosen_finished(cx, request, arguments).await?;
            Reply::Private(advice::history(cx, &session, None).await?)
        }
        Command::Review => {
            let session = lookup::chosen_finished(cx, request, arguments).await?;
            return review::run(cx, request, session, ReviewAction::Open).await;
        }
        Command::End => end(cx, request, arguments).await?,
    };
    Ok(reply.into())
}

pub async fn play_typed(cx: &mut Context, request: &Request, mut session: Session, typed: &str) -> Result<Reply> {
    let languages = languages_typed(cx, request, &session).await?;
    if let Typed::Ambiguous(moves) =
        turns::play_typed(&mut session, request.person.id, typed, &languages, &mut env(cx, request.place))?
    {
        return Ok(Reply::Private(prompts::which_move(&session, moves)));
    }
    fair_play::check_move(cx, request.person.id, &session).await?;
    // Anybody can read the options of a command whose reply is public.
    if session.is_mid_turn() && !session.is_arranged() {
        save_and_redraw(cx, &mut session).await?;
        return Ok(Reply::Private(prompts::private_view(&session, request.person.id)?));
    }
    cx.exempt_from_message_limit();
    messages::post_new(cx, request, &mut session).await
}

/// A player may type in their own language, or in the one that the board is in.
pub async fn languages_typed(cx: &mut Context, request: &Request, session: &Session) -> Result<Vec<Language>> {
    Ok(vec![cx.private_language(request).await?, session.terms.language])
}

async fn show(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Reply> {
    let mut session = lookup::chosen(cx, request, arguments).await?;
    session.require_player(request.person.id)?;
    if session.next.is_some() {
        return refuse(say!("refusal-over-see-history"));
    }
    messages::post_new(cx, request, &mut session).await
}

async fn end(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Reply> {
    if !request.permissions.moderates {
        return refuse(say!("refusal-not-moderator"));
    }
    let mut session = lookup::chosen(cx, request, arguments).await?;
    // Manage Messages is held channel by channel.
    if session.place != request.place && !request.permissions.manages_server {
        return refuse(say!("refusal-end-elsewhere"));
    }
    if !session.is_open() {
        return refuse(say!("refusal-nothing-to-end"));
    }
    if !session.allows_help() && session.require_active_player(request.person.id).is_ok() {
        return refuse(say!("refusal-end-own-game"));
    }
    session.close(CloseReason::Moderated, cx.now);
    save_and_redraw(cx, &mut session).await?;
    Ok(Reply::Private(prompts::ended_by_moderator(&session)))
}
