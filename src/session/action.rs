//! What a session's controls do, and how that is written in them. Old messages keep these ids.

use super::{Proposal, SessionId};
use crate::chat::ControlId;
use crate::games::{Level, Tap};

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub session: SessionId,
    /// The step at which the control was drawn.
    pub step: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Accept or Join.
    Sit,
    /// Decline or Leave.
    Stand,
    Cancel,
    Start,
    Computer(Level),
    Tap(Tap),
    /// One of the moves that typed text could have meant.
    Pick(String),
    Rules,
    Resign,
    /// With whether the prompt promised that the game would not count.
    ConfirmResign {
        is_free: bool,
    },
    Offer(Proposal),
    Agree(Proposal),
    Refuse,
    Hint,
    Rematch,
    Review,
    /// Opens the finished game's history.
    History,
    /// Shows the position after this many moves; the letter tells equal buttons apart.
    Replay(usize, char),
}

impl Control {
    pub const PREFIX: &str = "g";

    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let mut words = text.splitn(4, ':');
        let session = SessionId::from_code(words.next()?)?;
        let step = words.next()?.parse().ok()?;
        let (verb, detail) = (words.next()?, words.next().unwrap_or_default());
        let action = match verb {
            "sit" => Action::Sit,
            "stand" => Action::Stand,
            "cancel" => Action::Cancel,
            "start" => Action::Start,
            "computer" => Action::Computer(Level::named(detail)?),
            "m" => Action::Tap(Tap::Move(detail.to_owned())),
            "d" => Action::Tap(Tap::Draft(detail.to_owned())),
            "form" => Action::Tap(Tap::Form),
            "flip" => Action::Tap(Tap::Flip),
            "pick" => Action::Pick(detail.to_owned()),
            "rules" => Action::Rules,
            "resign" => Action::Resign,
            "confirm" => Action::ConfirmResign { is_free: detail == "free" },
            "offer" => Action::Offer(Proposal::named(detail)?),
            "agree" => Action::Agree(Proposal::named(detail)?),
            "refuse" => Action::Refuse,
            "hint" => Action::Hint,
            "rematch" => Action::Rematch,
            "review" => Action::Review,
            "history" => Action::History,
            "replay" => {
                let (moves, button) = detail.split_once(':')?;
                Action::Replay(moves.parse().ok()?, button.parse().ok()?)
            }
            _ => return None,
        };
        Some(Control { session, step, action })
    }

    pub fn id(&self) -> ControlId {
        let action = match &self.action {
            Action::Sit => "sit",
            Action::Stand => "stand",
            Action::Cancel => "cancel",
            Action::Start => "start",
            Action::Computer(level) => &format!("computer:{}", level.name()),
            Action::Tap(Tap::Move(text)) => &format!("m:{text}"),
            Action::Tap(Tap::Draft(text)) => &format!("d:{text}"),
            Action::Tap(Tap::Form) => "form",
            Action::Tap(Tap::Flip) => "flip",
            Action::Pick(text) => &format!("pick:{text}"),
            Action::Rules => "rules",
            Action::Resign => "resign",
            Action::ConfirmResign { is_free: false } => "confirm",
            Action::ConfirmResign { is_free: true } => "confirm:free",
            Action::Offer(proposal) => &format!("offer:{}", proposal.name()),
            Action::Agree(proposal) => &format!("agree:{}", proposal.name()),
            Action::Refuse => "refuse",
            Action::Hint => "hint",
            Action::Rematch => "rematch",
            Action::Review => "review",
            Action::History => "history",
            Action::Replay(moves, button) => &format!("replay:{moves}:{button}"),
        };
        ControlId(format!("{}:{}:{}:{action}", Self::PREFIX, self.session, self.step))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn released_ids_keep_their_meaning() {
        let actions = "sit stand cancel start computer:hard m:4 d:e2:e4 form flip pick:Nbd2 rules resign confirm confirm:free \
                       offer:draw offer:undo agree:draw agree:undo refuse hint rematch review history replay:3:n";
        for action in actions.split_whitespace() {
            let control = Control::parse(&format!("b23:7:{action}")).unwrap();
            assert_eq!((control.session, control.step), (SessionId(1), 7));
            assert_eq!(control.id().0, format!("g:b23:7:{action}"));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn whatever_parses_round_trips(text in "([b-z2-9é#]{0,16}:)?([0-9]{0,11}:)?(m|d|replay|offer|computer|sit)(:.{0,6}){0,3}") {
            if let Some(control) = Control::parse(&text) {
                prop_assert_eq!(Control::parse(&control.id().0[2..]), Some(control));
            }
        }

        #[test]
        fn codes_round_trip(id in 1..i64::MAX / 2) {
            prop_assert_eq!(SessionId::from_code(&SessionId(id).to_string().to_uppercase()), Some(SessionId(id)));
        }
    }
}
