//! `/pet journal`, which anybody may read.

use crate::chat::{Request, Screen};
use crate::features::pet::control::JournalPage;
use crate::features::pet::queries;
use crate::features::pet::rules::Pet;
use crate::features::pet::screen::journal::{self, FRIENDS_SHOWN};
use crate::host::{Context, Result};
use crate::store::skip_unreadable;

/// A friend that has been released or erased is left out.
pub async fn page(cx: &mut Context, request: &Request, pet: &Pet, page: JournalPage) -> Result<Screen> {
    let mut friends = Vec::new();
    for &friend in pet.life.friends.iter().filter(|_| page == JournalPage::Friends) {
        let found = skip_unreadable(queries::load_by_id(&mut cx.store, friend.pet, request.place.guild).await)?;
        friends.extend(found.map(|found| (found, friend)));
        if friends.len() == FRIENDS_SHOWN {
            break;
        }
    }
    Ok(journal::page(pet, page, &friends))
}
