//! Beside a position that is being stepped through.

use egui::{Ui, vec2};

use crate::widgets::controls::primary_button;

/// True if the user wants to change the position.
pub fn position(ui: &mut Ui) -> bool {
    ui.label("Step goes through the round a phase at a time, and Play runs the rest. Click a line of the log to see it again.");
    primary_button(ui, "Change the position", vec2(0.0, 28.0)).clicked()
}
