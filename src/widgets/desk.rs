//! What the window lends to whichever screen is showing. A part of a screen borrows only what it needs of it.

use std::path::{Path, PathBuf};

use egui::Context;

use super::dialogs::Dialogs;
use super::keyboard::remember_focus;
use super::sound::Sounds;
use crate::common::faults::Faults;
use crate::common::job::Tasks;
use crate::common::text::{TextFile, absolute, file_name};
use crate::store::format::Format;
use crate::store::home::Home;
use crate::store::settings::Settings;
use crate::store::storage::Storage;

pub struct Desk {
    pub storage: Storage,
    pub tasks: Tasks,
    pub dialogs: Dialogs,
    pub sounds: Sounds,
}

impl Desk {
    pub fn new(ctx: &Context, home: Home) -> Self {
        let mut dialogs = Dialogs::new(ctx);
        let settings = Settings::load(&home).inspect_err(|why| dialogs.tell("Settings", why)).unwrap_or_default();
        let ctx = ctx.clone();
        let tasks = Tasks::new(move || ctx.request_repaint());
        Self { storage: Storage::new(home, settings), tasks, dialogs, sounds: Sounds::default() }
    }

    /// Puts something that has just been made on the shelf, or says why it cannot.
    pub fn shelve<F: Format>(&mut self, value: &F) -> Option<PathBuf> {
        let put = self.storage.shelf::<F>().put(value);
        put.inspect_err(|error| self.dialogs.tell(format!("The {} is not on the shelf", F::KIND.noun), error)).ok()
    }

    /// Reads a file and hands it to `open`. A good one of the user's own joins the recent files. A bad one is explained.
    pub fn open_with<T>(
        &mut self,
        path: &Path,
        open: impl FnOnce(&TextFile, &mut Self) -> Result<T, Faults>,
    ) -> Option<T> {
        let opened = TextFile::read(path).map_err(Faults::from).and_then(|file| open(&file, self));
        match &opened {
            Ok(_) if absolute(path).starts_with(absolute(&self.storage.home.join("shelf"))) => {}
            Ok(_) => self.storage.settings.remember_file(path),
            Err(faults) => self.dialogs.tell(format!("{} cannot be opened", file_name(path)), faults),
        }
        opened.ok()
    }

    /// Shows the dialogs, plays the frame's sounds and stores changed settings.
    pub fn end_frame(&mut self, ctx: &Context) {
        for crash in self.tasks.take_crashes() {
            let text = format!("Some work in the background met a fault: {crash}.\nAll that you made is still here.");
            self.dialogs.tell("Something went wrong", text);
        }
        self.dialogs.show(&self.storage.settings, &self.tasks);
        remember_focus(ctx);
        self.sounds.play(self.storage.settings.gain());
        // A slider changes in every frame while it is dragged.
        if ctx.dragged_id().is_none()
            && let Err(error) = self.storage.store_settings()
        {
            self.dialogs.remark(format!("Settings will be forgotten: {error}"));
        }
    }
}
