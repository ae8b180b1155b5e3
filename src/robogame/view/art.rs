//! Robots, buildings and crumbs as drawn shapes. Each seat has a shape as well as a colour.

use egui::Color32;

use crate::common::svg::{Layer, Spot, art};
use crate::robogame::rules::Seat;
use crate::widgets::pen::{Pen, regular_polygon};
use crate::widgets::theme::{Palette, rgb};

/// The smallest tile on which a value can be read, in pixels.
pub const LEGIBLE: f32 = 9.0;

pub fn colour(colours: &Palette, seat: Seat) -> Color32 {
    match seat {
        Seat::Blue => colours.blue,
        Seat::Red => colours.bad,
        Seat::Purple => colours.purple,
        Seat::Orange => colours.orange,
    }
}

pub fn street_colour(colours: &Palette) -> Color32 {
    if colours.dark { rgb(0x221e1b) } else { rgb(0xfcf7ea) }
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
    pub is_legible: bool,
}

/// The more a building is worth, the more it stands out from the street.
pub fn building(colours: &Palette, Building { value, owner, shows_value, is_legible }: Building) -> Vec<Layer> {
    let worth = if shows_value { f32::from(value - 1) / 8.0 } else { 0.5 };
    let (fill, ink) = match owner {
        Some(seat) => {
            (street_colour(colours).lerp_to_gamma(colour(colours, seat), 0.62 + 0.3 * worth), colours.on_strong)
        }
        None => {
            let [cheap, dear] = if colours.dark { [0x453e37, 0x6e6459] } else { [0xddd4c0, 0xb5a88e] }.map(rgb);
            (cheap.lerp_to_gamma(dear, worth), colours.text)
        }
    };
    let shape = match owner {
        None | Some(Seat::Blue) => art!("city/square"),
        Some(Seat::Red) => art!("city/disc"),
        Some(Seat::Purple) => art!("city/diamond"),
        Some(Seat::Orange) => art!("city/hexagon"),
    };
    let channels = |colour: Color32| [colour.r(), colour.g(), colour.b()];
    let mut layers = vec![Spot::CENTRE.put(shape.inked(channels(fill)))];
    if shows_value && is_legible {
        layers.extend(Spot::CENTRE.scaled(1.25).number(value.into(), channels(ink)));
    }
    layers
}
