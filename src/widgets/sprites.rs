//! Many small tiles as one mesh. Each distinct tile is drawn once, by its usual code, into a cached picture.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

use egui::epaint::{TessellationOptions, Tessellator, Vertex};
use egui::{Color32, ColorImage, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use super::pen::Pen;

const LARGEST_SPRITE: f32 = 48.0;
/// Past this many pixels, sprites that have scrolled out of sight are forgotten.
const MOST_PIXELS: usize = 1 << 20;

/// `K` is everything that a tile's look depends on, the theme aside.
pub struct Sprites<K> {
    slots: HashMap<K, usize>,
    pictures: Vec<Vec<Color32>>,
    /// The side in pixels and the theme for which the pictures were drawn.
    look: (usize, egui::Theme),
    atlas: Option<TextureHandle>,
}

impl<K> Default for Sprites<K> {
    fn default() -> Self {
        Self { slots: HashMap::new(), pictures: Vec::new(), look: (0, egui::Theme::Dark), atlas: None }
    }
}

impl<K: Hash + Eq> Sprites<K> {
    /// Paints tiles that are all of one size. `draw` is called only for a key that is new.
    pub fn paint(&mut self, painter: &Painter, tiles: impl Iterator<Item = (Rect, K)>, draw: impl Fn(Pen, &K)) {
        let mut tiles = tiles.peekable();
        let Some((first, _)) = tiles.peek() else { return };
        let side = (first.width() * painter.pixels_per_point()).round().clamp(2.0, LARGEST_SPRITE) as usize;
        let look = (side, painter.ctx().theme());
        if look != self.look || self.pictures.len() * side * side > MOST_PIXELS {
            *self = Self { look, ..Self::default() };
        }

        let known = self.pictures.len();
        let mut slot_of = |key: K| {
            *self.slots.entry(key).or_insert_with_key(|key| {
                self.pictures.push(picture(painter, side, |pen| draw(pen, key)));
                self.pictures.len() - 1
            })
        };
        let placed: Vec<(Rect, usize)> = tiles.map(|(rect, key)| (rect, slot_of(key))).collect();

        let across = self.pictures.len().isqrt() + 1;
        if self.pictures.len() > known {
            self.atlas = Some(painter.ctx().load_texture("sprites", self.sheet(across), TextureOptions::NEAREST));
        }
        let Some(atlas) = &self.atlas else { return };
        let mut mesh = Mesh::with_texture(atlas.id());
        mesh.reserve_vertices(placed.len() * 4);
        mesh.reserve_triangles(placed.len() * 2);
        let share = 1.0 / across as f32;
        for (rect, slot) in placed {
            let corner = pos2((slot % across) as f32, (slot / across) as f32) * share;
            let uv = Rect::from_min_size(corner, Vec2::splat(share)).shrink(share * 0.002);
            mesh.add_rect_with_uv(rect, uv, Color32::WHITE);
        }
        painter.add(mesh);
    }

    fn sheet(&self, across: usize) -> ColorImage {
        let side = self.look.0;
        let mut sheet = vec![Color32::TRANSPARENT; (across * side).pow(2)];
        for (slot, picture) in self.pictures.iter().enumerate() {
            for (y, row) in picture.chunks(side).enumerate() {
                let start = (slot / across * side + y) * across * side + slot % across * side;
                sheet[start..start + side].copy_from_slice(row);
            }
        }
        ColorImage::new([across * side; 2], sheet)
    }
}

/// Turns a drawing into pixels. egui's feathered triangles bring their own smoothing.
fn picture(painter: &Painter, side: usize, draw: impl FnOnce(Pen)) -> Vec<Color32> {
    let tray = RefCell::new(Vec::new());
    draw(Pen::new(painter, Rect::from_min_size(Pos2::ZERO, Vec2::splat(side as f32))).drawing_into(&tray));
    let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
    let mut tessellator = Tessellator::new(1.0, options, [1, 1], Vec::new());
    let mut mesh = Mesh::default();
    tray.into_inner().into_iter().for_each(|shape| tessellator.tessellate_shape(shape, &mut mesh));

    let mut pixels = vec![Color32::TRANSPARENT; side * side];
    for triangle in mesh.triangles() {
        fill(&mut pixels, side, triangle.map(|index| mesh.vertices[index as usize]));
    }
    pixels
}

fn fill(pixels: &mut [Color32], side: usize, [a, b, c]: [Vertex; 3]) {
    let area = |p: Pos2, q: Pos2, r: Pos2| (q - p).x * (r - p).y - (q - p).y * (r - p).x;
    let whole = area(a.pos, b.pos, c.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]);
    let span = |low: f32, high: f32| low as usize..(high.ceil() as usize).min(side);
    for y in span(bounds.top(), bounds.bottom()) {
        for x in span(bounds.left(), bounds.right()) {
            // Just off centre, so that no sample lies on an edge that two triangles share.
            let p = pos2(x as f32 + 0.5013, y as f32 + 0.5031);
            let weights = [area(p, b.pos, c.pos), area(a.pos, p, c.pos), area(a.pos, b.pos, p)].map(|w| w / whole);
            if weights.iter().all(|&weight| weight >= 0.0) {
                let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| {
                    let parts = [a, b, c].into_iter().zip(weights).map(|(v, w)| f32::from(v.color[channel]) * w);
                    parts.sum::<f32>().round() as u8
                });
                let pixel = &mut pixels[y * side + x];
                *pixel = pixel.blend(Color32::from_rgba_premultiplied(red, green, blue, alpha));
            }
        }
    }
}
