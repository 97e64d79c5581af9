//! Deleting a server's data once Parlor has been gone from it for a month. It has no commands.

mod handlers;
mod queries;

use async_trait::async_trait;

use crate::chat::GuildId;
use crate::host::{About, Context, Feature, Result, Scope, ServerEvent, TimerResult};
use crate::store::PersonalData;

const NAME: &str = "retention";

pub struct Retention;

#[async_trait(?Send)]
impl Feature for Retention {
    fn about(&self) -> About {
        About::with_scope(NAME, Scope::Everywhere)
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }

    async fn on_server_event(&self, cx: &mut Context, event: &ServerEvent) -> Result<()> {
        handlers::note(cx, event).await
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::delete_if_gone(cx, GuildId(id.cast_unsigned())).await
    }
}
