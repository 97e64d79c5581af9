//! The database that 0.2.0 left, with every feature in mid-flight, must play on and take that release's control ids.

use std::fs;

use super::server::Server;
use crate::chat::{ChannelId, Time};
use crate::config::Location;
use crate::console::render::Painter;
use crate::features::ALL;
use crate::store::scratch::Scratch;

/// Noon on 1 February 2026, by the simulated clock that it was made on.
const FROZEN_AT: Time = Time(1_769_947_200_000);

#[tokio::test]
async fn its_database_plays_on() {
    let (original, scratch) = (Scratch::file(), Scratch::new());
    let path = original.database.path().unwrap();
    fs::copy("tests/releases/0.2.0.db", path).unwrap();
    crate::store::copy(&Location::File(path.to_owned()), &scratch.location(), |_| {}).await.unwrap();
    let mut server = Server::open(scratch, &ALL).await;
    server.host.clock().advance_to(FROZEN_AT + std::time::Duration::from_secs(1));
    assert!(server.catch_up().await.contains("max offers a draw"), "it was left in the outbox");

    let script = fs::read_to_string("tests/releases/0.2.0.txt").unwrap();
    let (steps, mut wrong) = (Vec::from_iter(script.lines().filter_map(|line| line.split_once(" => "))), Vec::new());
    for &(action, wanted) in &steps {
        let shown = match Vec::from_iter(action.splitn(4, ' '))[..] {
            ["press", name, channel, id] => press(&mut server, name, channel.parse().unwrap(), id).await,
            _ => server.enter(action).await,
        };
        wrong.extend((!shown.contains(wanted)).then(|| format!("{action}: no {wanted:?} in\n{shown}")));
    }
    assert!(steps.len() > 40 && wrong.is_empty(), "{}", wrong.join("\n\n"));
}

async fn press(server: &mut Server, name: &str, channel: u64, id: &str) -> String {
    let mut request = server.click(name, id);
    request.place.channel = ChannelId(channel);
    let mut response = server.host.handle(request).await;
    while let Some(unfinished) = response.unfinished.take() {
        response = server.host.go_on(unfinished).await;
    }
    let reply = response.reply.unwrap();
    reply.screen().map_or_else(|| format!("{reply:?}"), |screen| Painter::default().screen(screen))
}
