//! A child process with all that it starts, and the list of those that must not outlive us.
//!
//! A tree is a process group on Unix and a job object on Windows. A group of its own does not hear the terminal's
//! Ctrl-C, so we catch that and pass it on. If we are killed outright, the warden ends the trees.

use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, Once, Weak};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::removal::Folder;
use super::warden::Ward;
use crate::common::sync::lock;

struct Living {
    trees: Vec<Weak<Tree>>,
    folders: Vec<Weak<Folder>>,
}

static LIVING: Mutex<Living> = Mutex::new(Living { trees: Vec::new(), folders: Vec::new() });

fn living() -> MutexGuard<'static, Living> {
    static CATCH_SIGNALS: Once = Once::new();
    CATCH_SIGNALS.call_once(|| {
        // This gives way if a signal has a handler already, or is ignored, as under `nohup`.
        let _ = ctrlc::try_set_handler(|| {
            // The lock is kept to the end, so that nothing new can start.
            let living = lock(&LIVING);
            living.end();
            std::process::exit(130);
        });
    });
    let mut living = lock(&LIVING);
    living.trees.retain(|tree| tree.strong_count() > 0);
    living.folders.retain(|folder| folder.strong_count() > 0);
    living
}

impl Living {
    fn end(&self) {
        for tree in self.trees.iter().filter_map(Weak::upgrade) {
            tree.shut_down.store(true, SeqCst);
            tree.end();
        }
        for folder in self.folders.iter().filter_map(Weak::upgrade) {
            folder.remove();
        }
    }
}

/// Ends every robot's processes at once. For when the program is about to exit without waiting for its threads.
pub fn end_all() {
    lock(&LIVING).end();
}

/// Makes a folder that is removed on Ctrl-C too. None is made once that has begun.
pub(super) fn keep_track_of(make: impl FnOnce() -> io::Result<PathBuf>) -> io::Result<Arc<Folder>> {
    let mut living = living();
    let folder = Arc::new(Folder(make()?));
    living.folders.push(Arc::downgrade(&folder));
    Ok(folder)
}

pub struct Tree {
    /// `None` once ended, so that no signal goes to an id that the system has given to someone else.
    child: Mutex<Option<Contained>>,
    shut_down: AtomicBool,
    /// The id of the first process.
    pub id: u32,
}

impl Tree {
    pub(super) fn spawn(command: Command) -> io::Result<Arc<Self>> {
        let mut living = living();
        let (child, ward) = spawn_contained(CommandWrap::from(command))?;
        let id = child.id();
        let tree = Arc::new(Self { child: Mutex::new(Some((child, ward))), shut_down: AtomicBool::new(false), id });
        living.trees.push(Arc::downgrade(&tree));
        Ok(tree)
    }

    /// How the first process ended, if it has.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        lock(&self.child).as_mut().and_then(|(child, _)| child.try_wait().ok()?)
    }

    /// Whether it was ended because the whole program is ending.
    pub fn was_shut_down(&self) -> bool {
        self.shut_down.load(SeqCst)
    }

    pub fn end(&self) {
        if let Some((mut child, _ward_until_killed)) = lock(&self.child).take() {
            // These fail only if there is nothing left to end.
            let _ = child.start_kill();
            // Only the first process is waited for, since waiting for a whole job object can block for ever.
            if let Ok(None) = child.try_wait() {
                let _ = child.inner_mut().kill();
            }
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
    }
}

/// A process, with its place on the warden's list. It runs without one if the warden cannot be started, since that
/// matters only if we are killed outright.
type Contained = (Box<dyn ChildWrapper>, Option<Ward>);

#[cfg(unix)]
fn spawn_contained(mut command: CommandWrap) -> io::Result<Contained> {
    let child = command.wrap(process_wrap::std::ProcessGroup::leader()).spawn()?;
    let ward = Ward::of_group(child.id());
    Ok((child, ward))
}

#[cfg(windows)]
fn spawn_contained(mut command: CommandWrap) -> io::Result<Contained> {
    use std::os::windows::process::CommandExt;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    // The job object resumes the process once it holds it. Flags replace each other, so both are set here, last.
    const CREATE_SUSPENDED: u32 = 0x4;
    let mut ward = None;
    let child = command.wrap(process_wrap::std::JobObject).spawn_with(|command| {
        let child = command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED).spawn()?;
        ward = Ward::of_process(&child);
        Ok(child)
    })?;
    Ok((child, ward))
}
