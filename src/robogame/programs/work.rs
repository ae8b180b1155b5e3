//! One student's snapshot together with its facts: which files could be the robot, and what each needs.

use std::collections::{HashMap, HashSet};

use super::error::PrepareError;
use super::kinds::Kind;
use super::kits;
use super::snapshot::{OwnFile, Part, Snapshot};
use super::survey::{self, Facts, Role};
use super::toolchain::Workshop;
use crate::common::dice::mix;
use crate::common::text::file_name;

/// Files are known by their positions in the snapshot.
pub struct Work {
    pub snapshot: Snapshot,
    pub(super) facts: Vec<Facts>,
    pub candidates: Vec<Candidate>,
    /// The user named the first file, so that is the robot, whatever else is there.
    pub is_lone_file: bool,
    /// The student wrote in a language that this machine lacks.
    pub(super) missing_language: Option<Kind>,
}

/// A file that could be the robot.
pub struct Candidate {
    pub file: usize,
    /// A hash of all the code that it needs, so that identical robots have the same one.
    pub digest: u64,
    /// It is our starter untouched, or the robot that the assignment comes with.
    pub is_handed_out: bool,
    pub(super) is_certain: bool,
    pub(super) code: HashSet<usize>,
}

impl Work {
    pub fn read(parts: &[Part], workshop: Workshop) -> Result<Self, PrepareError> {
        let snapshot = Snapshot::of(parts)?;
        let mut facts: Vec<Facts> = snapshot.files.iter().map(Facts::of_other).collect();
        let mut missing_language = None;
        for language in [Kind::Java, Kind::Python] {
            match survey::survey(language, &snapshot.files, &mut facts, workshop) {
                Err(PrepareError::NoJdk | PrepareError::NoPython) => missing_language = Some(language),
                surveyed => surveyed?,
            }
        }
        let mut work = Self { snapshot, facts, candidates: Vec::new(), is_lone_file: false, missing_language };
        work.link_started_programs();
        work.candidates = (0..work.facts.len()).filter_map(|file| work.candidate(file)).collect();
        Ok(work)
    }

    pub fn file(&self, number: usize) -> &OwnFile {
        &self.snapshot.files[number]
    }

    /// `main`, and then all the code that it needs. The kit's own files are listed, but not what they need.
    pub(super) fn code_of(&self, main: usize) -> Vec<usize> {
        let mut code = vec![main];
        let mut seen = HashSet::from([main]);
        let mut declared: HashSet<&String> = self.facts[main].declares.iter().collect();
        let mut next = 0;
        while let Some(&user) = code.get(next) {
            next += 1;
            if self.facts[user].role == Role::Kit {
                continue;
            }
            for &used in &self.facts[user].uses {
                let is_another_copy = self.facts[used].declares.iter().any(|name| declared.contains(name));
                if !is_another_copy && seen.insert(used) {
                    declared.extend(&self.facts[used].declares);
                    code.push(used);
                }
            }
        }
        code
    }

    /// The types, packages and modules that the robot's own code names.
    pub(super) fn names_in(&self, code: &[usize]) -> HashSet<&str> {
        self.own_facts(code).flat_map(|facts| &facts.names).map(String::as_str).collect()
    }

    /// The files and folders that its strings may name.
    pub(super) fn paths_in(&self, code: &[usize]) -> HashSet<&str> {
        self.own_facts(code).flat_map(|facts| &facts.strings).flat_map(|text| text.split(['/', '\\'])).collect()
    }

    /// The robot's code, its jars and the data that it names. Our kit is left out where ours would take its place.
    pub fn used_by(&self, main: usize) -> Vec<usize> {
        let mut used = self.code_of(main);
        let names = self.names_in(&used);
        let paths = self.paths_in(&used);
        used.retain(|&file| {
            let is_in_its_usual_place = self.facts[file].package == self.facts[main].package;
            let is_replaced = self.file(file).is_ours || (self.file(file).kind == Kind::Java && is_in_its_usual_place);
            file == main || self.facts[file].role != Role::Kit || !is_replaced
        });
        let is_jar = |file: &&OwnFile| file.kind == Kind::Jar;
        // One library may need the others.
        let needs_jars =
            self.snapshot.files.iter().filter(is_jar).any(|jar| survey::has_named_class(&jar.copy, &names));
        let code: HashSet<usize> = used.iter().copied().collect();
        for (number, file) in self.snapshot.files.iter().enumerate() {
            let is_named = !file.kind.can_run() && paths.contains(file_name(&file.part.place).as_str());
            if !code.contains(&number) && (is_named || (needs_jars && is_jar(&file))) {
                used.push(number);
            }
        }
        used
    }

    /// Whether nothing that could hold a robot has gone unread.
    pub fn is_all_read(&self) -> bool {
        self.snapshot.unread.is_empty() && self.missing_language.is_none()
    }

    /// Whether it is part of a kit or its tests, and holds nothing of the student's.
    pub fn came_with_the_kit(&self, file: usize) -> bool {
        self.file(file).is_ours || self.facts[file].role == Role::Kit
    }

    fn own_facts(&self, code: &[usize]) -> impl Iterator<Item = &Facts> {
        code.iter().map(|&file| &self.facts[file]).filter(|facts| facts.role != Role::Kit)
    }

    /// A file uses any program that one of its strings names, as when a robot starts a helper process.
    fn link_started_programs(&mut self) {
        let mut programs: HashMap<String, Vec<usize>> = HashMap::new();
        for (number, file) in self.snapshot.files.iter().enumerate().filter(|(_, file)| file.kind.can_run()) {
            programs.entry(file_name(&file.part.place)).or_default().push(number);
        }
        for facts in &mut self.facts {
            let named = facts.strings.iter().filter_map(|text| programs.get(text.rsplit(['/', '\\']).next()?));
            facts.uses.extend(named.flatten());
        }
    }

    fn candidate(&self, file: usize) -> Option<Candidate> {
        let role = self.facts[file].role;
        if matches!(role, Role::Kit | Role::Helper) {
            return None;
        }
        let code = self.code_of(file);
        let lines =
            || self.own_facts(&code).flat_map(|it| &it.strings).filter_map(|it| it.lines().next().map(str::trim));
        if role == Role::Main && !lines().any(|line| line.eq_ignore_ascii_case("READY")) {
            return None;
        }
        // The protocol takes any case, but a program that says "Ready" is more often talking to a person.
        let is_certain = role == Role::Robot || (role == Role::Main && lines().any(|line| line == "READY"));
        let own_code = code.iter().filter(|&&part| self.facts[part].role != Role::Kit);
        Some(Candidate {
            file,
            digest: own_code.map(|&part| mix(self.file(part).digest)).fold(self.file(file).digest, u64::wrapping_add),
            is_handed_out: self.file(file).is_ours || self.facts[file].class.ends_with(kits::ASSIGNMENTS_ROBOT),
            is_certain,
            code: code.into_iter().collect(),
        })
    }
}
