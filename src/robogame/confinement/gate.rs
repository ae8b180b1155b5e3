//! The hidden mode in which our own program confines itself, and then becomes the program that is to be confined.
//!
//! Doing that in a new process, before it has any thread, is what spares us `unsafe` code between fork and exec.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use super::installation::{name_own_program, own_program};
use super::{probe, system};

const FLAG: &str = "--become-confined";
const END_OF_FOLDERS: &str = "--";
/// What a shell exits with when it cannot start a program.
const CANNOT_START: u8 = 126;

/// Each of our programs calls this first. It gives an exit status if the program was started in a hidden mode.
pub fn enter_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let ended = match arguments.next() {
        Some(flag) if flag == FLAG => become_confined(arguments),
        Some(flag) if flag == probe::FLAG => probe::act(),
        _ => {
            let program = env::current_exe().ok()?;
            #[cfg(windows)]
            let program = system::gate_program(program);
            name_own_program(&program);
            return None;
        }
    };
    Some(ended.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "It could not be started in confinement: {error}");
        ExitCode::from(CANNOT_START)
    }))
}

/// The program's own arguments are to follow.
pub(super) fn command(scratch: &Path, readable: &[PathBuf], program: &Path) -> io::Result<Command> {
    let mut command = Command::new(own_program()?);
    command.arg(FLAG).arg(scratch).args(readable).arg(END_OF_FOLDERS).arg(program);
    Ok(command)
}

fn become_confined(mut arguments: impl Iterator<Item = OsString>) -> io::Result<ExitCode> {
    let scratch = arguments.next().ok_or(io::ErrorKind::InvalidInput)?;
    let readable: Vec<PathBuf> =
        arguments.by_ref().take_while(|word| word != END_OF_FOLDERS).map(PathBuf::from).collect();
    let mut command = Command::new(arguments.next().ok_or(io::ErrorKind::InvalidInput)?);
    command.args(arguments);
    system::run_confined(command, Path::new(&scratch), &readable)
}
