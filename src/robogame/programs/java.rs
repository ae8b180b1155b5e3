//! Compiling a Java robot once, with our copy of the kit. Java is given only short relative paths in ASCII, since on
//! Windows it mangles other letters in its arguments.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::error::PrepareError;
use super::kinds::{Kind, extension, with_slashes};
use super::kits::Language;
use super::survey::{Role, open_jar};
use super::toolchain::{JAVA_OPTIONS, Workshop};
use super::work::Work;
use crate::robogame::confinement::{HOME_FOLDER, Scratch};

/// The exit status of `Compile.java` when the student's code has an error.
const DOES_NOT_COMPILE: i32 = 3;
/// A class of ours that names the robot's, whose own name may have any letters.
const START: &str = "RoboGameStart";
/// What a robot's jar is called in its copy. It stays beside its libraries.
pub const JAR: &str = "robogame-start.jar";

/// `top` leads from the folder that the robot starts in to the top of its scratch folder.
pub fn options(top: &Path) -> Vec<OsString> {
    let home = top.join(HOME_FOLDER);
    let folders = ["java.io.tmpdir", "user.home"].map(|name| format!("-D{name}={}", home.display()));
    JAVA_OPTIONS.into_iter().map(String::from).chain(folders).map(OsString::from).collect()
}

/// Keeps the heap, garbage and all, far enough under the limit to leave room for the JVM itself.
pub fn heap_option(memory_mb: u32) -> String {
    format!("-Xmx{}m", (memory_mb - memory_mb / 8).saturating_sub(64).max(16))
}

/// Puts the classes, resources and jars into `built`, and gives the arguments that start the robot.
pub fn compile(
    work: &Work,
    main: usize,
    top: &Path,
    built: &Scratch,
    workshop: Workshop,
) -> Result<Vec<OsString>, PrepareError> {
    let mut code = work.code_of(main);
    code.retain(|&file| work.file(file).kind == Kind::Java);
    if let Some(error) = code.iter().find_map(|&file| work.facts[file].error.clone()) {
        return Err(PrepareError::Compile(error));
    }
    let mut libraries = vec![PathBuf::from("classes")];
    fs::create_dir(built.path().join("classes"))?;
    for jar in work.snapshot.files.iter().filter(|file| file.kind == Kind::Jar && open_jar(&file.copy).is_some()) {
        let place = PathBuf::from(format!("jars/{}.jar", libraries.len()));
        built.copy_in(&jar.copy, &place)?;
        libraries.push(place);
    }
    let class_path = joined(libraries.iter().cloned())?;
    let options = "Compile -g -nowarn -proc:none -Xmaxerrs 5 -d classes -sourcepath classes -cp";
    let words: Vec<&str> = options.split(' ').chain([class_path.as_str()]).collect();
    let output = workshop.run_tool(Kind::Java, &words, &sources(work, &code)?, built)?;
    match output.status {
        Some(0) => add_resources(work, main, built)?,
        Some(DOES_NOT_COMPILE) => {
            let is_changed_kit = |file: &usize| work.facts[*file].role == Role::Kit && !work.file(*file).is_ours;
            let remark =
                if code.iter().any(is_changed_kit) { "\nThe game's own kit is used in place of yours." } else { "" };
            return Err(PrepareError::Compile(output.text + remark));
        }
        _ => return Err(PrepareError::Tool { language: Kind::Java, why: format!("javac failed:\n{}", output.text) }),
    }
    let class_path = joined(libraries.iter().map(|library| top.join(library)).chain([".".into()]))?;
    let facts = &work.facts[main];
    Ok(["-cp", &class_path, if facts.role == Role::Main { &facts.class } else { START }].map(OsString::from).into())
}

/// The student's own sources, and the kit's if the robot needs it.
fn sources(work: &Work, code: &[usize]) -> io::Result<Vec<(String, Vec<u8>)>> {
    let main = &work.facts[code[0]];
    let mut sources = Vec::new();
    for &file in code.iter().filter(|&&file| work.facts[file].role != Role::Kit) {
        sources.push((with_slashes(&work.file(file).part.place), fs::read(&work.file(file).copy)?));
    }
    // The kit joins the package where the student keeps it or first names it, since no package sees the unnamed one.
    let facts = || code.iter().map(|&file| &work.facts[file]);
    let names_kit = |name: &String| name == "RobotAlgorithm" || name == "SensorGroup";
    let user = facts().find(|it| it.role == Role::Kit).or_else(|| facts().find(|it| it.names.iter().any(names_kit)));
    if user.is_none() && main.role == Role::Main {
        return Ok(sources);
    }
    let package = &user.unwrap_or(main).package;
    let heading = if package.is_empty() { String::new() } else { format!("package {package}; ") };
    for file in Language::Java.library() {
        sources.push((file.name.to_owned(), format!("{heading}{}", file.text).into()));
    }
    let runner = format!("{package}.RobotRunner");
    let call = format!("{}.main(new String[] {{\"{}\"}});", runner.trim_start_matches('.'), main.class);
    let start = format!("class {START} {{ public static void main(String[] none) throws Exception {{ {call} }} }}");
    sources.push((format!("{START}.java"), start.into()));
    Ok(sources)
}

/// The folder in which packages begin, or `folder` itself if it is not its package's.
pub fn source_root<'a>(folder: &'a Path, package: &str) -> &'a Path {
    let package: PathBuf = package.split('.').collect();
    let depth = if folder.ends_with(&package) { package.iter().count() } else { 0 };
    folder.ancestors().nth(depth).unwrap_or(folder)
}

/// `getResource` finds what lies among the sources, and where Maven and the IDEs keep such files.
fn add_resources(work: &Work, main: usize, built: &Scratch) -> io::Result<()> {
    let folder = work.file(main).part.place.parent().unwrap_or(Path::new(""));
    let sources = source_root(folder, &work.facts[main].package);
    for root in [sources.with_file_name("res"), sources.with_file_name("resources"), sources.to_owned()] {
        for file in work.snapshot.files.iter().filter(|file| !file.kind.can_run()) {
            if let Ok(place) = file.part.place.strip_prefix(&root)
                && extension(place) != "class"
            {
                built.copy_in(&file.copy, Path::new("classes").join(place))?;
            }
        }
    }
    Ok(())
}

fn joined(paths: impl Iterator<Item = PathBuf>) -> io::Result<String> {
    Ok(env::join_paths(paths).map_err(io::Error::other)?.to_string_lossy().into_owned())
}
