//! The fairness report in the editor: running it, its figures, and its heat maps.

use egui::{Align2, Color32, Mesh, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::draft::Draft;
use crate::common::grid::Grid;
use crate::common::job::Job;
use crate::common::stats::Share;
use crate::common::words::capitalised;
use crate::race::files::record::{Named, Setup};
use crate::race::maps::bundled::standard_setup;
use crate::race::maps::fairness::{CORNER_NAMES, Report, analyse};
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::{self, note, section};
use crate::widgets::desk::Desk;
use crate::widgets::theme::{self, palette, rgb};

const GAMES: u64 = 4000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Heat {
    Off,
    #[default]
    Traffic,
    Damage,
}

#[derive(Default)]
pub struct Fairness {
    job: Option<Job<Option<Report>>>,
    report: Option<Report>,
    /// The draft's revision when the games began.
    revision: u64,
    heat: Heat,
}

impl Fairness {
    pub fn show(&mut self, ui: &mut Ui, draft: &Draft, desk: &mut Desk) {
        section(ui, "Fairness");
        if let Some(report) = desk.collect(&mut self.job) {
            self.report = report;
        }
        if let Some(job) = &self.job {
            if controls::job_progress(ui, job, "games") {
                self.job = None;
            }
            return;
        }
        let is_stale = self.revision != draft.revision();
        if self.report.is_none() || is_stale {
            note(
                ui,
                if self.report.is_some() {
                    "The map has changed since this report."
                } else {
                    "Computers race from every pair of corners."
                },
            );
            if ui.button("Run the fairness report").clicked() {
                let series = Setup { map: Named::new("draft", draft.board().clone()), ..standard_setup(1) };
                (self.report, self.revision) = (None, draft.revision());
                self.job = Some(desk.spawn(move |progress| analyse(&series, GAMES, progress)));
            }
        }
        let Some(report) = &self.report else { return };
        ui.label(report.verdict());
        ui.add_enabled_ui(!is_stale, |ui| {
            ui.horizontal(|ui| {
                for (heat, name) in [(Heat::Traffic, "Traffic"), (Heat::Damage, "Damage"), (Heat::Off, "Off")] {
                    ui.selectable_value(&mut self.heat, heat, name);
                }
            });
        });
        match self.heat {
            Heat::Traffic => drop(note(ui, "On the map: visits, as a percentage of the busiest square's.")),
            Heat::Damage => drop(note(ui, "On the map: health lost, as a percentage of the worst square's.")),
            Heat::Off => {}
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        note(ui, format!("Wins in {} games, with 95% intervals", report.games));
        for (name, share) in CORNER_NAMES.into_iter().zip(report.corners).chain([("won the draw", report.starter)]) {
            share_bar(ui, name, share, palette(ui).accent);
        }
        ui.add_space(4.0);
        note(ui, format!("Endings, after {:.1} rounds on average", report.mean_rounds()));
        for (name, share) in report.endings().into_iter().filter(|(_, share)| share.hits > 0) {
            share_bar(ui, name, share, palette(ui).purple);
        }
    }

    /// Tints each square by how much happened there, unless the map has changed since.
    pub fn draw_heat(&self, ui: &Ui, view: &BoardView, draft: &Draft) {
        let (counts, colour): (&Grid<u64>, _) = match (&self.report, self.heat) {
            _ if self.revision != draft.revision() => return,
            (Some(report), Heat::Traffic) => (&report.traffic, rgb(0xffa42e)),
            (Some(report), Heat::Damage) => (&report.damage, rgb(0xff2d55)),
            _ => return,
        };
        let most = counts.cells().iter().copied().max().unwrap_or(0).max(1) as f32;
        let mut mesh = Mesh::default();
        let warm = || {
            view.squares()
                .filter_map(|square| Some((square, *counts.get(square)? as f32 / most)))
                .filter(|(_, heat)| *heat > 0.0)
        };
        for (square, heat) in warm() {
            // The margin leaves the walls clear.
            mesh.add_colored_rect(view.rect(square).shrink(view.tile_size() * 0.1), colour.gamma_multiply(0.72 * heat));
        }
        view.painter.add(mesh);
        // The figures repeat what the tint says, for those who cannot tell tints apart.
        for (square, heat) in warm().filter(|(_, heat)| view.tile_size() >= 30.0 && *heat >= 0.05) {
            let pen = view.pen(square).moved([0.24, 0.31]);
            pen.faded(0.75).slab([0.0, 0.0], [0.44, 0.27], 0.08, palette(ui).background);
            pen.text([0.0, 0.0], (heat * 100.0).round(), 0.21, palette(ui).text);
        }
    }
}

fn share_bar(ui: &mut Ui, name: &str, share: Share, colour: Color32) {
    let (colours, font) = (palette(ui), theme::regular(12.0));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 25.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {share}")));
    let painter = ui.painter();
    painter.text(rect.left_top(), Align2::LEFT_TOP, capitalised(name), font.clone(), colours.text);
    painter.text(rect.right_top(), Align2::RIGHT_TOP, share, font, colours.weak);
    let bar = Rect::from_min_max(pos2(rect.left(), rect.bottom() - 8.0), rect.right_bottom() - vec2(0.0, 3.0));
    let x = |fraction: f64| bar.left() + bar.width() * fraction as f32;
    painter.rect_filled(bar, 2.5, colours.raised);
    painter.rect_filled(bar.with_max_x(x(share.fraction())), 2.5, colour);
    painter.vline(x(0.5), bar.y_range().expand(2.0), (1.0, colours.weak));
    let [low, high] = share.interval();
    painter.hline(x(low)..=x(high), bar.center().y, (2.0, colours.text));
}
