//! Every screen in the transcripts must also be one that Discord would take.

use super::{Room, Shown, typed_lines};
use crate::app;
use crate::chat::Language;
use crate::config::Location;
use crate::discord::limits::breaches;

#[tokio::test]
async fn every_screen_in_the_transcripts_fits_discord() {
    let mut screens = 0;
    for entry in std::fs::read_dir("tests/transcripts").unwrap() {
        let mut room =
            Room::new(app::local_host(&Location::Memory, Some(1)).await.unwrap().0, false, Language::ENGLISH);
        let transcript = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        for line in typed_lines(&transcript) {
            let mut check = |shown: Shown| {
                if let Shown::Public(screen) | Shown::Private(screen) = shown {
                    assert_eq!(breaches(&screen), [""; 0], "after {line:?}");
                    screens += 1;
                }
                Ok(())
            };
            assert!(room.enter(line, &mut check).await.unwrap().is_continue());
        }
    }
    assert!(screens > 0);
}
