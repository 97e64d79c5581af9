//! What people type: `/board` and its forms.

use super::piece::{self, Piece, Team};
use super::rules::Act;
use super::setup::{Plan, Setup};
use super::state::Tabletop;
use crate::chat::{Arguments, Field, Form, Kind, Parameter, Refusal, SlashCommand, UserText, whole_number};
use crate::grid::Square;
use crate::text;

/// Far wider than any grid, so that a number outside it reaches Parlor, which explains better than Discord does.
const NUMBER: Kind = Kind::Integer { min: -1_000_000, max: 1_000_000 };
const ANSWER_LENGTH: usize = 20;

#[derive(Clone, Copy)]
pub enum Command {
    New,
    Show,
    OnSquare(Verb),
    Undo,
    Lock,
    Close,
}

/// What can be done to a square whose row and column are typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Select,
    Move,
    Add,
    Remove,
}

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    let plan = [
        Parameter::optional("rows", "From 2 to 26; 8 unless you say", NUMBER),
        Parameter::optional("columns", "From 2 to 26; 8 unless you say", NUMBER),
        Parameter::optional("setup", "The pieces to start with; a few unless you say", Kind::Choice(&Setup::NAMES)),
    ];
    let piece = Parameter::required("piece", "Which kind of piece", Kind::Choice(&piece::Kind::NAMES));
    let team = Parameter::required("team", "White plays up the board, black down", Kind::Choice(&Team::NAMES));
    let row = Parameter::required("row", "Counted from 1 at the top", NUMBER);
    let column = Parameter::required("column", "Counted from 1 at the left", NUMBER);
    vec![
        (Command::New, SlashCommand::public("board new", "Set up a free-form board for this channel", plan)),
        (Command::Show, SlashCommand::public("board show", "Bring this channel's board back into view", [])),
        (
            Command::OnSquare(Verb::Add),
            SlashCommand::public("board add", "Put a piece on an empty square", [piece, team, row, column]),
        ),
        (
            Command::OnSquare(Verb::Remove),
            SlashCommand::public("board remove", "Take a piece off the board", [row, column]),
        ),
        (
            Command::OnSquare(Verb::Select),
            SlashCommand::public("board select", "Select a piece, and see where it may go", [row, column]),
        ),
        (
            Command::OnSquare(Verb::Move),
            SlashCommand::public("board move", "Move the piece that you have selected", [row, column]),
        ),
        (Command::Undo, SlashCommand::public("board undo", "Take back the last change to the pieces", [])),
        (Command::Lock, SlashCommand::public("board lock", "Lock the board against others, or unlock it", [])),
        (Command::Close, SlashCommand::private("board close", "Put the board away", [])),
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

    fn act(self, square: Square, piece: &str, team: &str) -> Result<Act, Refusal> {
        Ok(match self {
            Verb::Select => Act::Select(square),
            Verb::Move => Act::Move(square),
            Verb::Remove => Act::Remove(square),
            Verb::Add => {
                let kind = piece::Kind::ALL[position("piece", &piece::Kind::NAMES, piece)?];
                Act::Add(Piece { kind, team: Team::ALL[position("team", &Team::NAMES, team)?] }, square)
            }
        })
    }
}

impl Tabletop {
    pub fn read_command(&self, verb: Verb, arguments: &Arguments) -> Result<Act, Refusal> {
        let [row, column] = ["row", "column"].map(|name| arguments.integer(name).unwrap_or_default());
        let [piece, team] = ["piece", "team"].map(|name| arguments.text(name).unwrap_or_default());
        verb.act(self.square(row, column)?, piece, team)
    }

    pub fn form(&self, verb: Verb) -> Form {
        let field = |label: &str, placeholder: String| Field {
            label: label.to_owned(),
            placeholder,
            max_length: ANSWER_LENGTH,
        };
        let mut fields = vec![
            field("Row", format!("1 to {}, from the top", self.state.grid.rows())),
            field("Column", format!("1 to {}, from the left", self.state.grid.columns())),
        ];
        if verb == Verb::Add {
            fields.extend([field("Piece", piece::Kind::NAMES.join(", ")), field("Team", Team::NAMES.join(" or "))]);
        }
        let title = match verb {
            Verb::Select => "Select a piece",
            Verb::Move => "Move your selected piece to",
            Verb::Add => "Add a piece",
            Verb::Remove => "Remove a piece",
        };
        Form { title: title.to_owned(), fields }
    }

    pub fn read_form(&self, verb: Verb, answers: &[String]) -> Result<Act, Refusal> {
        let [row, column, piece, team] = std::array::from_fn(|index| answers.get(index).map_or("", String::as_str));
        verb.act(self.square(number("row", row)?, number("column", column)?)?, piece, team)
    }
}

fn number(what: &str, typed: &str) -> Result<i64, Refusal> {
    whole_number(typed).ok_or_else(|| unreadable(what, typed, "a whole number, such as 2"))
}

/// Reads a name in any case, and a crowned checker also in full.
fn position(what: &str, names: &[&str], typed: &str) -> Result<usize, Refusal> {
    let name = typed.trim().to_lowercase().replace("crowned checker", "crowned");
    let found = names.iter().position(|known| *known == name);
    found.ok_or_else(|| unreadable(what, typed, &format!("one of {}", names.join(", "))))
}

fn unreadable(what: &str, typed: &str, wanted: &str) -> Refusal {
    let typed = UserText::new(typed).shortened(ANSWER_LENGTH);
    Refusal::new(text!["\"", &typed, "\" is not a ", what, ". Type ", wanted, "."])
}
