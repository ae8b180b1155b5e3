//! The pictures of squares. A square with several actions shows them all.

use egui::{Color32, Painter, Rect, Vec2, vec2};

use crate::rules::{Arena, Board, Direction, HouseRules, Square, SquareAction, Walls};
use crate::widgets::pen::{Pen, Point, arc, polar};
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::{Palette, rgb};

pub const HAZARD: Color32 = rgb(0xe3b62c);
pub const BEAM: Color32 = rgb(0xff4560);

/// All that a square's picture depends on. Directions are sets, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileLook {
    shaded: bool,
    walls: u8,
    two_way_walls: bool,
    belts: u8,
    pushers: u8,
    pit: bool,
    lasers: u8,
    lefts: u8,
    rights: u8,
}

/// One picture within a tile.
#[derive(Clone, Copy)]
enum Glyph {
    Pit,
    Belt(Direction),
    Pusher(Direction),
    Gear { clockwise: bool, times: u8 },
    Laser { times: u8 },
}

fn ways(set: u8) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&way| set & (1 << way as u8) != 0)
}

impl TileLook {
    pub fn at(arena: Arena, square: Square) -> Self {
        let actions = arena.board.actions(square);
        let two_way_walls = arena.rules.walls == Walls::Both;
        Self { shaded: (square.row() + square.column()) % 2 == 1, two_way_walls, ..Self::of(actions) }
    }

    pub fn of(actions: &[SquareAction]) -> Self {
        let mut look = Self::default();
        for action in actions {
            match *action {
                SquareAction::Push(way) => look.pushers |= 1 << way as u8,
                SquareAction::Move(way) => look.belts |= 1 << way as u8,
                SquareAction::Block(way) => look.walls |= 1 << way as u8,
                SquareAction::Pit => look.pit = true,
                SquareAction::RotateLeft => look.lefts = look.lefts.saturating_add(1),
                SquareAction::RotateRight => look.rights = look.rights.saturating_add(1),
                SquareAction::Laser => look.lasers = look.lasers.saturating_add(1),
            }
        }
        look
    }

    pub fn draw(&self, pen: Pen, colours: &Palette) {
        let side = 1.0 - (1.6 / pen.size()).clamp(0.03, 0.1);
        pen.slab([0.0, 0.0], [side, side], 0.07, colours.floor[usize::from(self.shaded)]);

        let mut glyphs: Vec<Glyph> = ways(self.belts).map(Glyph::Belt).collect();
        glyphs.extend(self.pit.then_some(Glyph::Pit));
        glyphs.extend(ways(self.pushers).map(Glyph::Pusher));
        for (clockwise, times) in [(false, self.lefts), (true, self.rights)] {
            glyphs.extend((times > 0).then_some(Glyph::Gear { clockwise, times }));
        }
        glyphs.extend((self.lasers > 0).then_some(Glyph::Laser { times: self.lasers }));

        match glyphs[..] {
            [] => {}
            [only] => only.draw(pen, colours),
            [belt @ Glyph::Belt(_), rider @ (Glyph::Gear { .. } | Glyph::Laser { .. })] => {
                belt.draw(pen, colours);
                rider.draw(pen.scaled(0.58), colours);
            }
            [first, second] => {
                first.draw(pen.moved([-0.2, -0.2]).scaled(0.54), colours);
                second.draw(pen.moved([0.2, 0.2]).scaled(0.54), colours);
            }
            _ => {
                let across = (glyphs.len() - 1).isqrt() + 1;
                let centre = |place: usize| 0.88 * ((place as f32 + 0.5) / across as f32 - 0.5);
                for (place, glyph) in glyphs.iter().enumerate() {
                    glyph.draw(
                        pen.moved([centre(place % across), centre(place / across)]).scaled(0.86 / across as f32),
                        colours,
                    );
                }
            }
        }
        ways(self.walls).for_each(|way| wall(pen.facing(way), colours, self.two_way_walls));
    }
}

impl Glyph {
    fn draw(self, pen: Pen, colours: &Palette) {
        match self {
            Self::Pit => pit(pen),
            Self::Belt(way) => belt(pen.facing(way), colours),
            Self::Pusher(way) => pusher(pen.facing(way), colours),
            Self::Gear { clockwise, times } => {
                gear(pen, colours, clockwise);
                repeat_mark(pen, times);
            }
            Self::Laser { times } => {
                laser(pen, colours);
                repeat_mark(pen, times);
            }
        }
    }
}

fn themed(colours: &Palette, dark: u32, light: u32) -> Color32 {
    rgb(if colours.dark { dark } else { light })
}

fn repeat_mark(pen: Pen, times: u8) {
    if times > 1 {
        pen.disc([0.27, 0.27], 0.19, Color32::WHITE);
        pen.text([0.27, 0.27], times, 0.27, Color32::BLACK);
    }
}

fn pit(pen: Pen) {
    pen.slab([0.0, 0.0], [0.88, 0.88], 0.06, rgb(0x2a2410));
    for side in Direction::ALL {
        for x in [-0.33, -0.13, 0.07, 0.27] {
            pen.facing(side).polygon(&[[x, -0.44], [x + 0.1, -0.44], [x + 0.04, -0.36], [x - 0.06, -0.36]], HAZARD);
        }
    }
    pen.slab([0.0, 0.0], [0.72, 0.72], 0.03, rgb(0x14171e));
    pen.slab([0.0, 0.03], [0.6, 0.6], 0.04, rgb(0x020305));
}

fn belt(pen: Pen, colours: &Palette) {
    pen.slab([0.0, 0.0], [0.72, 1.0], 0.0, themed(colours, 0x2d6156, 0x2f8f78));
    pen.slab([0.0, 0.0], [0.62, 1.0], 0.0, themed(colours, 0x183631, 0xb4e6d6));
    for y in [-0.333, 0.0, 0.333] {
        pen.line(&[[-0.19, y + 0.08], [0.0, y - 0.08], [0.19, y + 0.08]], 0.07, themed(colours, 0x45d6ac, 0x0b6f58));
    }
}

fn pusher(pen: Pen, colours: &Palette) {
    pen.slab([0.0, 0.12], [0.13, 0.36], 0.0, themed(colours, 0xcfd4dc, 0x6c7686));
    pen.slab([0.0, 0.33], [0.7, 0.17], 0.04, themed(colours, 0x93711a, 0x7d5c08));
    pen.polygon(&[[0.0, -0.38], [0.29, 0.03], [-0.29, 0.03]], themed(colours, 0xf5c842, 0xd89600));
}

/// The two ways differ in colour as well as in their arrows.
fn gear(pen: Pen, colours: &Palette, clockwise: bool) {
    let (body, arrow) = if clockwise {
        (themed(colours, 0x54418f, 0x7a5bd0), themed(colours, 0xdccfff, 0xffffff))
    } else {
        (themed(colours, 0x7c3a74, 0xb04ea3), themed(colours, 0xffd0f6, 0xffffff))
    };
    for tooth in 0..5 {
        pen.turned(tooth as f32 * 0.4).slab([0.0, 0.0], [0.13, 0.84], 0.02, body);
    }
    pen.disc([0.0, 0.0], 0.35, body);
    let mirror = |[x, y]: Point| [if clockwise { x } else { -x }, y];
    pen.line(&arc([0.0, 0.0], 0.2, 0.33, 1.02).into_iter().map(mirror).collect::<Vec<_>>(), 0.065, arrow);
    pen.polygon(&[polar(0.33, 0.0), polar(0.23, 0.15), polar(0.06, 0.02)].map(mirror), arrow);
}

fn laser(pen: Pen, colours: &Palette) {
    let red = themed(colours, 0xff5670, 0xd8203e);
    pen.disc([0.0, 0.0], 0.29, themed(colours, 0x4c1c28, 0xffd5db));
    pen.ring([0.0, 0.0], 0.28, 0.045, red);
    pen.disc([0.0, 0.0], 0.09, red);
    for way in Direction::ALL {
        pen.facing(way).line(&[[0.0, -0.17], [0.0, -0.39]], 0.045, red);
    }
}

/// A wall along the top. Its teeth point at whoever it holds in.
fn wall(pen: Pen, colours: &Palette, two_way: bool) {
    let ivory = themed(colours, 0xf1e7d0, 0x343a48);
    let thickness = if two_way { 0.15 } else { 0.1 };
    pen.slab([0.0, thickness / 2.0 - 0.5], [1.0, thickness], 0.02, ivory);
    for x in [-0.28, 0.0, 0.28].into_iter().filter(|_| !two_way) {
        pen.polygon(&[[x - 0.085, -0.41], [x + 0.085, -0.41], [x, -0.29]], ivory);
    }
}

/// A whole map in a small square.
pub fn thumbnail(painter: &Painter, rect: Rect, board: &Board, sprites: &mut Sprites<TileLook>, colours: &Palette) {
    let (pixels, side) = (painter.pixels_per_point(), f32::from(board.side()));
    let fitted = rect.size().min_elem() * pixels / side;
    let tile = if fitted > 5.0 { fitted.floor() } else { fitted } / pixels;
    let origin = ((rect.center() - Vec2::splat(tile * side / 2.0)) * pixels).round() / pixels;
    let arena = Arena { board, rules: HouseRules::default() };
    let tiles = board.size().squares().map(|square| {
        let corner = origin + vec2(f32::from(square.column() - 1), f32::from(square.row() - 1)) * tile;
        (Rect::from_min_size(corner, Vec2::splat(tile)), TileLook::at(arena, square))
    });
    if tile * pixels > 40.0 {
        tiles.for_each(|(rect, look)| look.draw(Pen::new(painter, rect), colours));
    } else {
        sprites.paint(painter, tiles, |pen, look| look.draw(pen, colours));
    }
}
