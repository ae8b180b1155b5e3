//! A game's log. Only the lines in sight are drawn, so its length costs little.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Galley, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::theme::{Text, palette};
use crate::play::table::{Table, TableGame};

const ROW: f32 = 20.0;
const INDENT: f32 = 18.0;
/// A line that would fit with every letter this wide is not measured.
const WIDE_LETTER: f32 = 10.0;
/// Wrapping means measuring every line, so in a longer log than this a long line ends in "…" instead.
const MOST_WRAPPED: usize = 1500;

/// How the log stood in the last frame.
#[derive(Clone, Copy, Default)]
struct Scrolling {
    past: usize,
    /// The offset that brings the newest line into sight, low down.
    wanted_offset: f32,
    offset: f32,
}

pub struct LogLine {
    pub text: String,
    /// The colour of the player that the line is about. A line without one is a heading.
    pub dot: Option<Color32>,
}

impl LogLine {
    fn lay_out(&self, ui: &Ui, width: f32, most_rows: usize) -> Arc<Galley> {
        let font = if self.dot.is_some() { Text::Body.font() } else { Text::Strong.font() };
        let mut job = LayoutJob::simple(self.text.clone(), font, Color32::PLACEHOLDER, width);
        job.wrap.max_rows = most_rows;
        ui.painter().layout_job(job)
    }
}

/// The first `count` lines of a table's log. Gives the line that was clicked.
pub fn of_table<G: TableGame>(ui: &mut Ui, table: &Table<G>, count: usize) -> Option<usize> {
    let colours = palette(ui);
    show(ui, count, table.log_so_far().len(), |index| {
        let sentence = &table.log()[index].sentence;
        LogLine { text: sentence.text.clone(), dot: sentence.about.map(|player| colours.player(player)) }
    })
}

/// Shows `count` lines, of which `past` have happened and the rest are faint. Gives the line that was clicked.
pub fn show(ui: &mut Ui, count: usize, past: usize, line: impl Fn(usize) -> LogLine) -> Option<usize> {
    let width = (ui.available_width() - INDENT - 14.0).max(40.0);
    let most_rows = if count <= MOST_WRAPPED { 3 } else { 1 };
    // The lines that take more than one row, each with the extra rows that it needs.
    let mut long: Vec<(usize, usize)> = Vec::new();
    if most_rows > 1 {
        for index in 0..count {
            let line = line(index);
            let may_wrap = line.text.chars().count() as f32 * WIDE_LETTER > width;
            let rows = if may_wrap { line.lay_out(ui, width, most_rows).rows.len() } else { 1 };
            if rows > 1 {
                long.push((index, rows - 1));
            }
        }
    }
    let top = |index: usize| {
        let extra: usize = long.iter().take_while(|(long, _)| *long < index).map(|(_, extra)| extra).sum();
        (index + extra) as f32 * ROW
    };

    let height = (ui.available_height() / ROW).floor().max(1.0) * ROW;
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(ROW).max_height(height);
    // When the game moves on, bring its line into sight; otherwise leave the scrolling to the reader.
    let memory = ui.make_persistent_id("followed");
    let before: Scrolling = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    let wanted_offset = offset_ending_at(past, height, top);
    let has_moved_on = past != before.past || wanted_offset != before.wanted_offset;
    let is_in_sight = (wanted_offset..=top(past.saturating_sub(1))).contains(&before.offset);
    if has_moved_on && !is_in_sight {
        area = area.vertical_scroll_offset(wanted_offset);
    }
    let shown = area.show_viewport(ui, |ui, in_sight| {
        let origin = ui.max_rect().min;
        let row_width = ui.available_width();
        // The last lines may need some blank under them, for the first in sight to be whole.
        ui.set_height(top(count).max(offset_ending_at(count, height, top) + height));
        // No line starts above its own row, so the lines in sight are found by going back from there.
        let last = ((in_sight.bottom() / ROW) as usize + 1).min(count);
        let mut indices: Vec<usize> = (0..last).rev().take_while(|&index| top(index + 1) > in_sight.top()).collect();
        indices.retain(|&index| top(index) < in_sight.bottom());
        let mut clicked = None;
        for index in indices.into_iter().rev() {
            let rect =
                Rect::from_min_size(origin + vec2(0.0, top(index)), vec2(row_width, top(index + 1) - top(index)));
            let line = line(index);
            if row(ui, rect, &line, line.lay_out(ui, width, most_rows), index, past) {
                clicked = Some(index);
            }
        }
        clicked
    });
    ui.data_mut(|data| {
        data.insert_temp(memory, Scrolling { past, wanted_offset, offset: shown.state.clamped_offset().y })
    });
    shown.inner
}

/// The offset that shows as many whole lines before `end` as fit, so that the log never starts in mid-sentence.
fn offset_ending_at(end: usize, height: f32, top: impl Fn(usize) -> f32) -> f32 {
    let mut first = end.saturating_sub(1);
    while first > 0 && top(end) - top(first - 1) <= height {
        first -= 1;
    }
    top(first)
}

fn row(ui: &Ui, rect: Rect, line: &LogLine, galley: Arc<Galley>, index: usize, past: usize) -> bool {
    let colours = palette(ui);
    let mut response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &line.text));
    if response.hovered() {
        ui.painter().rect_filled(rect, 4.0, colours.raised);
    }
    if galley.elided {
        response = response.on_hover_text(&line.text);
    }
    let opacity = if index < past { 1.0 } else { 0.45 };
    if let Some(dot) = line.dot {
        ui.painter().circle_filled(rect.left_top() + vec2(8.0, ROW / 2.0), 3.5, dot.gamma_multiply(opacity));
    }
    let ink = if index + 1 == past { colours.text } else { colours.weak };
    let corner = rect.left_center() + vec2(if line.dot.is_some() { INDENT } else { 4.0 }, -galley.size().y / 2.0);
    ui.painter().galley(corner, galley, ink.gamma_multiply(opacity));
    response.clicked()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_starts_with_a_whole_sentence() {
        // Lines of one, three, two and one rows.
        let top = |line: usize| [0.0, 1.0, 4.0, 6.0, 7.0][line] * ROW;
        assert_eq!(offset_ending_at(4, 5.0 * ROW, top), top(2));
        assert_eq!(offset_ending_at(4, 6.0 * ROW, top), top(1));
        assert_eq!(offset_ending_at(2, 2.0 * ROW, top), top(1), "a line that is too tall shows its start");
        assert_eq!(offset_ending_at(0, ROW, top), 0.0);
    }
}
