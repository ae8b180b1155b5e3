//! Confinement on Linux 5.13 or later: Landlock guards the files, and seccomp everything else.

mod calls;

use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use nix::sched::{CloneFlags, unshare};

use crate::robogame::confinement::limits;

/// The system's programs and libraries. Those that a machine lacks are passed over.
pub const READABLE: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/share",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/perl",
    "/etc/ssl/openssl.cnf",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/sys/devices/system/cpu",
];
pub const SEARCH_PATH: &[&str] = &["/usr/local/bin", "/usr/bin", "/bin"];

/// The first version of Landlock that keeps signals within a sandbox. It has every right that we ask for.
const WITH_SIGNAL_SCOPE: ABI = ABI::V6;

pub fn environment() -> Vec<(&'static str, OsString)> {
    vec![("LANG", "C.UTF-8".into())]
}

/// Returns only if it fails.
pub fn run_confined(mut command: Command, scratch: &Path, readable: &[PathBuf]) -> io::Result<ExitCode> {
    // In a user namespace of its own, the limit on tasks counts this program's alone. Some systems withhold that.
    let other_tasks = if unshare(CloneFlags::CLONE_NEWUSER).is_ok() { 0 } else { users_tasks()? };
    limits::set(other_tasks)?;
    // A helper whose parent ends stays in the family, and so its memory still counts.
    nix::sys::prctl::set_child_subreaper(true)?;
    let LandlockStatus::Available { effective_abi, .. } = guard_files(scratch, readable).map_err(io::Error::other)?
    else {
        return Err(io::Error::other("this system has no Landlock, which needs Linux 5.13 or later"));
    };
    calls::restrict(effective_abi >= WITH_SIGNAL_SCOPE).map_err(io::Error::other)?;
    Err(command.exec())
}

fn guard_files(scratch: &Path, readable: &[PathBuf]) -> Result<LandlockStatus, RulesetError> {
    let everything = AccessFs::from_all(WITH_SIGNAL_SCOPE);
    let status = Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::from_all(WITH_SIGNAL_SCOPE))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(WITH_SIGNAL_SCOPE)))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], everything))?
        .restrict_self()?;
    Ok(status.landlock)
}

fn users_tasks() -> io::Result<u64> {
    let user = nix::unistd::getuid().as_raw();
    let processes = fs::read_dir("/proc")?.flatten().filter_map(|entry| entry.path().join("task").metadata().ok());
    // A process's `task` folder has two links, and one more for each thread.
    Ok(processes.filter(|tasks| tasks.uid() == user).map(|tasks| tasks.nlink().saturating_sub(2)).sum())
}
