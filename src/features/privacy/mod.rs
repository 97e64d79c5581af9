//! `/privacy`: exporting and erasing what every feature stores about a person.

mod handlers;
mod screen;

use async_trait::async_trait;

pub use handlers::erase;

use crate::chat::UserId;
use crate::host::{About, Context, Feature, Result, Scope, TimerResult};
use crate::key;
use crate::store::PersonalData;

const NAME: &str = "privacy";

pub struct Privacy;

#[async_trait(?Send)]
impl Feature for Privacy {
    fn about(&self) -> About {
        About {
            parent_about: Some(key!("command-privacy")),
            saves_names: false,
            ..About::with_scope(NAME, Scope::Everywhere)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::continue_erasure(cx, UserId(id.cast_unsigned())).await.map(|()| TimerResult::Done)
    }
}
