//! The tabletop: a channel's free-form board, on which anybody may add, move and remove pieces.

mod change;
mod commands;
mod control;
mod diagram;
mod handlers;
mod keypad;
mod man;
mod names;
mod piece;
mod queries;
mod rules;
mod screen;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod typed;
mod view;

use async_trait::async_trait;

use crate::chat::{MessageRef, Place, Refusal, Screen};
use crate::host::{About, Context, Feature, Result, Topic};
use crate::store::PersonalData;
use crate::{key, say};

/// The command, the server's switch and the first word of every control.
const NAME: &str = "board";

pub struct Tabletops;

#[async_trait(?Send)]
impl Feature for Tabletops {
    fn about(&self) -> About {
        About {
            parent_about: Some(key!("command-board")),
            topics: vec![Topic::new(NAME, key!("tabletop-guide-title"), key!("tabletop-guide"))],
            ..About::new(NAME)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    fn server_data(&self) -> &'static [&'static str] {
        queries::SERVER_DATA
    }

    async fn draw(&self, cx: &mut Context, id: i64, place: Place) -> Result<Option<Screen>> {
        handlers::draw(cx, id, place).await
    }

    async fn on_posted(&self, cx: &mut Context, id: i64, message: &MessageRef) -> Result<Option<MessageRef>> {
        handlers::note_posted(cx, id, message).await
    }

    async fn set_aside(&self, _: &mut Context, _: i64) -> Result<Refusal> {
        Ok(Refusal::new(say!("tabletop-set-aside")))
    }
}
