//! Every kind of screen as a web page at a phone's width, in light and dark and with both tile sets, and the pets' portraits.
//!
//! `cargo run --example gallery > gallery.html`. The page is drawn from the JSON that Discord would
//! be sent, in an imitation of its client.

mod page;

use std::io;

use parlor::app;
use parlor::chat::{Character, Garment, Language, Mood, Portrait, Species, Stage};
use parlor::config::Location;
use parlor::console::{Room, Shown};

use self::page::Page;

/// Lines for `parlor play`. A comment is the caption of the latest screen, and a blank line starts afresh.
const SCENES: &str = include_str!("scenes.txt");

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut page = Page::new();
    for scene in SCENES.split("\n\n") {
        let (host, _) = app::local_host(&Location::Memory, Some(1)).await?;
        let (mut room, mut shown) = (Room::new(host.clone(), false, Language::ENGLISH), Vec::new());
        for line in scene.lines() {
            if let Some(caption) = line.strip_prefix("# ") {
                // A private answer comes before the board that it changes.
                let screen = shown.drain(..).reduce(|a, b| if matches!(a, Shown::Private(_)) { a } else { b });
                page.add(caption, &screen.ok_or(format!("{caption}: nothing was shown"))?, host.clock().now());
                continue;
            }
            if shown.iter().any(|earlier| matches!(earlier, Shown::Refusal(..))) {
                return Err(format!("the line before {line:?} was refused").into());
            }
            shown.clear();
            let mut keep = |each: Shown| {
                shown.extend(Some(each).filter(|each| !matches!(each, Shown::Note(..) | Shown::File(_))));
                io::Result::Ok(())
            };
            let _ = room.enter(line, &mut keep).await?;
        }
    }
    Species::ALL.into_iter().for_each(|species| add_portraits(&mut page, species));
    Ok(page.write(&mut io::stdout())?)
}

fn add_portraits(page: &mut Page, species: Species) {
    let plain = Portrait { species, stage: Stage::Grown, mood: Mood::Content, character: None, wearing: None };
    for stage in Stage::ALL {
        page.add_portraits(&format!("{stage:?} {species:?}"), &Mood::ALL.map(|mood| Portrait { stage, mood, ..plain }));
    }
    let characters = Character::ALL.map(|character| Portrait { character: Some(character), ..plain });
    page.add_portraits(&format!("{species:?}: characters"), &characters);
    let garments = Garment::ALL.map(|garment| Portrait { wearing: Some(garment), ..plain });
    page.add_portraits(&format!("{species:?}: garments"), &garments);
}
