//! The words of a walk's scene.

use super::voice::remark;
use crate::chat::{Text, bold, capitalised};
use crate::features::pet::content::lines::message;
use crate::features::pet::content::scenes::{Decision, Place, Plot, SCENES};
use crate::features::pet::content::weather::{Season, Weather};
use crate::features::pet::rules::{Outing, Pet};
use crate::{say, text};

/// The outcome has the last word on the other days.
const DAYS_BETWEEN_REMARKS: u32 = 3;

pub fn opening(pet: &Pet, Outing { plot, day, last_time }: Outing) -> [Text; 3] {
    let heading = SCENES.place(&plot.place).map(|place| {
        text![&place.emoji, " ", bold(capitalised(place_name(place))), " · ", sky(Season::on(day), Weather::on(day))]
    });
    let memory =
        last_time.map(|decision| say!("pet-remembers-scene", name = &pet.name, choice = label(plot, decision)));
    [heading.into(), part(pet, plot, ""), memory.into()]
}

pub fn outcome(pet: &Pet, plot: &Plot, decision: Decision) -> Vec<Text> {
    let (days, character) = (pet.life.days_of_care(), plot.outcome(decision).grows);
    let remark = remark(pet, "walk", days / DAYS_BETWEEN_REMARKS).filter(|_| days.is_multiple_of(DAYS_BETWEEN_REMARKS));
    vec![
        text!["🐾 ", bold(label(plot, decision))],
        part(pet, plot, &format!("-{}-then", decision.letter())),
        remark.into(),
        text![character.emoji(), " ", say!("pet-step-towards", character = character.name())],
    ]
}

pub fn label(plot: &Plot, decision: Decision) -> Text {
    message(&format!("scene-{}-{}", plot.id, decision.letter()), &[])
}

pub fn place_name(place: &Place) -> Text {
    message(&format!("scene-place-{}", place.id), &[])
}

pub fn sky(season: Season, weather: Weather) -> Text {
    let season = ["spring", "summer", "autumn", "winter"][season as usize];
    let weather = ["sun", "cloud", "rain", "wind", "fog", "snow"][weather as usize];
    message(&format!("scene-sky-{season}-{weather}"), &[])
}

fn part(pet: &Pet, plot: &Plot, suffix: &str) -> Text {
    message(&format!("scene-{}{suffix}", plot.id), &[("name", &Text::from(&pet.name))])
}
