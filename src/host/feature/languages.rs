//! Which language a person or a server is answered in.

use super::{Answer, Context};
use crate::chat::{Language, Reply, Request};
use crate::host::error::Result;

impl Context {
    /// For what only the caller sees: their `/settings`, or else their client's language.
    pub async fn private_language(&mut self, request: &Request) -> Result<Language> {
        Ok(self.store.language_of(request.person.id).await?.unwrap_or(request.locales.client))
    }

    /// For what everybody sees: the server's `/admin language`, or else its locale. Outside servers it is the caller's.
    pub async fn public_language(&mut self, request: &Request) -> Result<Language> {
        match request.place.guild.filter(|_| !request.permissions.replies_are_private) {
            Some(guild) => Ok(self.store.language_of_server(guild).await?.unwrap_or(request.locales.server)),
            None => self.private_language(request).await,
        }
    }

    /// A game's screen names its own language, so a move costs no query here.
    pub(in crate::host) async fn language_of_answer(&mut self, request: &Request, answer: &Answer) -> Result<Language> {
        let is_public = match answer {
            Answer::Reply(Reply::Acknowledge) => return Ok(request.locales.client),
            Answer::Reply(reply) | Answer::AfterSlices(_, reply) => {
                if let Some(language) = reply.screen().and_then(|screen| screen.language) {
                    return Ok(language);
                }
                matches!(reply, Reply::Public(_)) || matches!(reply, Reply::Update(_)) && request.message.is_some()
            }
            Answer::Read(read) => read.is_public(),
            Answer::Advice(_) => false,
        };
        if is_public { self.public_language(request).await } else { self.private_language(request).await }
    }
}
