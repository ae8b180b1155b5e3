//! Setting up the launcher that starts a Python robot.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;

use serde_json::json;

use super::error::PrepareError;
use super::kinds::with_slashes;
use super::kits::Language;
use super::survey::Role;
use super::toolchain::Workshop;
use super::work::Work;
use crate::common::words::printable;
use crate::robogame::confinement::Scratch;

const START: &str = include_str!("../../../data/launcher/start.py");
const SHARING: &str = include_str!("../../../data/launcher/sharing.py");

/// Puts the launcher and the kit into `built`, and gives the arguments that start the robot. `robot` is where its file
/// will be in its scratch folder, and `top` leads back up from there.
pub fn set_up(
    work: &Work,
    main: usize,
    robot: &Path,
    top: &Path,
    built: &Scratch,
    workshop: Workshop,
) -> Result<Vec<OsString>, PrepareError> {
    if let Some(error) = &work.facts[main].error {
        return Err(PrepareError::Compile(printable(error)));
    }
    let code = work.code_of(main);
    // A robot handed in without the kit, or with an older one, gets ours. A kit that has been changed stays.
    if !code.iter().any(|&file| work.facts[file].role == Role::Kit && !work.file(file).is_ours) {
        built.write("kit/robogame.py", Language::Python.library()[0].text)?;
    }
    let names = work.names_in(&code);
    let uses_processes = names.contains("multiprocessing") || names.contains("concurrent");
    let shares_memory = uses_processes && cfg!(target_os = "linux") && workshop.confinement.is_on();
    if shares_memory {
        built.write("_robogame_sharing.py", SHARING)?;
    }
    let orders = json!({
        "robot": with_slashes(robot),
        "package": package(work, main),
        "uses_processes": uses_processes,
        "shares_memory": shares_memory,
    });
    built.write("start.json", orders.to_string())?;
    built.write("start.py", START)?;
    Ok(vec![top.join("start.py").into()])
}

fn package(work: &Work, main: usize) -> String {
    let places: HashSet<&Path> = work.snapshot.files.iter().map(|file| file.part.place.as_path()).collect();
    let folder = work.file(main).part.place.parent().unwrap_or(Path::new(""));
    let marked = folder.ancestors().take_while(|it| places.contains(it.join("__init__.py").as_path())).count();
    // Even with no `__init__.py`, a relative import needs a package to start from.
    let top = folder.ancestors().nth(marked.max(1)).unwrap_or(Path::new(""));
    with_slashes(folder.strip_prefix(top).unwrap_or(folder)).replace('/', ".")
}
