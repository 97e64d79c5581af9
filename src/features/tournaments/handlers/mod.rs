//! Each handler loads a tournament, which first catches up with its games and the time, and then acts and saves it.

pub mod entry;
pub mod outbox;
pub mod progress;

mod lookup;
mod organising;

use async_trait::async_trait;

use super::commands::{Command, declarations};
use super::control::{Action, Control};
use super::screen::{pages, prompts};
use super::{NAME, Tournaments, queries};
use crate::chat::{Arguments, Reply, Request, SlashCommand, Suggestion};
use crate::host::{About, Answer, Context, Handlers, Result, Scope};

#[async_trait(?Send)]
impl Handlers for Tournaments {
    type Command = Command;
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        declarations()
    }

    fn parse_control(prefix: &str, rest: &str) -> Option<Control> {
        Control::parse(prefix, rest)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        let reply = match command {
            Command::New => organising::open(cx, request, arguments).await?,
            Command::Show => {
                let tournament = &mut lookup::chosen(cx, request, arguments, &[]).await?;
                progress::save_and_post(cx, request, tournament).await?
            }
            Command::Leave => {
                let entered = queries::entered(&mut cx.store, request.person.id).await?;
                let tournament = &mut lookup::chosen(cx, request, arguments, &entered).await?;
                Reply::Private(entry::leave(cx, request, tournament).await?)
            }
            Command::End => {
                let tournament = &mut lookup::chosen(cx, request, arguments, &[]).await?;
                organising::end(cx, request, tournament).await?
            }
        };
        Ok(reply.into())
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, _: &[String]) -> Result<Answer> {
        let tournament = &mut lookup::of_control(cx, request, control.tournament).await?;
        let contest = &tournament.state.contest;
        let entrant = contest.entrant(request.person.id);
        let reply = match control.action {
            Action::Join => entry::join(cx, request, tournament).await?,
            Action::Start => organising::start(cx, request, tournament).await?,
            Action::Play => entry::play(cx, request, tournament).await?,
            Action::Leave if entrant.is_some_and(|entrant| contest.has_stake(entrant)) => {
                Reply::Private(prompts::confirm_leaving(tournament))
            }
            Action::Leave if contest.is_running() => Reply::Private(entry::leave(cx, request, tournament).await?),
            Action::Leave => entry::leave_before_start(cx, request, tournament).await?,
            Action::ConfirmLeave => Reply::Update(entry::leave(cx, request, tournament).await?),
            Action::OpenStandings => Reply::Private(pages::standings(tournament, None, entrant)),
            Action::Standings(page, _) => Reply::Update(pages::standings(tournament, Some(page), entrant)),
            Action::OpenRounds => Reply::Private(pages::round(tournament, None, entrant)),
            Action::Round(round, page, _) => Reply::Update(pages::round(tournament, Some((round, page)), entrant)),
        };
        Ok(reply.into())
    }

    async fn control_scope(_: &mut Context, _: &Request, control: &Control) -> Result<Option<Scope>> {
        Ok(matches!(control.action, Action::Join | Action::Start).then_some(Scope::Switch(NAME)))
    }

    async fn suggest(
        cx: &mut Context,
        request: &Request,
        _: Command,
        arguments: &Arguments,
        focus: &str,
    ) -> Result<Vec<Suggestion>> {
        lookup::suggest(cx, request, arguments.text(focus).unwrap_or_default()).await
    }
}
