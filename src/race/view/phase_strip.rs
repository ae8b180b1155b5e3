//! The five phases of a round, with the present one lit.

use egui::{Align2, Color32, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::rules::Phase;
use crate::widgets::theme::{Text, palette};

const NAMES: [&str; 5] = ["Play cards", "Move", "Locations", "Lasers", "Verdict"];
/// How far each step's point reaches into the next.
const POINT: f32 = 7.0;

/// It fits any width from 360 up.
pub fn show(ui: &mut Ui, phase: Phase, colour: Color32) {
    let colours = palette(ui);
    let lit = match phase {
        Phase::Play(_) | Phase::Program | Phase::Reveal => Some(0),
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
    let width = ((row.width() - POINT) / 5.0).min(100.0);
    for (index, name) in NAMES.into_iter().enumerate() {
        let centre = row.center() + vec2((index as f32 - 2.0) * width - POINT / 2.0, 0.0);
        let step = Rect::from_center_size(centre, vec2(width - 3.0, 24.0));
        let (fill, ink) = if lit == Some(index) { (colour, colours.on_strong) } else { (colours.panel, colours.weak) };
        let notch = if index == 0 { 0.0 } else { POINT };
        // An arrow with a notch is not convex, so it is drawn in halves that overlap a little.
        for (edge, middle) in [(step.top(), centre.y + 0.5), (step.bottom(), centre.y - 0.5)] {
            let half = vec![
                pos2(step.left(), edge),
                pos2(step.right(), edge),
                pos2(step.right() + POINT, middle),
                pos2(step.left() + notch, middle),
            ];
            ui.painter().add(Shape::convex_polygon(half, fill, Stroke::NONE));
        }
        let label = centre + vec2((notch + POINT) / 3.0, 0.0);
        ui.painter().text(label, Align2::CENTER_CENTER, name, Text::Small.font(), ink);
    }
}
