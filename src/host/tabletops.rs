//! `/board`, and the controls under a tabletop.

use super::desk::{Desk, Result, refuse};
use crate::chat::{Arguments, MessageId, Notice, Post, Refusal, Reply, Request, Screen, Text};
use crate::store::StoredTabletop;
use crate::tabletop::{self, Act, Action, Actor, Control, Ending, Panel, Plan, Tabletop, Verb};

impl Desk {
    /// Each change posts the board afresh, in place of its last message.
    pub async fn tabletop_command(&mut self, request: &Request, verb: &str, arguments: &Arguments) -> Result<Reply> {
        let Some(mut stored) = self.store.tabletop(request.place, self.moment.now).await? else {
            return match verb {
                "new" => self.set_up_tabletop(request, Plan::asked(arguments)?).await,
                _ => refuse("This channel has no board. Set one up with /board new."),
            };
        };
        let tabletop = &mut stored.tabletop;
        let act = match (verb, Verb::named(verb)) {
            (_, Some(verb)) => Some(tabletop.read_command(verb, arguments)?),
            ("new", _) => return ask(request, tabletop, Ending::Replace(Plan::asked(arguments)?)),
            ("close", _) => return ask(request, tabletop, Ending::Close),
            ("undo", _) => Some(Act::Undo),
            ("lock", _) => Some(Act::Lock(!tabletop.is_locked())),
            _ => None,
        };
        let actor = actor(request, tabletop);
        let news = act.map(|act| tabletop.perform(act, actor)).transpose()?;
        let screen = tabletop.screen(request.person.id, Panel::Main, news.into());
        self.effects.notices.push(Notice::Remove(post(request, &stored)));
        self.store.save_tabletop(&StoredTabletop { message: None, interaction: request.id, ..stored }).await?;
        Ok(Reply::Public(screen))
    }

    pub async fn tabletop_control(&mut self, request: &Request, control: &str, answers: &[String]) -> Result<Reply> {
        self.check_allowed(request, "board").await?;
        let Control { tabletop: id, action } = Control::parse(control).ok_or_else(Refusal::unknown_control)?;
        let mut stored = match self.store.tabletop(request.place, self.moment.now).await? {
            Some(stored) if stored.tabletop.id == id => stored,
            other => return Ok(Reply::Update(tabletop::gone(other.is_some()))),
        };
        let tabletop = &mut stored.tabletop;
        let actor = actor(request, tabletop);
        let (panel, news) = match action {
            Action::Help => return Ok(Reply::Private(tabletop::guide())),
            Action::Ask(ending) => return ask(request, tabletop, ending),
            Action::Confirm(ending) => return self.end_tabletop(request, &stored, ending).await,
            Action::Type(verb) if answers.is_empty() => {
                tabletop.check_may_change(actor)?;
                return Ok(Reply::Form(Control { tabletop: id, action }.id(), tabletop.form(verb)));
            }
            Action::Type(verb) => (Panel::Main, tabletop.perform(tabletop.read_form(verb, answers)?, actor)?),
            Action::Do(act) => (Panel::Main, tabletop.perform(act, actor)?),
            Action::Show(panel) => (panel, Text::default()),
        };
        let screen = tabletop.screen(request.person.id, panel, news);
        self.redraw_tabletop(request, stored, screen).await
    }

    /// A control names its squares outright, so an older message of the same board still works.
    async fn redraw_tabletop(
        &mut self,
        request: &Request,
        mut stored: StoredTabletop,
        screen: Screen,
    ) -> Result<Reply> {
        // Ids rise with time, so a message is no older than the command that posted it.
        let newest = stored.message.unwrap_or(MessageId(stored.interaction.0));
        if request.message >= Some(newest) {
            (stored.message, stored.interaction) = (request.message, request.id);
        } else {
            self.effects.notices.push(Notice::Redraw(post(request, &stored), screen.clone()));
        }
        self.store.remember(request.place.guild, &request.person).await?;
        self.store.save_tabletop(&stored).await?;
        Ok(Reply::Update(screen))
    }

    async fn end_tabletop(&mut self, request: &Request, stored: &StoredTabletop, ending: Ending) -> Result<Reply> {
        stored.tabletop.check_may_manage(actor(request, &stored.tabletop), ending.verb())?;
        self.effects.notices.push(Notice::Remove(post(request, stored)));
        match ending {
            Ending::Replace(plan) => self.set_up_tabletop(request, plan).await,
            Ending::Close => {
                self.store.close_tabletop(request.place).await?;
                Ok(Reply::Public(tabletop::closed(&request.person)))
            }
        }
    }

    async fn set_up_tabletop(&mut self, request: &Request, plan: Plan) -> Result<Reply> {
        let mut tabletop = Tabletop::new(plan, &request.person);
        self.store.remember(request.place.guild, &request.person).await?;
        self.store.open_tabletop(request.place, &mut tabletop, request.id).await?;
        Ok(Reply::Public(tabletop.opening_screen(&request.person)))
    }
}

fn ask(request: &Request, tabletop: &Tabletop, ending: Ending) -> Result<Reply> {
    tabletop.check_may_manage(actor(request, tabletop), ending.verb())?;
    Ok(Reply::Private(tabletop.prompt(ending)))
}

/// Outside servers nobody moderates, so a board whose creator is erased passes to everybody.
fn actor<'a>(request: &'a Request, tabletop: &Tabletop) -> Actor<'a> {
    let is_ownerless = request.place.guild.is_none() && tabletop.creator.is_none();
    Actor { person: &request.person, moderates: request.powers.moderates || is_ownerless }
}

/// The board's newest message.
fn post(request: &Request, stored: &StoredTabletop) -> Post {
    Post { message: stored.message, token: stored.token.clone(), ..request.post() }
}
