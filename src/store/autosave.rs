//! Keeping one document's copy on the shelf up to date, without holding up the window.
//!
//! That file is only ever replaced by a value that [continues](Format::continues) it: for a game, one with all the same
//! steps and perhaps more. Anything else goes into a new file beside it.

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
    /// Tries any pending writes again, and then replies with the file or the error.
    Flush(Sender<Result<Option<TextFile>, SaveError>>),
}

pub struct Autosave<F> {
    orders: Sender<Order<F>>,
    failures: Receiver<SaveError>,
}

impl<F: Format> Autosave<F> {
    pub fn start(shelf: Shelf, copy: Option<ShelfCopy<F>>) -> Self {
        let (orders, incoming_orders) = mpsc::channel();
        let (outgoing_failures, failures) = mpsc::channel();
        thread::spawn(move || {
            Writer { shelf, copy, unwritten: VecDeque::new() }.serve(&incoming_orders, &outgoing_failures)
        });
        Self { orders, failures }
    }

    /// Queues a write. It is skipped if a value that continues it is queued before it has been written.
    pub fn write(&self, value: F) {
        let _ = self.orders.send(Order::Write(value));
    }

    /// Waits for the writes, and gives the copy if there is one.
    pub fn flush(&self) -> Result<Option<TextFile>, SaveError> {
        let (answer, answers) = mpsc::channel();
        let _ = self.orders.send(Order::Flush(answer));
        answers.recv().unwrap_or(Err(SaveError::Stopped))
    }

    /// Why writing has stopped working; it is given once for each run of failures.
    pub fn take_failure(&self) -> Option<SaveError> {
        self.failures.try_recv().ok()
    }
}

struct Writer<F> {
    shelf: Shelf,
    copy: Option<ShelfCopy<F>>,
    /// The oldest first.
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
                Err(error) => {
                    let _ = failures.send(error);
                    has_complained = true;
                }
            }
            // The program may exit on a reply, so replies come after the writes.
            for answer in waiting {
                // An error cannot be cloned, so each reply tries again and gets its own.
                let written = self.catch_up();
                let file = self.copy.as_ref().map(|copy| copy.file.clone());
                let _ = answer.send(written.map(|()| file));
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
        // A finished game is saved at its end, so that looking back through it does not change its file.
        value.go_to_end_if_over();
        let text = checked_text(&value)?;
        let path = match &self.copy {
            Some(copy) if copy.may_be_replaced_by(&value) => {
                if copy.file.text != text {
                    safe_write::write(&copy.file.path, &text)?;
                }
                copy.file.path.clone()
            }
            _ => self.shelf.add(&value.title(), &text)?,
        };
        if let Some(earlier) = &self.copy
            && !value.continues(&earlier.value)
        {
            self.shelf.pass_over(&earlier.file.path);
        }
        self.copy = Some(ShelfCopy { file: TextFile { path, text }, value });
        Ok(())
    }
}

impl<F: Format> ShelfCopy<F> {
    /// This is the one check that keeps the shelf from losing another window's change, a step, or a typed comment.
    fn may_be_replaced_by(&self, value: &F) -> bool {
        let is_untouched = TextFile::read(&self.file.path).is_ok_and(|now| now.text == self.file.text);
        is_untouched && value.continues(&self.value) && !F::has_title_or_comments(&self.file.text)
    }
}
