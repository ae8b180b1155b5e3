//! Check and hand in: the dialog in which a student sees how their robot does, and saves the zip to upload.

use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui};

use crate::common::job::{Query, Tasks};
use crate::common::words::capitalised;
use crate::robogame::confinement::{Confinement, Unproven};
use crate::robogame::programs::Workshop;
use crate::robogame::submissions::hand_in::{self, HandIn, HandInError};
use crate::store::safe_write;
use crate::widgets::controls::job_progress;
use crate::widgets::dialogs::{ANY_FILE, Dialogs, Filter, Reply, Ticket, answers, dialog};

/// What a path is asked for.
#[derive(Clone, Copy)]
enum Purpose {
    Zip,
    Extra,
}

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
    ticket: Ticket<Purpose>,
}

impl HandingIn {
    pub fn start(parcel: Parcel, confinement: Confinement, tasks: &Tasks) -> Self {
        let Parcel { robot, extras } = parcel.clone();
        let job = tasks.spawn(move |progress| hand_in::check(&robot, &extras, Workshop::new(confinement, progress)));
        Self { parcel, checked: Query::asked((), job), ticket: Ticket::default() }
    }

    pub fn show(&mut self, ui: &Ui, dialogs: &mut Dialogs) -> Option<Request> {
        self.checked.poll();
        if let Some(job) = self.checked.job() {
            let waiting = |ui: &mut Ui| if job_progress(ui, job, "steps") { Reply::Chosen(()) } else { Reply::Waiting };
            return matches!(dialog(ui.ctx(), "Checking…", 420.0, waiting), Reply::Chosen(()))
                .then_some(Request::Close);
        }
        // With no answer, the check has crashed.
        let Some(checked) = self.checked.latest() else { return Some(Request::Close) };
        if let Some(unproven) = checked.as_ref().err().and_then(HandInError::unproven) {
            return Some(Request::AskConsent(unproven.clone(), self.parcel.clone()));
        }
        match (self.ticket.take(), checked) {
            (Some((Purpose::Extra, extra)), _) => {
                self.parcel.extras.push(extra);
                return Some(Request::Check(self.parcel.clone()));
            }
            (Some((Purpose::Zip, path)), Ok(checked)) if save(checked, &path, dialogs) => return Some(Request::Close),
            _ if dialogs.is_busy() => return None,
            _ => {}
        }
        let zip = Filter { name: "zip", extensions: &["zip"] };
        dialogs.ask_path(match show_report(ui, checked) {
            Reply::Waiting => return None,
            Reply::Closed => return Some(Request::Close),
            Reply::Chosen(Purpose::Zip) => self.ticket.save(Purpose::Zip, "Save the zip", "robot.zip".to_owned(), zip),
            Reply::Chosen(Purpose::Extra) => self.ticket.open(Purpose::Extra, "Choose a file to add", ANY_FILE),
        });
        None
    }
}

/// True if it has been saved.
fn save(checked: &HandIn, path: &Path, dialogs: &mut Dialogs) -> bool {
    let saved = safe_write::check_output(path, &checked.files).and_then(|()| safe_write::write(path, &checked.zip));
    let is_saved = saved.is_ok();
    if is_saved {
        dialogs.tell("Ready to upload", path.display());
    } else {
        dialogs.report_saving(path, saved, None);
    }
    is_saved
}

fn show_report(ui: &Ui, checked: &Result<HandIn, HandInError>) -> Reply<Purpose> {
    let (title, width) = if checked.is_ok() { ("Your robot", 560.0) } else { ("It is not ready to hand in", 860.0) };
    dialog(ui.ctx(), title, width, |ui| {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| match checked {
            Ok(checked) => ui.label(checked.report.join("\n")),
            // In a fixed-width font, so that a compiler's caret points at the mistake.
            Err(error) => ui.monospace(capitalised(&error.to_string())),
        });
        let add = ("Add a file…", Reply::Chosen(Purpose::Extra));
        let close = ("Close", Reply::Closed);
        match checked {
            Ok(_) => answers(ui, [("Save the zip…", Reply::Chosen(Purpose::Zip)), add, close]),
            Err(_) => answers(ui, [close, add]),
        }
    })
}
