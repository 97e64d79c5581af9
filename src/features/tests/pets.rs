//! A pet among other people, and among its owner's other doings.

use super::server::Server;

async fn two_pets() -> Server {
    let mut server = Server::new().await;
    server.enter("as bob; /pet adopt name:Tom species:cat; as ann; /pet adopt name:Rex species:dog").await;
    server.sql("UPDATE pets SET life = json_set(life, '$.mischief', 0)").await;
    server
}

async fn own(server: &Server, name: &str, finds: &str, spares: &str) {
    let life = format!("json_set(json_set(life, '$.finds', json('{finds}')), '$.spares', json('{spares}'))");
    server.sql(&format!("UPDATE pets SET life = {life} WHERE name = '{name}'")).await;
}

#[tokio::test]
async fn a_visitor_is_kind_once_a_day_which_is_no_care_of_the_owners() {
    let mut server = two_pets().await;
    let shown = server.check("as cy; /pet show user:@ann; Treat", "takes a treat from cy").await;
    assert!(shown.contains("25") && shown.contains("0 days of care"), "{shown}");
    let mut server = server.restart().await;
    server.check("as cy; /pet show user:@ann; Pat", "Come again").await;
    server.check("as bob; Pat", "bob finds exactly the right spot").await;
    server.check("as ann; Pat", "for visitors").await;
    server.check("/pet show", "has had 2 visits").await;
    assert!(!server.enter("/pet show").await.contains("visits"));

    server.check("wait 1d; as cy; /pet show user:@ann; Pat", "👋").await;
    server
        .check(
            "/privacy export",
            r#""pet_visits": [
    {"day""#,
        )
        .await;
    server.enter("/privacy erase; Confirm").await;
    assert_eq!(server.count("SELECT count(*) FROM pet_visits").await, 0);
    server.enter("as bob; /pet show user:@ann; Pat; as ann; /pet release; Confirm").await;
    assert_eq!(server.count("SELECT count(*) FROM pet_visits").await, 0);
}

#[tokio::test]
async fn a_playdate_takes_consent_and_both_pets_remember_it() {
    let mut server = two_pets().await;
    server.check("/pet playdate user:@ann", "takes two").await;
    server.check("/pet playdate user:@cy", "cy has no pet").await;
    server.check("/pet playdate user:@bob", "@bob: ann invites your pet").await;
    assert!(!server.enter("/pet playdate user:@bob").await.contains("@bob"));
    server.check("Accept", "Only bob").await;
    server.check("as cy; Decline", "Only bob").await;
    server.check("as bob; Decline", "another time").await;
    server.check("as ann; /pet playdate user:@bob; wait 25h; as bob; Accept", "has lapsed").await;

    server.check("as ann; /pet playdate user:@bob; as bob; Accept", "meet for the first time").await;
    server.check("/pet playdate user:@ann", "have played today").await;
    let mut server = server.restart().await;
    server.check("wait 3d; as bob; /pet playdate user:@ann; as ann; Accept", "Tom knows Rex at once").await;
    server.check("/pet journal; Friends", "Tom · 2 playdates").await;
    server.check("as bob; /pet sitter; wait 1d; as ann; /pet playdate user:@bob", "away with the sitter").await;
    server.check("as bob; /privacy erase; Confirm; as ann; /pet journal; Friends", "No friends yet").await;
}

#[tokio::test]
async fn finds_are_worn_played_with_and_given_to_complete_a_set() {
    let mut server = two_pets().await;
    server.check("Things", "nothing to wear or play with").await;
    server.check("as bob; /pet show user:@ann; Gift", "no spare find").await;
    own(&server, "Rex", r#"["ball","balloon","die","piece","pawn"]"#, "{}").await;
    own(&server, "Tom", r#"["crayon","ball"]"#, r#"{"crayon":1,"ball":1}"#).await;
    assert!(!server.check("Gift", "[Crayon]").await.contains("ball"));
    let give = server.control("Crayon");
    server.check("Crayon", "Completed a set: The toy box").await;
    let again = server.click("bob", &give.0);
    let answer = format!("{:?}", server.host.handle(again).await.reply);
    assert!(answer.contains("pet-gift-gone"), "{answer}");
    server.check("/pet journal; Collection", "Spares to give away: 🎾\n").await;

    server.check("as ann; /pet show", "A gift from another pet: 🖍️ Crayon").await;
    server.check("Things; Party hat", "ann's pet · 🙂 content · 🎉 Party hat").await;
    server.check("Things; Tennis ball", "Next trick in 4 days").await;
    server.check("Things; Nothing", "feels a draught").await;
    for forged in ["pet:2:wear:crown", "pet:2:play:kite", "pet:2:play:piece"] {
        let click = server.click("ann", forged);
        assert!(format!("{:?}", server.host.handle(click).await.reply).contains("pet-lacks-thing"));
    }
}

#[tokio::test]
async fn a_private_visit_stays_out_of_the_channel_until_it_is_over() {
    const PRIVATE: &str = "only you can see this";
    let mut server = two_pets().await;
    for line in ["/pet show private:true", "Feed", "/pet walk", "/pet show user:@bob private:true", "/pet talk"] {
        server.check(line, PRIVATE).await;
    }
    assert_eq!(server.count("SELECT count(*) FROM outbox").await, 0);
    for end in ["Bye", "wait 61m", "/pet show"] {
        assert!(!server.enter(&format!("/pet show private:true; {end}; /pet play")).await.contains(PRIVATE), "{end}");
    }
}

#[tokio::test]
async fn a_pet_notices_a_daily_and_a_trophy_once_each() {
    let mut server = two_pets().await;
    server
        .enter("/tictactoe opponent:@bob first:me; as bob; Accept; as ann; a1; as bob; a2; as ann; b1; as bob; b2")
        .await;
    server.enter("as ann; c1; /pet sitter; wait 31d; /pet feed; Walk; Play").await;
    let day = server.host.clock().now().day();
    let attempt = format!("SELECT user_id, {day}, 'chess', '', 3, 0 FROM pets WHERE name = 'Rex'");
    server.sql(&format!("INSERT INTO daily_attempts {attempt}")).await;
    let mut remarks = Vec::new();
    for _ in 0..3 {
        remarks.push(server.check("/pet show", "proud").await.lines().filter(|line| line.starts_with('“')).count());
    }
    assert_eq!(remarks, [1, 1, 0]);
}
