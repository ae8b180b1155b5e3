//! Which program on this machine is ours, and so has the hidden modes that confinement needs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static OWN_PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// Our programs name themselves. A test names `roborace-cli`, since its own program has no hidden modes.
pub fn name_own_program(program: &Path) {
    OWN_PROGRAM.get_or_init(|| program.to_owned());
}

pub fn own_program() -> io::Result<&'static Path> {
    Ok(OWN_PROGRAM.get().ok_or_else(|| io::Error::other("RoboRace's own program was not found"))?)
}
