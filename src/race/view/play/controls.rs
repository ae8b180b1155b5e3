//! Undo, redo, step, pause and the timeline.

use egui::{Button, Key, Ui, vec2};

use super::request::Request;
use super::scene::Scene;
use crate::play::table::Flow;
use crate::widgets::controls::{captioned, pace_choice};
use crate::widgets::desk::Desk;
use crate::widgets::keyboard::{nothing_focused, pressed};
use crate::widgets::timeline;

pub fn show(ui: &mut Ui, scene: Scene, desk: &mut Desk) -> Option<Request> {
    ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
    // The four buttons fill the row.
    ui.spacing_mut().button_padding.x = ((ui.available_width() - 12.0 - 150.0) / 8.0).floor().max(2.0);
    let history = scene.table.history();
    let from_buttons = ui.horizontal(|ui| buttons(ui, scene)).inner;
    let dragged = timeline::slider(ui, history.cursor(), history.steps().len());
    if ui.available_height() >= ui.spacing().interact_size.y - 4.0 {
        ui.spacing_mut().button_padding.x = 8.0;
        captioned(ui, "Speed", 48.0, |ui| pace_choice(ui, &mut desk.settings.pace));
    }
    from_buttons.or(dragged.or(keyed_moment(ui, scene)).map(Request::Seek))
}

fn buttons(ui: &mut Ui, scene: Scene) -> Option<Request> {
    let table = scene.table;
    let mut request = timeline::undo_redo_at(ui, table).map(Request::Seek);
    let waits = scene.is_at_rest() && (table.person().is_some() || scene.has_ended());
    let can_step = table.history().has_future() || !waits;
    let step_key = can_step && nothing_focused(ui) && pressed(ui, Key::Space);
    if ui.add_enabled(can_step, Button::new("Step")).clicked() || step_key {
        request = Some(Request::Step);
    }
    let pause = Button::new(if table.is_running() { "Pause" } else { "Play" }).selected(table.flow() == Flow::Paused);
    if ui.add(pause.min_size(vec2(ui.available_width(), 0.0))).clicked() || pressed(ui, Key::P) {
        request = Some(if table.is_running() { Request::Pause } else { Request::Resume });
    }
    request
}

fn keyed_moment(ui: &Ui, scene: Scene) -> Option<usize> {
    let cursor = scene.table.history().cursor();
    let end = scene.table.history().steps().len();
    let jumps =
        [(Key::ArrowLeft, cursor.saturating_sub(1)), (Key::ArrowRight, cursor + 1), (Key::Home, 0), (Key::End, end)];
    let (_, moment) = jumps.into_iter().find(|&(key, _)| nothing_focused(ui) && pressed(ui, key))?;
    Some(moment.min(end))
}
