//! The pictures of robots, flags and hearts. The players differ in shape and number as well as in colour.

use egui::Color32;

use crate::rules::Player;
use crate::widgets::pen::{Pen, Point, arc, regular_polygon};
use crate::widgets::theme::{Palette, rgb};

/// A robot that faces up the pen.
pub fn robot(pen: Pen, player: Player, colours: &Palette) {
    let (dark, colour) = (rgb(0x0d1016), colours.player(player));
    for x in [-0.3, 0.3] {
        pen.slab([x, 0.05], [0.17, 0.66], 0.07, dark);
        for y in [-0.16, -0.02, 0.12, 0.26] {
            pen.slab([x, y], [0.11, 0.04], 0.0, rgb(0x707b8e));
        }
    }
    pen.slab([0.0, -0.32], [0.19, 0.32], 0.05, dark);
    pen.slab([0.0, -0.32], [0.12, 0.26], 0.04, rgb(0xf2f5fa));
    pen.slab([0.0, -0.42], [0.12, 0.06], 0.03, super::tiles::BEAM);
    let body = pen.moved([0.0, 0.05]);
    for (size, colour) in [(1.0, dark), (0.88, colour)] {
        match player {
            Player::One => body.scaled(size).slab([0.0, 0.0], [0.6, 0.62], 0.14, colour),
            Player::Two => body.scaled(size).polygon(&regular_polygon(6, 0.37), colour),
        }
    }
    body.text([0.0, 0.0], player.number(), 0.34, colours.on_strong);
}

/// A destination: player 1's flag is square, and player 2's a pennant.
pub fn flag(pen: Pen, player: Player, colours: &Palette) {
    let colour = colours.player(player);
    pen.faded(0.25).slab([0.0, 0.0], [0.96, 0.96], 0.07, colour);
    match player {
        Player::One => pen.slab([0.05, -0.14], [0.52, 0.38], 0.03, colour),
        Player::Two => pen.polygon(&[[-0.22, -0.38], [0.4, -0.14], [-0.22, 0.1]], colour),
    }
    pen.round_line(&[[-0.23, -0.36], [-0.23, 0.36]], 0.055, colours.text);
    pen.text([if player == Player::One { 0.05 } else { -0.03 }, -0.14], player.number(), 0.25, colours.on_strong);
}

pub fn heart(pen: Pen, full: bool, colour: Color32) {
    let left = arc([-0.21, -0.16], 0.25, 0.63, 1.155);
    let right: Vec<Point> = left.iter().rev().map(|&[x, y]| [-x, y]).collect();
    let tip = [0.0, 0.42];
    if full {
        // A heart is not convex, so each half is filled by itself.
        pen.polygon(&[&left[..], &[[0.03, -0.1], tip]].concat(), colour);
        pen.polygon(&[&[tip, [-0.03, -0.1]], &right[..]].concat(), colour);
    } else {
        pen.outline(&[&left[..], &right[1..], &[tip]].concat(), 0.08, colour);
    }
}
