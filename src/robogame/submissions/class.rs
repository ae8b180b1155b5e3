//! Every student's work, from all of an assignment's downloads, with each student once.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::corrections::Corrections;
use super::download::{Download, DownloadError, Submission};
use crate::common::text::{absolute, file_name};
use crate::robogame::programs::kinds::{Kind, extension};
use crate::robogame::programs::snapshot::Ignored;
use crate::robogame::programs::work::Work;
use crate::robogame::programs::{PrepareError, Workshop, lone_file};

pub struct Student {
    pub submission: Submission,
    /// The name of the download that it came in.
    pub download: String,
    pub work: Result<Work, PrepareError>,
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Class {
    pub students: Vec<Student>,
    pub ignored: Vec<Ignored>,
}

impl Student {
    fn read(submission: Submission, download: &Download, name: &str, workshop: Workshop) -> Self {
        let is_theirs = |path: &Path| submission.parts.iter().any(|part| path.starts_with(&part.path));
        let work = match download.lost.iter().find(|(path, _)| is_theirs(path)).cloned() {
            Some((_, Ignored { file, why })) => Err(PrepareError::Unread { file, why }),
            None if workshop.progress.is_cancelled() => Err(PrepareError::Stopped),
            None => Work::read(&submission.parts, workshop),
        };
        workshop.progress.advance();
        Self { submission, download: name.to_owned(), work, notes: Vec::new() }
    }

    /// Work that cannot be read may be a robot too.
    fn may_have_a_robot(&self) -> bool {
        !self.work.as_ref().is_ok_and(|work| work.candidates.is_empty() && work.is_all_read())
    }

    /// The path of the student's work, if that is a single file lying loose among the classmates' files.
    fn lone_file(&self) -> Option<&Path> {
        let path = &self.submission.parts.first()?.path;
        (self.submission.members.is_empty() && lone_file::is_lone_file(path)).then_some(path)
    }

    pub fn fingerprint(&self) -> Option<u64> {
        Some(self.work.as_ref().ok()?.snapshot.fingerprint())
    }
}

impl Class {
    pub fn read(given: &Path, results: Option<&Path>, workshop: Workshop) -> Result<Self, DownloadError> {
        let mut download = Download::read(given, results)?;
        let name = file_name(&absolute(given));
        let submissions = std::mem::take(&mut download.submissions);
        // Each student is read now, and tried later.
        workshop.progress.set_total(workshop.progress.total() + 2 * submissions.len() as u64);
        let read = |submission| Student::read(submission, &download, &name, workshop);
        let students: Vec<Student> = submissions.into_par_iter().map(read).collect();

        if students.iter().filter(|student| student.may_have_a_robot()).count() < 2
            && let Some(wrapper) = download.wrapper.take()
        {
            let students = vec![Student::read(wrapper, &download, &name, workshop)];
            return Ok(Self { students, ignored: download.ignored });
        }
        let mut class = Self { students, ignored: std::mem::take(&mut download.ignored) };
        class.share_loose_files(&download, workshop);
        Ok(class)
    }

    /// A lone file may use the loose files that are nobody's robot, and those are then no entries themselves.
    fn share_loose_files(&mut self, download: &Download, workshop: Workshop) {
        let helpers = self.students.iter().filter(|student| !student.may_have_a_robot()).filter_map(Student::lone_file);
        let mut loose: Vec<PathBuf> = helpers.map(Path::to_owned).chain(download.paperwork.iter().cloned()).collect();
        loose.retain(|path| may_be_shared(path));
        let share = |mut student: Student| {
            if student.lone_file().is_some() {
                student.work =
                    student.work.and_then(|work| lone_file::gather(work, &download.folder, &loose, workshop));
            }
            student
        };
        self.students = std::mem::take(&mut self.students).into_par_iter().map(share).collect();
        let mut taken = HashSet::new();
        for student in self.students.iter_mut().filter(|student| student.lone_file().is_some()) {
            for file in student.work.iter().flat_map(|work| work.snapshot.files.iter().skip(1)) {
                student.notes.push(format!("It uses {}, which lies beside it.", file.part.label));
                taken.insert(file.part.path.clone());
            }
        }
        self.students.retain(|student| !student.lone_file().is_some_and(|path| taken.contains(path)));
        for path in download.paperwork.iter().filter(|&path| !taken.contains(path)) {
            self.ignored.push(Ignored { file: file_name(path), why: "it is nobody's robot".to_owned() });
        }
    }

    /// Adds a later download. A student who is in both keeps one entry, with their newer work.
    pub fn add(&mut self, mut later: Self, corrections: &Corrections) {
        self.ignored.append(&mut later.ignored);
        let positions: HashMap<String, usize> =
            self.students.iter().map(|it| it.submission.key.clone()).zip(0..).collect();
        let earlier = |student: &Student| positions.get(&student.submission.key).copied();
        // Two classes may each have a `team1`. A robot of their own that is unchanged shows that this is the same class again.
        let is_unchanged = |new: &Student| {
            let is_own = new.work.as_ref().is_ok_and(|work| work.candidates.iter().any(|it| !it.is_handed_out));
            is_own && earlier(new).is_some_and(|at| self.students[at].fingerprint() == new.fingerprint())
        };
        let is_same_class = later.students.iter().any(is_unchanged);
        for mut student in later.students {
            let key_in_download = format!("{}/{}", student.download, student.submission.key);
            let is_known = is_same_class || !student.submission.members.is_empty();
            match earlier(&student) {
                Some(at) if is_known && !corrections.contains_key(&key_in_download) => self.keep_newer(at, student),
                Some(at) => {
                    let other = &self.students[at].download;
                    student.notes.push(format!(
                        "{other} has an entry of this name too. If it is the same student's, leave one out."
                    ));
                    student.submission.key = key_in_download;
                    self.students.push(student);
                }
                None => self.students.push(student),
            }
        }
        self.drop_those_who_joined_a_team();
    }

    /// A student may hand in alone, and later again with a partner.
    fn drop_those_who_joined_a_team(&mut self) {
        let ids =
            |student: &Student| student.submission.members.iter().filter_map(|it| it.id.clone()).collect::<Vec<_>>();
        let teams = self.students.iter().filter(|student| student.submission.members.len() > 1);
        let in_a_team: HashMap<String, u64> =
            teams.flat_map(|team| ids(team).into_iter().map(|id| (id, team.submission.time))).collect();
        let has_joined = |student: &mut Student| match &ids(student)[..] {
            [id] => in_a_team.get(id).is_some_and(|&time| time > student.submission.time),
            _ => false,
        };
        for Student { submission, download, .. } in self.students.extract_if(.., has_joined) {
            let why = "the student's later work with a partner replaces it".to_owned();
            self.ignored.push(Ignored { file: format!("{download}/{}", submission.name), why });
        }
    }

    fn keep_newer(&mut self, at: usize, mut other: Student) {
        if other.submission.time >= self.students[at].submission.time {
            std::mem::swap(&mut self.students[at], &mut other);
        }
        let why = format!("the student's work in {} replaces it", self.students[at].download);
        self.ignored.push(Ignored { file: format!("{}/{}", other.download, other.submission.name), why });
    }
}

/// Whether a robot may be given this loose file: only code and plain data. A gradebook, a report or a platform's
/// index must not reach a robot that guesses its name.
fn may_be_shared(path: &Path) -> bool {
    !path.is_symlink() && (Kind::by_name(path).can_run() || ["txt", "json"].contains(&extension(path).as_str()))
}
