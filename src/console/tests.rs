//! Every screen in the transcripts must also be one that Discord would take.

use super::{BOT, Room, Shown, typed_lines};
use crate::discord::limits::breaches;
use crate::host::{Host, Setup};
use crate::store::{Location, Store};

#[tokio::test]
async fn every_screen_in_the_transcripts_fits_discord() {
    let mut screens = 0;
    for entry in std::fs::read_dir("tests/transcripts").unwrap() {
        let store = Store::open(&Location::Memory).await.unwrap();
        let mut room = Room::new(Host::start(store, &Setup::local(BOT, Some(1))).0, false);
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
