//! `/daily`, and its controls.

pub mod making;
pub mod play;
pub mod post;
pub mod secrecy;

use async_trait::async_trait;

use super::Dailies;
use super::challenge::kinds;
use super::control::{Action, Control};
use crate::chat::{Arguments, GuildId, Kind, Parameter, Reply, Request, SlashCommand};
use crate::games::{self, GameKind};
use crate::host::{About, Answer, Context, Handlers, Result, Scope};
use crate::key;

#[async_trait(?Send)]
impl Handlers for Dailies {
    type Command = ();
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<((), SlashCommand)> {
        let game =
            Parameter::optional("game", key!("command-daily-game"), Kind::choice(kinds().map(|kind| kind.about.name)));
        vec![((), SlashCommand::private(super::NAME, key!("command-daily"), [game]))]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, (): (), arguments: &Arguments) -> Result<Answer> {
        match arguments.text("game").and_then(games::find) {
            Some(kind) => play::open(cx, request, kind, Reply::Private).await,
            None => Ok(Reply::Private(play::menu(cx, request).await?).into()),
        }
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, form: &[String]) -> Result<Answer> {
        cx.save_member(request.place.guild, &request.person).await?;
        // The morning post and a shared result are everybody's, so they stay as they are.
        let reply = if request.message.is_some() { Reply::Private } else { Reply::Update };
        match control {
            Control::Menu => Ok(reply(play::menu(cx, request).await?).into()),
            Control::Open(kind) => play::open(cx, request, kind, reply).await,
            Control::Attempt(id, step, action) => Ok(play::act(cx, request, id, step, action, form).await?.into()),
        }
    }

    /// An attempt that is under way can be finished, whatever the server has switched off since.
    async fn control_scope(_: &mut Context, _: &Request, control: &Control) -> Result<Option<Scope>> {
        Ok(matches!(control, Control::Attempt(.., action) if *action != Action::Share).then_some(Scope::Everywhere))
    }
}

/// Those that the server has not switched off.
async fn offered(cx: &mut Context, guild: Option<GuildId>) -> Result<Vec<&'static GameKind>> {
    let rules = cx.store.server_rules(guild).await?;
    Ok(kinds().filter(|kind| !rules.is_off(kind.about.name)).collect())
}
