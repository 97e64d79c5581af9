//! Each handler loads a session, lets the rules decide, saves it and replies.

pub mod outbox;
pub mod timers;
pub mod withdrawal;

mod advice;
mod commands;
mod controls;
mod lookup;
mod messages;
mod new_game;
mod offers;
mod save;
mod suggestions;

use async_trait::async_trait;

use super::Matches;
use super::commands::{Command, declarations};
use super::control::Control;
use super::rules::Env;
use crate::chat::{Arguments, Place, Request, SlashCommand, Suggestion};
use crate::host::{About, Answer, Context, Handlers, Result, Scope};

#[async_trait(?Send)]
impl Handlers for Matches {
    type Command = Command;
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        declarations()
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        commands::run(cx, request, command, arguments).await
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, form: &[String]) -> Result<Answer> {
        controls::run(cx, request, control, form).await
    }

    async fn control_scope(cx: &mut Context, request: &Request, control: &Control) -> Result<Option<Scope>> {
        controls::scope(cx, request, control).await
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
        lookup::preload(cx, &controls.iter().map(|control| control.session).collect::<Vec<_>>()).await
    }
}

fn env(cx: &mut Context, place: Place) -> Env<'_> {
    Env { now: cx.now, downtime: cx.uptime.downtime(place.guild), chance: &mut cx.chance }
}
