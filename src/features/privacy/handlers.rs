//! `/privacy`, and the button that confirms an erasure.

use std::io::Cursor;

use async_trait::async_trait;

use super::{NAME, Privacy, screen};
use crate::chat::{Arguments, ControlId, File, Refusal, Reply, Request, SlashCommand, UserId};
use crate::host::{About, Answer, Context, Handlers, Host, LongRead, Result, Task};
use crate::key;
use crate::store::{self, PersonalData, Store, Subject};

/// Under the 10 MiB that Discord attaches.
const EXPORT_BYTES: usize = 9 << 20;

#[derive(Clone, Copy)]
pub enum Command {
    Export,
    Erase,
}

/// The button, written `privacy:erase:USER`. This is a released format.
pub struct ConfirmErasure(UserId);

struct Export {
    tables: Vec<&'static PersonalData>,
    user: UserId,
    contact: Option<String>,
}

/// The first slice of an erasure. Its timer does any others.
struct Erasure(UserId);

#[async_trait(?Send)]
impl Handlers for Privacy {
    type Command = Command;
    type Control = ConfirmErasure;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        vec![
            (Command::Export, SlashCommand::private("privacy export", key!("command-privacy-export"), [])),
            (Command::Erase, SlashCommand::private("privacy erase", key!("command-privacy-erase"), [])),
        ]
    }

    fn parse_control(_: &str, rest: &str) -> Option<ConfirmErasure> {
        rest.strip_prefix("erase:")?.parse().ok().map(ConfirmErasure)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, _: &Arguments) -> Result<Answer> {
        let (user, contact) = (request.person.id, cx.contact.clone());
        Ok(match command {
            Command::Export => Answer::Read(Box::new(Export { tables: cx.features.personal_data(), user, contact })),
            Command::Erase => {
                let confirm = ControlId(format!("{NAME}:erase:{user}"));
                Reply::Private(screen::confirm_erasure(confirm, contact.as_deref())).into()
            }
        })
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
        let reply = Reply::Update(screen::erased());
        Ok(if erase_slice(cx, user).await? { reply.into() } else { Answer::AfterSlices(subject(user), reply) })
    }
}

/// `/privacy erase`, for the operator.
pub async fn erase(host: &Host, user: UserId) -> Result<()> {
    host.run_in_slices(Box::new(Erasure(user)), subject(user)).await
}

pub async fn continue_erasure(cx: &mut Context, user: UserId) -> Result<()> {
    if cx.may_do_slice() {
        erase_slice(cx, user).await?;
    } else {
        cx.continue_in_slices(subject(user));
    }
    Ok(())
}

/// Says whether it was the last.
async fn erase_slice(cx: &mut Context, user: UserId) -> Result<bool> {
    let is_done = cx.erase_person(user).await?;
    if !is_done {
        cx.continue_in_slices(subject(user));
    }
    Ok(is_done)
}

fn subject(user: UserId) -> Subject {
    Subject { feature: NAME, id: user.0.cast_signed() }
}

#[async_trait(?Send)]
impl Task for Erasure {
    async fn run(&self, cx: &mut Context) -> Result<()> {
        erase_slice(cx, self.0).await.map(drop)
    }
}

#[async_trait(?Send)]
impl LongRead for Export {
    fn is_public(&self) -> bool {
        false
    }

    async fn read(&self, store: &mut Store) -> Result<Reply> {
        // Writing past the end of the buffer fails, which stops the export there.
        let mut buffer = Cursor::new(vec![0; EXPORT_BYTES].into_boxed_slice());
        match store.export(&self.tables, self.user, &mut buffer).await {
            Err(store::Error::Export(_)) => return Err(screen::too_large(self.contact.as_deref()).into()),
            exported => exported?,
        };
        let contents = String::from_utf8_lossy(&buffer.get_ref()[..buffer.position() as usize]).into_owned();
        let file = File { name: "parlor-data.json".to_owned(), contents };
        Ok(Reply::Private(screen::exported(self.contact.as_deref()).file(file)))
    }
}
