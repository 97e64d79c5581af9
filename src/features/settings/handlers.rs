//! `/settings`, and its controls.

use async_trait::async_trait;

use super::control::Control;
use super::{NAME, Settings, screen};
use crate::chat::{Arguments, Kind, LanguageSetting, Parameter, Reply, Request, Screen, SlashCommand};
use crate::host::{About, Answer, Context, Handlers, Result};
use crate::key;
use crate::store::Pings;

#[async_trait(?Send)]
impl Handlers for Settings {
    type Command = ();
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<((), SlashCommand)> {
        let places = Kind::choice(Pings::ALL.map(Pings::name));
        let pings = Parameter::optional("pings", key!("command-settings-pings"), places);
        let languages = Kind::choice(LanguageSetting::all().map(LanguageSetting::name));
        let language = Parameter::optional("language", key!("command-settings-language"), languages);
        vec![((), SlashCommand::private(NAME, key!("command-settings"), [pings, language]))]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, (): (), arguments: &Arguments) -> Result<Answer> {
        let pings = arguments.text("pings").and_then(Pings::named).map(Control::Pings);
        let language = arguments.text("language").and_then(LanguageSetting::named).map(Control::Language);
        Ok(Reply::Private(change(cx, request, pings.into_iter().chain(language)).await?).into())
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, _: &[String]) -> Result<Answer> {
        Ok(Reply::Update(change(cx, request, [control]).await?).into())
    }
}

async fn change(cx: &mut Context, request: &Request, changes: impl IntoIterator<Item = Control>) -> Result<Screen> {
    let user = request.person.id;
    for change in changes {
        match change {
            Control::Pings(pings) => cx.store.set_pings(user, pings),
            Control::Language(LanguageSetting(language)) => cx.store.set_language(user, language),
        }
    }
    let (pings, language) = (cx.store.pings_of(user).await?, cx.store.language_of(user).await?);
    Ok(screen::settings(pings, language, request.locales.client).map(Control::id))
}
