//! The field, both squads, what just happened, and an order made in up to three taps.

use super::battle::{Miniature, Order, ROUNDS};
use super::field::{SIZE, Spot, Spots, Terrain};
use super::kind::{Kind, Profile, percent};
use super::notation::{self, written};
use super::rules::{Event, Illegal, Skirmish, Turn};
use crate::chat::{
    Board, Button, Choice, Figure, Ground, Ink, Picture, Row, Screen, Side, Soldier, Style, Text, Tile, bold,
};
use crate::dice::faces;
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::grid::{Grid, Piece, Square, labelled};
use crate::{say, text};

const FLAG: Tile = Tile::new("🚩", "");
const WOODS: Tile = Tile::new("🌲", "");
const SPENT: Tile = Tile::new("💤", "");

/// The miniature that is picked up, and where it would stand.
#[derive(Clone, Copy)]
struct Plan {
    kind: Kind,
    at: Spot,
    has_moved: bool,
}

#[derive(Clone, Copy)]
enum Occupant {
    Miniature(Seat, Kind),
    Terrain(Terrain),
}

impl Draw for Skirmish {
    const HAS_SIDES: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let (battle, plan) = (&self.battle, self.plan(view.draft));
        let mut screen = Screen::new("").board(self.board(plan, view.flipped));
        for seat in [0, 1] {
            let squad = battle.survivors(seat).map(|(kind, miniature)| self.describe_miniature(seat, kind, miniature));
            let score = say!("skirmish-score", name = bold(view.name(seat)), points = battle.points[seat]);
            screen = screen.line(score).line(Text::join(squad, " · "));
        }
        screen = screen.gap().lines(self.recent.iter().map(|event| describe_event(event, view)));
        let flip = Button::new(say!("skirmish-flip"), Tap::Flip);
        if battle.is_over() {
            return screen.buttons([flip]);
        }
        let pick_up = |kind: Kind| {
            let style = if plan.is_some_and(|plan| plan.kind == kind) { Style::Primary } else { Style::Plain };
            Button::new(kind, Tap::Draft(written(kind).to_owned())).tile(tile(battle.turn, kind)).style(style)
        };
        let round = bold(say!("skirmish-round", round = battle.round, rounds = ROUNDS));
        let goal = (battle.round == 1).then(|| text![" ", say!("skirmish-goal", flag = FLAG)]);
        screen = screen.line(text![round, goal]).buttons(battle.ready(battle.turn).map(pick_up));
        match plan {
            Some(plan) => self.with_plan(screen, plan),
            None => screen.line(say!("skirmish-choose")).buttons([flip]),
        }
    }

    fn side(seat: Seat) -> Option<Tile> {
        [Tile::new("🔵", "ABC").inked(Ink::Blue), Tile::new("🟠", "abc").inked(Ink::Yellow)].get(seat).copied()
    }
}

impl Skirmish {
    /// The last miniature to act needs no picking up.
    fn plan(&self, draft: &str) -> Option<Plan> {
        let (battle, seat) = (&self.battle, self.status().turn()?);
        let ready: Vec<Kind> = battle.ready(seat).collect();
        let from = |kind: Kind| battle.miniature(seat, kind).at;
        let (kind, at) = match (notation::read(draft, battle), &ready[..]) {
            (Ok(Order { kind, to, .. }), _) => (kind, to),
            (Err(Illegal::NoDestination(kind)), _) | (_, &[kind]) => (kind, from(kind)),
            _ => return None,
        };
        let is_possible = ready.contains(&kind) && at.is_in(battle.reach(seat, kind));
        is_possible.then_some(Plan { kind, at, has_moved: at != from(kind) })
    }

    fn with_plan(&self, mut screen: Screen<Tap>, Plan { kind, at, .. }: Plan) -> Screen<Tap> {
        let (battle, enemy) = (&self.battle, 1 - self.battle.turn);
        let Profile { movement, range, dice, .. } = kind.profile();
        let picked = Occupant::Miniature(battle.turn, kind).tile(Ground::Selected);
        let profile = say!("skirmish-profile", kind, square = at, movement, range, dice);
        screen = screen.line(text![picked, " ", profile]);

        let mut buttons = Vec::new();
        for (order, attack) in self.attacks(kind, at) {
            let Some(target) = order.target else { continue };
            let (tile, needs) = (tile(enemy, target), attack.needs);
            screen = screen.line(text![tile, " ", say!("skirmish-target", target, needs, odds = attack.odds())]);
            let button = Button::new(say!("skirmish-attack", target), Tap::Move(order.to_string()));
            buttons.push(button.tile(tile).style(Style::Danger));
        }
        if buttons.is_empty() {
            let stay = Order { kind, to: at, target: None };
            buttons.push(Button::new(say!("skirmish-stay"), Tap::Move(stay.to_string())));
        }

        let mut spots: Vec<Spot> = Spot::each(battle.reach(battle.turn, kind) & !at.bit()).collect();
        let has_no_target = |spot: Spot| battle.targets(kind, spot).next().is_none();
        spots.sort_by_key(|&spot| (!spot.is_in(battle.field.flags), has_no_target(spot), spot.to_string()));
        if !spots.is_empty() {
            let choices = spots.into_iter().map(|to| self.destination(kind, to));
            screen = screen.row(Row::select(say!("skirmish-move-menu", kind), choices));
        }
        screen.buttons(buttons)
    }

    /// A square with nothing to attack ends the turn; any other waits for a target.
    fn destination(&self, kind: Kind, to: Spot) -> Choice<Tap> {
        let (attacks, order) = (self.attacks(kind, to), Order { kind, to, target: None }.to_string());
        let tap = if attacks.is_empty() { Tap::Move(order) } else { Tap::Draft(order) };
        let chances = attacks.iter().filter_map(|(order, attack)| {
            Some(say!("skirmish-target-chance", target = order.target?, chance = percent(attack.chance_of_at_least(1))))
        });
        let action = match Text::join(chances, ", ") {
            none if none.is_empty() => say!("skirmish-square-has-no-targets"),
            targets => say!("skirmish-square-has-targets", targets),
        };
        let (tile, detail) = match self.battle.field.terrain(to) {
            Some(Terrain::Flag) => (Some(FLAG), text![say!("skirmish-square-has-flag"), " ", action]),
            Some(Terrain::Woods) => (Some(WOODS), text![say!("skirmish-square-has-woods"), " ", action]),
            _ => (None, action),
        };
        Choice { tile, ..Choice::new(to, tap).detail(detail) }
    }

    fn board(&self, plan: Option<Plan>, flipped: bool) -> Board {
        let mut battle = self.battle;
        let targets: Spots = plan.filter(|plan| !plan.has_moved).map_or(0, |plan| battle.reach(battle.turn, plan.kind));
        let last = self.last_turn().map_or(0, |turn| turn.from.bit() | turn.order.to.bit());
        if let Some(plan) = plan {
            battle.squads[battle.turn][plan.kind as usize].at = plan.at;
        }
        let spot = |place: Square| Spot::at(place).map(|spot| if flipped { spot.opposite() } else { spot });
        let occupant = |spot: Spot| {
            let miniature = (0..2).find_map(|seat| Some(Occupant::Miniature(seat, battle.kind_on(seat, spot)?)));
            miniature.or(battle.field.terrain(spot).map(Occupant::Terrain))
        };
        let mut grid = Grid::new(SIZE, SIZE);
        for place in grid.squares() {
            grid.set(place, spot(place).and_then(occupant));
        }
        let tiles = grid.tiles(|place| match spot(place) {
            spot if spot == plan.map(|plan| plan.at) => Ground::Selected,
            Some(spot) if spot.is_in(targets) => Ground::Target,
            Some(spot) if spot.is_in(last) => Ground::Last,
            _ => Ground::Grass,
        });
        let size = usize::from(SIZE);
        let orient = |index: usize| if flipped { size - 1 - index } else { index };
        let rows = labelled(tiles, |column| Tile::letter(orient(column)), |row| Tile::number(size - orient(row)));
        Board { rows, monospaced: true }
    }

    /// A miniature hides the ground that it stands on, so that is told here.
    fn describe_miniature(&self, seat: Seat, kind: Kind, miniature: Miniature) -> Text {
        let field = &self.battle.field;
        let marks = [(miniature.at.is_in(field.flags), FLAG), (miniature.at.is_in(field.woods), WOODS)];
        let marks = marks.into_iter().chain([(!miniature.ready && !self.battle.is_over(), SPENT)]);
        let marks = Text::join(marks.filter_map(|(applies, mark)| applies.then_some(mark)), "");
        text![tile(seat, kind), " ", kind, " ", miniature.hp, marks]
    }
}

fn describe_event(event: &Event, view: &View) -> Text {
    match event {
        Event::Turn(turn) => text![tile(turn.seat, turn.order.kind), " ", describe_turn(turn, view.name(turn.seat))],
        Event::Scored { round, flags } => {
            let scores = [0, 1].map(|seat| text![view.name(seat), " +", flags[seat]]);
            text![FLAG, " ", say!("skirmish-end-of-round", round = *round, scores = Text::join(scores, ", "))]
        }
    }
}

fn describe_turn(turn: &Turn, name: Text) -> Text {
    let Order { kind, to: square, target } = turn.order;
    let stayed = turn.from == square;
    let Some(((attack, rolled), target)) = turn.roll.as_ref().zip(target) else {
        return match stayed {
            true => say!("skirmish-stayed", name, kind, square),
            false => say!("skirmish-went", name, kind, square),
        };
    };
    let (dice, wounds) = (faces::row(rolled), attack.wounds(rolled));
    let felled = wounds == attack.hit_points;
    match (stayed, wounds) {
        (true, 0) => say!("skirmish-stayed-and-missed", name, kind, square, dice, target),
        (true, _) if felled => say!("skirmish-stayed-and-felled", name, kind, square, dice, target),
        (true, _) => say!("skirmish-stayed-and-hit", name, kind, square, dice, target, wounds),
        (false, 0) => say!("skirmish-went-and-missed", name, kind, square, dice, target),
        (false, _) if felled => say!("skirmish-went-and-felled", name, kind, square, dice, target),
        (false, _) => say!("skirmish-went-and-hit", name, kind, square, dice, target, wounds),
    }
}

fn tile(seat: Seat, kind: Kind) -> Tile {
    Occupant::Miniature(seat, kind).tile(Ground::Grass)
}

impl Piece for Occupant {
    /// The picture's colour is the side and its shape is the kind; in letters, the case and the initial.
    fn tile(self, ground: Ground) -> Tile {
        const KINDS: [(Soldier, &str); 5] = [
            (Soldier::Guard, "🛡️"),
            (Soldier::Captain, "🗡️"),
            (Soldier::Rider, "🐴"),
            (Soldier::Archer, "🏹"),
            (Soldier::Mage, "🧙"),
        ];
        let is_target = ground == Ground::Target;
        let (tile, figure) = match self {
            Occupant::Miniature(seat, kind) => {
                let glyphs = match ground {
                    Ground::Selected => ["[G][C][R][A][M]", "[g][c][r][a][m]"],
                    Ground::Last => ["(G)(C)(R)(A)(M)", "(g)(c)(r)(a)(m)"],
                    _ => [" G  C  R  A  M ", " g  c  r  a  m "],
                };
                let (side, ink) = [(Side::White, Ink::Blue), (Side::Black, Ink::Yellow)][seat];
                let (soldier, emoji) = KINDS[kind as usize];
                (Tile::new(emoji, &glyphs[seat][3 * kind as usize..][..3]).inked(ink), Figure::Soldier(side, soldier))
            }
            Occupant::Terrain(Terrain::Rock) => (Tile::new("🪨", " # "), Figure::Rock),
            Occupant::Terrain(Terrain::Woods) => {
                (Tile::new(WOODS.emoji, if is_target { "*^*" } else { " ^ " }).inked(Ink::Green), Figure::Woods)
            }
            Occupant::Terrain(Terrain::Flag) => {
                (Tile::new(FLAG.emoji, if is_target { "*F*" } else { " F " }).inked(Ink::Red), Figure::Flag)
            }
        };
        tile.pictured(Picture::Square(ground, Some(figure)))
    }

    fn vacant(ground: Ground) -> Tile {
        let tile = match ground {
            Ground::Target => Tile::new("⬜", " * "),
            Ground::Last => Tile::new("🐾", "( )").inked(Ink::Faint),
            _ => Tile::new("⬛", " . ").inked(Ink::Faint),
        };
        tile.pictured(Picture::Square(ground, None))
    }
}
