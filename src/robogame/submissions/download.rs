//! Sorting a folder or archive of submissions by student, from the shape of their names. Nothing is built or run here.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::canvas;
use super::folders::{self, GRADESCOPE_INDEX, Member, children};
use super::platform::{self, Handed, Receipt, What, When};
use crate::common::text::{TextFile, absolute, file_name};
use crate::common::words::list;
use crate::robogame::confinement::Scratch;
use crate::robogame::programs::archive::{self, Allowance, ArchiveError};
use crate::robogame::programs::kinds::{Kind, extension, walk, without_upload_mark};
use crate::robogame::programs::snapshot::{Ignored, Part};
use crate::robogame::programs::{Source, kits};

const PAPERWORK: [&str; 8] = ["txt", "md", "csv", "json", "pdf", "class", "html", "yml"];
const REPLACED: &str = "a later attempt replaces it";

#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("this is not a folder that can be read ({}), nor a zip", .0.kind())]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error("its {GRADESCOPE_INDEX} cannot be read: {0}")]
    Index(String),
}

#[derive(Default)]
pub struct Submission {
    /// What a teacher's corrections are kept under.
    pub key: String,
    pub name: String,
    /// Those whom the platform names. There are none where the entry is called after its file or folder.
    pub members: Vec<Member>,
    pub is_late: bool,
    /// Greater for work that the platform says is newer.
    pub time: u64,
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub struct Download {
    /// The folder that holds the submissions.
    pub folder: PathBuf,
    pub submissions: Vec<Submission>,
    /// If the class lies inside one more folder: that folder, in case it is really one student's.
    pub wrapper: Option<Submission>,
    /// Loose files that are nobody's submission, though a lone file may name them.
    pub paperwork: Vec<PathBuf>,
    pub ignored: Vec<Ignored>,
    /// Files that did not come out of the archive. An empty one stands in for each, so that its student is not missed.
    pub lost: Vec<(PathBuf, Ignored)>,
    unpacked: Option<Scratch>,
}

/// Whether it is for the roster to read, and not one of the games' own files.
pub fn is_download(path: &Path) -> bool {
    path.is_dir() || Kind::by_name(path) == Kind::Archive
}

fn is_paperwork(path: &Path) -> bool {
    let is_text = PAPERWORK.contains(&extension(path).as_str()) && Kind::by_name(path) == Kind::Data;
    path.is_file() && (is_text || kits::is_library_file(path))
}

fn may_hold_work(path: &Path) -> bool {
    path.is_dir() || (Kind::of(path, path) != Kind::Data && !is_paperwork(path))
}

impl Submission {
    fn named_after(path: &Path) -> Self {
        let name = Source::Path(path.to_owned()).name();
        Self { key: file_name(path), name, parts: vec![Part::of(path)], ..Self::default() }
    }
}

impl Download {
    /// `results` is the folder of the tournament's results, which may be kept among the submissions.
    pub fn read(given: &Path, results: Option<&Path>) -> Result<Self, DownloadError> {
        let mut download = Self { folder: absolute(given), ..Self::default() };
        if given.is_file() && is_download(given) {
            download.unpack(given)?;
        }
        let paths = download.find_class(results.map(absolute))?;
        // The platform's zip may have been put in a folder of its own.
        if let [only] = paths.iter().filter(|path| may_hold_work(path)).collect::<Vec<_>>()[..]
            && given.is_dir()
            && only.is_file()
            && let Ok(inner) = Self::read(only, None)
            && inner.submissions.iter().any(|submission| !submission.members.is_empty())
        {
            return Ok(inner);
        }
        let index = download.folder.join(GRADESCOPE_INDEX);
        let teams =
            if index.exists() { folders::submitters(&index).map_err(DownloadError::Index)? } else { HashMap::new() };
        let is_from_teams = folders::is_from_teams(&paths);
        for path in download.take_platforms_files(paths) {
            let mut submission = Submission::named_after(&path);
            if is_paperwork(&path) {
                download.paperwork.push(path);
                continue;
            } else if let Some(members) = teams.get(&submission.key).filter(|members| !members.is_empty()) {
                // The folder's number is the upload's, and changes when the student hands in again.
                submission.time = submission.key.rsplit('_').next().and_then(|it| it.parse().ok()).unwrap_or(0);
                submission.name = list(&members.iter().map(|member| &member.name).collect::<Vec<_>>());
                submission.key = members.iter().filter_map(|it| it.id.clone()).min().unwrap_or(submission.name.clone());
                submission.members.clone_from(members);
            } else if is_from_teams && let Some(versions) = folders::versions(&path) {
                download.keep_newest(&mut submission, &versions);
            }
            download.submissions.push(submission);
        }
        if download.submissions.iter().any(|it| !it.members.is_empty()) {
            download.wrapper = None;
        }
        Ok(download)
    }

    fn unpack(&mut self, given: &Path) -> Result<(), DownloadError> {
        let scratch = self.unpacked.insert(Scratch::new()?);
        self.folder = scratch.path().to_owned();
        for entry in archive::unpack(given, &self.folder, &mut Allowance::CLASS.clone())? {
            let ignored = Ignored { file: entry.name, why: entry.why };
            if let Some(path) = entry.lost {
                let _ = scratch.write(&path, "");
                self.lost.push((path, ignored.clone()));
            }
            self.ignored.push(ignored);
        }
        Ok(())
    }

    /// Goes down through any folders that only hold the class, and gives what is in the last.
    fn find_class(&mut self, results: Option<PathBuf>) -> io::Result<Vec<PathBuf>> {
        loop {
            let mut paths = children(&self.folder)?;
            paths.retain(|path| Some(path) != results.as_ref());
            let work: Vec<&PathBuf> = paths.iter().filter(|path| may_hold_work(path)).collect();
            let is_plain_folder =
                |path: &Path| path.is_dir() && !path.is_symlink() && platform::read(&file_name(path)).is_none();
            let inner = match (work.iter().find(|path| work.len() <= 2 && folders::leads_to_teams(path)), &work[..]) {
                _ if self.folder.join(GRADESCOPE_INDEX).exists() => None,
                (Some(&towards_teams), _) => Some(towards_teams),
                (None, &[only]) if is_plain_folder(only) && !folders::is_from_teams(&paths) => Some(only),
                _ => None,
            };
            let Some(inner) = inner.cloned() else { return Ok(paths) };
            self.wrapper.get_or_insert_with(|| Submission::named_after(&inner));
            for path in paths.iter().filter(|&path| *path != inner) {
                self.ignore(file_name(path), "it lies outside the folder of submissions");
            }
            self.folder = inner;
        }
    }

    fn ignore(&mut self, file: String, why: &str) {
        self.ignored.push(Ignored { file, why: why.to_owned() });
    }

    fn keep_newest(&mut self, submission: &mut Submission, versions: &[(u64, PathBuf)]) {
        let whole = submission.parts.remove(0);
        for (number, version) in versions {
            if versions.iter().any(|(later, other)| later > number && other.parent() == version.parent()) {
                self.ignore(whole.inside(version).label, REPLACED);
            } else {
                submission.time = *number;
                submission.parts.push(whole.inside(version));
            }
        }
        submission.members = vec![Member { name: submission.name.clone(), id: None }];
    }

    /// Makes submissions of the files whose names say whose they are, and gives the rest.
    fn take_platforms_files(&mut self, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        let names: Vec<String> = paths.iter().map(|path| file_name(path)).collect();
        let mut owners: Vec<Option<Handed>> = names.iter().map(|name| platform::read(name)).collect();
        let from_canvas = canvas::read(&names);
        // A student may give their own file a name that looks like another platform's.
        let is_canvas_likeliest = from_canvas.iter().flatten().count() > owners.iter().flatten().count();
        // Canvas's names are easy to meet by chance, as in `lab_1_2_final.py`, so half of a folder must have them.
        let work = || (0..paths.len()).filter(|&at| !is_paperwork(&paths[at]));
        if 2 * work().filter(|&at| owners[at].is_some() || from_canvas[at].is_some()).count() >= work().count() {
            for (at, handed) in from_canvas.into_iter().enumerate().filter(|&(at, _)| paths[at].is_file()) {
                owners[at] =
                    if is_canvas_likeliest { handed.or(owners[at].take()) } else { owners[at].take().or(handed) };
            }
        }
        read_receipts(&paths, &names, &mut owners);

        let mut students: Vec<Vec<(Handed, PathBuf)>> = Vec::new();
        let mut positions: HashMap<String, usize> = HashMap::new();
        let mut rest = Vec::new();
        for (path, owner) in paths.into_iter().zip(owners) {
            let Some(handed) = owner else {
                rest.push(path);
                continue;
            };
            let position = *positions.entry(handed.key.clone()).or_insert(students.len());
            students.resize_with(students.len().max(position + 1), Vec::new);
            students[position].push((handed, path));
        }
        for files in students {
            self.add_student(files);
        }
        rest
    }

    fn add_student(&mut self, mut files: Vec<(Handed, PathBuf)>) {
        files.sort_by_key(|(handed, _)| (Reverse(handed.time()), handed.what != What::Receipt));
        let newest = &files[0].0;
        let is_order_known = !files.iter().any(|(handed, _)| matches!(handed.when, When::Unknown(_)));
        let mut parts = Vec::new();
        for (handed, path) in &files {
            let What::Work(name) = &handed.what else {
                self.ignore(file_name(path), "it is the platform's own page or receipt");
                continue;
            };
            let mut part = Part { place: name.clone(), ..Part::of(path) };
            match &handed.when {
                When::Attempt(time) if *time < newest.time() => self.ignore(part.label, REPLACED),
                When::Upload(time) if is_order_known => {
                    part.attempt = *time;
                    parts.extend(each_file(part));
                }
                // Each upload keeps a folder of its own, so that the teacher is asked if they hold different robots.
                When::Upload(time) => parts.push(Part { place: Path::new(&time.to_string()).join(name), ..part }),
                When::Unknown(date) => parts.push(Part { place: Path::new(date).join(name), ..part }),
                When::Current(_) | When::Attempt(_) => parts.extend(uploads(part)),
            }
        }
        let mut taken = HashSet::new();
        for part in parts.extract_if(.., |part| part.attempt > 0 && !taken.insert(part.place.clone())) {
            self.ignore(part.label, REPLACED);
        }
        self.submissions.push(Submission {
            key: newest.key.clone(),
            name: newest.student.clone(),
            members: vec![Member { name: newest.student.clone(), id: newest.id.clone() }],
            is_late: files.iter().any(|(handed, _)| handed.is_late),
            time: newest.time(),
            parts: with_unmarked_data(parts),
        });
    }
}

/// A Blackboard receipt has the student's full name, and lists any file that has lost the rest of its name.
fn read_receipts(paths: &[PathBuf], names: &[String], owners: &mut [Option<Handed>]) {
    let positions: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    for (at, path) in paths.iter().enumerate() {
        let Some(mut handed) = owners[at].clone().filter(|handed| handed.what == What::Receipt) else { continue };
        let Ok(file) = TextFile::read(path) else { continue };
        let receipt = Receipt::of(&file.text);
        if let Some((name, username)) = receipt.name_and_username() {
            handed.student = name.to_owned();
            handed.id = Some(username.to_owned());
        }
        for (own, stored) in receipt.files(|name| positions.contains_key(name)) {
            owners[positions[stored]].get_or_insert_with(|| Handed { what: platform::work(own), ..handed.clone() });
        }
        owners[at] = Some(handed);
    }
}

/// What the student uploaded: the part itself, or what is in the platform's folder.
fn uploads(part: Part) -> Vec<Part> {
    match children(&part.path) {
        Ok(inside) => inside.iter().filter(|path| !path.is_symlink()).map(|path| part.inside(path)).collect(),
        Err(_) => vec![part],
    }
}

fn each_file(part: Part) -> Vec<Part> {
    if !part.path.is_dir() {
        return vec![part];
    }
    walk(&part.path)
        .flatten()
        .filter(|path| path.is_file() && !path.is_symlink())
        .map(|path| part.inside(&path))
        .collect()
}

/// Canvas may have renamed `plan.txt` to `plan-1.txt`, or the student may have called it that, so it gets both names.
fn with_unmarked_data(mut parts: Vec<Part>) -> Vec<Part> {
    let mut taken: HashSet<PathBuf> = parts.iter().map(|part| part.place.clone()).collect();
    for part in parts.clone().into_iter().filter(|part| part.path.is_file() && Kind::by_name(&part.place) == Kind::Data)
    {
        let place = without_upload_mark(&part.place);
        if taken.insert(place.clone()) {
            parts.push(Part { place, ..part });
        }
    }
    parts
}
