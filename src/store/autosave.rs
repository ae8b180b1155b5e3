//! Keeping one document's copy on the shelf up to date, without holding up the window.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::format::{Format, SaveError, checked_text};
use super::safe_write;
use super::shelf::Shelf;
use crate::common::text::TextFile;

/// A document's file on the shelf, as it was last read or written.
#[derive(Clone)]
pub struct ShelfCopy {
    pub file: TextFile,
    pub title: String,
    pub is_finished: bool,
}

enum Order<F> {
    Write(F),
    /// Answers once all that was asked for is on disk, or has failed once more.
    Flush(Sender<Result<Option<ShelfCopy>, SaveError>>),
}

pub struct Autosave<F> {
    orders: Sender<Order<F>>,
    failures: Receiver<SaveError>,
}

impl<F: Format> Autosave<F> {
    pub fn start(shelf: Shelf, copy: Option<ShelfCopy>) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (complaints, failures) = mpsc::channel();
        thread::spawn(move || Writer { shelf, copy, unwritten: None }.serve(&inbox, &complaints));
        Self { orders, failures }
    }

    /// Queues a write, which is skipped if a newer one overtakes it.
    pub fn write(&self, value: F) {
        let _ = self.orders.send(Order::Write(value));
    }

    /// Waits for the writes, and gives the copy if there is one.
    pub fn flush(&self) -> Result<Option<ShelfCopy>, SaveError> {
        let (answer, answers) = mpsc::channel();
        let _ = self.orders.send(Order::Flush(answer));
        answers.recv().unwrap_or(Err(SaveError::Stopped))
    }

    /// Why writing has stopped working; given once until it works again.
    pub fn take_failure(&self) -> Option<SaveError> {
        self.failures.try_recv().ok()
    }
}

struct Writer<F> {
    shelf: Shelf,
    copy: Option<ShelfCopy>,
    unwritten: Option<F>,
}

impl<F: Format> Writer<F> {
    fn serve(mut self, orders: &Receiver<Order<F>>, failures: &Sender<SaveError>) {
        let mut has_complained = false;
        while let Ok(first) = orders.recv() {
            let mut waiting = Vec::new();
            for order in [first].into_iter().chain(orders.try_iter()) {
                match order {
                    Order::Write(value) => self.unwritten = Some(value),
                    Order::Flush(answer) => waiting.push(answer),
                }
            }
            match self.catch_up() {
                Ok(()) => has_complained = false,
                Err(_) if has_complained => {}
                Err(error) => has_complained = failures.send(error).is_ok(),
            }
            // Last, since the program may exit on the answer, and would cut any later write short.
            for answer in waiting {
                let _ = answer.send(self.catch_up().map(|()| self.copy.clone()));
            }
        }
    }

    fn catch_up(&mut self) -> Result<(), SaveError> {
        let Some(value) = &mut self.unwritten else { return Ok(()) };
        // Looking back through a finished game changes neither its file nor its date.
        if value.is_finished() {
            value.go_to_end();
        }
        let text = checked_text(value)?;
        let (title, is_finished) = (value.title(), value.is_finished());
        // A copy that another window has changed is left alone, and so is a finished game that we play on from.
        let ours = self.copy.as_ref().filter(|copy| is_finished || !copy.is_finished);
        let ours = ours.filter(|copy| TextFile::read(&copy.file.path).is_ok_and(|now| now.text == copy.file.text));
        let path: PathBuf = match ours {
            Some(copy) if copy.title == title => {
                if copy.file.text != text {
                    safe_write::write(&copy.file.path, &text)?;
                }
                copy.file.path.clone()
            }
            Some(renamed) => {
                let path = self.shelf.add(&title, &text)?;
                let _ = fs::remove_file(&renamed.file.path);
                path
            }
            None => self.shelf.add(&title, &text)?,
        };
        self.copy = Some(ShelfCopy { file: TextFile { path, text }, title, is_finished });
        self.unwritten = None;
        Ok(())
    }
}
