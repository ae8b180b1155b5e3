//! Java robots: finding a JDK, and compiling a robot once, with our copy of the kit, into a folder of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::finding::{files_under, has_extension, own_files};
use super::kits::Language;
use super::launch::{Launch, PrepareError, run_tool};
use super::tree::Scratch;
use crate::common::job::Progress;
use crate::common::text::{TextFile, file_name, file_stem};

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
    Launch { arguments, is_java: true, ..Launch::of(folder.join("java")) }
}

pub(super) fn jar(file: &Path) -> Result<Launch, PrepareError> {
    Ok(machine(&folder_with("java")?, ["-jar".into(), file.into()]))
}

/// Compiles `file` with the classes that it uses, and with every source in `project` if a folder was given.
pub(super) fn compile(file: &Path, project: Option<&Path>, progress: &Progress) -> Result<Launch, PrepareError> {
    let text = TextFile::read(file)?.text;
    let outline = Outline::of(&text, &file_stem(file));
    // The `java` beside the compiler can run what that compiles; the first one on PATH may be older.
    let jdk = folder_with("javac")?;
    let scratch = Scratch::new()?;
    let sources = scratch.path().join("sources");
    let classes = scratch.path().join("classes");
    fs::create_dir(&sources)?;
    fs::create_dir(&classes)?;

    // The copy is named after its class, as Java demands, since a submission is often named after its author.
    let copy = sources.join(format!("{}.java", outline.class));
    fs::write(&copy, &text)?;
    let mut compiler = Command::new(jdk.join("javac"));
    compiler.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-nowarn", "-proc:none"]);
    compiler.args(["-encoding", "UTF-8", "-Xmaxerrs", "5", "-d"]).arg(&classes).arg("-cp").arg(&classes);
    compiler.arg("-sourcepath").arg(outline.source_root(file)).arg(&copy);
    if let Some(folder) = project {
        compiler.args(own_files(folder, "java").into_iter().filter(|other| other != file));
    }
    // A class in a package cannot see one in none, so the kit joins the robot's package.
    let heading = outline.package.as_ref().map(|package| format!("package {package}; ")).unwrap_or_default();
    if outline.uses_kit {
        for kit_file in Language::Java.library() {
            fs::write(sources.join(kit_file.name), format!("{heading}{}", kit_file.text))?;
            compiler.arg(sources.join(kit_file.name));
        }
    }

    let output = run_tool(compiler, progress)?.ok_or(PrepareError::NoJdk)?;
    if output.status != Some(0) {
        // macOS has a `javac` that only says that there is no Java.
        if output.text.contains("Unable to locate a Java Runtime") {
            return Err(PrepareError::NoJdk);
        }
        return Err(PrepareError::Compile(output.text.replace(&*copy.to_string_lossy(), &file_name(file))));
    }
    let mut arguments = vec!["-cp".into(), classes.clone().into_os_string()];
    if outline.uses_kit {
        arguments.push(outline.qualified("RobotRunner").into());
    }
    let own_class = outline.qualified(&outline.class);
    let mut names = class_names(&classes);
    names.sort_by_key(|name| *name != own_class);
    if !outline.uses_kit {
        names.truncate(1);
    }
    arguments.extend(names.into_iter().map(OsString::from));
    Ok(Launch { _scratch: Some(scratch), ..machine(&jdk, arguments) })
}

/// The top-level classes that were compiled, with their packages.
fn class_names(classes: &Path) -> Vec<String> {
    let files = files_under(classes).into_iter().filter(|path| has_extension(path, "class"));
    let name =
        |path: PathBuf| Some(path.strip_prefix(classes).ok()?.with_extension("").to_str()?.replace(['/', '\\'], "."));
    files.filter_map(name).filter(|name| !name.contains('$')).collect()
}

/// The little that must be known of a source file before the compiler sees it.
#[derive(Debug, PartialEq, Eq)]
struct Outline {
    package: Option<String>,
    /// Its public class, or else its first.
    class: String,
    /// False for a program that speaks the protocol itself.
    uses_kit: bool,
}

impl Outline {
    fn of(source: &str, file_stem: &str) -> Self {
        let code = top_level_code(source);
        let is_part_of_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$' | '.');
        let words: Vec<&str> = code.split(|c| !is_part_of_name(c)).filter(|word| !word.is_empty()).collect();
        let after =
            |keyword: &str, from: usize| words[from..].windows(2).find(|pair| pair[0] == keyword).map(|pair| pair[1]);
        let public = words.iter().position(|&word| word == "public").unwrap_or(0);
        Self {
            package: after("package", 0).map(str::to_owned),
            class: after("class", public).unwrap_or(file_stem).to_owned(),
            uses_kit: words.contains(&"RobotAlgorithm")
                || source.contains("SensorGroup")
                || !source.contains("void main"),
        }
    }

    fn qualified(&self, class: &str) -> String {
        self.package.as_ref().map_or_else(|| class.to_owned(), |package| format!("{package}.{class}"))
    }

    /// The folder in which packages begin, or the file's own if it is not in its package's folder.
    fn source_root<'a>(&self, file: &'a Path) -> &'a Path {
        let folder = file.parent().unwrap_or(file);
        let package_path: PathBuf = self.package.iter().flat_map(|package| package.split('.')).collect();
        let depth = if folder.ends_with(&package_path) { package_path.iter().count() } else { 0 };
        folder.ancestors().nth(depth).unwrap_or(folder)
    }
}

/// The source without comments, literals, or anything between braces.
fn top_level_code(source: &str) -> String {
    let mut code = String::new();
    let mut depth = 0_usize;
    let mut rest = source;
    while let Some(letter) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((inside, closer)) = skipped.iter().find_map(|(open, close)| Some((rest.strip_prefix(open)?, close)))
        {
            rest = inside;
            while !rest.is_empty() && !rest.starts_with(closer) {
                let mut letters = rest.chars();
                if letters.next() == Some('\\') && !matches!(*closer, "\n" | "*/") {
                    letters.next();
                }
                rest = letters.as_str();
            }
            rest = rest.strip_prefix(closer).unwrap_or(rest);
            code.push(' ');
            continue;
        }
        code.push(if depth == 0 { letter } else { ' ' });
        match letter {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        rest = &rest[letter.len_utf8()..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outline_ignores_comments_literals_and_inner_classes() {
        let source = r#"/* public class Old */ package edu.bots; // class Note
            class Helper { char c = '}'; String s = "\"}"; public class Inner {} }
            public final class Zed implements RobotAlgorithm {}"#;
        let outline = Outline::of(source, "alice");
        assert_eq!(outline, Outline { package: Some("edu.bots".into()), class: "Zed".into(), uses_kit: true });
        assert_eq!(outline.source_root(Path::new("src/edu/bots/Zed.java")), Path::new("src"));
        assert_eq!(outline.source_root(Path::new("handed-in/alice.java")), Path::new("handed-in"));
    }
}
