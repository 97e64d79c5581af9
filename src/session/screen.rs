//! The frame around every game: players, turn, result and the last row of controls.

use super::{Action, Closure, Control, Phase, Proposal, Session};
use crate::chat::{
    Block, Button, Choice, ControlId, Refusal, Row, Screen, Span, Style, Text, Tone, UserId, UserText, bold, code,
    italic,
};
use crate::games::{About, Ending, Level, Position, Seat, Tap, TimeControl};
use crate::text;

pub fn rules(about: &About) -> Screen {
    let command = text!["Play with ", code(format!("/{}", about.name)), "."];
    Screen::new(format!("{} · rules", about.title)).paragraphs(about.rules).gap().line(command)
}

impl Session {
    pub fn screen(&self) -> Screen {
        match &self.game {
            None => self.invitation(),
            Some(game) if self.is_playing() => self.game_in_play(game),
            Some(game) => self.finished_game(game),
        }
    }

    pub fn resignation_prompt(&self, user: UserId) -> Result<Screen, Refusal> {
        let (cost, is_free) = match self.if_resigned(user)? {
            Phase::Over(_) => ("It will count as a loss.", false),
            Phase::Closed(_) => ("It will be aborted, and count for nobody.", true),
            _ => ("You will be placed last, and the others will play on.", false),
        };
        Ok(Screen::new("Resign?")
            .line(text!["Resign this game of ", self.kind.about.title, "? ", cost])
            .buttons([self.button("Confirm", Action::ConfirmResign { is_free }).style(Style::Danger)]))
    }

    /// Asks which of several moves was meant.
    pub(super) fn candidates_prompt(&self, moves: Vec<String>) -> Screen {
        let buttons = moves.into_iter().take(20).map(|mv| self.button(&mv.clone(), Action::Pick(mv)));
        Screen::new("Which move?").line("That could mean more than one move. Choose one.").keypad(4, buttons)
    }

    /// "Connect 4: Ann vs Bob".
    pub fn heading(&self) -> Text {
        let names = self.names();
        let players = match &names[..] {
            [_] | [_, _] => Text::join(names.iter().map(|name| Text::from(&name.shortened(17))), " vs "),
            many => format!("{} players", many.len()).into(),
        };
        text![self.kind.about.title, ": ", players]
    }

    /// A line in one of `user`'s lists.
    pub fn summary(&self, user: UserId) -> Text {
        let status = match self.state.phase {
            Phase::Inviting => text!["waiting for players, expires ", self.deadline()],
            Phase::Playing if self.mover(user).is_err() => "their turn".into(),
            Phase::Playing if self.is_between_people() => text![bold("your turn"), ", time runs out ", self.deadline()],
            Phase::Playing => bold("your turn"),
            Phase::Over(_) | Phase::Closed(_) => text![self.state.started, " · ", self.verdict()],
        };
        text![code(self.id.to_string()), " ", self.heading(), " · ", status]
    }

    /// For a message that is not kept up to date.
    pub fn copy(&self) -> Screen {
        self.screen().line(text!["This is a copy of ", self.link("the live board"), "."])
    }

    /// Stands in for a board that has been posted afresh.
    pub fn signpost(&self) -> Screen {
        let way_back = text![". If it is lost, use ", code(format!("/game show game:{}", self.id)), "."];
        Screen::new(self.kind.about.title).line(text!["This game has moved to ", self.link("a newer board"), way_back])
    }

    pub fn link(&self, label: &str) -> Text {
        Span::Link { label: label.to_owned(), place: self.place, message: self.post.message }.into()
    }

    /// How it ended; empty while it is open.
    pub fn verdict(&self) -> Text {
        match &self.state.phase {
            Phase::Inviting | Phase::Playing => Text::default(),
            Phase::Over(ending) => self.result(ending),
            Phase::Closed(closure) => match closure {
                Closure::Declined => text![self.name(1), " declined the challenge."],
                Closure::Cancelled => "The invitation was cancelled.".into(),
                Closure::Expired => "The invitation expired.".into(),
                Closure::Aborted => "The game was left early, so it is aborted and counts for nobody.".into(),
                Closure::DrawnAtOnce => {
                    "A draw was agreed as the game began, so it is aborted and counts for nobody.".into()
                }
                Closure::Deserted => "Everybody has left, so the game counts for nobody.".into(),
                Closure::Lapsed => "The game lapsed after 30 idle days, and counts for nobody.".into(),
                Closure::Moderated => "A moderator ended this game. It counts for nobody.".into(),
            },
        }
    }

    pub fn control(&self, action: Action) -> ControlId {
        Control { session: self.id, step: self.state.step, action }.id()
    }

    /// Puts the title and the players around a game's own screen.
    pub(super) fn framed(&self, face: Screen<Tap>, names: &[UserText]) -> Screen {
        let mut screen = face.map(|tap| self.control(Action::Tap(tap)));
        let title = self.kind.about.title;
        screen.title = if screen.title.is_empty() { title.to_owned() } else { format!("{title} · {}", screen.title) };
        if !self.kind.lists_players {
            let players = (0..names.len()).map(|seat| text![self.side(seat), &names[seat]]);
            let roster =
                if names.len() == 1 { text!["Player: ", names.first()] } else { Text::join(players, self.versus()) };
            screen.body.insert(0, Block::Line(roster));
        }
        screen
    }

    fn invitation(&self) -> Screen {
        let (about, terms) = (self.kind.about, &self.state.terms);
        let screen = Screen::new(about.title);
        if !self.is_open() {
            return screen.line(self.verdict()).line(text![
                "Start another with ",
                code(format!("/{}", about.name)),
                "."
            ]);
        }
        let host = bold(self.name(0));
        let cancel = self.button("Cancel", Action::Cancel);
        let join = (!terms.unseen).then(|| self.button("Join", Action::Sit).style(Style::Success));
        let is_full = self.players.len() >= *about.seats.end();
        let screen = if let Some(guest) = self.challenged() {
            let accept = self.button("Accept", Action::Sit).style(Style::Success);
            screen.line(text![host, " challenges ", bold(&guest.name), "."]).buttons([
                accept,
                self.button("Decline", Action::Stand).style(Style::Danger),
                cancel,
            ])
        } else if self.is_lobby() {
            let seat = |(seat, name): (Seat, &UserText)| {
                text![seat + 1, " · ", name, (!self.players[seat].seated).then_some(italic(" (not back yet)"))]
            };
            let leave = (!terms.unseen).then(|| self.button("Leave", Action::Stand));
            let start = self.button("Start", Action::Start).style(Style::Primary);
            screen
                .line(text![host, format!(" is hosting a table for 1 to {}, and will press Start.", about.seats.end())])
                .lines(self.names().iter().enumerate().map(seat))
                .buttons(join.into_iter().chain(leave).chain([start, cancel]))
        } else if terms.unseen {
            screen.line("Nobody else can see this message, so choose a computer to play.").buttons([cancel])
        } else {
            screen
                .line(text![host, " is looking for an opponent. Anyone may join."])
                .buttons(join.into_iter().chain([cancel]))
        };
        let screen = screen
            .line(self.series())
            .line(self.ping_warning())
            .line(text!["Expires ", self.deadline(), "."])
            .line(self.small_print());
        if is_full || self.challenged().is_some() {
            return screen;
        }
        let level = |level: Level| Choice::new(level.name(), self.control(Action::Computer(level)));
        let placeholder = if self.is_lobby() { "Seat a computer" } else { "Play the computer instead" };
        screen.row(Row::select(placeholder, Level::ALL.map(level)))
    }

    fn game_in_play(&self, game: &Position) -> Screen {
        let names = self.names();
        let turn = self.turn().filter(|_| names.len() > 1).map(|seat| {
            let mover = text![self.side(seat), bold(&names[seat.min(names.len() - 1)])];
            match self.computer_to_move() {
                Some(_) => text![mover, " is thinking…"],
                None if self.is_between_people() => text![mover, "'s turn. Time runs out ", self.deadline(), "."],
                None => text![mover, "'s turn."],
            }
        });
        let offer = self.state.offer.map(|(by, proposal)| bold(text![self.name(by), proposal.wording()]));
        let is_new = self.state.conduct.iter().any(|conduct| conduct.turns < 2);
        self.framed(game.draw(&self.view(&names)), &names)
            .line(turn)
            .line(offer)
            .line(self.series())
            .line(is_new.then(|| self.ping_warning()))
            .line(self.small_print())
            .buttons(self.table_buttons())
    }

    /// Always the last row, so an offer's buttons never appear where a move's just were.
    fn table_buttons(&self) -> Vec<Button<ControlId>> {
        let mut buttons = vec![self.button("Rules", Action::Rules), self.button("Resign", Action::Resign)];
        if let Some((_, proposal)) = self.state.offer {
            // Decline stands where the button that made the offer did, so a double tap agrees to nothing.
            buttons.push(self.button("Decline", Action::Refuse).style(Style::Danger));
            buttons.push(self.button("Accept", Action::Agree(proposal)).style(Style::Success));
            return buttons;
        }
        if self.is_between_people() && !self.kind.about.has_chance {
            buttons.push(self.button("Draw", Action::Offer(Proposal::Draw)));
        }
        if self.check_allows(Proposal::Undo).is_ok() {
            buttons.push(self.button("Undo", Action::Offer(Proposal::Undo)));
        }
        if self.kind.about.has_hints && !self.is_rated() {
            buttons.push(self.button("Hint", Action::Hint));
        }
        buttons
    }

    fn finished_game(&self, game: &Position) -> Screen {
        let names = self.names();
        let mut face = game.draw(&self.view(&names));
        if game.status().turn().is_some() {
            face = face.frozen();
        }
        let tone = self.tone();
        let request = self.state.rematch.filter(|_| self.state.sequel.is_none());
        let request = request.map(|(by, _)| text![self.name(by), " wants a rematch. Press Rematch to agree."]);
        let again = if *self.kind.about.seats.end() == 1 { "Play again" } else { "Rematch" };
        let again = self.state.sequel.is_none().then(|| self.button(again, Action::Rematch).style(Style::Primary));
        self.framed(face, &names)
            .tone(tone)
            .block(Block::Toned(tone, bold(self.verdict())))
            .line(self.rating_changes())
            .line(self.series())
            .line(request)
            .line(self.small_print())
            .buttons(
                again.into_iter().chain([self.button("Review", Action::Review), self.button("Rules", Action::Rules)]),
            )
    }

    fn result(&self, ending: &Ending) -> Text {
        let leaders = ending.leaders();
        let names = Text::join(leaders.iter().map(|&seat| self.name(seat)), " and ");
        let outcome = match (self.players.len(), leaders.len()) {
            (1, 1) if self.has_lobby() => text![names, " finished"],
            (1, 1) => text![names, " won"],
            (1, _) => text![self.name(0), " lost"],
            (_, 1) => text![names, " wins"],
            (2, _) => "Draw".into(),
            _ => text![names, " share the win"],
        };
        let is_manner = ending.reason.starts_with("by ") || ending.reason.starts_with("on ");
        text![outcome, if is_manner { " " } else { ": " }, &ending.reason, "."]
    }

    /// Good if a person won, bad if none did.
    fn tone(&self) -> Tone {
        match self.ending().map(Ending::leaders).as_deref() {
            Some(&[seat]) if self.person(seat).is_some() => Tone::Good,
            Some([] | [_]) => Tone::Bad,
            _ => Tone::Neutral,
        }
    }

    fn rating_changes(&self) -> Text {
        let change = |(seat, ratings): (Seat, &Option<(i32, i32)>)| {
            ratings.map(|(before, after)| text![self.name(seat), format!(" {after} ({:+})", after - before)])
        };
        let changes: Vec<Text> = self.state.ratings.iter().enumerate().filter_map(change).collect();
        match changes.is_empty() {
            false => text!["Ratings: ", Text::join(changes, ", ")],
            true if self.is_rated() && self.ending().is_some() => {
                "Not rated: only a pair's first five games of a day are.".into()
            }
            true => Text::default(),
        }
    }

    /// "Series: Ann 2, Bob 1", the leader first.
    fn series(&self) -> Option<Text> {
        let names = self.names();
        let mut seats: Vec<Seat> = (0..self.players.len()).collect();
        seats.sort_by_key(|&seat| (std::cmp::Reverse(self.players[seat].wins), names[seat].unescaped()));
        let scores = seats.iter().map(|&seat| text![&names[seat], " ", self.players[seat].wins]);
        let has_begun = self.players.len() > 1 && self.players.iter().any(|player| player.wins > 0);
        has_begun.then(|| text!["Series: ", Text::join(scores, ", ")])
    }

    fn ping_warning(&self) -> Option<Text> {
        let is_silent = self.state.terms.clock == TimeControl::Slow && !self.post.bot_can_post;
        (is_silent && (self.game.is_none() || self.is_between_people())).then(|| {
            text!["Parlor cannot ping you here when time is short, so check ", code("/game list"), " now and then."]
        })
    }

    fn small_print(&self) -> Text {
        let terms = &self.state.terms;
        let mut notes: Vec<Text> = vec![format!("Game {}", self.id).into()];
        if self.game.is_none() || self.is_between_people() {
            notes.push(if self.is_rated() { "rated" } else { "unrated" }.into());
            notes.push(format!("{} clock", terms.clock.name()).into());
        }
        if self.game.is_none() {
            let option = |(name, value): (&String, &String)| text![name, " ", &UserText::new(value).shortened(24)];
            notes.extend(terms.options.0.iter().map(option));
        }
        let hinted = self.state.conduct.iter().enumerate().filter(|(_, conduct)| conduct.hinted);
        notes.extend(hinted.map(|(seat, _)| text![self.name(seat), " used a hint"]));
        italic(Text::join(notes, " · "))
    }

    fn side(&self, seat: Seat) -> Option<Text> {
        (self.kind.side)(seat).map(|tile| text![tile, " "])
    }

    fn versus(&self) -> &'static str {
        if self.players.len() == 2 { " vs " } else { ", " }
    }

    fn button(&self, label: &str, action: Action) -> Button<ControlId> {
        Button::new(label, self.control(action))
    }
}
