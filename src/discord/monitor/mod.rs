//! Serves `/healthz` and Prometheus's `/metrics`.

mod counters;
mod server;

use std::net::SocketAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::any;
use tokio::net::TcpListener;
use tokio::time::timeout;

pub use self::counters::Counters;
use super::{Bot, Error};

/// A database that takes longer than this to answer a health check counts as down.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) async fn listen(address: Option<SocketAddr>) -> Result<Option<TcpListener>, Error> {
    let Some(address) = address else { return Ok(None) };
    let listener = TcpListener::bind(address).await.map_err(Error::Monitor)?;
    println!("Monitoring: http://{}/healthz", listener.local_addr().map_err(Error::Monitor)?);
    Ok(Some(listener))
}

pub(super) async fn serve(bot: &Arc<Bot>, listener: Option<TcpListener>) {
    let Some(listener) = listener else { return };
    // Any method is answered, because some load balancers check health with OPTIONS.
    let routes = Router::new()
        .route("/healthz", any(health))
        .route("/metrics", any(metrics))
        .fallback((StatusCode::NOT_FOUND, "Try /healthz or /metrics.\n"));
    // A shutdown waits for every owner of the bot, so an open connection must not be one.
    if let Err(error) = server::run(listener, routes.with_state(Arc::downgrade(bot))).await {
        tracing::error!("monitoring stopped: {error}");
    }
}

async fn health(State(bot): State<Weak<Bot>>) -> Result<impl IntoResponse, StatusCode> {
    let bot = bot.upgrade().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    let database = timeout(DATABASE_TIMEOUT, bot.host.is_healthy()).await.unwrap_or(false);
    let down = bot.host.shards().are_up().into_iter().filter(|(_, is_up)| !is_up);
    let down: Vec<String> = down.map(|(shard, _)| shard.to_string()).collect();
    let gateway = down.is_empty();
    let which = if gateway { String::new() } else { format!("shards down: {}\n", down.join(", ")) };
    let word = |is_up: bool| if is_up { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    Ok((status, format!("gateway: {}\ndatabase: {}\n{which}", word(gateway), word(database))))
}

async fn metrics(State(bot): State<Weak<Bot>>) -> Result<impl IntoResponse, StatusCode> {
    let bot = bot.upgrade().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    let text = bot.counters.encode(bot.host.queued(), bot.outbox.backlog(), &bot.host.shards().are_up());
    let text = text.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}
