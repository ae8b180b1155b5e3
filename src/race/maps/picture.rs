//! A map as an SVG or PNG file, with its rows and columns numbered. It knows no window.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;

use resvg::tiny_skia::{PixmapPaint, Transform};

use crate::common::svg::{self, Layer, Spot, art};
use crate::race::tile_look::{TileLook, Working};
use crate::rules::Arena;

/// How many pixels a square may have along its side.
pub const SQUARE_PIXELS: RangeInclusive<u32> = 4..=512;
const LARGEST_PNG: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("a picture's name must end in .svg or .png")]
    UnknownFormat,
    #[error("the picture would be {0} pixels wide, and a PNG may be {LARGEST_PNG}; use smaller squares, or SVG")]
    TooLarge(u32),
}

impl Format {
    /// Goes by the name's ending.
    pub fn of(path: &Path) -> Result<Self, PictureError> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(PictureError::UnknownFormat),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// The dark theme's colours. Otherwise the floor is pale and the margin white, for paper.
    pub dark: bool,
    /// Brought within [`SQUARE_PIXELS`]. By default 80, or fewer to keep the map within 4,096 pixels.
    pub square_pixels: Option<u32>,
}

/// The contents of a picture file.
pub fn export(arena: Arena, format: Format, style: Style) -> Result<Vec<u8>, PictureError> {
    let side = u32::from(arena.board.side());
    let square = style.square_pixels.unwrap_or((4096 / side).min(80));
    let square = square.clamp(*SQUARE_PIXELS.start(), *SQUARE_PIXELS.end());
    let sheet = Sheet { arena, dark: style.dark, square, margin: square / 2 };
    match format {
        Format::Svg => Ok(sheet.svg().into_bytes()),
        Format::Png if sheet.pixels() > LARGEST_PNG => Err(PictureError::TooLarge(sheet.pixels())),
        Format::Png => Ok(sheet.png()),
    }
}

/// A picture's layout, in pixels.
struct Sheet<'a> {
    arena: Arena<'a>,
    dark: bool,
    square: u32,
    margin: u32,
}

impl Sheet<'_> {
    fn pixels(&self) -> u32 {
        u32::from(self.arena.board.side()) * self.square + 2 * self.margin
    }

    fn squares(&self) -> f32 {
        self.pixels() as f32 / self.square as f32
    }

    /// How far the middle of a row or column lies from the map's.
    fn offset(&self, line: i16) -> f32 {
        f32::from(line) - f32::from(self.arena.board.side() + 1) / 2.0
    }

    /// The margin with its numbers, and a ground that hides the seams between squares.
    fn surround(&self) -> Vec<Layer> {
        let (paper, ink) = if self.dark { ([0x2b, 0x25, 0x22], [0xe3, 0xd5, 0xba]) } else { ([0xff; 3], [0x3a; 3]) };
        let side = self.arena.board.side();
        let backdrop = art!("squares/backdrop");
        let mut layers = vec![
            Spot::CENTRE.scaled(self.squares()).put(backdrop.inked(paper)),
            Spot::CENTRE.scaled(f32::from(side) + 0.06).put(backdrop.inked([0x3a, 0x39, 0x36])),
        ];
        let edge = -f32::from(side) / 2.0 - 0.26;
        for line in 1..=side {
            let along = self.offset(line as i16);
            for spot in [Spot::CENTRE.moved(along, edge), Spot::CENTRE.moved(edge, along)] {
                layers.extend(spot.scaled(if side < 100 { 0.5 } else { 0.4 }).number(line, ink));
            }
        }
        layers
    }

    fn svg(&self) -> String {
        let mut layers = self.surround();
        for square in self.arena.board.size().squares() {
            for mut layer in TileLook::at(self.arena, square).layers(self.dark, Working::default()) {
                layer.spot.x += self.offset(square.column());
                layer.spot.y += self.offset(square.row());
                layers.push(layer);
            }
        }
        svg::document(&layers, self.squares(), self.pixels())
    }

    fn png(&self) -> Vec<u8> {
        let mut image = svg::blank(self.pixels(), self.pixels());
        svg::draw(&mut image, &self.surround(), self.square as f32);
        let mut drawn = HashMap::new();
        for square in self.arena.board.size().squares() {
            let tile = drawn.entry(TileLook::at(self.arena, square)).or_insert_with_key(|look| {
                let mut tile = svg::blank(self.square, self.square);
                svg::draw(&mut tile, &look.layers(self.dark, Working::default()), self.square as f32);
                tile
            });
            let start = |line: i16| (self.margin + (line as u32 - 1) * self.square) as i32;
            let x = start(square.column());
            let y = start(square.row());
            image.draw_pixmap(x, y, tile.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
        image.encode_png().expect("writing to memory cannot fail")
    }
}
