//! The roster: each student, the file that will run, and whether it is ready. The teacher can correct any of it.

use egui::{Button, Label, Rect, RichText, ScrollArea, Ui, vec2};

use crate::common::job::{Query, Tasks};
use crate::common::words::{capitalised, count};
use crate::robogame::confinement::{Confinement, Unproven};
use crate::robogame::programs::Workshop;
use crate::robogame::robots::Limits;
use crate::robogame::submissions::{Correction, Entry, Roster, RosterError};
use crate::robogame::tournament::{Folder, Plan};
use crate::widgets::controls::{card, choice, fitted_text, job_progress, note, primary_button, section, text_field};
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::theme::{MAIN_BUTTON, TIGHT, Text, palette};

const ROW: f32 = 30.0;
/// Each heading, and where its column starts across the row.
const COLUMNS: [(&str, f32); 5] = [("Student", 0.0), ("Id", 0.19), ("Late", 0.28), ("Robot", 0.345), ("Ready", 0.62)];

pub enum Request {
    CheckAgain,
    AskConsent(Unproven),
    Start,
    Leave,
}

pub struct RosterPage {
    roster: Query<Result<Roster, RosterError>>,
    /// With none, the ignored files are showing.
    selected: Option<usize>,
    /// Whether the teacher has changed something that only another check can judge.
    is_stale: bool,
    confinement: Confinement,
}

impl RosterPage {
    pub fn check(plan: Plan, folder: Folder, confinement: Confinement, tasks: &Tasks) -> Self {
        let job = tasks.spawn(move |progress| {
            let workshop = Workshop::new(confinement, progress);
            Roster::check(&plan.submissions, Some(folder.path()), &plan.corrections, &Limits::default(), workshop)
        });
        Self { roster: Query::asked((), job), selected: None, is_stale: false, confinement }
    }

    /// How many will play, once that is known.
    pub fn ready(&self, plan: &Plan) -> Option<usize> {
        let entries = &self.roster.latest()?.as_ref().ok()?.entries;
        Some(entries.iter().filter(|entry| entry.outcome.is_ok() && !correction(plan, entry).left_out).count())
    }

    pub fn show(&mut self, page: Pane, plan: &mut Plan) -> Option<Request> {
        if self.roster.poll() {
            match self.roster.latest() {
                Some(Ok(roster)) => {
                    roster.date_choices(&mut plan.corrections);
                    self.selected = roster.entries.iter().position(|entry| entry.outcome.is_err());
                }
                Some(Err(RosterError::Unproven(unproven))) => return Some(Request::AskConsent(unproven.clone())),
                Some(Err(_)) | None => {}
            }
        }
        let Some(Ok(roster)) = self.roster.latest() else { return self.show_waiting(page) };
        let [top, foot] = page.with_foot();
        let [left, right] = top.columns([share(0.68), rest()]);
        left.panel().fill(|ui| show_table(ui, roster, plan, &mut self.selected));
        right.panel().scroll(|ui| match self.selected {
            Some(index) => self.is_stale |= ui.push_id(index, |ui| show_entry(ui, &roster.entries[index], plan)).inner,
            None => show_ignored(ui, roster),
        });
        let summary = format!("{} of {} ready", self.ready(plan).unwrap_or(0), roster.entries.len());
        let ignored = format!("{} ignored", count(roster.ignored.len(), "file"));
        foot.row(|ui| self.show_ways_on(ui, &summary, &ignored))
    }

    fn show_waiting(&self, page: Pane) -> Option<Request> {
        let leaves = page.centred(vec2(560.0, 170.0)).panel().scroll(|ui| {
            if let Some(job) = self.roster.job() {
                ui.heading("Building and trying each robot…");
                return job_progress(ui, job, "steps");
            }
            if let Some(Err(error)) = self.roster.latest() {
                ui.colored_label(palette(ui).bad, capitalised(&error.to_string()));
            }
            ui.button("Back").clicked()
        });
        leaves.then_some(Request::Leave)
    }

    fn show_ways_on(&mut self, ui: &mut Ui, summary: &str, ignored: &str) -> Option<Request> {
        let plain = |ui: &mut Ui, label: &str| ui.add(Button::new(label).min_size(vec2(0.0, MAIN_BUTTON))).clicked();
        let mut request = None;
        let label = if self.is_stale { "Check again" } else { "Start the tournament" };
        if primary_button(ui, label, vec2(220.0, MAIN_BUTTON)).clicked() {
            request = Some(if self.is_stale { Request::CheckAgain } else { Request::Start });
        }
        if plain(ui, "Cities and matches…") {
            request = Some(Request::Leave);
        }
        if !self.is_stale && plain(ui, "Check again") {
            request = Some(Request::CheckAgain);
        }
        if plain(ui, ignored) {
            self.selected = None;
        }
        ui.label(Text::Strong.of(summary));
        if !self.confinement.is_on() {
            ui.colored_label(palette(ui).warning, "Unconfined");
        }
        request
    }
}

fn correction(plan: &Plan, entry: &Entry) -> Correction {
    plan.corrections.get(&entry.key).cloned().unwrap_or_default()
}

fn show_table(ui: &mut Ui, roster: &Roster, plan: &Plan, selected: &mut Option<usize>) {
    let colours = palette(ui);
    let cells = |ui: &Ui, rect: Rect, texts: [&str; 5], inks: [egui::Color32; 5]| {
        for (index, (_, start)) in COLUMNS.into_iter().enumerate() {
            let width = (COLUMNS.get(index + 1).map_or(1.0, |next| next.1) - start) * rect.width() - 12.0;
            let at = rect.left_center() + vec2(8.0 + start * rect.width(), 0.0);
            fitted_text(ui.painter(), at, width, texts[index], Text::Body, inks[index]);
        }
    };
    let width = ui.available_width() - 12.0;
    let (heading, _) = ui.allocate_exact_size(vec2(width, 20.0), egui::Sense::hover());
    cells(ui, heading, COLUMNS.map(|(title, _)| title), [colours.weak; 5]);
    ui.spacing_mut().item_spacing.y = TIGHT;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, roster.entries.len(), |ui, rows| {
        for index in rows {
            let entry = &roster.entries[index];
            let correction = correction(plan, entry);
            let (status, ink) = match &entry.outcome {
                _ if correction.left_out => ("Left out", colours.weak),
                Ok(_) if entry.notes.is_empty() => ("Ready", colours.good),
                Ok(_) => ("Ready, with a note", colours.warning),
                Err(why) => (gist(why), colours.bad),
            };
            let name = correction.name.as_deref().unwrap_or(&entry.name);
            let robot = entry.robot.as_deref().map_or("", short);
            let texts =
                [name, entry.id.as_deref().unwrap_or_default(), if entry.is_late { "late" } else { "" }, robot, status];
            let lit = (*selected == Some(index)).then_some(colours.accent);
            let row = card(ui, vec2(width, ROW), &texts.join(", "), true, lit);
            cells(ui, row.rect, texts, [colours.text, colours.weak, colours.warning, colours.weak, ink]);
            if row.clicked() {
                *selected = Some(index);
            }
        }
    });
}

/// The compiler's or the interpreter's own line, if there is one.
fn gist(why: &str) -> &str {
    let theirs =
        why.lines().skip(1).find(|line| ["error:", "Error", "Exception"].iter().any(|word| line.contains(word)));
    theirs.or(why.lines().next()).unwrap_or_default().trim()
}

fn short(label: &str) -> &str {
    label.rsplit('/').next().unwrap_or(label)
}

/// True if it must be checked again.
fn show_entry(ui: &mut Ui, entry: &Entry, plan: &mut Plan) -> bool {
    let before = correction(plan, entry);
    let mut now = before.clone();
    section(ui, "Name");
    let mut name = now.name.clone().unwrap_or_else(|| entry.name.clone());
    if text_field(ui, "Student's name", &mut name, "", f32::INFINITY, 80).changed() {
        now.name = Some(name);
    }
    section(ui, "The file to run");
    let files: Vec<(Option<usize>, &str)> =
        entry.choices.iter().enumerate().map(|(index, label)| (Some(index), label.as_str())).collect();
    let running = now.robot_in(&entry.fingerprint).or(entry.robot.as_ref());
    let mut picked = entry.choices.iter().position(|label| Some(label) == running);
    if choice(ui, "The file to run", &mut picked, &files, ui.available_width()) {
        now.robot = picked.map(|index| entry.choices[index].clone());
        now.chosen_from = Some(entry.fingerprint.clone());
    }
    ui.checkbox(&mut now.left_out, "Leave this student out");
    ui.separator();
    for text in &entry.notes {
        ui.colored_label(palette(ui).warning, text);
    }
    match &entry.outcome {
        Ok(_) => ui.colored_label(palette(ui).good, "It started, and answered a trial tick."),
        Err(why) => ui.add(Label::new(RichText::new(capitalised(why)).monospace()).selectable(true)),
    };
    let has_chosen = now.robot != before.robot || now.chosen_from != before.chosen_from;
    let needs_check = has_chosen || (before.left_out && !now.left_out && entry.outcome.is_err());
    if now != before {
        plan.corrections.insert(entry.key.clone(), now);
    }
    needs_check
}

fn show_ignored(ui: &mut Ui, roster: &Roster) {
    const MOST_SHOWN: usize = 500;
    note(ui, "Click a student to see why they are not ready, rename them, choose another file or leave them out.");
    section(ui, "Ignored files");
    for ignored in roster.ignored.iter().take(MOST_SHOWN) {
        ui.small(format!("{}: {}", ignored.file, ignored.why));
    }
    if roster.ignored.len() > MOST_SHOWN {
        note(ui, "There are more. roborace-cli robogame roster lists them all.");
    }
}
