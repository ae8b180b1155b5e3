//! Keeping work on disk as it changes, without holding up the window.
//!
//! Each window locks one numbered slot, so two never share a file. The system drops the lock
//! however the program ends, and the next window takes the free slot that was written last.

use std::cmp::Reverse;
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::home::{Home, set_aside};
use super::safe_write;
use crate::common::text::{ReadError, TextFile};

const SLOTS: usize = 64;

enum Order {
    Write(Box<dyn FnOnce() -> String + Send>),
    Clear,
}

pub struct Autosave {
    path: PathBuf,
    /// `None` only while dropping.
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    failures: Receiver<String>,
    _lock: Option<File>,
}

impl Autosave {
    /// Takes a slot for files named like `name-1.extension`.
    pub fn claim(home: &Home, name: &str, extension: &str) -> Self {
        let folder = home.join("autosave");
        // If this fails, so will the first write, which is reported.
        let _ = fs::create_dir_all(&folder);
        let slot = |n: usize| folder.join(format!("{name}-{n}.{extension}"));
        let mut slots: Vec<PathBuf> = (1..=SLOTS).map(slot).collect();
        slots.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|about| about.modified()).ok()));
        let locked = slots.into_iter().find_map(|path| Some((Some(lock(&path)?), path)));
        let (lock, path) = locked.unwrap_or_else(|| (None, slot(SLOTS + std::process::id() as usize)));

        let (orders, inbox) = mpsc::channel();
        let (complaints, failures) = mpsc::channel();
        let target = path.clone();
        let writer = thread::spawn(move || serve(&target, &inbox, &complaints));
        Self { path, writer: Some((orders, writer)), failures, _lock: lock }
    }

    /// What an earlier window left here. An unreadable file is set aside, and the error says where.
    pub fn recover<T, E: Display>(&self, read: impl FnOnce(&str) -> Result<T, E>) -> Result<Option<T>, String> {
        let cause = match TextFile::read(&self.path) {
            Err(ReadError::Missing) => return Ok(None),
            Err(_) if !self.path.exists() => return Ok(None),
            Err(error) => error.to_string(),
            Ok(file) => match read(&file.text) {
                Ok(found) => return Ok(Some(found)),
                Err(error) => error.to_string(),
            },
        };
        let kept = set_aside(&self.path, "unreadable").unwrap_or_else(|_| self.path.clone());
        Err(format!("An autosave could not be read: {cause}.\nIt is kept as {}", kept.display()))
    }

    /// Queues a write. `render` runs on the writer's thread, and not at all if a newer order overtakes it.
    pub fn write(&self, render: impl FnOnce() -> String + Send + 'static) {
        self.order(Order::Write(Box::new(render)));
    }

    /// Queues the removal of the file, for when there is nothing left to continue.
    pub fn clear(&self) {
        self.order(Order::Clear);
    }

    /// Why writing has stopped working; given once until it works again.
    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }

    fn order(&self, order: Order) {
        if let Some((orders, _)) = &self.writer {
            let _ = orders.send(order);
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((orders, writer)) = self.writer.take() {
            drop(orders);
            let _ = writer.join();
        }
    }
}

fn lock(slot: &Path) -> Option<File> {
    let file = File::options().create(true).truncate(false).write(true).open(slot.with_extension("lock")).ok()?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => None,
        // A drive that cannot lock at all should still get its autosave.
        Ok(()) | Err(TryLockError::Error(_)) => Some(file),
    }
}

fn serve(path: &Path, orders: &Receiver<Order>, failures: &Sender<String>) {
    let mut first = true;
    let mut failing = false;
    while let Ok(order) = orders.recv() {
        if std::mem::take(&mut first) {
            // Starting afresh instead of continuing should not cost the earlier work.
            let extension = path.extension().unwrap_or_default().to_string_lossy();
            let _ = fs::copy(path, path.with_extension(format!("previous.{extension}")));
        }
        match orders.try_iter().last().unwrap_or(order) {
            Order::Clear => drop(fs::remove_file(path)),
            Order::Write(render) => {
                let result = safe_write::write_with_folder(path, render());
                if let (Err(error), false) = (&result, failing) {
                    let _ = failures.send(format!("Autosave is not working: {error}."));
                }
                failing = result.is_err();
            }
        }
    }
}
