//! Who owns what, in a small square.

use egui::{Mesh, Painter, Rect, Vec2, vec2};

use super::art;
use crate::robogame::rules::Match;
use crate::widgets::controls::Picture;
use crate::widgets::theme::{Palette, palette};

pub fn of(state: Match) -> Picture {
    Box::new(move |ui, rect| paint(ui.painter(), rect, &state, palette(ui)))
}

fn paint(painter: &Painter, rect: Rect, state: &Match, colours: &Palette) {
    let city = state.city();
    let squares = vec2(city.size().columns.into(), city.size().rows.into());
    let side = (rect.size() / squares).min_elem();
    let whole = Rect::from_center_size(rect.center(), squares * side);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(whole, art::street_colour(colours));
    for square in city.size().squares().filter(|&square| city.is_building(square)) {
        let centre = whole.min + (vec2(square.column().into(), square.row().into()) - Vec2::splat(0.5)) * side;
        let colour = state.owner(square).map_or(colours.line, |seat| art::colour(colours, seat));
        // Larger than life, since a building may be only a pixel across.
        mesh.add_colored_rect(Rect::from_center_size(centre, Vec2::splat(side * 1.5)), colour);
    }
    painter.add(mesh);
}
