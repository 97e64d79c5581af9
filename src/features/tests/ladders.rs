//! The tricks that a scoreboard must not reward, and seasons.

use super::server::Server;

/// A rated game of tic-tac-toe.
async fn beat(server: &mut Server, winner: &str, loser: &str) -> String {
    let (winner, loser, opponent) = (format!("as {winner}"), format!("as {loser}"), format!("opponent:@{loser}"));
    let moves = format!("{winner}; a1; {loser}; a2; {winner}; b1; {loser}; b2; {winner}; c1");
    server.check(&format!("{winner}; /tictactoe {opponent} first:me; {loser}; Accept; {moves}"), "wins").await
}

/// Plays High-Low by halving, and then gives the leaderboard.
async fn guess(server: &mut Server, start: &str) -> String {
    let (mut low, mut high, mut shown) = (1, 10, server.enter(start).await);
    while !shown.contains("Play again") {
        let guess = (low + high) / 2;
        shown = server.enter(&format!("/move {guess}")).await;
        (low, high) = if shown.contains(&format!("{guess} is too low")) { (guess + 1, high) } else { (low, guess - 1) };
    }
    server.enter("/leaderboard game:highlow").await
}

#[tokio::test]
async fn established_players_rank_above_a_lucky_win_until_they_have_been_away() {
    let mut server = Server::new().await;
    for _ in 0..3 {
        for (winner, loser) in [("ann", "bob"), ("bob", "cy"), ("cy", "ann")].repeat(3) {
            beat(&mut server, winner, loser).await;
        }
        server.enter("wait 1d").await;
    }
    beat(&mut server, "dee", "ann").await;
    let shown = server.check("/leaderboard game:tictactoe", "#4 dee · 1").await;
    assert_eq!(shown.lines().filter(|line| line.starts_with('#') && line.contains('?')).count(), 1, "{shown}");

    server.enter("wait 2years").await;
    for (winner, loser) in [("eve", "fay"), ("eve", "fay"), ("fay", "eve"), ("eve", "fay")] {
        beat(&mut server, winner, loser).await;
    }
    let shown = server.check("/leaderboard game:tictactoe", "#1 eve").await;
    assert_eq!(shown.lines().filter(|line| line.starts_with('#') && line.contains('?')).count(), 6, "{shown}");
}

#[tokio::test]
async fn two_friends_farm_three_wins_a_week_even_if_one_erases_their_data() {
    let mut server = Server::new().await;
    for _ in 0..5 {
        beat(&mut server, "ann", "bob").await;
    }
    server.enter("as bob; /privacy erase; Confirm").await;
    assert!(beat(&mut server, "ann", "bob").await.contains("Ratings: bob"), "her sixth of the day is not rated");
    server.enter("wait 1d").await;
    beat(&mut server, "ann", "bob").await;
    for loser in ["dee", "eve", "fay", "gus"] {
        beat(&mut server, "cy", loser).await;
    }
    server.check("/leaderboard", "#1 cy · 4 wins · 4 games · 4 in a row\n#2 ann · 3 wins · 6 games").await;
    server.enter("wait 3d").await;
    beat(&mut server, "ann", "bob").await;
    server.check("/leaderboard period:season", "ann · 4 wins").await;
}

#[tokio::test]
async fn neither_a_hint_nor_leaving_it_open_wipes_a_bad_game_of_high_low() {
    let mut server = Server::new().await;
    assert!(guess(&mut server, "/highlow; Hint").await.contains("Nobody is here yet"));
    server.enter("/highlow mode:hundred; /move 1").await;
    server.check("Hint", "counts as lost").await;
    server.check("/game resign; Confirm; /leaderboard game:highlow; hundred", "#1 ann · 20.00 guesses").await;

    server.enter("as bob; in #2; /highlow").await;
    assert!(!server.enter("/move 1").await.contains("Play again"), "the seed must not give that secret");
    let shown = guess(&mut server, "in #3; /highlow").await;
    let mean: f64 = shown.split("bob · ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(mean >= 5.5, "{shown}");
}

#[tokio::test]
async fn one_lucky_game_does_not_lead_high_low() {
    let mut server = Server::new().await;
    guess(&mut server, "as bob; /highlow").await;
    server.sql("UPDATE results SET score = 1").await;
    guess(&mut server, "/highlow").await;
    for _ in 0..9 {
        guess(&mut server, "as ann; /highlow").await;
    }
    let shown = guess(&mut server, "/highlow").await;
    assert!(shown.contains("#1 ann") && shown.contains("2 games · provisional"), "{shown}");
}

#[tokio::test]
async fn the_computer_gives_no_help_with_a_live_rated_game() {
    let mut server = Server::new().await;
    server.enter("/connect4 opponent:@bob first:me clock:slow; as bob; Accept").await;
    server.enter("as ann; 1; as bob; 2; as ann; 2; as bob; 3; as ann; in #2").await;
    for start in
        ["computer:expert first:them position:1223", "computer:hard first:me position:766", "position:1223; expert"]
    {
        server.check(&format!("/connect4 {start}"), "too like your rated game b23").await;
    }
    server.check("in #3; /connect4 opponent:@cy first:me position:7665; as cy; Accept; as ann; Hint", "too like").await;
    server.check("/game resign; Confirm; /game review", "too like").await;
    server.check("/connect4 computer:easy first:me position:4455; Hint", "Try").await;
    server.check("in #1; /game resign; Confirm; /connect4 computer:easy first:me position:1223; Hint", "Try").await;
}

#[tokio::test]
async fn a_rated_game_cannot_be_relayed_to_the_computer() {
    let mut server = Server::new().await;
    server.enter("/connect4 computer:easy first:me position:112233").await;
    server.enter("in #2; /connect4 opponent:@bob first:them clock:slow; as bob; Accept").await;
    server.enter("1; as ann; 1; as bob; 2; as ann; 2; as bob; 3; as ann; 3; as bob; 7; as ann; in #1").await;
    server.check("/move 7", "would copy your rated game b24").await;
    server.check("/move 4", "ann wins").await;
}

#[tokio::test]
async fn an_invitation_shows_its_terms_and_a_coin_toss_is_unrated() {
    let mut server = Server::new().await;
    server
        .check("/chess opponent:@bob first:me board:fixed", "rated · live clock · ann moves first · board fixed")
        .await;
    server.check("/connect4 first:them; as bob; /lobby", "ann moves last").await;
    server.check("/farkle opponent:@cy target:3000", "· rated · live clock · first move by lot · target 3000").await;
    let shown = server.check("/farkle opponent:@dee target:100", "mostly luck").await;
    assert!(shown.contains("unrated"), "{shown}");
}

#[tokio::test]
async fn a_rated_game_of_chance_counts_from_its_first_move() {
    for (options, played, wanted) in [
        ("math", "/move 99999", "bob wins by resignation"),
        ("yahtzee", "/move roll", "bob wins"),
        ("math", "# Nobody has answered.", "aborted"),
        ("math rated:false", "/move 99999", "aborted"),
    ] {
        let mut server = Server::new().await;
        server.enter(&format!("/{options} opponent:@bob first:me; as bob; Accept; as ann; {played}")).await;
        server.check("/game resign; Confirm", wanted).await;
    }
}

#[tokio::test]
async fn a_moderator_cannot_end_their_own_rated_game() {
    let mut server = Server::new().await;
    server.check("/chess opponent:@bob; as bob; Accept; /game end b23", "another moderator").await;
    server.check("as cy; /game end b23", "counts for nobody").await;
}

#[tokio::test]
async fn a_season_is_announced_once_where_the_server_plays_and_leaves_a_trophy() {
    let mut server = Server::new().await;
    beat(&mut server, "bob", "cy").await;
    server.enter("in #2").await;
    beat(&mut server, "ann", "bob").await;
    beat(&mut server, "ann", "cy").await;
    assert_eq!(server.enter("wait 30d").await, "");

    let mut server = server.restart().await;
    server.pass_undelivered(crate::chat::DAY).await;
    assert_eq!(server.count("SELECT channel_id FROM outbox").await, 2);
    let shown = server.catch_up().await;
    assert!(shown.contains("Champions · January 2026") && shown.contains("Overall: ann · 2 wins"), "{shown}");
    server.check("/leaderboard period:season", "Nobody is here yet").await;
    server.check("Last season", "#1 ann · 2 wins").await;
    server.check("/leaderboard game:tictactoe", "#1 ann · 1").await;
    server.check("/stats", "Champion: Tic-tac-toe, January 2026").await;
    assert!(!server.enter("/stats user:@bob").await.contains("Champion"));

    let mut server = server.restart().await;
    assert_eq!(server.enter("wait 90d").await, "");
    assert!(!server.enter("/admin reset; Confirm; /stats").await.contains("Champion"));
}
