//! Which candidate is the student's entry. It follows from evidence alone, and where that runs out, nothing is guessed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::error::PrepareError;
use super::kinds::Kind;
use super::snapshot::Ignored;
use super::work::{Candidate, Work};
use crate::common::words::list;

/// Fewer students than this may share a robot because they worked together.
const FEWEST_FOR_A_COURSE_FILE: usize = 3;

const UNOPENED: &str = "an archive beside sources is taken for data or a backup";

pub struct Choice {
    pub file: usize,
    /// Why each other candidate does not play.
    pub passed_over: HashMap<usize, &'static str>,
    /// What the teacher ought to know.
    pub notes: Vec<String>,
}

impl Choice {
    pub fn of(file: usize) -> Self {
        Self { file, passed_over: HashMap::new(), notes: Vec::new() }
    }
}

/// The digests of the candidates that most of the class has, and that the course must therefore have handed out.
pub fn course_files(class: &[&Work]) -> HashSet<u64> {
    let mut owners: HashMap<u64, usize> = HashMap::new();
    for work in class {
        for digest in work.candidates.iter().map(|candidate| candidate.digest).collect::<HashSet<_>>() {
            *owners.entry(digest).or_default() += 1;
        }
    }
    owners.retain(|_, &mut count| count >= FEWEST_FOR_A_COURSE_FILE && 2 * count > class.len());
    owners.into_keys().collect()
}

pub fn choose(work: &Work, course_files: &HashSet<u64>) -> Result<Choice, PrepareError> {
    let is_own = |it: &Candidate| !it.is_handed_out && !course_files.contains(&it.digest);
    let mut choice = if work.is_lone_file && !work.snapshot.files.is_empty() {
        Choice::of(0)
    } else {
        if !work.candidates.iter().any(is_own) {
            refuse_if_anything_is_unread(work)?;
        }
        narrow(work, is_own)?
    };
    if work.file(choice.file).is_ours {
        choice.notes.push("This is the untouched starter.".to_owned());
    } else if work.candidates.iter().any(|it| it.file == choice.file && course_files.contains(&it.digest)) {
        choice.notes.push("Most of the class has this same robot.".to_owned());
    }
    let used: HashSet<&String> = work.used_by(choice.file).iter().map(|&file| &work.file(file).part.label).collect();
    for archive in work.snapshot.unopened.iter().filter(|archive| !used.contains(&archive.label)).take(5) {
        choice.notes.push(format!("{} was not looked into: {UNOPENED}.", archive.label));
    }
    let attempt = work.file(choice.file).part.attempt;
    let later = work.snapshot.files.iter().filter(|file| file.kind.is_source() && file.part.attempt > attempt);
    for file in later.filter(|file| !file.is_ours && !used.contains(&file.part.label)).take(5) {
        choice.notes.push(format!("{} was handed in later, but the robot does not use it.", file.part.label));
    }
    for Ignored { file, why } in work.snapshot.unread.iter().take(5) {
        choice.notes.push(format!("{file} was not looked into: {why}."));
    }
    Ok(choice)
}

/// What went unread may hold the student's own robot, and then the starter must not play in its place.
fn refuse_if_anything_is_unread(work: &Work) -> Result<(), PrepareError> {
    match (work.snapshot.unread.first().cloned(), work.missing_language) {
        (Some(Ignored { file, why }), _) => Err(PrepareError::Unread { file, why }),
        (None, Some(Kind::Java)) => Err(PrepareError::NoJdk),
        (None, Some(_)) => Err(PrepareError::NoPython),
        (None, None) => match work.snapshot.unopened.first() {
            Some(archive) if work.candidates.iter().all(|it| it.is_handed_out) => Err(PrepareError::Unread {
                file: archive.label.clone(),
                why: format!("{UNOPENED}; unpack it if it holds the robot"),
            }),
            _ => Ok(()),
        },
    }
}

fn narrow(work: &Work, is_own: impl Fn(&Candidate) -> bool) -> Result<Choice, PrepareError> {
    let part = |candidate: &Candidate| &work.file(candidate.file).part;
    let mut field = Field { left: work.candidates.iter().collect(), passed_over: HashMap::new() };
    field.left.sort_by_key(|it| (Reverse(part(it).attempt), part(it).label.len()));

    field.keep(is_own, "it was handed out with the course");
    let used = used_by_another(&field.left);
    let parents = field.keep(|it| !used.contains(&it.file), "another robot uses it");
    let mut seen = HashSet::new();
    field.keep(|it| seen.insert(it.digest), "it is a copy of another file");
    let newest = field.left.first().map(|it| part(it).attempt);
    field.keep(|it| Some(part(it).attempt) == newest, "a later attempt replaces it");
    let doubtful = field.keep(|it| it.is_certain, "it is not plainly a robot, and another file is");

    let labels = |files: &[&Candidate]| list(&files.iter().take(5).map(|it| &part(it).label).collect::<Vec<_>>());
    let entry = match field.left[..] {
        [only] => only,
        [] => return only_source(work).map(Choice::of).ok_or(PrepareError::NoRobot),
        ref several => return Err(PrepareError::SeveralRobots(labels(several))),
    };
    let mut notes = Vec::new();
    let parents: Vec<&Candidate> = parents.into_iter().filter(|it| it.is_certain).collect();
    let doubtful: Vec<&Candidate> = doubtful.into_iter().filter(|it| work.file(it.file).kind.is_source()).collect();
    for (others, reason) in [(parents, "it uses the other"), (doubtful, "it is plainly one")] {
        if !others.is_empty() {
            let own = &part(entry).label;
            notes.push(format!("{} could be the robot too. {own} plays because {reason}.", labels(&others)));
        }
    }
    Ok(Choice { file: entry.file, passed_over: field.passed_over, notes })
}

/// The candidates that are still in the running.
struct Field<'a> {
    left: Vec<&'a Candidate>,
    passed_over: HashMap<usize, &'static str>,
}

impl<'a> Field<'a> {
    /// Drops those that fail the test, unless all do. Gives the ones that it dropped.
    fn keep(&mut self, mut test: impl FnMut(&Candidate) -> bool, why_not: &'static str) -> Vec<&'a Candidate> {
        let (kept, dropped): (Vec<_>, Vec<_>) = self.left.iter().copied().partition(|candidate| test(candidate));
        if kept.is_empty() {
            return Vec::new();
        }
        self.left = kept;
        self.passed_over.extend(dropped.iter().map(|candidate| (candidate.file, why_not)));
        dropped
    }
}

/// The candidates that are only parts of another. Two that use each other are not, and nor is a certain robot that
/// only a script or a broken file names.
fn used_by_another(candidates: &[&Candidate]) -> HashSet<usize> {
    let by_file: HashMap<usize, &Candidate> = candidates.iter().map(|&candidate| (candidate.file, candidate)).collect();
    let mut used = HashSet::new();
    for user in candidates {
        for other in user.code.iter().filter_map(|file| by_file.get(file)) {
            if !other.code.contains(&user.file) && (user.is_certain || !other.is_certain) {
                used.insert(other.file);
            }
        }
    }
    used
}

/// The student's source file, if there is just one. Trying it gives a more useful error than finding no robot.
fn only_source(work: &Work) -> Option<usize> {
    let is_own_source = |&file: &usize| work.file(file).kind.is_source() && !work.came_with_the_kit(file);
    let mut sources = (0..work.snapshot.files.len()).filter(is_own_source);
    let first = sources.next();
    if sources.next().is_none() { first } else { None }
}
