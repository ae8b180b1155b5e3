//! A position in a small square.

use egui::{Painter, Rect, Vec2, vec2};

use super::art;
use crate::dastan::rules::Position;
use crate::widgets::controls::Picture;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Palette, palette};

pub fn of(position: Position) -> Picture {
    Box::new(move |ui, rect| paint(ui.painter(), rect, &position, palette(ui)))
}

fn paint(painter: &Painter, rect: Rect, position: &Position, colours: &Palette) {
    let geometry = position.geometry();
    let squares = vec2(geometry.size().columns.into(), geometry.size().rows.into());
    let side = (rect.size() / squares).min_elem();
    let middle = Pen::new(painter, Rect::from_center_size(rect.center(), Vec2::splat(side)));
    for cell in geometry.cells().iter() {
        let place = vec2(cell.column().into(), cell.row().into()) - (squares + Vec2::splat(1.0)) / 2.0;
        let pen = middle.moved(place.into());
        art::floor(pen, colours, position, cell);
        for piece in position.pieces_on(cell) {
            art::piece(pen, piece.owner(), position.rank(piece));
        }
        if position.machine() == Some(cell) {
            pen.art(art::MACHINE);
        }
    }
}
