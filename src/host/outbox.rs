//! The outbox's jobs: choosing and drawing what a subject has to send next, and striking off what has been sent.

use std::time::Duration;

use super::error::Result;
use super::feature::{Context, Lateness};
use super::held_replies::Drawing;
use super::message_queue::QueueKey;
use crate::chat::{GuildId, MessageId, MessageRef, Notice, Time, Urgency};
use crate::store::{Content, OutboxEntry, Subject};

/// Whatever is shown within this time of its change is not late.
pub const PROMPTLY: Duration = Duration::from_secs(1);

/// The entries that one reply or notice deals with.
#[derive(Clone, Copy, Debug)]
pub struct Sent {
    pub(super) subject: Subject,
    /// A drawing also stands for every drawing before this entry.
    pub(super) entry: i64,
    /// For a drawing that may become a new message, the entry that asked for one. Otherwise `entry`.
    nonce: i64,
    is_drawing: bool,
    pub(super) created: Time,
    pub guild: Option<GuildId>,
    /// It is a reply that becomes a new message, whose id must be reported.
    pub is_post: bool,
    /// Striking off its own entry is not all that there is to do when it lands.
    pub(super) needs_job: bool,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Shown,
    /// It was shown as this new message.
    Posted(MessageRef),
    /// A ping became this message, in the channel of the one that it is about.
    Pinged(MessageId),
    /// It can never be shown: the message is gone, or Parlor has lost access.
    Refused,
    /// There was no way even to try.
    Unreachable,
}

impl Sent {
    fn new(subject: Subject, entry: &OutboxEntry) -> Sent {
        let is_post = matches!(entry.content, Content::Post(_));
        Sent {
            subject,
            entry: entry.id,
            nonce: entry.id,
            is_drawing: entry.is_drawing(),
            created: entry.created,
            guild: entry.guild(),
            is_post,
            needs_job: false,
        }
    }

    pub(super) fn of_reply(subject: Subject, entry: &OutboxEntry, is_timed: bool) -> Sent {
        Sent { needs_job: is_timed, ..Sent::new(subject, entry) }
    }

    /// For a reply whose screen has been replaced by that of a later entry.
    pub(super) fn up_to(self, entry: i64) -> Sent {
        Sent { entry, nonce: entry, needs_job: true, ..self }
    }

    pub fn subject(self) -> Subject {
        self.subject
    }

    /// The same at every attempt, so that Discord can drop a repeat.
    pub fn nonce(self) -> i64 {
        self.nonce
    }

    fn includes(self, entry: &OutboxEntry) -> bool {
        entry.id == self.entry || self.is_drawing && entry.is_drawing() && entry.id < self.entry
    }
}

/// The subject's most urgent notice, drawn or worded from what is stored now. Those with nothing left to say are dropped.
pub async fn next(cx: &mut Context, subject: Subject) -> Result<Option<(Notice, Urgency, Sent)>> {
    let feature = cx.features.owner(subject)?;
    let mut entries = cx.store.outbox_of(subject, cx.now).await?;
    let served = cx.uptime.served();
    entries.retain(|entry| served.has(entry.guild()));
    if is_late(&entries, cx.now) {
        feature.on_late(cx, subject.id, &entries, Lateness::StillWaiting).await?;
    }
    while let Some(first) = entries.iter().min_by_key(|entry| (entry.urgency, !entry.is_drawing(), entry.id)) {
        let mut sent = Sent::new(subject, first);
        let notice = match &first.content {
            Content::Ping(_, ping) => feature.word_ping(cx, subject.id, ping).await?.map(Notice::Ping),
            Content::Removal(target) => Some(Notice::Remove(target.clone())),
            Content::Redraw(target) | Content::Post(target) => {
                let (mut reply, mut message) = (None, None);
                for entry in &entries {
                    match &entry.content {
                        Content::Post(newer) => {
                            (reply, sent.entry, sent.nonce) = (Some(newer.clone()), entry.id, entry.id)
                        }
                        Content::Redraw(newer) => {
                            (message, sent.entry) = (Some(newer.or_token_of(message.as_ref())), entry.id)
                        }
                        Content::Removal(_) | Content::Ping(..) => {}
                    }
                }
                if reply.is_none() {
                    sent.nonce = sent.entry;
                }
                cx.effects.message_queues.push(QueueKey::Subject(subject));
                cx.effects.message_queues.extend(message.as_ref().and_then(|it| it.message).map(QueueKey::Message));
                cx.effects
                    .message_queues
                    .extend(message.as_ref().and_then(MessageRef::interaction).map(QueueKey::Token));
                let screen = feature.draw(cx, subject.id, target.place).await?;
                screen.map(|screen| Notice::Draw { screen: Box::new(screen), reply, message })
            }
        };
        if let Some(notice) = notice {
            return Ok(Some((notice, first.urgency, sent)));
        }
        strike_off(cx, &mut entries, sent);
    }
    Ok(None)
}

pub async fn settle(cx: &mut Context, sent: Sent, outcome: &Outcome) -> Result<()> {
    let Sent { subject, .. } = sent;
    let feature = cx.features.owner(subject)?;
    let mut entries = cx.store.outbox_of(subject, cx.now).await?;
    let settled = strike_off(cx, &mut entries, sent);
    cx.effects.outbox.extend(entries.iter().map(|entry| (subject, entry.urgency)).min_by_key(|&(_, urgency)| urgency));
    if let Outcome::Posted(posted) = outcome
        && let Some(kept) = feature.on_posted(cx, subject.id, posted).await?
    {
        // A later change may have been drawn elsewhere, and a repeated nonce gives back the first attempt's message.
        let is_outdated = settled.is_empty() || entries.iter().any(OutboxEntry::is_drawing) || sent.nonce != sent.entry;
        if is_outdated || kept.message != posted.message {
            let urgency = settled.iter().map(|entry| entry.urgency).min();
            cx.redraw(subject, kept, urgency.unwrap_or(Urgency::News));
        }
    }
    if let Outcome::Pinged(message) = outcome {
        feature.on_pinged(cx, subject.id, *message).await?;
    }
    let begins_turn = settled.iter().any(|entry| entry.is_drawing() && entry.urgency == Urgency::Turn);
    let lateness = match outcome {
        Outcome::Refused => Lateness::Refused,
        Outcome::Unreachable => Lateness::Unreachable,
        _ if begins_turn || is_late(&settled, cx.now) => Lateness::JustShown,
        _ => return Ok(()),
    };
    feature.on_late(cx, subject.id, &settled, lateness).await
}

/// Draws what a task has changed, if a reply is waiting to show it.
pub async fn redraw_held_reply(cx: &mut Context) -> Result<()> {
    let Some((subject, entry)) = cx.effects.redraw else { return Ok(()) };
    let Some(place) = cx.held_replies.place_of(subject) else { return Ok(()) };
    let screen = cx.features.owner(subject)?.draw(cx, subject.id, place).await?;
    cx.effects.for_held_reply = screen.map(|screen| Drawing { subject, entry, screen });
    Ok(())
}

/// Lets the feature hold a clock before its timer acts on it.
pub async fn report_waiting(cx: &mut Context, subject: Subject) -> Result<()> {
    let entries = cx.store.outbox_of(subject, cx.now).await?;
    if entries.is_empty() {
        return Ok(());
    }
    cx.features.owner(subject)?.on_late(cx, subject.id, &entries, Lateness::StillWaiting).await
}

/// For a subject that cannot be drawn.
pub async fn discard(cx: &mut Context, subject: Subject) -> Result<()> {
    for entry in cx.store.outbox_of(subject, cx.now).await? {
        cx.store.remove_from_outbox(subject, entry.id);
    }
    Ok(())
}

fn strike_off(cx: &mut Context, entries: &mut Vec<OutboxEntry>, sent: Sent) -> Vec<OutboxEntry> {
    let struck: Vec<OutboxEntry> = entries.extract_if(.., |entry| sent.includes(entry)).collect();
    struck.iter().for_each(|entry| cx.store.remove_from_outbox(sent.subject, entry.id));
    struck
}

fn is_late(entries: &[OutboxEntry], now: Time) -> bool {
    entries.iter().any(|entry| now.since(entry.created) >= PROMPTLY)
}
