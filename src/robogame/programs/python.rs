//! Python robots: finding an interpreter, and checking the robot's syntax with it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::kits::Language;
use super::launch::{Launch, PrepareError, run_tool};
use super::tree::Scratch;
use crate::common::job::Progress;

const NAMES: [&str; 3] = if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
const BAD_SYNTAX: i32 = 65;

/// Runs nothing of the robot's. It prints where the real interpreter is, because launchers and shims are slow to
/// start, and the `python` that Windows comes with only advertises the Store.
const CHECK: &str = "\
import sys, traceback
if sys.version_info < (3, 8): sys.exit(1)
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError): traceback.print_exc(0); sys.exit(65)
print('interpreter=' + sys.executable)
";

pub(super) fn check(file: &Path, progress: &Progress) -> Result<Launch, PrepareError> {
    let scratch = Scratch::new()?;
    let checker = scratch.path().join("check.py");
    let library = scratch.path().join("kit");
    std::fs::write(&checker, CHECK)?;
    // A robot handed in without the kit beside it still finds one.
    std::fs::create_dir(&library)?;
    for kit_file in Language::Python.library() {
        std::fs::write(library.join(kit_file.name), kit_file.text)?;
    }
    let inherited = env::var_os("PYTHONPATH").unwrap_or_default();
    let folders = env::split_paths(&inherited).filter(|folder| !folder.as_os_str().is_empty());
    let search_path = env::join_paths([library].into_iter().chain(folders)).map_err(std::io::Error::other)?;
    let environment = vec![
        ("PYTHONPATH", search_path),
        ("PYTHONIOENCODING", "utf-8".into()),
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
    ];

    let chosen = env::var_os("ROBORACE_PYTHON").filter(|path| !path.is_empty());
    for name in chosen.map_or_else(|| NAMES.map(OsString::from).to_vec(), |path| vec![path]) {
        let mut command = Command::new(name);
        command.arg(&checker).arg(file).envs(environment.iter().cloned());
        let Some(output) = run_tool(command, progress)? else { continue };
        if output.status == Some(BAD_SYNTAX) {
            return Err(PrepareError::Compile(output.text));
        }
        if let Some(found) = output.text.lines().find_map(|line| line.strip_prefix("interpreter=")) {
            let arguments = vec![file.into()];
            return Ok(Launch { arguments, environment, _scratch: Some(scratch), ..Launch::of(PathBuf::from(found)) });
        }
    }
    Err(PrepareError::NoPython)
}
