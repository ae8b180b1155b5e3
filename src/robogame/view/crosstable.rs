//! The standings, with the head-to-head table beside them. Names and headings stay in sight as it scrolls.

use egui::{Align2, Color32, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::common::stats::{Interval, Share};
use crate::robogame::tournament::{Results, Standing};
use crate::widgets::controls::fitted_text;
use crate::widgets::theme::{Text, palette};

pub const ROW: f32 = 26.0;
const HEADING: f32 = ROW + 18.0;
/// Where the name and each figure end, from the left of a row.
const NAME_RIGHT: f32 = 186.0;
const FIGURES: [(&str, f32); 5] =
    [("Wins", 226.0), ("Played", 280.0), ("Draws", 332.0), ("Points", 400.0), ("Retired", 460.0)];
const INTERVAL_LEFT: f32 = 478.0;
const TABLE_LEFT: f32 = 680.0;

pub struct Crosstable<'a> {
    pub results: &'a Results,
    pub table: &'a [Standing],
    /// The robot or pair that is chosen.
    pub filter: &'a [usize],
}

impl Crosstable<'_> {
    /// Gives the robot, or the pair, that was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<Vec<usize>> {
        let robots = self.table.len() as f32;
        let cell = ((ui.available_width() - TABLE_LEFT) / robots).clamp(35.0, 110.0);
        let mut clicked = None;
        ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, in_sight| {
            let size = vec2(TABLE_LEFT + cell * robots, HEADING + ROW * robots);
            let (whole, _) = ui.allocate_exact_size(size, Sense::hover());
            let corner = whole.min + in_sight.min.to_vec2().max(vec2(0.0, 0.0));
            let everything = ui.clip_rect();
            let below_heading = everything.with_min_y(corner.y + HEADING);
            let beside_names = everything.with_min_x(corner.x + NAME_RIGHT);
            for (place, standing) in self.table.iter().enumerate() {
                let top = whole.top() + HEADING + ROW * place as f32;
                let row = Rect::from_x_y_ranges(whole.x_range(), top..=top + ROW);
                if row.intersects(below_heading) {
                    ui.set_clip_rect(below_heading);
                    let robot = self.name(ui, row.with_min_x(corner.x), standing, whole.left() + TABLE_LEFT);
                    ui.set_clip_rect(below_heading.intersect(beside_names));
                    self.figures(ui, row, standing);
                    clicked = self.duels(ui, row, standing, cell).or(robot).or(clicked.take());
                }
            }
            ui.set_clip_rect(beside_names);
            self.heading(ui, Rect::from_x_y_ranges(whole.x_range(), corner.y..=corner.y + HEADING), cell);
            ui.set_clip_rect(everything);
            self.corner(ui, corner);
        });
        clicked
    }

    fn corner(&self, ui: &Ui, corner: egui::Pos2) {
        let colours = palette(ui);
        let write = |x, y, text: &str, ink| {
            ui.painter().text(corner + vec2(x, y), Align2::LEFT_CENTER, text, Text::Small.font(), ink)
        };
        write(32.0, HEADING - 13.0, "Robot", colours.weak);
        let played = self.results.matches.len();
        let scheduled = self.results.scheduled;
        if played < scheduled {
            write(0.0, HEADING - 33.0, &format!("Unfinished: {played} of {scheduled}"), colours.warning);
        }
    }

    fn heading(&self, ui: &Ui, rect: Rect, cell: f32) {
        let ink = palette(ui).weak;
        let y = rect.bottom() - 13.0;
        let write = |x: f32, y: f32, align, text: &str| {
            ui.painter().text(pos2(rect.left() + x, y), align, text, Text::Small.font(), ink)
        };
        for (name, right) in FIGURES {
            write(right, y, Align2::RIGHT_CENTER, name);
        }
        write(INTERVAL_LEFT, y, Align2::LEFT_CENTER, "Win rate, 95% interval");
        write(TABLE_LEFT + 4.0, y - 20.0, Align2::LEFT_CENTER, "Head to head: ahead–behind");
        for (column, standing) in self.table.iter().enumerate() {
            let name = &self.results.names[standing.robot];
            let width = ui.painter().layout_no_wrap(name.clone(), Text::Small.font(), ink).size().x.min(cell - 4.0);
            let at = pos2(rect.left() + TABLE_LEFT + (column as f32 + 0.5) * cell - width / 2.0, y);
            fitted_text(ui.painter(), at, cell - 3.0, name, Text::Small.font(), ink);
        }
    }

    /// The rank and name, and the button that reaches from them to `right`.
    fn name(&self, ui: &Ui, rect: Rect, standing: &Standing, right: f32) -> Option<Vec<usize>> {
        let Standing { robot, rank, wins, .. } = *standing;
        let colours = palette(ui);
        let painter = ui.painter();
        let name = &self.results.names[robot];
        let own = rect.with_max_x((right - 4.0).max(rect.left() + NAME_RIGHT));
        let response = ui.interact(own, ui.scope_id().with(robot), Sense::click());
        let label = format!("{rank}. {name}: {} wins of {}, {wins}", wins.hits, wins.tries);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        if response.hovered() || response.has_focus() || self.filter.first() == Some(&robot) {
            painter.rect_filled(own, 5.0, colours.raised);
        }
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        let ink = if rank == 1 { colours.accent } else { colours.weak };
        painter.text(at(22.0), Align2::RIGHT_CENTER, rank, Text::Strong.font(), ink);
        fitted_text(painter, at(32.0), 150.0, name, Text::Strong, colours.text);
        response.on_hover_text(label).clicked().then(|| vec![robot])
    }

    fn figures(&self, ui: &Ui, rect: Rect, &Standing { wins, draws, points, retirements, .. }: &Standing) {
        let colours = palette(ui);
        let painter = ui.painter();
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        for ((title, right), figure) in FIGURES.into_iter().zip([wins.hits, wins.tries, draws, points, retirements]) {
            let ink = match (title, figure) {
                ("Retired", 1..) => colours.warning,
                ("Wins" | "Points", _) => colours.text,
                _ => colours.weak,
            };
            painter.text(at(right), Align2::RIGHT_CENTER, figure, Text::Body.font(), ink);
        }
        let along = |share: f64| at(INTERVAL_LEFT + 84.0 * share as f32);
        let Interval { low, high } = wins.interval();
        painter.line_segment([along(0.0), along(1.0)], (2.0, colours.line));
        let interval = Rect::from_two_pos(along(low), along(high)).expand2(vec2(0.5, 4.0));
        painter.rect_filled(interval, 3.0, colours.accent.gamma_multiply(0.5));
        painter.circle_filled(along(wins.fraction()), 3.5, colours.accent);
        let text = format!("{:.0}% ({:.0}–{:.0})", wins.fraction() * 100.0, low * 100.0, high * 100.0);
        painter.text(at(INTERVAL_LEFT + 94.0), Align2::LEFT_CENTER, text, Text::Small.font(), colours.weak);
    }

    fn duels(&self, ui: &Ui, row: Rect, standing: &Standing, cell: f32) -> Option<Vec<usize>> {
        let colours = palette(ui);
        let names = &self.results.names;
        let mut clicked = None;
        for (column, other) in self.table.iter().enumerate().filter(|(_, other)| other.robot != standing.robot) {
            let rect = Rect::from_min_size(row.min + vec2(TABLE_LEFT + column as f32 * cell, 0.0), vec2(cell, ROW))
                .shrink(1.0);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let Share { hits: ahead, tries } = standing.against[other.robot];
            let behind = other.against[standing.robot].hits;
            let pair = vec![standing.robot, other.robot];
            let response = ui.interact(rect, ui.scope_id().with(&pair), Sense::click());
            let label = format!("{} against {}: ahead in {ahead}, behind in {behind}", names[pair[0]], names[pair[1]]);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            let tint = if ahead > behind { colours.good } else { colours.bad };
            let fill = colours.raised.lerp_to_gamma(tint, 0.36 * ahead.abs_diff(behind) as f32 / tries.max(1) as f32);
            let is_lit = response.hovered() || response.has_focus() || *self.filter == *pair;
            let outline = Stroke::new(1.5, if is_lit { colours.text } else { Color32::TRANSPARENT });
            ui.painter().rect(rect, 4.0, fill, outline, StrokeKind::Inside);
            let score = if tries == 0 { "·".to_owned() } else { format!("{ahead}–{behind}") };
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, score, Text::Small.font(), colours.text);
            if response.on_hover_text(label).clicked() {
                clicked = Some(pair);
            }
        }
        clicked
    }
}
