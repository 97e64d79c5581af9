//! Per-user rate limits. They are kept in memory, so a restart resets them.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::time::Duration;

use crate::chat::{MINUTE, Person, Refusal, Time, UserId};
use crate::say;

const ACTION_SPAN: Duration = Duration::from_secs(10);
const PUBLIC_MESSAGES_A_MINUTE: usize = 20;
const UNACCEPTED_CHALLENGES: usize = 3;
const CHALLENGE_SPAN: Duration = Duration::from_secs(30 * 60);

pub struct RateLimits {
    actions: Window<UserId>,
    public_messages: Window<UserId>,
    challenges: Window<(UserId, UserId)>,
}

/// Allows `most` uses of each key in any `span`; any number if `most` is 0.
struct Window<K> {
    most: usize,
    span: Duration,
    uses: HashMap<K, VecDeque<Time>>,
}

impl RateLimits {
    pub fn new(actions: u32) -> RateLimits {
        let unless_off = |most: usize| if actions == 0 { 0 } else { most };
        RateLimits {
            actions: Window::new(actions as usize, ACTION_SPAN),
            public_messages: Window::new(unless_off(PUBLIC_MESSAGES_A_MINUTE), MINUTE),
            challenges: Window::new(unless_off(UNACCEPTED_CHALLENGES), CHALLENGE_SPAN),
        }
    }

    pub fn count_action(&mut self, user: UserId, now: Time) -> Result<(), Refusal> {
        let most = self.actions.most;

        self.actions.admit(user, now).map_err(|free| Refusal(say!("common-too-many-actions", most, free)))
    }

    pub fn count_public_message(&mut self, user: UserId, now: Time) -> Result<(), Refusal> {
        let most = PUBLIC_MESSAGES_A_MINUTE;
        self.public_messages.admit(user, now).map_err(|free| Refusal(say!("common-too-many-messages", most, free)))
    }

    pub fn count_challenge(&mut self, host: UserId, guest: &Person, now: Time) -> Result<(), Refusal> {
        let (name, most) = (&guest.name, UNACCEPTED_CHALLENGES);
        let refusal = |free: Time| Refusal(say!("common-too-many-challenges", name, most, free));
        self.challenges.admit((host, guest.id), now).map_err(refusal)
    }

    /// Somebody who accepts a challenge did not mind being asked, so the count starts again.
    pub fn challenge_accepted(&mut self, host: UserId, guest: UserId) {
        self.challenges.uses.remove(&(host, guest));
    }

    pub fn prune(&mut self, now: Time) {
        self.actions.prune(now);
        self.public_messages.prune(now);
        self.challenges.prune(now);
    }
}

impl<K: Eq + Hash> Window<K> {
    fn new(most: usize, span: Duration) -> Self {
        Window { most, span, uses: HashMap::new() }
    }

    /// Fails with the time at which there will be room.
    fn admit(&mut self, key: K, now: Time) -> Result<(), Time> {
        if self.most == 0 {
            return Ok(());
        }
        let uses = self.uses.entry(key).or_default();
        uses.retain(|&used| is_recent(used, self.span, now));
        match uses.front() {
            Some(&oldest) if uses.len() >= self.most => Err(oldest + self.span),
            _ => {
                uses.push_back(now);
                Ok(())
            }
        }
    }

    fn prune(&mut self, now: Time) {
        self.uses.retain(|_, uses| uses.back().is_some_and(|&used| is_recent(used, self.span, now)));
    }
}

/// A use in the future means that the clock stepped back, which should lock nobody out.
fn is_recent(used: Time, span: Duration, now: Time) -> bool {
    used <= now && now < used + span
}
