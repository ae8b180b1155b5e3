//! Confinement on Windows: an AppContainer with no capabilities, and a new one for each scratch folder.
//!
//! A process cannot put itself in one, so the gate starts the program there, passes its streams on, and waits.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, fs, iter, thread};

use rappct::acl::{self, AccessMask, ResourcePath};
use rappct::{AppContainerProfile, LaunchOptions, SecurityCapabilitiesBuilder, StdioConfig};

use crate::common::text::file_name;

/// Every AppContainer may read Windows itself, and Program Files.
pub const READABLE: &[&str] = &[];
pub const SEARCH_PATH: &[&str] = &[];

const ALL_APPLICATION_PACKAGES: &str = "S-1-15-2-1";
const READ_AND_EXECUTE: AccessMask = AccessMask(0x0012_00a9);
/// A file in the scratch folder's parent, by which the gate says that there is a container to delete.
const MARK: &str = "container";

/// Windows starts no AppContainer without these.
pub fn environment() -> Vec<(&'static str, OsString)> {
    let needed = ["SystemRoot", "ComSpec", "PATHEXT", "LOCALAPPDATA"];
    needed.into_iter().filter_map(|name| Some((name, env::var_os(name)?))).collect()
}

/// The command-line program has a hidden console to hand on. Under the window's own, each robot would open one.
pub fn gate_program(this_program: PathBuf) -> PathBuf {
    let console_program = this_program.with_file_name("roborace-cli.exe");
    if console_program.is_file() { console_program } else { this_program }
}

/// Lets AppContainers read a language that was installed for one user, as they may read one in Program Files.
pub fn open_up(readable: &[PathBuf]) {
    for path in readable.iter().cloned() {
        let resource = if path.is_dir() { ResourcePath::Directory(path) } else { ResourcePath::File(path) };
        // Only its owner may do this, and the probe says whether it was needed.
        let _ = acl::grant_to_capability(resource, ALL_APPLICATION_PACKAGES, READ_AND_EXECUTE);
    }
}

/// Deletes the scratch folder's container, if it has one. Windows gives each a folder, in which files would last.
pub fn forget(scratch: &Path) {
    let name = file_name(scratch);
    if fs::remove_file(scratch.with_extension(MARK)).is_ok()
        && let Ok(sid) = rappct::derive_sid_from_name(&name)
    {
        let _ = AppContainerProfile { name, sid }.delete();
    }
}

pub fn run_confined(command: Command, scratch: &Path, _readable: &[PathBuf]) -> io::Result<ExitCode> {
    let failed = |error: rappct::AcError| io::Error::other(error.to_string());
    let container = AppContainerProfile::ensure(&file_name(scratch), "RoboGame", Some("A robot")).map_err(failed)?;
    fs::write(scratch.with_extension(MARK), "")?;
    acl::grant_to_package(ResourcePath::Directory(scratch.to_owned()), &container.sid, AccessMask::GENERIC_ALL)
        .map_err(failed)?;
    let words: Vec<String> = iter::once(command.get_program()).chain(command.get_args()).map(quoted).collect();
    let options = LaunchOptions {
        exe: command.get_program().into(),
        cmdline: Some(words.join(" ")),
        cwd: Some(env::current_dir()?),
        stdio: StdioConfig::Pipe,
        ..LaunchOptions::default()
    };
    let no_capabilities = SecurityCapabilitiesBuilder::new(&container.sid).build().map_err(failed)?;
    let mut child = rappct::launch_in_container_with_io(&no_capabilities, &options).map_err(failed)?;

    let (flowing, drained) = mpsc::channel();
    pass_on(io::stdin(), child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?, None);
    pass_on(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, io::stdout(), Some(flowing.clone()));
    pass_on(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?, io::stderr(), Some(flowing));
    let status = child.wait(None).map_err(failed)?;
    // Its last words are waited for, though not for as long as a helper might hold the pipes open.
    let _ = drained.recv_timeout(Duration::from_millis(200));
    std::process::exit(status.cast_signed())
}

/// `flowing` is dropped when there is no more to pass on.
fn pass_on(mut from: impl Read + Send + 'static, mut to: impl Write + Send + 'static, flowing: Option<Sender<()>>) {
    thread::spawn(move || {
        let _until_the_end = flowing;
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut bytes)
            && to.write_all(&bytes[..length]).and_then(|()| to.flush()).is_ok()
        {}
    });
}

/// The words are paths and options of ours. None holds a quotation mark, or ends in a backslash.
fn quoted(word: &OsStr) -> String {
    format!("\"{}\"", word.to_string_lossy())
}
