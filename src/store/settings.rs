//! What a person has chosen for themselves, in every server.

use super::{PersonalData, Result, Store};
use crate::chat::UserId;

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
        let query = sqlx::query_scalar("SELECT pings FROM user_settings WHERE user_id = $1").bind(user);
        let name: Option<String> = query.fetch_optional(self.connection().await?).await?;
        Ok(name.as_deref().and_then(Pings::named).unwrap_or_default())
    }

    pub async fn set_pings(&mut self, user: UserId, pings: Pings) -> Result<()> {
        let sql =
            "INSERT INTO user_settings VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET pings = excluded.pings";
        sqlx::query(sql).bind(user).bind(pings.name()).execute(self.connection().await?).await?;
        Ok(())
    }
}
