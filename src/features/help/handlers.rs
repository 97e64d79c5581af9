//! `/help`, and its menus.

use async_trait::async_trait;

use super::control::Control;
use super::{Help, screen};
use crate::chat::{Arguments, Kind, Parameter, Reply, Request, Screen, SlashCommand};
use crate::games;
use crate::host::{self, About, Answer, Context, Handlers, Result, Topic};

#[async_trait(?Send)]
impl Handlers for Help {
    type Command = ();
    type Control = Control;

    fn commands(features: &[&About]) -> Vec<((), SlashCommand)> {
        let names = topics(features.iter().copied()).into_iter().map(|topic| topic.name);
        let choices = Kind::choice([screen::COMMANDS].into_iter().chain(names));
        let topic = Parameter::optional("topic", "A game's rules, or another topic", choices);
        vec![((), SlashCommand::private("help", "Start a game, and see the commands and rules", [topic]))]
    }

    fn parse_control(prefix: &str, rest: &str) -> Option<Control> {
        Control::parse(prefix, rest)
    }

    async fn command(cx: &mut Context, request: &Request, (): (), arguments: &Arguments) -> Result<Answer> {
        Ok(Reply::Private(page(cx, request, arguments.text("topic").unwrap_or_default()).await?).into())
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, _: &[String]) -> Result<Answer> {
        match control {
            Control::Read(topic) => Ok(Reply::Update(page(cx, request, &topic).await?).into()),
            Control::Play(kind) => host::run_command(cx, request, kind.about.name, &Arguments::default()).await,
        }
    }
}

/// What is switched off loses its commands but keeps its topic, for games under way.
async fn page(cx: &mut Context, request: &Request, name: &str) -> Result<Screen> {
    let rules = cx.store.server_rules(request.place.guild).await?;
    let commands = cx.features.commands().filter(|(_, scope)| scope.is_on(&rules));
    let commands: Vec<_> = commands.map(|(command, _)| command).collect();
    let topics = topics(cx.features.iter().map(|feature| &feature.about));
    Ok(screen::page(name, &commands, &topics, cx.contact.as_deref()))
}

/// The games' rules come last.
fn topics<'a>(features: impl Iterator<Item = &'a About>) -> Vec<&'a Topic> {
    let mut topics: Vec<_> = features.flat_map(|about| &about.topics).collect();
    topics.sort_by_key(|topic| games::find(topic.name).is_some());
    topics
}
