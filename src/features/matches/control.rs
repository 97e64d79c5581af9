//! What a session's controls do, and their ids, such as `g:b23:7:m:e4`. Old messages keep these, so they are a format.

use super::id::SessionId;
use super::rules::{Proposal, Session};
use crate::chat::ControlId;
use crate::games::{Level, Tap};

pub const PREFIX: &str = "g";

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub session: SessionId,
    /// The step at which the control was drawn, or 0 if it outlives a move.
    pub step: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Invitation(InvitationAction),
    Play(PlayAction),
    /// One of the moves that typed text could have meant.
    Pick(String),
    /// Redraws a private view of the board.
    View {
        is_flipped: bool,
        /// It tells equal buttons apart.
        button: char,
    },
    /// Redraws a seat's private view, on its own message.
    RefreshPrivateView,
    Rules,
    Resign,
    ConfirmResign {
        /// The prompt said that the game would be aborted, and count for nobody.
        promised_no_result: bool,
    },
    Hint,
    Rematch,
    Review(ReviewAction),
    /// Opens the finished game's history.
    History,
    /// Shows the position after this many moves; the letter tells equal buttons apart.
    Replay(usize, char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InvitationAction {
    /// Accept or Join.
    Sit,
    /// Decline or Leave.
    Stand,
    Cancel,
    Start,
    SeatComputer(Level),
}

/// A mistake is known by how many moves came before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    Open,
    /// Turns a review's own message back to its summary.
    Summary,
    /// The letter tells equal buttons apart.
    Mistake(usize, char),
    TryAgain(usize),
}

/// Unless they outlive a move, these act only at the step for which they were drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Tap(Tap),
    Offer(Proposal),
    AcceptOffer(Proposal),
    DeclineOffer,
}

impl Action {
    /// Its id on the session as it now stands.
    pub fn on(self, session: &Session) -> ControlId {
        let step = if self.outlives_moves() { 0 } else { session.step() };
        Control { session: session.id, step, action: self }.id()
    }

    /// These mean the same after any move, so they keep their ids: Discord fails a tap on an id that an edit has just
    /// taken away. Undo is not one, or a double tap would take back two moves.
    pub fn outlives_moves(&self) -> bool {
        matches!(
            self,
            Action::Rules
                | Action::Resign
                | Action::Hint
                | Action::View { .. }
                | Action::RefreshPrivateView
                | Action::Play(
                    PlayAction::Tap(Tap::Flip | Tap::PrivateView) | PlayAction::Offer(Proposal::Draw | Proposal::Board)
                )
        )
    }
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        use Action::{Invitation, Play};
        let mut words = text.splitn(4, ':');
        let session = SessionId::from_code(words.next()?)?;
        let step = words.next()?.parse().ok()?;
        let (verb, detail) = (words.next()?, words.next().unwrap_or_default());
        let action = match verb {
            "sit" => Invitation(InvitationAction::Sit),
            "stand" => Invitation(InvitationAction::Stand),
            "cancel" => Invitation(InvitationAction::Cancel),
            "start" => Invitation(InvitationAction::Start),
            "computer" => Invitation(InvitationAction::SeatComputer(Level::named(detail)?)),
            "m" => Play(PlayAction::Tap(Tap::Move(detail.to_owned()))),
            "d" => Play(PlayAction::Tap(Tap::Draft(detail.to_owned()))),
            "form" => Play(PlayAction::Tap(Tap::Form)),
            "flip" => Play(PlayAction::Tap(Tap::Flip)),
            "private" => Play(PlayAction::Tap(Tap::PrivateView)),
            "refresh" => Action::RefreshPrivateView,
            "offer" => Play(PlayAction::Offer(Proposal::named(detail)?)),
            "agree" => Play(PlayAction::AcceptOffer(Proposal::named(detail)?)),
            "refuse" => Play(PlayAction::DeclineOffer),
            "pick" => Action::Pick(detail.to_owned()),
            "view" => {
                let (is_flipped, button) = detail.split_once(':')?;
                Action::View { is_flipped: is_flipped.parse().ok()?, button: button.parse().ok()? }
            }
            "rules" => Action::Rules,
            "resign" => Action::Resign,
            "confirm" => Action::ConfirmResign { promised_no_result: detail == "free" },
            "hint" => Action::Hint,
            "rematch" => Action::Rematch,
            "review" => Action::Review(ReviewAction::Open),
            "summary" => Action::Review(ReviewAction::Summary),
            "mistake" => {
                let (index, button) = detail.split_once(':')?;
                Action::Review(ReviewAction::Mistake(index.parse().ok()?, button.parse().ok()?))
            }
            "retry" => Action::Review(ReviewAction::TryAgain(detail.parse().ok()?)),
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
        use Action::{Invitation, Play};
        let action = match &self.action {
            Invitation(InvitationAction::Sit) => "sit",
            Invitation(InvitationAction::Stand) => "stand",
            Invitation(InvitationAction::Cancel) => "cancel",
            Invitation(InvitationAction::Start) => "start",
            Invitation(InvitationAction::SeatComputer(level)) => &format!("computer:{}", level.name()),
            Play(PlayAction::Tap(Tap::Move(text))) => &format!("m:{text}"),
            Play(PlayAction::Tap(Tap::Draft(text))) => &format!("d:{text}"),
            Play(PlayAction::Tap(Tap::Form)) => "form",
            Play(PlayAction::Tap(Tap::Flip)) => "flip",
            Play(PlayAction::Tap(Tap::PrivateView)) => "private",
            Action::RefreshPrivateView => "refresh",
            Play(PlayAction::Offer(proposal)) => &format!("offer:{}", proposal.name()),
            Play(PlayAction::AcceptOffer(proposal)) => &format!("agree:{}", proposal.name()),
            Play(PlayAction::DeclineOffer) => "refuse",
            Action::Pick(text) => &format!("pick:{text}"),
            Action::View { is_flipped, button } => &format!("view:{is_flipped}:{button}"),
            Action::Rules => "rules",
            Action::Resign => "resign",
            Action::ConfirmResign { promised_no_result: false } => "confirm",
            Action::ConfirmResign { promised_no_result: true } => "confirm:free",
            Action::Hint => "hint",
            Action::Rematch => "rematch",
            Action::Review(ReviewAction::Open) => "review",
            Action::Review(ReviewAction::Summary) => "summary",
            Action::Review(ReviewAction::Mistake(index, button)) => &format!("mistake:{index}:{button}"),
            Action::Review(ReviewAction::TryAgain(index)) => &format!("retry:{index}"),
            Action::History => "history",
            Action::Replay(moves, button) => &format!("replay:{moves}:{button}"),
        };
        ControlId(format!("{PREFIX}:{}:{}:{action}", self.session, self.step))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn released_ids_are_written_as_they_are_read() {
        let actions = "sit stand cancel start computer:hard m:4 d:e2:e4 form flip pick:Nbd2 rules resign confirm confirm:free \
                       offer:draw offer:undo agree:draw agree:undo refuse hint rematch review history replay:3:n \
                       offer:board agree:board view:true:r summary mistake:4:n retry:4 private refresh";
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
