//! Java robots: finding a JDK, and compiling a robot once, with our copy of the kit, into a folder of its own.

mod outline;
mod project;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use outline::Outline;
use project::Project;

use super::finding::{files_under, has_extension, text_of};
use super::kits::Language;
use super::launch::{Launch, PrepareError, Runtime, run_tool};
use super::tree::Scratch;
use super::workspace::Workspace;
use crate::common::job::Progress;
use crate::common::text::{TextFile, file_name};

/// A tournament runs a machine for each robot on each core, so each is kept to one collector thread and no stray files.
const MACHINE_OPTIONS: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

/// The folder that holds `tool`: under `JAVA_HOME`, or else on `PATH`.
fn folder_with(tool: &str) -> Result<PathBuf, PrepareError> {
    let name = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    let at_home = home.and_then(|home| which::which(Path::new(&home).join("bin").join(&name)).ok());
    let program = at_home.or_else(|| which::which(&name).ok()).ok_or(PrepareError::NoJdk)?;
    Ok(std::path::absolute(program.parent().ok_or(PrepareError::NoJdk)?)?)
}

fn machine(folder: &Path, arguments: impl IntoIterator<Item = OsString>) -> Launch {
    let arguments = MACHINE_OPTIONS.map(OsString::from).into_iter().chain(arguments).collect();
    Launch { arguments, runtime: Runtime::Java, ..Launch::of(folder.join("java")) }
}

pub(super) fn jar(file: &Path) -> Result<Launch, PrepareError> {
    Ok(machine(&folder_with("java")?, ["-jar".into(), file.into()]))
}

/// Keeps the heap, garbage and all, far enough under the limit to leave room for the machine itself.
pub(super) fn heap_option(memory_mb: u32) -> String {
    format!("-Xmx{}m", (memory_mb - memory_mb / 8).saturating_sub(64).max(16))
}

/// The files that declare a robot.
pub(super) fn robots(workspace: &Workspace) -> Vec<PathBuf> {
    let project = Project::of(workspace);
    let sources = project.sources.iter().filter(|source| !project.robots_in(source).is_empty());
    sources.map(|source| source.path.clone()).collect()
}

/// Whether both declare the same class, and `file` is named after it.
pub(super) fn is_rightful_copy(file: &Path, other: &Path) -> bool {
    let [ours, theirs] = [file, other].map(|path| Outline::of(path, text_of(path)));
    has_extension(file, "java") && ours.is_named_properly() && ours.primary() == theirs.primary()
}

/// Compiles `file` with what it uses, which is added to `used`.
pub(super) fn compile(
    file: &Path,
    workspace: &Workspace,
    used: &mut Vec<PathBuf>,
    progress: &Progress,
) -> Result<Launch, PrepareError> {
    let main = Outline::of(file, TextFile::read(file)?.text);
    let project = Project::of(workspace);
    let robots = project.robots_in(&main);
    let uses_kit = !robots.is_empty() || main.names.contains("SensorGroup") || !main.text.contains("void main");
    let kit_home = project.kit.as_ref().filter(|kit| main.sees(kit)).unwrap_or(&main);
    let mut jars = if workspace.is_loose {
        files_under(main.source_root())
    } else {
        workspace.paths().map(Path::to_owned).collect()
    };
    jars.retain(|path| has_extension(path, "jar"));

    // A name in a string may be chance, and a jar beside a lone file may be a classmate's, so each is tried both ways.
    let own_jars = if workspace.is_loose { &[][..] } else { &jars };
    let kit = uses_kit.then_some(kit_home);
    let first = Build { sources: project.needed_by(&main, true), jars: own_jars, kit };
    let second = Build { sources: project.needed_by(&main, false), jars: &jars, kit };
    let differ = first.sources.len() != second.sources.len() || first.jars != second.jars;
    let (build, compiled) = match first.run(progress) {
        Err(PrepareError::Compile(_)) if differ => (&second, second.run(progress)),
        compiled => (&first, compiled),
    };
    used.extend(build.sources.iter().skip(1).map(|source| source.path.clone()).chain(build.jars.iter().cloned()));
    let (jdk, scratch) = compiled?;

    let classes = scratch.path().join("classes");
    let mut class_path = vec![classes.clone()];
    class_path.extend(build.jars.iter().cloned().chain(resource_folders(&main, workspace)));
    let mut arguments = vec!["-cp".into(), joined(&class_path)?];
    let own_class = main.qualified(&if let [only] = robots[..] { only.to_owned() } else { main.primary() });
    if uses_kit {
        arguments.push(kit_home.qualified("RobotRunner").into());
        let mut names = class_names(&classes);
        names.sort_by_key(|name| *name != own_class);
        arguments.extend(names.into_iter().map(OsString::from));
    } else {
        arguments.push(own_class.into());
    }
    Ok(Launch { _scratch: Some(scratch), ..machine(&jdk, arguments) })
}

/// Where `getResource` looks: beside the sources, and where Maven and the IDEs keep such files.
fn resource_folders(main: &Outline, workspace: &Workspace) -> Vec<PathBuf> {
    let root = main.source_root();
    let mut folders = vec![root.to_owned()];
    if !workspace.is_loose && root != workspace.root {
        folders.extend([root.with_file_name("resources"), root.with_file_name("res"), workspace.root.clone()]);
    }
    // A class path cannot hold a name with its own separator in it.
    folders.retain(|folder| folder.is_dir() && env::join_paths([folder]).is_ok());
    folders
}

fn joined(paths: &[PathBuf]) -> Result<OsString, PrepareError> {
    env::join_paths(paths)
        .map_err(|_| PrepareError::Compile("the path of a jar has a sign that Java cannot take".into()))
}

struct Build<'a> {
    sources: Vec<&'a Outline>,
    jars: &'a [PathBuf],
    /// The source whose package the kit joins, since a class in a package cannot see one in none.
    kit: Option<&'a Outline>,
}

impl Build<'_> {
    /// Writes each source as UTF-8, named after its class as Java demands. Gives the copies, with the student's names.
    fn lay_out(&self, folder: &Path) -> io::Result<Vec<(PathBuf, String)>> {
        let mut copies = Vec::new();
        let mut write = |name: String, text: &str, own_name: String| {
            let copy = Path::new(&format!("source{}", copies.len())).join(name);
            fs::create_dir_all(folder.join(&copy).with_file_name(""))?;
            fs::write(folder.join(&copy), text)?;
            copies.push((copy, own_name));
            io::Result::Ok(())
        };
        for source in &self.sources {
            write(format!("{}.java", source.primary()), &source.text, file_name(&source.path))?;
        }
        if let Some(home) = self.kit {
            let heading = home.package.as_ref().map(|package| format!("package {package}; ")).unwrap_or_default();
            for file in Language::Java.library() {
                write(file.name.to_owned(), &format!("{heading}{}", file.text), file.name.to_owned())?;
            }
        }
        Ok(copies)
    }

    /// Gives the JDK's folder, and the one that holds `classes`.
    fn run(&self, progress: &Progress) -> Result<(PathBuf, Scratch), PrepareError> {
        // The `java` beside the compiler can run what that compiles; the first one on PATH may be older.
        let jdk = folder_with("javac")?;
        let scratch = Scratch::new()?;
        let copies = self.lay_out(scratch.path())?;
        fs::create_dir(scratch.path().join("classes"))?;
        let mut compiler = Command::new(jdk.join("javac"));
        compiler.current_dir(scratch.path());
        compiler.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-nowarn", "-proc:none"]);
        compiler.args(["-encoding", "UTF-8", "-Xmaxerrs", "5", "-d", "classes", "-sourcepath", "classes", "-cp"]);
        compiler.arg(joined(&[&["classes".into()], self.jars].concat())?).args(copies.iter().map(|(copy, _)| copy));

        let mut output = run_tool(compiler, progress)?.ok_or(PrepareError::NoJdk)?;
        // macOS has a `javac` that only says that there is no Java.
        if output.text.contains("Unable to locate a Java Runtime") {
            return Err(PrepareError::NoJdk);
        }
        for (copy, own_name) in &copies {
            output.text = output.text.replace(&*copy.to_string_lossy(), own_name);
        }
        match output.status {
            Some(0) => Ok((jdk, scratch)),
            Some(1) if output.text.contains(".java:") || output.text.contains("error: ") => {
                Err(PrepareError::Compile(output.text))
            }
            _ => Err(io::Error::other(format!("javac itself failed: {}", output.text)).into()),
        }
    }
}

/// The top-level classes that were compiled, with their packages.
fn class_names(classes: &Path) -> Vec<String> {
    let files = files_under(classes).into_iter().filter(|path| has_extension(path, "class"));
    let name =
        |path: PathBuf| Some(path.strip_prefix(classes).ok()?.with_extension("").to_str()?.replace(['/', '\\'], "."));
    files.filter_map(name).filter(|name| !name.contains('$')).collect()
}
