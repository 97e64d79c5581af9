//! A feature's commands and controls, each parsed into the feature's own type.

use async_trait::async_trait;

use super::{About, Advice, Context, Feature, LongRead, Scope};
use crate::chat::{Arguments, Reply, Request, SlashCommand, Suggestion};
use crate::host::error::Result;
use crate::store::Subject;

/// By the time that `command` or `control` is called, the router has applied the rate limits and the server's rules.
#[async_trait(?Send)]
pub trait Handlers: Feature {
    type Command: Copy + Send + Sync;
    type Control;

    /// Each command's one declaration, beside the value that stands for it. `features` is the whole
    /// list, for options that offer a choice among them.
    fn commands(features: &[&About]) -> Vec<(Self::Command, SlashCommand)>;

    /// Reads a control id, split at its first colon. Old messages keep their ids, so every released form must parse.
    fn parse_control(prefix: &str, rest: &str) -> Option<Self::Control>;

    /// `arguments` have been checked against the declaration.
    async fn command(
        cx: &mut Context,
        request: &Request,
        command: Self::Command,
        arguments: &Arguments,
    ) -> Result<Answer>;

    /// `form` has a submitted form's answers, and is empty for a click.
    async fn control(cx: &mut Context, request: &Request, control: Self::Control, form: &[String]) -> Result<Answer>;

    /// For a control whose scope is not the feature's.
    async fn control_scope(_cx: &mut Context, _request: &Request, _control: &Self::Control) -> Result<Option<Scope>> {
        Ok(None)
    }

    /// Completions for the option `focus`, which is still being typed.
    async fn suggest(
        _cx: &mut Context,
        _request: &Request,
        _command: Self::Command,
        _arguments: &Arguments,
        _focus: &str,
    ) -> Result<Vec<Suggestion>> {
        Ok(Vec::new())
    }

    /// Called first with all of a batch's controls, to read what they need in one query. See [`Context::preload`].
    async fn preload(_cx: &mut Context, _controls: Vec<Self::Control>) -> Result<()> {
        Ok(())
    }
}

pub enum Answer {
    Reply(Reply),
    Advice(Advice),
    Read(Box<dyn LongRead>),
    /// Replies once the subject's timer has done the last slice of a long write. See [`Context::continue_in_slices`].
    AfterSlices(Subject, Reply),
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer::Reply(reply)
    }
}

impl From<Advice> for Answer {
    fn from(advice: Advice) -> Answer {
        Answer::Advice(advice)
    }
}

/// [`Handlers`] without its types, so that every feature fits in one list.
#[async_trait(?Send)]
pub trait AnyHandlers: Send + Sync {
    fn commands(&self, features: &[&About]) -> Vec<(Box<dyn AnyCommand>, SlashCommand)>;
    fn parse_control(&self, prefix: &str, rest: &str) -> Option<Box<dyn AnyControl>>;
    async fn preload(&self, cx: &mut Context, controls: &[(&str, &str)]) -> Result<()>;
}

#[async_trait(?Send)]
pub trait AnyCommand: Send + Sync {
    async fn run(&self, cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Answer>;
    async fn suggest(
        &self,
        cx: &mut Context,
        request: &Request,
        arguments: &Arguments,
        focus: &str,
    ) -> Result<Vec<Suggestion>>;
}

#[async_trait(?Send)]
pub trait AnyControl {
    async fn scope(&self, cx: &mut Context, request: &Request) -> Result<Option<Scope>>;
    async fn run(self: Box<Self>, cx: &mut Context, request: &Request, form: &[String]) -> Result<Answer>;
}

pub struct NoHandlers;

struct CommandOf<H: Handlers>(H::Command);
struct ControlOf<H: Handlers>(H::Control);

#[async_trait(?Send)]
impl<H: Handlers> AnyHandlers for H {
    fn commands(&self, features: &[&About]) -> Vec<(Box<dyn AnyCommand>, SlashCommand)> {
        let boxed = |(command, declaration)| (Box::new(CommandOf::<H>(command)) as Box<dyn AnyCommand>, declaration);
        H::commands(features).into_iter().map(boxed).collect()
    }

    fn parse_control(&self, prefix: &str, rest: &str) -> Option<Box<dyn AnyControl>> {
        Some(Box::new(ControlOf::<H>(H::parse_control(prefix, rest)?)))
    }

    async fn preload(&self, cx: &mut Context, controls: &[(&str, &str)]) -> Result<()> {
        H::preload(cx, controls.iter().filter_map(|(prefix, rest)| H::parse_control(prefix, rest)).collect()).await
    }
}

#[async_trait(?Send)]
impl<H: Handlers> AnyCommand for CommandOf<H> {
    async fn run(&self, cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Answer> {
        H::command(cx, request, self.0, arguments).await
    }

    async fn suggest(
        &self,
        cx: &mut Context,
        request: &Request,
        arguments: &Arguments,
        focus: &str,
    ) -> Result<Vec<Suggestion>> {
        H::suggest(cx, request, self.0, arguments, focus).await
    }
}

#[async_trait(?Send)]
impl<H: Handlers> AnyControl for ControlOf<H> {
    async fn scope(&self, cx: &mut Context, request: &Request) -> Result<Option<Scope>> {
        H::control_scope(cx, request, &self.0).await
    }

    async fn run(self: Box<Self>, cx: &mut Context, request: &Request, form: &[String]) -> Result<Answer> {
        H::control(cx, request, self.0, form).await
    }
}

#[async_trait(?Send)]
impl AnyHandlers for NoHandlers {
    fn commands(&self, _: &[&About]) -> Vec<(Box<dyn AnyCommand>, SlashCommand)> {
        Vec::new()
    }

    fn parse_control(&self, _: &str, _: &str) -> Option<Box<dyn AnyControl>> {
        None
    }

    async fn preload(&self, _: &mut Context, _: &[(&str, &str)]) -> Result<()> {
        Ok(())
    }
}
