//! The log, and a clicked square's explanation.

use egui::{ScrollArea, Ui};

use super::scene::Scene;
use crate::play::table::Flow;
use crate::race::narration;
use crate::race::view::board;
use crate::rules::Square;
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::note;
use crate::widgets::log;
use crate::widgets::theme::palette;

#[derive(Default)]
pub struct Notes {
    /// A clicked square, whose explanation stays up.
    inspected: Option<Square>,
}

impl Notes {
    pub fn leave_position(&mut self) {
        self.inspected = None;
    }

    /// Explains the square under the pointer, and takes a click on one. Nothing covers the board while it moves.
    pub fn inspect(&mut self, ui: &Ui, view: &BoardView, scene: Scene) {
        if !scene.acting.animation.is_over() {
            return;
        }
        board::explain_squares(view, scene.game.arena());
        if let Some(square) = view.clicked {
            self.inspected = if self.inspected == Some(square) { None } else { Some(square) };
        }
        if let Some(square) = self.inspected {
            view.outline(square, 2.5, palette(ui).text);
        }
    }

    /// Gives the line that was clicked.
    pub fn show_log(&self, ui: &mut Ui, scene: Scene) -> Option<usize> {
        if let Some(square) = self.inspected {
            ScrollArea::vertical().id_salt("square").show(ui, |ui| {
                ui.label(narration::square_explained(scene.game.arena(), square));
                note(ui, "Click the square again to see the log.");
            });
            None
        } else {
            // A round that is being played for the first time keeps its ending to itself.
            let table = scene.table;
            let is_first_time = !table.history().has_future() && table.flow() != Flow::LookingBack;
            let lines = if is_first_time { table.log_so_far() } else { table.log() };
            log::of_table(ui, table, lines.len())
        }
    }
}
