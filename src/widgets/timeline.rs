//! Undo, redo and a slider over any game's history.

use egui::{Button, Slider, Ui};

use super::screen::Command;
use crate::play::table::{Table, TableGame};

/// Gives the moment that the user has dragged to, out of `0..=end`.
pub fn slider(ui: &mut Ui, cursor: usize, end: usize) -> Option<usize> {
    let mut moment = cursor;
    ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 18.0;
        let slider = Slider::new(&mut moment, 0..=end.max(1)).show_value(false).smart_aim(false);
        let track =
            ui.add_enabled(end > 0, slider.handle_shape(egui::style::HandleShape::Circle)).accessible_name("Timeline");
        // A touchpad's tap presses and releases within one frame, which a slider does not notice.
        let tap = ui.input(|input| {
            input.pointer.latest_pos().filter(|_| input.pointer.primary_pressed() && input.pointer.primary_released())
        });
        if let Some(tap) = tap.filter(|_| track.enabled() && track.contains_pointer()) {
            moment = egui::remap_clamp(tap.x, track.rect.x_range().shrink(7.0), 0.0..=end as f32).round() as usize;
        }
    });
    (moment != cursor).then_some(moment.min(end))
}

pub fn undo_redo(ui: &mut Ui, can_undo: bool, can_redo: bool) -> Option<Command> {
    let mut chosen = None;
    for (command, enabled) in [(Command::Undo, can_undo), (Command::Redo, can_redo)] {
        if ui.add_enabled(enabled, Button::new(command.name())).clicked() {
            chosen = Some(command);
        }
    }
    chosen
}

/// Undo and redo at a table. Gives the moment to go to.
pub fn undo_redo_at<G: TableGame>(ui: &mut Ui, table: &Table<G>) -> Option<usize> {
    let command = undo_redo(ui, table.undo_target().is_some(), table.history().has_future())?;
    target_of(command, table)
}

/// Where a command goes at a table, if it is Undo or Redo and there is anywhere to go.
pub fn target_of<G: TableGame>(command: Command, table: &Table<G>) -> Option<usize> {
    match command {
        Command::Undo => table.undo_target(),
        Command::Redo => table.redo_target(),
        _ => None,
    }
}
