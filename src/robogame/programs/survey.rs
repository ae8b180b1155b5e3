//! What each of a student's files is and what it names, as javac and Python read them. Nothing of theirs is run.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use zip::ZipArchive;

use super::error::PrepareError;
use super::kinds::{Kind, first_bytes, with_slashes};
use super::kits::Language;
use super::snapshot::OwnFile;
use super::toolchain::Workshop;
use crate::robogame::confinement::Scratch;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It is written for the kit.
    Robot,
    /// It could be a robot: it tries to be one, or it cannot be read.
    Possible,
    /// It can be started, and is a robot if it speaks the protocol itself.
    Main,
    /// It is the student's copy of part of the kit.
    Kit,
    #[default]
    Helper,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub role: Role,
    pub error: Option<String>,
    /// For Java: its package, the class to start, and the types at its top level.
    pub package: String,
    pub class: String,
    pub declares: Vec<String>,
    /// The student's files that its code needs.
    pub uses: Vec<usize>,
    /// The types, packages and modules that it names.
    pub names: Vec<String>,
    pub strings: Vec<String>,
}

impl Facts {
    /// The facts of a file that is neither Java nor Python.
    pub fn of_other(file: &OwnFile) -> Self {
        const LONGEST_SCRIPT: u64 = 1 << 20;
        let mut facts = Self::default();
        if matches!(file.kind, Kind::Script | Kind::Compiled) || (file.kind == Kind::Jar && has_main_class(&file.copy))
        {
            facts.role = Role::Possible;
        }
        if file.kind == Kind::Script {
            let text = first_bytes(&file.copy, LONGEST_SCRIPT).unwrap_or_default();
            let is_gap = |letter: char| letter.is_whitespace() || "\"'`;:=<>|&(){},".contains(letter);
            facts.strings = String::from_utf8_lossy(&text).split(is_gap).map(str::to_owned).collect();
        }
        facts
    }
}

/// Fills in the facts of the files in that language.
pub fn survey(language: Kind, files: &[OwnFile], facts: &mut [Facts], workshop: Workshop) -> Result<(), PrepareError> {
    let numbers: Vec<usize> = (0..files.len()).filter(|&number| files[number].kind == language).collect();
    if numbers.is_empty() {
        return Ok(());
    }
    let mut sources = Vec::new();
    for &number in &numbers {
        sources.push((with_slashes(&files[number].part.place), fs::read(&files[number].copy)?));
    }
    let mut words = vec!["survey.py"];
    if language == Kind::Java {
        words = vec!["Survey"];
        words.extend(Language::Java.library().iter().filter_map(|file| file.name.strip_suffix(".java")));
    }
    let scratch = Scratch::new()?;
    let output = workshop.run_tool(language, &words, &sources, &scratch)?;
    let answer = fs::read(scratch.path().join("facts.json")).unwrap_or_default();
    let Ok(answers) = serde_json::from_slice::<Vec<Facts>>(&answer) else {
        return Err(PrepareError::Tool { language, why: format!("its sources could not be read:\n{}", output.text) });
    };
    for (&number, mut answer) in numbers.iter().zip(answers) {
        answer.uses = answer.uses.iter().filter_map(|&used| numbers.get(used).copied()).collect();
        facts[number] = answer;
    }
    Ok(())
}

pub fn open_jar(path: &Path) -> Option<ZipArchive<BufReader<File>>> {
    ZipArchive::new(BufReader::new(File::open(path).ok()?)).ok()
}

fn has_main_class(jar: &Path) -> bool {
    const LONGEST_MANIFEST: u64 = 1 << 20;
    let mut manifest = String::new();
    if let Some(mut jar) = open_jar(jar)
        && let Ok(entry) = jar.by_name("META-INF/MANIFEST.MF")
    {
        let _ = entry.take(LONGEST_MANIFEST).read_to_string(&mut manifest);
    }
    manifest.lines().any(|line| line.starts_with("Main-Class:"))
}

/// Whether the jar has a class that these names spell out, with its package.
pub fn has_named_class(jar: &Path, names: &HashSet<&str>) -> bool {
    // A jar that has been shrunk has classes of one or two letters, which would match a variable.
    let is_named = |entry: &str| {
        entry
            .strip_suffix(".class")
            .is_some_and(|class| class.len() > 2 && class.split('/').all(|it| names.contains(it)))
    };
    open_jar(jar).is_some_and(|jar| jar.file_names().flatten().any(|entry| is_named(&entry)))
}
