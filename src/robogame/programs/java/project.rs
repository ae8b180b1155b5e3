//! A student's Java sources together: which of them are robots, and which a robot needs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::outline::Outline;
use crate::common::text::{file_name, file_stem};
use crate::robogame::programs::finding::{files_under, has_extension, text_of, without_upload_mark};
use crate::robogame::programs::kits::is_library_file;
use crate::robogame::programs::workspace::Workspace;

pub struct Project {
    /// Those named after their type come first, so that they win over a stray copy.
    pub sources: Vec<Outline>,
    /// The student's copy of the kit's interface, which shows the package that they have put the kit in.
    pub kit: Option<Outline>,
}

fn outline(path: &Path) -> Outline {
    Outline::of(path, text_of(path))
}

impl Project {
    pub fn of(workspace: &Workspace) -> Self {
        let is_java = |path: &&Path| has_extension(path, "java") && !file_name(path).ends_with("-info.java");
        let mut sources: Vec<Outline> = workspace.paths().filter(is_java).map(outline).collect();
        if workspace.is_loose {
            add_neighbours(&mut sources);
        }
        let is_kit = |source: &mut Outline| is_library_file(&PathBuf::from(source.primary() + ".java"));
        let skipped = usize::from(workspace.is_loose).min(sources.len());
        let mut kit: Vec<Outline> = sources.extract_if(skipped.., is_kit).collect();
        sources.sort_by_key(|source| !source.is_named_properly());
        kit.retain(|source| source.declares("RobotAlgorithm"));
        Self { sources, kit: kit.pop() }
    }

    /// The types that are robots, by whatever chain of parents.
    pub fn robot_types(&self) -> HashSet<&str> {
        let mut robots = HashSet::from(["RobotAlgorithm"]);
        loop {
            let declared = self.sources.iter().flat_map(|source| &source.types);
            let heirs: Vec<&str> = declared
                .filter(|it| {
                    !robots.contains(it.name.as_str())
                        && it.parents.iter().any(|parent| robots.contains(parent.as_str()))
                })
                .map(|it| it.name.as_str())
                .collect();
            if heirs.is_empty() {
                return robots;
            }
            robots.extend(heirs);
        }
    }

    /// The robots that a source declares, and that can be made.
    pub fn robots_in<'a>(&self, source: &'a Outline) -> Vec<&'a str> {
        let robots = self.robot_types();
        let is_robot = |parent: &String| robots.contains(parent.as_str());
        let concrete = source.types.iter().filter(|it| it.is_concrete && it.parents.iter().any(is_robot));
        concrete.map(|it| it.name.as_str()).collect()
    }

    /// `main`, and every source that declares a type which those so far name, in their code or also in their strings.
    pub fn needed_by<'a>(&'a self, main: &'a Outline, with_strings: bool) -> Vec<&'a Outline> {
        let mut needed = vec![main];
        let mut next = 0;
        while let Some(&user) = needed.get(next) {
            next += 1;
            let is_named =
                |name: &String| user.names.contains(name) || (with_strings && user.quoted_names.contains(name));
            for source in self.sources.iter().filter(|source| user.sees(source)) {
                let is_had = |name: &str| needed.iter().any(|had| had.package == source.package && had.declares(name));
                if source.types.iter().any(|it| is_named(&it.name)) && !source.types.iter().any(|it| is_had(&it.name)) {
                    needed.push(source);
                }
            }
        }
        needed
    }
}

/// A lone file may lie among classmates' files, so it gets only those that are named after a type which it names.
fn add_neighbours(sources: &mut Vec<Outline>) {
    let Some(main) = sources.first() else { return };
    let mut neighbours = files_under(main.source_root());
    neighbours.retain(|path| has_extension(path, "java") && *path != main.path);
    let mut next = 0;
    while let Some(user) = sources.get(next) {
        next += 1;
        let is_named = |path: &mut PathBuf| user.names.contains(&file_stem(&without_upload_mark(path)));
        let named: Vec<Outline> = neighbours.extract_if(.., is_named).map(|path| outline(&path)).collect();
        sources.extend(named);
    }
}
