//! A game's log. Only the lines in sight are laid out, so its length costs nothing.

use egui::{Color32, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::controls::fitted_text;
use super::theme::{self, palette};

const ROW: f32 = 20.0;

pub struct LogLine {
    pub text: String,
    /// The colour of the player that the line is about. A line without one is a heading.
    pub dot: Option<Color32>,
}

/// Shows `count` lines, of which `past` have happened and the rest are faint. Gives the line that was clicked.
pub fn show(ui: &mut Ui, count: usize, past: usize, line: impl Fn(usize) -> LogLine) -> Option<usize> {
    let colours = palette(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    let rows = (ui.available_height() / ROW).floor().max(1.0);
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(ROW).max_height(rows * ROW);
    // Follow the game when it moves on, and otherwise leave the scrolling to the reader.
    let followed = ui.make_persistent_id("followed");
    if ui.data(|data| data.get_temp(followed)) != Some((past, rows as usize)) {
        ui.data_mut(|data| data.insert_temp(followed, (past, rows as usize)));
        area = area.vertical_scroll_offset((past as f32 - rows).max(0.0) * ROW);
    }
    let mut clicked = None;
    area.show_rows(ui, ROW, count, |ui, indices| {
        for index in indices {
            let LogLine { text, dot } = line(index);
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &text));
            if response.hovered() {
                ui.painter().rect_filled(rect, 4.0, colours.raised);
            }
            let opacity = if index < past { 1.0 } else { 0.45 };
            let ink = if index + 1 == past { colours.text } else { colours.weak }.gamma_multiply(opacity);
            let (indent, font) = if dot.is_some() { (18.0, theme::regular(13.5)) } else { (4.0, theme::bold(13.0)) };
            if let Some(dot) = dot {
                ui.painter().circle_filled(rect.left_center() + vec2(8.0, 0.0), 3.5, dot.gamma_multiply(opacity));
            }
            let room = rect.width() - indent;
            let used = fitted_text(ui.painter(), rect.left_center() + vec2(indent, 0.0), room, &text, font, ink);
            clicked = clicked.or(response.clicked().then_some(index));
            if used.width() > room - 16.0 {
                response.on_hover_text(text);
            }
        }
    });
    clicked
}
