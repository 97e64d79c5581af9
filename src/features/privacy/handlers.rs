//! `/privacy`, and the button that confirms an erasure.

use async_trait::async_trait;

use super::{NAME, Privacy, screen};
use crate::chat::{Arguments, ControlId, File, Refusal, Reply, Request, SlashCommand, UserId};
use crate::host::{About, Answer, Context, Handlers, Result, refuse};

/// Under the 10 MiB that Discord attaches.
const EXPORT_BYTES: usize = 9 << 20;

#[derive(Clone, Copy)]
pub enum Command {
    Export,
    Erase,
}

/// The button, written `privacy:erase:USER`. This is a released format.
pub struct ConfirmErasure(UserId);

#[async_trait(?Send)]
impl Handlers for Privacy {
    type Command = Command;
    type Control = ConfirmErasure;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        vec![
            (
                Command::Export,
                SlashCommand::private("privacy export", "Get everything that Parlor stores about you", []),
            ),
            (
                Command::Erase,
                SlashCommand::private("privacy erase", "Erase everything that Parlor stores about you", []),
            ),
        ]
    }

    fn parse_control(_: &str, rest: &str) -> Option<ConfirmErasure> {
        rest.strip_prefix("erase:")?.parse().ok().map(ConfirmErasure)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, _: &Arguments) -> Result<Answer> {
        let user = request.person.id;
        let reply = match command {
            Command::Export => export(cx, user).await?,
            Command::Erase => Reply::Private(screen::confirm_erasure(ControlId(format!("{NAME}:erase:{user}")))),
        };
        Ok(reply.into())
    }

    async fn control(
        cx: &mut Context,
        request: &Request,
        ConfirmErasure(user): ConfirmErasure,
        _: &[String],
    ) -> Result<Answer> {
        if user != request.person.id {
            return Err(Refusal::unknown_control().into());
        }
        cx.erase(user).await?;
        Ok(Reply::Update(screen::erased()).into())
    }
}

async fn export(cx: &mut Context, user: UserId) -> Result<Reply> {
    let export = cx.store.export(&cx.features.personal_data(), user).await?;
    let fitting = [format!("{export:#}"), export.to_string()].into_iter().find(|json| json.len() <= EXPORT_BYTES);
    let Some(contents) = fitting else {
        return refuse("Your data is over 9 MiB, which is too much to attach. Ask whoever runs this bot for a copy.");
    };
    Ok(Reply::Attach(screen::exported(), File { name: "parlor-data.json".to_owned(), contents }))
}
