//! A screen's document, with the dialogs that go with it: open, save, save as, reload, and what to ask first.

use std::path::{Path, PathBuf};

use super::confirm::Confirm;
use super::desk::Desk;
use super::path_dialog::{PathRequest, Want};
use crate::common::faults::Faults;
use crate::common::text::{TextFile, file_name};
use crate::store::document::{Contents, Document, Saving};
use crate::store::format::{Format, SaveError};
use crate::store::shelf::{Shelf, file_title};

enum Answer {
    Replace(PathBuf),
    Reload,
    SaveAs,
    /// Go on to the waiting document, though this one is not on the shelf.
    Abandon,
}

pub struct Filing<T: Contents> {
    document: Option<Document<T>>,
    /// What is to take the document's place, while the user is asked.
    waiting: Option<Document<T>>,
    question: Confirm<Answer>,
    /// The desk's count of returns to the window, when the file was last compared.
    compared_at: u64,
}

impl<T: Contents> Default for Filing<T> {
    fn default() -> Self {
        Self { document: None, waiting: None, question: Confirm::default(), compared_at: 0 }
    }
}

/// What the window does with any screen's document, whatever it holds.
pub trait Filed {
    fn save(&mut self, desk: &mut Desk);
    fn save_as(&mut self, desk: &mut Desk);
    /// Each frame: autosaves, takes a chosen path, reloads a changed file and shows any question.
    fn keep(&mut self, desk: &mut Desk);
    /// Waits until the shelf is up to date.
    fn shelve(&mut self) -> Result<(), SaveError>;

    /// Closes the document if that file on the shelf is its copy, so that the file can be deleted for good.
    fn let_go_of(&mut self, path: &Path);
}

impl<T: Contents> Filing<T> {
    /// Opens the newest thing on the shelf that is unfinished, if there is one.
    pub fn resume(desk: &Desk) -> Self {
        let newest = Shelf::new(&desk.home, T::Stored::KIND).newest_unfinished();
        let document = newest.map(|(file, stored)| Document::of_file(&file, stored, &desk.home));
        Self { document, ..Self::default() }
    }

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

    /// Shelves what was open, and goes on to something new.
    pub fn start(&mut self, value: T, desk: &Desk) {
        self.switch_to(Document::new(value, &desk.home), desk);
    }

    /// Shelves what was open, and goes on to a file. An error changes nothing.
    pub fn open(&mut self, file: &TextFile, desk: &Desk) -> Result<(), Faults> {
        let stored = T::Stored::read(file)?;
        let copy = self.document.as_mut().and_then(|document| document.shelve().ok().flatten());
        let is_open_already = copy.is_some_and(|copy| copy.path == file.path && copy.text == file.text);
        if !is_open_already {
            self.switch_to(Document::of_file(file, stored, &desk.home), desk);
        }
        Ok(())
    }

    fn switch_to(&mut self, next: Document<T>, desk: &Desk) {
        match self.shelve() {
            Ok(()) => self.document = Some(next),
            Err(error) => {
                let noun = T::Stored::KIND.noun;
                let text = format!("The {noun} that is open could not be put on the shelf: {error}.");
                let answers = [("Save as…", Answer::SaveAs), ("Go on without it", Answer::Abandon)];
                self.question.offer(format!("This {noun} is not kept"), text, answers);
                self.waiting = Some(next);
            }
        }
        desk.ctx().request_repaint();
    }

    fn save_to(&mut self, path: &Path, desk: &mut Desk) {
        let Some(document) = &mut self.document else { return };
        let saved = document.save_to(path);
        if saved.is_ok() {
            desk.settings.remember_file(path);
        }
        desk.report_saving(path, saved, self.path_request());
    }

    /// What Save as asks for.
    fn path_request(&self) -> Option<PathRequest> {
        let (document, kind) = (self.document.as_ref()?, T::Stored::KIND);
        let usual = || format!("{}.{}", file_title(&document.value.to_stored().title()), kind.extensions[0]);
        let want = Want::Save(document.path().map_or_else(usual, file_name));
        Some(PathRequest { purpose: kind.folder, title: "Save as", want, filter: (kind.noun, kind.extensions) })
    }

    fn reload(&mut self, desk: &mut Desk) {
        let Some(path) = self.document.as_ref().and_then(Document::path).map(Path::to_owned) else { return };
        if desk.open_with(&path, |file, desk| self.open(file, desk)) {
            desk.remark(format!("Reloaded {}", file_name(&path)));
        }
    }
}

impl<T: Contents> Filed for Filing<T> {
    fn save(&mut self, desk: &mut Desk) {
        let noun = T::Stored::KIND.noun;
        match self.document.as_ref().map(Document::saving) {
            None => {}
            Some(Saving::NeedsPath) => self.save_as(desk),
            Some(Saving::Safe(path)) => self.save_to(&path, desk),
            Some(Saving::FirstOver(path)) => {
                let title = format!("Save over {}?", file_name(&path));
                let text = format!("That file holds the {noun} as you opened it.");
                self.question.offer(title, text, [("Save as…", Answer::SaveAs), ("Replace", Answer::Replace(path))]);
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

    fn save_as(&mut self, desk: &mut Desk) {
        if let Some(request) = self.path_request() {
            desk.ask_path(request);
        }
    }

    fn keep(&mut self, desk: &mut Desk) {
        if let Some(path) = desk.take_path(T::Stored::KIND.folder) {
            self.save_to(&path, desk);
        }
        match self.question.show(desk.ctx()) {
            Some(Answer::Replace(path)) => self.save_to(&path, desk),
            Some(Answer::Reload) => self.reload(desk),
            Some(Answer::SaveAs) => self.save_as(desk),
            Some(Answer::Abandon) => self.document = self.waiting.take(),
            None => {}
        }
        if !self.question.is_open() {
            self.waiting = None;
        }
        if let Some(Err(error)) = self.document.as_mut().map(Document::autosave) {
            // Said now and not on closing, where some systems let nothing be asked.
            let text =
                format!("{error}.\nWhat is on the shelf already is unharmed. To keep your latest work, use Save as.");
            desk.tell_and_offer("Autosave is not working", text, self.path_request());
        }
        let Some(document) = &self.document else { return };
        if self.compared_at != desk.returns() {
            self.compared_at = desk.returns();
            if !document.is_changed() && document.is_changed_outside() {
                self.reload(desk);
            }
        }
    }

    fn shelve(&mut self) -> Result<(), SaveError> {
        if let Some(document) = &mut self.document {
            document.shelve()?;
        }
        Ok(())
    }

    fn let_go_of(&mut self, path: &Path) {
        self.document
            .take_if(|document| document.shelve().is_ok_and(|copy| copy.is_some_and(|copy| copy.path == path)));
    }
}
