//! What a player's commands can learn of the others' dice and answers. The conformance suite covers the game's own part.

use super::server::Server;

/// All that Bob can ask for in Liar's Dice, once Ann has been dealt `cup` and has bid.
async fn seen_by_bob(cup: &str) -> Vec<String> {
    let mut server = Server::new().await;
    server.enter("/liarsdice opponent:@bob first:me rated:false; as bob; Accept").await;
    let dealt = |column: &str| format!("{column} = json_set({column}, '$.round.cups[0]', '{cup}')");
    server.sql(&format!("UPDATE sessions SET {}; UPDATE log SET {}", dealt("snapshot"), dealt("detail"))).await;
    let mut seen = vec![server.enter("as ann; My dice").await, server.enter("/move two fours").await];
    let asked = "My dice|Refresh|Hint|/game show|/game list|/game history game:b23|/game review game:b23|/lobby|Watch|\
                 /move 9 9|/move 1 2|Resign|/privacy export|as cy; My dice";
    for line in asked.split('|') {
        seen.push(server.enter(&format!("as bob; {line}")).await);
    }
    seen.push(server.enter("as bob; /move liar").await);
    seen
}

#[tokio::test]
async fn dealing_a_cup_again_changes_only_its_owners_view_and_the_showdown() {
    let (one, other) = (seen_by_bob("[4, 4, 4, 4, 4]").await, seen_by_bob("[2, 2, 3, 5, 6]").await);
    let differing = (0..one.len()).filter(|&index| one[index] != other[index]);
    assert_eq!(Vec::from_iter(differing), [0, one.len() - 1]);
}

#[tokio::test]
async fn an_answer_stands_survives_a_restart_and_is_told_only_to_its_player() {
    let mut server = Server::new().await;
    let shown = server.enter("/royale; as bob; Join; as cy; Join; as ann; Start").await;
    let choices: Vec<&str> = shown.split('[').filter_map(|rest| Some(rest.split_once(']')?.0)).take(4).collect();
    server.check(&format!("/move {}", choices[0]), &format!("is {}. It stays secret", choices[0])).await;
    let mut server = server.restart().await;
    server.check(&format!("/move {}", choices[1]), "your first answer stands").await;
    server.check("as bob; /move 9999", "That cost you no life").await;
    assert!(!server.enter("/privacy export").await.contains("answers"));
    server.check(&format!("/move {}; wait 30s", choices[0]), "cy (no answer)").await;
}
