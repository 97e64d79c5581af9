//! An attempt on its game's own board: in play, over, and stepped through.

use super::words;
use crate::chat::{Block, Button, ControlId, Form, Person, Screen, Style, Text, Time, Tone, bold, capitalised};
use crate::features::daily::attempt::Attempt;
use crate::features::daily::challenge::Aim;
use crate::features::daily::control::{Action, Control};
use crate::features::daily::field::Field;
use crate::features::daily::streak::Streak;
use crate::games::{Position, Tap, View};
use crate::{say, text};

pub fn in_play(attempt: &Attempt, person: &Person) -> Screen {
    let screen = framed(attempt, board(attempt, &attempt.position, &names(attempt, person), &attempt.progress.draft));
    let screen = match attempt.challenge.aim {
        Aim::Score { .. } => screen.small_print(say!("daily-dice-waiting")),
        Aim::Goal(_) => screen.line(feedback(attempt)).line(say!("daily-tries-left", tries = attempt.tries_left())),
    };
    screen.buttons([menu_button()])
}

pub fn finished(attempt: &Attempt, person: &Person, streak: Streak, field: &Field, now: Time) -> Screen {
    let has_failed = attempt.tries_left() == 0;
    let tone = if has_failed { Tone::Bad } else { Tone::Good };
    let points = match attempt.points {
        Some(count @ 1..) => Some(text![" · ", say!("scores-points", count)]),
        _ => (!has_failed).then(|| text![" · ", say!("daily-too-late")]),
    };
    let solution = match attempt.challenge.aim {
        Aim::Goal(_) => say!("daily-solution"),
        Aim::Score { .. } => say!("daily-computers-game"),
    };
    framed(attempt, board(attempt, &attempt.position, &names(attempt, person), "").frozen())
        .tone(tone)
        .line(feedback(attempt).filter(|_| has_failed))
        .block(Block::Toned(tone, text![bold(words::outcome(attempt)), points]))
        .line(words::streak(streak))
        .line(words::field(field).map(|field| say!("daily-in-this-server", field)))
        .small_print(say!("daily-next", next = Time::of_day(now.day() + 1)))
        .buttons([
            button(attempt, say!("daily-share"), Action::Share).style(Style::Primary),
            button(attempt, solution, Action::Solution(1, 's')),
            menu_button(),
        ])
}

/// The position after this many of its moves.
pub fn solution(attempt: &Attempt, person: &Person, moves: usize) -> Screen {
    let positions = attempt.challenge.positions();
    let last = positions.len() - 1;
    let moves = moves.min(last);
    let names = match attempt.challenge.aim {
        Aim::Goal(_) => names(attempt, person),
        Aim::Score { .. } => vec![say!("daily-computer")],
    };
    let caption = moves.checked_sub(1).map_or(say!("match-the-start"), |index| {
        let name = names.get(positions[index].status().turn().unwrap_or(0));
        let mv = attempt.position.about().words.shown(&attempt.challenge.solution[index]);
        say!("match-move-of", number = moves, last, name, mv)
    });
    let step = |label: Text, letter: char, to: usize| {
        button(attempt, label, Action::Solution(to, letter)).enabled(to != moves)
    };
    framed(attempt, board(attempt, &positions[moves], &names, "").frozen()).line(caption).buttons([
        step(say!("match-step-back"), 'b', moves.saturating_sub(1)),
        step(say!("match-step-forward"), 'n', (moves + 1).min(last)),
        step(say!("match-step-last"), 'l', last),
        button(attempt, say!("daily-result"), Action::Show),
    ])
}

pub fn form(attempt: &Attempt, person: &Person) -> Option<Form> {
    attempt.position.form(&View { names: &names(attempt, person), draft: "", flipped: false })
}

fn board(attempt: &Attempt, position: &Position, names: &[Text], draft: &str) -> Screen<Tap> {
    position.draw(&View { names, draft, flipped: attempt.progress.is_flipped })
}

/// Gives a game's own screen its title, its goal and its control ids.
fn framed(attempt: &Attempt, board: Screen<Tap>) -> Screen {
    let id = attempt.challenge.id;
    let screen = Screen { title: words::title(id), ..board.map(|tap| control(attempt, Action::Tap(tap))) };
    let goal = match (&attempt.challenge.aim, id.kind.about.puzzles()) {
        (&Aim::Goal(goal), Some(puzzles)) => {
            Some(say!("daily-goal", side = (id.kind.side)(attempt.seat()), goal = (puzzles.word_goal)(goal)))
        }
        _ => None,
    };
    screen.line(goal).small_print(words::small_print(id))
}

/// What came of the last move tried.
fn feedback(attempt: &Attempt) -> Option<Text> {
    let (step, shown) = (attempt.progress.step, |mv: &String| attempt.position.about().words.shown(mv));
    Some(capitalised(match attempt.progress.wrong_moves.last().filter(|(tried_at, _)| *tried_at == step) {
        Some((_, mv)) => say!("daily-wrong", mv = shown(mv)),
        None => say!("daily-right", mv = shown(attempt.challenge.solution.get(step.checked_sub(2)?)?)),
    }))
}

fn names(attempt: &Attempt, person: &Person) -> Vec<Text> {
    let seats = if matches!(attempt.challenge.aim, Aim::Goal(_)) { 2 } else { 1 };
    (0..seats).map(|seat| if seat == attempt.seat() { (&person.name).into() } else { say!("daily-computer") }).collect()
}

fn control(attempt: &Attempt, action: Action) -> ControlId {
    Control::Attempt(attempt.challenge.id, attempt.progress.step, action).id()
}

fn button(attempt: &Attempt, label: Text, action: Action) -> Button<ControlId> {
    Button::new(label, control(attempt, action))
}

fn menu_button() -> Button<ControlId> {
    Button::new(say!("daily-all"), Control::Menu.id())
}
