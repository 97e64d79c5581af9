//! What a person has chosen for themselves, in every server.

use super::{PersonalData, Result, Store};
use crate::chat::{Language, UserId};
use crate::values;

pub const SETTINGS: PersonalData = PersonalData {
    table: "user_settings",
    export: "SELECT * FROM user_settings WHERE user_id = $1",
    erase: Some("DELETE FROM user_settings WHERE user_id = $1"),
};

/// Where somebody's pings go. The names are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pings {
    #[default]
    Channel,
    Dm,
    Off,
}

impl Pings {
    pub const ALL: [Pings; 3] = [Pings::Channel, Pings::Dm, Pings::Off];

    pub fn named(name: &str) -> Option<Pings> {
        Pings::ALL.into_iter().find(|pings| pings.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["channel", "dm", "off"][self as usize]
    }
}

impl Store {
    pub async fn pings_of(&mut self, user: UserId) -> Result<Pings> {
        let name: Option<String> =
            self.optional("SELECT pings FROM user_settings WHERE user_id = $1", values![user]).await?;
        Ok(name.as_deref().and_then(Pings::named).unwrap_or_default())
    }

    pub fn set_pings(&mut self, user: UserId, pings: Pings) {
        let sql = "INSERT INTO user_settings (user_id, pings) VALUES ($1, $2)
                   ON CONFLICT (user_id) DO UPDATE SET pings = excluded.pings";
        self.queue(sql, values![user, pings.name()]);
    }

    /// None leaves it to their client.
    pub async fn language_of(&mut self, user: UserId) -> Result<Option<Language>> {
        let sql = "SELECT language FROM user_settings WHERE user_id = $1 AND language IS NOT NULL";
        Ok(self.optional::<String>(sql, values![user]).await?.as_deref().and_then(Language::tagged))
    }

    pub fn set_language(&mut self, user: UserId, language: Option<Language>) {
        let sql = "INSERT INTO user_settings (user_id, pings, language) VALUES ($1, $2, $3)
                   ON CONFLICT (user_id) DO UPDATE SET language = excluded.language";
        self.queue(sql, values![user, Pings::default().name(), language.map(Language::tag)]);
    }
}
