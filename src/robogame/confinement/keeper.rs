//! Which program on this machine is ours, and so has the hidden modes that confinement needs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static KEEPER: OnceLock<PathBuf> = OnceLock::new();

/// Our programs name themselves. A test names `roborace-cli`, since its own program has no hidden modes.
pub fn name_keeper(program: &Path) {
    KEEPER.get_or_init(|| program.to_owned());
}

pub fn keeper() -> io::Result<&'static Path> {
    Ok(KEEPER.get().ok_or_else(|| io::Error::other("RoboRace's own program was not found"))?)
}
