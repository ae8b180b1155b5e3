//! Check and hand in: the dialog in which a student sees how their robot does, and saves the zip to upload.

use std::path::PathBuf;

use egui::{ScrollArea, Ui, vec2};

use crate::common::job::Query;
use crate::common::words::capitalised;
use crate::robogame::confinement::{Confinement, Unproven};
use crate::robogame::programs::Workshop;
use crate::robogame::submissions::hand_in::{self, HandIn, HandInError};
use crate::store::safe_write;
use crate::widgets::confirm::{dialog, focus_by_default};
use crate::widgets::controls::{job_progress, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::path_dialog::{PathRequest, Want};

const ZIP: &str = "robogame zip";
const EXTRA: &str = "robogame file to add";

/// What is to be handed in.
#[derive(Clone)]
pub struct Parcel {
    pub robot: PathBuf,
    /// Files that its code does not name.
    pub extras: Vec<PathBuf>,
}

pub enum Request {
    Check(Parcel),
    AskConsent(Unproven, Parcel),
    Close,
}

pub struct HandingIn {
    parcel: Parcel,
    checked: Query<Result<HandIn, HandInError>>,
}

impl HandingIn {
    pub fn start(parcel: Parcel, confinement: Confinement, desk: &Desk) -> Self {
        let Parcel { robot, extras } = parcel.clone();
        let job = desk.spawn(move |progress| hand_in::check(&robot, &extras, Workshop::new(confinement, progress)));
        Self { parcel, checked: Query::asked(job) }
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) -> Option<Request> {
        if desk.unless_crashed(self.checked.poll()).is_none() {
            return Some(Request::Close);
        }
        if let Some(job) = self.checked.job() {
            let (cancelled, _) = dialog(ui.ctx(), "Checking…", 420.0, |ui| job_progress(ui, job, "steps"));
            return cancelled.then_some(Request::Close);
        }
        if let Some(extra) = desk.take_path(EXTRA) {
            self.parcel.extras.push(extra);
            return Some(Request::Check(self.parcel.clone()));
        }
        let checked = self.checked.answer()?;
        if let Some(unproven) = checked.as_ref().err().and_then(HandInError::unproven) {
            return Some(Request::AskConsent(unproven.clone(), self.parcel.clone()));
        }
        let is_saved = checked.as_ref().is_ok_and(|checked| save_if_asked(checked, desk));
        (is_saved || (!desk.is_busy() && show_report(ui, checked, desk))).then_some(Request::Close)
    }
}

/// True once it has been saved.
fn save_if_asked(checked: &HandIn, desk: &mut Desk) -> bool {
    let Some(path) = desk.take_path(ZIP) else { return false };
    let saved = safe_write::check_output(&path, &checked.files).and_then(|()| safe_write::write(&path, &checked.zip));
    let is_saved = saved.is_ok();
    if is_saved {
        desk.tell("Ready to upload", path.display());
    } else {
        desk.report_saving(&path, saved, None);
    }
    is_saved
}

/// True once it has been closed.
fn show_report(ui: &Ui, checked: &Result<HandIn, HandInError>, desk: &mut Desk) -> bool {
    let (title, width) = if checked.is_ok() { ("Your robot", 560.0) } else { ("It is not ready to hand in", 860.0) };
    let (closed, dismissed) = dialog(ui.ctx(), title, width, |ui| {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| match checked {
            Ok(checked) => ui.label(checked.report.join("\n")),
            // In a fixed-width font, so that a compiler's caret points at the mistake.
            Err(error) => ui.monospace(capitalised(&error.to_string())),
        });
        ui.add_space(10.0);
        let buttons = ui.horizontal(|ui| {
            if checked.is_ok() {
                let save = primary_button(ui, "Save the zip…", vec2(0.0, 28.0));
                focus_by_default(ui, &save);
                if save.clicked() {
                    let want = Want::Save("robot.zip".to_owned());
                    desk.ask_path(PathRequest { purpose: ZIP, title: "Save the zip", want, filter: ("zip", &["zip"]) });
                }
            }
            if ui.button("Add a file…").on_hover_text("One that your robot needs, but does not name").clicked() {
                let title = "Choose a file to add";
                desk.ask_path(PathRequest { purpose: EXTRA, title, want: Want::Open, filter: ("Any file", &[]) });
            }
            ui.button("Close").clicked()
        });
        buttons.inner
    });
    closed || dismissed
}
