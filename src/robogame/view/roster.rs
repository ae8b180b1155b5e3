//! The roster: each student, the file that will run, and whether it is ready. The teacher can correct any of it.

use std::time::Instant;

use egui::{Button, Label, Rect, ScrollArea, Ui, vec2};
use rayon::prelude::*;

use super::roster_entry::{self, correction, identical, name_of};
use crate::common::job::{Query, Tasks};
use crate::common::words::{capitalised, count, some_of};
use crate::robogame::confinement::{Confinement, Unproven};
use crate::robogame::programs::Workshop;
use crate::robogame::robots::Limits;
use crate::robogame::submissions::teams::{self, team_name};
use crate::robogame::submissions::{Entry, Roster, RosterError};
use crate::robogame::tournament::{Folder, Pace, Plan};
use crate::widgets::controls::{card, fitted_text, job_progress, note, primary_button, section};
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::theme::{BUTTON, MAIN_BUTTON, TIGHT, Text, palette};

const ROW: f32 = 30.0;
/// Each heading, and where its column starts across the row.
const COLUMNS: [(&str, f32); 5] = [("Student", 0.0), ("Id", 0.3), ("Late", 0.45), ("Robot", 0.51), ("Ready", 0.68)];

pub enum Request {
    CheckAgain,
    AskConsent(Unproven),
    Start,
    Leave,
}

/// The entries that will play.
pub struct Ready {
    pub paces: Vec<Pace>,
    /// A tournament builds and tries them all again.
    pub seconds_to_build: f64,
}

struct Checked {
    roster: Roster,
    /// For each entry that can play.
    paces: Vec<Option<Pace>>,
    seconds: f64,
}

impl Checked {
    fn ready(&self, groups: &[Vec<usize>], plan: &Plan) -> Ready {
        let leads = groups.iter().map(|group| group[0]);
        let playing = leads.filter(|&lead| !correction(plan, &self.roster.entries[lead]).left_out);
        Ready { paces: playing.filter_map(|lead| self.paces[lead]).collect(), seconds_to_build: self.seconds }
    }
}

pub struct RosterPage {
    roster: Query<Result<Checked, RosterError>>,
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
            let began = Instant::now();
            let roster =
                Roster::check(&plan.submissions, Some(folder.path()), &plan.corrections, &Limits::default(), workshop)?;
            let seconds = began.elapsed().as_secs_f64();
            let pace = |entry: &Entry| Some(Pace::of(entry.outcome.as_ref().ok()?, progress));
            Ok(Checked { paces: roster.entries.par_iter().map(pace).collect(), roster, seconds })
        });
        Self { roster: Query::asked((), job), selected: None, is_stale: false, confinement }
    }

    /// Once that is known.
    pub fn ready(&self, plan: &Plan) -> Option<Ready> {
        let checked = self.roster.latest()?.as_ref().ok()?;
        Some(checked.ready(&checked.roster.line_up(&plan.teams, &plan.corrections), plan))
    }

    /// `outlook` says what Start would play.
    pub fn show(&mut self, page: Pane, plan: &mut Plan, outlook: &str) -> Option<Request> {
        if self.roster.poll() {
            match self.roster.latest() {
                Some(Ok(Checked { roster, .. })) => {
                    roster.date_choices(&mut plan.corrections);
                    self.selected = roster.entries.iter().position(|entry| entry.outcome.is_err());
                }
                Some(Err(RosterError::Unproven(unproven))) => return Some(Request::AskConsent(unproven.clone())),
                Some(Err(_)) | None => {}
            }
        }
        let Some(Ok(checked @ Checked { roster, .. })) = self.roster.latest() else { return self.show_waiting(page) };
        let [top, foot] = page.with_foot();
        let [left, right] = top.columns([share(0.68), rest()]);
        let groups = roster.line_up(&plan.teams, &plan.corrections);
        let ready = checked.ready(&groups, plan).paces.len();
        left.panel().fill(|ui| {
            ui.horizontal(|ui| {
                ui.label(Text::Strong.of(format!("{ready} of {} ready", groups.len())));
                offer_teams(ui, roster, plan);
            });
            show_table(ui, roster, &groups, plan, &mut self.selected);
        });
        let group = groups.iter().find(|group| self.selected.is_some_and(|selected| group.contains(&selected)));
        right.panel().scroll(|ui| match group.zip(self.selected.as_mut()) {
            Some((group, selected)) => self.is_stale |= roster_entry::show(ui, roster, group, selected, plan),
            None => show_ignored(ui, roster),
        });
        let ignored = roster.ignored.len();
        foot.row(|ui| self.show_ways_on(ui, outlook, ignored))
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

    fn show_ways_on(&mut self, ui: &mut Ui, outlook: &str, ignored: usize) -> Option<Request> {
        let plain = |ui: &mut Ui, label: &str| ui.add(Button::new(label).min_size(vec2(0.0, MAIN_BUTTON))).clicked();
        let mut request = None;
        let label = if self.is_stale { "Check again" } else { "Start the tournament" };
        if primary_button(ui, label, vec2(220.0, MAIN_BUTTON)).clicked() {
            request = Some(if self.is_stale { Request::CheckAgain } else { Request::Start });
        }
        if plain(ui, "The competition…") {
            request = Some(Request::Leave);
        }
        if !self.is_stale && plain(ui, "Check again") {
            request = Some(Request::CheckAgain);
        }
        if ignored > 0 && plain(ui, &format!("{} ignored", count(ignored, "file"))) {
            self.selected = None;
        }
        if !self.confinement.is_on() {
            ui.colored_label(palette(ui).warning, "Unconfined");
        }
        ui.add(Label::new(outlook).truncate());
        request
    }
}

fn offer_teams(ui: &mut Ui, roster: &Roster, plan: &mut Plan) {
    let likely = roster.likely_teams(&plan.teams);
    if likely.is_empty() {
        return;
    }
    ui.label(format!("· {} have code identical to a classmate's", likely.concat().len()));
    if primary_button(ui, &format!("Make {}", count(likely.len(), "team")), vec2(0.0, BUTTON)).clicked() {
        for team in likely {
            teams::join(&mut plan.teams, team);
        }
    }
}

fn show_table(ui: &mut Ui, roster: &Roster, groups: &[Vec<usize>], plan: &Plan, selected: &mut Option<usize>) {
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
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, groups.len(), |ui, rows| {
        for group in &groups[rows] {
            let members = || group.iter().map(|&index| &roster.entries[index]);
            let entry = &roster.entries[group[0]];
            let twins = identical(roster, plan, group);
            let (status, ink) = match &entry.outcome {
                _ if correction(plan, entry).left_out => ("Left out".to_owned(), colours.weak),
                Err(why) => (gist(why).to_owned(), colours.bad),
                Ok(_) if !twins.is_empty() => (format!("Identical to {}", some_of(&twins)), colours.accent),
                Ok(_) if entry.notes.is_empty() && roster.team_note(group).is_none() => {
                    ("Ready".to_owned(), colours.good)
                }
                Ok(_) => ("Ready, with a note".to_owned(), colours.warning),
            };
            let name = team_name(members().map(|member| name_of(plan, member)).collect());
            let ids: Vec<&str> = members().filter_map(|member| member.id.as_deref()).collect();
            let robot = entry.robot.as_deref().map_or("", short);
            let texts: [&str; 5] = [&name, &ids.join(" "), if entry.is_late { "late" } else { "" }, robot, &status];
            let lit = selected.is_some_and(|selected| group.contains(&selected)).then_some(colours.accent);
            let row = card(ui, vec2(width, ROW), &texts.join(", "), true, lit);
            cells(ui, row.rect, texts, [colours.text, colours.weak, colours.warning, colours.weak, ink]);
            if row.clicked() {
                *selected = Some(group[0]);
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

/// The file's own name, without its folders or the numbers that a platform puts in front.
fn short(label: &str) -> &str {
    let file = label.rsplit('/').next().unwrap_or(label);
    let ends_a_number = |&(at, _): &(usize, &str)| file[..at].ends_with(|letter: char| letter.is_ascii_digit());
    file.rmatch_indices('_').find(ends_a_number).map_or(file, |(at, _)| &file[at + 1..])
}

fn show_ignored(ui: &mut Ui, roster: &Roster) {
    const MOST_SHOWN: usize = 500;
    note(
        ui,
        "Click a student to see why they are not ready, rename them, choose another file, give them a partner or leave them out.",
    );
    if !roster.ignored.is_empty() {
        section(ui, "Ignored files");
    }
    for ignored in roster.ignored.iter().take(MOST_SHOWN) {
        ui.small(format!("{}: {}", ignored.file, ignored.why));
    }
    if roster.ignored.len() > MOST_SHOWN {
        note(ui, "There are more. roborace-cli robogame roster lists them all.");
    }
}
