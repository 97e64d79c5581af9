use super::*;
use crate::chat::Language;
use crate::games::GameKind;
use crate::games::chess::typed::languages::Initials;

const PROMOTES: &str = "3r4/4P3/8/8/8/k7/8/4K3 w - -";
/// Either rook can go to d4 or to e4, and the king to d4.
const TWO_ROOKS: &str = "8/7k/8/8/R5R1/2K5/8/8 w - -";

/// As a session reads it: the move's notation, the moves that are offered, or the refusal.
fn read(language: Language, position: &str, typed: &str) -> String {
    let chance = &mut Chance::seeded(0);
    let game = (GameKind::of::<Chess>().start)(&Options::of("position", position), 2, chance).unwrap();
    let candidates = game.candidates(typed, &[language]);
    match game.to_english(typed, &[language]).and_then(|text| game.play(&text, chance)) {
        Ok(played) => played.notation,
        Err(_) if candidates.len() > 1 => candidates.join(" "),
        Err(why) => why.0.english(),
    }
}

fn check(cases: &[(&str, &str, &str, &str)]) {
    for &(tag, position, typed, expected) in cases {
        assert_eq!(read(Language::tagged(tag).unwrap(), position, typed), expected, "{typed} in {tag}");
    }
}

#[test]
fn every_language_has_a_letter_for_each_piece() {
    for language in Language::all() {
        assert!(Initials::of(language).is_some(), "{}", language.tag());
    }
}

#[test]
fn the_players_letters_settle_what_english_cannot() {
    check(&[
        ("fr", "e4 e5 Bc4 Nf6", "Rf1", "Kf1"),
        ("pt-BR", "e4 e5 Bc4 Nf6", "rf1", "Kf1"),
        ("fr", TWO_ROOKS, "Rd4", "Kd4"),
        ("fr", "4k3/8/8/6p1/5P1B/8/8/4K3 w - -", "Fxg5", "Bxg5"),
        ("es", "e4 a6 a4 b5", "Axb5", "Bxb5"),
        ("es", "e4 a6 a4 b5", "A x b5", "Bxb5"),
        ("es", PROMOTES, "e8=D", "e8=Q"),
        ("de", "d4 c5 Qd3 a6 Qc3 a5", "Dxc5", "Qxc5"),
        ("de", "", "Sf3", "Nf3"),
    ]);
}

#[test]
fn a_move_that_is_legal_in_english_keeps_its_meaning() {
    check(&[
        ("fr", "4k3/8/8/8/8/8/8/4K2R w - -", "Rf1", "Rf1"),
        ("es", "e4 a6 a4 b5", "axb5", "axb5"),
        ("de", "d4 c5 Qd3 a6 Qc3 a5", "dxc5", "dxc5"),
        ("fr", PROMOTES, "e8=R", "e8=R"),
    ]);
}

#[test]
fn a_move_that_is_still_ambiguous_offers_its_candidates() {
    check(&[
        ("fr", "d4 d5 Nf3 Nf6", "Cd2", "Nbd2 Nfd2"),
        ("fr", TWO_ROOKS, "Re4", "Rae4 Rge4"),
        ("es", PROMOTES, "e8", "e8=Q e8=R e8=B e8=N"),
    ]);
}

#[test]
fn an_illegal_move_is_explained_as_the_player_meant_it() {
    for (tag, position, typed, meant) in [
        ("fr", "", "Ra3", "Ka3"),
        ("es", PROMOTES, "Rd1", "Kd1"),
        ("de", "", "Lc4", "Bc4"),
        ("de", "", "Ra3", "Ra3"),
        ("fr", "", "Nf4", "Nf4"),
        ("fr", "", "bonjour", "hello"),
        ("es", "4r2k/8/8/8/8/2p1Q3/3P4/4K3 w - -", "Dxc3", "Qxc3"),
    ] {
        check(&[(tag, position, typed, &read(Language::ENGLISH, position, meant))]);
    }
}

#[test]
fn the_players_words_are_read() {
    for (position, typed, expected) in [
        ("", "ｋｎｉｇｈｔ ｔｏ f3", "Nf3"),
        (PROMOTES, "ｐａｗｎ e7 ｔａｋｅｓ d8=ｑｕｅｅｎ", "exd8=Q"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", "ｃａｓｔｌｅ ｑｕｅｅｎｓｉｄｅ", "O-O-O"),
        ("", "ｋｎｉｇｈｔ f4", "No knight of yours can reach f4."),
    ] {
        assert_eq!(read(Language::PSEUDO, position, typed), expected, "{typed}");
    }
}
