//! A review: its progress, its summary, each mistake on the board, and trying one again.

use super::{game, words};
use crate::chat::{Button, ControlId, Screen, Style, Text, bold, capitalised, decimal, range_of, sparkline, spoiler};
use crate::features::matches::control::{Action, ReviewAction};
use crate::features::matches::rules::{Attempt, Proposal, Session, agreements};
use crate::games::coach::{Grade, Graded, Review, Scale};
use crate::games::{Explanation, Record, Seat, Verdict, View};
use crate::search::Budget;
use crate::{key, say, text};

pub fn progress(session: &Session, studied: usize, moves: usize) -> Screen {
    const STEPS: usize = 10;
    let done = (STEPS * studied / moves.max(1)).min(STEPS);
    Screen::new(title(session))
        .line(say!("review-progress", studied, moves))
        .line("▰".repeat(done) + &"▱".repeat(STEPS - done))
        .buttons([button(session, say!("match-refresh"), ReviewAction::Summary)])
        .small_print(say!("review-if-stuck"))
}

/// Try again takes up the costliest mistake of the reader's own seat, if they made one.
pub fn summary(
    session: &Session,
    record: &Record,
    review: Option<&Review>,
    reader: Option<Seat>,
    budget: &Budget,
) -> Screen {
    let names = session.seating.names();
    let view = View { names: &names, draft: "", flipped: false };
    let screen = Screen::new(title(session)).line(words::result(session)).gap();
    let remarks = record.opening.remarks(&record.log, &view);
    let step_through = Button::new(say!("match-step-through"), Action::History.on(session));
    let Some(review) = review.filter(|review| !review.moves.is_empty()) else {
        return screen
            .line(record.moves.is_empty().then(|| say!("coach-no-moves")))
            .lines(remarks)
            .buttons([step_through]);
    };
    let first = review.mistakes().next().map(|first| ReviewAction::Mistake(first.index, 'f'));
    let worst = review.costliest(|mv| Some(mv.seat) == reader).or(review.costliest(|_| true));
    let buttons = [
        first.map(|first| button(session, say!("review-show-mistakes"), first).style(Style::Primary)),
        worst.map(|worst| button(session, say!("review-try-again"), ReviewAction::TryAgain(worst.index))),
        Some(step_through),
    ];
    screen
        .lines((0..names.len()).filter_map(|seat| accuracy(review, seat, &view)))
        .lines(graphs(review, &view))
        .gap()
        .lines(turning_point(record, review, &view, budget))
        .lines(remarks)
        .buttons(buttons.into_iter().flatten())
        .small_print(certainty(review))
        .small_print(worst.map(|_| say!("review-hidden")))
}

/// On the board as it stood before the move. None if that move was no mistake.
pub fn mistake(session: &Session, record: &Record, review: &Review, index: usize, budget: &Budget) -> Option<Screen> {
    let mistakes: Vec<&Graded> = review.mistakes().collect();
    let number = mistakes.iter().position(|mv| mv.index == index)?;
    let (mv, names) = (mistakes[number], session.seating.names());
    let view = View { names: &names, draft: "", flipped: mv.seat == 1 };
    let Explanation { fault, merit } = explain(record, mv, &view, budget);
    let turn = |label: Text, letter: char, to: Option<usize>| {
        let to = to.and_then(|to| mistakes.get(to));
        button(session, label, ReviewAction::Mistake(to.map_or(index, |to| to.index), letter)).enabled(to.is_some())
    };
    let screen = game::with_players(session, record.position(index).draw(&view).frozen(), &names)
        .gap()
        .line(bold(say!("review-mistake-number", number = number + 1, count = mistakes.len(), grade = grade(mv.grade))))
        .line(describe(record, review.scale, mv, &view))
        .line(fault)
        .line(merit.map(|merit| say!("review-merit", merit = spoiler(merit))))
        .buttons([
            turn(say!("common-previous"), 'p', number.checked_sub(1)),
            turn(say!("common-next"), 'n', Some(number + 1)),
            button(session, say!("review-try-again"), ReviewAction::TryAgain(index)).style(Style::Primary),
            button(session, say!("review-summary"), ReviewAction::Summary),
        ]);
    Some(Screen { title: title(session), ..screen }.small_print(say!("review-hidden")))
}

/// What a game that takes up a mistake says of the player's first move.
pub fn practice(session: &Session) -> Option<Text> {
    let practice = session.terms.practice.as_ref()?;
    let shown = |mv: &str| session.kind.about.words.shown(mv);
    let next = session.is_playing().then(|| match agreements::check_allowed(session, Proposal::Undo) {
        Ok(()) => text![" ", say!("review-practice-undo")],
        Err(_) => text![" ", say!("review-practice-play-on")],
    });
    Some(match practice.attempt()? {
        Attempt::NotYet => say!("review-practice", played = shown(&practice.mistake)),
        Attempt::Good(mv) => say!("review-practice-found", played = shown(mv)),
        Attempt::Same => text![capitalised(say!("review-practice-same", played = shown(&practice.mistake))), next],
        Attempt::Other(mv) => text![capitalised(say!("review-practice-other", played = shown(mv))), next],
    })
}

pub fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Best => say!("review-grade-best"),
        Grade::Good => say!("review-grade-good"),
        Grade::Inaccuracy => say!("review-grade-inaccuracy"),
        Grade::Mistake => say!("review-grade-mistake"),
        Grade::Blunder => say!("review-grade-blunder"),
    }
}

fn title(session: &Session) -> Text {
    say!("match-review-title", game = session.kind.about.title)
}

fn button(session: &Session, label: Text, action: ReviewAction) -> Button<ControlId> {
    Button::new(label, Action::Review(action).on(session))
}

fn accuracy(review: &Review, seat: Seat, view: &View) -> Option<Text> {
    let counts = [
        (Grade::Blunder, key!("review-blunders", count)),
        (Grade::Mistake, key!("review-mistakes", count)),
        (Grade::Inaccuracy, key!("review-inaccuracies", count)),
    ];
    let counts = counts.into_iter().filter_map(|(grade, message)| {
        let count = review.of(seat).filter(|mv| mv.grade == grade).count();
        (count > 0).then(|| message.with([count.into()]))
    });
    let grades = Some(Text::join(counts, ", ")).filter(|it| !it.is_empty()).unwrap_or(say!("review-flawless"));
    let points = decimal(review.of(seat).map(Graded::loss).sum::<f32>(), 1);
    let points = (review.scale != Scale::Chances).then(|| text![" · ", say!("review-points-lost", points)]);
    Some(text![
        say!("review-accuracy", name = view.name(seat), accuracy = decimal(review.accuracy(seat)?, 0), grades),
        points
    ])
}

fn graphs(review: &Review, view: &View) -> Vec<Text> {
    let course = |seat: Seat| Vec::from_iter(review.course(seat).into_iter().map(f64::from));
    if review.scale == Scale::Chances {
        return vec![say!("review-chances-graph", name = view.name(0)), sparkline(&course(0), &(0.0..=100.0)).into()];
    }
    let courses = Vec::from_iter((0..view.names.len()).map(course));
    let range = range_of(&courses.concat());
    let played = courses.iter().enumerate().filter(|(_, course)| !course.is_empty());
    let graphs = played
        .map(|(seat, course)| text![sparkline(course, &range), " ", view.name(seat).shortened(words::SHORT_NAME)]);
    [say!("review-points-graph")].into_iter().chain(graphs).collect()
}

fn turning_point(record: &Record, review: &Review, view: &View, budget: &Budget) -> Vec<Text> {
    let (found, heading, none) = match (review.scale, review.leader()) {
        (Scale::Points { .. }, _) => {
            (review.costliest(|_| true), key!("review-costliest", mistake), say!("review-no-costly-choice"))
        }
        (Scale::Chances, leader) => {
            let none = leader
                .map_or(say!("coach-no-win-thrown-away"), |seat| say!("coach-unstoppable", name = view.name(seat)));
            (review.turning_point(), key!("coach-turning-point", mistake), none)
        }
    };
    match found {
        Some(mv) => {
            vec![heading.with([describe(record, review.scale, mv, view)]), explain(record, mv, view, budget).fault]
        }
        None => vec![none],
    }
}

fn describe(record: &Record, scale: Scale, mv: &Graded, view: &View) -> Text {
    let shown = |notation: &str| record.opening.about().words.shown(notation);
    let number = record.moves[..=mv.index].iter().filter(|earlier| earlier.seat == mv.seat).count();
    let played = say!("coach-played", name = view.name(mv.seat), number, played = shown(&mv.played.mv));
    let (better, before, after) = (spoiler(shown(&mv.best.mv)), mv.best.worth, mv.played.worth);
    match (before.proven, after.proven) {
        _ if scale != Scale::Chances => say!("coach-lost-points", played, cost = decimal(mv.loss(), 1), better),
        (Some(Verdict::Win), Some(Verdict::Loss)) => say!("coach-win-into-loss", played, better),
        (Some(Verdict::Win), Some(_)) => say!("coach-threw-away-win", played, better),
        (Some(Verdict::Draw), Some(_)) => say!("coach-threw-away-draw", played, better),
        (Some(Verdict::Loss), _) => say!("coach-hastened-loss", played, better),
        _ => say!(
            "coach-lost-chances",
            played,
            before = decimal(before.value, 0),
            after = decimal(after.value, 0),
            better
        ),
    }
}

fn explain(record: &Record, mv: &Graded, view: &View, budget: &Budget) -> Explanation {
    let explanation = record.position(mv.index).explain(&mv.mistake(), view, budget);
    explanation.unwrap_or(Explanation { fault: Text::default(), merit: None })
}

fn certainty(review: &Review) -> Option<Text> {
    (review.scale == Scale::Chances).then(|| match review.solved() {
        solved if solved == review.moves.len() => say!("coach-all-solved"),
        0 | 1 => say!("coach-estimates"),
        solved => say!("coach-last-solved", solved),
    })
}
