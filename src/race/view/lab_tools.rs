//! For whoever sets or does the lab: the rule book, positions, and checking a student's files.

use std::path::{Path, PathBuf};

use egui::{Button, RichText, ScrollArea, Ui};

use crate::common::faults::Faults;
use crate::common::text::{TextFile, file_name, read_bytes};
use crate::common::words::capitalised;
use crate::race::check::check;
use crate::race::files::inexact;
use crate::race::rule_book::EXAMPLES;
use crate::rules::HouseRules;
use crate::widgets::controls::{note, section};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GAP};
use crate::widgets::path_dialog::{PathRequest, Want};
use crate::widgets::theme::{self, palette};

const CHECK: &str = "file to check";

#[derive(Clone, Copy)]
pub enum LabRequest {
    RuleBook,
    Position,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Exact,
    /// RoboRace reads it, but a student's own program may not.
    Inexact,
    Refused,
}

struct Report {
    path: PathBuf,
    verdict: Verdict,
    headline: String,
    lines: Vec<String>,
}

#[derive(Default)]
pub struct LabTools {
    report: Option<Report>,
    /// The desk's count of returns to the window, when the file was last checked.
    checked_at: u64,
}

impl Report {
    fn of(path: &Path) -> Self {
        let (verdict, headline, lines) = Self::examine(path)
            .unwrap_or_else(|faults| (Verdict::Refused, "cannot be read.".to_owned(), faults.lines()));
        Self { path: path.to_owned(), verdict, headline: format!("{} {headline}", file_name(path)), lines }
    }

    fn examine(path: &Path) -> Result<(Verdict, String, Vec<String>), Faults> {
        let found = check(&TextFile::read(path)?.text, HouseRules::default())?;
        let Some(exact) = found.exact else {
            return Ok((Verdict::Refused, format!("is {}, and not a map or cards.", found.what), Vec::new()));
        };
        let differences = inexact(&read_bytes(path)?, &exact);
        let warnings = found.warnings.iter().map(|warning| format!("Warning: {warning}"));
        let lines = differences.lines().into_iter().chain(warnings).collect();
        Ok(if differences.is_empty() {
            (Verdict::Exact, format!("is {}, in the lab's exact form.", found.what), lines)
        } else {
            (Verdict::Inexact, format!("opens here as {}, but is not in the lab's exact form.", found.what), lines)
        })
    }
}

impl LabTools {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<LabRequest> {
        // The user may have been away mending the file.
        let again =
            self.report.as_ref().map(|report| report.path.clone()).filter(|_| self.checked_at != desk.returns());
        if let Some(path) = desk.take_path(CHECK).or(again) {
            self.report = Some(Report::of(&path));
        }
        self.checked_at = desk.returns();

        let page = frame::form_page(ui, "Lab tools", "For testing a student's own RoboRace against this one");
        let (left, right) = page.split_left_right_at_fraction(0.4);
        let (tools, foot) = left.split_top_bottom_at_y(left.bottom() - 38.0);
        let (book, position) = tools.split_top_bottom_at_fraction(0.5);
        let book_text = format!(
            "{} worked examples that play on small boards, each marked as the assignment's rule or our ruling. \
             roborace-cli examples prints them with their answers.",
            EXAMPLES.len()
        );
        let position_text = "Put two robots anywhere, pick their cards, and step through the round. Save the position, \
                             or copy it as a line for roborace-cli referee.";
        let mut request = None;
        for (rect, title, text, button, asked) in [
            (book, "The rule book", book_text.as_str(), "Open the rule book", LabRequest::RuleBook),
            (position, "What would happen if…", position_text, "Set up a position", LabRequest::Position),
        ] {
            let rect = rect.with_max_y(rect.bottom() - GAP);
            if frame::scrolling_panel(ui, title, rect, None, |ui| show_tool(ui, title, text, button)) {
                request = Some(asked);
            }
        }
        if frame::region(ui, "back", foot, |ui| ui.add_sized([80.0, foot.height()], Button::new("Back"))).clicked() {
            request = Some(LabRequest::Leave);
        }
        frame::panel(ui, "check", right.with_min_x(right.left() + GAP), None, |ui| self.show_check(ui, desk));
        request
    }

    fn show_check(&self, ui: &mut Ui, desk: &mut Desk) {
        let text = "RoboRace forgives a great deal in a typed map or cards file, but a student's program may not. \
                    This says whether a file is in the lab's exact form, and where it differs.";
        if show_tool(ui, "Check a map or cards file", text, "Choose a file…") {
            let filter = ("Text files", &["txt", "csv"][..]);
            desk.ask_path(PathRequest { purpose: CHECK, title: "Check a file", want: Want::Open, filter });
        }
        let Some(report) = &self.report else { return show_exact_forms(ui) };
        let colours = palette(ui);
        let colour = match report.verdict {
            Verdict::Exact => colours.good,
            Verdict::Inexact => colours.warning,
            Verdict::Refused => colours.bad,
        };
        ui.separator();
        ui.label(RichText::new(&report.headline).font(theme::bold(15.0)).color(colour));
        ui.horizontal(|ui| {
            if ui.button("Copy the report").clicked() {
                desk.copy("the report", [&report.headline].into_iter().chain(&report.lines));
            }
            note(ui, "It is checked again whenever you come back to this window.");
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for line in &report.lines {
                ui.label(capitalised(line));
            }
        });
    }
}

/// True if its button was clicked.
fn show_tool(ui: &mut Ui, title: &str, text: &str, button: &str) -> bool {
    ui.label(RichText::new(title).font(theme::bold(19.0)));
    ui.label(text);
    ui.add_space(4.0);
    ui.add_sized([200.0, 38.0], Button::new(RichText::new(button).font(theme::bold(15.0)))).clicked()
}

fn show_exact_forms(ui: &mut Ui) {
    for (title, lines) in [
        (
            "A map: its size, and then a line for each square",
            "2\nAction: None\nAction: Block North, Laser\nAction: Move East\nAction: None",
        ),
        ("Cards: a line for each", "Speed: 010, Action: Turn Right 90\nSpeed: 450, Action: Backward 3"),
    ] {
        ui.add_space(12.0);
        section(ui, title);
        ui.monospace(lines);
    }
}
