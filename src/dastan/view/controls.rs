//! Under the move list: undo, the timeline, hint, resign, flip and speed.

use egui::{Button, Key, Ui};

use super::session::Session;
use crate::widgets::controls::pace_choice;
use crate::widgets::desk::Desk;
use crate::widgets::keyboard::pressed;
use crate::widgets::timeline;

pub const HEIGHT: f32 = 112.0;

pub enum Request {
    Flip,
    Resign,
}

pub fn show(ui: &mut Ui, session: &mut Session, desk: &mut Desk) -> Option<Request> {
    let stops = session.resting_moments();
    let cursor = session.table.history().cursor();
    if let Some(stop) = timeline::slider(ui, stops.partition_point(|&moment| moment < cursor), stops.len() - 1) {
        session.seek(stops[stop]);
    }
    ui.spacing_mut().item_spacing.x = 5.0;
    let mut request = None;
    ui.horizontal(|ui| {
        if let Some(moment) = timeline::undo_redo_at(ui, &session.table) {
            session.seek(moment);
        }
        if ui.button("Flip").on_hover_text("Turn the board round (F)").clicked() {
            request = Some(Request::Flip);
        }
    });
    ui.horizontal(|ui| {
        if wants_to_resign(ui, session, desk) {
            request = Some(Request::Resign);
        }
        pace_choice(ui, &mut desk.settings.pace);
    });
    request
}

/// Shows whichever of Play on, Pause, Hint and Resign apply.
fn wants_to_resign(ui: &mut Ui, session: &mut Session, desk: &Desk) -> bool {
    if session.computer_waits() {
        if ui.button("Play on").on_hover_text("Any moves that were undone are dropped").clicked() {
            session.table.play_on();
        }
        return false;
    }
    if session.table.people() == 0 {
        if ui.add_enabled(session.position().outcome().is_none(), Button::new("Pause")).clicked() {
            session.table.pause();
        }
        return false;
    }
    let may_choose = session.person().is_some();
    if ui.add_enabled(may_choose, Button::new("Hint")).clicked() || pressed(ui, Key::H) {
        session.ask_for_hint(desk);
    }
    ui.add_enabled(may_choose, Button::new("Resign")).clicked()
}
