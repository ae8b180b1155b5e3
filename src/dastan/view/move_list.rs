//! Every move of the game, with its points and the score after it. Only the rows in sight are drawn.

use egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::art;
use crate::dastan::account::{self, Entry, Scored};
use crate::dastan::narration::{self, signed};
use crate::dastan::record::Record;
use crate::dastan::rules::Rank;
use crate::play::table::Table;
use crate::widgets::controls::{fitted_text, note};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Text, palette};

const ROW: f32 = 24.0;

#[derive(Default)]
pub struct MoveList {
    entries: Vec<Entry>,
    /// The table's, when the entries were listed.
    revision: u64,
    /// The room that the list had in the last frame.
    height: f32,
}

impl MoveList {
    /// Gives the moment after the move that was clicked.
    pub fn show(&mut self, ui: &mut Ui, table: &Table<Record>) -> Option<usize> {
        let has_changed = self.revision != table.revision();
        if has_changed {
            self.revision = table.revision();
            self.entries = account::entries(table.record());
        }
        if self.entries.is_empty() {
            note(ui, "The moves will be listed here, each with its points.");
            return None;
        }
        let is_resized = self.height != ui.available_height();
        self.height = ui.available_height();
        let past = self.entries.partition_point(|entry| entry.moment <= table.history().cursor());
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(ui, ROW, self.entries.len(), |ui, rows| {
            if has_changed || is_resized {
                let top = ui.cursor().top() + (past.max(1) as f32 - 1.0 - rows.start as f32) * ROW;
                ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW), None);
            }
            for index in rows {
                if self.row(ui, table.record(), index, past) {
                    clicked = Some(self.entries[index].moment);
                }
            }
        });
        clicked
    }

    fn row(&self, ui: &mut Ui, record: &Record, index: usize, past: usize) -> bool {
        let colours = palette(ui);
        let Entry { moment, turn, player, scored } = self.entries[index];
        let events = &record.history.events()[moment - 1];
        let told = || {
            narration::lines(events, record.names()).into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n")
        };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, told()));

        let mut painter = ui.painter().clone();
        if index + 1 == past || response.hovered() {
            painter.rect_filled(rect, 5.0, colours.raised);
        }
        if index >= past {
            painter.set_opacity(0.5);
        }
        let at = |x: f32| pos2(x, rect.center().y);
        if let Some(player) = player {
            let move_before = self.entries[..index].iter().rfind(|earlier| earlier.player.is_some());
            if move_before.is_none_or(|earlier| earlier.turn != turn) {
                painter.text(at(rect.left() + 18.0), Align2::RIGHT_CENTER, turn, Text::Small.font(), colours.weak);
            }
            let figure = Rect::from_center_size(at(rect.left() + 28.0), Vec2::splat(19.0));
            art::piece(Pen::new(&painter, figure), player, Rank::Ordinary);
        }
        let mut right = rect.right() - 6.0;
        if let (Some(player), Some(Scored { points, total })) = (player, scored) {
            let total =
                painter.text(at(right), Align2::RIGHT_CENTER, total, Text::Small.font(), colours.player(player));
            let place = at((total.left() - 5.0).min(right - 28.0));
            right = painter.text(place, Align2::RIGHT_CENTER, signed(points), Text::Small.font(), colours.weak).left();
        }
        let left = rect.left() + 38.0;
        let ink = if player.is_some() { colours.text } else { colours.purple };
        let words = account::in_brief(record.history.steps()[moment - 1], events);
        fitted_text(&painter, at(left), right - left - 3.0, &words, Text::Small, ink);
        response.on_hover_ui(|ui| _ = ui.label(told())).clicked()
    }
}
