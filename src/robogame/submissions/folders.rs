//! Downloads that have a folder for each student, and say more in their layout: Microsoft Teams' and Gradescope's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use yaml_rust2::parser::{MarkedEventReceiver, Parser};
use yaml_rust2::scanner::TScalarStyle;
use yaml_rust2::{Event, Yaml, YamlLoader};

use crate::common::text::{TextFile, file_name};
use crate::robogame::programs::kinds::is_litter;

pub const GRADESCOPE_INDEX: &str = "submission_metadata.yml";

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Member {
    pub name: String,
    pub id: Option<String>,
}

/// In order of name, and without litter.
pub fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.sort();
    Ok(paths)
}

/// For a student's folder from Teams, `ASSIGNMENT/Version N` in any language: each version with its number.
pub fn versions(student: &Path) -> Option<Vec<(u64, PathBuf)>> {
    let mut versions = Vec::new();
    let mut words = Vec::new();
    for assignment in children(student).ok()? {
        for version in children(&assignment).ok()? {
            let name = file_name(&version);
            let (word, number) = name.rsplit_once(' ')?;
            words.push(word.to_owned());
            versions.push((number.parse().ok()?, version));
        }
    }
    words.dedup();
    (words.len() == 1 && versions.iter().all(|(_, version)| version.is_dir())).then_some(versions)
}

/// Whether most of these are students' folders from Teams.
pub fn is_from_teams(paths: &[PathBuf]) -> bool {
    2 * paths.iter().filter(|student| versions(student).is_some()).count() > paths.len()
}

/// Whether it is Teams' folder of students, or one above it. Teams keeps a folder of drafts beside that one.
pub fn leads_to_teams(folder: &Path) -> bool {
    let Ok(inside) = children(folder) else { return false };
    !folder.is_symlink()
        && (is_from_teams(&inside) || (inside.len() <= 2 && inside.iter().any(|it| leads_to_teams(it))))
}

/// Who handed in each of Gradescope's folders, by the folder's name.
pub fn submitters(index: &Path) -> Result<HashMap<String, Vec<Member>>, String> {
    let text = TextFile::read(index).map_err(|error| error.to_string())?.text;
    let loader = load_within_limits(&text)?;
    let folders = loader.documents().first().and_then(Yaml::as_hash).ok_or("it lists no submissions")?;
    let words = |value: &Yaml| value.as_str().map(str::to_owned).or_else(|| Some(value.as_i64()?.to_string()));
    let member = |person: &Yaml| {
        Some(Member { name: words(&person[":name"])?, id: words(&person[":sid"]).filter(|id| !id.is_empty()) })
    };
    let members = |about: &Yaml| about[":submitters"].as_vec().into_iter().flatten().filter_map(member).collect();
    Ok(folders.iter().filter_map(|(folder, about)| Some((words(folder)?, members(about)))).collect())
}

/// Left to itself, the loader copies what each alias names and calls itself for each level, so that a small file can
/// use up the memory or the stack. Gradescope's aliases are for dates, which we do not read.
fn load_within_limits(text: &str) -> Result<YamlLoader, String> {
    const DEEPEST: usize = 32;
    let mut parser = Parser::new_from_str(text);
    let mut loader = YamlLoader::default();
    let mut depth = 0;
    loop {
        let (mut event, place) = parser.next_token().map_err(|error| error.to_string())?;
        match &mut event {
            Event::StreamEnd => return Ok(loader),
            Event::Alias(_) => event = Event::Scalar("null".to_owned(), TScalarStyle::Plain, 0, None),
            Event::MappingStart(anchor, _) | Event::SequenceStart(anchor, _) => {
                // With no anchor, the loader keeps no second copy.
                *anchor = 0;
                depth += 1;
            }
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            _ => {}
        }
        if depth > DEEPEST {
            return Err(format!("line {} is nested more than {DEEPEST} deep, which is the limit", place.line()));
        }
        let ends_document = event == Event::DocumentEnd;
        loader.on_event(event, place);
        // The loader keeps its one error to itself, and only fails to give the document.
        if ends_document && loader.documents().is_empty() {
            return Err("it has the same key twice".to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<HashMap<String, Vec<Member>>, String> {
        let index = tempfile::NamedTempFile::new().unwrap();
        fs::write(&index, text).unwrap();
        submitters(index.path())
    }

    #[test]
    fn aliases_are_not_copied() {
        let mut text = "submission_1:\n  :submitters:\n  - :name: Ann\n    :sid: '07'\n  :a0: &a0 [x, x]\n".to_owned();
        for number in 1..60 {
            text += &format!("  :a{number}: &a{number} [*a{0}, *a{0}]\n", number - 1);
        }
        assert_eq!(read(&text).unwrap()["submission_1"], [Member { name: "Ann".into(), id: Some("07".into()) }]);
    }

    #[test]
    fn a_repeated_key_is_named_as_the_cause() {
        assert_eq!(read("submission_1: a\nsubmission_1: b\n").unwrap_err(), "it has the same key twice");
        assert_eq!(read("").unwrap_err(), "it lists no submissions");
    }

    #[test]
    fn deep_nesting_is_refused() {
        let nested = |lists| read(&format!("submission_1:\n  {}x\n", "- ".repeat(lists)));
        assert!(nested(31).is_ok());
        for lists in [32, 200_000] {
            assert_eq!(nested(lists).unwrap_err(), "line 2 is nested more than 32 deep, which is the limit");
        }
    }
}
