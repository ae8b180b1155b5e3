//! Many tiles as one mesh. Each distinct tile is drawn once, from its art, into a sheet.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use egui::{Color32, ColorImage, Context, Mesh, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use super::art::colour_image;
use super::theme::Palette;
use crate::common::svg::{self, Layer};

const WIDEST_SHEET: usize = 3072;
/// While tiles are changing size the old sheet is stretched, until they have kept one size this long.
const SETTLE_SECONDS: f64 = 0.12;

/// `K` is everything that a tile's look depends on, the theme aside.
pub struct Sprites<K> {
    sheet: Option<Sheet<K>>,
    /// The side of a tile, in pixels.
    side: usize,
    resized_at: f64,
}

struct Sheet<K> {
    texture: TextureHandle,
    /// The size of tile that it was made for, and of its sprites, which is less if that many would not fit.
    tile: usize,
    sprite: usize,
    across: usize,
    dark: bool,
    slots: HashMap<K, Rect>,
    /// The last frame's tiles in order. Comparing with these is much quicker than hashing.
    shown: Vec<(K, Rect)>,
}

impl<K> Default for Sprites<K> {
    fn default() -> Self {
        Self { sheet: None, side: 0, resized_at: f64::NEG_INFINITY }
    }
}

impl<K: Hash + Eq + Copy> Sprites<K> {
    /// Paints tiles that are all of one size. `layers` is called only for a new key, or new `colours`.
    pub fn paint(
        &mut self,
        painter: &Painter,
        colours: &Palette,
        tiles: impl Iterator<Item = (Rect, K)> + Clone,
        layers: impl Fn(&K) -> Vec<Layer>,
    ) {
        let ctx = painter.ctx();
        let Some((first, _)) = tiles.clone().next() else { return };
        let side = (first.width() * painter.pixels_per_point()).round().max(2.0) as usize;
        let is_settled = self.settle(ctx, side);
        self.sheet.take_if(|sheet| sheet.dark != colours.dark || (is_settled && sheet.tile != side));

        let mut mesh = self.sheet.as_mut().and_then(|sheet| sheet.mesh(tiles.clone(), &layers));
        if mesh.is_none() {
            let kinds: HashSet<K> = tiles.clone().map(|(_, key)| key).collect();
            mesh = self.sheet.insert(Sheet::new(ctx, colours.dark, side, kinds.len())).mesh(tiles, &layers);
        }
        if let Some(mesh) = mesh {
            painter.add(mesh);
        }
    }

    /// Whether tiles have stopped changing size.
    fn settle(&mut self, ctx: &Context, side: usize) -> bool {
        let now = ctx.time();
        if side != self.side {
            self.side = side;
            self.resized_at = if self.sheet.is_some() { now } else { f64::NEG_INFINITY };
        }
        let wait = self.resized_at + SETTLE_SECONDS - now;
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        }
        wait <= 0.0
    }
}

impl<K: Hash + Eq + Copy> Sheet<K> {
    /// An empty sheet with room for that many kinds of tile, and a few more.
    fn new(ctx: &Context, dark: bool, tile: usize, kinds: usize) -> Self {
        let across = (kinds + kinds / 4 + 4).isqrt() + 1;
        let widest = ctx.input(|input| input.max_texture_side).min(WIDEST_SHEET);
        let sprite = tile.min(widest / across).max(1);
        let blank = ColorImage::filled([across * sprite; 2], Color32::TRANSPARENT);
        let texture = ctx.load_texture("sprites", blank, TextureOptions::NEAREST);
        Self { texture, tile, sprite, across, dark, slots: HashMap::new(), shown: Vec::new() }
    }

    /// `None` if the sheet has no room for all of these tiles.
    fn mesh(&mut self, tiles: impl Iterator<Item = (Rect, K)>, layers: &impl Fn(&K) -> Vec<Layer>) -> Option<Mesh> {
        let mut mesh = Mesh::with_texture(self.texture.id());
        mesh.reserve_vertices(self.shown.len() * 4);
        mesh.reserve_triangles(self.shown.len() * 2);
        for (place, (rect, key)) in tiles.enumerate() {
            if self.shown.get(place).is_none_or(|(shown, _)| *shown != key) {
                let found = (key, self.slot(key, layers)?);
                match self.shown.get_mut(place) {
                    Some(shown) => *shown = found,
                    None => self.shown.push(found),
                }
            }
            mesh.add_rect_with_uv(rect, self.shown[place].1, Color32::WHITE);
        }
        Some(mesh)
    }

    /// Where in the texture a tile is, drawing it if it is new.
    fn slot(&mut self, key: K, layers: &impl Fn(&K) -> Vec<Layer>) -> Option<Rect> {
        if let Some(&slot) = self.slots.get(&key) {
            return Some(slot);
        }
        let column = self.slots.len() % self.across;
        let row = self.slots.len() / self.across;
        if row == self.across {
            return None;
        }
        let mut image = svg::blank(self.sprite as u32, self.sprite as u32);
        svg::draw(&mut image, &layers(&key), self.sprite as f32);
        let corner = [column * self.sprite, row * self.sprite];
        self.texture.set_partial(corner, colour_image(&image), TextureOptions::NEAREST);
        let share = 1.0 / self.across as f32;
        let slot = Rect::from_min_size(pos2(column as f32, row as f32) * share, Vec2::splat(share));
        // A hair smaller, so that no edge samples the next sprite.
        let slot = slot.shrink(share * 0.0005);
        self.slots.insert(key, slot);
        Some(slot)
    }
}
