//! `/help`, and its menus.

use async_trait::async_trait;

use super::Help;
use super::control::Control;
use super::screen::{self, Contents};
use crate::chat::{Arguments, Kind, Parameter, Reply, Request, Screen, SlashCommand, Value};
use crate::games::{self, GameKind, Level};
use crate::host::{self, About, Answer, Context, Handlers, Result, Topic};
use crate::key;

#[async_trait(?Send)]
impl Handlers for Help {
    type Command = ();
    type Control = Control;

    fn commands(features: &[&About]) -> Vec<((), SlashCommand)> {
        let names = topics(features.iter().copied()).into_iter().map(|topic| topic.name);
        let choices = Kind::choice([screen::COMMANDS].into_iter().chain(names));
        let topic = Parameter::optional("topic", key!("command-help-topic"), choices);
        vec![((), SlashCommand::private("help", key!("command-help"), [topic]))]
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
            Control::PlayNow(kind) => {
                let arguments = first_game(cx, kind);
                host::run_command(cx, request, kind.about.name, &arguments).await
            }
        }
    }
}

/// A newcomer moves first, against the level that they are likeliest to beat.
fn first_game(cx: &Context, kind: &GameKind) -> Arguments {
    let options = [("computer", Level::Easy.name()), ("first", "me")];
    let declared = cx.features.command(kind.about.name).map_or(&[][..], |command| &command.parameters);
    let options = options.into_iter().filter(|(name, _)| declared.iter().any(|option| option.name == *name));
    Arguments(options.map(|(name, value)| (name.to_owned(), Value::Text(value.to_owned()))).collect())
}

/// What is switched off loses its commands but keeps its topic, for games under way.
async fn page(cx: &mut Context, request: &Request, name: &str) -> Result<Screen> {
    let rules = cx.store.server_rules(request.place.guild).await?;
    let (public, private) = (cx.public_language(request).await?, cx.private_language(request).await?);
    let commands = cx.features.commands().filter(|(_, scope)| scope.is_on(&rules));
    let features = || cx.features.iter().map(|feature| &feature.about);
    let first_steps = features().filter(|about| about.scope.is_on(&rules)).filter_map(|about| about.first_step.clone());
    let contents = Contents {
        commands: commands.map(|(command, _)| command).collect(),
        topics: topics(features()),
        first_steps: first_steps.collect(),
        contact: cx.contact.as_deref(),
        other_language: (public != private).then_some(public),
    };
    Ok(contents.page(name))
}

/// The games' rules come last.
fn topics<'a>(features: impl Iterator<Item = &'a About>) -> Vec<&'a Topic> {
    let mut topics: Vec<_> = features.flat_map(|about| &about.topics).collect();
    topics.sort_by_key(|topic| games::find(topic.name).is_some());
    topics
}
