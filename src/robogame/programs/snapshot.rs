//! A private copy of one student's files: unpacked, decoded and without litter. Playing never changes it.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use flate2::CrcReader;

use super::archive::{self, Allowance, ArchiveError};
use super::error::PrepareError;
use super::kinds::{Kind, extension, walk, with_slashes, without_txt, without_upload_mark};
use super::kits;
use crate::common::dice::digest;
use crate::common::text::{LARGEST_FILE, ReadError, decode, file_name, text_of, without_marks};
use crate::robogame::confinement::Scratch;

const DEEPEST_ARCHIVE: usize = 3;
/// Windows starts no program in a folder, and Python there opens no file, whose path is near 260 characters.
/// Every system keeps to this, so that a class behaves alike on all.
const LONGEST_PLACE: usize = 150;

/// A file or folder that a student handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub path: PathBuf,
    /// Where it belongs among the student's files. It is empty for a folder that holds them directly.
    pub place: PathBuf,
    /// What the teacher sees it called.
    pub label: String,
    /// Greater for one that the platform says was handed in later.
    pub attempt: u64,
}

pub struct OwnFile {
    /// The part that it came from, whose path is the original's.
    pub part: Part,
    pub copy: PathBuf,
    pub kind: Kind,
    /// A hash of the file's contents.
    pub digest: u64,
    /// It is just as it came with one of our kits.
    pub is_ours: bool,
}

/// A file that nothing will use.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Ignored {
    pub file: String,
    pub why: String,
}

pub struct Snapshot {
    pub files: Vec<OwnFile>,
    pub empty_folders: Vec<PathBuf>,
    pub ignored: Vec<Ignored>,
    /// Those of the ignored files that may hold a robot.
    pub unread: Vec<Ignored>,
    /// The archives that lie beside sources.
    pub(super) unopened: Vec<Part>,
    pub(super) scratch: Scratch,
    allowance: Allowance,
}

impl Part {
    pub fn of(path: &Path) -> Self {
        let place = if path.is_dir() { PathBuf::new() } else { file_name(path).into() };
        Self { path: path.to_owned(), place, label: file_name(path), attempt: 0 }
    }

    /// The part for something under this folder.
    pub fn inside(&self, path: &Path) -> Self {
        let rest = path.strip_prefix(&self.path).unwrap_or(path);
        let label = format!("{}/{}", self.label, with_slashes(rest));
        Self { path: path.to_owned(), place: self.place.join(rest), label, attempt: self.attempt }
    }
}

impl Snapshot {
    pub fn of(parts: &[Part]) -> Result<Self, PrepareError> {
        let mut snapshot = Self {
            files: Vec::new(),
            empty_folders: Vec::new(),
            ignored: Vec::new(),
            unread: Vec::new(),
            unopened: Vec::new(),
            scratch: Scratch::new()?,
            allowance: Allowance::STUDENT,
        };
        for part in parts {
            if part.path.is_dir() {
                snapshot.add_folder(part, 0)?;
            } else if Kind::by_name(&part.place) == Kind::Archive {
                snapshot.add_archive(part, 0);
                // Beside other files, it may be the robot's data.
                if parts.len() > 1 {
                    snapshot.add_file(part.clone(), 1)?;
                }
            } else {
                snapshot.add_file(part.clone(), 0)?;
            }
        }
        snapshot.mend_names();
        snapshot.shorten_places();
        Ok(snapshot)
    }

    /// Changes with the name or contents of any file except a `.class`, which an editor may compile by itself.
    pub fn fingerprint(&self) -> u64 {
        let own = self.files.iter().filter(|file| extension(&file.part.place) != "class");
        own.map(|file| digest(file.digest, with_slashes(&file.part.place).bytes())).fold(0, u64::wrapping_add)
    }

    /// `depth` is how many archives it lies within.
    fn add_folder(&mut self, folder: &Part, depth: usize) -> Result<(), PrepareError> {
        let first = self.files.len();
        for found in walk(&folder.path) {
            match found.map(|path| folder.inside(&path)) {
                Err(error) => self.lose(&folder.label, format!("part of it cannot be read: {error}")),
                Ok(link) if link.path.is_symlink() && !leads_to_a_file_in(&link.path, &folder.path) => {
                    self.ignore(&link.label, "it is a link to something other than one of the student's files");
                }
                Ok(part) if !part.path.is_dir() => self.add_file(part, depth)?,
                Ok(part) if fs::read_dir(&part.path).is_ok_and(|mut inside| inside.next().is_none()) => {
                    self.empty_folders.push(part.place);
                }
                Ok(_) => {}
            }
        }
        let added = &self.files[first..];
        let has_own_source = added.iter().any(|file| file.kind.is_source() && !file.is_ours);
        let archives = added.iter().filter(|file| file.kind == Kind::Archive);
        for archive in archives.map(|file| file.part.clone()).collect::<Vec<_>>() {
            // Beside sources, an archive is their data, a backup, or what `hand-in` wrote.
            if has_own_source {
                self.unopened.push(archive);
            } else {
                self.add_archive(&archive, depth);
            }
        }
        Ok(())
    }

    /// One that cannot be unpacked is no fault yet, since the robot may be elsewhere.
    fn add_archive(&mut self, archive: &Part, depth: usize) {
        if let Err(why) = self.unpack(archive, depth) {
            self.lose(&archive.label, why.to_string());
        }
    }

    fn unpack(&mut self, archive: &Part, depth: usize) -> Result<(), Box<dyn std::error::Error>> {
        if depth == DEEPEST_ARCHIVE {
            return Err(ArchiveError::TooDeep.into());
        }
        let unpacked = Scratch::new()?;
        for entry in archive::unpack(&archive.path, unpacked.path(), &mut self.allowance)? {
            let label = format!("{}/{}", archive.label, entry.name);
            match entry.lost {
                Some(_) => self.lose(&label, entry.why),
                None => self.ignore(&label, entry.why),
            }
        }
        let place = archive.place.with_file_name(file_name(&archive.place).replace('.', "_"));
        Ok(self.add_folder(&Part { path: unpacked.path().to_owned(), place, ..archive.clone() }, depth + 1)?)
    }

    fn add_file(&mut self, part: Part, depth: usize) -> Result<(), PrepareError> {
        let size = part.path.metadata().map_or(0, |about| about.len());
        // What came out of an archive has been counted already.
        if depth == 0 && !self.allowance.take(size) {
            return Err(PrepareError::TooLarge(self.allowance.limits));
        }
        let kind = Kind::of(&part.place, &part.path);
        let readable =
            if part.path.is_file() { File::open(&part.path) } else { Err(io::Error::other("it is no file")) };
        match readable {
            Ok(_) if kind.is_source() && size > LARGEST_FILE => {
                self.lose(&part.label, "it is over the limit of 16 MiB")
            }
            Ok(original) => {
                let copy = self.scratch.path().join(self.files.len().to_string());
                match copy_tidily(original, kind, &copy) {
                    Ok((digest, is_ours)) => self.files.push(OwnFile { part, copy, kind, digest, is_ours }),
                    Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                        self.lose(&part.label, error.to_string())
                    }
                    Err(error) => return Err(error.into()),
                }
            }
            Err(error) if kind == Kind::Data => self.ignore(&part.label, format!("it cannot be read: {error}")),
            Err(error) => self.lose(&part.label, format!("it cannot be read: {error}")),
        }
        Ok(())
    }

    fn ignore(&mut self, label: &str, why: impl Into<String>) {
        self.ignored.push(Ignored { file: label.to_owned(), why: why.into() });
    }

    /// Ignores a file that could not be read, and remembers that it may hold the robot.
    fn lose(&mut self, label: &str, why: impl Into<String>) {
        self.ignore(label, why);
        self.unread.extend(self.ignored.last().cloned());
    }

    /// Python imports a module by its file's name, so what an upload added to the name is taken off again, unless two
    /// files would then share it.
    fn mend_names(&mut self) {
        let proper = |file: &OwnFile| without_upload_mark(&without_txt(&file.part.place)).with_extension("py");
        let mut wanted: HashMap<PathBuf, usize> = HashMap::new();
        for module in self.files.iter().filter(|file| file.kind == Kind::Python) {
            *wanted.entry(proper(module)).or_default() += 1;
        }
        let mut taken = HashSet::new();
        for (number, file) in self.files.iter_mut().enumerate() {
            if file.kind == Kind::Python && wanted[&proper(file)] == 1 {
                file.part.place = proper(file);
            }
            // Two parts may each hold a file of that name, and neither may replace the other.
            while !taken.insert(file.part.place.clone()) {
                file.part.place = Path::new(&format!("copy{number}")).join(&file.part.place);
            }
        }
    }

    /// Drops folders that all the files share, while any path is too long.
    fn shorten_places(&mut self) {
        while let Some(long) = self.files.iter().find(|file| file.part.place.as_os_str().len() > LONGEST_PLACE) {
            let top: PathBuf = long.part.place.iter().take(1).collect();
            if !self.files.iter().all(|file| file.part.place.parent().is_some_and(|it| it.starts_with(&top))) {
                return;
            }
            for place in self.files.iter_mut().map(|file| &mut file.part.place).chain(&mut self.empty_folders) {
                *place = place.iter().skip(1).collect();
            }
        }
    }
}

fn leads_to_a_file_in(link: &Path, folder: &Path) -> bool {
    let (Ok(target), Ok(folder)) = (link.canonicalize(), folder.canonicalize()) else { return false };
    target.starts_with(folder) && target.is_file()
}

/// Sources become UTF-8, and a script loses what would spoil its `#!` line. Gives the digest, and whether it is ours.
fn copy_tidily(original: File, kind: Kind, copy: &Path) -> io::Result<(u64, bool)> {
    let mut counted = CrcReader::new(original);
    let length = io::copy(&mut counted, &mut File::create(copy)?)?;
    #[cfg(unix)]
    if kind.can_run() {
        fs::set_permissions(copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    if !(kind.is_source() || (kind == Kind::Script && cfg!(unix) && length <= LARGEST_FILE)) {
        return Ok((length << 32 | u64::from(counted.crc().sum()), false));
    }
    let bytes = fs::read(copy)?;
    let text = match text_of(&bytes) {
        Ok(text) => text,
        Err(error @ ReadError::UnmarkedUtf16) => return Err(io::Error::new(io::ErrorKind::InvalidData, error)),
        Err(_) => without_marks(&decode(&bytes)).to_owned(),
    };
    let text = text.replace("\r\n", "\n");
    let is_readable_as_it_is = match kind {
        Kind::Python => declares_its_encoding(&text) && !bytes.contains(&0),
        // A script may carry data after its text.
        Kind::Script => bytes.starts_with(b"#!") && !bytes.iter().take_while(|&&it| it != b'\n').any(|&it| it == b'\r'),
        _ => false,
    };
    if !is_readable_as_it_is {
        fs::write(copy, &text)?;
    }
    Ok((digest(0, text.trim_end().bytes()), kits::is_ours(&text)))
}

fn declares_its_encoding(python: &str) -> bool {
    let declares =
        |line: &str| line.starts_with('#') && line.contains("coding") && !line.to_lowercase().contains("utf");
    python.lines().take(2).any(declares)
}
