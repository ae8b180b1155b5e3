//! The SVG files of `data/art`, laid over each other and turned into pixels or into one SVG. It knows no window.
//!
//! Every file is centred on (0, 0), at 100 units to a square. When a picture is small, its parts of class `fine` are
//! left out and its strokes of class `mark` are thickened.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex};

pub use resvg::tiny_skia::Pixmap;
use resvg::tiny_skia::Transform;
use resvg::usvg::{Options, Resolvers, Tree};

use super::grid::Direction;
use super::sync::lock;

pub const UNITS: f32 = 100.0;
/// With fewer pixels than this to a square, a picture is small.
pub const DETAILED: f32 = 38.0;
const SMALL_STYLE: &str = ".fine { display: none } .mark { stroke-width: 9.5 }";

/// Builds in a file of `data/art`, named without its ending.
macro_rules! art {
    ($name:expr) => {
        $crate::common::svg::Art::new(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/art/", $name, ".svg")),
        )
    };
}
pub(crate) use art;

/// The colour of outlines and lettering.
pub const INK: [u8; 3] = [0x14, 0x17, 0x1c];

/// Colours to swap in a file, each as it is spelled there.
pub struct Paint {
    pub name: &'static str,
    pub swaps: &'static [(&'static str, &'static str)],
}

/// One file, in certain colours.
#[derive(Clone, Copy)]
pub struct Art {
    name: &'static str,
    source: &'static str,
    paint: &'static Paint,
    /// What the file's `currentColor` stands for.
    ink: [u8; 3],
}

pub const DIGITS: [Art; 10] = [
    art!("digits/0"),
    art!("digits/1"),
    art!("digits/2"),
    art!("digits/3"),
    art!("digits/4"),
    art!("digits/5"),
    art!("digits/6"),
    art!("digits/7"),
    art!("digits/8"),
    art!("digits/9"),
];

impl Art {
    pub const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, paint: &Paint { name: "", swaps: &[] }, ink: INK }
    }

    pub const fn repainted(self, paint: &'static Paint) -> Self {
        Self { paint, ..self }
    }

    pub const fn inked(self, ink: [u8; 3]) -> Self {
        Self { ink, ..self }
    }

    pub fn extent(self) -> Extent {
        let size = self.tree(false).size();
        Extent { width: size.width() / UNITS, height: size.height() / UNITS }
    }

    fn identity(self) -> (&'static str, &'static str, [u8; 3]) {
        (self.name, self.paint.name, self.ink)
    }

    fn text(self) -> String {
        let [red, green, blue] = self.ink;
        let mut text = self.source.replace("currentColor", &format!("#{red:02X}{green:02X}{blue:02X}"));
        for (old, new) in self.paint.swaps {
            text = text.replace(old, new);
        }
        text
    }

    fn tree(self, small: bool) -> Arc<Tree> {
        type Parsed = HashMap<(Art, bool), Arc<Tree>>;
        static PARSED: LazyLock<Mutex<Parsed>> = LazyLock::new(Mutex::default);
        let parse = || {
            let options = Options { style_sheet: small.then(|| SMALL_STYLE.to_owned()), ..Options::default() };
            Arc::new(Tree::from_str(&self.text(), &options, &Resolvers::default()).expect("built-in art is valid SVG"))
        };
        lock(&PARSED).entry((self, small)).or_insert_with(parse).clone()
    }

    /// Its contents as a group, with every id made its own.
    fn group(self, id: &str) -> String {
        let text = self.text();
        let inside = text.split_once('>').map_or("", |(_, rest)| rest).replace("</svg>", "");
        let inside = inside
            .replace(" id=\"", &format!(" id=\"{id}-"))
            .replace("url(#", &format!("url(#{id}-"))
            .replace("href=\"#", &format!("xlink:href=\"#{id}-"));
        format!("<g id=\"{id}\">{}\n</g>\n", inside.trim_end())
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Art {}

impl Hash for Art {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// A width and a height, in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub width: f32,
    pub height: f32,
}

/// Where something lies in a picture, in squares from the picture's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    pub scale: f32,
    /// Clockwise.
    pub quarters: f32,
    /// Whether left and right are swapped, before the turn.
    pub mirrored: bool,
}

impl Spot {
    pub const CENTRE: Self = Self { x: 0.0, y: 0.0, scale: 1.0, quarters: 0.0, mirrored: false };

    /// Moved along its own axes, in its own size.
    pub fn moved(self, x: f32, y: f32) -> Self {
        let x = if self.mirrored { -x } else { x };
        let (sin, cos) = (self.quarters * FRAC_PI_2).sin_cos();
        Self { x: self.x + (x * cos - y * sin) * self.scale, y: self.y + (x * sin + y * cos) * self.scale, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn turned(self, quarters: f32) -> Self {
        Self { quarters: self.quarters + if self.mirrored { -quarters } else { quarters }, ..self }
    }

    /// Turned so that a picture drawn pointing north points that way.
    pub fn facing(self, way: Direction) -> Self {
        self.turned(f32::from(way as u8))
    }

    pub fn upright(self) -> Self {
        Self { quarters: 0.0, mirrored: false, ..self }
    }

    pub fn mirrored_if(self, mirror: bool) -> Self {
        Self { mirrored: self.mirrored != mirror, ..self }
    }

    pub fn put(self, art: Art) -> Layer {
        Layer { art, spot: self }
    }

    /// A number, 0.4 of a square high.
    pub fn number(self, number: u16, ink: [u8; 3]) -> Vec<Layer> {
        let digits = number.to_string().into_bytes();
        let middle = (digits.len() - 1) as f32 / 2.0;
        let layer = |(place, digit): (usize, &u8)| {
            self.moved((place as f32 - middle) * 0.32, 0.0).put(DIGITS[usize::from(digit - b'0')].inked(ink))
        };
        digits.iter().enumerate().map(layer).collect()
    }

    fn transform(self) -> Transform {
        Transform::from_translate(self.x * UNITS, self.y * UNITS)
            .pre_rotate(self.quarters * 90.0)
            .pre_scale(if self.mirrored { -self.scale } else { self.scale }, self.scale)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layer {
    pub art: Art,
    pub spot: Spot,
}

/// A clear image, at least a pixel each way.
pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("the size is not zero")
}

/// Draws layers round the centre of `image`, at `square` pixels to a square.
pub fn draw(image: &mut Pixmap, layers: &[Layer], square: f32) {
    let centre = Transform::from_translate(image.width() as f32 / 2.0, image.height() as f32 / 2.0);
    for layer in layers {
        let tree = layer.art.tree(square < DETAILED);
        let transform = centre
            .pre_scale(square / UNITS, square / UNITS)
            .pre_concat(layer.spot.transform())
            .pre_translate(-tree.size().width() / 2.0, -tree.size().height() / 2.0);
        resvg::render(&tree, transform, &mut image.as_mut());
    }
}

/// One SVG file that needs no other, `squares` wide and high, to be shown at that many `pixels`.
pub fn document(layers: &[Layer], squares: f32, pixels: u32) -> String {
    let mut ids: HashMap<Art, String> = HashMap::new();
    let mut groups = String::new();
    let mut uses = String::new();
    for layer in layers {
        let count = ids.len();
        let id = ids.entry(layer.art).or_insert_with(|| {
            let id = format!("{}-{count}", layer.art.name.replace('/', "-"));
            groups += &layer.art.group(&id);
            id
        });
        let Transform { sx, ky, kx, sy, tx, ty } = layer.spot.transform();
        let matrix = [sx, ky, kx, sy, tx, ty].map(|number| ((number * 1000.0).round() / 1000.0).to_string());
        uses += &format!("<use xlink:href=\"#{id}\" transform=\"matrix({})\"/>\n", matrix.join(" "));
    }
    let side = (squares * UNITS).round();
    let corner = -side / 2.0;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{pixels}\" height=\"{pixels}\" viewBox=\"{corner} {corner} {side} {side}\" stroke-linejoin=\"round\">\n\
         <defs>\n{groups}</defs>\n{uses}</svg>\n"
    )
}
