//! `/board` and its forms.

use super::man::Team;
use super::rules::Act;
use super::setup::{Plan, Setup};
use super::state::Tabletop;
use super::typed::{self, ANSWER_LENGTH};
use crate::chat::{Arguments, Field, Form, Kind, Parameter, Refusal, SlashCommand};
use crate::grid::Square;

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
        Parameter::optional("rows", "From 2 to 26; 8 unless you say", NUMBER),
        Parameter::optional("columns", "From 2 to 26; 8 unless you say", NUMBER),
        Parameter::optional("setup", "The pieces to start with; a few unless you say", Kind::Choice(&Setup::NAMES)),
    ];
    let piece =
        Parameter::required("piece", "Which kind of piece, or a wall or token", Kind::choice(typed::piece_names()));
    let team = Parameter::optional("team", "White plays up the board, black down", Kind::Choice(&Team::NAMES));
    let letter = Parameter::optional("letter", "From A to Z, for a lettered token", Kind::Text(1));
    let square = Parameter::optional("square", "Such as e4; or give a row and a column", Kind::Text(ANSWER_LENGTH));
    let row = Parameter::optional("row", "Counted from 1 at the top", NUMBER);
    let column = Parameter::optional("column", "Counted from 1 at the left", NUMBER);
    vec![
        (Command::New, SlashCommand::public("board new", "Set up a free-form board for this channel", plan)),
        (Command::Show, SlashCommand::public("board show", "Bring this channel's board back into view", [])),
        (
            Command::OnSquare(Verb::Add),
            SlashCommand::public(
                "board add",
                "Put a piece on an empty square",
                [piece, team, square, row, column, letter],
            ),
        ),
        (
            Command::OnSquare(Verb::Remove),
            SlashCommand::public("board remove", "Take a piece off the board", [square, row, column]),
        ),
        (
            Command::OnSquare(Verb::Select),
            SlashCommand::public("board select", "Select a piece, and see where it may go", [square, row, column]),
        ),
        (
            Command::OnSquare(Verb::Move),
            SlashCommand::public("board move", "Move the piece that you have selected", [square, row, column]),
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
            Verb::Add => Act::Add(typed::piece(piece, team)?, square),
        })
    }
}

impl Tabletop {
    pub fn read_command(&self, verb: Verb, arguments: &Arguments) -> Result<Act, Refusal> {
        let [row, column] = ["row", "column"].map(|name| arguments.integer(name).map(|number| number.to_string()));
        let [square, piece, team, letter] =
            ["square", "piece", "team", "letter"].map(|name| arguments.text(name).unwrap_or_default());
        if row.is_some() && !square.is_empty() {
            return Err(Refusal::new("Give either a square or a row and a column, not both."));
        }
        let square = self.typed_square(row.as_deref().unwrap_or(square), &column.unwrap_or_default())?;
        verb.act(square, &format!("{piece} {letter}"), team)
    }

    pub fn form(&self, verb: Verb) -> Form {
        let field = |label: &str, placeholder: &str| Field::new(label, placeholder, ANSWER_LENGTH);
        let (rows, columns) = (self.state.grid.rows(), self.state.grid.columns());
        let mut fields = vec![
            field("Row", &format!("1 to {rows} from the top, or a whole square such as b2")),
            field("Column", &format!("1 to {columns} from the left, unless you gave a square")).optional(),
        ];
        if verb == Verb::Add {
            fields.push(field("Piece", typed::PIECES));
            fields.push(field("Team", "white or black; tokens and walls have none").optional());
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
        verb.act(self.typed_square(row, column)?, piece, team)
    }
}
