//! Robots, buildings and crumbs as drawn shapes. Each seat has a shape as well as a colour.

use egui::Color32;

use crate::robogame::rules::Seat;
use crate::widgets::pen::{Pen, Point, regular_polygon};
use crate::widgets::theme::{Palette, rgb};

/// The smallest tile on which a value can be read, and the smallest on which the font does better than strokes.
const LEGIBLE: f32 = 9.0;
const FIT_FOR_TEXT: f32 = 15.0;

/// The digits 1 to 9 as strokes through a box from (0, 0) to (2, 4). Sprites cannot hold text.
const DIGITS: [&[[u8; 2]]; 9] = [
    &[[0, 1], [1, 0], [1, 4]],
    &[[0, 0], [2, 0], [2, 2], [0, 2], [0, 4], [2, 4]],
    &[[0, 0], [2, 0], [2, 2], [1, 2], [2, 2], [2, 4], [0, 4]],
    &[[0, 0], [0, 2], [2, 2], [2, 0], [2, 4]],
    &[[2, 0], [0, 0], [0, 2], [2, 2], [2, 4], [0, 4]],
    &[[2, 0], [0, 0], [0, 4], [2, 4], [2, 2], [0, 2]],
    &[[0, 0], [2, 0], [1, 4]],
    &[[0, 2], [0, 0], [2, 0], [2, 4], [0, 4], [0, 2], [2, 2]],
    &[[2, 2], [0, 2], [0, 0], [2, 0], [2, 4], [0, 4]],
];

pub fn colour(colours: &Palette, seat: Seat) -> Color32 {
    match seat {
        Seat::Blue => colours.blue,
        Seat::Red => colours.bad,
        Seat::Purple => colours.purple,
        Seat::Orange => colours.orange,
    }
}

pub fn street_colour(colours: &Palette) -> Color32 {
    if colours.dark { rgb(0x1b2029) } else { rgb(0xfafbfd) }
}

/// A square, a disc, a diamond or a hexagon that fills the pen's square.
pub fn emblem(pen: Pen, seat: Seat, fill: Color32) {
    match seat {
        Seat::Blue => pen.slab([0.0, 0.0], [0.94, 0.94], 0.1, fill),
        Seat::Red => pen.disc([0.0, 0.0], 0.5, fill),
        Seat::Purple => {
            let [long, short] = [0.5, 0.1];
            let corners = [[short, -long], [long, -short], [long, short], [short, long]];
            pen.polygon(&[corners, corners.map(|[x, y]| [-x, -y])].concat(), fill);
        }
        Seat::Orange => pen.polygon(&regular_polygon(6, 0.53), fill),
    }
}

/// A robot that faces `quarters` clockwise from north. Its body stays upright, so that its shape can be told.
pub fn robot(pen: Pen, colours: &Palette, seat: Seat, quarters: f32) {
    let nose = |size: f32| [[0.0, -0.42 - size], [size, -0.36], [-size, -0.36]];
    pen.turned(quarters).polygon(&nose(0.36), street_colour(colours));
    pen.turned(quarters).polygon(&nose(0.26), colours.text);
    emblem(pen.scaled(0.98), seat, colours.text);
    emblem(pen.scaled(0.82), seat, colour(colours, seat));
    pen.text([0.0, 0.0], seat.number(), 0.56, colours.on_strong);
}

/// Everything that a building's look depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Building {
    pub value: u8,
    pub owner: Option<Seat>,
    /// False where all buildings are worth the same, and digits would only be noise.
    pub shows_value: bool,
}

/// The more a building is worth, the more it stands out from the street. `with_font` must be false for a sprite.
pub fn building(pen: Pen, colours: &Palette, Building { value, owner, shows_value }: Building, with_font: bool) {
    let worth = if shows_value { f32::from(value - 1) / 8.0 } else { 0.5 };
    let ink = match owner {
        Some(seat) => {
            emblem(pen, seat, street_colour(colours).lerp_to_gamma(colour(colours, seat), 0.62 + 0.3 * worth));
            colours.on_strong
        }
        None => {
            let [cheap, dear] = if colours.dark { [0x394252, 0x5b677d] } else { [0xd3d9e4, 0xa5b0c3] }.map(rgb);
            pen.slab([0.0, 0.0], [0.94, 0.94], 0.14, cheap.lerp_to_gamma(dear, worth));
            colours.text.gamma_multiply(0.8)
        }
    };
    if shows_value && with_font && pen.size() >= FIT_FOR_TEXT {
        pen.text([0.0, 0.0], value, 0.6, ink);
    } else if shows_value && pen.size() >= LEGIBLE {
        // Whole pixels keep such small strokes sharp.
        let pixel = 1.0 / pen.size();
        let centre = (pen.size().round() / 2.0 + 0.5).fract() * pixel;
        let [across, down] = [0.13, 0.24].map(|reach| (reach / pixel).round().max(1.0) * pixel);
        let place = |[x, y]: [u8; 2]| -> Point {
            [centre + (f32::from(x) - 1.0) * across, centre + (f32::from(y) / 2.0 - 1.0) * down]
        };
        for stroke in DIGITS[usize::from(value) - 1].windows(2) {
            pen.round_line(&[place(stroke[0]), place(stroke[1])], pixel.max(0.07), ink);
        }
    }
}
