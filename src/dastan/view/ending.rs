//! The end of a game: why it went as it did, on the board.

use egui::{Frame, Rect, Stroke, Ui, vec2};

use super::session::Session;
use crate::dastan::narration;
use crate::dastan::rules::{Event, Outcome};
use crate::widgets::frame::Pane;
use crate::widgets::theme::{PADDING, palette};

/// A plaque on the half of the board where the game did not end. It fades under the pointer.
pub fn explain(ui: &mut Ui, board: Rect, session: &Session, outcome: Outcome, is_flipped: bool) {
    let Some(text) = narration::ending(session.record()) else { return };
    let colours = palette(ui);
    let history = session.table.history();
    let last_place = history.events()[..history.cursor()].iter().flatten().rev().find_map(|event| match *event {
        Event::Removed { at, .. } | Event::KotlaTaken { at, .. } => Some(at),
        Event::Moved { path, .. } => Some(path.to),
        _ => None,
    });
    let rows = session.position().geometry().size().rows as i16;
    let ended_high = last_place.is_some_and(|cell| (2 * cell.row() <= rows) != is_flipped);
    let middle = board.lerp_inside([0.5, if ended_high { 0.68 } else { 0.32 }]);
    let rect = Rect::from_center_size(middle, vec2((board.width() - 24.0).min(420.0), 76.0));
    let colour = outcome.winner.map_or(colours.line, |winner| colours.player(winner));
    Pane::within(ui, rect.with_max_y(board.bottom())).fill(|ui| {
        if ui.rect_contains_pointer(rect) {
            ui.set_opacity(0.25);
        }
        let plaque = Frame::new().fill(colours.panel).stroke(Stroke::new(2.0, colour));
        plaque.corner_radius(PADDING).inner_margin(PADDING).show(ui, |ui| ui.vertical_centered(|ui| ui.heading(text)));
    });
}
