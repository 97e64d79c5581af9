//! `/move` and `/game`.

use std::time::Duration;

use super::desk::{Answer, Desk, Result, refuse};
use super::thinker::Advice;
use crate::chat::{Arguments, Choice, Command, Kind, Parameter, Reply, Request, Row, Screen, UserId, bold, code};
use crate::session::{Action, Closure, MOVE_LENGTH, Proposal, Session};
use crate::text;

const HINT_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_secs(6);
const OPEN_GAMES_SHOWN: usize = 12;
const PAST_GAMES_SHOWN: usize = 10;

const GAME: Parameter =
    Parameter::optional("game", "The game's code; needed only if you have several here", Kind::Suggested(100));

pub fn commands() -> Vec<Command> {
    let mv = Parameter::required("move", "Your move", Kind::Suggested(MOVE_LENGTH));
    let past = Parameter { about: "A finished game's code", ..GAME };
    vec![
        Command::public("move", "Make a move by typing it", [mv, GAME]),
        Command::private("game list", "List your games in this server, your turn first", []),
        Command::public("game show", "Post a game's board afresh", [GAME]),
        Command::private("game resign", "Resign a game", [GAME]),
        Command::public("game draw", "Offer a draw, or accept one", [GAME]),
        Command::public("game undo", "Ask to take back your last move in an unrated game", [GAME]),
        Command::private("game hint", "Get a suggested move in an unrated game", [GAME]),
        Command::private("game history", "Step through your finished games, and get their records", [past]),
        Command::private("game review", "Find the turning point of a finished game", [past]),
        Command::private(
            "game end",
            "End any game, for moderators",
            [Parameter::required("game", "The game's code", GAME.kind)],
        ),
    ]
}

impl Desk {
    pub async fn typed_move(&mut self, request: &Request, arguments: &Arguments) -> Result<Reply> {
        let session = self.chosen_game(request, arguments).await?;
        self.play_typed(request, &session, arguments.text("move").unwrap_or_default()).await
    }

    pub async fn game_command(&mut self, request: &Request, verb: &str, arguments: &Arguments) -> Result<Answer> {
        let user = request.person.id;
        let session = match verb {
            "list" => return Ok(self.list(request).await?.into()),
            "history" if arguments.text("game").is_none() => return Ok(self.list_history(request).await?.into()),
            "end" if !request.powers.moderates => {
                return refuse(
                    "Only a moderator (Manage Messages) can end a game. To leave your own, use /game resign.",
                );
            }
            "history" | "review" => self.chosen_past_game(request, arguments).await?,
            _ => self.chosen_game(request, arguments).await?,
        };
        let reply = match verb {
            "hint" => return self.hint(user, &session).await,
            "review" => return self.review(session).await,
            "history" => self.history(&session).await?,
            "resign" => Reply::Private(session.resignation_prompt(user)?),
            "draw" => self.offer(request, &session, Proposal::Draw).await?,
            "undo" => self.offer(request, &session, Proposal::Undo).await?,
            "end" => self.end(request, &session).await?,
            _ => self.show(request, &session).await?,
        };
        Ok(reply.into())
    }

    pub async fn play_typed(&mut self, request: &Request, before: &Session, typed: &str) -> Result<Reply> {
        let mut session = before.clone();
        if let Some(question) = session.take_move(request.person.id, typed, &mut self.moment)? {
            return Ok(Reply::Private(question));
        }
        self.effects.is_move = true;
        self.post_afresh(request, Some(before), &mut session).await
    }

    pub async fn hint(&mut self, user: UserId, before: &Session) -> Result<Answer> {
        let mut session = before.clone();
        let game = session.ask_for_hint(user)?;
        let hinted = (session.state != before.state).then_some(session.id);
        if hinted.is_some() {
            self.keep(Some(before), &mut session, None).await?;
        }
        let think = move |budget: &_| match game.hint(budget) {
            Some(hint) => Screen::new("Hint").line(text!["Try ", bold(hint.mv), ". ", hint.reason]),
            None => Screen::new("Hint").line("There is nothing to suggest here."),
        };
        Ok(Answer::Advice(Advice { time: HINT_TIME, hinted, think: Box::new(think) }))
    }

    pub async fn review(&mut self, session: Session) -> Result<Answer> {
        let record = self.past(&session).await?;
        let think = Box::new(move |budget: &_| session.review(&record, budget));
        Ok(Answer::Advice(Advice { time: REVIEW_TIME, hinted: None, think }))
    }

    pub async fn history(&mut self, session: &Session) -> Result<Reply> {
        let record = self.past(session).await?;
        Ok(Reply::Attach(session.replay_screen(&record, record.moves.len()), session.export(&record)))
    }

    async fn show(&mut self, request: &Request, before: &Session) -> Result<Reply> {
        before.player(request.person.id)?;
        if before.state.sequel.is_some() {
            return refuse("That game is over. See it with /game history.");
        }
        self.post_afresh(request, Some(before), &mut before.clone()).await
    }

    async fn offer(&mut self, request: &Request, before: &Session, proposal: Proposal) -> Result<Reply> {
        before.contestant(request.person.id)?;
        let mut session = before.clone();
        session.offer(request.person.id, proposal, &self.store.record(before).await?, &mut self.moment)?;
        self.post_afresh(request, Some(before), &mut session).await
    }

    async fn end(&mut self, request: &Request, before: &Session) -> Result<Reply> {
        // Manage Messages is held channel by channel.
        if before.place != request.place && !request.powers.manages {
            return refuse("That game is in another channel. End it there.");
        }
        if !before.is_open() {
            return refuse("That game is already over, so there is nothing to end.");
        }
        let mut session = before.clone();
        session.close(Closure::Moderated, self.moment.now);
        self.keep_and_redraw(before, &mut session).await?;
        Ok(Reply::Private(
            Screen::new("Game ended").line(text![session.heading(), " is ended, and counts for nobody."]),
        ))
    }

    async fn list(&mut self, request: &Request) -> Result<Reply> {
        let sessions = self.own_sessions(request).await?;
        let line = |session: &Session| text![session.summary(request.person.id), " · ", session.link("board")];
        let more: Vec<String> = sessions.iter().skip(OPEN_GAMES_SHOWN).map(|session| session.id.to_string()).collect();
        let screen = Screen::new("Your games")
            .line(sessions.is_empty().then_some("You have no open games here. See /help to start one."))
            .lines(sessions.iter().take(OPEN_GAMES_SHOWN).map(line))
            .line((!more.is_empty()).then(|| text!["Less pressing: ", code(more.join(" "))]));
        Ok(Reply::Private(screen))
    }

    async fn list_history(&mut self, request: &Request) -> Result<Reply> {
        let mut sessions = self.finished_sessions(request).await?;
        sessions.truncate(PAST_GAMES_SHOWN);
        let screen = Screen::new("Your finished games");
        if sessions.is_empty() {
            return Ok(Reply::Private(screen.line("You have no finished games here yet. See /help to start one.")));
        }
        let lines = sessions.iter().map(|session| session.summary(request.person.id));
        let choice = |session: &Session| {
            Choice::new(session.id.to_string(), session.control(Action::History)).detail(session.kind.about.title)
        };
        Ok(Reply::Private(screen.lines(lines).row(Row::select("Step through a game", sessions.iter().map(choice)))))
    }
}
