//! Form fields that matches and tournaments share.

use egui::{DragValue, Ui};

use crate::common::dice::fresh_seed;
use crate::widgets::controls::{captioned, text_field};
use crate::widgets::dialogs::{ANY_FILE, PathRequest, Ticket};

pub fn row<R>(ui: &mut Ui, caption: &str, field: impl FnOnce(&mut Ui) -> R) -> R {
    captioned(ui, caption, 76.0, field)
}

/// Takes digits only, so the seed is never in doubt. An empty box means 0.
pub fn seed(ui: &mut Ui, seed: &mut u64) {
    row(ui, "Seed", |ui| {
        let mut text = if *seed == 0 { String::new() } else { seed.to_string() };
        if text_field(ui, "Seed", &mut text, "0", 84.0, 20).changed() {
            *seed = if text.is_empty() { 0 } else { text.trim().parse().unwrap_or(*seed) };
        }
        if ui.button("Shuffle").on_hover_text("Choose a new seed").clicked() {
            *seed = fresh_seed();
        }
    });
}

pub fn number(ui: &mut Ui, caption: &str, value: &mut u32, most: u32) {
    let pace = f64::from(*value).max(10.0) / 200.0;
    row(ui, caption, |ui| ui.add(DragValue::new(value).range(1..=most).speed(pace)).accessible_name(caption));
}

/// Any file will do, since a robot that is a program of its own has no extension on Linux or macOS.
pub fn robot_file<P: Copy + 'static>(ticket: &Ticket<P>, purpose: P) -> PathRequest {
    ticket.open(purpose, "Choose a robot: .java, .py, .jar or a program", ANY_FILE)
}
