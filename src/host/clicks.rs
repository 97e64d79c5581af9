//! The controls on invitations and boards.

use super::desk::{Answer, Desk, Result, refuse};
use crate::chat::{Refusal, Reply, Request, Screen};
use crate::games::Tap;
use crate::session::{self, Action, Control, Phase, Session};

impl Desk {
    /// A spectator is refused; then an old step only redraws; then a player out of turn is refused.
    pub async fn session_control(&mut self, request: &Request, control: Control, answers: &[String]) -> Result<Answer> {
        let session = self.session_here(request, control.session).await?;
        let user = request.person.id;
        let is_current = control.step == session.state.step && session.is_playing();
        let reply = match (&control.action, answers) {
            (Action::Rules, _) => Reply::Private(session::rules(session.kind.about)),
            (Action::Review, _) => return self.review(session).await,
            (Action::History, _) => self.history(&session).await?,
            (Action::Replay(moves, _), _) => Reply::Update(session.replay_screen(&self.past(&session).await?, *moves)),
            (Action::Hint, _) if session.is_playing() => return self.hint(user, &session).await,
            (Action::Resign, _) if session.is_playing() => Reply::Private(session.resignation_prompt(user)?),
            (Action::ConfirmResign { is_free: true }, _) if !matches!(session.if_resigned(user)?, Phase::Closed(_)) => {
                Reply::Update(session.resignation_prompt(user)?.line("The game has moved on since you were asked."))
            }
            (Action::ConfirmResign { .. }, _) => self.resign(request, &session).await?,
            (Action::Pick(_), _) | (_, [_, ..]) if !is_current => {
                session.player(user)?;
                return refuse("That turn has passed, so nothing was changed. Look at the board again.");
            }
            (Action::Pick(typed), _) => self.play_typed(request, &session, typed).await?,
            (Action::Tap(Tap::Form), []) if is_current => Reply::Form(control.id(), session.form(user)?),
            (action, _) => match session.state.phase {
                Phase::Inviting => self.answer_invitation(request, &session, action).await?,
                Phase::Playing => self.act(request, &session, action, answers, is_current).await?,
                Phase::Over(_) | Phase::Closed(_) => self.after_the_end(request, session, action).await?,
            },
        };
        Ok(reply.into())
    }

    async fn answer_invitation(&mut self, request: &Request, before: &Session, action: &Action) -> Result<Reply> {
        let (user, mut session) = (request.person.id, before.clone());
        if matches!(action, Action::Sit | Action::Start | Action::Computer(_)) {
            self.check_allowed(request, session.kind.about.name).await?;
        }
        match action {
            Action::Sit => {
                session.sit(&request.person, &mut self.moment)?;
                self.check_has_room(user, false).await?;
                self.store.remember(request.place.guild, &request.person).await?;
                if let Some(host) = before.person(0) {
                    self.limits.accepted(host.id, user);
                }
            }
            Action::Stand => session.stand(user, &self.moment)?,
            Action::Cancel => session.cancel(user, &self.moment)?,
            Action::Start => session.start(user, &mut self.moment)?,
            Action::Computer(level) => session.seat_computer(user, *level, &mut self.moment)?,
            _ => return Err(Refusal::unknown_control().into()),
        }
        self.edit_in_place(request, before, &mut session).await
    }

    async fn act(
        &mut self,
        request: &Request,
        before: &Session,
        action: &Action,
        answers: &[String],
        is_current: bool,
    ) -> Result<Reply> {
        let (user, mut session) = (request.person.id, before.clone());
        check_is_player(request, before, action)?;
        match (action, answers) {
            (Action::Tap(Tap::Flip), _) => session.flip(),
            _ if !is_current => {}
            (Action::Tap(Tap::Move(typed)), _) | (Action::Tap(Tap::Form), [typed]) => {
                if let Some(question) = session.take_move(user, typed, &mut self.moment)? {
                    return Ok(Reply::Private(question));
                }
            }
            (Action::Tap(Tap::Draft(tap)), _) => session.draft(user, tap, &mut self.moment)?,
            (Action::Offer(proposal), _) => {
                session.offer(user, *proposal, &self.store.record(before).await?, &mut self.moment)?
            }
            (Action::Agree(proposal), _) => {
                session.agree(user, *proposal, &self.store.record(before).await?, &mut self.moment)?
            }
            (Action::Refuse, _) => session.refuse(user)?,
            _ => {}
        }
        self.edit_in_place(request, before, &mut session).await
    }

    async fn after_the_end(&mut self, request: &Request, mut ended: Session, action: &Action) -> Result<Reply> {
        check_is_player(request, &ended, action)?;
        if *action == Action::Rematch && ended.state.sequel.is_none() {
            return self.rematch(request, &ended).await;
        }
        // The message now belongs to the latest game of the series.
        while let Some(sequel) = ended.state.sequel {
            ended = self.session(sequel).await?;
        }
        self.edit_in_place(request, &ended, &mut ended.clone()).await
    }

    async fn rematch(&mut self, request: &Request, before: &Session) -> Result<Reply> {
        let (user, mut session) = (request.person.id, before.clone());
        self.check_allowed(request, session.kind.about.name).await?;
        self.check_has_room(user, false).await?;
        let opening = self.past(before).await?.opening;
        let Some(mut sequel) = session.rematch(user, &opening, &mut self.moment)? else {
            return self.edit_in_place(request, before, &mut session).await;
        };
        self.store.create(&mut sequel).await?;
        session.state.sequel = Some(sequel.id);
        self.keep(Some(before), &mut session, None).await?;
        sequel.post = session.post;
        self.edit_in_place(request, before, &mut sequel).await
    }

    async fn resign(&mut self, request: &Request, before: &Session) -> Result<Reply> {
        let mut session = before.clone();
        session.resign(request.person.id, &mut self.moment)?;
        self.keep_and_redraw(before, &mut session).await?;
        Ok(Reply::Update(Screen::new(session.kind.about.title).line("You resigned.").line(session.verdict())))
    }
}

fn check_is_player(request: &Request, session: &Session, action: &Action) -> Result<()> {
    match session.player(request.person.id) {
        Ok(_) => Ok(()),
        Err(_) if *action == Action::Sit => {
            refuse(format!("That invitation is no longer open. Start your own game with /{}.", session.kind.about.name))
        }
        Err(spectator) => Err(spectator.into()),
    }
}
