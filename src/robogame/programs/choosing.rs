//! Which of a student's files is the robot. A choice between two of their own is never made silently.

use std::path::{Path, PathBuf};

use super::finding::{has_a_move, has_extension, is_executable, is_source, text_of};
use super::launch::PrepareError;
use super::workspace::Workspace;
use super::{java, kits, python, script};
use crate::common::job::Progress;
use crate::common::text::{file_name, file_stem};
use crate::common::words::list;

const USUAL_NAMES: [&str; 2] = ["MyRobot.java", "my_robot.py"];

type Test<'a> = &'a dyn Fn(&Path) -> bool;

pub struct Choice {
    pub file: PathBuf,
    pub notes: Vec<String>,
}

fn is_test(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with("test_")
        || name == "MyRobotTest.java"
        || (has_extension(path, "java") && text_of(path).contains("org.junit"))
}

pub fn choose(workspace: &Workspace, progress: &Progress) -> Result<Choice, PrepareError> {
    let is_own = |path: &&Path| !kits::is_library_file(path) && !is_test(path);
    let sources = workspace.paths().filter(|path| is_source(path)).filter(|path| workspace.is_loose || is_own(path));
    let (starters, own): (Vec<&Path>, Vec<&Path>) = sources.partition(|path| kits::is_starter(path));
    let among = |files: &[&Path]| files.iter().map(|path| path.to_path_buf()).collect::<Vec<_>>();
    let with = |is_it: Test| workspace.paths().filter(|path| is_it(path)).map(Path::to_owned).collect();

    let mut robots = if own.len() == 1 && starters.is_empty() && workspace.is_loose {
        among(&own)
    } else {
        java::robots(workspace).into_iter().filter(|path| own.contains(&path.as_path())).collect()
    };
    match python::robots(&own, workspace, progress) {
        Err(PrepareError::NoPython) if !robots.is_empty() => {}
        found => robots.extend(found?.into_iter().filter(|_| !workspace.is_loose)),
    }
    // Even a failed attempt at a robot comes before the starter, whose score the student has not earned.
    let has_main = |path: &Path| ["void main", "__main__"].iter().any(|sign| text_of(path).contains(sign));
    let likeliest_first: [Vec<PathBuf>; 8] = [
        robots,
        with(&|path| own.contains(&path) && has_a_move(path)),
        among(&starters),
        with(&|path| own.contains(&path) && has_main(path)),
        with(&|path| has_extension(path, "jar")),
        with(&|path| is_executable(path) && !is_source(path)),
        among(&own),
        with(&|path| !is_source(path) && script::is_script(path)),
    ];
    let nothing = if workspace.is_loose { PrepareError::NotARobot } else { PrepareError::EmptyFolder };
    let mut choice = narrow(likeliest_first.into_iter().find(|files| !files.is_empty()).ok_or(nothing)?, workspace)?;
    if starters.contains(&choice.file.as_path()) {
        choice.notes.push("This is the untouched starter.".to_owned());
    }
    Ok(choice)
}

fn narrow(files: Vec<PathBuf>, workspace: &Workspace) -> Result<Choice, PrepareError> {
    let labels = |files: &[PathBuf]| list(&files.iter().take(5).map(|path| workspace.label(path)).collect::<Vec<_>>());
    let has_usual_name = |path: &Path| USUAL_NAMES.contains(&file_name(path).as_str());
    let mut distinct = files;
    distinct.sort_by_key(|path| !has_usual_name(path));
    let mut texts = Vec::new();
    distinct.retain(|path| {
        let text = text_of(path);
        let is_copy = !text.is_empty() && texts.contains(&text);
        texts.push(text);
        !is_copy
    });

    let is_used_by_another = |path: &Path| {
        let name = file_stem(path);
        let mut others = distinct.iter().filter(|other| file_stem(other) != name);
        others.any(|other| text_of(other).split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name))
    };
    let is_java = |path: &Path| has_extension(path, "java");
    let is_named_for_its_class = |path: &Path| distinct.iter().all(|other| java::is_rightful_copy(path, other));
    let has_both_languages = distinct.iter().any(|path| !is_java(path));
    let reasons: [(Test, &str); 4] = [
        (&|path| has_both_languages && is_java(path), "it is the one in Java"),
        (&has_usual_name, "it has the starter's name"),
        (&is_named_for_its_class, "it is named after its class"),
        (&|path| !is_used_by_another(path), "it uses the other"),
    ];
    let mut left = distinct.clone();
    let mut notes = Vec::new();
    for (is_preferred, reason) in reasons {
        let (kept, others): (Vec<PathBuf>, Vec<PathBuf>) = left.iter().cloned().partition(|path| is_preferred(path));
        if !kept.is_empty() && !others.is_empty() {
            notes.push(format!(
                "{} could be the robot too. {} plays because {reason}.",
                labels(&others),
                labels(&kept)
            ));
            left = kept;
        }
    }
    match &left[..] {
        [only] => Ok(Choice { file: only.clone(), notes }),
        several => Err(PrepareError::SeveralRobots(labels(several))),
    }
}
