//! What a job is done with, inside a transaction, and where its failures meet.

use super::Setup;
use super::lanes::Lane;
use super::limits::Limits;
use super::thinker::{Advice, Turn};
use crate::chance::Chance;
use crate::chat::{Input, Landing, MINUTE, Notice, Refusal, Reply, Request, Screen, Text, Time, UserId};
use crate::session::{Downtime, Due, Moment, SessionId};
use crate::store::{self, SetAside, Store};

pub struct Desk {
    pub store: Store,
    pub moment: Moment,
    /// Every move made before this time has arrived.
    pub heard: Time,
    pub limits: Limits,
    pub bot: UserId,
    pub effects: Effects,
}

pub enum Job {
    Request(Box<Request>),
    /// Lists this many of the sessions that fall due soonest.
    Agenda(usize),
    Wake(SessionId),
    /// With the step that it was worked out for.
    ComputerMove(SessionId, u32, String),
    Postpone(SessionId),
    Posted(SessionId, Landing),
    Redraw(SessionId),
}

pub enum Answer {
    Nothing,
    Reply(Reply),
    /// A reply that must be thought out first.
    Advice(Advice),
    Turn(Turn),
    /// Time has run out, but a move made in time may still be on its way.
    Unheard,
    Agenda(Vec<(SessionId, Time)>),
}

/// What a job leaves to be done once it is committed.
#[derive(Default)]
pub struct Effects {
    pub notices: Vec<Notice>,
    pub board: Option<SessionId>,
    pub computer: Option<(SessionId, Time)>,
    pub lane: Option<Lane>,
    /// The reply is a move's new board, which the limit on public messages leaves alone.
    pub is_move: bool,
    /// Something was erased, and should not linger in the files.
    pub scrub: bool,
}

pub enum Failure {
    Refused(Refusal),
    Store(store::Error),
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// Ends a handler with a refusal.
pub fn refuse<T>(reason: impl Into<Text>) -> Result<T> {
    Err(Refusal::new(reason).into())
}

impl Desk {
    pub fn new(store: Store, setup: &Setup, chance: Chance) -> Desk {
        let moment = Moment { now: Time(0), downtime: Downtime::default(), chance };
        Desk {
            store,
            moment,
            heard: Time(0),
            limits: Limits::new(setup.rate_limit),
            bot: setup.bot,
            effects: Effects::default(),
        }
    }

    /// A refused job leaves nothing behind but its receipt.
    pub async fn run(&mut self, job: &Job) -> store::Result<(Answer, Effects)> {
        self.effects = Effects::default();
        self.moment.chance.take_draws();
        match job {
            Job::Request(request) if !matches!(request.input, Input::Typing { .. }) => {
                if !self.store.receive(request.id, &request.token).await? {
                    return Ok((Answer::Nothing, Effects::default()));
                }
            }
            _ => self.store.mark().await?,
        }
        let answer = match self.attempt(job).await {
            Ok(answer) => answer,
            Err(Failure::Refused(refusal)) => {
                self.undo().await?;
                Reply::Refuse(refusal).into()
            }
            Err(Failure::Store(store::Error::Unreadable(id))) => {
                self.undo().await?;
                let refusal = self.set_aside(id).await?;
                if matches!(job, Job::Request(_)) { Reply::Refuse(refusal).into() } else { Answer::Nothing }
            }
            Err(Failure::Store(fault)) => return Err(fault),
        };
        Ok((answer, std::mem::take(&mut self.effects)))
    }

    async fn attempt(&mut self, job: &Job) -> Result<Answer> {
        match job {
            Job::Request(request) => return self.route(request).await,
            Job::Agenda(limit) => return Ok(Answer::Agenda(self.store.soonest_due(*limit).await?)),
            Job::Wake(id) => return self.wake(*id).await,
            Job::ComputerMove(id, step, mv) => self.computer_move(*id, *step, mv).await?,
            Job::Postpone(id) => self.store.postpone(*id, self.moment.now + MINUTE).await?,
            Job::Posted(id, landing) if self.store.posted(*id, *landing).await? => {}
            // A click on the old board came first, so the new one is out of date.
            Job::Posted(id, landing) if self.store.reclaim(*id, *landing).await? => self.redraw(*id).await?,
            Job::Posted(..) => {}
            Job::Redraw(id) => self.redraw(*id).await?,
        }
        Ok(Answer::Nothing)
    }

    async fn wake(&mut self, id: SessionId) -> Result<Answer> {
        let Some(before) = self.store.session(id, self.moment.now).await? else { return Ok(Answer::Nothing) };
        let mut session = before.clone();
        match session.wake(&mut self.moment, self.heard) {
            Due::Unheard => return Ok(Answer::Unheard),
            Due::Think(level, game) => {
                return Ok(Answer::Turn(Turn {
                    step: session.state.step,
                    level,
                    game,
                    chance: self.moment.chance.split(),
                }));
            }
            Due::Forget => self.store.forget(id).await?,
            Due::Quiet => self.keep(Some(&before), &mut session, None).await?,
            Due::Redraw => self.keep_and_redraw(&before, &mut session).await?,
        }
        Ok(Answer::Nothing)
    }

    async fn computer_move(&mut self, id: SessionId, step: u32, mv: &str) -> Result<()> {
        let before = self.session(id).await?;
        if before.state.step == step && before.computer_to_move().is_some() {
            let mut session = before.clone();
            session.play(mv, &mut self.moment)?;
            self.keep_and_redraw(&before, &mut session).await?;
        }
        Ok(())
    }

    async fn redraw(&mut self, id: SessionId) -> Result<()> {
        let session = self.session(id).await?;
        // A rematch has taken over the message.
        if session.state.sequel.is_none() {
            self.keep_and_redraw(&session, &mut session.clone()).await?;
        }
        Ok(())
    }

    async fn undo(&mut self) -> store::Result<()> {
        self.effects = Effects::default();
        self.store.undo().await
    }

    async fn set_aside(&mut self, id: SessionId) -> store::Result<Refusal> {
        let explanation = format!(
            "Game {id} could not be read, so it has been kept but set aside, unrated. Sorry! See /help to start another."
        );
        if let Some(SetAside { place, post, people }) = self.store.set_aside(id, self.moment.now).await? {
            tracing::error!(game = %id, "a game cannot be read, and is set aside");
            self.effects.notices.push(Notice::Redraw(post.clone(), Screen::new("Set aside").line(&explanation)));
            self.effects.notices.push(Notice::Ping { board: post, place, people, text: (&explanation).into() });
        }
        Ok(Refusal::new(explanation))
    }
}

impl Job {
    /// For the log: nothing that anybody typed, and nobody's id.
    pub fn describe(&self) -> String {
        match self {
            Job::Request(request) => match &request.input {
                Input::Command { name, .. } | Input::Typing { name, .. } => format!("/{name} ({})", request.id),
                Input::Click(control) | Input::Submit(control, _) => {
                    format!("{:?} ({})", control.0.split(':').take(2).collect::<Vec<_>>().join(":"), request.id)
                }
            },
            Job::Agenda(_) => "the deadline sweep".to_owned(),
            Job::Wake(id) | Job::ComputerMove(id, ..) | Job::Postpone(id) | Job::Posted(id, _) | Job::Redraw(id) => {
                format!("upkeep of game {id}")
            }
        }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer::Reply(reply)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Failure {
        Failure::Store(error)
    }
}
