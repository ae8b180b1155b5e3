//! How the draft plays: a short run after each pause in drawing, and the full report with its heat maps.

use egui::{Align2, Color32, Mesh, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::draft::Draft;
use crate::common::job::{Job, Keyed, Tasks};
use crate::common::stats::{Interval, Share};
use crate::common::words::capitalised;
use crate::race::files::named::Named;
use crate::race::files::record::Setup;
use crate::race::maps::bundled::standard_setup;
use crate::race::maps::fairness::{CORNER_NAMES, Report, analyse};
use crate::rules::{Headcount, HouseRules};
use crate::widgets::canvas::BoardView;
use crate::widgets::controls::{self, note, section};
use crate::widgets::theme::{TIGHT, Text, palette, rgb};

const GAMES: u64 = 4000;
const GLANCE_GAMES: u64 = 240;
const PAUSE_SECONDS: f64 = 0.6;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Heat {
    Off,
    #[default]
    Traffic,
    Damage,
    Contact,
}

/// The draft's revision, the rules and the number of racers.
type Key = (u64, HouseRules, Headcount);

#[derive(Default)]
pub struct Fairness {
    glance: Keyed<Key, Option<Report>>,
    full: Keyed<Key, Option<Report>>,
    /// The draft, rules and racers as they are now.
    present: Key,
    /// When any of those last changed, by the window's clock.
    untouched_since: f64,
    heat: Heat,
}

fn analysis(draft: &Draft, (_, rules, racers): Key, games: u64, tasks: &Tasks) -> Job<Option<Report>> {
    let map = Named::new("draft", draft.settled().clone());
    tasks.spawn(move |progress| analyse(&Setup { map, rules, ..standard_setup(1).seating(racers) }, games, progress))
}

impl Fairness {
    pub fn update(&mut self, ui: &Ui, draft: &Draft, rules: HouseRules, racers: Headcount, tasks: &Tasks) {
        self.glance.poll();
        self.full.poll();
        let now = ui.ctx().time();
        if self.present != (draft.revision(), rules, racers) || draft.is_mid_stroke() {
            self.present = (draft.revision(), rules, racers);
            self.untouched_since = now;
        }
        let seconds_to_wait = self.untouched_since + PAUSE_SECONDS - now;
        if seconds_to_wait <= 0.0 {
            self.glance.follow(self.present, || analysis(draft, self.present, GLANCE_GAMES, tasks));
        } else if !draft.is_mid_stroke() {
            ui.ctx().request_repaint_after_secs(seconds_to_wait as f32);
        }
    }

    /// It always takes the same room, so that nothing moves while the user draws.
    pub fn show_glance(&self, ui: &mut Ui) {
        let report = self.glance.latest().and_then(Option::as_ref);
        ui.add_enabled_ui(self.glance.answer_for(&self.present).is_some(), |ui| {
            ui.spacing_mut().item_spacing.y = TIGHT;
            let colour = palette(ui).accent;
            share_bar(ui, "contact", report.map(|report| report.contact), 0.5, colour);
            share_bar(ui, "at a flag", report.map(|report| Share::new(report.flags, report.games)), 0.5, colour);
            let length =
                report.map(|report| format!("{:.0} rounds a game, over {} games", report.mean_rounds(), report.games));
            note(ui, length.unwrap_or_else(|| "Computers are trying the map…".to_owned()));
        });
    }

    pub fn show_report(&mut self, ui: &mut Ui, draft: &Draft, tasks: &Tasks) {
        if let Some(job) = self.full.job() {
            if controls::job_progress(ui, job, "games") {
                self.full = Keyed::default();
            }
            return;
        }
        let is_current = self.full.is_asked(&self.present);
        if !is_current && ui.button("Run the fairness report").clicked() {
            self.full = Keyed::asked(self.present, analysis(draft, self.present, GAMES, tasks));
        }
        let Some(Some(report)) = self.full.latest() else { return };
        if !is_current {
            note(ui, "The map, rules or racers have changed since this report.");
        }
        ui.label(report.verdict());
        ui.add_enabled_ui(is_current, |ui| {
            let heats = [
                (Heat::Traffic, "Show traffic"),
                (Heat::Damage, "Show damage"),
                (Heat::Contact, "Show contact"),
                (Heat::Off, "No heat map"),
            ];
            controls::choice(ui, "Heat map", &mut self.heat, &heats, ui.available_width());
        });
        let counted = match self.heat {
            Heat::Traffic => Some("Visits"),
            Heat::Damage => Some("Health lost"),
            Heat::Contact => Some("Collisions and hits"),
            Heat::Off => None,
        };
        if let Some(counted) = counted {
            note(ui, format!("{counted}, as a percentage of the most on any square."));
        }
        ui.spacing_mut().item_spacing.y = TIGHT;
        section(ui, &format!("Wins in {} games", report.games));
        for (name, share) in CORNER_NAMES.into_iter().zip(report.corners).chain([("won the draw", report.starter)]) {
            share_bar(ui, name, Some(share), report.even_share(), palette(ui).accent);
        }
        section(ui, &format!("Games, of {:.1} rounds on average", report.mean_rounds()));
        let endings = report.endings().into_iter().filter(|(_, share)| share.hits > 0);
        for (name, share) in [("with contact", report.contact)].into_iter().chain(endings) {
            share_bar(ui, name, Some(share), 0.5, palette(ui).purple);
        }
        note(ui, "Ranges are 95% intervals.");
    }

    /// Tints each square by how much happened there, unless the map has changed since.
    pub fn draw_heat(&self, ui: &Ui, view: &BoardView, draft: &Draft) {
        let Some(Some(report)) = self.full.answer_for(&self.present) else { return };
        let (counts, colour) = match self.heat {
            _ if draft.is_mid_stroke() => return,
            Heat::Traffic => (&report.traffic, rgb(0xffa42e)),
            Heat::Damage => (&report.damage, rgb(0xff2d55)),
            Heat::Contact => (&report.contact_squares, rgb(0xb98cff)),
            Heat::Off => return,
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

/// A tick marks the share `even`.
fn share_bar(ui: &mut Ui, name: &str, share: Option<Share>, even: f64, colour: Color32) {
    let colours = palette(ui);
    let font = Text::Small.font();
    let figure = share.map_or("…".to_owned(), |share| share.to_string());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 25.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {figure}")));
    let painter = ui.painter();
    painter.text(rect.left_top(), Align2::LEFT_TOP, capitalised(name), font.clone(), colours.text);
    painter.text(rect.right_top(), Align2::RIGHT_TOP, figure, font, colours.weak);
    let bar = Rect::from_min_max(pos2(rect.left(), rect.bottom() - 8.0), rect.right_bottom() - vec2(0.0, 3.0));
    let x = |fraction: f64| bar.left() + bar.width() * fraction as f32;
    painter.rect_filled(bar, 2.5, colours.raised);
    let Some(share) = share else { return };
    painter.rect_filled(bar.with_max_x(x(share.fraction())), 2.5, colour);
    painter.vline(x(even), bar.y_range().expand(2.0), (1.0, colours.weak));
    let Interval { low, high } = share.interval();
    painter.hline(x(low)..=x(high), bar.center().y, (2.0, colours.text));
}
