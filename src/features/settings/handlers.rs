//! `/settings`, and its buttons.

use async_trait::async_trait;

use super::{NAME, Settings, screen};
use crate::chat::{Arguments, ControlId, Kind, Parameter, Reply, Request, Screen, SlashCommand};
use crate::host::{About, Answer, Context, Handlers, Result};
use crate::key;
use crate::store::Pings;

#[async_trait(?Send)]
impl Handlers for Settings {
    type Command = ();
    /// Written `settings:pings:dm`, which is a released format.
    type Control = Pings;

    fn commands(_: &[&About]) -> Vec<((), SlashCommand)> {
        let places = Kind::choice(Pings::ALL.map(Pings::name));
        let pings = Parameter::optional("pings", key!("command-settings-pings"), places);
        vec![((), SlashCommand::private(NAME, key!("command-settings"), [pings]))]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Pings> {
        Pings::named(rest.strip_prefix("pings:")?)
    }

    async fn command(cx: &mut Context, request: &Request, (): (), arguments: &Arguments) -> Result<Answer> {
        Ok(Reply::Private(change(cx, request, arguments.text("pings").and_then(Pings::named)).await?).into())
    }

    async fn control(cx: &mut Context, request: &Request, pings: Pings, _: &[String]) -> Result<Answer> {
        Ok(Reply::Update(change(cx, request, Some(pings)).await?).into())
    }
}

async fn change(cx: &mut Context, request: &Request, pings: Option<Pings>) -> Result<Screen> {
    if let Some(pings) = pings {
        cx.store.set_pings(request.person.id, pings).await?;
    }
    let screen = screen::settings(cx.store.pings_of(request.person.id).await?);
    Ok(screen.map(|pings| ControlId(format!("{NAME}:pings:{}", pings.name()))))
}
