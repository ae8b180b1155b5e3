//! Art as textures. Each file is drawn once at the size in use, so it is crisp at any size and costs one quad.

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions, Vec2};

use crate::common::svg::{self, Art, Pixmap, Spot};

/// Past this many pixels, textures that are no longer on screen are forgotten.
const MOST_PIXELS: usize = 1 << 20;
/// Anything larger is stretched, since every graphics card takes this size.
const LONGEST_SIDE: f32 = 2040.0;

struct Drawn {
    texture: TextureHandle,
    /// In squares, with the clear rim round it.
    extent: Vec2,
    last_pass: u64,
}

#[derive(Default)]
struct Textures {
    /// By art and pixels to a square.
    drawn: HashMap<(Art, u32), Drawn>,
}

/// The texture of `art` at `square` pixels to a square, and how many squares it spans.
pub(super) fn texture(ctx: &Context, art: Art, square: u32) -> (TextureId, Vec2) {
    let shared = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Textures>>>(Id::NULL).clone());
    let mut textures = shared.lock();
    let pass = ctx.cumulative_pass_nr();
    if let Some(drawn) = textures.drawn.get_mut(&(art, square)) {
        drawn.last_pass = pass;
        return (drawn.texture.id(), drawn.extent);
    }
    let held: usize = textures.drawn.values().map(|drawn| drawn.texture.byte_size() / 4).sum();
    if held > MOST_PIXELS {
        textures.drawn.retain(|_, drawn| drawn.last_pass + 1 >= pass);
    }
    let drawn = draw(ctx, art, square as f32, pass);
    let found = (drawn.texture.id(), drawn.extent);
    textures.drawn.insert((art, square), drawn);
    found
}

fn draw(ctx: &Context, art: Art, square: f32, pass: u64) -> Drawn {
    let extent = Vec2::new(art.extent().width, art.extent().height);
    let square = square.min(LONGEST_SIDE / extent.max_elem());
    // Even sides put the centre between pixels, and a clear rim keeps the edge smooth when it turns.
    let size = (extent * square / 2.0).ceil() * 2.0 + Vec2::splat(2.0);
    let mut image = svg::blank(size.x as u32, size.y as u32);
    svg::draw(&mut image, &[Spot::CENTRE.put(art)], square);
    let texture = ctx.load_texture("art", colour_image(&image), TextureOptions::LINEAR);
    Drawn { texture, extent: size / square, last_pass: pass }
}

pub(super) fn colour_image(image: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied([image.width() as usize, image.height() as usize], image.data())
}
