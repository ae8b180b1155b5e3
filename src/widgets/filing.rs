//! A screen's document, with the dialogs that go with it: open, save, save as, reload, and what to ask first.

use std::path::{Path, PathBuf};

use egui::Context;

use super::desk::Desk;
use super::dialogs::{Confirm, Dialogs, Filter, PathRequest, Ticket};
use crate::common::faults::Faults;
use crate::common::text::{TextFile, file_name};
use crate::store::document::{Contents, Document, Saving};
use crate::store::format::{Format, SaveError};
use crate::store::shelf::file_title;
use crate::store::storage::Storage;

enum Answer<T: Contents> {
    Replace(PathBuf),
    Reload,
    SaveAs,
    /// Go on to that document, though this one is not on the shelf.
    AbandonFor(Box<Document<T>>),
}

pub struct Filing<T: Contents> {
    document: Option<Document<T>>,
    question: Confirm<Answer<T>>,
    save_as: Ticket,
}

impl<T: Contents> Default for Filing<T> {
    fn default() -> Self {
        Self { document: None, question: Confirm::default(), save_as: Ticket::default() }
    }
}

/// What the window does with any screen's document, whatever it holds.
pub trait Filed {
    fn save(&mut self, desk: &mut Desk);
    fn save_as(&mut self, dialogs: &mut Dialogs);
    /// Each frame: autosaves, takes a chosen path and shows any question.
    fn keep(&mut self, ctx: &Context, desk: &mut Desk);
    /// Reloads the user's file if another program has changed it, and we have not.
    fn refresh(&mut self, desk: &mut Desk);
    /// Waits until the shelf is up to date.
    fn shelve(&mut self) -> Result<(), SaveError>;
    /// Closes the document if that file on the shelf is its copy, so that the file can be deleted for good.
    fn let_go_of(&mut self, path: &Path);
}

impl<T: Contents> Filing<T> {
    pub fn get(&self) -> Option<&T> {
        self.document.as_ref().map(|document| &document.value)
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.document.as_mut().map(|document| &mut document.value)
    }

    /// Whether it differs from the user's own file.
    pub fn is_changed(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_changed)
    }

    pub fn is_kept(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_kept)
    }

    /// Opens the newest thing on the shelf that is unfinished, unless what is open is still to go on with.
    pub fn resume_unless(&mut self, goes_on: impl FnOnce(&T) -> bool, storage: &Storage) {
        if !self.get().is_some_and(goes_on)
            && self.shelve().is_ok()
            && let Some((file, stored)) = storage.shelf::<T::Stored>().newest_unfinished()
        {
            self.document = Some(Document::of_file(&file, stored, &storage.home));
        }
    }

    /// Shelves what was open, and goes on to something new.
    pub fn start(&mut self, value: T, storage: &Storage) {
        self.switch_to(Document::new(value, &storage.home));
    }

    /// See [`Document::go_on_to`].
    pub fn go_on_to(&mut self, stored: T::Stored) {
        if let Some(document) = &mut self.document {
            document.go_on_to(stored);
        }
    }

    /// Shelves what was open, and goes on to a file. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, storage: &Storage) -> Result<(), Faults> {
        let stored = T::Stored::read(file)?;
        let copy = self.document.as_mut().and_then(|document| document.shelve().ok().flatten());
        let is_open_already = copy.is_some_and(|copy| copy.path == file.path && copy.text == file.text);
        if !is_open_already {
            self.switch_to(Document::of_file(file, stored, &storage.home));
        }
        Ok(())
    }

    fn switch_to(&mut self, next: Document<T>) {
        // Its answer was meant for the document that is going.
        self.question = Confirm::default();
        match self.shelve() {
            Ok(()) => self.document = Some(next),
            Err(error) => {
                let noun = T::Stored::KIND.noun;
                let text = format!("The {noun} that is open could not be put on the shelf: {error}.");
                let answers = [("Save as…", Answer::SaveAs), ("Go on without it", Answer::AbandonFor(Box::new(next)))];
                self.question.offer(format!("This {noun} is not kept"), text, answers);
            }
        }
    }

    fn save_to(&mut self, path: &Path, desk: &mut Desk) {
        let Some(document) = &mut self.document else { return };
        let saved = document.save_to(path);
        if saved.is_ok() {
            desk.storage.settings.remember_file(path);
        }
        desk.dialogs.report_saving(path, saved, self.path_request());
    }

    /// What Save as asks for.
    fn path_request(&self) -> Option<PathRequest> {
        let document = self.document.as_ref()?;
        let kind = T::Stored::KIND;
        let usual = || format!("{}.{}", file_title(&document.value.to_stored().title()), kind.extensions[0]);
        let name = document.path().map_or_else(usual, file_name);
        Some(self.save_as.save((), "Save as", name, Filter { name: kind.noun, extensions: kind.extensions }))
    }

    fn reload(&mut self, desk: &mut Desk) {
        let Some(path) = self.document.as_ref().and_then(Document::path).map(Path::to_owned) else { return };
        if desk.open_with(&path, |file, desk| self.open(file, &desk.storage)).is_some() {
            desk.dialogs.remark(format!("Reloaded {}", file_name(&path)));
        }
    }

    fn ask_to_replace(&mut self, path: PathBuf, why: impl Into<String>) {
        let title = format!("Save over {}?", file_name(&path));
        self.question.offer(title, why, [("Save as…", Answer::SaveAs), ("Replace", Answer::Replace(path))]);
    }
}

impl<T: Contents> Filed for Filing<T> {
    fn save(&mut self, desk: &mut Desk) {
        let noun = T::Stored::KIND.noun;
        match self.document.as_ref().map(Document::saving) {
            None => {}
            Some(Saving::NeedsPath) => self.save_as(&mut desk.dialogs),
            Some(Saving::Safe(path)) => self.save_to(&path, desk),
            Some(Saving::FirstOver(path)) => {
                self.ask_to_replace(path, format!("That file holds the {noun} as you opened it."))
            }
            Some(Saving::DropsLines(path)) => {
                self.ask_to_replace(path, "That file has a title or comments. Replacing it would erase them.");
            }
            Some(Saving::Conflict(path)) => {
                let title = format!("{} has changed", file_name(&path));
                let text = format!(
                    "Another program has changed the file. Reload opens it as it is now, and leaves any changes that \
                     you made to this {noun} on the shelf. Replace loses the other program's changes."
                );
                let answers =
                    [("Save as…", Answer::SaveAs), ("Reload", Answer::Reload), ("Replace", Answer::Replace(path))];
                self.question.offer(title, text, answers);
            }
        }
    }

    fn save_as(&mut self, dialogs: &mut Dialogs) {
        if let Some(request) = self.path_request() {
            dialogs.ask_path(request);
        }
    }

    fn keep(&mut self, ctx: &Context, desk: &mut Desk) {
        if let Some(((), path)) = self.save_as.take() {
            self.save_to(&path, desk);
        }
        match self.question.show(ctx) {
            Some(Answer::Replace(path)) => self.save_to(&path, desk),
            Some(Answer::Reload) => self.reload(desk),
            Some(Answer::SaveAs) => self.save_as(&mut desk.dialogs),
            Some(Answer::AbandonFor(next)) => self.document = Some(*next),
            None => {}
        }
        if let Some(Err(error)) = self.document.as_mut().map(Document::autosave) {
            // Said now and not on closing, where some systems let nothing be asked.
            let text =
                format!("{error}.\nWhat is on the shelf already is unharmed. To keep your latest work, use Save as.");
            desk.dialogs.tell_and_offer("Autosave is not working", text, self.path_request());
        }
    }

    fn refresh(&mut self, desk: &mut Desk) {
        if self.document.as_ref().is_some_and(|document| !document.is_changed() && document.is_changed_outside()) {
            self.reload(desk);
        }
    }

    fn shelve(&mut self) -> Result<(), SaveError> {
        if let Some(document) = &mut self.document {
            document.shelve()?;
        }
        Ok(())
    }

    fn let_go_of(&mut self, path: &Path) {
        if let Some(document) = &mut self.document
            && let Ok(Some(copy)) = document.shelve()
            && copy.path == path
        {
            self.document = None;
        }
    }
}
