//! People's names, as each server knows them.

use super::{PersonalData, Result, Store, guild_column};
use crate::chat::{GuildId, Person, UserId};
use crate::values;

pub const MEMBERS: PersonalData = PersonalData {
    table: "members",
    export: "SELECT * FROM members WHERE user_id = $1",
    erase: Some("DELETE FROM members WHERE user_id = $1"),
};

impl Store {
    /// Says whether the member is new here, or has a new name.
    pub async fn save_member(&mut self, guild: Option<GuildId>, person: &Person) -> Result<bool> {
        let sql = "INSERT INTO members (guild_id, user_id, name) VALUES ($1, $2, $3)
                   ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name WHERE members.name <> excluded.name";
        Ok(self.change(sql, values![guild_column(guild), person.id, person.name.unescaped()]).await? > 0)
    }
}

/// From a row that was joined to `members`, which may have had no name for them.
pub fn person(user: UserId, name: Option<&str>) -> Person {
    Person::human(user, name.unwrap_or(Person::NAMELESS))
}
