//! `/board` and its forms.

use super::man::Team;
use super::rules::Act;
use super::setup::{Plan, Setup};
use super::state::Tabletop;
use super::typed::{self, ANSWER_LENGTH};
use crate::chat::{Arguments, Field, Form, Kind, Language, Parameter, Refusal, SlashCommand, Text};
use crate::grid::Square;
use crate::{key, say};

/// Far wider than any grid, so that a number outside it reaches Parlor, which explains better than Discord does.
const NUMBER: Kind = Kind::Integer { min: -1_000_000, max: 1_000_000 };

#[derive(Clone, Copy)]
pub enum Command {
    New,
    Show,
    OnSquare(Verb),
    Undo,
    Lock,
    Close,
}

/// What can be done to a square that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Select,
    Move,
    Add,
    Remove,
}

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    let plan = [
        Parameter::optional("rows", key!("command-board-rows"), NUMBER),
        Parameter::optional("columns", key!("command-board-columns"), NUMBER),
        Parameter::optional("setup", key!("command-board-setup"), Kind::Choice(&Setup::NAMES)),
    ];
    let piece = Parameter::required("piece", key!("command-board-piece"), Kind::choice(typed::piece_names()));
    let team = Parameter::optional("team", key!("command-board-team"), Kind::Choice(&Team::NAMES));
    let letter = Parameter::optional("letter", key!("command-board-letter"), Kind::Text(1));
    let square = Parameter::optional("square", key!("command-board-square"), Kind::Text(ANSWER_LENGTH));
    let row = Parameter::optional("row", key!("command-board-row"), NUMBER);
    let column = Parameter::optional("column", key!("command-board-column"), NUMBER);
    vec![
        (Command::New, SlashCommand::public("board new", key!("command-board-new"), plan)),
        (Command::Show, SlashCommand::public("board show", key!("command-board-show"), [])),
        (
            Command::OnSquare(Verb::Add),
            SlashCommand::public("board add", key!("command-board-add"), [piece, team, square, row, column, letter]),
        ),
        (
            Command::OnSquare(Verb::Remove),
            SlashCommand::public("board remove", key!("command-board-remove"), [square, row, column]),
        ),
        (
            Command::OnSquare(Verb::Select),
            SlashCommand::public("board select", key!("command-board-select"), [square, row, column]),
        ),
        (
            Command::OnSquare(Verb::Move),
            SlashCommand::public("board move", key!("command-board-move"), [square, row, column]),
        ),
        (Command::Undo, SlashCommand::public("board undo", key!("command-board-undo"), [])),
        (Command::Lock, SlashCommand::public("board lock", key!("command-board-lock"), [])),
        (Command::Close, SlashCommand::private("board close", key!("command-board-close"), [])),
    ]
}

impl Plan {
    pub fn asked(arguments: &Arguments) -> Result<Plan, Refusal> {
        let setup = arguments.text("setup").and_then(Setup::named).unwrap_or(Setup::Starter);
        Plan::new(arguments.integer("rows"), arguments.integer("columns"), setup)
    }
}

impl Verb {
    pub const ALL: [Verb; 4] = [Verb::Select, Verb::Move, Verb::Add, Verb::Remove];

    pub fn named(name: &str) -> Option<Verb> {
        Verb::ALL.into_iter().find(|verb| verb.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["select", "move", "add", "remove"][self as usize]
    }

    fn act(self, square: Square, piece: &str, team: &str, languages: &[Language]) -> Result<Act, Refusal> {
        Ok(match self {
            Verb::Select => Act::Select(square),
            Verb::Move => Act::Move(square),
            Verb::Remove => Act::Remove(square),
            Verb::Add => Act::Add(typed::piece(piece, team, languages)?, square),
        })
    }
}

impl Tabletop {
    pub fn read_command(&self, verb: Verb, arguments: &Arguments) -> Result<Act, Refusal> {
        let [row, column] = ["row", "column"].map(|name| arguments.integer(name).map(|number| number.to_string()));
        let [square, piece, team, letter] =
            ["square", "piece", "team", "letter"].map(|name| arguments.text(name).unwrap_or_default());
        if row.is_some() && !square.is_empty() {
            return Err(Refusal::new(say!("tabletop-square-given-twice")));
        }
        let square = self.typed_square(row.as_deref().unwrap_or(square), &column.unwrap_or_default())?;
        verb.act(square, &format!("{piece} {letter}"), team, &[])
    }

    pub fn form(&self, verb: Verb) -> Form {
        let field = |label: Text, hint: Text| Field::new(label, hint, ANSWER_LENGTH);
        let (rows, columns) = (self.state.grid.rows(), self.state.grid.columns());
        let mut fields = vec![
            field(say!("tabletop-form-row"), say!("tabletop-form-row-hint", rows)),
            field(say!("tabletop-form-column"), say!("tabletop-form-column-hint", columns)).optional(),
        ];
        if verb == Verb::Add {
            fields.push(field(say!("tabletop-form-piece"), say!("tabletop-form-piece-hint")));
            fields.push(field(say!("tabletop-form-team"), say!("tabletop-form-team-hint")).optional());
        }
        let title = match verb {
            Verb::Select => say!("tabletop-form-select"),
            Verb::Move => say!("tabletop-form-move"),
            Verb::Add => say!("tabletop-form-add"),
            Verb::Remove => say!("tabletop-form-remove"),
        };
        Form { title, fields }
    }

    /// `language` is that of the person who typed.
    pub fn read_form(&self, verb: Verb, answers: &[String], language: Language) -> Result<Act, Refusal> {
        let [row, column, piece, team] = std::array::from_fn(|index| answers.get(index).map_or("", String::as_str));
        verb.act(self.typed_square(row, column)?, piece, team, &[self.state.language, language])
    }
}
