//! Which art makes up a square, for the window and for exported pictures. A square with several actions shows them all.

use std::f32::consts::PI;

use enumset::EnumSet;

use crate::common::svg::{Art, INK, Layer, Paint, Spot, art};
use crate::rules::{Arena, Board, Direction, Square, SquareAction, Walls};

const FLOOR: Art = art!("squares/floor");
const WEAR: [Art; 3] = [art!("squares/floor-scuffed"), art!("squares/floor-stained"), art!("squares/floor-tread")];
const BELT: Art = art!("squares/belt");
const BELT_ARROW: Art = art!("squares/belt-arrow");
const BELT_END: Art = art!("squares/belt-end");
const GEAR: Art = art!("squares/gear");

const PALE_STEEL: Paint = Paint {
    name: "pale",
    swaps: &[
        ("#6E706B", "#DCD9CD"),
        ("#61635F", "#CFCCC0"),
        ("#3A3936", "#9C978A"),
        ("#52534F", "#B8B4A7"),
        ("#80817A", "#EDEBE2"),
        ("#8D8E86", "#F4F2EA"),
    ],
};
/// A gear that turns left differs in colour as well as in its arrow.
const LEFT_GEAR: Paint =
    Paint { name: "left", swaps: &[("#E6CD8A", "#D9E4EA"), ("#B0914C", "#8499A6"), ("#4A3C1C", "#25333D")] };

type Ways = EnumSet<Direction>;

fn only(ways: Ways) -> Option<Direction> {
    if ways.len() == 1 { ways.iter().next() } else { None }
}

/// All that a square's picture depends on, the theme aside.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileLook {
    /// An index into `WEAR`, for bare floor.
    wear: Option<u8>,
    walls: Ways,
    two_way_walls: bool,
    belts: Ways,
    /// The sides on which a lone belt meets another that feeds it, or that it feeds.
    joined: Ways,
    pushers: Ways,
    pit: bool,
    pad: bool,
    lasers: u8,
    lefts: u8,
    rights: u8,
}

/// How far a square's machines are through their stroke, each from 0 to 1. At both ends they are at rest.
#[derive(Clone, Copy, Default)]
pub struct Working {
    pub belt: f32,
    pub gear: f32,
    pub pusher: f32,
}

/// One picture within a square.
#[derive(Clone, Copy)]
enum Glyph {
    Pad,
    Pit,
    Belt(Direction),
    Pusher(Direction),
    Gear { clockwise: bool, times: u8 },
    Laser { times: u8 },
}

/// The way that a square's belt runs, if it has belts one way only.
#[inline]
pub fn lone_belt(arena: Arena, square: Square) -> Option<Direction> {
    let mut belts = Ways::default();
    for action in arena.board.actions(square) {
        if let SquareAction::Move(way) = *action {
            belts |= way;
        }
    }
    if arena.is_pad(square) { None } else { only(belts) }
}

impl TileLook {
    #[inline]
    pub fn at(arena: Arena, square: Square) -> Self {
        let actions = arena.board.actions(square);
        let is_pad = arena.is_pad(square);
        if actions.is_empty() && !is_pad {
            return Self { wear: wear(arena.board, square), ..Self::default() };
        }
        let mut look = Self::of(actions);
        if is_pad {
            look = Self { walls: look.walls, ..Self::pad() };
        }
        look.two_way_walls = arena.rules.walls == Walls::Both;
        if let Some(way) = only(look.belts) {
            for side in Direction::ALL {
                let Some(other) = lone_belt(arena, square.step(side)) else { continue };
                let leads_here = other == side.opposite();
                if (side == way) != leads_here {
                    look.joined |= side;
                }
            }
        }
        look
    }

    #[inline]
    pub fn of(actions: &[SquareAction]) -> Self {
        let mut look = Self::default();
        for action in actions {
            match *action {
                SquareAction::Push(way) => look.pushers |= way,
                SquareAction::Move(way) => look.belts |= way,
                SquareAction::Block(way) => look.walls |= way,
                SquareAction::Pit => look.pit = true,
                SquareAction::RotateLeft => look.lefts = look.lefts.saturating_add(1),
                SquareAction::RotateRight => look.rights = look.rights.saturating_add(1),
                SquareAction::Laser => look.lasers = look.lasers.saturating_add(1),
            }
        }
        look
    }

    /// A square of the checkpoint's pad.
    pub fn pad() -> Self {
        Self { pad: true, ..Self::default() }
    }

    /// In the order in which they are drawn, the floor first.
    pub fn layers(&self, dark: bool, working: Working) -> Vec<Layer> {
        let mut layers = vec![Spot::CENTRE.put(if dark { FLOOR } else { FLOOR.repainted(&PALE_STEEL) })];
        if let Some(wear) = self.wear {
            layers.push(Spot::CENTRE.put(WEAR[usize::from(wear)]));
        }
        let mut glyphs = self.glyphs();
        let mut room = self.within_walls();
        if let Some(way) = only(self.belts)
            && glyphs.len() <= 3
        {
            // The belt keeps its full size, and the rest ride on it, behind its leading arrow.
            glyphs.remove(0);
            self.belt_run(way, working.belt, glyphs.is_empty(), &mut layers);
            room = room.facing(way).moved(0.0, 0.15);
            for (place, glyph) in glyphs.iter().enumerate() {
                let (x, scale) = if glyphs.len() == 1 { (0.0, 0.62) } else { (place as f32 * 0.46 - 0.23, 0.5) };
                glyph.lay(room.moved(x, 0.0).scaled(scale).upright(), working, &mut layers);
            }
        } else {
            for (place, glyph) in glyphs.iter().enumerate() {
                glyph.lay(share_of(room, place, glyphs.len()), working, &mut layers);
            }
        }
        for way in self.walls.iter() {
            layers.push(Spot::CENTRE.facing(way).put(art!("squares/wall")));
        }
        if !self.two_way_walls {
            layers.extend(self.walls.iter().map(|way| Spot::CENTRE.facing(way).put(art!("squares/wall-spikes"))));
        }
        layers
    }

    /// The tops of its walls, to be laid over a robot that stands there.
    pub fn wall_caps(&self) -> Vec<Layer> {
        self.walls.iter().map(|way| Spot::CENTRE.facing(way).put(art!("squares/wall-cap"))).collect()
    }

    /// Belts come first, which [`Self::layers`] relies on.
    fn glyphs(&self) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = self.belts.iter().map(Glyph::Belt).collect();
        if self.pad {
            glyphs.push(Glyph::Pad);
        }
        if self.pit {
            glyphs.push(Glyph::Pit);
        }
        glyphs.extend(self.pushers.iter().map(Glyph::Pusher));
        for (clockwise, times) in [(false, self.lefts), (true, self.rights)] {
            if times > 0 {
                glyphs.push(Glyph::Gear { clockwise, times });
            }
        }
        if self.lasers > 0 {
            glyphs.push(Glyph::Laser { times: self.lasers });
        }
        glyphs
    }

    /// The part of the square that its walls leave free.
    fn within_walls(&self) -> Spot {
        let [north, east, south, west] = Direction::ALL.map(|way| if self.walls.contains(way) { 0.21 } else { 0.0 });
        let taken = f32::max(north + south, east + west);
        Spot::CENTRE.moved((west - east) / 2.0, (north - south) / 2.0).scaled(1.0 - taken)
    }

    /// A belt that bends or merges to meet its neighbours.
    fn belt_run(&self, way: Direction, run: f32, is_bare: bool, layers: &mut Vec<Layer>) {
        let spot = Spot::CENTRE.facing(way);
        let [ahead, right, behind, left] = [0, 1, 2, 3].map(|quarters| self.joined.contains(way.turned(quarters)));
        let bends = is_bare && !behind && left != right;
        if bends {
            layers.push(spot.mirrored_if(left).put(art!("squares/belt-bend")));
        } else {
            layers.push(spot.put(BELT));
            for (is_fed, mirrored) in [(right, false), (left, true)] {
                if is_fed {
                    layers.push(spot.mirrored_if(mirrored).put(art!("squares/belt-join")));
                }
            }
        }
        let arrows: &[f32] = if is_bare { &[0.25, 0.75] } else { &[0.8] };
        for start in arrows {
            let along = (start + run).fract();
            let arrow = if bends {
                spot.mirrored_if(left).moved(0.5, -0.5).turned(along - 1.0).moved(-0.5, 0.0).scaled(0.9)
            } else {
                spot.moved(0.0, 0.5 - along)
            };
            layers.push(arrow.put(BELT_ARROW));
        }
        if !ahead {
            layers.push(spot.put(BELT_END));
        }
        if !behind && !bends {
            layers.push(spot.turned(2.0).put(BELT_END));
        }
    }
}

/// Scattered, but the same in each mirrored quarter, so that a fair map looks fair.
#[inline]
fn wear(board: &Board, square: Square) -> Option<u8> {
    let beyond = board.side() as i16 + 1;
    let from_edge = |line: i16| u32::from(line.min(beyond - line).unsigned_abs());
    let row = from_edge(square.row());
    let column = from_edge(square.column());
    let scatter = ((row * 31 + column * 17 + row * column * 7).wrapping_mul(0x9e37_79b1) >> 29) as u8;
    (usize::from(scatter) < WEAR.len()).then_some(scatter)
}

/// Where one of `count` pictures goes.
fn share_of(room: Spot, place: usize, count: usize) -> Spot {
    match count {
        1 => room,
        2 => {
            let offset = place as f32 * 0.4 - 0.2;
            room.moved(offset, offset).scaled(0.58)
        }
        _ => {
            let across = (count - 1).isqrt() + 1;
            let centre = |place: usize| 0.94 * ((place as f32 + 0.5) / across as f32 - 0.5);
            room.moved(centre(place % across), centre(place / across)).scaled(0.96 / across as f32)
        }
    }
}

impl Glyph {
    fn lay(self, spot: Spot, working: Working, layers: &mut Vec<Layer>) {
        match self {
            Self::Pad => layers.push(spot.put(art!("squares/pad"))),
            Self::Pit => layers.push(spot.put(art!("squares/pit"))),
            Self::Belt(way) => {
                let spot = spot.facing(way);
                layers.extend([spot.put(BELT), spot.scaled(1.4).put(BELT_ARROW)]);
            }
            Self::Pusher(way) => {
                let spot = spot.facing(way);
                let stroke = (working.pusher * PI).sin() * 0.3;
                layers.push(spot.put(art!("squares/pusher-bed")));
                layers.push(spot.moved(0.0, -stroke).put(art!("squares/pusher-ram")));
                layers.push(spot.put(art!("squares/pusher")));
            }
            Self::Gear { clockwise, times } => {
                let wheel = spot.mirrored_if(!clockwise);
                layers.push(spot.put(art!("squares/gear-well")));
                layers.push(wheel.turned(working.gear).put(gear(clockwise)));
                layers.push(wheel.put(art!("squares/gear-arrow")));
                count(spot, times, layers);
            }
            Self::Laser { times } => {
                layers.push(spot.put(art!("squares/laser")));
                count(spot, times, layers);
            }
        }
    }
}

pub fn gear(clockwise: bool) -> Art {
    if clockwise { GEAR } else { GEAR.repainted(&LEFT_GEAR) }
}

/// Says how many times an action is listed, if more than once.
fn count(spot: Spot, times: u8, layers: &mut Vec<Layer>) {
    if times > 1 {
        let corner = spot.moved(0.28, 0.28);
        layers.push(corner.put(art!("squares/count")));
        layers.extend(corner.scaled(0.52 - 0.12 * times.ilog10() as f32).number(times.into(), INK));
    }
}
