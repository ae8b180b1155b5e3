//! A tournament's results: standings with the head-to-head table beside them, and the matches, any of which opens.

use std::path::PathBuf;

use egui::{
    Align2, Color32, Label, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::art;
use crate::common::home::shortened;
use crate::common::stats::Share;
use crate::robogame::rules::{Seat, places};
use crate::robogame::tournament::{Folder, Plan, Played, Results, Standing};
use crate::widgets::controls::{fitted_text, note, section};
use crate::widgets::frame::{GAP, panel};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

const ROW: f32 = 26.0;
/// Where each figure ends, from the left of a row.
const FIGURES: [(&str, f32); 5] =
    [("Wins", 226.0), ("Played", 280.0), ("Draws", 332.0), ("Points", 400.0), ("Retired", 460.0)];
const INTERVAL_LEFT: f32 = 478.0;
const TABLE_LEFT: f32 = 680.0;

pub enum Request {
    Open(PathBuf),
    Continue { retry_timeouts: bool },
}

pub struct Standings {
    pub plan: Plan,
    pub folder: Folder,
    results: Results,
    table: Vec<Standing>,
    timeouts: usize,
    /// The robots whose matches are listed, and the indices of those matches.
    filter: Vec<usize>,
    listed: Vec<usize>,
}

impl Standings {
    pub fn new(plan: Plan, folder: Folder, results: Results) -> Self {
        let (table, timeouts, listed) = (results.standings(), results.timeouts(), (0..results.matches.len()).collect());
        Self { plan, folder, results, table, timeouts, filter: Vec::new(), listed }
    }

    pub fn summary(&self) -> String {
        let (played, scheduled) = (self.results.matches.len(), self.results.scheduled);
        let of = if played < scheduled { format!(" of {scheduled}") } else { String::new() };
        format!("{} robots · {played}{of} matches · seed {}", self.table.len(), self.plan.seed)
    }

    /// Choosing the same robots again lists every match.
    fn choose(&mut self, robots: Vec<usize>) {
        self.filter = if self.filter == robots { Vec::new() } else { robots };
        let has_them = |played: &Played| self.filter.iter().all(|robot| played.robots.contains(robot));
        self.listed =
            (0..).zip(&self.results.matches).filter(|(_, played)| has_them(played)).map(|(index, _)| index).collect();
    }

    pub fn show(&mut self, ui: &mut Ui, page: Rect) -> Option<Request> {
        let wanted = (self.table.len() + 2) as f32 * ROW + 30.0;
        let (top, bottom) = page.split_top_bottom_at_y(page.top() + wanted.min(page.height() * 0.62));
        if let Some(robots) = panel(ui, "standings", top, None, |ui| self.crosstable(ui)) {
            self.choose(robots);
        }
        let (left, right) = bottom.with_min_y(bottom.top() + GAP).split_left_right_at_fraction(0.68);
        let opened = panel(ui, "matches", left.with_max_x(left.right() - GAP), None, |ui| self.matches(ui));
        opened.map(Request::Open).or(panel(ui, "remarks", right, None, |ui| self.remarks(ui)))
    }

    /// Gives the robot, or the pair, that was clicked.
    fn crosstable(&self, ui: &mut Ui) -> Option<Vec<usize>> {
        let cell = ((ui.available_width() - TABLE_LEFT) / self.table.len() as f32).clamp(42.0, 110.0);
        let size = vec2(TABLE_LEFT + cell * self.table.len() as f32, ROW);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let (heading, _) = ui.allocate_exact_size(size + vec2(0.0, 18.0), Sense::hover());
            self.heading(ui, heading, cell);
            for standing in &self.table {
                let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                if ui.is_rect_visible(rect) {
                    clicked = self.row(ui, rect, standing).or(self.duels(ui, rect, standing, cell)).or(clicked.take());
                }
            }
        });
        clicked
    }

    fn heading(&self, ui: &Ui, rect: Rect, cell: f32) {
        let (font, ink, y) = (theme::bold(12.5), palette(ui).weak, rect.bottom() - 13.0);
        let write = |x: f32, y: f32, align, text: &str| {
            ui.painter().text(pos2(rect.left() + x, y), align, text, font.clone(), ink)
        };
        write(32.0, y, Align2::LEFT_CENTER, "Robot");
        for (name, right) in FIGURES {
            write(right, y, Align2::RIGHT_CENTER, name);
        }
        write(INTERVAL_LEFT, y, Align2::LEFT_CENTER, "Win rate, 95% interval");
        write(TABLE_LEFT + 4.0, y - 20.0, Align2::LEFT_CENTER, "Head to head: ahead–behind");
        for (column, standing) in self.table.iter().enumerate() {
            let name = &self.results.names[standing.robot];
            let width = ui.painter().layout_no_wrap(name.clone(), theme::regular(12.0), ink).size().x.min(cell - 4.0);
            let at = pos2(rect.left() + TABLE_LEFT + (column as f32 + 0.5) * cell - width / 2.0, y);
            fitted_text(ui.painter(), at, cell - 3.0, name, theme::regular(12.0), ink);
        }
    }

    fn row(&self, ui: &Ui, rect: Rect, standing: &Standing) -> Option<Vec<usize>> {
        let Standing { robot, rank, wins, draws, points, retirements, .. } = *standing;
        let (colours, painter, name) = (palette(ui), ui.painter(), &self.results.names[robot]);
        let own = rect.with_max_x(rect.left() + TABLE_LEFT - 4.0);
        let response = ui.interact(own, ui.scope_id().with(robot), Sense::click());
        let label = format!("{rank}. {name}: {} wins of {}, {wins}", wins.hits, wins.tries);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        if response.hovered() || response.has_focus() || self.filter.first() == Some(&robot) {
            painter.rect_filled(own, 5.0, colours.raised);
        }
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        painter.text(
            at(22.0),
            Align2::RIGHT_CENTER,
            rank,
            theme::bold(14.0),
            if rank == 1 { colours.accent } else { colours.weak },
        );
        fitted_text(painter, at(32.0), 150.0, name, theme::bold(14.0), colours.text);
        for ((title, right), figure) in FIGURES.into_iter().zip([wins.hits, wins.tries, draws, points, retirements]) {
            let ink = match (title, figure) {
                ("Retired", 1..) => colours.warning,
                ("Wins" | "Points", _) => colours.text,
                _ => colours.weak,
            };
            painter.text(at(right), Align2::RIGHT_CENTER, figure, theme::regular(14.0), ink);
        }
        let along = |share: f64| at(INTERVAL_LEFT + 84.0 * share as f32);
        let [low, high] = wins.interval();
        painter.line_segment([along(0.0), along(1.0)], (2.0, colours.line));
        painter.rect_filled(
            Rect::from_two_pos(along(low), along(high)).expand2(vec2(0.5, 4.0)),
            3.0,
            colours.accent.gamma_multiply(0.5),
        );
        painter.circle_filled(along(wins.fraction()), 3.5, colours.accent);
        let text = format!("{:.0}% ({:.0}–{:.0})", wins.fraction() * 100.0, low * 100.0, high * 100.0);
        painter.text(at(INTERVAL_LEFT + 94.0), Align2::LEFT_CENTER, text, theme::regular(12.5), colours.weak);
        response.on_hover_text(label).clicked().then(|| vec![robot])
    }

    fn duels(&self, ui: &Ui, row: Rect, standing: &Standing, cell: f32) -> Option<Vec<usize>> {
        let (colours, names) = (palette(ui), &self.results.names);
        let mut clicked = None;
        for (column, other) in self.table.iter().enumerate().filter(|(_, other)| other.robot != standing.robot) {
            let rect = Rect::from_min_size(row.min + vec2(TABLE_LEFT + column as f32 * cell, 0.0), vec2(cell, ROW))
                .shrink(1.0);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let (Share { hits: ahead, tries }, behind) =
                (standing.against[other.robot], other.against[standing.robot].hits);
            let pair = vec![standing.robot, other.robot];
            let response = ui.interact(rect, ui.scope_id().with(&pair), Sense::click());
            let label = format!("{} against {}: ahead in {ahead}, behind in {behind}", names[pair[0]], names[pair[1]]);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            let tint = if ahead > behind { colours.good } else { colours.bad };
            let fill = colours.raised.lerp_to_gamma(tint, 0.36 * ahead.abs_diff(behind) as f32 / tries.max(1) as f32);
            let is_lit = response.hovered() || response.has_focus() || self.filter == pair;
            let outline = Stroke::new(1.5, if is_lit { colours.text } else { Color32::TRANSPARENT });
            ui.painter().rect(rect, 4.0, fill, outline, StrokeKind::Inside);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                format!("{ahead}–{behind}"),
                theme::regular(12.5),
                colours.text,
            );
            clicked = clicked.or(response.on_hover_text(label).clicked().then_some(pair));
        }
        clicked
    }

    /// Gives the replay to open.
    fn matches(&self, ui: &mut Ui) -> Option<PathBuf> {
        let names: Vec<&str> = self.filter.iter().map(|&robot| self.results.names[robot].as_str()).collect();
        let title =
            if names.is_empty() { "All matches".to_owned() } else { format!("Matches of {}", names.join(" against ")) };
        section(ui, &format!("{title}: click one to watch it"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut opened = None;
        let area = ScrollArea::vertical().id_salt(&self.filter).auto_shrink(false).min_scrolled_height(ROW);
        area.show_rows(ui, ROW, self.listed.len(), |ui, rows| {
            for played in self.listed[rows].iter().map(|&index| &self.results.matches[index]) {
                if self.match_row(ui, played) {
                    opened.clone_from(&played.replay);
                }
            }
        });
        opened
    }

    fn match_row(&self, ui: &mut Ui, played: &Played) -> bool {
        let colours = palette(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 5.0, colours.raised);
        }
        let place = format!("{}, seed {}", played.city, played.seed);
        fitted_text(
            ui.painter(),
            rect.left_center() + vec2(4.0, 0.0),
            166.0,
            &place,
            theme::regular(12.5),
            colours.weak,
        );
        let width = (rect.width() - 176.0) / played.robots.len() as f32;
        let mut label = format!("Watch {place}");
        for (seat, rank) in Seat::ALL.into_iter().zip(places(&played.scores)) {
            let retired = played.retirements[seat.index()].as_ref();
            let (name, score) = (&self.results.names[played.robots[seat.index()]], played.scores[seat.index()]);
            let text = format!("{score}  {name}{}", if retired.is_some() { " (retired)" } else { "" });
            let at = rect.left_center() + vec2(182.0 + width * seat.index() as f32, 0.0);
            art::emblem(
                Pen::new(ui.painter(), Rect::from_center_size(at, vec2(11.0, 11.0))),
                seat,
                art::colour(colours, seat),
            );
            let (font, ink) =
                if rank == 1 { (theme::bold(13.5), colours.text) } else { (theme::regular(13.5), colours.weak) };
            fitted_text(
                ui.painter(),
                at + vec2(12.0, 0.0),
                width - 24.0,
                &text,
                font,
                retired.map_or(ink, |_| colours.warning),
            );
            label += &format!(", {name} {score}");
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }

    fn remarks(&self, ui: &mut Ui) -> Option<Request> {
        let mut request = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let unplayed = self.results.scheduled - self.results.matches.len();
            let offers = [
                (unplayed, format!("Continue: {unplayed} to play"), false),
                (self.timeouts, format!("Play timeouts again ({})", self.timeouts), true),
            ];
            for (_, text, retry_timeouts) in offers.into_iter().filter(|(matches, ..)| *matches > 0) {
                if ui.button(text).clicked() {
                    request = Some(Request::Continue { retry_timeouts });
                }
            }
            if !self.results.rejected.is_empty() {
                section(ui, "Not entered");
            }
            for robot in &self.results.rejected {
                let why = RichText::new(&robot.why).monospace().size(11.5);
                ui.collapsing(RichText::new(&robot.name).color(palette(ui).warning), |ui| {
                    ui.add(Label::new(why).selectable(true))
                });
            }
            section(ui, "Replays and CSV tables");
            note(ui, shortened(self.folder.path()));
            if ui.button("Copy the folder's path").clicked() {
                ui.ctx().copy_text(self.folder.path().display().to_string());
            }
            note(ui, "Click a robot, or a cell of the head-to-head table, to list only its matches.");
        });
        request
    }
}
