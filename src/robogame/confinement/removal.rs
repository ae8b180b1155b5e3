//! Removing a folder, whatever a program has made of it.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The standard library goes one call deeper for each folder, and so could run out of stack.
const DEEPEST: usize = 100;

/// It is removed when it is dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn remove(&self) {
        #[cfg(windows)]
        super::system::forget(&self.0);
        let is_too_deep = WalkDir::new(&self.0).min_depth(DEEPEST).into_iter().flatten().next().is_some();
        if (is_too_deep || fs::remove_dir_all(&self.0).is_err()) && self.0.exists() {
            remove_by_force(&self.0);
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.remove();
    }
}

/// The system's own tools manage any depth, and folders that their owner may not open.
#[cfg(unix)]
fn remove_by_force(folder: &Path) {
    use std::process::Command;
    let _ = Command::new("chmod").args(["-R", "u+rwx"]).arg(folder).output();
    let _ = Command::new("rm").arg("-rf").arg(folder).output();
}

/// A process that has just been ended holds its files for a moment longer.
#[cfg(windows)]
fn remove_by_force(folder: &Path) {
    std::thread::sleep(std::time::Duration::from_millis(200));
    let _ = fs::remove_dir_all(folder);
}
