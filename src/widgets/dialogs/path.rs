//! Asking for a file or folder: the system's dialog, off the UI thread, or a typed path where there is none.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;

use super::modal::{Reply, answers, dialog, typed_answer};
use super::ticket::{Filter, PathRequest, Want};
use crate::common::job::{Job, Tasks};
use crate::common::words::capitalised;
use crate::widgets::controls::note;
use crate::widgets::theme::palette;

/// With no dialog service rfd answers "cancelled" at once, sooner than any person could.
const QUICKEST_PERSON: Duration = Duration::from_millis(400);

pub struct PathDialog {
    pub request: PathRequest,
    /// The system's dialog. It gives `Waiting` if there turns out to be none.
    system: Option<Job<Reply<PathBuf>>>,
    /// The path so far, once it is to be typed.
    typed: Option<String>,
    /// The system has a dialog, but the user would rather type.
    prefers_typing: bool,
}

impl PathDialog {
    pub fn new(request: PathRequest, is_typed: bool) -> Self {
        Self { request, system: None, typed: is_typed.then(String::new), prefers_typing: false }
    }

    /// The system's dialog starts in `folder`. True once it has been answered or cancelled.
    pub fn show(&mut self, ctx: &Context, folder: Option<&Path>, tasks: &Tasks) -> bool {
        let reply = match &mut self.typed {
            Some(typed) => show_typing(ctx, &self.request, typed, self.prefers_typing),
            None => self.await_system(ctx, folder, tasks),
        };
        let is_over = reply.is_given();
        if let Reply::Chosen(path) = reply {
            self.request.answer(path);
        }
        if is_over {
            ctx.request_repaint();
        }
        is_over
    }

    fn await_system(&mut self, ctx: &Context, folder: Option<&Path>, tasks: &Tasks) -> Reply<PathBuf> {
        let PathRequest { title, filter, .. } = self.request;
        if self.system.is_none() {
            let want = self.request.want.clone();
            let folder = folder.filter(|folder| folder.is_dir()).map(Path::to_owned);
            self.system = Some(tasks.always_threaded().spawn(move |_| ask_system(title, &want, filter, folder)));
        }
        dialog(ctx, title, 360.0, |ui| {
            ui.label("Choose in the file dialog. It may be behind this window.");
            self.prefers_typing = ui.button("Type a path instead").clicked();
            Reply::<()>::Waiting
        });
        match Job::finish(&mut self.system) {
            Some(Ok(reply)) if reply.is_given() => return reply,
            None if !self.prefers_typing => {}
            _ => self.typed = Some(String::new()),
        }
        Reply::Waiting
    }
}

fn show_typing(ctx: &Context, request: &PathRequest, typed: &mut String, is_preferred: bool) -> Reply<PathBuf> {
    dialog(ctx, request.title, 520.0, |ui| {
        if !is_preferred {
            ui.label("No file dialog is available here.");
        }
        ui.label(match request.want {
            Want::Open if files_can_be_dropped() => "Type the path, or drop the file on this window.",
            _ => "Type the path.",
        });
        let hint = if let Want::Save(name) = &request.want { name } else { "" };
        let is_entered = typed_answer(ui, "Path", typed, hint, 4096);
        // Windows' "Copy as path" adds quotes.
        let typed = typed.trim().trim_matches('"');
        let path = PathBuf::from(if typed.is_empty() { hint } else { typed });
        let replaces = request.is_for_saving() && path.is_file();
        if replaces {
            ui.colored_label(palette(ui).warning, "That file exists, and would be replaced.");
        } else if cfg!(target_os = "linux") && !is_preferred {
            note(ui, "Installing zenity or a desktop portal brings the usual dialog.");
        }
        let agreed = if path.as_os_str().is_empty() { Reply::Waiting } else { Reply::Chosen(path) };
        if is_entered && !replaces && agreed.is_given() {
            return agreed;
        }
        answers(ui, [(if replaces { "Replace" } else { "OK" }, agreed), ("Cancel", Reply::Closed)])
    })
}

/// winit takes Wayland where it is on offer, and delivers no dropped files there.
fn files_can_be_dropped() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set))
}

fn ask_system(title: &str, want: &Want, filter: Filter, folder: Option<PathBuf>) -> Reply<PathBuf> {
    let began = Instant::now();
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    // On macOS, rfd joins all filters into one list, and takes "*" for an extension, so no other file could be chosen.
    if !filter.extensions.is_empty() && !cfg!(target_os = "macos") {
        dialog = dialog.add_filter(capitalised(filter.name), filter.extensions).add_filter("All files", &["*"]);
    }
    let chosen = match want {
        Want::Open => pollster::block_on(dialog.pick_file()),
        Want::Save(name) => pollster::block_on(dialog.set_file_name(name).save_file()),
        Want::Folder => pollster::block_on(dialog.pick_folder()),
    };
    match chosen {
        Some(file) => Reply::Chosen(file.path().to_owned()),
        None if began.elapsed() > QUICKEST_PERSON => Reply::Closed,
        None => Reply::Waiting,
    }
}
