//! `/privacy`.

use super::desk::{Desk, Result, refuse};
use crate::chat::{Button, Command, ControlId, File, Notice, Refusal, Reply, Request, Screen, Style};
use crate::store;

pub const PREFIX: &str = "privacy";
/// Under the 10 MiB that Discord attaches.
const EXPORT_BYTES: usize = 9 << 20;

pub fn commands() -> Vec<Command> {
    vec![
        Command::private("privacy export", "Get everything that Parlor stores about you", []),
        Command::private("privacy erase", "Erase everything that Parlor stores about you", []),
    ]
}

impl Desk {
    pub async fn privacy(&mut self, request: &Request, verb: &str) -> Result<Reply> {
        let user = request.person.id;
        if verb == "erase" {
            let confirm = Button::new("Confirm", ControlId(format!("{PREFIX}:erase:{user}"))).style(Style::Danger);
            let warning = "This resigns your open games, and erases your name, results, ratings and pet in every server. \
                           Your opponents keep their own results. It cannot be undone.";
            return Ok(Reply::Private(Screen::new("Erase your data?").line(warning).buttons([confirm])));
        }
        let export = self.store.export(user).await?;
        let fitting = [format!("{export:#}"), export.to_string()].into_iter().find(|json| json.len() <= EXPORT_BYTES);
        let Some(contents) = fitting else {
            return refuse(
                "Your data is over 9 MiB, which is too much to attach. Ask whoever runs this bot for a copy.",
            );
        };
        let screen = Screen::new("Your data").line("This is everything that Parlor stores about you, table by table.");
        Ok(Reply::Attach(screen, File { name: "parlor-data.json".to_owned(), contents }))
    }

    pub async fn privacy_control(&mut self, request: &Request, control: &str) -> Result<Reply> {
        let user = request.person.id;
        if control != format!("erase:{user}") {
            return Err(Refusal::unknown_control().into());
        }
        let mut ids = self.store.awaiting(user).await?;
        ids.extend(self.store.open_sessions(user).await?.iter().map(|open| open.id));
        let mut withdrawn = Vec::new();
        for id in ids {
            let before = match self.store.session(id, self.moment.now).await {
                Ok(Some(session)) => session,
                // Nothing may stand in the way of erasure.
                Ok(None) | Err(store::Error::Unreadable(_)) => continue,
                Err(fault) => return Err(fault.into()),
            };
            let mut session = before.clone();
            session.withdraw(user, &mut self.moment)?;
            self.keep(Some(&before), &mut session, None).await?;
            withdrawn.push(id);
        }
        self.store.erase(user).await?;
        self.effects.scrub = true;
        for id in withdrawn {
            let session = self.session(id).await?;
            self.effects.notices.push(Notice::Redraw(session.post.clone(), session.screen()));
        }
        Ok(Reply::Update(
            Screen::new("Erased").line("Parlor now stores nothing about you. Playing again starts afresh."),
        ))
    }
}
