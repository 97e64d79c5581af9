//! All that a feature works with: the transaction, the time, chance, and ways to cause things after the commit.

use std::any::Any;
use std::collections::HashMap;

use super::{FinishedGame, Registry};
use crate::chance::Chance;
use crate::chat::{Downtime, GuildId, Notice, Person, Time, UserId};
use crate::host::error::Result;
use crate::host::message_queue::QueueKey;
use crate::host::rate_limits::RateLimits;
use crate::store::{Store, Subject, Timer};

pub struct Context {
    pub store: Store,
    /// The same for every job in a batch.
    pub now: Time,
    pub downtime: Downtime,
    /// Every move made before this time has arrived.
    pub received_until: Time,
    pub chance: Chance,
    pub limits: RateLimits,
    pub features: &'static Registry,
    /// Parlor's own account.
    pub bot: UserId,
    pub(in crate::host) effects: Effects,
    pub(in crate::host) preloaded: HashMap<Subject, Box<dyn Any>>,
}

/// What a job has asked for besides its writes. A refusal drops these too.
#[derive(Default)]
pub struct Effects {
    pub notices: Vec<Notice>,
    pub tracked_reply: Option<Subject>,
    pub follow_up: Option<Timer>,
    pub message_queue: Option<QueueKey>,
    pub timers_set: Vec<Subject>,
    pub is_exempt_from_message_limit: bool,
    pub has_erased: bool,
}

impl Context {
    pub(in crate::host) fn new(
        store: Store,
        features: &'static Registry,
        bot: UserId,
        chance: Chance,
        limits: RateLimits,
    ) -> Context {
        let (now, downtime, received_until, effects, preloaded) = Default::default();
        Context { store, now, downtime, received_until, chance, limits, features, bot, effects, preloaded }
    }

    /// Sends a redraw, a removal or a ping after the reply.
    pub fn notify(&mut self, notice: Notice) {
        self.effects.notices.push(notice);
    }

    /// Replaces the subject's timer; `None` cancels it. It survives a restart, and may fire up to a second late.
    pub fn set_timer(&mut self, subject: Subject, due: Option<Time>) {
        self.effects.timers_set.push(subject);
        self.store.set_timer(subject, due);
    }

    /// A timer that somebody is waiting for, such as the computer's turn. It fires on time, and a terminal waits for it.
    pub fn set_follow_up_timer(&mut self, subject: Subject, due: Time) {
        self.set_timer(subject, Some(due));
        self.effects.follow_up = Some(Timer { subject, due });
    }

    /// Has the subject's feature told which message the reply becomes.
    pub fn track_reply(&mut self, subject: Subject) {
        self.effects.tracked_reply = Some(subject);
    }

    /// Holds this job's reply and redraws behind those of earlier jobs on the subject.
    pub fn send_in_order(&mut self, subject: Subject) {
        self.effects.message_queue = Some(QueueKey::Subject(subject));
    }

    /// For a move, which must never be refused for posting too much.
    pub fn exempt_from_message_limit(&mut self) {
        self.effects.is_exempt_from_message_limit = true;
    }

    /// Holds what was read for a later job in this batch. Whatever changes the subject must take it out first.
    pub fn preload(&mut self, subject: Subject, loaded: impl Any) {
        self.preloaded.insert(subject, Box::new(loaded));
    }

    pub fn take_preloaded<T: Any>(&mut self, subject: Subject) -> Option<T> {
        self.preloaded.remove(&subject)?.downcast().ok().map(|loaded| *loaded)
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

    /// Removes somebody from every feature.
    pub async fn erase(&mut self, user: UserId) -> Result<()> {
        for registered in self.features.iter() {
            registered.feature.before_erasure(self, user).await?;
        }
        self.store.erase(&self.features.personal_data(), user).await?;
        // What was read before the erasure may name them, and would write them back.
        self.preloaded.clear();
        self.effects.has_erased = true;
        Ok(())
    }
}
