//! Check and hand in: the dialog in which a student sees how their robot does, and saves the zip to upload.

use std::path::PathBuf;

use egui::{Ui, vec2};

use super::message::Message;
use crate::common::job::Job;
use crate::robogame::submissions::hand_in::{self, HandIn, HandInError};
use crate::store::safe_write;
use crate::widgets::confirm::{dialog, focus_by_default};
use crate::widgets::controls::{job_progress, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::path_dialog::{PathRequest, Want};

const ZIP: &str = "robogame zip";

#[derive(Default)]
pub struct HandingIn {
    job: Option<Job<Result<HandIn, HandInError>>>,
    checked: Option<HandIn>,
    trouble: Option<Message>,
}

impl HandingIn {
    pub fn start(robot: PathBuf, desk: &Desk) -> Self {
        Self { job: Some(desk.spawn(move |progress| hand_in::check(&robot, progress))), ..Self::default() }
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) {
        match desk.collect(&mut self.job) {
            Some(Ok(checked)) => self.checked = Some(checked),
            Some(Err(error)) => self.trouble = Some(Message::new("It is not ready to hand in", error)),
            None => {}
        }
        self.trouble.take_if(|message| message.show(ui, desk));
        self.job.take_if(|job| dialog(ui.ctx(), "Checking…", 420.0, |ui| job_progress(ui, job, "steps")).0);
        if let Some(path) = desk.take_path(ZIP)
            && let Some(checked) = &self.checked
        {
            match safe_write::check_output(&path, &checked.files).and_then(|()| safe_write::write(&path, &checked.zip))
            {
                Ok(()) => {
                    desk.tell("Ready to upload", path.display());
                    self.checked = None;
                }
                failed => desk.report_saving(&path, failed, None),
            }
        }
        self.checked.take_if(|checked| !desk.is_busy() && show_report(ui, checked, desk));
    }
}

/// True once it has been closed.
fn show_report(ui: &Ui, checked: &HandIn, desk: &mut Desk) -> bool {
    let (closed, dismissed) = dialog(ui.ctx(), "Your robot", 560.0, |ui| {
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| ui.label(checked.report.join("\n")));
        let buttons = ui.horizontal(|ui| {
            let save = primary_button(ui, "Save the zip…", vec2(0.0, 28.0));
            focus_by_default(ui, &save);
            if save.clicked() {
                let want = Want::Save("robot.zip".to_owned());
                desk.ask_path(PathRequest { purpose: ZIP, title: "Save the zip", want, filter: ("zip", &["zip"]) });
            }
            ui.button("Close").clicked()
        });
        buttons.inner
    });
    closed || dismissed
}
