//! `/healthz` and Prometheus's `/metrics`.

use std::convert::Infallible;
use std::fmt::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{Bot, Error};

const BUCKETS_MS: [u64; 8] = [5, 10, 25, 100, 250, 1000, 2000, 3000];
const CONNECTIONS: usize = 32;
const CONNECTION_TIME: Duration = Duration::from_secs(5);
const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Counters {
    answered: AtomicU64,
    answer_micros: AtomicU64,
    answered_within: [AtomicU64; BUCKETS_MS.len()],
    deferred: AtomicU64,
    failed: AtomicU64,
    undelivered: AtomicU64,
}

impl Counters {
    pub fn answered(&self, took: Duration, deferred: bool, failed: bool) {
        self.answered.fetch_add(1, Relaxed);
        self.answer_micros.fetch_add(took.as_micros() as u64, Relaxed);
        self.deferred.fetch_add(deferred.into(), Relaxed);
        self.failed.fetch_add(failed.into(), Relaxed);
        for (count, limit) in self.answered_within.iter().zip(BUCKETS_MS) {
            count.fetch_add((took <= Duration::from_millis(limit)).into(), Relaxed);
        }
    }

    pub fn undelivered(&self) {
        self.undelivered.fetch_add(1, Relaxed);
    }
}

pub(super) async fn listen(address: Option<SocketAddr>) -> Result<Option<TcpListener>, Error> {
    let Some(address) = address else { return Ok(None) };
    let listener = TcpListener::bind(address).await.map_err(Error::Monitor)?;
    println!("Monitoring: http://{}/healthz", listener.local_addr().map_err(Error::Monitor)?);
    Ok(Some(listener))
}

pub(super) async fn serve(bot: &Arc<Bot>, listener: Option<TcpListener>) {
    let Some(listener) = listener else { return };
    let mut connections = JoinSet::new();
    loop {
        while connections.try_join_next().is_some() {}
        if connections.len() >= CONNECTIONS {
            connections.join_next().await;
        }
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let bot = Arc::clone(bot);
        connections.spawn(async move {
            let bot = &*bot;
            let service =
                service_fn(|request| async move { Ok::<_, Infallible>(respond(bot, request.uri().path()).await) });
            let connection = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
            timeout(CONNECTION_TIME, connection).await.ok();
        });
    }
}

async fn respond(bot: &Bot, path: &str) -> Response<Full<Bytes>> {
    let (status, body) = match path {
        "/healthz" => health(bot).await,
        "/metrics" => (StatusCode::OK, metrics(bot)),
        _ => (StatusCode::NOT_FOUND, "Try /healthz or /metrics.\n".to_owned()),
    };
    let mut response = Response::new(Full::from(body));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; version=0.0.4; charset=utf-8"));
    response
}

async fn health(bot: &Bot) -> (StatusCode, String) {
    let database = timeout(DATABASE_PATIENCE, bot.host.is_healthy()).await.unwrap_or(false);
    let gateway = *bot.online.borrow();
    let word = |is_up: bool| if is_up { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

fn metrics(bot: &Bot) -> String {
    let counters = &bot.counters;
    let answered = counters.answered.load(Relaxed);
    let single = [
        ("interactions_total", "counter", "Interactions answered.", answered),
        ("deferred_total", "counter", "Answers that had to be deferred.", counters.deferred.load(Relaxed)),
        ("failed_total", "counter", "Interactions answered with busy or an apology.", counters.failed.load(Relaxed)),
        (
            "undelivered_total",
            "counter",
            "Answers, redraws and pings that Discord did not take.",
            counters.undelivered.load(Relaxed),
        ),
        ("queued_jobs", "gauge", "Jobs waiting for the database.", bot.host.queued() as u64),
        ("gateway_up", "gauge", "Whether every shard is connected.", u64::from(*bot.online.borrow())),
    ];
    let mut out = String::new();
    for (name, kind, help, value) in single {
        writeln!(out, "# HELP parlor_{name} {help}\n# TYPE parlor_{name} {kind}\nparlor_{name} {value}").ok();
    }
    let name = "parlor_answer_seconds";
    writeln!(out, "# HELP {name} From an interaction's arrival until Discord has its answer.\n# TYPE {name} histogram")
        .ok();
    for (count, limit) in counters.answered_within.iter().zip(BUCKETS_MS) {
        writeln!(out, "{name}_bucket{{le=\"{}\"}} {}", limit as f64 / 1e3, count.load(Relaxed)).ok();
    }
    let sum = counters.answer_micros.load(Relaxed) as f64 / 1e6;
    writeln!(out, "{name}_bucket{{le=\"+Inf\"}} {answered}\n{name}_sum {sum}\n{name}_count {answered}").ok();
    out
}
