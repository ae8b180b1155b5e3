//! Asking for a file or folder: the system's dialog, off the UI thread, or a typed path where there is none.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Context, Key, vec2};

use super::confirm::{dialog, focus_by_default};
use super::controls::{note, primary_button, text_field};
use super::theme::palette;
use crate::common::job::{Job, Waker};
use crate::common::words::capitalised;

/// With no dialog service rfd answers "cancelled" at once, sooner than any person could.
const QUICKEST_PERSON: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Want {
    Open,
    /// With the file name to suggest.
    Save(String),
    Folder,
}

#[derive(Clone, Debug)]
pub struct PathRequest {
    /// Names the answer, for `Desk::take_path`.
    pub purpose: &'static str,
    pub title: &'static str,
    pub want: Want,
    /// The kind of file and its extensions; with none, any file.
    pub filter: (&'static str, &'static [&'static str]),
}

impl PathRequest {
    /// Adds the extension that a name to save under lacks, as "maze v1.2" does, unless that would replace a file unasked.
    fn completed(&self, path: PathBuf) -> PathBuf {
        let (_, extensions) = self.filter;
        let (Want::Save(_), Some(usual)) = (&self.want, extensions.first()) else { return path };
        let has_one =
            path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
        let full = path.with_added_extension(usual);
        if has_one || path.exists() || full.exists() { path } else { full }
    }
}

pub(super) struct PathDialog {
    pub request: PathRequest,
    /// While this is `None`, the path is typed.
    system: Option<Job<(Option<PathBuf>, Duration)>>,
    typed: String,
}

pub(super) enum Answer {
    Waiting,
    Cancelled,
    Chosen(PathBuf),
}

impl PathDialog {
    pub fn typed(request: PathRequest) -> Self {
        Self { request, system: None, typed: String::new() }
    }

    pub fn system(waker: Waker, request: PathRequest, folder: Option<PathBuf>) -> Self {
        let asked = request.clone();
        let job = Job::spawn(waker, move |_| {
            let began = Instant::now();
            (ask_system(&asked, folder), began.elapsed())
        });
        Self { system: Some(job), ..Self::typed(request) }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer {
        match Job::finish(&mut self.system) {
            Some(Ok((Some(path), _))) => Answer::Chosen(self.request.completed(path)),
            Some(Ok((None, took))) if took > QUICKEST_PERSON => Answer::Cancelled,
            _ if self.system.is_some() => self.show_waiting(ctx),
            _ => self.show_typing(ctx),
        }
    }

    fn show_waiting(&mut self, ctx: &Context) -> Answer {
        let (type_instead, _) = dialog(ctx, self.request.title, 360.0, |ui| {
            ui.label("Choose in the file dialog. It may be behind this window.");
            ui.button("Type a path instead").clicked()
        });
        if type_instead {
            self.system = None;
        }
        Answer::Waiting
    }

    fn show_typing(&mut self, ctx: &Context) -> Answer {
        let (answer, dismissed) = dialog(ctx, self.request.title, 520.0, |ui| {
            ui.label(match self.request.want {
                Want::Open if files_can_be_dropped() => {
                    "No file dialog is available here. Type the path, or drop the file on this window."
                }
                _ => "No file dialog is available here. Type the path.",
            });
            let hint = if let Want::Save(name) = &self.request.want { name } else { "" };
            let field = text_field(ui, "Path", &mut self.typed, hint, f32::INFINITY, 4096);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            focus_by_default(ui, &field);
            // Windows' "Copy as path" adds quotes.
            let typed = self.typed.trim().trim_matches('"');
            let path = Path::new(if typed.is_empty() { hint } else { typed });
            let replaces = matches!(self.request.want, Want::Save(_)) && path.is_file();
            if replaces {
                ui.colored_label(palette(ui).warning, "That file exists, and would be replaced.");
            } else if cfg!(target_os = "linux") {
                note(ui, "Installing zenity or a desktop portal brings the usual dialog.");
            }
            ui.horizontal(|ui| {
                let agreed = primary_button(ui, if replaces { "Replace" } else { "OK" }, vec2(0.0, 28.0)).clicked();
                if ui.button("Cancel").clicked() {
                    Answer::Cancelled
                } else if (agreed || (entered && !replaces)) && !path.as_os_str().is_empty() {
                    Answer::Chosen(self.request.completed(path.to_owned()))
                } else {
                    Answer::Waiting
                }
            })
            .inner
        });
        if dismissed { Answer::Cancelled } else { answer }
    }
}

/// winit takes Wayland where it is on offer, and delivers no dropped files there.
fn files_can_be_dropped() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set))
}

fn ask_system(request: &PathRequest, folder: Option<PathBuf>) -> Option<PathBuf> {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    let (kind, extensions) = request.filter;
    if !extensions.is_empty() {
        dialog = dialog.add_filter(capitalised(kind), extensions).add_filter("All files", &["*"]);
    }
    let chosen = match &request.want {
        Want::Open => pollster::block_on(dialog.pick_file()),
        Want::Save(name) => pollster::block_on(dialog.set_file_name(name).save_file()),
        Want::Folder => pollster::block_on(dialog.pick_folder()),
    };
    Some(chosen?.path().to_owned())
}
