//! A crowd with the worst names types and presses at random, and forges control ids. Nothing may
//! fail, and every screen must be one that Discord would take.

use std::collections::HashSet;
use std::time::Duration;

use crate::app;
use crate::chance::Chance;
use crate::chat::*;
use crate::chat::{Text, english};
use crate::config::Location;
use crate::discord::limits::{breaches, form_breaches};
use crate::host::{Host, Outcome, Response};

const WORDS: &str = "|4|b2|e4|d3|11-15|roll|bank|keep 1|score chance|b23|b24|chess|pet|2d6!|rook|white|-1|256|\
                     99999999999999999999|é|💥|\u{202e}|@everyone|```|:|8/8/8/8/8/8/8/8 w - - 0 1|W:WK1:B";

struct Crowd {
    host: Host,
    chance: Chance,
    /// Those on the latest screens, the newest last.
    controls: Vec<ControlId>,
    titles: HashSet<String>,
    requests: u64,
}

impl Crowd {
    async fn new(seed: u64) -> Crowd {
        let (host, _) = app::local_host(&Location::Memory, Some(seed)).await.unwrap();
        Crowd { host, chance: Chance::seeded(seed), controls: Vec::new(), titles: HashSet::new(), requests: 0 }
    }

    fn word(&mut self) -> String {
        self.chance.pick(&WORDS.split('|').collect::<Vec<_>>()).unwrap().to_string()
    }

    fn command(&mut self) -> Input {
        let command = *self
            .chance
            .pick(&self.host.features().commands().map(|(command, _)| command).collect::<Vec<_>>())
            .unwrap();
        let mut arguments = Arguments::default();
        for parameter in &command.parameters {
            let value = match parameter.kind {
                _ if !parameter.required && self.chance.percent(65) => continue,
                // Stronger levels only think for longer.
                _ if parameter.name == "computer" => Value::Text("easy".to_owned()),
                Kind::Text(limit) if self.chance.percent(20) => Value::Text("*".repeat(limit)),
                Kind::Text(_) | Kind::Suggested(_) => Value::Text(self.word()),
                Kind::Choice(choices) => Value::Text(self.chance.pick(choices).unwrap().to_string()),
                Kind::Integer { min, max } => Value::Integer(*self.chance.pick(&[min, max, 0, 1, 2, 8, 26]).unwrap()),
                Kind::Flag => Value::Flag(self.chance.percent(50)),
                Kind::User => Value::User(person(self.chance.below(3))),
                Kind::Channel => Value::Channel(ChannelId(1)),
            };
            arguments.0.insert(parameter.name.to_owned(), value);
        }
        let name = command.name.to_owned();
        match self.chance.pick(&command.parameters).map(|parameter| parameter.name.to_owned()) {
            Some(focus) if self.chance.percent(15) => Input::Typing { name, arguments, focus },
            _ => Input::Command { name, arguments },
        }
    }

    fn press(&mut self) -> Option<Input> {
        let control = self.chance.pick(&self.controls)?.clone();
        Some(match self.chance.below(10) {
            0 => Input::Submit(control, (0..self.chance.below(5)).map(|_| self.word()).collect()),
            1 => {
                let mut parts: Vec<String> = control.0.split(':').map(str::to_owned).collect();
                let forged = self.chance.below(parts.len() as u32) as usize;
                parts[forged] = self.word();
                Input::Click(ControlId(parts.join(":")))
            }
            _ => Input::Click(control),
        })
    }

    fn request(&mut self, who: u32, input: Input) -> Request {
        self.requests += 1;
        let id = InteractionId::first_at(self.host.clock().now()).0 + self.requests;
        Request {
            id: InteractionId(id),
            made: self.host.clock().now(),
            person: person(who),
            place: Place { guild: Some(GuildId(1)), channel: ChannelId(1) },
            parent: None,
            permissions: Permissions {
                manages_server: who == 0,
                moderates: who == 0,
                bot_can_post: who != 1,
                ..Permissions::default()
            },
            locales: Default::default(),
            token: String::new(),
            message: matches!(input, Input::Click(_)).then_some(MessageId(id)),
            any_message: matches!(input, Input::Click(_)).then_some(MessageId(id)),
            input,
        }
    }

    async fn ask(&mut self, who: u32, input: Input) {
        let request = self.request(who, input.clone());
        let response = self.host.handle(request).await;
        assert!(response.reply.is_some(), "no answer to {input:?}");
        self.look_at(response, &format!("{input:?}")).await;
    }

    async fn wait(&mut self, span: Duration) {
        let until = self.host.clock().now() + span;
        self.host.clock().advance_to(until);
        for timer in self.host.next_timers(until, 8).await {
            let response = self.host.fire(timer).await;
            self.look_at(response, "a timer").await;
        }
    }

    async fn look_at(&mut self, response: Response, cause: &str) {
        assert!(!response.failed, "{cause} failed");
        let replied = response.reply.as_ref().and_then(Reply::screen).cloned();
        match &response.reply {
            Some(Reply::Refuse(refusal)) => assert_translated([&refusal.0], cause),
            Some(Reply::Form(_, form)) => {
                assert_eq!(form_breaches(form), [""; 0], "after {cause}");
                assert_translated(form.texts(), cause);
            }
            _ => {}
        }
        let mut redrawn = Vec::new();
        if let Some(drawn) = response.drawn {
            self.host.settle(drawn, Outcome::Shown).await.unwrap();
        }
        for (subject, _) in response.outbox {
            while let Some(delivery) = self.host.next_delivery(subject).await.unwrap() {
                self.host.settle(delivery.sent, Outcome::Shown).await.unwrap();
                match delivery.notice {
                    Notice::Draw { screen, .. } => {
                        assert!(screen.language.is_some(), "after {cause}, a redraw has no language");
                        redrawn.push(*screen);
                    }
                    Notice::Ping(ping) => assert_translated([&ping.text], cause),
                    Notice::Remove(_) => {}
                }
            }
        }
        for screen in replied.into_iter().chain(redrawn) {
            assert_eq!(breaches(&screen), [""; 0], "after {cause}: {screen:?}");
            assert_translated(screen.texts(), cause);
            self.controls.extend(screen.controls().into_iter().map(|(_, id)| id.clone()));
            self.titles.insert(screen.title.english());
        }
        self.controls.retain(|id| !SLOW.iter().any(|word| id.0.contains(word)));
        self.controls.drain(..self.controls.len().saturating_sub(30));
    }

    async fn press_last(&mut self, who: u32, verbs: &[&str]) {
        let has_verb = |id: &&ControlId| id.0.split(':').nth(3).is_some_and(|verb| verbs.contains(&verb));
        let control = self.controls.iter().rfind(has_verb).expect(verbs[0]).clone();
        self.ask(who, Input::Click(control)).await;
    }
}

/// Thinking is the conformance suite's to test.
const SLOW: [&str; 5] = ["hint", "review", "medium", "hard", "expert"];

fn assert_translated<'a>(texts: impl IntoIterator<Item = &'a Text>, cause: &str) {
    let mut words = untranslated(texts);
    words.retain(|word| !cause.contains(word) && !crate::features::ALL.has_name(word));
    assert_eq!(words, [""; 0], "English after {cause}");
}

fn person(who: u32) -> Person {
    Person::human(UserId(u64::from(who) + 2), &format!("{}{who}", "*".repeat(31)))
}

#[tokio::test]
async fn nothing_that_a_crowd_does_fails_or_overflows() {
    let mut titles = HashSet::new();
    // Each crowd waits for its own daily puzzles, so there are few.
    for seed in 0..2 {
        let mut crowd = Crowd::new(seed).await;
        for _ in 0..3000 {
            let input = crowd.press().filter(|_| crowd.chance.percent(75)).unwrap_or_else(|| crowd.command());
            if !matches!(&input, Input::Command { name, .. } if SLOW.iter().any(|word| name.contains(word))) {
                let who = crowd.chance.below(3);
                crowd.ask(who, input).await;
            }
            if crowd.chance.percent(5) {
                let span = *crowd.chance.pick(&[Duration::ZERO, MINUTE / 2, 5 * MINUTE]).unwrap();
                crowd.wait(span).await;
            }
        }
        titles.extend(crowd.titles);
    }
    for title in crate::games::ALL
        .iter()
        .map(|kind| english(kind.about.title))
        .chain(["Tabletop", "Stats", "Knockout tournament"].map(String::from))
    {
        assert!(titles.iter().any(|seen| seen.starts_with(&title)), "the crowd never met {title}");
    }
}

#[tokio::test]
async fn a_full_table_fits_to_the_end_of_its_game() {
    for kind in crate::games::ALL.iter().filter(|kind| *kind.about.seats.end() > 2) {
        let (mut crowd, seats) = (Crowd::new(1).await, *kind.about.seats.end() as u32);
        let arguments = Arguments([("clock".to_owned(), Value::Text("slow".to_owned()))].into());
        crowd.ask(0, Input::Command { name: kind.about.name.to_owned(), arguments }).await;
        for who in 1..seats {
            crowd.press_last(who, &["sit"]).await;
        }
        crowd.press_last(0, &["start"]).await;
        for who in (0..seats).cycle().take(4 * seats as usize) {
            crowd.press_last(who, &["m", "d"]).await;
        }
        // Each runs out of time twice, which adds the longest notes and then the ratings.
        while !crowd.host.next_timers(Time(i64::MAX), 1).await.is_empty() {
            crowd.wait(3 * DAY).await;
        }
        crowd.press_last(0, &["rematch"]).await;
    }
}

#[tokio::test]
async fn the_largest_tournament_of_each_format_fits() {
    for format in ["knockout", "swiss", "arena"] {
        let mut crowd = Crowd::new(1).await;
        let options = [("game", "tictactoe"), ("format", format), ("name", &"*".repeat(60))];
        let arguments = Arguments(options.map(|(name, value)| (name.to_owned(), Value::Text(value.to_owned()))).into());
        crowd.ask(0, Input::Command { name: "tournament new".to_owned(), arguments }).await;
        let click = |control: &str| Input::Click(ControlId(control.to_owned()));
        for who in 0..=256 {
            // Drawing the card in every language takes a while, so most joins go unseen.
            let request = crowd.request(who, click("tournament:1:join"));
            let response = crowd.host.handle(request).await;
            assert_eq!(matches!(response.reply, Some(Reply::Refuse(_))), who == 256);
            if who == 255 {
                crowd.look_at(response, "the last join").await;
            }
        }
        crowd.ask(0, click("tournament:1:start")).await;
        while !crowd.host.next_timers(Time(i64::MAX), 1).await.is_empty() {
            for control in ["checkin:1", "tournament:1:standings", "tournament:1:round", "tournament:1:round:0:9:n"] {
                crowd.ask(0, click(control)).await;
            }
            crowd.wait(10 * MINUTE).await;
        }
    }
}
