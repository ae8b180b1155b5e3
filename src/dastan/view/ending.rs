//! The end of a game: why it went as it did, on the board, and the ways on, under it.

use egui::{Button, Frame, Rect, RichText, Stroke, Ui, vec2};

use super::session::Session;
use crate::dastan::narration;
use crate::dastan::rules::{Event, Outcome};
use crate::widgets::controls::primary_button;
use crate::widgets::frame::region;
use crate::widgets::theme::{self, palette};

#[derive(Clone, Copy)]
pub enum Request {
    Rematch,
    Review,
    NewGame,
}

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
    region(ui, "plaque", rect.with_max_y(board.bottom()), |ui| {
        if ui.rect_contains_pointer(rect) {
            ui.set_opacity(0.25);
        }
        Frame::new().fill(colours.panel).stroke(Stroke::new(2.0, colour)).corner_radius(12).inner_margin(14).show(
            ui,
            |ui| {
                ui.vertical_centered(|ui| ui.label(RichText::new(text).font(theme::bold(17.0))));
            },
        );
    });
}

pub fn ways_on(ui: &mut Ui, strip: Rect) -> Option<Request> {
    let row = Rect::from_center_size(strip.center(), vec2(strip.width().min(460.0), 42.0));
    let size = vec2((row.width() - 2.0 * ui.spacing().item_spacing.x) / 3.0, row.height());
    let buttons = |ui: &mut Ui| {
        let rematch = primary_button(ui, "Rematch", size).on_hover_text("From the same start, in each other's seats");
        let mut request = rematch.clicked().then_some(Request::Rematch);
        for (label, chosen) in [("Review", Request::Review), ("New game", Request::NewGame)] {
            if ui.add_sized(size, Button::new(label)).clicked() {
                request = Some(chosen);
            }
        }
        request
    };
    region(ui, "ways on", row, |ui| ui.horizontal(buttons).inner)
}
