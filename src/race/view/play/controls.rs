//! Undo, redo, step, pause and the timeline.

use egui::{Button, Key, Ui, vec2};

use super::{Request, Scene};
use crate::play::table::Flow;
use crate::rules::{GameState, Player};
use crate::widgets::controls::{nothing_focused, pace_choice, pressed};
use crate::widgets::desk::Desk;
use crate::widgets::timeline;

pub fn show(ui: &mut Ui, scene: Scene, desk: &mut Desk) -> Option<Request> {
    ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
    let history = scene.table.history();
    let from_buttons = ui.horizontal(|ui| buttons(ui, scene)).inner;
    let dragged = timeline::slider(ui, history.cursor(), history.steps().len());
    ui.horizontal(|ui| {
        pace_choice(ui, &mut desk.settings.pace);
        if !scene.record().is_exercise() {
            ui.add_space(4.0);
            ui.weak(format!("Deck {} · Discard {}", scene.game.undealt_ids().len(), discards(scene.game)));
        }
    });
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
    if ui.add(pause.min_size(vec2(62.0, 0.0))).clicked() || pressed(ui, Key::P) {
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

/// A card counts as discarded once its round is over.
fn discards(game: &GameState) -> usize {
    let spent = |player| game.played_ids(player).len() - usize::from(game.round().card(player).is_some());
    game.discard_ids().len() + spent(Player::One) + spent(Player::Two)
}
