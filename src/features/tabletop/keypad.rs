//! The controls under a board. Zoomed in, its squares are buttons; otherwise lists reach them.

use super::commands::Verb;
use super::control::{Action, Panel, Removal};
use super::diagram::tile;
use super::piece::Piece;
use super::rules::Act;
use super::screen::Scene;
use super::setup::{Plan, Setup};
use super::state::Held;
use super::view::Shift;
use crate::chat::{Button, Choice, Ground, Key, Row, Screen, Style, Text, Tile, Token, choice};
use crate::grid::{Square, Symbol};
use crate::{key, say};

const CHOICES_IN_A_LIST: usize = 25;
const ARROWS: [(Shift, Key, &str); 4] = [
    (Shift::Left, key!("tabletop-button-left"), "⬅️"),
    (Shift::Up, key!("tabletop-button-up"), "⬆️"),
    (Shift::Down, key!("tabletop-button-down"), "⬇️"),
    (Shift::Right, key!("tabletop-button-right"), "➡️"),
];

impl Scene<'_> {
    pub fn with_controls(&self, mut screen: Screen<Action>, panel: Panel) -> Screen<Action> {
        let is_close = self.tabletop.state.view.is_close();
        if is_close && panel == Panel::Main {
            let squares = self.window.rows.clone().flat_map(|row| self.window.row(row));
            let tools = self.arrows().unwrap_or_else(|| self.piece_tools());
            return screen.keypad(self.window.columns.len(), squares.map(|square| self.square_button(square))).buttons(
                tools.into_iter().chain([Button::new(say!("tabletop-button-more"), Action::Show(Panel::More))]),
            );
        }
        screen.rows.extend(self.shortlists(panel).into_iter().chain([self.row_list(), self.menu()]));
        let closer = match is_close {
            true => Button::new(say!("common-back"), Action::Show(Panel::Main)),
            false => self.look(say!("tabletop-button-zoom-in"), Shift::In),
        };
        let zooms = [closer.style(Style::Primary), self.look(say!("tabletop-button-zoom-out"), Shift::Out)];
        screen.buttons(self.arrows().unwrap_or_default()).buttons(zooms.into_iter().chain(self.piece_tools()))
    }

    fn square_button(&self, square: Square) -> Button<Action> {
        let style = match self.ground(square) {
            Ground::Selected => Style::Primary,
            Ground::Target => Style::Success,
            _ => Style::Plain,
        };
        Button::new(square.name(), Action::Do(Act::Tap(square))).tile(self.tile(square)).style(style)
    }

    /// Their labels are hidden, so that five buttons fit across a phone.
    fn arrows(&self) -> Option<Vec<Button<Action>>> {
        let arrows = ARROWS.map(|(shift, name, emoji)| self.look(name.into(), shift).tile_alone(Tile::new(emoji, "")));
        arrows.iter().any(|arrow| arrow.enabled).then(|| arrows.into())
    }

    fn look(&self, label: Text, shift: Shift) -> Button<Action> {
        let state = &self.tabletop.state;
        Button::new(label, Action::Do(Act::Look(shift))).enabled(state.view.shifted(&state.grid, shift, None).is_some())
    }

    fn piece_tools(&self) -> Vec<Button<Action>> {
        let hands = &self.tabletop.hands;
        let has_selection = hands.iter().any(|hand| matches!(hand.held, Held::Selected(_)));
        vec![
            Button::new(say!("tabletop-button-undo"), Action::Do(Act::Undo))
                .enabled(!self.tabletop.state.changes.is_empty()),
            Button::new(say!("tabletop-button-remove"), Action::Do(Act::RemoveSelected)).enabled(has_selection),
            Button::new(say!("tabletop-button-put-down"), Action::Do(Act::PutDown)).enabled(!hands.is_empty()),
        ]
    }

    /// The alphabet is one letter too long for a list.
    fn shortlists(&self, panel: Panel) -> Vec<Row<Action>> {
        if panel != Panel::Letters {
            return Vec::from_iter(self.shortlist(panel));
        }
        let letters = pieces(|piece| matches!(piece, Piece::Token(Token::Lettered(_))));
        let halves = letters
            .chunks(letters.len() / 2)
            .zip([say!("tabletop-pick-early-letter"), say!("tabletop-pick-late-letter")]);
        halves.map(|(choices, placeholder)| Row::select(placeholder, choices.to_vec())).collect()
    }

    /// The menu that was asked for, or else one for the likely next step, if its choices fit in one.
    fn shortlist(&self, panel: Panel) -> Option<Row<Action>> {
        let grid = &self.tabletop.state.grid;
        let (placeholder, choices): (Text, Vec<_>) = match (panel, self.hand) {
            (Panel::Row(row), _) if row < grid.rows() => (
                say!("tabletop-pick-square", row = row + 1),
                self.window.row(row).map(|square| self.square_choice(square, Act::Tap)).collect(),
            ),
            (Panel::Pieces, _) => (say!("tabletop-pick-piece"), pieces(|piece| piece.man().is_some())),
            (Panel::Tokens, _) => (
                say!("tabletop-pick-token"),
                pieces(|piece| matches!(piece, Piece::Token(Token::Wall | Token::Coloured(_)))),
            ),
            (Panel::Setups, _) => {
                let plan = |setup| Plan::new(Some(grid.rows().into()), Some(grid.columns().into()), setup).ok();
                let offer = |plan: Plan| Choice::new(choice(plan.setup.name()), Action::Ask(Removal::Replace(plan)));
                (say!("tabletop-pick-setup"), Setup::ALL.into_iter().filter_map(plan).map(offer).collect())
            }
            (_, Some(_)) => (
                say!("tabletop-pick-target"),
                self.targets.iter().map(|&to| self.square_choice(to, Act::Move)).collect(),
            ),
            (_, None) => {
                let squares = grid.pieces().map(|(square, _)| square).filter(|&square| self.window.contains(square));
                (
                    say!("tabletop-pick-selection"),
                    squares.map(|square| self.square_choice(square, Act::Select)).collect(),
                )
            }
        };
        (1..=CHOICES_IN_A_LIST).contains(&choices.len()).then(|| Row::select(placeholder, choices))
    }

    fn row_list(&self) -> Row<Action> {
        let choice = |row: u8| Choice::new(say!("tabletop-row", row = row + 1), Action::Show(Panel::Row(row)));
        Row::select(say!("tabletop-pick-row"), self.window.rows.clone().map(choice))
    }

    fn menu(&self) -> Row<Action> {
        let state = &self.tabletop.state;

        let free_move =
            if state.free_move { say!("tabletop-menu-free-move-off") } else { say!("tabletop-menu-free-move-on") };
        let mut choices = vec![
            Choice::new(say!("tabletop-menu-add-piece"), Action::Show(Panel::Pieces)),
            Choice::new(say!("tabletop-menu-add-token"), Action::Show(Panel::Tokens)),
            Choice::new(say!("tabletop-menu-add-letter"), Action::Show(Panel::Letters)),
        ];
        choices.extend(Verb::ALL.map(typing_choice));
        choices.extend([
            Choice::new(free_move, Action::Do(Act::FreeMove(!state.free_move))),
            Choice::new(
                if state.locked { say!("tabletop-menu-unlock") } else { say!("tabletop-menu-lock") },
                Action::Do(Act::Lock(!state.locked)),
            ),
            Choice::new(say!("tabletop-menu-replace"), Action::Show(Panel::Setups)),
            Choice::new(say!("tabletop-menu-close"), Action::Ask(Removal::Close)),
            Choice::new(say!("tabletop-menu-help"), Action::Help),
        ]);
        Row::select(say!("tabletop-pick-more"), choices)
    }

    fn square_choice(&self, square: Square, act: fn(Square) -> Act) -> Choice<Action> {
        let detail = self.tabletop.state.grid.get(square).map(Piece::label);
        Choice { detail, ..Choice::new(square.name(), Action::Do(act(square))).tile(self.tile(square)) }
    }

    fn tile(&self, square: Square) -> Tile {
        tile(self.tabletop.state.grid.get(square), self.ground(square))
    }
}

fn typing_choice(verb: Verb) -> Choice<Action> {
    let label = match verb {
        Verb::Select => say!("tabletop-menu-type-select"),
        Verb::Move => say!("tabletop-menu-type-move"),
        Verb::Add => say!("tabletop-menu-type-add"),
        Verb::Remove => say!("tabletop-menu-type-remove"),
    };
    Choice::new(label, Action::Type(verb))
}

fn pieces(is_wanted: fn(Piece) -> bool) -> Vec<Choice<Action>> {
    let choice =
        |piece: Piece| Choice::new(piece.label(), Action::Do(Act::Take(piece))).tile(tile(Some(piece), Ground::Light));
    Piece::ALL.iter().copied().filter(|&piece| is_wanted(piece)).map(choice).collect()
}
