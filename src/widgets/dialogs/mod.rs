//! What any screen may say or ask: notices, passing remarks and file dialogs.

mod modal;
mod path;
mod ticket;

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use egui::{Context, ScrollArea};

pub use modal::{Confirm, Reply, answers, dialog, typed_answer};
use path::PathDialog;
pub use ticket::{ANY_FILE, Filter, PathRequest, TEXT_FILES, Ticket};

use crate::common::job::Tasks;
use crate::common::text::{LINE_END, file_name};
use crate::store::home::shortened;
use crate::store::settings::Settings;

const REMARK_SECONDS: f64 = 5.0;

/// A message that stays until it is acknowledged.
struct Notice {
    title: String,
    text: String,
    /// What its Save as button asks for, if it has one.
    way_out: Option<PathRequest>,
}

struct Remark {
    text: String,
    until: f64,
}

pub struct Dialogs {
    /// Skips the system's file dialog, which a test cannot drive.
    pub types_paths: bool,
    /// For a file that the window recognises and hands to the right game.
    pub to_open: Ticket,
    ctx: Context,
    notices: VecDeque<Notice>,
    remark: Option<Remark>,
    path_dialog: Option<PathDialog>,
    last_request: Option<PathRequest>,
}

impl Dialogs {
    pub fn new(ctx: &Context) -> Self {
        Self {
            types_paths: false,
            to_open: Ticket::default(),
            ctx: ctx.clone(),
            notices: VecDeque::new(),
            remark: None,
            path_dialog: None,
            last_request: None,
        }
    }

    pub fn tell(&mut self, title: impl Into<String>, text: impl Display) {
        self.tell_and_offer(title, text, None);
    }

    /// As [`Self::tell`], with a Save as button that asks for `way_out`.
    pub fn tell_and_offer(&mut self, title: impl Into<String>, text: impl Display, way_out: Option<PathRequest>) {
        self.notices.push_back(Notice { title: title.into(), text: text.to_string(), way_out });
    }

    /// Says how writing went. After a failure it offers `again`, or else the file dialog that was shown last.
    pub fn report_saving(&mut self, path: &Path, saved: Result<(), impl Display>, again: Option<PathRequest>) {
        match saved {
            Ok(()) => self.remark(format!("Saved {}", file_name(path))),
            Err(why) => {
                let again = again.or(self.last_request.clone());
                self.tell_and_offer("Not saved", format!("{why}.\nAny earlier file there is unchanged."), again);
            }
        }
    }

    /// A few words in the menu bar, for a few seconds.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.remark = Some(Remark { text: text.into(), until: self.ctx.time() + REMARK_SECONDS });
        self.ctx.request_repaint();
    }

    pub fn current_remark(&self) -> Option<&str> {
        let remark = self.remark.as_ref().filter(|remark| remark.until > self.ctx.time())?;
        self.ctx.request_repaint_after_secs((remark.until - self.ctx.time()) as f32);
        Some(&remark.text)
    }

    /// Opens a file or folder in the system's own program for it.
    pub fn show_in_system(&mut self, path: &Path) {
        match open::that_detached(path) {
            Ok(()) => self.remark(format!("Opening {}", shortened(path))),
            Err(error) => self.tell("It could not be opened", format!("{}: {error}", path.display())),
        }
    }

    /// Puts lines on the clipboard, with this system's line ends.
    pub fn copy(&mut self, what: &str, lines: impl IntoIterator<Item = impl Display>) {
        self.ctx.copy_text(lines.into_iter().map(|line| format!("{line}{LINE_END}")).collect());
        self.remark(format!("Copied {what}"));
    }

    /// Opens a file dialog. The answer comes on the request's ticket, in a later frame.
    pub fn ask_path(&mut self, request: PathRequest) {
        self.last_request = Some(request.clone());
        self.path_dialog = Some(PathDialog::new(request, self.types_paths));
    }

    pub fn ask_to_open(&mut self, title: &'static str) {
        let filter = Filter { name: "Maps, cards, cities and saves", extensions: &["txt", "json", "csv"] };
        self.ask_path(self.to_open.open((), title, filter));
    }

    /// A dropped file answers an open dialog, and is otherwise opened. It never replaces what is being saved.
    pub fn drop_file(&mut self, path: PathBuf) {
        match self.path_dialog.take_if(|dialog| !dialog.request.is_for_saving()) {
            Some(dialog) => dialog.request.answer(path),
            None if self.path_dialog.is_some() => self.remark("Finish saving first, and then drop the file again"),
            None => self.to_open.open((), "Open", ANY_FILE).answer(path),
        }
    }

    /// Whether one is open, so that the screen must not take input.
    pub fn is_busy(&self) -> bool {
        self.path_dialog.is_some() || !self.notices.is_empty()
    }

    pub(super) fn show(&mut self, settings: &Settings, tasks: &Tasks) {
        if !self.notices.is_empty() {
            self.show_notice();
        } else if let Some(dialog) = &mut self.path_dialog {
            let folder = settings.recent.first().and_then(|file| file.parent());
            let is_over = dialog.show(&self.ctx, folder, tasks);
            if is_over {
                self.path_dialog = None;
            }
        }
    }

    fn show_notice(&mut self) {
        let Some(Notice { title, text, way_out }) = self.notices.front() else { return };
        let reply = dialog(&self.ctx, title, 560.0, |ui| {
            ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
                for line in text.lines() {
                    ui.label(line);
                }
            });
            let save_as = way_out.clone().map(|request| ("Save as…", Reply::Chosen(request)));
            answers(ui, [("OK", Reply::Closed)].into_iter().chain(save_as))
        });
        if reply.is_given() {
            self.notices.pop_front();
        }
        if let Reply::Chosen(request) = reply {
            self.ask_path(request);
        }
    }
}
