//! The pages that matches add to `/help`.

use crate::chat::Screen;
use crate::games::{self, About, GameKind};
use crate::host::Topic;
use crate::{key, say};

pub fn topics() -> Vec<Topic> {
    let game = |kind: &GameKind| Topic {
        name: kind.about.name,
        label: say!("guide-rules-label", game = kind.about.title),
        screen: rules(kind.about),
    };
    let guides = [
        Topic::new("matches", key!("guide-matches-title"), key!("guide-matches")),
        Topic::new("ratings", key!("guide-ratings-title"), key!("guide-ratings")),
    ];
    guides.into_iter().chain(games::ALL.iter().map(game)).collect()
}

pub fn rules(about: &About) -> Screen {
    let command = say!("guide-play-with", command = about.name);
    Screen::new(say!("guide-rules-title", game = about.title)).paragraphs(about.rules).gap().line(command)
}
