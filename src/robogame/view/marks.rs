//! Marks: the teacher chooses the gradebook and its column, sees all that needs a look, and only then writes.

use std::path::{Path, PathBuf};

use egui::{Label, Ui};

use super::fields;
use crate::common::text::file_name;
use crate::common::words::{capitalised, count};
use crate::robogame::tournament::gradebook::{Column, Gradebook};
use crate::robogame::tournament::marking::{Marking, Pairing, Report, first_sentence};
use crate::robogame::tournament::{Folder, OutOf, Outbox, Results};
use crate::widgets::controls::{choice, fold, main_button, note, section, text_field};
use crate::widgets::dialogs::{Dialogs, Filter, Ticket};
use crate::widgets::frame::{Pane, rest, share};
use crate::widgets::theme::{GAP, palette};

const GRADEBOOKS: Filter = Filter { name: "Gradebooks", extensions: &["csv", "tsv", "txt"] };
const PARTNER_WIDTH: f32 = 200.0;

/// Rows are the gradebook's, and students are indices into the marking's.
enum Decision {
    Give { row: usize, student: usize },
    TakeBack { row: usize },
    DenyName { student: usize },
}

/// All that decides what is written.
struct Terms<'a> {
    source: &'a Path,
    marking: &'a Marking,
    column: Column,
    out_of: OutOf,
}

pub struct MarksPage {
    gradebook: Option<(PathBuf, Marking)>,
    column: String,
    out_of: String,
    /// The file that was written, until something is changed.
    written: Option<PathBuf>,
    ticket: Ticket<()>,
}

impl MarksPage {
    pub fn new(out_of: OutOf) -> Self {
        Self {
            gradebook: None,
            column: "RoboGame".to_owned(),
            out_of: out_of.to_string(),
            written: None,
            ticket: Ticket::default(),
        }
    }

    fn open(&mut self, path: PathBuf, results: &Results) -> Result<(), String> {
        let book = Gradebook::open(&path).map_err(|error| format!("{}: {error}", file_name(&path)))?;
        self.gradebook = Some((path, Marking::new(results, book).map_err(|error| capitalised(&error.to_string()))?));
        self.written = None;
        self.follow_points_possible();
        Ok(())
    }

    fn follow_points_possible(&mut self) {
        let Some((_, marking)) = &self.gradebook else { return };
        if let Some(possible) = marking.column(&self.column).ok().and_then(|column| marking.points_possible(&column)) {
            self.out_of = possible.to_string();
        }
    }

    /// Gives a folder to show.
    pub fn show(
        &mut self,
        page: Pane,
        folder: &Folder,
        results: &mut Results,
        dialogs: &mut Dialogs,
    ) -> Option<Outbox> {
        if let Some(Err(why)) = self.ticket.take().map(|((), path)| self.open(path, results)) {
            dialogs.tell("That gradebook cannot be filled", why);
        }
        let [left, right] = page.columns([share(0.4), rest()]);
        let [form, foot] = left.panel().with_foot();
        let outbox = form.scroll(|ui| {
            self.show_form(ui, results, dialogs);
            show_written(ui, self.written.as_deref()?)
        });
        let (is_asked, decisions) = match self.terms() {
            Ok(Terms { marking, column, out_of, .. }) => {
                let report = marking.report(&column, out_of);
                let label = match report.to_confirm.len() {
                    0 => format!("Write {}", count(report.marked.len(), "mark")),
                    _ => "Confirm the names first".to_owned(),
                };
                let can_write = report.to_confirm.is_empty() && !report.marked.is_empty() && self.written.is_none();
                let is_asked = foot.fill(|ui| main_button(ui, &label, can_write)).clicked();
                (is_asked, right.panel().scroll(|ui| show_report(ui, marking, &report)))
            }
            Err(why) => {
                foot.fill(|ui| main_button(ui, "Write the marks", false));
                right.panel().scroll(|ui| ui.label(why));
                (false, Vec::new())
            }
        };
        self.decide(decisions);
        if is_asked {
            match self.write(folder, results) {
                Ok(path) => self.written = Some(path),
                Err(why) => dialogs.tell("The marks were not written", capitalised(&why)),
            }
        }
        outbox
    }

    /// What is to be written, or what is still wanted.
    fn terms(&self) -> Result<Terms<'_>, String> {
        let sentence = |why: &dyn ToString| capitalised(&why.to_string()) + ".";
        let (source, marking) = self
            .gradebook
            .as_ref()
            .ok_or("Choose the gradebook. You will see here what would change, before anything is written.")?;
        let column = marking.column(&self.column).map_err(|why| sentence(&why))?;
        Ok(Terms { source, marking, column, out_of: self.out_of.parse().map_err(|why| sentence(&why))? })
    }

    fn decide(&mut self, decisions: Vec<Decision>) {
        let Some((_, marking)) = &mut self.gradebook else { return };
        for decision in decisions {
            match decision {
                Decision::Give { row, student } => {
                    marking.given.insert(row, student);
                }
                Decision::TakeBack { row } => {
                    marking.given.remove(&row);
                }
                Decision::DenyName { student } => marking.deny_name(student),
            }
            self.written = None;
        }
    }

    fn write(&self, folder: &Folder, results: &mut Results) -> Result<PathBuf, String> {
        let Terms { source, marking, column, out_of } = self.terms()?;
        let marked = marking.write(&column, out_of).map_err(|why| why.to_string())?;
        folder.mark_out_of(out_of, results)?;
        folder.write_marks(source, &marked)
    }

    fn show_form(&mut self, ui: &mut Ui, results: &Results, dialogs: &mut Dialogs) {
        let column_before = self.column.clone();
        let out_of_before = self.out_of.clone();
        section(ui, "The gradebook");
        if ui.button("Choose the gradebook…").clicked() {
            dialogs.ask_path(self.ticket.open((), "Choose the gradebook, exported as CSV", GRADEBOOKS));
        }
        let Some((path, marking)) = &self.gradebook else {
            note(ui, "Export it from your platform as CSV. That file is never changed.");
            return;
        };
        ui.add(Label::new(file_name(path)).truncate());
        let matched_by = match marking.id_heading() {
            Some(heading) => format!("Students are matched by the column “{heading}”."),
            None => "No column has the students' ids, so they are matched by name.".to_owned(),
        };
        note(ui, matched_by);
        ui.add_space(GAP);
        choose_column(ui, marking, &mut self.column);
        fields::row(ui, "Out of", |ui| text_field(ui, "Out of", &mut self.out_of, "", 84.0, 12));
        note(ui, "A mark is that, times the wins and half the draws, over the matches played.");
        let timeouts = results.timeouts();
        if timeouts > 0 {
            let warning =
                format!("A robot ran out of time in {timeouts} of the matches. Standings can play those again.");
            ui.colored_label(palette(ui).warning, warning);
        }
        if self.column != column_before {
            self.follow_points_possible();
        }
        if self.column != column_before || self.out_of != out_of_before {
            self.written = None;
        }
    }
}

fn choose_column(ui: &mut Ui, marking: &Marking, name: &mut String) {
    let mut columns = vec![(None, "A new column")];
    let headings = marking.book.headings().enumerate().filter(|(_, heading)| marking.column(heading).is_ok());
    columns.extend(headings.map(|(index, heading)| (Some(index), heading)));
    let mut chosen = marking.column(name).ok().filter(|column| !column.is_new).map(|column| column.index);
    if fields::row(ui, "Column", |ui| choice(ui, "Column", &mut chosen, &columns, ui.available_width() - GAP)) {
        *name = chosen.map_or("", |index| marking.book.cell(0, index)).to_owned();
    }
    // It stays while it is typed in, even if the name so far is that of a column.
    let id = ui.make_persistent_id("heading");
    if chosen.is_none() || ui.data(|data| data.get_temp(id)) == Some(true) {
        let is_typing =
            fields::row(ui, "Heading", |ui| text_field(ui, "Heading", name, "", f32::INFINITY, 255)).has_focus();
        ui.data_mut(|data| data.insert_temp(id, is_typing));
    }
}

fn show_written(ui: &mut Ui, path: &Path) -> Option<Outbox> {
    ui.add_space(GAP);
    ui.colored_label(
        palette(ui).good,
        format!("The marks are in {}. The feedback gives the same ones.", file_name(path)),
    );
    note(ui, "Try one import first, and check a few marks in your platform.");
    let buttons = [("Show the file", Outbox::Import), ("Show the feedback", Outbox::Send)];
    let clicks =
        ui.horizontal_wrapped(|ui| buttons.map(|(label, outbox)| ui.button(label).clicked().then_some(outbox)));
    clicks.inner.into_iter().flatten().next()
}

fn show_report(ui: &mut Ui, marking: &Marking, report: &Report) -> Vec<Decision> {
    let label = |row| marking.book.label(row);
    let confirm = |it: &Pairing| Decision::Give { row: it.row, student: it.index };
    let mut decisions = Vec::new();
    listing(ui, "Matched only by name", "Say of each whether it is the same person.", &report.to_confirm, |ui, it| {
        ui.label(format!("{} is {}", it.student.label(), label(it.row)));
        if ui.button("Confirm").accessible_name(format!("Confirm {}", it.student.label())).clicked() {
            decisions.push(confirm(it));
        }
        if ui.button("No").accessible_name(format!("Deny {}", it.student.label())).clicked() {
            decisions.push(Decision::DenyName { student: it.index });
        }
    });
    if report.to_confirm.len() > 1 && ui.button("Confirm them all").clicked() {
        decisions.extend(report.to_confirm.iter().map(confirm));
    }
    listing(
        ui,
        "No submission",
        "Their cells stay as they were, unless you give them a partner's mark.",
        &report.no_submission,
        |ui, &row| {
            ui.label(label(row));
            decisions.extend(give(ui, marking, row));
        },
    );
    listing(ui, "Could not play", "Their cells stay as they were.", &report.could_not_play, |ui, (student, why)| {
        ui.label(format!("{}: {}", student.label(), first_sentence(why)));
    });
    listing(
        ui,
        "Matches no row",
        "No mark is written, unless you give it to a row above.",
        &report.no_row,
        |ui, (student, rows)| {
            let doubt = if rows.is_empty() { "" } else { ": the name could be someone else's" };
            ui.label(format!("{}{doubt}", student.label()));
        },
    );
    listing(
        ui,
        "Marks that would be replaced",
        "The gradebook has another mark now.",
        &report.replaced,
        |ui, (it, old)| {
            ui.label(format!("{}: {old} becomes {}", label(it.row), it.mark));
        },
    );
    fold(ui, &format!("All marks ({})", report.marked.len()), &[], |ui| {
        for it in &report.marked {
            ui.horizontal(|ui| {
                if marking.given.contains_key(&it.row) && ui.button("Undo").clicked() {
                    decisions.push(Decision::TakeBack { row: it.row });
                }
                ui.add(Label::new(format!("{}: {}, from {}", label(it.row), it.mark, it.student.entry)).truncate());
            });
        }
    });
    decisions
}

/// An empty list is left out.
fn listing<T>(ui: &mut Ui, title: &str, advice: &str, items: &[T], mut line: impl FnMut(&mut Ui, &T)) {
    if items.is_empty() {
        return;
    }
    section(ui, &format!("{title} ({})", items.len()));
    note(ui, advice);
    for item in items {
        ui.horizontal_wrapped(|ui| line(ui, item));
    }
    ui.add_space(GAP);
}

/// For a partner who did not hand in, or a name that is in doubt.
fn give(ui: &mut Ui, marking: &Marking, row: usize) -> Option<Decision> {
    let mut students = vec![(None, "The same mark as…".to_owned())];
    let played = marking.students.iter().enumerate().filter(|(_, student)| student.tally.is_ok());
    students.extend(played.map(|(index, student)| (Some(index), student.label())));
    let mut chosen = None;
    let name = format!("Give a mark to {}", marking.book.label(row));
    if ui.available_size_before_wrap().x < PARTNER_WIDTH {
        ui.end_row();
    }
    ui.push_id(row, |ui| choice(ui, &name, &mut chosen, &students, PARTNER_WIDTH));
    chosen.map(|student| Decision::Give { row, student })
}
