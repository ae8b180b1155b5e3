//! The five phases of a round, with the present one lit.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::rules::Phase;
use crate::widgets::theme::{self, palette};

const NAMES: [&str; 5] = ["Play cards", "Move", "Locations", "Lasers", "Verdict"];

pub fn show(ui: &mut Ui, phase: Phase, colour: Color32) {
    let colours = palette(ui);
    let lit = match phase {
        Phase::Play(_) => Some(0),
        Phase::Move(_) => Some(1),
        Phase::Locations => Some(2),
        Phase::Lasers => Some(3),
        Phase::Verdict | Phase::Over(_) => Some(4),
        Phase::Draw | Phase::Place(_) | Phase::Deal => None,
    };
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 27.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Status, true, format!("Phase: {}", lit.map_or("set-up", |i| NAMES[i])))
    });
    let width = (row.width() / 5.0).min(112.0);
    for (index, name) in NAMES.into_iter().enumerate() {
        let pill =
            Rect::from_center_size(row.center() + vec2((index as f32 - 2.0) * width, 0.0), vec2(width - 6.0, 24.0));
        let (fill, font, ink) = if lit == Some(index) {
            (colour, theme::bold(13.0), colours.on_strong)
        } else {
            (colours.panel, theme::regular(13.0), colours.weak)
        };
        ui.painter().rect_filled(pill, 12.0, fill);
        ui.painter().text(pill.center(), Align2::CENTER_CENTER, name, font, ink);
    }
}
