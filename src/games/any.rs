//! Any game behind one type, with moves as text, so that nothing above knows which game it hosts.

use std::sync::Arc;
use std::time::Duration;

use super::coach::Assessment;
use super::log::replay;
use super::{
    About, Decision, Drafted, Draw, Entry, Explanation, Forfeit, Forfeited, Header, Hint, Layout, Level, Line, Mistake,
    Opponent, Options, Record, Seat, Status, Tap, TimeControl, View,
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
    /// Reads a `position` as the game that its moves make.
    pub read_record: fn(&str) -> Option<Result<Record, Refusal>>,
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
    fn about(&self) -> &'static About;
    fn save(&self) -> serde_json::Result<String>;
    fn status(&self) -> Status;
    fn movers(&self) -> Vec<Seat>;
    fn with_mover(&self, seat: Seat) -> Position;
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
    fn layout(&self) -> Option<Layout>;
    fn rolls_passed(&self) -> usize;
    fn is_coin_toss(&self) -> bool;
    fn allowance(&self, control: TimeControl) -> Duration;
    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Position>;
    fn is_out(&self, seat: Seat) -> bool;
    fn mode(&self) -> &'static str;
    #[cfg(test)]
    fn redeal(&self, viewer: Option<Seat>, chance: &mut Chance) -> Option<Position>;
    #[cfg(test)]
    fn question(&self) -> Option<(Text, String)>;
    fn perft(&self, depth: u32) -> u64;
    fn draw(&self, view: &View) -> Screen<Tap>;
    fn private_view(&self, seat: Seat) -> Vec<Text>;
    fn form(&self, view: &View) -> Option<Form>;
    fn draft(&self, draft: &str, tap: &str) -> Drafted;
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<String>>;
    fn hint(&self, budget: &Budget) -> Option<Hint<String>>;
    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool;
    fn replay(&self, log: &[Entry]) -> Option<Vec<Played>>;
    /// Of the moves other than those named.
    fn assess_all_but(&self, excluded: &[String], budget: &Budget) -> Option<Assessment<String>>;
    fn assess(&self, mv: &str, budget: &Budget) -> Option<Assessment<String>>;
    fn explain(&self, mistake: &Mistake<String>, view: &View, budget: &Budget) -> Option<Explanation>;
    fn remarks(&self, log: &[Entry], view: &View) -> Vec<Text>;
    fn export(&self, log: &[Entry], header: &Header) -> Option<File>;
}

impl GameKind {
    pub const fn of<G: Draw + Opponent>() -> GameKind {
        GameKind {
            about: G::ABOUT,
            start: |options, seats, chance| Ok(into_position(G::start(options, seats, chance)?)),
            load: |snapshot| Format::<G>::new(G::UPGRADES).read(snapshot).map(into_position),
            read_record: |position| Some(G::read_line(position)?.map_err(Refusal::from).and_then(into_record)),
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

fn into_record<G: Draw + Opponent>(Line { opening, moves, .. }: Line<G>) -> Result<Record, Refusal> {
    let resumed = |game: G| if game.status().turn().is_some() { game } else { game.resumed() };
    let mut game = if moves.is_empty() { opening } else { resumed(opening) };
    let mut record = Record { opening: into_position(game.clone()), log: Vec::new(), moves: Vec::new() };
    for (mv, number) in moves.iter().zip(1..) {
        let (seat, notation) = (game.status().turn().unwrap_or(0), game.notation(mv));
        game = game.play(mv, &mut Chance::replay(&[]))?;
        if number < moves.len() {
            game = resumed(game);
        }
        record.moves.push(Played { seat, text: mv.to_string(), notation, after: into_position(game.clone()) });
    }
    Ok(record)
}

impl<G: Opponent> Adapter<G> {
    fn assess_among(&self, moves: &[G::Move], budget: &Budget) -> Option<Assessment<String>> {
        let Assessment { mv, worth } = self.0.assess(moves, budget)?;
        Some(Assessment { mv: self.0.notation(&mv), worth })
    }

    fn other_readings(&self, typed: &str, languages: &[Language]) -> impl Iterator<Item = Result<G::Move, G::Illegal>> {
        let others = languages.iter().filter(|language| !language.is_english());
        others.filter_map(move |&language| self.0.parse_in(typed, language))
    }
}

impl<G: Draw + Opponent> AnyGame for Adapter<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn save(&self) -> serde_json::Result<String> {
        Format::new(G::UPGRADES).write(&self.0)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn movers(&self) -> Vec<Seat> {
        self.0.movers()
    }

    fn with_mover(&self, seat: Seat) -> Position {
        into_position(self.0.with_mover(seat))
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

    fn layout(&self) -> Option<Layout> {
        self.0.layout()
    }

    fn rolls_passed(&self) -> usize {
        self.0.rolls_passed()
    }

    fn is_coin_toss(&self) -> bool {
        self.0.is_coin_toss()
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
    fn redeal(&self, viewer: Option<Seat>, chance: &mut Chance) -> Option<Position> {
        self.0.redeal(viewer, chance).map(into_position)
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

    fn private_view(&self, seat: Seat) -> Vec<Text> {
        self.0.private_view(seat)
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

    fn assess_all_but(&self, excluded: &[String], budget: &Budget) -> Option<Assessment<String>> {
        let moves = self.0.moves().into_iter().filter(|mv| !excluded.contains(&self.0.notation(mv)));
        self.assess_among(&Vec::from_iter(moves), budget)
    }

    fn assess(&self, mv: &str, budget: &Budget) -> Option<Assessment<String>> {
        self.assess_among(&[self.0.parse(mv).ok()?], budget)
    }

    fn explain(&self, mistake: &Mistake<String>, view: &View, budget: &Budget) -> Option<Explanation> {
        let (played, better) = (self.0.parse(&mistake.played).ok()?, self.0.parse(&mistake.better).ok()?);
        let after = self.0.play(&played, &mut Chance::replay(&[])).ok()?;
        let reply = mistake.reply.as_ref().and_then(|reply| after.parse(reply).ok());
        self.0.explain(&Mistake { played, better, reply }, view, budget)
    }

    fn remarks(&self, log: &[Entry], view: &View) -> Vec<Text> {
        replay(&self.0, log).map(|plies| G::remarks(&plies, view)).unwrap_or_default()
    }

    fn export(&self, log: &[Entry], header: &Header) -> Option<File> {
        let moves: Vec<G::Move> = replay(&self.0, log)?.into_iter().filter_map(|ply| ply.mv).collect();
        self.0.export(&moves, header)
    }
}
