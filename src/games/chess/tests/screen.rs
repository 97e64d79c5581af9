use super::*;
use crate::chat::{Row, Screen};
use crate::console::render::Painter;
use crate::games::{Draw, Tap, View};

fn draw(position: &str, draft: &str, flipped: bool) -> Screen<Tap> {
    at(position).draw(&View { names: &["Ann".into(), "Bob".into()], draft, flipped })
}

fn shown(position: &str, draft: &str, flipped: bool) -> String {
    Painter::default().screen(&draw(position, draft, flipped))
}

#[test]
fn a_picked_up_piece_shows_where_it_may_go() {
    insta::assert_snapshot!(shown("e4 e5 Nf3 Nc6", "f3", false), @r"
        a  b  c  d  e  f  g  h
     8 *r ( )*b *q *k *b *n *r
     7 *p *p *p *p  : *p *p *p
     6  .  : (n) :  .  :  .  :
     5  :  .  :  . +p+ .  +  .
     4  .  :  .  +  P  :  .  +
     3  :  .  :  .  : [N] :  .
     2  P  P  P  P  .  P  P  P
     1  R  N  B  Q  K  B  +  R
    Last move: Bob, 2... Nc6 (knight from b8)
    Knight f3 is picked up. Where to?
    Pick another piece: [King e1] [Queen d1] [Rook h1] [Bishop f1] [Knight b1] [Knight f3] [Pawn a2] [Pawn b2] [Pawn c2] [Pawn d2] [Pawn g2] [Pawn h2]
    [d4] [e5] [g1] [g5] [h4]
    [Type] [Flip] [Put down]
    ");
}

#[test]
fn check_is_shown_on_a_flipped_board() {
    insta::assert_snapshot!(shown("e4 d5 exd5 e5 Bb5", "", true), @r"
        h  g  f  e  d  c  b  a
     1  R  N ( ) K  Q  B  N  R
     2  P  P  P  .  P  P  P  P
     3  .  :  .  :  .  :  .  :
     4  :  .  :  .  :  .  :  .
     5  .  :  . *p  P  : (B) :
     6  :  .  :  .  :  .  :  .
     7 *p *p *p  :  . *p *p *p
     8 *r *n *b !k!*q *b *n *r
    Last move: Ann, 3. Bb5+ (bishop from f1)
    Black is in check!
    Material: White +1
    Pick a piece: [King e8] [Queen d8] [Bishop c8] [Knight b8] [Pawn c7]
    [Type] [Flip]
    ");
}

#[test]
fn a_promotion_takes_a_third_tap() {
    let position = "3r4/4P3/8/8/8/k7/8/4K3 w - -";
    let has =
        |screen: &Screen<Tap>, label: &str, tap: Tap| screen.controls().iter().any(|it| *it.0 == label && *it.1 == tap);
    assert!(has(&draw(position, "e7", false), "d8", Tap::Draft("e7d8".to_owned())));
    let screen = draw(position, "e7d8", false);
    for (label, mv) in [("Queen", "e7d8q"), ("Rook", "e7d8r"), ("Bishop", "e7d8b"), ("Knight", "e7d8n")] {
        assert!(has(&screen, label, Tap::Move(mv.to_owned())), "{label}");
    }
}

#[test]
fn a_queens_27_moves_take_two_lists() {
    let screen = draw("8/8/k7/8/3Q4/8/8/7K w - -", "d4", false);
    let size = |row: &Row<Tap>| match row {
        Row::Select(select) => select.choices.len(),
        Row::Buttons(buttons) => buttons.len(),
    };
    assert_eq!(screen.rows.iter().map(size).collect::<Vec<_>>(), [2, 14, 13, 3]);
}

#[test]
fn every_move_can_be_tapped_without_typing() {
    let position = "r3k2r/1P6/8/3pP3/3Q4/8/8/R3K2R w KQkq d6";
    let (mut drafts, mut reached) = (vec![String::new()], Vec::new());
    let mut next = 0;
    while let Some(draft) = drafts.get(next).cloned() {
        next += 1;
        for (_, tap) in draw(position, &draft, false).controls() {
            match tap {
                Tap::Draft(draft) if !drafts.contains(draft) => drafts.push(draft.clone()),
                Tap::Move(mv) => reached.push(mv.clone()),
                _ => {}
            }
        }
    }
    let mut legal: Vec<String> = at(position).moves().iter().map(ToString::to_string).collect();
    legal.sort();
    reached.sort();
    assert_eq!(reached, legal);
}

#[test]
fn a_draw_is_announced_before_it_comes() {
    assert!(shown("Nf3 Nf6 Ng1 Ng8", "", false).contains("occurred twice"));
    assert!(shown("7k/8/6K1/8/8/8/8/5R2 w - - 94 80", "", false).contains("A draw in 3 more moves"));
}
