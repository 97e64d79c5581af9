//! Any game behind one type, with moves as text, so that nothing above knows which game it hosts.

use std::sync::Arc;
use std::time::Duration;

use super::log::replay;
use super::{
    About, Decision, Drafted, Draw, Entry, Forfeit, Forfeited, Game, Header, Hint, Level, Opponent, Options, Seat,
    Status, Tap, TimeControl, View,
};
use crate::chance::Chance;
use crate::chat::{File, Form, Language, Refusal, Screen, Text, Tile};
use crate::say;
use crate::search::Budget;
use crate::versioned::{Format, ReadError};

/// A game as it stands.
pub type Position = Arc<dyn AnyGame>;

pub struct GameKind {
    pub about: &'static About,
    pub start: fn(&Options, usize, &mut Chance) -> Result<Position, Refusal>,
    pub load: fn(&str) -> Result<Position, ReadError>,
    pub side: fn(Seat) -> Option<Tile>,
    pub lists_players: bool,
    pub has_sides: bool,
}

/// A move, or a forfeit that the rules dealt with, and where it led.
#[derive(Clone)]
pub struct Played {
    pub seat: Seat,
    /// As the log keeps it.
    pub text: String,
    /// As people read it.
    pub notation: String,
    pub after: Position,
}

impl Played {
    pub fn is_forfeit(&self) -> bool {
        self.text.is_empty()
    }
}

/// The methods of [`Game`], [`Draw`] and [`Opponent`], which document them. Those that
/// take a log are called on the game's first position.
pub trait AnyGame: Send + Sync {
    fn save(&self) -> serde_json::Result<String>;
    fn status(&self) -> Status;
    /// In notation.
    fn moves(&self) -> Vec<String>;
    fn candidates(&self, typed: &str, languages: &[Language]) -> Vec<String>;
    /// The moves whose logged text begins with `typed`, as `g1` begins `Nf3`.
    fn completions(&self, typed: &str) -> Vec<String>;
    /// The notation of what was typed, without playing it.
    fn read(&self, typed: &str) -> Option<String>;
    /// What was typed, as text that `play` reads. A move that is legal in English stays as it is.
    fn to_english(&self, typed: &str, languages: &[Language]) -> Result<String, Refusal>;
    /// The notation and the text of a move that is legal in English, if it means something else in one of the languages.
    fn doubtful_reading(&self, typed: &str, languages: &[Language]) -> Option<(String, String)>;
    fn play(&self, typed: &str, chance: &mut Chance) -> Result<Played, Refusal>;
    fn written(&self) -> Option<String>;
    fn allowance(&self, control: TimeControl) -> Duration;
    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Position>;
    fn is_out(&self, seat: Seat) -> bool;
    fn mode(&self) -> &'static str;
    #[cfg(test)]
    fn redeal(&self, chance: &mut Chance) -> Option<Position>;
    #[cfg(test)]
    fn question(&self) -> Option<(Text, String)>;
    fn perft(&self, depth: u32) -> u64;
    fn draw(&self, view: &View) -> Screen<Tap>;
    fn form(&self, view: &View) -> Option<Form>;
    fn draft(&self, draft: &str, tap: &str) -> Drafted;
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<String>>;
    fn hint(&self, budget: &Budget) -> Option<Hint<String>>;
    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool;
    fn replay(&self, log: &[Entry]) -> Option<Vec<Played>>;
    fn review(&self, log: &[Entry], view: &View, budget: &Budget) -> Option<Vec<Text>>;
    fn export(&self, log: &[Entry], header: &Header) -> Option<File>;
}

impl GameKind {
    pub const fn of<G: Draw + Opponent>() -> GameKind {
        GameKind {
            about: G::ABOUT,
            start: |options, seats, chance| Ok(into_position(G::start(options, seats, chance)?)),
            load: |snapshot| Format::<G>::new(G::UPGRADES).read(snapshot).map(into_position),
            side: G::side,
            lists_players: G::LISTS_PLAYERS,
            has_sides: G::HAS_SIDES,
        }
    }
}

/// Gives one game the interface that all games share.
struct Adapter<G>(G);

fn into_position<G: Draw + Opponent>(game: G) -> Position {
    Arc::new(Adapter(game))
}

impl<G: Game> Adapter<G> {
    fn other_readings(&self, typed: &str, languages: &[Language]) -> impl Iterator<Item = Result<G::Move, G::Illegal>> {
        let others = languages.iter().filter(|language| !language.is_english());
        others.filter_map(move |&language| self.0.parse_in(typed, language))
    }
}

impl<G: Draw + Opponent> AnyGame for Adapter<G> {
    fn save(&self) -> serde_json::Result<String> {
        Format::new(G::UPGRADES).write(&self.0)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn moves(&self) -> Vec<String> {
        self.0.moves().iter().map(|mv| self.0.notation(mv)).collect()
    }

    fn candidates(&self, typed: &str, languages: &[Language]) -> Vec<String> {
        let translations = languages.iter().filter_map(|&language| G::ABOUT.words.to_english(typed, language));
        let mut readings = translations.chain([typed.to_owned()]).map(|typed| self.0.candidates(&typed));
        readings.find(|moves| !moves.is_empty()).unwrap_or_default().iter().map(|mv| self.0.notation(mv)).collect()
    }

    fn completions(&self, typed: &str) -> Vec<String> {
        let moves = self.0.moves().into_iter().filter(|mv| mv.to_string().starts_with(typed));
        moves.map(|mv| self.0.notation(&mv)).collect()
    }

    fn read(&self, typed: &str) -> Option<String> {
        let mv = self.0.parse(typed).ok().filter(|mv| self.0.moves().contains(mv))?;
        Some(self.0.notation(&mv))
    }

    fn to_english(&self, typed: &str, languages: &[Language]) -> Result<String, Refusal> {
        if self.0.parse(typed).is_ok() {
            return Ok(typed.to_owned());
        }
        match self.other_readings(typed, languages).min_by_key(Result::is_err) {
            Some(reading) => Ok(reading?.to_string()),
            None => Ok(typed.to_owned()),
        }
    }

    fn doubtful_reading(&self, typed: &str, languages: &[Language]) -> Option<(String, String)> {
        let mut others = self.other_readings(typed, languages).peekable();
        let mv = others.peek().and_then(|_| self.0.parse(typed).ok())?;
        others.any(|other| other.is_ok_and(|other| other != mv)).then(|| (self.0.notation(&mv), mv.to_string()))
    }

    fn play(&self, typed: &str, chance: &mut Chance) -> Result<Played, Refusal> {
        let seat = self.0.status().turn().ok_or_else(|| Refusal::new(say!("game-over")))?;
        let mv = self.0.parse(typed)?;
        let after = into_position(self.0.play(&mv, chance)?);
        Ok(Played { seat, text: mv.to_string(), notation: self.0.notation(&mv), after })
    }

    fn written(&self) -> Option<String> {
        self.0.written()
    }

    fn allowance(&self, control: TimeControl) -> Duration {
        self.0.allowance(control)
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Position> {
        match self.0.forfeit(seat, why, chance) {
            Forfeited::Loses => Forfeited::Loses,
            Forfeited::Draws(reason) => Forfeited::Draws(reason),
            Forfeited::Becomes(game) => Forfeited::Becomes(into_position(game)),
        }
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.0.is_out(seat)
    }

    fn mode(&self) -> &'static str {
        self.0.mode()
    }

    #[cfg(test)]
    fn redeal(&self, chance: &mut Chance) -> Option<Position> {
        self.0.redeal(chance).map(into_position)
    }

    #[cfg(test)]
    fn question(&self) -> Option<(Text, String)> {
        self.0.question()
    }

    fn perft(&self, depth: u32) -> u64 {
        self.0.perft(depth)
    }

    fn draw(&self, view: &View) -> Screen<Tap> {
        self.0.draw(view)
    }

    fn form(&self, view: &View) -> Option<Form> {
        self.0.form(view)
    }

    fn draft(&self, draft: &str, tap: &str) -> Drafted {
        self.0.draft(draft, tap)
    }

    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<String>> {
        let Decision { mv, proven } = self.0.choose(level, budget, chance)?;
        Some(Decision { mv: self.0.notation(&mv), proven })
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<String>> {
        let Hint { mv, reason } = self.0.hint(budget)?;
        Some(Hint { mv: self.0.notation(&mv), reason })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        self.0.stands_better(seat, budget)
    }

    fn replay(&self, log: &[Entry]) -> Option<Vec<Played>> {
        let plies = replay(&self.0, log)?.into_iter().map(|ply| {
            let (text, notation) = match &ply.mv {
                Some(mv) => (mv.to_string(), ply.before.notation(mv)),
                None => (String::new(), "forfeit".to_owned()),
            };
            Played { seat: ply.seat, text, notation, after: into_position(ply.after) }
        });
        Some(plies.collect())
    }

    fn review(&self, log: &[Entry], view: &View, budget: &Budget) -> Option<Vec<Text>> {
        Some(G::review(&replay(&self.0, log)?, view, budget))
    }

    fn export(&self, log: &[Entry], header: &Header) -> Option<File> {
        let moves: Vec<G::Move> = replay(&self.0, log)?.into_iter().filter_map(|ply| ply.mv).collect();
        self.0.export(&moves, header)
    }
}
