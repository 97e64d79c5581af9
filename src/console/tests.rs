//! Every screen in the transcripts must be one that Discord would take in any language, with no English from the code.

use super::{Room, Shown, typed_lines};
use crate::chat::{Language, Refusal, untranslated};
use crate::config::Location;
use crate::discord::limits::breaches;
use crate::{app, features};

#[tokio::test]
async fn every_screen_in_the_transcripts_fits_discord_and_is_translated() {
    let (mut screens, mut english) = (0, Vec::new());
    for entry in std::fs::read_dir("tests/transcripts").unwrap() {
        let host = app::local_host(&Location::Memory, Some(1)).await.unwrap().0;
        let mut room = Room::new(host, false, Language::ENGLISH);
        let transcript = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        for line in typed_lines(&transcript) {
            let mut check = |shown: Shown| {
                let words = match &shown {
                    Shown::Public(screen) | Shown::Private(screen) => {
                        assert_eq!(breaches(screen), [""; 0], "after {line:?}");
                        screens += 1;
                        untranslated(screen.texts())
                    }
                    Shown::Refusal(Refusal(text), _) | Shown::Note(text, _) => untranslated([text]),
                    Shown::File(_) => Vec::new(),
                };
                let is_typed = |word: &String| line.to_lowercase().contains(&word.to_lowercase());
                let words = words.into_iter().filter(|word| !is_typed(word) && !features::ALL.has_name(word));
                english.extend(words.map(|word| format!("{word} after {line:?}")));
                Ok(())
            };
            assert!(room.enter(line, &mut check).await.unwrap().is_continue());
        }
    }
    assert!(screens > 0);
    assert_eq!(english, [""; 0]);
}
