//! Python robots: finding an interpreter, asking it what each file is, and starting one from a private copy.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use serde::Deserialize;
use serde_json::json;

use super::finding::{files_under, has_a_move, has_extension};
use super::kits::{self, Language};
use super::launch::{Launch, PrepareError, run_tool};
use super::tree::Scratch;
use super::workspace::Workspace;
use crate::common::job::Progress;
use crate::common::text::{decode, read_bytes};
use crate::common::words::printable;

const NAMES: [&str; 3] = if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
const SURVEY: &str = include_str!("../../../data/launcher/survey.py");
const START: &str = include_str!("../../../data/launcher/start.py");

/// What Python says of a file, having run none of it.
#[derive(Deserialize)]
struct Facts {
    error: Option<String>,
    /// It has a class with `get_move`, or with a parent that has.
    defines_robot: bool,
    calls_run: bool,
    /// Those of the student's files that it imports.
    imports: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Survey {
    /// The real one, because launchers and shims are slow to start.
    interpreter: PathBuf,
    files: BTreeMap<PathBuf, Facts>,
}

/// Decoded copies of some sources, and what is needed to survey or start them.
struct Copies {
    scratch: Scratch,
    copies: BTreeMap<String, String>,
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

impl Copies {
    fn new() -> io::Result<Self> {
        Ok(Self { scratch: Scratch::new()?, copies: BTreeMap::new() })
    }

    fn add(&mut self, original: &Path) -> Result<(), PrepareError> {
        let bytes = read_bytes(original)?;
        let decoded = decode(&bytes);
        // Python reads a file that declares its own encoding.
        let declares = decoded
            .lines()
            .take(2)
            .any(|line| line.starts_with('#') && line.contains("coding") && !line.to_lowercase().contains("utf"));
        let copy = self.scratch.path().join(format!("source{}", self.copies.len()));
        fs::write(&copy, if declares && !bytes.contains(&0) { &bytes } else { decoded.as_bytes() })?;
        self.copies.insert(text(original), text(&copy));
        Ok(())
    }

    /// Writes a script of ours with its orders, and gives the arguments that run it.
    fn script(&self, name: &str, source: &str, mut orders: serde_json::Value) -> io::Result<Vec<OsString>> {
        let [script, orders_file] =
            ["py", "json"].map(|extension| self.scratch.path().join(name).with_extension(extension));
        orders["copies"] = json!(self.copies);
        fs::write(&script, source)?;
        fs::write(&orders_file, orders.to_string())?;
        Ok(vec![script.into(), orders_file.into()])
    }

    fn survey(&self, roots: &[PathBuf], progress: &Progress) -> Result<Survey, PrepareError> {
        let answer = self.scratch.path().join("answer.json");
        let roots: Vec<String> = roots.iter().map(|root| text(root)).collect();
        let arguments = self.script("_survey", SURVEY, json!({ "roots": roots, "answer": text(&answer) }))?;
        let chosen = env::var_os("ROBORACE_PYTHON").filter(|path| !path.is_empty());
        // The `python` that Windows comes with only advertises the Store, and so gives no answer.
        for name in chosen.map_or_else(|| NAMES.map(OsString::from).to_vec(), |path| vec![path]) {
            let mut command = Command::new(name);
            command.args(&arguments);
            if run_tool(command, progress)?.is_some_and(|output| output.status == Some(0)) && answer.exists() {
                return Ok(serde_json::from_slice(&fs::read(&answer)?).map_err(io::Error::other)?);
            }
        }
        Err(PrepareError::NoPython)
    }
}

/// Of these sources, the Python files that start a robot; or if none does, those that define one.
pub(super) fn robots(
    sources: &[&Path],
    workspace: &Workspace,
    progress: &Progress,
) -> Result<Vec<PathBuf>, PrepareError> {
    let mut copies = Copies::new()?;
    for path in sources.iter().filter(|path| has_extension(path, "py") && !workspace.is_loose) {
        // One that cannot be read is refused if it turns out to be needed.
        let _ = copies.add(path);
    }
    if copies.copies.is_empty() {
        return Ok(Vec::new());
    }
    let files = copies.survey(std::slice::from_ref(&workspace.root), progress)?.files;
    let is_imported = |path: &PathBuf| files.values().any(|facts| facts.imports.contains(path));
    // A broken robot still counts, or an older one would play in its place.
    let is_broken_robot =
        |path: &PathBuf, facts: &Facts| facts.error.is_some() && has_a_move(path) && !is_imported(path);
    let those = |is_it: &dyn Fn(&PathBuf, &Facts) -> bool| -> Vec<PathBuf> {
        files.iter().filter(|(path, facts)| is_it(path, facts)).map(|(path, _)| path.clone()).collect()
    };
    let starters = those(&|path, facts| facts.calls_run || is_broken_robot(path, facts));
    Ok(if starters.is_empty() { those(&|path, facts| facts.defines_robot && !is_imported(path)) } else { starters })
}

/// The folders that a robot imports from, and the package that it is in.
fn import_roots(file: &Path, workspace: &Workspace) -> (Vec<PathBuf>, String) {
    let folder = file.parent().unwrap_or(file);
    let marked = folder.ancestors().take_while(|it| it.join("__init__.py").is_file()).count();
    // Even with no `__init__.py`, a relative import needs a package to start from.
    let depth = marked.max(usize::from(!workspace.is_loose && folder != workspace.root));
    let top = folder.ancestors().nth(depth).unwrap_or(folder);
    let package: Vec<String> =
        folder.strip_prefix(top).into_iter().flatten().map(|name| text(Path::new(name))).collect();
    let mut roots = vec![folder.to_owned(), top.to_owned(), workspace.root.clone()];
    roots.dedup();
    (roots, package.join("."))
}

/// Copies `file` with the modules that it imports, which are added to `used`.
pub(super) fn check(
    file: &Path,
    workspace: &Workspace,
    used: &mut Vec<PathBuf>,
    progress: &Progress,
) -> Result<Launch, PrepareError> {
    let (roots, package) = import_roots(file, workspace);
    let mut copies = Copies::new()?;
    let mut unread = vec![file.to_owned()];
    let survey = loop {
        for path in &unread {
            copies.add(path)?;
        }
        let survey = copies.survey(&roots, progress)?;
        unread = survey.files.values().flat_map(|facts| facts.imports.clone()).collect();
        unread.retain(|path| !survey.files.contains_key(path) && !kits::is_library_file(path));
        unread.sort();
        unread.dedup();
        if unread.is_empty() {
            break survey;
        }
    };
    used.extend(survey.files.keys().filter(|path| *path != file).cloned());
    let facts = survey.files.get(Path::new(&text(file))).ok_or(PrepareError::NotARobot)?;
    if let Some(error) = &facts.error {
        return Err(PrepareError::Compile(printable(error)));
    }

    // A robot handed in without the kit, or with an older one, gets ours. A kit that has been changed stays.
    let kit = copies.scratch.path().join("kit");
    let ours = Language::Python.library()[0];
    let theirs =
        Some(file.with_file_name(ours.name)).filter(|path| path.is_file() && kits::is_changed_python_kit(path));
    fs::create_dir(&kit)?;
    fs::write(kit.join(ours.name), theirs.as_deref().map_or(Ok(ours.text.into()), read_bytes)?)?;
    used.extend(theirs);

    let is_classmate =
        |path: &PathBuf| has_extension(path, "py") && path != file && !kits::is_ours(path, path) && has_a_move(path);
    let orders = json!({
        "robot": text(file),
        "package": package,
        "kit": text(&kit),
        "roots": roots.iter().map(|root| text(root)).collect::<Vec<_>>(),
        "has_classmates": workspace.is_loose && files_under(&workspace.root).iter().any(is_classmate),
        "needs_starting": !facts.calls_run,
    });
    Ok(Launch {
        arguments: copies.script("_start", START, orders)?,
        environment: vec![
            ("PYTHONIOENCODING", "utf-8".into()),
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
            // Or a loop over a set would differ from run to run, and one seed would give many matches.
            ("PYTHONHASHSEED", "0".into()),
        ],
        _scratch: Some(copies.scratch),
        ..Launch::of(survey.interpreter)
    })
}
