//! Each handler loads a session, lets the rules decide, saves it and replies.

pub mod arranged;
pub mod fair_play;
pub mod outbox;
pub mod pings;
pub mod timers;
pub mod withdrawal;

mod advice;
mod commands;
mod computer;
mod controls;
mod lobby;
mod lookup;
mod messages;
mod new_game;
mod offers;
mod other_moves;
mod review;
mod save;
mod suggestions;

use async_trait::async_trait;

use super::commands::{Command, declarations};
use super::rules::Env;
use super::{Matches, control};
use crate::chat::{Arguments, Place, Request, SlashCommand, Suggestion};
use crate::host::{About, Answer, Context, Handlers, Result, Scope};

pub enum Control {
    Session(control::Control),
    Lobby(super::lobby::Control),
}

#[async_trait(?Send)]
impl Handlers for Matches {
    type Command = Command;
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        declarations()
    }

    fn parse_control(prefix: &str, rest: &str) -> Option<Control> {
        match prefix {
            control::PREFIX => control::Control::parse(rest).map(Control::Session),
            _ => super::lobby::Control::parse(rest).map(Control::Lobby),
        }
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        commands::run(cx, request, command, arguments).await
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, form: &[String]) -> Result<Answer> {
        match control {
            Control::Session(control) => controls::run(cx, request, control, form).await,
            Control::Lobby(control) => lobby::run(cx, request, control).await.map(Answer::Reply),
        }
    }

    async fn control_scope(cx: &mut Context, request: &Request, control: &Control) -> Result<Option<Scope>> {
        match control {
            Control::Session(control) => controls::scope(cx, request, control).await,
            Control::Lobby(control) => lobby::scope(cx, request, *control).await.map(Some),
        }
    }

    async fn suggest(
        cx: &mut Context,
        request: &Request,
        command: Command,
        arguments: &Arguments,
        focus: &str,
    ) -> Result<Vec<Suggestion>> {
        suggestions::suggest(cx, request, command, arguments, focus).await
    }

    async fn preload(cx: &mut Context, controls: Vec<Control>) -> Result<()> {
        let session = |control: &Control| match control {
            Control::Session(control) => Some(control.session),
            Control::Lobby(_) => None,
        };
        lookup::preload(cx, &controls.iter().filter_map(session).collect::<Vec<_>>()).await
    }
}

fn env(cx: &mut Context, place: Place) -> Env<'_> {
    Env { now: cx.now, acted_at: cx.acted_at, downtime: cx.uptime.downtime(place.guild), chance: &mut cx.chance }
}
