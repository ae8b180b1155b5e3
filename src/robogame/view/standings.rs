//! A tournament's results: the table, and the matches, any of which opens.

use std::path::PathBuf;

use egui::{Label, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use super::art;
use super::crosstable::{Crosstable, ROW};
use super::marks::MarksPage;
use super::projector::Projector;
use crate::robogame::rules::{Seat, places};
use crate::robogame::tournament::{Folder, Outbox, Plan, Played, Results, Standing};
use crate::store::home::shortened;
use crate::widgets::controls::{fitted_text, note, primary_button, section};
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::pen::Pen;
use crate::widgets::screen::Subject;
use crate::widgets::theme::{BUTTON, Text, palette};

pub enum Request {
    Open(PathBuf),
    /// In the system's own program for it.
    Reveal(PathBuf),
    Marks,
    Continue {
        retry_timeouts: bool,
    },
}

pub struct Standings {
    pub plan: Plan,
    pub folder: Folder,
    pub results: Results,
    pub marks: MarksPage,
    table: Vec<Standing>,
    timeouts: usize,
    /// The robots whose matches are listed, and the indices of those matches.
    filter: Vec<usize>,
    listed: Vec<usize>,
    projector: Option<Projector>,
}

impl Subject for Standings {
    fn status(&self) -> String {
        let played = self.results.matches.len();
        let of =
            if played < self.results.scheduled { format!(" of {}", self.results.scheduled) } else { String::new() };
        format!("{} robots · {played}{of} matches · seed {}", self.table.len(), self.plan.seed)
    }
}

impl Standings {
    pub fn new(plan: Plan, folder: Folder, results: Results) -> Self {
        let table = results.standings();
        let timeouts = results.timeouts();
        let listed = (0..results.matches.len()).collect();
        Self {
            marks: MarksPage::new(results.out_of),
            plan,
            folder,
            results,
            table,
            timeouts,
            filter: Vec::new(),
            listed,
            projector: None,
        }
    }

    /// Whether there are students to mark, and all their matches have been played.
    pub fn has_marks(&self) -> bool {
        self.results.unfinished().is_none() && self.results.details.iter().any(|details| details.is_a_students())
    }

    /// Choosing the same robots again lists every match.
    fn choose(&mut self, robots: Vec<usize>) {
        self.filter = if self.filter == robots { Vec::new() } else { robots };
        let has_them = |played: &Played| self.filter.iter().all(|robot| played.robots.contains(robot));
        self.listed =
            (0..).zip(&self.results.matches).filter(|(_, played)| has_them(played)).map(|(index, _)| index).collect();
    }

    pub fn show(&mut self, ui: &Ui, page: Pane) -> Option<Request> {
        self.projector.take_if(|projector| !projector.show(ui));
        let wanted = (self.table.len() + 2) as f32 * ROW + 30.0;
        let [top, bottom] = page.rows([share(0.7).at_most(wanted), rest()]);
        let table = Crosstable { results: &self.results, table: &self.table, filter: &self.filter };
        if let Some(robots) = top.panel().fill(|ui| table.show(ui)) {
            self.choose(robots);
        }
        let [left, right] = bottom.columns([share(0.68), rest()]);
        let opened = left.panel().fill(|ui| self.matches(ui));
        right.panel().scroll(|ui| self.remarks(ui)).or(opened.map(Request::Open))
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
        fitted_text(ui.painter(), rect.left_center() + vec2(4.0, 0.0), 166.0, &place, Text::Small, colours.weak);
        let width = (rect.width() - 176.0) / played.robots.len() as f32;
        let mut label = format!("Watch {place}");
        for (seat, rank) in Seat::iter().zip(places(&played.scores)) {
            let retired = played.retirements[seat.index()].as_ref();
            let name = &self.results.names[played.robots[seat.index()]];
            let score = played.scores[seat.index()];
            let text = format!("{score}  {name}{}", if retired.is_some() { " (retired)" } else { "" });
            let at = rect.left_center() + vec2(182.0 + width * seat.index() as f32, 0.0);
            let pen = Pen::new(ui.painter(), Rect::from_center_size(at, vec2(11.0, 11.0)));
            art::emblem(pen, seat, art::colour(colours, seat));
            let (style, ink) = if rank == 1 { (Text::Strong, colours.text) } else { (Text::Body, colours.weak) };
            let ink = if retired.is_some() { colours.warning } else { ink };
            fitted_text(ui.painter(), at + vec2(12.0, 0.0), width - 24.0, &text, style, ink);
            label += &format!(", {name} {score}");
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }

    fn remarks(&mut self, ui: &mut Ui) -> Option<Request> {
        let mut request = None;
        ui.horizontal_wrapped(|ui| {
            if primary_button(ui, "Show", vec2(0.0, BUTTON)).on_hover_text("Full screen, for a projector").clicked() {
                self.projector = Some(Projector::new(&self.results, ui));
            }
            if ui.button("Web page").on_hover_text("The folder has one without names too").clicked() {
                request = Some(Request::Reveal(self.folder.page()));
            }
            if self.has_marks() && ui.button("Marks…").on_hover_text("Into your platform's gradebook").clicked() {
                request = Some(Request::Marks);
            }
            if self.has_marks()
                && ui.button("Feedback").on_hover_text("A private page for each entry, in a zip").clicked()
            {
                request = Some(Request::Reveal(self.folder.outbox(Outbox::Send)));
            }
            if ui.button("Open the folder").clicked() {
                request = Some(Request::Reveal(self.folder.path().to_owned()));
            }
        });
        let Results { scheduled, matches, finals_scheduled, finals, .. } = &self.results;
        let unplayed = scheduled + finals_scheduled - matches.len() - finals.len();
        if unplayed > 0 && ui.button(format!("Continue: {unplayed} to play")).clicked() {
            request = Some(Request::Continue { retry_timeouts: false });
        }
        if self.timeouts > 0 && ui.button(format!("Play timeouts again ({})", self.timeouts)).clicked() {
            request = Some(Request::Continue { retry_timeouts: true });
        }
        for warning in &self.results.warnings {
            ui.colored_label(palette(ui).warning, warning);
        }
        if !self.results.were_confined {
            ui.colored_label(palette(ui).warning, "Robots ran unconfined.");
        }
        // Folded, so as not to spoil the show.
        let finalists = self.results.final_standings();
        if !finalists.is_empty() {
            ui.collapsing("The final", |ui| {
                for row in &finalists {
                    ui.label(format!("{}. {}: {} won", row.rank, self.results.names[row.robot], row.wins.hits));
                }
                note(ui, "It counts for no mark.");
            });
        }
        // Folded, since this page is on the projector when the show ends.
        if !self.results.rejected.is_empty() {
            ui.collapsing(format!("Not entered ({})", self.results.rejected.len()), |ui| {
                for robot in &self.results.rejected {
                    ui.colored_label(palette(ui).warning, &robot.name);
                    ui.add(Label::new(RichText::new(&robot.why).monospace()).selectable(true));
                }
            });
        }
        note(ui, format!("Everything is in {}", shortened(self.folder.path())));
        note(ui, "Click a robot, or a cell of the head-to-head table, to list only its matches.");
        request
    }
}
