//! `/board`, and the controls under a tabletop.

use async_trait::async_trait;

use super::commands::{Command, declarations};
use super::control::{Action, Control, Panel, Removal};
use super::queries::{self, StoredTabletop};
use super::rules::Act;
use super::setup::Plan;
use super::state::{Actor, Tabletop};
use super::{Tabletops, screen};
use crate::chat::{
    Arguments, InteractionId, MessageId, MessageRef, Place, Reply, Request, Screen, SlashCommand, Text, Urgency,
};
use crate::host::{About, Answer, Context, Handlers, Result, refuse};
use crate::say;
use crate::store::skip_unreadable;

#[async_trait(?Send)]
impl Handlers for Tabletops {
    type Command = Command;
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        declarations()
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        run_command(cx, request, command, arguments).await.map(Answer::Reply)
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, form: &[String]) -> Result<Answer> {
        use_control(cx, request, control, form).await.map(Answer::Reply)
    }
}

/// The news of the last change is not stored, but its squares are marked.
pub async fn draw(cx: &mut Context, id: i64, place: Place) -> Result<Option<Screen>> {
    let stored = load_if_current(cx, id, place).await?;
    Ok(stored.map(|stored| stored.tabletop.screen(cx.bot, Panel::Main, Text::default())))
}

pub async fn note_posted(cx: &mut Context, id: i64, posted: &MessageRef) -> Result<Option<MessageRef>> {
    let Some(mut stored) = load_if_current(cx, id, posted.place).await? else { return Ok(None) };
    let kept = cx.keep_newer_message(stored.subject(), &stored.newest_message(posted), posted);
    (stored.message, stored.interaction) = (kept.message, kept.interaction().unwrap_or(InteractionId(0)));
    queries::save(&mut cx.store, &stored)?;
    Ok(Some(kept))
}

async fn load_if_current(cx: &mut Context, id: i64, place: Place) -> Result<Option<StoredTabletop>> {
    let loaded = skip_unreadable(queries::load(&mut cx.store, place, cx.now).await)?;
    Ok(loaded.filter(|stored| stored.tabletop.id == id))
}

/// Each change posts a new message in place of the last.
async fn run_command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Reply> {
    let loaded = queries::load(&mut cx.store, request.place, cx.now).await;
    // A channel has room for one tabletop, so somebody must be able to replace one that cannot be read.
    let may_replace =
        matches!(command, Command::New) && (request.permissions.moderates || request.place.guild.is_none());
    let loaded = if may_replace { skip_unreadable(loaded) } else { loaded };
    let Some(mut stored) = loaded? else {
        return match command {
            Command::New => set_up(cx, request, Plan::asked(arguments)?).await,
            _ => refuse(say!("tabletop-none-here")),
        };
    };
    let tabletop = &mut stored.tabletop;
    let act = match command {
        Command::New => return ask(request, tabletop, Removal::Replace(Plan::asked(arguments)?)),
        Command::Close => return ask(request, tabletop, Removal::Close),
        Command::Show => {
            tabletop.state.language = cx.public_language(request).await?;
            None
        }
        Command::OnSquare(verb) => Some(tabletop.read_command(verb, arguments)?),
        Command::Undo => Some(Act::Undo),
        Command::Lock => Some(Act::Lock(!tabletop.is_locked())),
    };
    let actor = actor(request, tabletop);
    let news = act.map(|act| tabletop.perform(act, actor)).transpose()?;
    let screen = tabletop.screen(request.person.id, Panel::Main, news.into());
    cx.post_in_reply(stored.subject(), request, Some(newest_message(request, &stored)), Urgency::News);
    queries::save(&mut cx.store, &stored)?;
    Ok(Reply::Public(screen))
}

async fn use_control(cx: &mut Context, request: &Request, control: Control, form: &[String]) -> Result<Reply> {
    let mut stored = match queries::load(&mut cx.store, request.place, cx.now).await? {
        Some(stored) if stored.tabletop.id == control.tabletop && !request.control_predates(stored.created_by) => {
            stored
        }
        other => return Ok(Reply::Update(screen::gone(other.is_some()))),
    };
    let tabletop = &mut stored.tabletop;
    let actor = actor(request, tabletop);
    let (panel, news) = match control.action {
        Action::Help => return Ok(Reply::Private(screen::guide())),
        Action::Ask(removal) => return ask(request, tabletop, removal),
        Action::Confirm(removal) => return remove(cx, request, &stored, removal).await,
        Action::Type(verb) if form.is_empty() => {
            tabletop.check_may_change(actor)?;
            let form = tabletop.form(verb);
            // A form cannot edit the message, and until something does, its menu keeps showing the pick.
            let clicked = MessageRef { token: None, ..request.message_ref() };
            cx.redraw(stored.subject(), clicked.or_token_of(Some(&newest_message(request, &stored))), Urgency::News);
            return Ok(Reply::Form(control.id(), form));
        }
        Action::Type(verb) => {
            let act = tabletop.read_form(verb, form, cx.private_language(request).await?)?;
            (Panel::Main, tabletop.perform(act, actor)?)
        }
        Action::Do(act) => (Panel::Main, tabletop.perform(act, actor)?),
        Action::Show(panel) => (panel, Text::default()),
    };
    let screen = tabletop.screen(request.person.id, panel, news);
    save_and_redraw(cx, request, stored, screen).await
}

/// A control names its squares outright, so an older message of the same tabletop still works.
async fn save_and_redraw(
    cx: &mut Context,
    request: &Request,
    mut stored: StoredTabletop,
    screen: Screen,
) -> Result<Reply> {
    // Ids rise with time, so a message is no older than the command that posted it.
    let newest = stored.message.unwrap_or(MessageId(stored.interaction.0));
    if request.message >= Some(newest) {
        cx.redraw_in_reply(stored.subject(), request, Some(&newest_message(request, &stored)), Urgency::News);
        (stored.message, stored.interaction) = (request.message, request.id);
    } else {
        cx.redraw(stored.subject(), newest_message(request, &stored), Urgency::News);
    }
    cx.save_member(request.place.guild, &request.person).await?;
    queries::save(&mut cx.store, &stored)?;
    Ok(Reply::Update(screen))
}

async fn remove(cx: &mut Context, request: &Request, stored: &StoredTabletop, removal: Removal) -> Result<Reply> {
    stored.tabletop.check_may_manage(actor(request, &stored.tabletop), removal.refusal())?;
    cx.remove_message(stored.subject(), newest_message(request, stored));
    match removal {
        Removal::Replace(plan) => set_up(cx, request, plan).await,
        Removal::Close => {
            queries::delete(&mut cx.store, request.place);
            Ok(Reply::Public(screen::closed(&request.person)))
        }
    }
}

async fn set_up(cx: &mut Context, request: &Request, plan: Plan) -> Result<Reply> {
    let mut tabletop = Tabletop::new(plan, &request.person, cx.public_language(request).await?);
    cx.save_member(request.place.guild, &request.person).await?;
    queries::create(&mut cx.store, request.place, &mut tabletop, request.id).await?;
    cx.post_in_reply(queries::subject(tabletop.id), request, None, Urgency::News);
    Ok(Reply::Public(tabletop.opening_screen(&request.person)))
}

fn ask(request: &Request, tabletop: &Tabletop, removal: Removal) -> Result<Reply> {
    tabletop.check_may_manage(actor(request, tabletop), removal.refusal())?;
    Ok(Reply::Private(tabletop.prompt(removal)))
}

/// Outside servers nobody moderates, so a tabletop whose creator is erased passes to everybody.
fn actor<'a>(request: &'a Request, tabletop: &Tabletop) -> Actor<'a> {
    let is_ownerless = request.place.guild.is_none() && tabletop.creator.is_none();
    Actor { person: &request.person, moderates: request.permissions.moderates || is_ownerless }
}

fn newest_message(request: &Request, stored: &StoredTabletop) -> MessageRef {
    stored.newest_message(&request.message_ref())
}
