//! `/roll`, and its button.

use async_trait::async_trait;

use super::{NAME, Roll, screen, suggestions};
use crate::chat::{Arguments, ControlId, Kind, Parameter, Reply, Request, SlashCommand, Suggestion};
use crate::dice::notation::LONGEST_TYPED;
use crate::host::{About, Answer, Context, Handlers, Result};
use crate::key;

/// The button, written `roll:2d6+3`. This is a released format.
pub struct RollAgain {
    notation: String,
}

#[async_trait(?Send)]
impl Handlers for Roll {
    type Command = ();
    type Control = RollAgain;

    fn commands(_: &[&About]) -> Vec<((), SlashCommand)> {
        let parameters = [
            Parameter::optional("dice", key!("command-roll-dice"), Kind::Suggested(LONGEST_TYPED)),
            Parameter::optional("private", key!("command-roll-private"), Kind::Flag),
        ];
        vec![((), SlashCommand::public(NAME, key!("command-roll"), parameters))]
    }

    fn parse_control(_: &str, notation: &str) -> Option<RollAgain> {
        Some(RollAgain { notation: notation.to_owned() })
    }

    async fn command(cx: &mut Context, request: &Request, (): (), arguments: &Arguments) -> Result<Answer> {
        roll(cx, request, arguments.text("dice"), arguments.flag("private") == Some(true))
    }

    /// Rolling again makes a new message, so that nobody can roll over a result.
    async fn control(cx: &mut Context, request: &Request, again: RollAgain, _: &[String]) -> Result<Answer> {
        roll(cx, request, Some(&again.notation), request.message.is_none())
    }

    async fn suggest(
        cx: &mut Context,
        request: &Request,
        (): (),
        typed: &Arguments,
        _: &str,
    ) -> Result<Vec<Suggestion>> {
        Ok(suggestions::suggestions(typed.text("dice").unwrap_or_default(), cx.private_language(request).await?))
    }
}

fn roll(cx: &mut Context, request: &Request, notation: Option<&str>, is_private: bool) -> Result<Answer> {
    let screen = screen::screen(notation, &request.person.name, &mut cx.chance)?;
    let screen = screen.map(|notation| ControlId(format!("{NAME}:{notation}")));
    Ok(if is_private { Reply::Private(screen) } else { Reply::Public(screen) }.into())
}
