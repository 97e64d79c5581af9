//! A game speaks every language: no English is in its code, and its moves can be typed as they are shown.

use super::{JUNK, taps};
use crate::chance::Chance;
use crate::chat::{Language, Text, untranslated};
use crate::discord::limits::form_breaches;
use crate::games::{self, About, Position, View};

/// More would only repeat their words.
const MOVES_TYPED: usize = 20;

/// The games with planted faults have no translations, and need none.
pub fn assert_translated<'a>(about: &About, texts: impl IntoIterator<Item = &'a Text>) {
    if games::find(about.name).is_some() {
        let mut words = untranslated(texts);
        // A refusal may repeat what was typed.
        words.retain(|word| !JUNK.contains(word));
        assert_eq!(words, [""; 0], "{} has English in its code", about.name);
    }
}

pub fn check_screens(about: &About, game: &Position, view: View) {
    taps::screens(game, view).values().for_each(|screen| assert_translated(about, screen.texts()));
    (0..view.names.len()).for_each(|seat| assert_translated(about, &game.private_view(seat)));
    if let Some(form) = game.form(&view) {
        assert_eq!(form_breaches(&form), [""; 0]);
        assert_translated(about, form.texts());
    }
}

pub fn check_moves(about: &About, game: &Position) {
    let moves = game.moves();
    for mv in moves.iter().step_by(moves.len().div_ceil(MOVES_TYPED)) {
        let shown = about.words.shown(mv);
        assert_translated(about, [&shown]);
        for language in Language::all() {
            let read = |typed: &str| game.read(&game.to_english(typed, &[language]).ok()?);
            let typed = shown.unstyled(language);
            assert_eq!(read(&typed).as_ref(), Some(mv), "{typed:?} is misread in {}", language.tag());
            assert_eq!(read(mv).as_ref(), Some(mv), "an English move changes its meaning in {}", language.tag());
        }
    }
    for junk in JUNK.split('|') {
        let refusal = game.play(junk, &mut Chance::replay(&[])).err();
        assert_translated(about, refusal.iter().map(|refusal| &refusal.0));
        Language::all().for_each(|language| drop(game.to_english(junk, &[language])));
    }
}
