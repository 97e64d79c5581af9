//! The tables `tabletops` and `tabletop_hands`.

use super::NAME;
use super::state::{Hand, Held, State, Tabletop};
use crate::chat::{InteractionId, MessageId, MessageRef, Place, ReplyToken, Time, UserId};
use crate::store::{PersonalData, Result, Row, Store, Subject, guild_column, oldest_usable_token, person, reply_token};
use crate::values;
use crate::versioned::Format;

const STATE: Format<State> = Format::new(&[]);
const HELD: Format<Held> = Format::new(&[]);

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "tabletops",
        export: "SELECT id, guild_id, channel_id, creator_user_id, state FROM tabletops WHERE creator_user_id = $1",
        erase: Some("UPDATE tabletops SET creator_user_id = NULL WHERE creator_user_id = $1"),
    },
    PersonalData {
        table: "tabletop_hands",
        export: "SELECT * FROM tabletop_hands WHERE user_id = $1",
        erase: Some("DELETE FROM tabletop_hands WHERE user_id = $1"),
    },
];

pub const SERVER_DATA: &[&str] =
    &["DELETE FROM tabletops WHERE id IN (SELECT id FROM tabletops WHERE guild_id = $1 LIMIT $2)"];

/// A tabletop, and where its newest message is.
pub struct StoredTabletop {
    pub tabletop: Tabletop,
    pub created_by: InteractionId,
    /// Unknown until it has been posted.
    pub message: Option<MessageId>,
    /// The latest that drew the message, and its token while that lasts.
    pub interaction: InteractionId,
    token: Option<ReplyToken>,
}

impl StoredTabletop {
    pub fn subject(&self) -> Subject {
        subject(self.tabletop.id)
    }

    /// `beside` is another message in its channel, which gives the place and Parlor's permissions there.
    pub fn newest_message(&self, beside: &MessageRef) -> MessageRef {
        MessageRef { message: self.message, token: self.token.clone(), ..*beside }
    }
}

pub fn subject(id: i64) -> Subject {
    Subject { feature: NAME, id }
}

pub async fn load(store: &mut Store, place: Place, now: Time) -> Result<Option<StoredTabletop>> {
    let sql = "SELECT tabletops.*, name, token FROM tabletops
               LEFT JOIN receipts ON receipts.interaction_id = tabletops.interaction_id AND receipts.interaction_id >= $3
               LEFT JOIN members ON members.guild_id = tabletops.guild_id AND user_id = creator_user_id
               WHERE tabletops.guild_id = $1 AND channel_id = $2";
    let values = values![guild_column(place.guild), place.channel, oldest_usable_token(now)];
    let Some(row) = store.optional::<Row>(sql, values).await? else { return Ok(None) };
    let id = row.get("id")?;
    let subject = subject(id);
    let text = row.get("state").map_err(|cause| subject.unreadable(cause))?;
    let state = STATE.read(text).map_err(|cause| subject.unreadable(cause))?;
    let (creator, name): (Option<UserId>, _) = (row.get("creator_user_id")?, row.get("name")?);
    let creator = creator.map(|user| person(user, name));
    Ok(Some(StoredTabletop {
        tabletop: Tabletop { id, creator, state, hands: hands(store, id, place).await? },
        created_by: row.get("created_by")?,
        message: row.get("message_id")?,
        interaction: row.get("interaction_id")?,
        token: reply_token(&row)?,
    }))
}

/// Replaces any tabletop in the place, and gives the new one its id.
pub async fn create(store: &mut Store, place: Place, tabletop: &mut Tabletop, by: InteractionId) -> Result<()> {
    delete(store, place);
    let sql = "INSERT INTO tabletops (guild_id, channel_id, creator_user_id, state, interaction_id, created_by)
               VALUES ($1, $2, $3, $4, $5, $5) RETURNING id";
    let (creator, state) = (tabletop.creator.as_ref().map(|creator| creator.id), STATE.write(&tabletop.state)?);
    tabletop.id = store.one(sql, values![guild_column(place.guild), place.channel, creator, state, by]).await?;
    Ok(())
}

pub fn save(store: &mut Store, stored: &StoredTabletop) -> Result<()> {
    let Tabletop { id, state, hands, .. } = &stored.tabletop;
    let sql = "UPDATE tabletops SET state = $2, message_id = $3, interaction_id = $4 WHERE id = $1;
               DELETE FROM tabletop_hands WHERE tabletop_id = $1";
    store.queue(sql, values![id, STATE.write(state)?, stored.message, stored.interaction]);
    for (position, hand) in hands.iter().enumerate() {
        let row = values![id, hand.person.id, position, HELD.write(&hand.held)?];
        store.queue("INSERT INTO tabletop_hands VALUES ($1, $2, $3, $4)", row);
    }
    Ok(())
}

pub fn delete(store: &mut Store, place: Place) {
    let sql = "DELETE FROM tabletops WHERE guild_id = $1 AND channel_id = $2";
    store.queue(sql, values![guild_column(place.guild), place.channel]);
}

/// A selection that cannot be read is dropped, since making it again takes one tap.
async fn hands(store: &mut Store, tabletop: i64, place: Place) -> Result<Vec<Hand>> {
    let sql = "SELECT hands.user_id, name, held FROM tabletop_hands AS hands
               LEFT JOIN members ON members.user_id = hands.user_id AND guild_id = $2
               WHERE tabletop_id = $1 ORDER BY position";
    let rows: Vec<(UserId, Option<String>, String)> =
        store.all(sql, values![tabletop, guild_column(place.guild)]).await?;
    let hands = rows.into_iter().filter_map(|(user, name, held)| {
        let held = HELD.read(&held).inspect_err(|error| tracing::warn!(tabletop, %error, "a selection cannot be read"));
        Some(Hand { person: person(user, name.as_deref()), held: held.ok()? })
    });
    Ok(hands.collect())
}
