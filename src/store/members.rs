//! People's names, as each server knows them.

use super::{PersonalData, Result, Store, guild_column};
use crate::chat::{GuildId, Person, UserId};

pub const MEMBERS: PersonalData = PersonalData {
    table: "members",
    export: "SELECT * FROM members WHERE user_id = $1",
    erase: Some("DELETE FROM members WHERE user_id = $1"),
};

impl Store {
    /// Says whether the member is new here, or has a new name.
    pub async fn save_member(&mut self, guild: Option<GuildId>, person: &Person) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO members (guild_id, user_id, name) VALUES ($1, $2, $3)
             ON CONFLICT DO UPDATE SET name = excluded.name WHERE name <> excluded.name",
        );
        let query = query.bind(guild_column(guild)).bind(person.id).bind(person.name.unescaped());
        Ok(query.execute(self.connection().await?).await?.rows_affected() > 0)
    }
}

/// From a row that was joined to `members`, which may have had no name for them.
pub fn person(user: UserId, name: Option<&str>) -> Person {
    Person::human(user, name.unwrap_or(Person::NAMELESS))
}
