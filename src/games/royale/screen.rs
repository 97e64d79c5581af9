//! How the last round went, who is left, and the question.

use super::rules::{LIVES, Reveal, Royale, SUDDEN_DEATH, level};
use crate::chat::{Block, Button, Ink, Screen, Style, Text, Tile, Tone, bold, some_of};
use crate::games::arithmetic::{RIGHT, WRONG, hearts};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::{say, text};

const OUT: Tile = Tile::new("💀", "x").inked(Ink::Red);
const CROWN: Tile = Tile::new("👑", "*");
/// Fifty names must fit one message, and leave the question on a phone's screen.
const NAME_LENGTH: usize = 14;
const RUNNERS_UP: usize = 4;
const NAMES_LISTED: usize = 12;

impl Draw for Royale {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let mut screen = Screen::new("");
        if let Some(reveal) = &self.previous {
            screen = self.with_reveal(screen, reveal, view).gap();
        }
        if self.status().turn().is_none() {
            let champion = self.survivors().next().map(|seat| say!("royale-champion", name = bold(view.name(seat))));
            let others =
                Vec::from_iter(self.ranking().into_iter().skip(1).take(RUNNERS_UP).map(|seat| name(view, seat)));
            let next_best = champion.is_some().then(|| say!("royale-next-best", names = Text::join(others, ", ")));
            return screen
                .line(champion.map(|line| text![CROWN, " ", line]))
                .line(next_best.filter(|_| self.players.len() > 2));
        }
        let group = |lives: u8| {
            let seats: Vec<Seat> = self.survivors().filter(|&seat| self.players[seat].lives == lives).collect();
            let listed = Text::join(seats.iter().map(|&seat| name(view, seat)), ", ");
            (!seats.is_empty()).then(|| text![hearts(lives, LIVES), " ", listed])
        };
        let (round, level) = (self.round.number, level(self.round.number) + 1);
        let button = |choice: i64| Button::new(choice.to_string(), Tap::Move(choice.to_string())).style(Style::Primary);
        screen
            .lines((1..=LIVES).rev().map(group))
            .gap()
            .line(say!("royale-round", round, level, left = self.survivors().count()))
            .line((round >= SUDDEN_DEATH).then(|| say!("royale-sudden-death")))
            .line(bold(say!("math-question", sum = self.round.question)))
            .buttons(self.round.choices.map(button))
    }

    fn private_view(&self, seat: Seat) -> Vec<Text> {
        let given = self.round.answer_of(seat).flatten();
        Vec::from_iter(given.map(|given| say!("royale-your-answer", given, sum = self.round.question)))
    }
}

impl Royale {
    fn with_reveal(&self, screen: Screen<Tap>, Reveal { round, losers }: &Reveal, view: &View) -> Screen<Tap> {
        let (sum, answer) = (round.question, round.question.answer());
        let right = round.answers.iter().filter(|(_, given)| round.is_right(*given)).count();
        let verdict = say!("royale-answer", sum, answer, right, asked = round.answers.len());
        let loser = |&seat: &Seat| match round.answer_of(seat).flatten() {
            None => say!("royale-too-late", name = name(view, seat)),
            given if round.is_right(given) => say!("royale-slowest", name = name(view, seat)),
            Some(given) => say!("royale-said", name = name(view, seat), given),
        };
        let (out, hurt): (Vec<Seat>, Vec<Seat>) = losers.iter().partition(|&&seat| self.is_out(seat));
        let listed = |seats: &[Seat]| (!seats.is_empty()).then(|| some_of(seats.iter().map(loser), NAMES_LISTED));
        screen
            .block(Block::Toned(Tone::Good, text![RIGHT, " ", verdict]))
            .line(listed(&hurt).map(|names| text![WRONG, " ", say!("royale-lost-a-life", names)]))
            .line(listed(&out).map(|names| text![OUT, " ", say!("royale-out", names)]))
            .line((right + losers.len() < round.answers.len()).then(|| say!("royale-spared")))
    }
}

pub fn name(view: &View, seat: Seat) -> Text {
    view.name(seat).shortened(NAME_LENGTH)
}
