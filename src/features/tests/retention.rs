//! What becomes of a server's data after Parlor is removed from it.

use super::server::Server;
use crate::chat::{GuildId, Shard};
use crate::host::ServerEvent::{self, Added, Listed, Removed, UsedThroughUserInstall};

const HERE: GuildId = GuildId(1);
const ROWS: &str = "SELECT (SELECT count(*) FROM sessions) + (SELECT count(*) FROM seats) + (SELECT count(*) FROM log)
                         + (SELECT count(*) FROM results) + (SELECT count(*) FROM tallies) + (SELECT count(*) FROM tabletops)
                         + (SELECT count(*) FROM members WHERE guild_id = 1) + (SELECT count(*) FROM switched_off)";

async fn is_deleted_after(events: &[ServerEvent]) -> bool {
    let mut server = Server::new().await;
    server.host.report(Added(HERE)).await.unwrap();
    server
        .enter("/tictactoe opponent:@bob first:me; as bob; Accept; as ann; a1; as bob; a2; as ann; b1; as bob; b2")
        .await;
    server.enter("as ann; c1; /board new; /pet adopt name:Rex; /admin games off:chess").await;
    server
        .sql(
            "WITH RECURSIVE counter(n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM counter WHERE n < 2404)
                INSERT INTO members (guild_id, user_id, name) SELECT 1 + n % 2, n, 'Somebody' FROM counter",
        )
        .await;
    let before = server.count(ROWS).await;
    for event in events {
        server.host.report(event.clone()).await.unwrap();
    }
    let mut server = server.restart().await;
    server.enter("wait 29d").await;
    assert_eq!(server.count(ROWS).await, before);
    server.enter("wait 1d").await;
    let others = "SELECT (SELECT count(*) FROM pets) + (SELECT count(*) FROM members WHERE guild_id = 2)";
    assert_eq!(server.count(others).await, 1201, "a pet is its owner's, and another server is not touched");
    let after = server.count(ROWS).await;
    assert!(after == 0 || after == before);
    after == 0
}

#[tokio::test]
async fn it_is_deleted_after_30_days_unless_somebody_still_has_a_way_to_play_there() {
    let (own, other) = (Shard { index: 0, count: 2 }, Shard { index: 1, count: 2 });
    for (events, is_deleted) in [
        (vec![Removed(HERE)], true),
        (vec![Listed(own, Vec::new())], true),
        (vec![Listed(own, vec![HERE]), Listed(other, Vec::new())], false),
        (vec![Removed(HERE), Added(HERE)], false),
        (vec![Removed(HERE), Listed(own, vec![HERE])], false),
        (vec![Removed(HERE), UsedThroughUserInstall(HERE)], false),
        (vec![UsedThroughUserInstall(HERE), Added(HERE), Removed(HERE)], false),
    ] {
        assert_eq!(is_deleted_after(&events).await, is_deleted, "{events:?}");
    }
}
