//! Saving a session, and keeping its one live board up to date.

use super::desk::{Desk, Result};
use super::lanes::Lane;
use crate::chat::{InteractionId, Notice, Post, Reply, Request};
use crate::session::{Event, Session};

impl Desk {
    /// Saves a session, with its result if it has just ended, and queues its pings. `board` is the
    /// interaction that now holds its board, if that has changed.
    pub async fn keep(
        &mut self,
        before: Option<&Session>,
        session: &mut Session,
        board: Option<InteractionId>,
    ) -> Result<()> {
        session.refund(self.moment.downtime);
        if before.is_some_and(Session::is_open) {
            self.record_result(session).await?;
        }
        self.store.save(before, session, board).await?;
        for event in session.events.drain(..) {
            if let Event::Ping(people, text) = event {
                self.effects.notices.push(Notice::Ping {
                    board: session.post.clone(),
                    place: session.place,
                    people,
                    text,
                });
            }
        }
        self.effects.lane = Some(Lane::Session(session.id));
        self.effects.computer = session.computer_to_move().and(session.due_at()).map(|due| (session.id, due));
        Ok(())
    }

    pub async fn keep_and_redraw(&mut self, before: &Session, session: &mut Session) -> Result<()> {
        let before_pings = self.effects.notices.len();
        self.keep(Some(before), session, None).await?;
        self.effects.notices.insert(before_pings, Notice::Redraw(session.post.clone(), session.screen()));
        Ok(())
    }

    /// Answers a command with a new board, which replaces the old one. From another channel the
    /// answer is a private copy, since the other players may not be able to follow it there.
    pub async fn post_afresh(
        &mut self,
        request: &Request,
        before: Option<&Session>,
        session: &mut Session,
    ) -> Result<Reply> {
        if let Some(before) = before {
            if request.place != session.place {
                self.keep_and_redraw(before, session).await?;
                return Ok(Reply::Private(session.copy()));
            }
            self.effects.notices.push(Notice::Remove(before.post.clone()));
        }
        session.post = Post { message: None, ..request.post() };
        self.keep(before, session, Some(request.id)).await?;
        self.effects.board = Some(session.id);
        Ok(Reply::Public(session.screen()))
    }

    /// Answers a click by editing the message that was clicked.
    pub async fn edit_in_place(&mut self, request: &Request, before: &Session, session: &mut Session) -> Result<Reply> {
        // Where every answer is private, so is the live board, and its clicks name no message.
        let live = session.post.message.filter(|_| request.message.is_some() || !session.state.terms.unseen);
        // Ids rise with time, so a message older than the live board has been replaced.
        if request.place != session.place || request.message < live {
            self.keep_and_redraw(before, session).await?;
            return Ok(Reply::Update(if request.message.is_none() { session.copy() } else { session.signpost() }));
        }
        if live.is_some() && live != request.message {
            self.effects.notices.push(Notice::Remove(session.post.clone()));
        }
        session.post = request.post();
        self.keep(Some(before), session, Some(request.id)).await?;
        Ok(Reply::Update(session.screen()))
    }
}
