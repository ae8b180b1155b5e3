//! What the window lends to whichever screen is showing: settings, messages, sound, file dialogs and threads.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, ScrollArea, vec2};

use super::confirm::{dialog, focus_by_default};
use super::controls::primary_button;
use super::keyboard::remember_focus;
use super::path_dialog::{Answer, PathDialog, PathRequest, Want};
use super::sound::{Cue, Sound, Speaker};
use crate::common::faults::Faults;
use crate::common::job::{Crash, Job, Progress, Waker};
use crate::common::text::{LINE_END, TextFile, absolute, file_name};
use crate::play::table::{Step, Table, TableGame};
use crate::store::format::{Format, Kind};
use crate::store::home::Home;
use crate::store::settings::Settings;
use crate::store::shelf::Shelf;

/// The purpose of a path that the window recognises and hands to the right game.
pub const OPEN_ANY: &str = "open";
const REMARK_SECONDS: f64 = 5.0;

/// A message that stays until it is acknowledged.
struct Notice {
    title: String,
    text: String,
    /// What its Save as button asks for, if it has one.
    way_out: Option<PathRequest>,
}

pub struct Desk {
    pub home: Home,
    /// Changes are stored at the end of the frame.
    pub settings: Settings,
    /// Skips the system's file dialog, which a test cannot drive.
    pub types_paths: bool,
    pub speaker: Speaker,
    /// This frame's, each once, however much was hurried through.
    sounds: Vec<Sound>,
    ctx: Context,
    waker: Waker,
    /// How often the window has regained the focus.
    returns: u64,
    stored: Settings,
    notices: VecDeque<Notice>,
    /// With the time at which it goes.
    remark: Option<(String, f64)>,
    dialog: Option<PathDialog>,
    chosen: Option<(&'static str, PathBuf)>,
    last_request: Option<PathRequest>,
}

impl Desk {
    pub fn new(ctx: &Context, home: Home) -> Self {
        let loaded = Settings::load(&home);
        let notices = loaded
            .as_ref()
            .err()
            .map(|why| Notice { title: "Settings".to_owned(), text: why.to_string(), way_out: None })
            .into_iter()
            .collect();
        let woken = ctx.clone();
        let settings = loaded.unwrap_or_default();
        let stored = settings.clone();
        Self {
            home,
            settings,
            types_paths: false,
            speaker: Speaker::default(),
            sounds: Vec::new(),
            ctx: ctx.clone(),
            waker: Arc::new(move || woken.request_repaint()),
            returns: 0,
            stored,
            notices,
            remark: None,
            dialog: None,
            chosen: None,
            last_request: None,
        }
    }

    pub fn ctx(&self) -> &Context {
        &self.ctx
    }

    pub fn shelf(&self, kind: Kind) -> Shelf {
        Shelf::new(&self.home, kind)
    }

    /// Puts something that has just been made on the shelf, or says why it cannot.
    pub fn shelve<F: Format>(&mut self, value: &F) -> Option<PathBuf> {
        let put = self.shelf(F::KIND).put(value);
        put.inspect_err(|error| self.tell(format!("The {} is not on the shelf", F::KIND.noun), error)).ok()
    }

    /// A number that changes when the user comes back from another program, which may have changed a file.
    pub fn returns(&self) -> u64 {
        self.returns
    }

    pub fn tell(&mut self, title: impl Into<String>, text: impl Display) {
        self.tell_and_offer(title, text, None);
    }

    /// As [`Self::tell`], with a Save as button that asks for `way_out`.
    pub fn tell_and_offer(&mut self, title: impl Into<String>, text: impl Display, way_out: Option<PathRequest>) {
        self.notices.push_back(Notice { title: title.into(), text: text.to_string(), way_out });
        self.ctx.request_repaint();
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
        self.remark = Some((text.into(), self.ctx.time() + REMARK_SECONDS));
        self.ctx.request_repaint();
    }

    pub fn current_remark(&self) -> Option<&str> {
        let (text, until) = self.remark.as_ref().filter(|(_, until)| *until > self.ctx.time())?;
        self.ctx.request_repaint_after_secs((until - self.ctx.time()) as f32);
        Some(text)
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }

    /// Puts lines on the clipboard, with this system's line ends.
    pub fn copy(&mut self, what: &str, lines: impl IntoIterator<Item = impl Display>) {
        self.ctx.copy_text(lines.into_iter().map(|line| format!("{line}{LINE_END}")).collect());
        self.remark(format!("Copied {what}"));
    }

    /// Starts work on another thread. The window redraws when it ends.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        Job::spawn(self.waker.clone(), work)
    }

    /// A worker's result, or else a message that says that it failed.
    pub fn unless_crashed<T>(&mut self, result: Result<T, Crash>) -> Option<T> {
        let explain = |crash: &Crash| {
            let text = format!("Some work in the background met a fault: {crash}.\nAll that you made is still here.");
            self.tell("Something went wrong", text);
        };
        result.inspect_err(explain).ok()
    }

    /// The result of the job in `slot`, once it has ended.
    pub fn collect<T>(&mut self, slot: &mut Option<Job<T>>) -> Option<T> {
        self.unless_crashed(Job::finish(slot)?)
    }

    /// The step that is due at a table, at the user's pace, after that much more time.
    pub fn due_step<G: TableGame>(&mut self, table: &mut Table<G>, seconds: f32) -> Option<Step<G>> {
        let step = table.due_step(seconds, self.settings.pace.stretch(), &self.waker);
        if table.is_resting() {
            self.ctx.request_repaint();
        }
        self.unless_crashed(step).flatten()
    }

    /// Opens a file dialog. The answer comes from [`Self::take_path`] in a later frame.
    pub fn ask_path(&mut self, request: PathRequest) {
        let folder = self.settings.recent.first().and_then(|file| file.parent()).filter(|folder| folder.is_dir());
        self.last_request = Some(request.clone());
        self.dialog = Some(if self.types_paths {
            PathDialog::typed(request)
        } else {
            PathDialog::system(self.waker.clone(), request, folder.map(Path::to_owned))
        });
    }

    /// Asks for a file, which the window then hands to the `Screen::open` of the game it belongs to.
    pub fn ask_to_open(&mut self, title: &'static str) {
        let filter = ("Maps, cards, cities and saves", &["txt", "json", "csv"][..]);
        self.ask_path(PathRequest { purpose: OPEN_ANY, title, want: Want::Open, filter });
    }

    pub fn take_path(&mut self, purpose: &str) -> Option<PathBuf> {
        self.chosen.take_if(|(asked, _)| *asked == purpose).map(|(_, path)| path)
    }

    /// A dropped file answers an open dialog, and is otherwise opened. It never replaces what is being saved.
    pub fn drop_file(&mut self, path: PathBuf) {
        if self.dialog.as_ref().is_some_and(|dialog| matches!(dialog.request.want, Want::Save(_))) {
            return self.remark("Finish saving first, and then drop the file again");
        }
        self.chosen = Some((self.dialog.take().map_or(OPEN_ANY, |dialog| dialog.request.purpose), path));
    }

    /// Reads a file and hands it to `open`. A good one of the user's own joins the recent files, and a bad one is explained.
    pub fn open_with(&mut self, path: &Path, open: impl FnOnce(&TextFile, &mut Self) -> Result<(), Faults>) -> bool {
        let opened = TextFile::read(path).map_err(Faults::from).and_then(|file| open(&file, self));
        match &opened {
            Ok(()) if absolute(path).starts_with(absolute(&self.home.join("shelf"))) => {}
            Ok(()) => self.settings.remember_file(path),
            Err(faults) => self.tell(format!("{} cannot be opened", file_name(path)), faults),
        }
        self.ctx.request_repaint();
        opened.is_ok()
    }

    /// Whether a dialog of the desk's is open, so that the screen must not take input.
    pub fn is_busy(&self) -> bool {
        self.dialog.is_some() || !self.notices.is_empty()
    }

    /// Shows the desk's dialogs, plays the frame's sounds and stores changed settings.
    pub fn end_frame(&mut self) {
        if self.ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.returns += 1;
            self.ctx.request_repaint();
        }
        if self.notices.is_empty() {
            self.show_path_dialog();
        } else {
            self.show_notice();
        }
        remember_focus(&self.ctx);
        let gain = self.settings.gain();
        for sound in self.sounds.drain(..).filter(|_| gain > 0.0) {
            self.speaker.play(Cue { sound, gain });
        }
        // A slider changes in every frame while it is dragged.
        if self.settings != self.stored && self.ctx.dragged_id().is_none() {
            self.stored = self.settings.clone();
            if let Err(error) = self.settings.store(&self.home) {
                self.remark(format!("Settings will be forgotten: {error}"));
            }
        }
    }

    fn show_path_dialog(&mut self) {
        let Some(dialog) = &mut self.dialog else { return };
        match dialog.show(&self.ctx) {
            Answer::Waiting => return,
            Answer::Cancelled => {}
            Answer::Chosen(path) => self.chosen = Some((dialog.request.purpose, path)),
        }
        self.dialog = None;
        self.ctx.request_repaint();
    }

    fn show_notice(&mut self) {
        let Some(Notice { title, text, way_out }) = self.notices.front() else { return };
        let mut asked = None;
        let (read, dismissed) = dialog(&self.ctx, title, 560.0, |ui| {
            ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
                for line in text.lines() {
                    ui.label(line);
                }
            });
            ui.add_space(10.0);
            let buttons = ui.horizontal(|ui| {
                let ok = primary_button(ui, "OK", vec2(80.0, 28.0));
                focus_by_default(ui, &ok);
                asked = way_out.clone().filter(|_| ui.button("Save as…").clicked());
                ok.clicked()
            });
            buttons.inner
        });
        if read || dismissed || asked.is_some() {
            self.notices.pop_front();
            self.ctx.request_repaint();
        }
        if let Some(request) = asked {
            self.ask_path(request);
        }
    }
}
