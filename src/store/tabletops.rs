//! Each channel's tabletop, and where its newest message is.

use sqlx::Row;

use super::sessions::TOKEN_LIFE;
use super::{Result, Store, columns};
use crate::chat::{InteractionId, MessageId, Person, Place, Time, UserId};
use crate::tabletop::{Hand, Tabletop};

pub struct StoredTabletop {
    pub tabletop: Tabletop,
    /// Unknown until somebody clicks it.
    pub message: Option<MessageId>,
    /// The latest that drew the message, and its token while that lasts.
    pub interaction: InteractionId,
    pub token: Option<String>,
}

impl Store {
    /// A board that cannot be read is kept but counts as absent, so that a new one can replace it.
    pub async fn tabletop(&mut self, place: Place, now: Time) -> Result<Option<StoredTabletop>> {
        let query = sqlx::query(
            "SELECT tabletops.*, name, token FROM tabletops
             LEFT JOIN receipts ON receipts.interaction_id = tabletops.interaction_id AND receipts.interaction_id >= $3
             LEFT JOIN members ON members.guild_id = tabletops.guild_id AND user_id = creator_user_id
             WHERE tabletops.guild_id = $1 AND channel_id = $2",
        );
        let query =
            query.bind(columns::guild(place.guild)).bind(place.channel).bind(InteractionId::first_at(now - TOKEN_LIFE));
        let Some(row) = query.fetch_optional(&mut self.connection).await? else { return Ok(None) };
        let id = row.try_get("id")?;
        let Ok(state) = serde_json::from_str(row.try_get("state")?) else {
            tracing::error!(tabletop = id, "a tabletop cannot be read");
            return Ok(None);
        };
        let (creator, name): (Option<UserId>, _) = (row.try_get("creator_user_id")?, row.try_get("name")?);
        let creator = creator.map(|user| person(user, name));
        Ok(Some(StoredTabletop {
            tabletop: Tabletop { id, creator, state, hands: self.hands(id, place).await? },
            message: row.try_get("message_id")?,
            interaction: row.try_get("interaction_id")?,
            token: row.try_get("token")?,
        }))
    }

    /// Replaces any board in the place, and gives the new one its id.
    pub async fn open_tabletop(&mut self, place: Place, tabletop: &mut Tabletop, by: InteractionId) -> Result<()> {
        self.close_tabletop(place).await?;
        tabletop.id = sqlx::query_scalar(
            "INSERT INTO tabletops (guild_id, channel_id, creator_user_id, state, interaction_id)
             VALUES ($1, $2, $3, $4, $5) RETURNING id",
        )
        .bind(columns::guild(place.guild))
        .bind(place.channel)
        .bind(tabletop.creator.as_ref().map(|creator| creator.id))
        .bind(serde_json::to_string(&tabletop.state)?)
        .bind(by)
        .fetch_one(&mut self.connection)
        .await?;
        Ok(())
    }

    pub async fn save_tabletop(&mut self, stored: &StoredTabletop) -> Result<()> {
        let Tabletop { id, state, hands, .. } = &stored.tabletop;
        sqlx::query(
            "UPDATE tabletops SET state = $2, message_id = $3, interaction_id = $4 WHERE id = $1;
             DELETE FROM tabletop_hands WHERE tabletop_id = $1",
        )
        .bind(id)
        .bind(serde_json::to_string(state)?)
        .bind(stored.message)
        .bind(stored.interaction)
        .execute(&mut self.connection)
        .await?;
        for (position, hand) in (0_i64..).zip(hands) {
            sqlx::query("INSERT INTO tabletop_hands VALUES ($1, $2, $3, $4)")
                .bind(id)
                .bind(hand.person.id)
                .bind(position)
                .bind(serde_json::to_string(&hand.held)?)
                .execute(&mut self.connection)
                .await?;
        }
        Ok(())
    }

    pub async fn close_tabletop(&mut self, place: Place) -> Result<()> {
        let query = sqlx::query("DELETE FROM tabletops WHERE guild_id = $1 AND channel_id = $2");
        query.bind(columns::guild(place.guild)).bind(place.channel).execute(&mut self.connection).await?;
        Ok(())
    }

    /// A selection that cannot be read is simply made again.
    async fn hands(&mut self, tabletop: i64, place: Place) -> Result<Vec<Hand>> {
        let query = sqlx::query_as(
            "SELECT hands.user_id, name, held FROM tabletop_hands AS hands
             LEFT JOIN members ON members.user_id = hands.user_id AND guild_id = $2
             WHERE tabletop_id = $1 ORDER BY position",
        );
        let rows: Vec<(UserId, Option<String>, String)> =
            query.bind(tabletop).bind(columns::guild(place.guild)).fetch_all(&mut self.connection).await?;
        let hands = rows.into_iter().filter_map(|(user, name, held)| {
            Some(Hand { person: person(user, name), held: serde_json::from_str(&held).ok()? })
        });
        Ok(hands.collect())
    }
}

fn person(user: UserId, name: Option<String>) -> Person {
    Person::human(user, name.as_deref().unwrap_or("Somebody"))
}
