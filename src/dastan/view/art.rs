//! The pictures: each is drawn in a unit square, and knows nothing of the game around it.

use egui::Color32;

use crate::common::player::Player;
use crate::dastan::rules::{Cell, FULL_HEALTH, Position, Rank, forward};
use crate::widgets::pen::{Pen, Point, arc, polar, regular_polygon};
use crate::widgets::theme::{Palette, rgb};

const SOOT: Color32 = rgb(0x14171e);
const GOLD: Color32 = rgb(0xffd75e);
const STEEL: Color32 = rgb(0xe3eaf4);
const EARTH: Color32 = rgb(0x8a6240);
const FUR: Color32 = rgb(0xd9b382);
const FLAME: Color32 = rgb(0xff7a2e);

fn mirrored(points: &[Point], side: f32) -> Vec<Point> {
    points.iter().map(|&[x, y]| [x * side, y]).collect()
}

/// Player 1's pieces are squares and player 2's hexagons, as in the other games.
fn body(pen: Pen, owner: Player, radius: f32, colour: Color32) {
    match owner {
        Player::One => pen.slab([0.0, 0.0], [radius * 1.72; 2], radius * 0.42, colour),
        Player::Two => pen.polygon(&regular_polygon(6, radius * 1.08), colour),
    }
}

/// Forward is down the screen for player 1.
fn facing_enemy(pen: Pen, owner: Player) -> Pen {
    match owner {
        Player::One => pen.turned(2.0),
        Player::Two => pen,
    }
}

pub fn piece(pen: Pen, colours: &Palette, owner: Player, rank: Rank, is_aqrab: bool) {
    let colour = colours.player(owner);
    let ink = colours.on_strong;
    let radius = match rank {
        Rank::Ordinary => 0.29,
        Rank::Mirza => 0.34,
        Rank::Giant => 0.42,
    };
    body(pen.moved([0.0, 0.03]), owner, radius + 0.02, Color32::from_black_alpha(70));
    if rank != Rank::Ordinary {
        body(pen, owner, radius + 0.035, GOLD);
    }
    body(pen, owner, radius, colour);
    match rank {
        _ if is_aqrab => scorpion(pen.scaled(radius * 2.0), ink),
        Rank::Ordinary => {
            facing_enemy(pen, owner).round_line(&[[-0.1, -0.11], [0.0, -0.19], [0.1, -0.11]], 0.05, ink);
            pen.text([0.0, -0.05 * f32::from(forward(owner))], owner.number(), 0.27, ink);
        }
        Rank::Mirza => crown(pen.scaled(0.5), ink),
        Rank::Giant => helm(pen.scaled(0.72), ink, colour),
    }
    if is_aqrab && rank != Rank::Ordinary {
        crown(pen.moved([0.0, -radius - 0.04]).scaled(0.3), GOLD);
    }
}

pub fn crown(pen: Pen, colour: Color32) {
    for (tip, left, right) in [([-0.4, -0.24], -0.32, 0.02), ([0.0, -0.38], -0.22, 0.22), ([0.4, -0.24], -0.02, 0.32)] {
        pen.polygon(&[tip, [right, 0.18], [left, 0.18]], colour);
        pen.disc(tip, 0.07, colour);
    }
    pen.slab([0.0, 0.3], [0.66, 0.13], 0.04, colour);
}

fn helm(pen: Pen, ink: Color32, face: Color32) {
    pen.disc([0.0, -0.02], 0.25, ink);
    pen.slab([0.0, 0.15], [0.5, 0.36], 0.08, ink);
    for side in [-1.0, 1.0] {
        pen.polygon(&mirrored(&[[0.18, -0.14], [0.38, -0.4], [0.39, -0.12], [0.22, 0.05]], side), ink);
        pen.round_line(&mirrored(&[[0.06, 0.06], [0.17, 0.01]], side), 0.065, face);
    }
    pen.slab([0.0, 0.25], [0.07, 0.2], 0.02, face);
}

fn scorpion(pen: Pen, ink: Color32) {
    pen.slab([0.0, -0.02], [0.19, 0.34], 0.09, ink);
    pen.round_line(&arc([0.13, 0.17], 0.13, 0.75, 0.22), 0.075, ink);
    pen.polygon(&[[0.2, 0.16], [0.24, 0.03], [0.32, 0.16]], ink);
    for side in [-1.0, 1.0] {
        pen.line(&mirrored(&[[0.05, -0.14], [0.19, -0.16], [0.2, -0.22]], side), 0.05, ink);
        pen.round_line(&arc([0.18 * side, -0.29], 0.065, 0.12, 0.88), 0.055, ink);
        for y in [-0.07, 0.01] {
            pen.line(&mirrored(&[[0.05, y], [0.17, y - 0.01], [0.22, y + 0.04]], side), 0.03, ink);
        }
    }
}

fn kotla(pen: Pen, colours: &Palette, owner: Player, fallen: bool) {
    let colour = if fallen { colours.weak } else { colours.player(owner) };
    let [ground, stone] = [0.16, 0.52].map(|share| colours.floor[0].lerp_to_gamma(colour, share));
    pen.slab([0.0, 0.0], [0.97; 2], 0.08, ground);
    pen.slab([0.0, 0.16], [0.7, 0.56], 0.0, stone);
    for x in [-0.12, 0.12] {
        pen.slab([x, -0.15], [0.13, 0.12], 0.0, stone);
    }
    for x in [-0.35, 0.35] {
        pen.slab([x, 0.06], [0.2, 0.76], 0.0, stone);
        for tooth in [-0.068, 0.068] {
            pen.slab([x + tooth, -0.36], [0.08, 0.15], 0.0, stone);
        }
        pen.slab([x, -0.12], [0.045, 0.13], 0.02, ground);
    }
    pen.disc([0.0, 0.24], 0.11, ground);
    pen.slab([0.0, 0.35], [0.22, 0.22], 0.0, ground);
    pen.text([0.0, 0.02], owner.number(), 0.2, colours.text);
    if fallen {
        pen.line(&[[0.1, -0.4], [-0.12, -0.1], [0.1, 0.08], [-0.1, 0.44]], 0.07, ground);
    }
}

pub fn mole(pen: Pen, colours: &Palette, owner: Player) {
    body(pen.moved([0.0, -0.03]), owner, 0.23, colours.player(owner));
    for x in [-0.09, 0.09] {
        pen.disc([x, -0.1], 0.03, SOOT);
    }
    pen.disc([0.0, -0.01], 0.05, rgb(0xffc2cf));
    pen.polygon(&[[-0.42, 0.33], [-0.32, 0.15], [-0.15, 0.07], [0.15, 0.07], [0.32, 0.15], [0.42, 0.33]], EARTH);
    for at in [[-0.2, 0.23], [0.02, 0.17], [0.22, 0.25]] {
        pen.disc(at, 0.03, rgb(0x5e4028));
    }
}

/// A meerkat on its mound in a scarf of its owner's colour, or only the burrow.
pub fn muraqib(pen: Pen, colours: &Palette, owner: Player, watching: bool) {
    pen.slab([0.0, 0.37], [0.62, 0.16], 0.08, colours.player(owner));
    if !watching {
        pen.slab([0.0, 0.35], [0.36, 0.08], 0.04, SOOT);
        return;
    }
    pen.round_line(&[[0.08, 0.28], [0.22, 0.24], [0.27, 0.08]], 0.05, EARTH);
    pen.slab([0.0, 0.09], [0.27, 0.5], 0.13, EARTH);
    pen.slab([0.0, 0.11], [0.16, 0.36], 0.08, FUR);
    for x in [-0.15, 0.15] {
        pen.disc([x, -0.31], 0.05, EARTH);
    }
    pen.disc([0.0, -0.26], 0.155, EARTH);
    pen.disc([0.0, -0.255], 0.13, FUR);
    for at in [[-0.06, -0.29], [0.06, -0.29], [0.0, -0.21]] {
        pen.disc(at, 0.03, SOOT);
    }
    body(pen.moved([0.0, -0.04]), owner, 0.095, colours.player(owner));
}

pub fn bomb(pen: Pen, alone: bool) {
    pen.round_line(&[[0.12, -0.14], [0.21, -0.28], [0.3, -0.3]], 0.06, FUR);
    pen.disc([0.0, 0.06], 0.3, STEEL);
    pen.disc([0.0, 0.06], 0.27, SOOT);
    burst(pen.moved([0.32, -0.31]).scaled(0.3));
    if alone {
        pen.text([0.0, 0.06], "?", 0.38, STEEL);
    } else {
        pen.round_line(&arc([0.0, 0.06], 0.17, 0.76, 0.92), 0.05, STEEL);
    }
}

pub fn burst(pen: Pen) {
    for (size, colour) in [(0.5, FLAME), (0.3, GOLD)] {
        for ray in 0..8 {
            let turn = ray as f32 / 8.0;
            pen.polygon(&[polar(size, turn), polar(size * 0.45, turn + 0.13), polar(size * 0.45, turn - 0.13)], colour);
        }
        pen.disc([0.0, 0.0], size * 0.5, colour);
    }
}

/// A cog with an eye.
pub fn machine(pen: Pen, colours: &Palette) {
    for quarters in [0.0, 0.5, 1.0, 1.5] {
        pen.turned(quarters).slab([0.0, 0.0], [0.15, 0.78], 0.03, colours.purple);
    }
    pen.disc([0.0, 0.0], 0.3, colours.purple);
    pen.disc([0.0, 0.0], 0.2, SOOT);
    pen.disc([0.0, 0.0], 0.11, rgb(0xff4d5e));
    pen.disc([-0.04, -0.04], 0.035, STEEL);
}

/// A row of links across the wearer's front.
pub fn chainmail(pen: Pen, owner: Player) {
    for (width, colour) in [(0.06, SOOT), (0.028, STEEL)] {
        for link in -3..=3 {
            facing_enemy(pen, owner).ring(polar(0.38, link as f32 * 0.045), 0.06 - width / 2.0, width, colour);
        }
    }
}

/// A bolt on each side of a piece.
pub fn paralysis(pen: Pen) {
    for (width, colour) in [(0.1, SOOT), (0.05, rgb(0xb6f25a))] {
        for side in [-1.0, 1.0] {
            let bolt = [[0.36, -0.27], [0.25, -0.05], [0.38, 0.02], [0.27, 0.26]];
            pen.round_line(&mirrored(&bolt, side), width, colour);
        }
    }
}

pub fn health_bar(pen: Pen, colours: &Palette, health: u8) {
    let width = 0.64 * f32::from(health) / f32::from(FULL_HEALTH);
    let colour = match health {
        0..=3 => colours.bad,
        4..=6 => colours.warning,
        7.. => colours.good,
    };
    pen.slab([0.0, 0.42], [0.69, 0.11], 0.05, colours.background);
    pen.slab([width / 2.0 - 0.32, 0.42], [width, 0.065], 0.03, colour);
    if health < FULL_HEALTH {
        pen.disc([0.33, 0.33], 0.15, colour);
        pen.text([0.33, 0.33], health, 0.24, colours.on_strong);
    }
}

/// A warning triangle.
pub fn alert(pen: Pen, colours: &Palette) {
    pen.polygon(&[[0.0, -0.56], [0.58, 0.46], [-0.58, 0.46]], colours.background);
    pen.polygon(&[[0.0, -0.42], [0.46, 0.39], [-0.46, 0.39]], colours.bad);
    pen.slab([0.0, 0.0], [0.12, 0.3], 0.04, colours.on_strong);
    pen.disc([0.0, 0.26], 0.065, colours.on_strong);
}

pub fn floor(pen: Pen, colours: &Palette, position: &Position, cell: Cell) {
    match position.geometry().kotla_owner(cell) {
        Some(owner) => kotla(pen, colours, owner, !position.kotlas(owner).contains(cell)),
        None => pen.slab([0.0, 0.0], [0.97; 2], 0.08, colours.floor[(cell.row() + cell.column()) as usize % 2]),
    }
}
