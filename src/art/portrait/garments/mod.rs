//! What a pet can wear, and where it goes.

mod hats;
mod trinkets;

use super::pen::Drawing;
use crate::chat::Garment;

#[derive(Clone, Copy)]
pub enum Worn {
    /// It covers the crown, so it hides a crest.
    Hat(Drawing),
    Helmet(Drawing),
    /// It sits on the crown and hides nothing.
    Ornament(Drawing),
    /// The drawing is of one lens.
    Spectacles(Drawing),
    Neckwear(Drawing),
}

pub fn worn(garment: Garment) -> Worn {
    match garment {
        Garment::Cap => Worn::Hat(hats::CAP),
        Garment::Sock => Worn::Hat(hats::SOCK),
        Garment::Crown => Worn::Hat(hats::CROWN),
        Garment::StrawHat => Worn::Hat(hats::STRAW_HAT),
        Garment::TopHat => Worn::Hat(hats::TOP_HAT),
        Garment::BobbleHat => Worn::Hat(hats::BOBBLE_HAT),
        Garment::PartyHat => Worn::Hat(hats::PARTY_HAT),
        Garment::PirateHat => Worn::Hat(hats::PIRATE_HAT),
        Garment::SailorCap => Worn::Hat(hats::SAILOR_CAP),
        Garment::WizardHat => Worn::Hat(hats::WIZARD_HAT),
        Garment::Helmet => Worn::Helmet(hats::HELMET),
        Garment::Daisy => Worn::Ornament(trinkets::DAISY),
        Garment::Leaf => Worn::Ornament(trinkets::LEAF),
        Garment::Feather => Worn::Ornament(trinkets::FEATHER),
        Garment::Bow => Worn::Ornament(trinkets::BOW),
        Garment::Garland => Worn::Ornament(trinkets::GARLAND),
        Garment::Goggles => Worn::Ornament(trinkets::GOGGLES),
        Garment::Glasses => Worn::Spectacles(trinkets::GLASSES),
        Garment::Sunglasses => Worn::Spectacles(trinkets::SUNGLASSES),
        Garment::Bell => Worn::Neckwear(trinkets::BELL),
        Garment::Gem => Worn::Neckwear(trinkets::GEM),
        Garment::Medal => Worn::Neckwear(trinkets::MEDAL),
        Garment::Scarf => Worn::Neckwear(trinkets::SCARF),
        Garment::Neckerchief => Worn::Neckwear(trinkets::NECKERCHIEF),
    }
}
