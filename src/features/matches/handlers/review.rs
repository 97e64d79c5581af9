//! Reviewing a finished game. Its study is done a part at a time and saved, so that it is done only once.

use std::time::Duration;

use async_trait::async_trait;

use super::{env, fair_play, lookup, messages, new_game};
use crate::chat::{Refusal, Reply, Request, Screen};
use crate::features::matches::control::ReviewAction;
use crate::features::matches::queries;
use crate::features::matches::rules::{Practice, Session, Terms, invitation};
use crate::features::matches::screen::review as screen;
use crate::games::coach::{self, Review, Study};
use crate::games::{Position, Record};
use crate::host::{Advice, Answer, Context, Continuation, Result, Thought, refuse};
use crate::say;
use crate::search::Budget;

/// For each part of a study, and for each screen's explanations.
const TIME: Duration = Duration::from_millis(900);
const PARTS_BETWEEN_REPORTS: u32 = 3;

#[derive(Clone)]
struct Studying {
    session: Session,
    record: Record,
    study: Study,
    parts_done: u32,
    /// How its screens are sent.
    reply: fn(Screen) -> Reply,
}

struct Retrying {
    session: Session,
    opening: Position,
    practice: Practice,
}

pub async fn run(cx: &mut Context, request: &Request, session: Session, action: ReviewAction) -> Result<Answer> {
    let record = lookup::record(cx, &session).await?;
    if session.terms.has_chosen_position() {
        cx.check_advice(request.person.id, &record.opening).await?;
    }
    let study = queries::study(&mut cx.store, session.id).await?;
    match (action, Review::new(&record, &study)) {
        (ReviewAction::Mistake(index, _), Some(review)) => {
            let draw = move |budget: &Budget| {
                let drawn = screen::mistake(&session, &record, &review, index, budget);
                drawn.map_or(Reply::Refuse(Refusal::new(say!("review-gone"))), Reply::Update).into()
            };
            Ok(Advice::new(TIME, draw).into())
        }
        (ReviewAction::TryAgain(index), Some(review)) => {
            let Some(mistake) = review.mistakes().find(|mv| mv.index == index).cloned() else {
                return refuse(say!("review-gone"));
            };
            let opening = record.position(index);
            let prepare = move |budget: &Budget| {
                let good_moves = coach::good_moves(&opening, &mistake.played.mv, &mistake.best, budget);
                let practice = Practice::new(mistake.played.mv, good_moves);
                Thought::Continue(Box::new(Retrying { session, opening, practice }))
            };
            Ok(Advice::new(TIME, prepare).into())
        }
        (action, _) => {
            let reply = if action == ReviewAction::Open { Reply::Private } else { Reply::Update };
            Ok(Studying { session, record, study, parts_done: 0, reply }.go_on(request).into())
        }
    }
}

impl Studying {
    fn go_on(mut self, request: &Request) -> Advice {
        if self.study.is_finished(&self.record) {
            let reader = self.session.seating.seat_of(request.person.id);
            return Advice::new(TIME, move |budget| {
                let review = Review::new(&self.record, &self.study);
                Thought::from((self.reply)(screen::summary(
                    &self.session,
                    &self.record,
                    review.as_ref(),
                    reader,
                    budget,
                )))
            });
        }
        let (studied, moves) = (self.study.moves_studied(), self.record.moves.len());
        // A study that one more part may finish is not worth reporting.
        let is_reported = self.parts_done % PARTS_BETWEEN_REPORTS == 1 && (self.parts_done > 1 || 2 * studied < moves);
        let progress = is_reported.then(|| (self.reply)(screen::progress(&self.session, studied, moves)));
        let study_a_part = move |budget: &Budget| {
            self.study.go_on(&self.record, budget);
            self.parts_done += 1;
            Thought::Continue(Box::new(self))
        };
        Advice { progress, ..Advice::new(TIME, study_a_part) }
    }
}

#[async_trait(?Send)]
impl Continuation for Studying {
    async fn run(&self, cx: &mut Context, request: &Request) -> Result<Answer> {
        // Somebody else may be reviewing the same game, and both must see the same grades.
        let saved = queries::study(&mut cx.store, self.session.id).await?;
        if saved.moves_studied() >= self.study.moves_studied() {
            return Ok(Studying { study: saved, ..self.clone() }.go_on(request).into());
        }
        queries::save_study(&mut cx.store, self.session.id, &self.study)?;
        Ok(self.clone().go_on(request).into())
    }
}

#[async_trait(?Send)]
impl Continuation for Retrying {
    async fn run(&self, cx: &mut Context, request: &Request) -> Result<Answer> {
        new_game::check_has_room(cx, request.person.id, false).await?;
        cx.save_member(request.place.guild, &request.person).await?;
        let terms = Terms {
            options: self.session.terms.options.clone().without_position(),
            is_private: request.permissions.replies_are_private,
            language: cx.public_language(request).await?,
            practice: Some(self.practice.clone()),
            ..Terms::default()
        };
        let (place, opening) = (request.place, self.opening.clone());
        let mut session = invitation::practise(&self.session, place, &request.person, opening, terms, &env(cx, place));
        fair_play::check_start(cx, request.person.id, &session).await?;
        session.origin.created_by = request.id;
        queries::create(&mut cx.store, &mut session).await?;
        Ok(messages::post_new(cx, request, &mut session).await?.into())
    }
}
