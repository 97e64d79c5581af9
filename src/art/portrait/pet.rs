//! Puts a pet together from its species, age, mood, character and garment.

use tiny_skia::Transform;

use super::ages::{self, Age};
use super::characters::{self, Form, Markings};
use super::garments::{self, Worn};
use super::moods::{self, Expression};
use super::pen::Ink::Coat;
use super::pen::Part::{Cord, Inlay, Line, Solid, Streak};
use super::pen::{BLACK, MIRROR, Palette, Pen, WHITE, within};
use super::species::{self, Anatomy, Ears};
use super::{arms, face};
use crate::chat::{Portrait, Species, Stage};

const FLOOR_Y: f32 = 336.0;
const PET_X: f32 = 300.0;
const PROP_X: f32 = 84.0;
/// How far the neck is above the floor, in the body's units.
const NECK_HEIGHT: f32 = 110.0;
/// How far the head's centre is above the neck, in the head's units.
const HEAD_HEIGHT: f32 = 44.0;
const CHIN_Y: f32 = 59.0;
/// A beard is trimmed to this stretch so that it does not hide what hangs at the neck.
const TRIMMED_BEARD: f32 = 0.55;

pub struct Pet {
    portrait: Portrait,
    anatomy: &'static Anatomy,
    age: &'static Age,
    expression: &'static Expression,
    form: &'static Form,
    worn: Option<Worn>,
}

impl Pet {
    pub fn new(portrait: Portrait) -> Pet {
        Pet {
            portrait,
            anatomy: species::anatomy(portrait.species),
            age: ages::age(portrait.stage),
            expression: moods::expression(portrait.mood),
            form: characters::form(portrait.character),
            worn: portrait.wearing.map(garments::worn),
        }
    }

    pub fn palette(&self) -> Palette {
        let palette = (self.anatomy.palette)(self.portrait.character);
        self.age.old.as_ref().map_or(palette, |old| ages::greyed(palette, old.greying))
    }

    pub fn draw(&self, pen: &mut Pen) -> Option<()> {
        let width = self.age.body.0 * self.form.build.0;
        let height = self.age.body.1 * self.form.build.1 * self.expression.stature;
        let seat_y = FLOOR_Y - self.form.seat_height;
        let body = Transform::from_translate(PET_X, seat_y).pre_scale(width, height);
        let neck_y = seat_y - NECK_HEIGHT * height;
        let upright = Transform::from_translate(PET_X, neck_y).pre_scale(self.age.head, self.age.head);
        let head = upright.pre_rotate(self.expression.head_tilt).pre_translate(0.0, -HEAD_HEIGHT);
        let head = head.pre_scale(self.form.head_width, 1.0);

        self.body(pen, body)?;
        let prop_x = if self.portrait.stage < Stage::Grown { PROP_X + 36.0 } else { PROP_X };
        pen.draw(within(Transform::identity(), prop_x, FLOOR_Y, 1.1), self.form.prop.unwrap_or(self.age.toy))?;
        if let Some(Worn::Neckwear(neckwear)) = self.worn {
            let fit = width.clamp(0.85, 1.1) / self.age.head.min(1.1);
            pen.draw(within(head, 0.0, CHIN_Y, fit), neckwear)?;
        }
        self.head(pen, head)?;
        pen.draw(Transform::from_translate(PET_X, neck_y - HEAD_HEIGHT * self.age.head), self.expression.symbols)
    }

    fn body(&self, pen: &mut Pen, body: Transform) -> Option<()> {
        let Pet { anatomy, age, form, expression, .. } = self;
        let is_baby = self.portrait.stage == Stage::Baby;
        if is_baby && !anatomy.baby_has_limbs {
            return pen.draw(body, anatomy.baby_front);
        }
        if let Some(old) = &age.old {
            pen.draw(body, old.cloak)?;
        }
        pen.draw(body, form.behind_body)?;
        pen.draw(body, anatomy.back)?;
        coat(pen, body, anatomy.torso, form.body_markings)?;
        if !is_baby {
            pen.draw(body, anatomy.front)?;
        }
        pen.draw(body, form.belly)?;
        if let Some(old) = &age.old {
            pen.draw(body, old.stick)?;
        }
        let left_pose = if age.old.is_some() { &arms::HOLDING_STICK } else { &expression.arms };
        arms::draw(pen, body.pre_concat(MIRROR), &anatomy.forelimbs, left_pose)?;
        arms::draw(pen, body, &anatomy.forelimbs, &expression.arms)?;
        pen.draw(body, if is_baby { anatomy.baby_front } else { &[] })
    }

    fn head(&self, pen: &mut Pen, head: Transform) -> Option<()> {
        let Pet { anatomy, age, form, .. } = self;
        let (across, down) = self.expression.turn;
        let crown = within(head, 0.0, anatomy.crown.0, anatomy.crown.1);
        let ears = anatomy.ears.as_ref();

        pen.draw(head, form.behind_head)?;
        if let Some(ears) = ears.filter(|ears| !ears.floppy) {
            self.ears(pen, head, ears)?;
        }
        let is_covered = matches!(self.worn, Some(Worn::Hat(_) | Worn::Helmet(_)));
        // Horns stand clear of a hat, but a parrot's crest is under it.
        if !is_covered || self.portrait.species != Species::Parrot {
            pen.draw(within(head, 0.0, -40.0, age.ears.min(1.0)).pre_translate(0.0, 40.0), anatomy.crest)?;
        }
        coat(pen, head, anatomy.skull, form.head_markings)?;
        let face = head.pre_translate(across, down);
        pen.draw(head.pre_translate(across * 0.6, down * 0.4), anatomy.muzzle)?;
        if let Some(ears) = ears.filter(|ears| ears.floppy) {
            self.ears(pen, head, ears)?;
        }
        pen.draw(crown, age.hair)?;
        if let Some(Worn::Helmet(helmet)) = self.worn {
            pen.draw(within(head, 0.0, anatomy.helmet.0, anatomy.helmet.1), helmet)?;
        }
        self.face(pen, face)?;
        match self.worn {
            Some(Worn::Hat(garment) | Worn::Ornament(garment)) => pen.draw(crown, garment),
            _ => Some(()),
        }
    }

    fn ears(&self, pen: &mut Pen, head: Transform, ears: &Ears) -> Option<()> {
        let droop = self.expression.ear_droop;
        let angle = if ears.floppy && droop > 0.0 { droop / 4.0 } else { droop };
        let ear = if self.form.notched_ears { ears.notched } else { ears.whole };
        [head, head.pre_concat(MIRROR)].into_iter().try_for_each(|side| {
            pen.draw(within(side, ears.root.0, ears.root.1, self.age.ears * self.form.ear_scale).pre_rotate(angle), ear)
        })
    }

    fn face(&self, pen: &mut Pen, face: Transform) -> Option<()> {
        let Pet { anatomy, age, form, expression, .. } = self;
        let mouth = face.pre_translate(0.0, anatomy.mouth_y);
        if let Some(old) = &age.old {
            let length = if matches!(self.worn, Some(Worn::Neckwear(_))) { TRIMMED_BEARD } else { old.beard };
            pen.draw(mouth.pre_scale(anatomy.mouth_scale.0.clamp(1.0, 1.2), length), ages::BEARD)?;
        }
        pen.draw(mouth.pre_scale(anatomy.mouth_scale.0, anatomy.mouth_scale.1), expression.mouth)?;

        let (eye_x, eye_y) = anatomy.eye;
        for (side, outwards) in [(face, 1), (face.pre_concat(MIRROR), -1)] {
            let socket = side.pre_translate(eye_x, eye_y);
            let eye = socket.pre_scale(age.eyes, age.eyes);
            for cheek in [age.cheek, form.cheek, expression.cheek] {
                pen.draw(socket, cheek)?;
            }
            face::eye(pen, eye, &expression.eye, outwards)?;
            if let Some(Worn::Spectacles(lens)) = self.worn {
                pen.draw(socket, lens)?;
                pen.draw(socket, &[Line(&format!("M-23 -4 Q-25 -8 {} -8", -eye_x))])?;
            }
            let brow =
                if age.old.is_some() { Cord(expression.brow, WHITE, 8.0) } else { Streak(expression.brow, BLACK, 4.5) };
            pen.draw(eye, &[brow])?;
        }
        pen.draw(face, anatomy.nose)
    }
}

fn coat(pen: &mut Pen, frame: Transform, shape: &str, markings: Markings) -> Option<()> {
    pen.draw(frame, &[Solid(shape, Coat)])?;
    markings.iter().try_for_each(|&(marking, ink)| pen.draw(frame, &[Inlay(marking, shape, ink), Line(shape)]))
}
