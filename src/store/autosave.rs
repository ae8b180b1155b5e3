//! Keeping one document's copy on the shelf up to date, without holding up the window.
//!
//! The copy is only ever replaced by something that continues it. Anything else goes into a new file beside it.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::format::{Format, SaveError, checked_text};
use super::safe_write;
use super::shelf::Shelf;
use crate::common::text::TextFile;

/// A document's file on the shelf, as it was last read or written.
pub struct ShelfCopy<F> {
    pub file: TextFile,
    pub value: F,
}

enum Order<F> {
    Write(F),
    /// Answers once all that was asked for is on disk, or has failed once more.
    Flush(Sender<Result<Option<TextFile>, SaveError>>),
}

pub struct Autosave<F> {
    orders: Sender<Order<F>>,
    failures: Receiver<SaveError>,
}

impl<F: Format> Autosave<F> {
    pub fn start(shelf: Shelf, copy: Option<ShelfCopy<F>>) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (complaints, failures) = mpsc::channel();
        thread::spawn(move || Writer { shelf, copy, unwritten: VecDeque::new() }.serve(&inbox, &complaints));
        Self { orders, failures }
    }

    /// Queues a write, which is skipped if a newer one that continues it overtakes it.
    pub fn write(&self, value: F) {
        let _ = self.orders.send(Order::Write(value));
    }

    /// Waits for the writes, and gives the copy if there is one.
    pub fn flush(&self) -> Result<Option<TextFile>, SaveError> {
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
    copy: Option<ShelfCopy<F>>,
    /// The oldest first. None of them continues the one before it.
    unwritten: VecDeque<F>,
}

impl<F: Format> Writer<F> {
    fn serve(mut self, orders: &Receiver<Order<F>>, failures: &Sender<SaveError>) {
        let mut has_complained = false;
        while let Ok(first) = orders.recv() {
            let mut waiting = Vec::new();
            for order in [first].into_iter().chain(orders.try_iter()) {
                match order {
                    Order::Write(value) => {
                        self.unwritten.pop_back_if(|earlier| value.continues(earlier));
                        self.unwritten.push_back(value);
                    }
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
                let _ = answer.send(self.catch_up().map(|()| self.copy.as_ref().map(|copy| copy.file.clone())));
            }
        }
    }

    fn catch_up(&mut self) -> Result<(), SaveError> {
        while let Some(value) = self.unwritten.front() {
            self.write(value.clone())?;
            self.unwritten.pop_front();
        }
        Ok(())
    }

    fn write(&mut self, mut value: F) -> Result<(), SaveError> {
        // Looking back through a finished game changes neither its file nor its date.
        if value.is_finished() {
            value.go_to_end();
        }
        let text = checked_text(&value)?;
        let path = match &self.copy {
            Some(copy) if copy.gives_way_to(&value) => {
                if copy.file.text != text {
                    safe_write::write(&copy.file.path, &text)?;
                }
                copy.file.path.clone()
            }
            _ => self.shelf.add(&value.title(), &text)?,
        };
        self.copy = Some(ShelfCopy { file: TextFile { path, text }, value });
        Ok(())
    }
}

impl<F: Format> ShelfCopy<F> {
    /// The one rule that keeps the shelf from losing anything: no step, no comment and no other window's change.
    fn gives_way_to(&self, value: &F) -> bool {
        let is_untouched = TextFile::read(&self.file.path).is_ok_and(|now| now.text == self.file.text);
        is_untouched && value.continues(&self.value) && !F::has_users_lines(&self.file.text)
    }
}
