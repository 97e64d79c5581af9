//! A pretend server: it turns typed lines into requests, and shows what comes of them.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use super::line::{self, Line};
use super::messages::{Message, Messages};
use super::shown::{Show, Shown};
use crate::chat::{
    Arguments, ChannelId, ControlId, Field, Form, GuildId, Input, InteractionId, Language, Locales, MessageId,
    MessageRef, Notice, Permissions, Person, Ping, Place, Refusal, Reply, Request, Screen, Span, Text, Time, UserId,
    Value,
};
use crate::host::{Clock, Delivery, Host, Outcome, Response};
use crate::store::Subject;
use crate::{say, text};

pub const BOT: UserId = UserId(1);

pub struct Room {
    host: Host,
    /// Whether the computer pauses between its moves.
    paced: bool,
    /// That of the server and of everybody's client.
    language: Language,
    person: Person,
    channel: ChannelId,
    messages: Messages,
    form: Option<OpenForm>,
    last_id: u64,
}

struct OpenForm {
    control: ControlId,
    form: Form,
    language: Language,
    source: Option<MessageId>,
    answers: Vec<String>,
}

impl Room {
    pub fn new(host: Host, paced: bool, language: Language) -> Room {
        let person = line::person("ann").unwrap_or_else(|| Person::human(BOT, ""));
        Room {
            host,
            paced,
            language,
            person,
            channel: ChannelId(1),
            messages: Messages::default(),
            form: None,
            last_id: 0,
        }
    }

    pub fn prompt(&self) -> String {
        format!("{}> ", self.person.name.unescaped())
    }

    /// The labels on the newest message that has controls.
    pub fn completions(&self) -> Vec<String> {
        self.messages.newest_labels(self.channel, self.person.id)
    }

    pub async fn enter(&mut self, typed: &str, show: Show<'_>) -> io::Result<ControlFlow<()>> {
        let form = self.form.take();
        match (line::parse(typed, self.host.features(), self.language), form) {
            (Err(refusal), _) => show(Shown::Refusal(refusal, self.language))?,
            (Ok(Line::Quit), _) => return Ok(ControlFlow::Break(())),
            (Ok(Line::Blank), Some(form)) if form.next_field().is_some_and(|field| field.is_optional) => {
                self.answer(form, String::new(), show).await?
            }
            (Ok(Line::Blank), _) => {}
            (Ok(Line::Guide), _) => {
                show(Shown::Public(Screen::new("").line(say!("console-guide")).in_language(self.language)))?
            }
            (Ok(Line::As(person)), _) if person.is_bot => show(self.refusal(say!("console-bots-name")))?,
            (Ok(Line::As(person)), _) => self.change_person(person, show)?,
            (Ok(Line::In(channel)), _) => self.channel = channel,
            (Ok(Line::Wait(span)), _) => self.wait(span, show).await?,
            (Ok(Line::Command(command, arguments)), _) => {
                self.request(Input::Command { name: command.name.to_owned(), arguments }, None, show).await?;
            }
            (Ok(Line::Words(answer)), Some(form)) => self.answer(form, answer, show).await?,
            (Ok(Line::Words(words)), None) => self.press(words, show).await?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Shows whatever an earlier run left unshown, and does whatever has fallen due.
    pub async fn catch_up(&mut self, show: Show<'_>) -> io::Result<()> {
        for (subject, _) in self.host.waiting_subjects(Duration::ZERO).await {
            self.deliver(subject, show).await?;
        }
        self.run_until(self.host.clock().now(), show).await
    }

    fn change_person(&mut self, person: Person, show: Show<'_>) -> io::Result<()> {
        for screen in self.messages.take_unseen(person.id) {
            show(Shown::Private(screen))?;
        }
        self.person = person;
        Ok(())
    }

    async fn wait(&mut self, span: Duration, show: Show<'_>) -> io::Result<()> {
        if matches!(self.host.clock(), Clock::Real) {
            return show(self.refusal(say!("console-real-clock")));
        }
        let until = self.host.clock().now() + span;
        self.run_until(until, show).await?;
        self.host.clock().advance_to(until);
        Ok(())
    }

    async fn run_until(&mut self, until: Time, show: Show<'_>) -> io::Result<()> {
        while let Some(timer) = self.host.next_timers(until, 1).await.pop() {
            self.host.clock().advance_to(timer.due);
            let response = self.host.fire(timer).await;
            if response.failed {
                break;
            }
            self.follow(response, show).await?;
        }
        Ok(())
    }

    async fn press(&mut self, words: String, show: Show<'_>) -> io::Result<()> {
        match self.messages.find_control(&words, self.channel, self.person.id) {
            Some((control, source)) => self.request(Input::Click(control), Some(source), show).await,
            None => self.send_bare_line(words, show).await,
        }
    }

    async fn send_bare_line(&mut self, words: String, show: Show<'_>) -> io::Result<()> {
        let mut commands = self.host.features().commands().map(|(command, _)| command);
        let taker = commands.find(|command| command.takes_bare_lines);
        let Some((name, option)) = taker.and_then(|command| Some((command.name, command.parameters.first()?))) else {
            return show(self.refusal(say!("console-no-such-label")));
        };
        let arguments = Arguments([(option.name.to_owned(), Value::Text(words))].into());
        let mut explain = |shown: Shown| match shown {
            Shown::Refusal(Refusal(reason), language) => {
                show(Shown::Refusal(Refusal(say!("console-taken-as-command", reason, command = name)), language))
            }
            other => show(other),
        };
        self.request(Input::Command { name: name.to_owned(), arguments }, None, &mut explain).await
    }

    async fn answer(&mut self, mut open: OpenForm, answer: String, show: Show<'_>) -> io::Result<()> {
        open.answers.push(answer);
        if open.answers.len() >= open.form.fields.len() {
            return self.request(Input::Submit(open.control, open.answers), open.source, show).await;
        }
        self.ask(open, show)
    }

    fn ask(&mut self, open: OpenForm, show: Show<'_>) -> io::Result<()> {
        let question = open.next_field().map(|field| {
            let hint = (!field.placeholder.is_empty()).then(|| text![" (", &field.placeholder, ")"]);
            text![&field.label, hint, field.is_optional.then(|| text![" ", say!("console-skip")])]
        });
        let note = Shown::Note(text!["? ", question], open.language);
        self.form = Some(open);
        show(note)
    }

    async fn request(&mut self, input: Input, source: Option<MessageId>, show: Show<'_>) -> io::Result<()> {
        // Ids rise with time, as Discord's do, so those of an earlier run are never repeated.
        self.last_id = InteractionId::first_at(self.host.clock().now()).0.max(self.last_id + 1);
        let (id, posted) = (InteractionId(self.last_id), MessageId(self.last_id));
        let request = Request {
            id,
            made: self.host.clock().now(),
            person: self.person.clone(),
            place: Place { guild: Some(GuildId(1)), channel: self.channel },
            parent: None,
            permissions: permissions(&self.person),
            locales: Locales { client: self.language, server: self.language },
            token: "terminal".to_owned(),
            message: source
                .filter(|&source| self.messages.find(source).is_some_and(|message| message.only_for.is_none())),
            any_message: source,
            input,
        };
        let reply = MessageRef { message: Some(posted), ..request.message_ref() };
        let mut response = self.host.handle(request).await;
        let mut shown_on = self.show_reply(&mut response, posted, source, show)?;
        while let Some(unfinished) = response.unfinished.take() {
            response = self.host.go_on(unfinished).await;
            response.reply = response.reply.map(|reply| reply.screen().cloned().map_or(reply, Reply::Update));
            shown_on = self.show_reply(&mut response, posted, Some(shown_on), show)?;
        }
        if let Some(sent) = response.drawn {
            let outcome = if sent.is_post { Outcome::Posted(reply) } else { Outcome::Shown };
            response.outbox.extend(self.host.settle(sent, outcome).await.unwrap_or_default().outbox);
        }
        self.follow(response, show).await
    }

    /// Gives the message that the reply is on: `posted` if it is new, and else `source`.
    fn show_reply(
        &mut self,
        response: &mut Response,
        posted: MessageId,
        source: Option<MessageId>,
        show: Show<'_>,
    ) -> io::Result<MessageId> {
        let language = response.language;
        match response.reply.take() {
            Some(Reply::Public(screen)) => self.post(posted, None, screen.in_language(language), show)?,
            Some(Reply::Private(screen)) => {
                self.post(posted, Some(self.person.id), screen.in_language(language), show)?
            }
            Some(Reply::Update(screen)) => {
                let edited = source.unwrap_or(posted);
                return self.edit(edited, self.channel, screen.in_language(language), show).map(|()| edited);
            }
            Some(Reply::Refuse(refusal)) => show(Shown::Refusal(refusal, language))?,
            Some(Reply::Form(control, form)) => {
                self.ask(OpenForm { control, form, language, source, answers: Vec::new() }, show)?
            }
            Some(Reply::Acknowledge | Reply::Suggest(_)) | None => {}
        }
        Ok(posted)
    }

    /// Shows what a response put in the outbox, and the computer's moves that follow from it.
    async fn follow(&mut self, mut response: Response, show: Show<'_>) -> io::Result<()> {
        loop {
            for (subject, _) in response.outbox {
                self.deliver(subject, show).await?;
            }
            let Some(timer) = response.follow_up else { return Ok(()) };
            if self.paced {
                tokio::time::sleep(timer.due.since(self.host.clock().now())).await;
            }
            response = self.host.fire(timer).await;
        }
    }

    async fn deliver(&mut self, subject: Subject, show: Show<'_>) -> io::Result<()> {
        while let Ok(Some(Delivery { notice, sent, .. })) = self.host.next_delivery(subject).await {
            match notice {
                // A private message whose token has expired is out of reach.
                Notice::Draw { message: Some(MessageRef { token: None, bot_can_post: false, .. }), .. } => {}
                Notice::Draw { screen, reply, message } => {
                    if let Some(target) = message.or(reply) {
                        // A new reply has the id of its interaction.
                        let id = target.message.unwrap_or(MessageId(target.interaction().map_or(0, |id| id.0)));
                        self.edit(id, target.place.channel, *screen, show)?;
                    }
                }
                Notice::Remove(target) => self.messages.remove(target.message),
                Notice::Ping(Ping { people, text, language, is_direct, .. }) => {
                    let mentions = Text::join(people.into_iter().map(Span::Mention), " ");
                    let by_dm = is_direct.then(|| text![say!("console-by-dm"), " "]);
                    show(Shown::Note(text![by_dm, say!("console-ping", mentions, news = text)], language))?
                }
            }
            if self.host.settle(sent, Outcome::Shown).await.is_err() {
                break;
            }
        }
        Ok(())
    }

    fn refusal(&self, reason: Text) -> Shown {
        Shown::Refusal(Refusal(reason), self.language)
    }

    fn post(&mut self, id: MessageId, only_for: Option<UserId>, screen: Screen, show: Show<'_>) -> io::Result<()> {
        let file = screen.file.clone();
        self.store_and_show(Message { id, channel: self.channel, only_for, is_unseen: false, screen }, show)?;
        file.map_or(Ok(()), |file| show(Shown::File(file)))
    }

    fn edit(&mut self, id: MessageId, channel: ChannelId, screen: Screen, show: Show<'_>) -> io::Result<()> {
        let only_for = self.messages.find(id).and_then(|message| message.only_for);
        self.messages.remove(Some(id));
        let is_unseen = only_for.is_some_and(|user| user != self.person.id);
        self.store_and_show(Message { id, channel, only_for, is_unseen, screen }, show)
    }

    fn store_and_show(&mut self, message: Message, show: Show<'_>) -> io::Result<()> {
        let shown = if message.only_for.is_some() { Shown::Private } else { Shown::Public }(message.screen.clone());
        // An open form covers the room.
        let is_hidden = message.is_unseen || self.form.is_some();
        self.messages.add(message);
        if is_hidden { Ok(()) } else { show(shown) }
    }
}

impl OpenForm {
    fn next_field(&self) -> Option<&Field> {
        self.form.fields.get(self.answers.len())
    }
}

/// Everybody runs the server except `guest`, who is there to see what members see.
fn permissions(person: &Person) -> Permissions {
    let is_staff = !person.name.unescaped().eq_ignore_ascii_case("guest");
    Permissions { manages_server: is_staff, moderates: is_staff, bot_can_post: true, ..Permissions::default() }
}
