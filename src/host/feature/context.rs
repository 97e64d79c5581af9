//! All that a feature works with: the transaction, the time, chance, and ways to cause things after the commit.

use std::any::Any;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use super::{FinishedGame, Registry, ServerEvent};
use crate::chance::Chance;
use crate::chat::{
    GuildId, InteractionId, Language, MessageRef, Person, Place, PrivateMessage, ReplyToken, Request, Shard, Time,
    Urgency, UserId,
};
use crate::games::Position;
use crate::host::error::Result;
use crate::host::held_replies::{Drawing, HeldReplies};
use crate::host::message_queue::QueueKey;
use crate::host::rate_limits::RateLimits;
use crate::host::threads::{Reservation, Threads};
use crate::host::uptime::Uptime;
use crate::store::{Content, OutboxEntry, Store, Subject, Timer};

pub struct Context {
    pub store: Store,
    /// The same for every job in a batch.
    pub now: Time,
    /// When the person made this request. For any other job it is `now`.
    pub acted_at: Time,
    pub uptime: Uptime,
    pub chance: Chance,
    pub limits: RateLimits,
    pub features: &'static Registry,
    /// Parlor's own account.
    pub bot: UserId,
    /// How to reach whoever runs it.
    pub contact: Option<String>,
    pub(in crate::host) threads: Arc<Threads>,
    pub(in crate::host) effects: Effects,
    pub(in crate::host) batch: Batch,
    pub(in crate::host) held_replies: HeldReplies,
    pub(in crate::host) last_outbox_id: i64,
    /// Keeps this process's ids apart from another's, because Discord drops a message with a nonce that it has seen.
    pub(in crate::host) outbox_id_offset: i64,
}

/// What a job has asked for besides its writes. A refusal drops these too.
#[derive(Default)]
pub struct Effects {
    pub outbox: Vec<(Subject, Urgency)>,
    /// The entry that the reply shows.
    pub drawn: Option<(Subject, OutboxEntry)>,
    pub is_reply_timed: bool,
    /// That of the reply.
    pub language: Language,
    /// The latest entry that [`Context::redraw`] added.
    pub redraw: Option<(Subject, i64)>,
    /// That entry drawn, if a reply is waiting for it.
    pub for_held_reply: Option<Drawing>,
    pub follow_up: Option<Timer>,
    pub message_queues: Vec<QueueKey>,
    pub timers_set: Vec<Subject>,
    pub reservation: Option<Reservation>,
    pub awaited_shard: Option<Shard>,
    pub is_exempt_from_message_limit: bool,
    pub has_erased: bool,
}

/// What lasts for one transaction.
#[derive(Default)]
pub struct Batch {
    preloaded: HashMap<Subject, Box<dyn Any>>,
    has_had_slice: bool,
}

impl Context {
    /// Has the outbox show the subject on `message`, as [`Feature::draw`](super::Feature::draw) then draws it.
    pub fn redraw(&mut self, subject: Subject, message: MessageRef, urgency: Urgency) {
        self.send(subject, Content::Redraw(message), urgency);
        self.effects.redraw = Some((subject, self.last_outbox_id));
    }

    /// Says that the reply edits the clicked message to show the subject. If the reply is lost, the outbox draws it.
    /// The request's own token would then be useless, so it takes that of the subject's `earlier` message.
    pub fn redraw_in_reply(
        &mut self,
        subject: Subject,
        request: &Request,
        earlier: Option<&MessageRef>,
        urgency: Urgency,
    ) {
        let clicked = MessageRef { token: None, ..request.message_ref() }.or_token_of(earlier);
        self.send_in_reply(subject, Content::Redraw(clicked), urgency);
    }

    /// Says that the reply is a new message that shows the subject. If the reply is lost, the outbox redraws the
    /// message that it was to replace, or else posts one.
    pub fn post_in_reply(
        &mut self,
        subject: Subject,
        request: &Request,
        replaced: Option<MessageRef>,
        urgency: Urgency,
    ) {
        if let Some(replaced) = replaced.filter(MessageRef::is_known) {
            self.add_to_outbox(subject, Content::Redraw(replaced), urgency);
        }
        self.send_in_reply(subject, Content::Post(MessageRef { message: None, ..request.message_ref() }), urgency);
    }

    /// [`Context::redraw`] for a message that only one person sees.
    pub fn redraw_private(&mut self, subject: Subject, place: Place, message: PrivateMessage, urgency: Urgency) {
        self.redraw(subject, private_ref(place, Some(message)), urgency);
    }

    /// Says that the reply shows the subject privately. If the reply is lost, the outbox draws it on the `earlier` message.
    pub fn show_in_private_reply(
        &mut self,
        subject: Subject,
        place: Place,
        earlier: Option<PrivateMessage>,
        urgency: Urgency,
    ) {
        self.send_in_reply(subject, Content::Redraw(private_ref(place, earlier)), urgency);
    }

    /// Has [`Feature::on_late`](super::Feature::on_late) told when the reply lands, however soon. That costs a job.
    pub fn time_reply(&mut self) {
        self.effects.is_reply_timed = true;
    }

    /// Of a subject's `current` message and one that has been `posted`, removes the older and gives the newer.
    pub fn keep_newer_message(&mut self, subject: Subject, current: &MessageRef, posted: &MessageRef) -> MessageRef {
        let interactions = current.interaction().zip(posted.interaction());
        let (kept, replaced) = match (current.message, interactions) {
            // A message whose id is not known is the posted one, if it has been used since that was asked for.
            (None, Some((used, asked))) if used > asked => (current, None),
            (None, Some((used, asked))) if used == asked => (posted, None),
            // Ids rise with time.
            _ => match posted.message.cmp(&current.message) {
                Ordering::Less => (current, Some(posted)),
                Ordering::Equal => (posted, None),
                Ordering::Greater => (posted, Some(current)),
            },
        };
        if let Some(replaced) = replaced.filter(|replaced| replaced.is_known()) {
            self.remove_message(subject, replaced.clone());
        }
        kept.clone()
    }

    /// Has the outbox show the subject on a new message, which nobody has asked for.
    pub fn post(&mut self, subject: Subject, place: Place) {
        let message = MessageRef { place, message: None, token: None, bot_can_post: true };
        self.send(subject, Content::Post(message), Urgency::News);
    }

    pub fn remove_message(&mut self, subject: Subject, message: MessageRef) {
        self.send(subject, Content::Removal(message), Urgency::Tidying);
    }

    /// `ping` is stored for [`Feature::word_ping`](super::Feature::word_ping). It must hold no words and name nobody.
    pub fn ping(&mut self, subject: Subject, guild: Option<GuildId>, ping: String, urgency: Urgency) {
        self.send(subject, Content::Ping(guild, ping), urgency);
    }

    /// Replaces the subject's timer, which the process that serves `guild` will fire. It survives a restart, may fire
    /// up to a second late, and moves with any jump of the wall clock.
    pub fn set_timer(&mut self, subject: Subject, guild: Option<GuildId>, due: Time) {
        self.effects.timers_set.push(subject);
        self.store.set_timer(Timer { subject, due }, guild, false);
    }

    /// A timer for a time on the calendar, which stays there when the wall clock jumps.
    pub fn set_timer_for_date(&mut self, subject: Subject, guild: Option<GuildId>, due: Time) {
        self.effects.timers_set.push(subject);
        self.store.set_timer(Timer { subject, due }, guild, true);
    }

    /// A timer that somebody is waiting for, such as the computer's turn. It fires on time, and a terminal waits for it.
    /// If it is due now, the reply waits a moment to show what comes of it.
    pub fn set_follow_up_timer(&mut self, subject: Subject, guild: Option<GuildId>, due: Time) {
        self.set_timer(subject, guild, due);
        self.effects.follow_up = Some(Timer { subject, due });
    }

    pub fn cancel_timer(&mut self, subject: Subject) {
        self.store.cancel_timer(subject);
    }

    /// Leaves the rest of a long write to the subject's timer, which should ask [`Context::may_do_slice`]. Any process
    /// could do that work, so it goes to the first shard's.
    pub fn continue_in_slices(&mut self, subject: Subject) {
        self.set_follow_up_timer(subject, None, self.now);
    }

    /// True once in each batch, so that however many long writes are under way, a click waits for one slice.
    pub fn may_do_slice(&mut self) -> bool {
        !std::mem::replace(&mut self.batch.has_had_slice, true)
    }

    /// For a move, which must never be refused for posting too much.
    pub fn exempt_from_message_limit(&mut self) {
        self.effects.is_exempt_from_message_limit = true;
    }

    /// Holds what was read for a later job in this batch. Whatever changes the subject must take it out first.
    pub fn preload(&mut self, subject: Subject, loaded: impl Any) {
        self.batch.preloaded.insert(subject, Box::new(loaded));
    }

    pub fn take_preloaded<T: Any>(&mut self, subject: Subject) -> Option<T> {
        self.batch.preloaded.remove(&subject)?.downcast().ok().map(|loaded| *loaded)
    }

    /// Stores somebody's name as this server knows it.
    pub async fn save_member(&mut self, guild: Option<GuildId>, person: &Person) -> Result<()> {
        if self.store.save_member(guild, person).await? {
            for registered in self.features.iter() {
                registered.feature.on_member_saved(self, guild, person.id).await?;
            }
        }
        Ok(())
    }

    /// Tells every feature, in the order of the list.
    pub async fn announce_finished(&mut self, game: &mut FinishedGame) -> Result<()> {
        for registered in self.features.iter() {
            registered.feature.on_game_finished(self, game).await?;
        }
        Ok(())
    }

    /// Asks every feature whether the computer may help this person in this position.
    pub async fn check_advice(&mut self, user: UserId, position: &Position) -> Result<()> {
        for registered in self.features.iter().filter(|_| position.layout().is_some()) {
            registered.feature.check_advice(self, user, position).await?;
        }
        Ok(())
    }

    /// Does one slice of removing somebody from every feature, and says whether it was the last.
    pub async fn erase_person(&mut self, user: UserId) -> Result<bool> {
        self.store.lock_person(user);
        for registered in self.features.iter() {
            registered.feature.before_erasure(self, user).await?;
        }
        self.erase(self.features.personal_data().iter().filter_map(|data| data.erase).collect(), user.0).await
    }

    /// The same for a server.
    pub async fn erase_server(&mut self, guild: GuildId) -> Result<bool> {
        self.erase(self.features.server_data(), guild.0).await
    }

    pub(in crate::host) async fn announce_server(&mut self, event: &ServerEvent) -> Result<()> {
        for registered in self.features.iter() {
            registered.feature.on_server_event(self, event).await?;
        }
        Ok(())
    }

    async fn erase(&mut self, statements: Vec<&'static str>, id: u64) -> Result<bool> {
        let is_done = self.store.run_slice(statements, id).await?;
        // What was read before the erasure would write them back.
        self.batch.preloaded.clear();
        self.effects.has_erased = is_done;
        Ok(is_done)
    }

    fn send(&mut self, subject: Subject, content: Content, urgency: Urgency) {
        self.add_to_outbox(subject, content, urgency);
        self.effects.outbox.push((subject, urgency));
    }

    fn send_in_reply(&mut self, subject: Subject, content: Content, urgency: Urgency) {
        self.effects.drawn = Some((subject, self.add_to_outbox(subject, content, urgency)));
        self.effects.message_queues.push(QueueKey::Subject(subject));
    }

    fn add_to_outbox(&mut self, subject: Subject, content: Content, urgency: Urgency) -> OutboxEntry {
        // Ids made from the time need no query, and are not repeated after a restart or a restore.
        let first = InteractionId::first_at(self.now).0.cast_signed() + self.outbox_id_offset;
        self.last_outbox_id = first.max(self.last_outbox_id + 1);
        let entry = OutboxEntry { id: self.last_outbox_id, created: self.now, urgency, content };
        self.store.add_to_outbox(subject, &entry);
        entry
    }
}

/// The outbox stores only the interaction's id, and looks its token up for each attempt.
fn private_ref(place: Place, private: Option<PrivateMessage>) -> MessageRef {
    let token = private.map(|private| ReplyToken { interaction: private.interaction, secret: String::new() });
    MessageRef { place, message: private.and_then(|private| private.message), token, bot_can_post: false }
}
