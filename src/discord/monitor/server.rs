//! axum's server, with limits. Without them, idle clients could use up the process's file descriptors.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::header::CONNECTION;
use axum::middleware::map_response;
use axum::response::Response;
use axum::serve::{IncomingStream, Listener};
use axum::{Extension, Router};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutReader;

const MOST_CONNECTIONS: usize = 32;
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn run(listener: TcpListener, routes: Router) -> io::Result<()> {
    // A client that kept its connection between requests would take up one of the few allowed.
    let routes = routes.layer(map_response(async |response: Response| ([(CONNECTION, "close")], response)));
    let permits = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    // axum waits for this before it accepts another connection, and drops the permit when this one closes.
    let routes_for_connection = tower::service_fn(move |_: IncomingStream<'_, IdleTimeoutListener>| {
        let (routes, permit) = (routes.clone(), Arc::clone(&permits).acquire_owned());
        async move { Ok::<_, Infallible>(routes.layer(Extension(Arc::new(permit.await)))) }
    });
    axum::serve(IdleTimeoutListener(listener), routes_for_connection).await
}

struct IdleTimeoutListener(TcpListener);

impl Listener for IdleTimeoutListener {
    type Io = Pin<Box<TimeoutReader<TcpStream>>>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        let (stream, address) = Listener::accept(&mut self.0).await;
        let mut stream = TimeoutReader::new(stream);
        stream.set_timeout(Some(IDLE_TIMEOUT));
        (Box::pin(stream), address)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}
