//! `/pet`, its help, and the ids of its buttons.

use std::sync::LazyLock;

use super::{Care, NAME, PetId, Species};
use crate::chat::{Command, ControlId, Kind, Parameter, UserText};

pub const GUIDE: &[&str] = &[
    "Adopt one pet with /pet adopt. It is the same in every server, and it never dies or leaves. /pet show opens its card, or visits a friend's.",
    "Hunger and boredom rise with time, and set its mood: happy, content, restless, grumpy or mad. One visit a day keeps it content. Talk to hear what it wants, and Feed it for hunger.",
    "Walk and Play both ease boredom. A walk is a steady mile that works up an appetite, and the day's first turns up a find. The day's first game does more than a walk, later ones do less, and five days of play teach a trick.",
    "Every pet misbehaves now and then, and grows more independent. Discipline it once to win that back; disciplining a good pet hurts its feelings. At 60 independence it refuses to talk, until fair discipline and care bring it round.",
    "It grows with days of care, one a day (UTC) however much you click. A streak allows 48 hours between visits, and makes rare finds likelier. Going away? /pet sitter pauses time until your next care.",
];

static SPECIES: LazyLock<[&str; Species::ALL.len()]> =
    LazyLock::new(|| Species::ALL.map(|species| species.voice().name));

pub fn commands() -> Vec<Command> {
    // One character may take several code points, which are what this limit counts.
    let name = Parameter::required("name", "Its name, of 1 to 32 characters", Kind::Text(UserText::LIMIT));
    let species = Parameter::optional("species", "What it is; without this, a surprise", Kind::Choice(&*SPECIES));
    let user = Parameter::optional("user", "Whose pet to visit; without this, yours", Kind::User);
    vec![
        Command::public("pet adopt", "Adopt a pet of your own", [name, species]),
        Command::public("pet show", "Open your pet's card, or visit a friend's pet", [user]),
        Command::public("pet talk", "Hear how your pet feels and what it wants", []),
        Command::public("pet feed", "Give your pet a meal", []),
        Command::public("pet walk", "Walk a mile, and see what turns up", []),
        Command::public("pet play", "Play a game, and practise a trick", []),
        Command::public("pet discipline", "Tell your pet off for its latest misdeed", []),
        Command::public("pet rename", "Give your pet a new name", [name]),
        Command::public("pet sitter", "Pause time for your pet until your next care", []),
        Command::private("pet release", "Find your pet a new home", []),
    ]
}

/// A button, written `pet:7:feed`. This is a released format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub pet: PetId,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Care(Care),
    Discipline,
    Bye,
    Release,
    Keep,
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let (pet, word) = text.split_once(':')?;
        Some(Control { pet: PetId(pet.parse().ok()?), action: Action::named(word)? })
    }

    pub(super) fn id(self) -> ControlId {
        ControlId(format!("{NAME}:{}:{}", self.pet.0, self.action.names().0))
    }
}

impl Action {
    pub(super) const ON_CARD: [Action; 6] = [
        Action::Care(Care::Talk),
        Action::Care(Care::Feed),
        Action::Care(Care::Walk),
        Action::Care(Care::Play),
        Action::Discipline,
        Action::Bye,
    ];

    pub fn named(word: &str) -> Option<Action> {
        Action::ON_CARD.into_iter().chain([Action::Release, Action::Keep]).find(|action| action.names().0 == word)
    }

    pub(super) fn label(self) -> &'static str {
        self.names().1
    }

    /// The word in controls and subcommands, and the label.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Action::Care(Care::Talk) => ("talk", "Talk"),
            Action::Care(Care::Feed) => ("feed", "Feed"),
            Action::Care(Care::Walk) => ("walk", "Walk"),
            Action::Care(Care::Play) => ("play", "Play"),
            Action::Discipline => ("discipline", "Discipline"),
            Action::Bye => ("bye", "Bye"),
            Action::Release => ("release", "Confirm"),
            Action::Keep => ("keep", "Cancel"),
        }
    }
}
