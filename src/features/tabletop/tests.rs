use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::commands::Verb;
use super::control::{Action, Control, Panel, Removal};
use super::diagram;
use super::man::Team;
use super::piece::Piece;
use super::rules::{Act, CHANGES_KEPT, HANDS_KEPT};
use super::screen::{closed, gone, guide};
use super::setup::{Plan, Setup};
use super::state::{Actor, Held, State, Tabletop};
use super::view::Shift;
use crate::chat::{Key, Language, Person, Screen, Text, UserId, english};
use crate::discord::limits::breaches;
use crate::grid::{Grid, Square, Symbol};
use crate::{key, say};

const ANN: u64 = 1;
const BOB: u64 = 2;

fn person(id: u64) -> Person {
    Person::human(UserId(id), &"*".repeat(32))
}

fn laid(rows: u8, columns: u8, setup: Setup) -> Option<Tabletop> {
    let plan = Plan::new(Some(rows.into()), Some(columns.into()), setup).ok()?;
    Some(Tabletop::new(plan, &person(ANN), Language::ENGLISH))
}

fn drawn(picture: &str) -> Tabletop {
    let grid: Grid<Piece> = picture.parse().unwrap();
    let mut tabletop = laid(grid.rows(), grid.columns(), Setup::Empty).unwrap();
    tabletop.state.grid = grid;
    tabletop
}

fn at(row: u8, column: u8) -> Square {
    Square::new(column - 1, row - 1)
}

fn piece(letter: char) -> Piece {
    letter.try_into().unwrap()
}

impl Tabletop {
    /// Also holds a refusal to changing nothing.
    fn try_as(&mut self, user: u64, act: Act) -> Result<(), String> {
        let before = self.clone();
        let done = self.perform(act, Actor { person: &person(user), moderates: false });
        assert!(done.is_ok() || *self == before, "{act:?}");
        done.map(drop).map_err(|refusal| refusal.0.english())
    }

    fn play(&mut self, acts: &[Act]) -> String {
        acts.iter().for_each(|&act| self.try_as(ANN, act).unwrap());
        self.state.grid.to_string()
    }

    fn shown(&self, panel: Panel) -> Screen {
        self.screen(UserId(ANN), panel, Text::default())
    }

    fn lines(&self) -> Vec<String> {
        self.shown(Panel::Main).board.unwrap().glyph_lines(|_, glyph| glyph)
    }
}

fn actions(screen: &Screen) -> Vec<Action> {
    let read = |(_, id): (_, &crate::chat::ControlId)| {
        let control = Control::parse(id.0.strip_prefix("board:").unwrap()).unwrap();
        assert_eq!(control.id(), *id);
        control.action
    };
    screen.controls().into_iter().map(read).collect()
}

#[test]
fn each_kind_has_its_own_moves() {
    for (before, marked) in [
        ("...../...../.pP../...../.....", "...../..x../.pP../...../....."),
        ("...../.n.N./..P../.....", "..x../.xxN./..P../....."),
        ("...../...../..p../.PP../.....", "...../...../..p../.xP../....."),
        (".P.p./...../..N../...../.....", ".P.x./x...x/..N../x...x/.x.x."),
        ("...../.p.P./..B../...../.....", "...../.x.P./..B../.x.x./x...x"),
        ("...../..p../.PR../...../.....", "...../..x../.PRxx/..x../..x.."),
        ("...../..p../.PQ../...../.....", "x...x/.xxx./.PQxx/.xxx./x.x.x"),
        ("...../..p../.PK../...../.....", "...../.xxx./.PKx./.xxx./....."),
        ("...../.c.../..C../.c.../.....", "x..../.c.x./..C../.c.../....."),
        ("...../..#../.1R../...../.....", "...../..#../.1Rxx/..x../..x.."),
        ("...../.#.1./..C../...../.....", "...../.#.1./..C../...../....."),
        ("c..../.c.C./..W../.c.../.....", "c..../.c.C./..W../.c.x./x...."),
    ] {
        let grid = drawn(before).state.grid;
        let mut picture = before.as_bytes().to_vec();
        for reach in grid.get(at(3, 3)).unwrap().man().unwrap().reaches(&grid, at(3, 3)) {
            picture[usize::from(reach.to.row * 6 + reach.to.column)] = b'x';
        }
        assert_eq!(String::from_utf8(picture).unwrap(), marked);
    }
}

#[test]
fn captures_and_promotions_are_made_and_undone() {
    for (before, from, to, after) in [
        ("r../.../R..", at(3, 1), at(1, 1), "R../.../..."),
        ("r../.P./...", at(2, 2), at(1, 1), "Q../.../..."),
        ("c../.C./...", at(1, 1), at(3, 3), ".../.../..w"),
    ] {
        let mut tabletop = drawn(before);
        assert_eq!(tabletop.play(&[Act::Tap(from), Act::Tap(to)]), after);
        assert_eq!(tabletop.play(&[Act::Undo]), before);
    }
}

#[test]
fn free_move_lifts_the_rules_but_spares_friends() {
    let mut tabletop = drawn("..k/.../PK.");
    tabletop.play(&[Act::Select(at(3, 1))]);
    assert!(tabletop.try_as(ANN, Act::Move(at(1, 3))).unwrap_err().contains("cannot reach c1"));
    tabletop.play(&[Act::FreeMove(true)]);
    assert!(tabletop.try_as(ANN, Act::Move(at(3, 2))).unwrap_err().contains("its own white king"));
    assert_eq!(tabletop.play(&[Act::Move(at(1, 3))]), "..P/.../.K.");
}

#[test]
fn a_selection_is_personal_and_ends_when_its_piece_is_disturbed() {
    let mut tabletop = drawn("r.n/.../R..");
    tabletop.try_as(BOB, Act::Select(at(1, 3))).unwrap();
    tabletop.try_as(3, Act::Select(at(1, 1))).unwrap();
    tabletop.play(&[Act::Select(at(3, 1)), Act::Move(at(1, 1))]);
    assert!(tabletop.try_as(3, Act::Move(at(1, 2))).unwrap_err().contains("no piece selected"));
    tabletop.try_as(BOB, Act::Move(at(3, 2))).unwrap();
    assert_eq!(tabletop.play(&[]), "R../.../.n.");
}

#[test]
fn a_lock_leaves_others_only_the_view() {
    let mut tabletop = laid(8, 8, Setup::Chess).unwrap();
    assert!(tabletop.try_as(BOB, Act::Lock(true)).is_err());
    tabletop.play(&[Act::Lock(true), Act::Remove(at(1, 1))]);
    for act in [Act::Tap(at(2, 2)), Act::Add(piece('K'), at(4, 4)), Act::Undo, Act::FreeMove(true), Act::Lock(false)] {
        assert!(tabletop.try_as(BOB, act).is_err(), "{act:?}");
    }
    tabletop.try_as(BOB, Act::Look(Shift::In)).unwrap();
    tabletop.perform(Act::Lock(false), Actor { person: &person(BOB), moderates: true }).unwrap();
    tabletop.try_as(BOB, Act::Undo).unwrap();
}

#[test]
fn history_and_hands_are_bounded() {
    let mut tabletop = laid(26, 26, Setup::Empty).unwrap();
    for (user, square) in (1..).zip(tabletop.state.grid.squares().take(120)) {
        tabletop.try_as(user, Act::Add(piece('p'), square)).unwrap();
        tabletop.try_as(user, Act::Select(square)).unwrap();
    }
    assert_eq!(tabletop.hands.len(), HANDS_KEPT);
    while tabletop.try_as(ANN, Act::Undo).is_ok() {}
    assert_eq!(tabletop.state.grid.pieces().count(), 120 - CHANGES_KEPT);
    assert!(say!("tabletop-guide").english().contains(&format!("last {CHANGES_KEPT} changes")));
}

#[test]
fn setups_are_laid_as_people_know_them() {
    let layout = |rows, columns, setup| laid(rows, columns, setup).map(|mut tabletop| tabletop.play(&[]));
    assert_eq!(layout(5, 8, Setup::Chess).unwrap(), "rnbqkbnr/pppppppp/......../PPPPPPPP/RNBQKBNR");
    let checkers = ".c.c.c.c/c.c.c.c./.c.c.c.c/......../......../C.C.C.C./.C.C.C.C/C.C.C.C.";
    assert_eq!(layout(8, 8, Setup::Checkers).unwrap(), checkers);
    assert_eq!(layout(2, 2, Setup::Starter).unwrap(), "k./K.");
    assert_eq!(
        [layout(8, 7, Setup::Chess), layout(1, 8, Setup::Empty), layout(8, 27, Setup::Empty)],
        [None, None, None]
    );
}

#[test]
fn every_size_opens_on_some_pieces_with_the_teams_equal() {
    for (rows, columns) in (2..=26).flat_map(|rows| (2..=26).map(move |columns| (rows, columns))) {
        for setup in [Setup::Starter, Setup::Chess, Setup::Skirmish, Setup::Checkers] {
            let Some(tabletop) = laid(rows, columns, setup) else { continue };
            let (window, grid) = (tabletop.window(), &tabletop.state.grid);
            assert!(grid.pieces().any(|(square, _)| window.contains(square)), "{rows} by {columns} {setup:?}");
            let white = grid.pieces().filter(|(_, piece)| piece.man().unwrap().team == Team::White).count();
            assert_eq!(2 * white, grid.pieces().count(), "{rows} by {columns} {setup:?}");
        }
    }
}

#[test]
fn the_view_follows_a_change_and_numbers_past_ten_stay_readable() {
    let mut tabletop = laid(26, 26, Setup::Empty).unwrap();
    tabletop.play(&[Act::Add(piece('N'), at(11, 11)), Act::Select(at(11, 11)), Act::Look(Shift::In)]);
    let letters = [" i  j  k  l", " .  +  .  +  9", " +  .  :  . 10", " .  : [N] : 11", " +  .  :  . 12"];
    assert_eq!(tabletop.lines(), letters);
}

#[test]
fn every_piece_is_drawn_differently() {
    let tiles = Piece::ALL.iter().map(|&piece| diagram::tile(Some(piece), crate::chat::Ground::Selected));
    assert_eq!(tiles.map(|tile| tile.picture).collect::<HashSet<_>>().len(), 49);
    let glyphs = Piece::ALL.iter().map(|&piece| diagram::tile(Some(piece), crate::chat::Ground::Light).glyph);
    assert_eq!(glyphs.filter(|glyph| glyph.len() == 3).collect::<HashSet<_>>().len(), 49);
    assert_eq!(
        String::from_iter(Piece::ALL.iter().map(|piece| piece.symbol())),
        "PNBRQKCWpnbrqkcw#123456ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓂⓃⓄⓅⓆⓇⓈⓉⓊⓋⓌⓍⓎⓏ"
    );
}

#[test]
fn tokens_go_to_any_empty_square_and_never_capture() {
    let mut tabletop = drawn("Ⓐ.k/.../R#1");
    tabletop.play(&[Act::Select(at(1, 1))]);
    assert!(
        tabletop.try_as(ANN, Act::Move(at(1, 3))).unwrap_err().contains("token A is blocked by the black king at c1")
    );
    assert_eq!(tabletop.play(&[Act::Tap(at(2, 3))]), "..k/..Ⓐ/R#1");
    tabletop.play(&[Act::FreeMove(true), Act::Select(at(3, 1))]);
    assert!(tabletop.try_as(ANN, Act::Move(at(3, 2))).unwrap_err().contains("blocked by the wall at b3"));
    let walls = [Act::Take(piece('#')), Act::Tap(at(1, 1)), Act::Tap(at(1, 2)), Act::PutDown];
    assert_eq!(tabletop.play(&walls), "##k/..Ⓐ/R#1");
}

#[test]
fn every_piece_can_be_picked_up_from_a_list_and_typed_by_its_name() {
    let tabletop = drawn("../..");
    let offered = [Panel::Pieces, Panel::Tokens, Panel::Letters].map(|panel| actions(&tabletop.shown(panel))).concat();
    for &piece in Piece::ALL {
        assert!(offered.contains(&Action::Do(Act::Take(piece))), "{piece:?}");
        let name = english(piece);
        let (team, kind) = piece.man().and(name.split_once(' ')).unwrap_or(("", &name));
        assert_eq!(super::typed::piece(kind, team, &[]), Ok(piece));
    }
}

#[test]
fn every_screen_fits_discord() {
    let check = |tabletop: &Tabletop, panel: Panel| {
        let screen = tabletop.screen(UserId(ANN), panel, crate::text![&person(ANN).name, "-".repeat(200)]);
        assert_eq!(breaches(&screen), [""; 0], "{:?} {panel:?}", tabletop.state);
        assert!(tabletop.lines().iter().all(|line| line.len() <= 32));
    };
    // A side of more than 11 differs only in its numbers, which are longest at 26.
    let sides = || (2..=11).chain([26]);
    for (rows, columns) in sides().flat_map(|rows| sides().map(move |columns| (rows, columns))) {
        let mut tabletop = laid(rows, columns, Setup::Checkers).unwrap();
        let spot = at(rows, columns);
        tabletop.state.grid.set(spot, Some(piece('q')));
        (2..7).for_each(|user| tabletop.try_as(user, Act::Take(piece('W'))).unwrap());
        tabletop.play(&[Act::Select(spot), Act::Lock(true)]);
        while tabletop.try_as(ANN, Act::Look(Shift::Out)).is_ok() {}
        loop {
            [Panel::Main, Panel::Row(rows - 1)].into_iter().for_each(|panel| check(&tabletop, panel));
            if tabletop.try_as(ANN, Act::Look(Shift::In)).is_err() {
                break;
            }
        }
    }
    for &piece in Piece::ALL {
        let mut tabletop = laid(26, 26, Setup::Empty).unwrap();
        tabletop.play(&[Act::Add(piece, at(20, 20)), Act::Look(Shift::Out), Act::Select(at(20, 20))]);
        [Panel::More, Panel::Pieces, Panel::Letters, Panel::Setups, Panel::Row(255)]
            .into_iter()
            .for_each(|each| check(&tabletop, each));
    }
    let prompt = drawn("../..").prompt(Removal::Close);
    assert!([guide(), gone(true), closed(&person(ANN)), prompt].iter().all(|screen| breaches(screen).is_empty()));
}

#[test]
fn every_square_can_be_tapped_at_every_zoom() {
    let mut tabletop = laid(13, 11, Setup::Empty).unwrap();
    for zoom in [Shift::Out, Shift::In, Shift::In] {
        tabletop.play(&[Act::Look(zoom)]);
        let (mut open, mut seen, mut tapped) = (vec![(tabletop.clone(), Panel::Main)], Vec::new(), HashSet::new());
        while let Some((board, panel)) = open.pop() {
            if seen.contains(&(board.window(), panel)) {
                continue;
            }
            seen.push((board.window(), panel));
            for action in actions(&board.shown(panel)) {
                match action {
                    Action::Do(Act::Tap(square)) => drop(tapped.insert(square)),
                    Action::Show(next @ Panel::Row(_)) => open.push((board.clone(), next)),
                    Action::Do(act @ Act::Look(shift)) if !matches!(shift, Shift::In | Shift::Out) => {
                        let mut panned = board.clone();
                        panned.play(&[act]);
                        open.push((panned, Panel::Main));
                    }
                    _ => {}
                }
            }
        }
        assert_eq!(tapped.len(), 13 * 11);
    }
}

#[test]
fn a_form_is_read_as_people_type() {
    let read = |answers: [&str; 4]| {
        let act = drawn(".../...").read_form(Verb::Add, &answers.map(str::to_owned), Language::ENGLISH);
        act.map_err(|refusal| refusal.0.english())
    };
    assert_eq!(read([" 2 ", "３", "Crowned Checker", "BLACK "]), Ok(Act::Add(piece('w'), at(2, 3))));
    assert_eq!(
        read(["two", "1", "king", "white"]).unwrap_err(),
        "\"two\" is not a row. Type a whole number, such as 2."
    );
    assert!(read(["3", "1", "king", "white"]).unwrap_err().starts_with("Row 3, column 1 is off the board."));
    assert_eq!(read(["1", "1", "king", "red"]).unwrap_err(), "\"red\" is not a team. Type one of white, black.");
    for [row, column] in [["c2", ""], [" C 2", " "], ["2,3", ""], ["2, 3", ""], ["2 3", ""], ["2", "C"]] {
        assert_eq!(read([row, column, "Wall", ""]), Ok(Act::Add(piece('#'), at(2, 3))), "{row} {column}");
    }
    for (answers, cause) in [
        (["d1", "", "wall", ""], "d1 is off the board. Give a square from a1 to c2."),
        (["2", "", "wall", ""], "\"2\" is not a square."),
        (["a1 2", "", "wall", ""], "\"a1\" is not a row."),
        (["a1", "2", "wall", ""], "\"a1\" is not a row."),
        (["a1", "", "king", ""], "A king needs a team"),
        (["a1", "", "N", "white"], "The token N has no team."),
        (["a1", "", "letter", ""], "Say which letter"),
        (["a1", "", "red g", ""], "\"red g\" is not a piece."),
    ] {
        assert!(read(answers).unwrap_err().starts_with(cause), "{:?}", read(answers));
    }
}

#[test]
fn a_form_is_read_in_the_boards_language_and_the_typists() {
    let word = |key: Key| Text::from(key).unstyled(Language::PSEUDO);
    let (king, black) = (word(key!("tabletop-word-king")), word(key!("tabletop-word-black")));
    let read = |board: Language, typist: Language, name: &str, team: &str| {
        let mut tabletop = drawn("../..");
        tabletop.state.language = board;
        tabletop.read_form(Verb::Add, &["a1", "", name, team].map(str::to_owned), typist).map_err(|it| it.0.english())
    };
    for (board, typist) in [(Language::PSEUDO, Language::ENGLISH), (Language::ENGLISH, Language::PSEUDO)] {
        assert_eq!(read(board, typist, &king, &black), Ok(Act::Add(piece('k'), at(1, 1))));
        assert_eq!(read(board, typist, "king", &black), Ok(Act::Add(piece('k'), at(1, 1))));
        assert!(read(board, typist, &king, "").unwrap_err().starts_with("A king needs a team"));
        assert!(read(board, typist, &king, &king).unwrap_err().contains(&king), "it quotes what was typed");
    }
}

#[test]
fn the_stored_format_is_stable() {
    let stored = concat!(
        r#"{"grid":"Q./.k","view":{"corner":[0,0],"side":4},"free_move":false,"locked":false,"changes":["#,
        r#"{"moved":{"piece":"P","from":[1,1],"to":[0,0],"captured":["r",[0,0]],"became":"Q"}},{"added":["k",[1,1]]}]}"#
    );
    let mut tabletop = drawn("r./.P");
    tabletop.play(&[Act::Tap(at(2, 2)), Act::Tap(at(1, 1)), Act::Take(piece('k')), Act::Tap(at(2, 2))]);
    assert_eq!(serde_json::from_str::<State>(stored).unwrap(), tabletop.state);
    assert_eq!(serde_json::to_string(&tabletop.state).unwrap(), stored);
    let held: [Held; 2] = serde_json::from_str(r#"[{"selected":[2,0]},{"new":"w"}]"#).unwrap();
    assert_eq!(held, [Held::Selected(at(1, 3)), Held::New(piece('w'))]);
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_tapping_survives_storage_and_undoes_to_the_start(
        rows in 2..=26u8,
        columns in 2..=26u8,
        taps in prop::collection::vec((ANN..=BOB, any::<prop::sample::Index>()), CHANGES_KEPT),
    ) {
        let mut tabletop = laid(rows, columns, Setup::Starter).unwrap();
        let (start, mut panel) = (tabletop.play(&[]), Panel::Main);
        for (user, index) in taps {
            match *index.get(&actions(&tabletop.shown(panel))) {
                Action::Show(next) => panel = next,
                Action::Do(act) if tabletop.try_as(user, act).is_ok() => panel = Panel::Main,
                _ => {}
            }
            let stored = serde_json::to_string(&tabletop.state).unwrap();
            prop_assert_eq!(&serde_json::from_str::<State>(&stored).unwrap(), &tabletop.state);
        }
        while tabletop.try_as(ANN, Act::Undo).is_ok() {}
        prop_assert_eq!(tabletop.play(&[]), start);
    }

    #[test]
    fn junk_never_panics(
        ids in prop::collection::vec("1:(add|tap|move|take|row|look|ask:replace)(:([a-zé]?[0-9]{0,3}|K|in|chess)){0,3}", 50),
        answers in prop::collection::vec("-?[0-9]{1,20}|.{0,4}", 0..6),
    ) {
        let mut tabletop = laid(8, 8, Setup::Chess).unwrap();
        let typed = Verb::ALL.map(|verb| tabletop.read_form(verb, &answers, Language::PSEUDO).ok().map(Action::Do));
        for action in ids.iter().map(|id| Some(Control::parse(id)?.action)).chain(typed).flatten() {
            match action {
                Action::Do(act) => drop(tabletop.try_as(ANN, act)),
                Action::Show(panel) => prop_assert!(breaches(&tabletop.shown(panel)).is_empty()),
                _ => {}
            }
        }
    }
}
