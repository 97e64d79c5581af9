//! `/pet` and its controls, passed on to whichever part they are for.

mod adopting;
pub mod card;
mod journal;
mod lookup;
mod owner;
pub mod playdate;
mod visitor;

use async_trait::async_trait;

use super::commands::{Command, declarations};
use super::control::{Action, Control, JournalPage};
use super::{Pets, adoption};
use crate::chat::{Arguments, Reply, Request, SlashCommand};
use crate::host::{About, Answer, Context, Handlers, Result};

pub enum Pressed {
    Adopt,
    OnPet(Control),
}

#[async_trait(?Send)]
impl Handlers for Pets {
    type Command = Command;
    type Control = Pressed;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        declarations()
    }

    fn parse_control(_: &str, rest: &str) -> Option<Pressed> {
        if rest == adoption::CONTROL { Some(Pressed::Adopt) } else { Control::parse(rest).map(Pressed::OnPet) }
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        let person = arguments.user("user").unwrap_or(&request.person);
        let is_private = arguments.flag("private") == Some(true);
        if command == Command::Adopt {
            return Ok(adopting::by_command(cx, request, arguments).await?.into());
        }
        let pet = lookup::pet_of(cx, request, person).await?;
        let reply = match command {
            Command::Journal => Reply::Private(journal::page(cx, request, &pet, JournalPage::Milestones).await?),
            Command::Playdate => playdate::invite(cx, request, pet).await?,
            _ if person.id != request.person.id => visitor::arrive(request, &pet, is_private),
            _ => owner::run_command(cx, request, pet, command, arguments).await?,
        };
        Ok(reply.into())
    }

    async fn control(cx: &mut Context, request: &Request, pressed: Pressed, form: &[String]) -> Result<Answer> {
        let Pressed::OnPet(control) = pressed else { return Ok(adopting::by_form(cx, request, form).await?.into()) };
        let pet = lookup::pet_on_control(cx, request, control.pet).await?;
        let reply = match control.action {
            Action::Owner(action) => owner::use_control(cx, request, pet, action).await?,
            Action::Visitor(action) => visitor::use_control(cx, request, pet, action).await?,
            Action::Accept(guest) => playdate::accept(cx, request, pet, guest).await?,
            Action::Decline(guest) => playdate::decline(cx, request, pet, guest).await?,
            Action::OpenJournal => Reply::Private(journal::page(cx, request, &pet, JournalPage::Milestones).await?),
            Action::TurnTo(page) => Reply::Update(journal::page(cx, request, &pet, page).await?),
        };
        Ok(reply.into())
    }
}
