//! The controls on a pet's screens, and their ids.

use super::NAME;
use super::content::finds::{COLLECTION, Find};
use super::content::scenes::Decision;
use super::rules::{Care, Kindness, PetId};
use crate::chat::ControlId;

/// Written `pet:7:feed` or `pet:7:wear:cap`. This is a released format.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub pet: PetId,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Owner(OwnerAction),
    Visitor(VisitorAction),
    /// The answer of this guest's owner to a playdate.
    Accept(PetId),
    Decline(PetId),
    OpenJournal,
    TurnTo(JournalPage),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnerAction {
    Tend(Care),
    Discipline,
    /// In the scene of that day.
    Decide(i64, Decision),
    Things,
    Wear(Option<&'static Find>),
    Back,
    Bye,
    Release,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VisitorAction {
    Show(Kindness),
    ChooseGift,
    Give(&'static Find),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JournalPage {
    Milestones,
    Tricks,
    Friends,
    Collection,
}

impl JournalPage {
    pub const ALL: [JournalPage; 4] =
        [JournalPage::Milestones, JournalPage::Tricks, JournalPage::Friends, JournalPage::Collection];

    fn word(self) -> &'static str {
        ["milestones", "tricks", "friends", "collection"][self as usize]
    }
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let (pet, words) = text.split_once(':')?;
        Some(Control { pet: PetId(pet.parse().ok()?), action: Action::parse(words)? })
    }

    pub(super) fn id(self) -> ControlId {
        ControlId(format!("{NAME}:{}:{}", self.pet.0, self.action.words()))
    }
}

impl Action {
    fn parse(words: &str) -> Option<Action> {
        use {Action::*, OwnerAction::*, VisitorAction::*};
        Some(match Vec::from_iter(words.split(':'))[..] {
            ["talk"] => Owner(Tend(Care::Talk)),
            ["feed"] => Owner(Tend(Care::Feed)),
            ["walk"] => Owner(Tend(Care::Walk)),
            ["play"] => Owner(Tend(Care::Play(None))),
            ["play", toy] => Owner(Tend(Care::Play(Some(COLLECTION.find(toy)?)))),
            ["discipline"] => Owner(Discipline),
            ["decide", day, letter] => {
                Owner(Decide(day.parse().ok()?, Decision::BOTH.into_iter().find(|it| it.letter() == letter)?))
            }
            ["things"] => Owner(Things),
            ["wear"] => Owner(Wear(None)),
            ["wear", garment] => Owner(Wear(Some(COLLECTION.find_or_prize(garment)?))),
            ["back"] => Owner(Back),
            ["bye"] => Owner(Bye),
            ["release"] => Owner(Release),
            ["keep"] => Owner(Keep),
            ["treat"] => Visitor(Show(Kindness::Treat)),
            ["pat"] => Visitor(Show(Kindness::Pat)),
            ["give"] => Visitor(ChooseGift),
            ["give", gift] => Visitor(Give(COLLECTION.find(gift)?)),
            ["accept", guest] => Accept(PetId(guest.parse().ok()?)),
            ["decline", guest] => Decline(PetId(guest.parse().ok()?)),
            ["journal"] => OpenJournal,
            ["journal", page] => TurnTo(JournalPage::ALL.into_iter().find(|it| it.word() == page)?),
            _ => return None,
        })
    }

    fn words(self) -> String {
        use {Action::*, OwnerAction::*, VisitorAction::*};
        match self {
            Owner(Tend(Care::Talk)) => "talk".into(),
            Owner(Tend(Care::Feed)) => "feed".into(),
            Owner(Tend(Care::Walk)) => "walk".into(),
            Owner(Tend(Care::Play(None))) => "play".into(),
            Owner(Tend(Care::Play(Some(toy)))) => format!("play:{}", toy.id),
            Owner(Discipline) => "discipline".into(),
            Owner(Decide(day, decision)) => format!("decide:{day}:{}", decision.letter()),
            Owner(Things) => "things".into(),
            Owner(Wear(None)) => "wear".into(),
            Owner(Wear(Some(garment))) => format!("wear:{}", garment.id),
            Owner(Back) => "back".into(),
            Owner(Bye) => "bye".into(),
            Owner(Release) => "release".into(),
            Owner(Keep) => "keep".into(),
            Visitor(Show(Kindness::Treat)) => "treat".into(),
            Visitor(Show(Kindness::Pat)) => "pat".into(),
            Visitor(ChooseGift) => "give".into(),
            Visitor(Give(gift)) => format!("give:{}", gift.id),
            Accept(guest) => format!("accept:{}", guest.0),
            Decline(guest) => format!("decline:{}", guest.0),
            OpenJournal => "journal".into(),
            TurnTo(page) => format!("journal:{}", page.word()),
        }
    }
}

impl From<OwnerAction> for Action {
    fn from(action: OwnerAction) -> Action {
        Action::Owner(action)
    }
}

impl From<VisitorAction> for Action {
    fn from(action: VisitorAction) -> Action {
        Action::Visitor(action)
    }
}
