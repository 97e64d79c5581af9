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
use crate::chat::{Button, Choice, Ground, Row, Screen, Style, Text, Tile, Token};
use crate::grid::{Square, Symbol};

const CHOICES_IN_A_LIST: usize = 25;
const ARROWS: [(Shift, &str, &str); 4] =
    [(Shift::Left, "Left", "⬅️"), (Shift::Up, "Up", "⬆️"), (Shift::Down, "Down", "⬇️"), (Shift::Right, "Right", "➡️")];

impl Scene<'_> {
    pub fn with_controls(&self, mut screen: Screen<Action>, panel: Panel) -> Screen<Action> {
        let is_close = self.tabletop.state.view.is_close();
        if is_close && panel == Panel::Main {
            let squares = self.window.rows.clone().flat_map(|row| self.window.row(row));
            let tools = self.arrows().unwrap_or_else(|| self.piece_tools());
            return screen
                .keypad(self.window.columns.len(), squares.map(|square| self.square_button(square)))
                .buttons(tools.into_iter().chain([Button::new("More", Action::Show(Panel::More))]));
        }
        screen.rows.extend(self.shortlists(panel).into_iter().chain([self.row_list(), self.menu()]));
        let closer = match is_close {
            true => Button::new("Back", Action::Show(Panel::Main)),
            false => self.look("Zoom in", Shift::In),
        };
        let zooms = [closer.style(Style::Primary), self.look("Zoom out", Shift::Out)];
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

    /// Without labels, so that five buttons fit across a phone.
    fn arrows(&self) -> Option<Vec<Button<Action>>> {
        let arrows = ARROWS.map(|(shift, name, emoji)| self.look("", shift).tile(Tile::new(emoji, name)));
        arrows.iter().any(|arrow| arrow.enabled).then(|| arrows.into())
    }

    fn look(&self, label: &str, shift: Shift) -> Button<Action> {
        let state = &self.tabletop.state;
        Button::new(label, Action::Do(Act::Look(shift))).enabled(state.view.shifted(&state.grid, shift, None).is_some())
    }

    fn piece_tools(&self) -> Vec<Button<Action>> {
        let hands = &self.tabletop.hands;
        let has_selection = hands.iter().any(|hand| matches!(hand.held, Held::Selected(_)));
        vec![
            Button::new("Undo", Action::Do(Act::Undo)).enabled(!self.tabletop.state.changes.is_empty()),
            Button::new("Remove", Action::Do(Act::RemoveSelected)).enabled(has_selection),
            Button::new("Put down", Action::Do(Act::PutDown)).enabled(!hands.is_empty()),
        ]
    }

    /// The alphabet is one letter too long for a list.
    fn shortlists(&self, panel: Panel) -> Vec<Row<Action>> {
        if panel != Panel::Letters {
            return Vec::from_iter(self.shortlist(panel));
        }
        let letters = pieces(|piece| matches!(piece, Piece::Token(Token::Lettered(_))));
        let halves = letters.chunks(letters.len() / 2).zip(["Pick a letter from A to M", "Pick a letter from N to Z"]);
        halves.map(|(choices, placeholder)| Row::select(placeholder, choices.to_vec())).collect()
    }

    /// The menu that was asked for, or else one for the likely next step, if its choices fit in one.
    fn shortlist(&self, panel: Panel) -> Option<Row<Action>> {
        let grid = &self.tabletop.state.grid;
        let (placeholder, choices): (String, Vec<_>) = match (panel, self.hand) {
            (Panel::Row(row), _) if row < grid.rows() => (
                format!("Pick a square in row {}", row + 1),
                self.window.row(row).map(|square| self.square_choice(square, Act::Tap)).collect(),
            ),
            (Panel::Pieces, _) => ("Pick the piece to add".to_owned(), pieces(|piece| piece.man().is_some())),
            (Panel::Tokens, _) => (
                "Pick the token to add".to_owned(),
                pieces(|piece| matches!(piece, Piece::Token(Token::Wall | Token::Coloured(_)))),
            ),
            (Panel::Setups, _) => {
                let plan = |setup| Plan::new(Some(grid.rows().into()), Some(grid.columns().into()), setup).ok();
                let choice = |plan: Plan| Choice::new(plan.setup.name(), Action::Ask(Removal::Replace(plan)));
                ("Pick the new setup".to_owned(), Setup::ALL.into_iter().filter_map(plan).map(choice).collect())
            }
            (_, Some(_)) => {
                ("Move to".to_owned(), self.targets.iter().map(|&to| self.square_choice(to, Act::Move)).collect())
            }
            (_, None) => {
                let squares = grid.pieces().map(|(square, _)| square).filter(|&square| self.window.contains(square));
                ("Select a piece".to_owned(), squares.map(|square| self.square_choice(square, Act::Select)).collect())
            }
        };
        (1..=CHOICES_IN_A_LIST).contains(&choices.len()).then(|| Row::select(placeholder, choices))
    }

    fn row_list(&self) -> Row<Action> {
        let choice = |row: u8| Choice::new(format!("Row {}", row + 1), Action::Show(Panel::Row(row)));
        Row::select("Pick a square by its row", self.window.rows.clone().map(choice))
    }

    fn menu(&self) -> Row<Action> {
        let state = &self.tabletop.state;
        let typed = |verb: Verb| Choice::new(format!("Type to {}", verb.name()), Action::Type(verb));
        let free_move = if state.free_move { "Free move off" } else { "Free move on" };
        let mut choices = vec![
            Choice::new("Add a piece", Action::Show(Panel::Pieces)),
            Choice::new("Add a token or wall", Action::Show(Panel::Tokens)),
            Choice::new("Add a letter", Action::Show(Panel::Letters)),
        ];
        choices.extend(Verb::ALL.map(typed));
        choices.extend([
            Choice::new(free_move, Action::Do(Act::FreeMove(!state.free_move))),
            Choice::new(if state.locked { "Unlock" } else { "Lock" }, Action::Do(Act::Lock(!state.locked))),
            Choice::new("Replace", Action::Show(Panel::Setups)),
            Choice::new("Close", Action::Ask(Removal::Close)),
            Choice::new("How it works", Action::Help),
        ]);
        Row::select("Add, type and more", choices)
    }

    fn square_choice(&self, square: Square, act: fn(Square) -> Act) -> Choice<Action> {
        let detail = self.tabletop.state.grid.get(square).map(|piece| piece.to_string());
        Choice {
            detail: detail.map(Text::from),
            ..Choice::new(square.name(), Action::Do(act(square))).tile(self.tile(square))
        }
    }

    fn tile(&self, square: Square) -> Tile {
        tile(self.tabletop.state.grid.get(square), self.ground(square))
    }
}

fn pieces(is_wanted: fn(Piece) -> bool) -> Vec<Choice<Action>> {
    let choice = |piece: Piece| {
        Choice::new(piece.to_string(), Action::Do(Act::Take(piece))).tile(tile(Some(piece), Ground::Light))
    };
    Piece::ALL.iter().copied().filter(|&piece| is_wanted(piece)).map(choice).collect()
}
