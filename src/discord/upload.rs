//! The one file that a screen may bring: its own, or its portrait.

use std::sync::LazyLock;

use hashlink::LruCache;
use tokio::sync::{Mutex, Semaphore};
use tokio::task::spawn_blocking;

use crate::art;
use crate::chat::{Portrait, Screen};

const PORTRAIT_NAME: &str = "portrait.png";
/// They are about 30 KB each.
const PORTRAITS_KEPT: usize = 64;

/// Most clicks in a visit leave the portrait as it was.
static LATEST: LazyLock<Mutex<LruCache<Portrait, Vec<u8>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(PORTRAITS_KEPT)));
/// A portrait takes ten milliseconds and a megabyte, so a rush of them waits its turn.
static DRAWING: Semaphore = Semaphore::const_new(2);

pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn name(screen: &Screen) -> Option<&str> {
    screen.file.as_ref().map(|file| file.name.as_str()).or(screen.portrait.as_ref().map(|_| PORTRAIT_NAME))
}

pub async fn of(screen: Option<&Screen>) -> Option<Upload> {
    let screen = screen?;
    let bytes = match &screen.file {
        Some(file) => file.contents.clone().into_bytes(),
        None => draw(screen.portrait.as_ref()?.0).await?,
    };
    Some(Upload { name: name(screen)?.to_owned(), bytes })
}

async fn draw(portrait: Portrait) -> Option<Vec<u8>> {
    if let Some(png) = LATEST.lock().await.get(&portrait) {
        return Some(png.clone());
    }
    let _turn = DRAWING.acquire().await.ok()?;
    let png = spawn_blocking(move || art::portrait::png(portrait)).await.ok()??;
    LATEST.lock().await.insert(portrait, png.clone());
    Some(png)
}
