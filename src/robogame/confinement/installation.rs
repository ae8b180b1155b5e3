//! Finding Java, Python, the system's programs and our own, and what each must read. No student's input comes into it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, io};

use serde::Deserialize;
use walkdir::WalkDir;

use super::{Confinement, Launch, Scratch, system};
use crate::common::job::Progress;

const PYTHON_NAMES: [&str; 3] = if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
const DESCRIBE_PYTHON: &str = include_str!("../../../data/launcher/installation.py");
/// The interpreters that a script may name, wherever the user has them installed.
const OTHER_INTERPRETERS: [&str; 6] = ["bash", "lua", "node", "perl", "php", "ruby"];

/// Our program that has the hidden modes which confinement needs.
static OWN_PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// A program, with the folders that it must read and the environment that it runs in.
#[derive(Clone, Debug, Default)]
pub struct Runtime {
    pub program: PathBuf,
    pub(super) readable: Vec<PathBuf>,
    pub(super) search_path: Vec<PathBuf>,
    pub(super) environment: Vec<(&'static str, OsString)>,
}

#[derive(Deserialize)]
struct Python {
    /// The real interpreter, since a launcher or a shim is slow, and needs files that it may not have.
    executable: PathBuf,
    readable: Vec<PathBuf>,
    /// Where `pip install --user` puts packages.
    user_base: PathBuf,
}

impl Runtime {
    /// For a program that needs only the system's libraries.
    pub fn of_program(program: impl Into<PathBuf>) -> Self {
        let mut runtime = Self { program: program.into(), ..Self::default() };
        runtime.grant(system::READABLE.iter().map(PathBuf::from));
        runtime.search_path.extend(system::SEARCH_PATH.iter().map(PathBuf::from));
        runtime.search_path.extend(env::var_os("SystemRoot").map(|windows| Path::new(&windows).join("System32")));
        runtime
    }

    /// The `java` of the JDK under `JAVA_HOME` or on `PATH`, or else that of a JRE.
    pub fn java(progress: &Progress) -> Option<Self> {
        let at_home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(|home| Path::new(&home).join("bin"));
        let find = |tool| which::which_in(tool, at_home.as_ref(), "").or_else(|_| which::which(tool)).ok();
        // The `java` beside the compiler can run what that compiles, and the first one on `PATH` may be older.
        let launcher = find("javac").or_else(|| find("java"))?.with_file_name("java");
        let options = ["-Dfile.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
        let settings = ask(launcher, &[&options[..], &["-XshowSettings:properties", "-version"]].concat(), progress)?;
        let mut home = Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
        // Java 8 names the JRE inside its JDK.
        if home.ends_with("jre") && home.with_file_name("bin").is_dir() {
            home = home.parent()?;
        }
        let mut runtime = Self::installed(home.join("bin").join(format!("java{}", env::consts::EXE_SUFFIX)));
        // Linux's packages keep part of it under `/etc`, and conda's has its libraries one folder up.
        let links = WalkDir::new(home).into_iter().flatten().filter(|entry| entry.path_is_symlink());
        let targets = links.filter_map(|link| link.path().canonicalize().ok());
        let libraries = home.parent().filter(|folder| folder.ends_with("lib")).map(Path::to_owned);
        runtime.grant([home.to_owned()].into_iter().chain(libraries).chain(targets));
        Some(runtime)
    }

    /// The Python that `ROBORACE_PYTHON` names, or else the first on `PATH` that is new enough.
    pub fn python(progress: &Progress) -> Option<Self> {
        let chosen = env::var_os("ROBORACE_PYTHON").filter(|path| !path.is_empty());
        let names = chosen.map_or_else(|| PYTHON_NAMES.map(OsString::from).to_vec(), |path| vec![path]);
        // The `python` that Windows comes with only advertises the Store, and so gives no answer.
        let describe = |name| -> Option<Python> {
            let answer = ask(which::which(name).ok()?, &["-I", "-c", DESCRIBE_PYTHON], progress)?;
            serde_json::from_str(answer.lines().last()?).ok()
        };
        let python = names.into_iter().find_map(describe)?;
        let mut runtime = Self::installed(python.executable);
        runtime.grant(python.readable);
        runtime.environment = vec![
            ("PYTHONUSERBASE", python.user_base.into()),
            ("PYTHONIOENCODING", "utf-8".into()),
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
            // Or a loop over a set would differ from run to run, and one seed would give many matches.
            ("PYTHONHASHSEED", "0".into()),
        ];
        Some(runtime)
    }

    /// For a script, which may start any of the languages that the user has. Its program is still to be named.
    pub fn for_scripts(progress: &Progress) -> Self {
        let mut runtime = Self::of_program("");
        let interpreters = OTHER_INTERPRETERS.iter().filter_map(|name| which::which(name).ok()?.canonicalize().ok());
        for other in interpreters.map(Self::installed).chain(Self::java(progress)).chain(Self::python(progress)) {
            let libraries = other.program.ancestors().nth(2).map(|prefix| prefix.join("lib"));
            runtime.grant(other.readable.into_iter().chain(libraries));
            runtime.search_path.insert(0, other.search_path[0].clone());
            runtime.environment.extend(other.environment);
        }
        runtime
    }

    #[must_use]
    pub fn with_program(&self, program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..self.clone() }
    }

    /// Without any folder that holds one of the `private` paths, such as the students' work.
    #[must_use]
    pub fn kept_from(&self, private: &[PathBuf]) -> Self {
        let private: Vec<PathBuf> = private.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut runtime = self.clone();
        runtime.readable.retain(|folder| !private.iter().any(|path| path.starts_with(folder)));
        runtime
    }

    /// Lets confined programs read it, where the system needs telling. True if the probe is worth trying again.
    pub fn open_up(&self) -> bool {
        #[cfg(windows)]
        system::open_up(&self.readable);
        cfg!(windows)
    }

    fn installed(program: PathBuf) -> Self {
        let mut runtime = Self::of_program(&program);
        runtime.search_path.insert(0, program.parent().unwrap_or(&program).to_owned());
        runtime.grant([program]);
        runtime
    }

    fn grant(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        // Every other robot's copy is in the temporary folder.
        let private = [env::home_dir().unwrap_or_default(), env::temp_dir()];
        let private: Vec<PathBuf> = private.iter().filter_map(|folder| folder.canonicalize().ok()).collect();
        for path in paths {
            let Ok(real) = path.canonicalize() else { continue };
            let is_granted = self.readable.iter().any(|folder| real.starts_with(folder));
            if !is_granted && !private.iter().any(|folder| folder.starts_with(&real)) {
                self.readable.push(real);
            }
        }
    }
}

/// What one of the user's own programs prints, if it runs.
fn ask(program: PathBuf, arguments: &[&str], progress: &Progress) -> Option<String> {
    let runtime = Runtime { program: std::path::absolute(program).ok()?, ..Runtime::default() };
    // A shim picks its version by the folder that it is started in.
    let launch = Launch { folder: env::current_dir().unwrap_or_default(), ..Launch::new(&runtime, arguments) };
    let output = Confinement::Off.run(&launch, &Scratch::new().ok()?, progress).ok()?;
    (output.status == Some(0)).then_some(output.text)
}

/// Our programs name themselves. A test names `roborace-cli`, since its own program has no hidden modes.
pub fn name_own_program(program: &Path) {
    OWN_PROGRAM.get_or_init(|| program.to_owned());
}

pub fn own_program() -> io::Result<&'static Path> {
    Ok(OWN_PROGRAM.get().ok_or_else(|| io::Error::other("RoboRace's own program was not found"))?)
}
