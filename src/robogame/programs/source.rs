//! From a robot's name or path to an entrant.

use std::path::{Path, PathBuf};

use super::error::PrepareError;
use super::kinds::{Kind, files_under, without_txt};
use super::program::Program;
use super::toolchain::Workshop;
use crate::common::text::{absolute, file_name, file_stem};
use crate::robogame::robots::Entrant;
use crate::robogame::robots::built_in::BuiltIn;

/// A robot as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(BuiltIn),
    /// A file, or a folder or zip that holds one robot.
    Path(PathBuf),
}

impl Source {
    /// A built-in's name wins over a file of that name, which can be given as `./greedy`.
    pub fn named(name: &Path) -> Self {
        name.to_str().and_then(|name| name.parse().ok()).map_or_else(|| Self::Path(name.to_owned()), Self::BuiltIn)
    }

    /// What [`Self::named`] reads back from any working folder.
    pub fn spelling(&self) -> PathBuf {
        match self {
            Self::BuiltIn(robot) => robot.name().into(),
            Self::Path(path) => absolute(path),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(robot) => robot.name().to_owned(),
            Self::Path(path) if path.is_dir() => file_name(&absolute(path)),
            Self::Path(path) => file_stem(&without_txt(path)).trim_end_matches(".tar").to_owned(),
        }
    }

    /// The name of the folder that it is in, which tells namesakes apart.
    pub fn folder(&self) -> String {
        self.spelling().parent().map(file_name).unwrap_or_default()
    }

    /// The files that the robot may be made of, which no output may replace.
    pub fn files(&self) -> Vec<PathBuf> {
        let Self::Path(path) = self else { return Vec::new() };
        let robot = absolute(path);
        let mut files = files_under(if robot.is_dir() { &robot } else { robot.parent().unwrap_or(&robot) });
        files.retain(|file| Kind::of(file, file).can_run());
        files.push(robot);
        files
    }

    /// Compiles the robot if it needs that, and checks that what runs it is installed.
    pub fn prepare(&self, name: String, workshop: Workshop) -> Result<Entrant, PrepareError> {
        Ok(match self {
            Self::BuiltIn(robot) => Entrant::in_process(&name, robot.maker()),
            Self::Path(path) => Entrant::external(name, Program::of_path(path, workshop)?),
        })
    }
}

/// A different name for each robot. Every student's file is `MyRobot.java`, so namesakes get their folder in front,
/// and a number if that is not enough.
pub fn tell_apart(sources: &[Source]) -> Vec<String> {
    unique_names(&sources.iter().map(|source| (source.name(), source.folder())).collect::<Vec<_>>())
}

/// From each robot's own name, and the name of the folder that it is in.
pub fn unique_names(robots: &[(String, String)]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (name, folder) in robots {
        let has_namesake_elsewhere = robots.iter().any(|(other, its_folder)| other == name && its_folder != folder);
        let wanted =
            if has_namesake_elsewhere && !folder.is_empty() { format!("{folder}/{name}") } else { name.clone() };
        // Canvas's mark would tell the whole class who was late.
        let wanted = wanted.replace(char::is_control, " ").replace("_LATE_", "_");
        let mut unique = wanted.clone();
        let mut number = 1;
        while names.contains(&unique) {
            number += 1;
            unique = format!("{wanted} {number}");
        }
        names.push(unique);
    }
    names
}
