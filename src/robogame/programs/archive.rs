//! Unpacking a zip, a tar or a tar.gz within limits. Nothing is written outside the folder, and no link is made.

use std::cell::Cell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use super::kinds::{extension, first_bytes, is_litter_by_name};

/// A larger file is skipped. It is over any one student's limit, and must not get a whole class's archive refused.
const LARGEST_FILE: u64 = Allowance::STUDENT.bytes;

/// How much may still be taken in. Archives inside an archive draw on the same allowance.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    bytes: u64,
    files: usize,
    pub limits: &'static str,
}

impl Allowance {
    pub const STUDENT: Self = Self { bytes: 200 << 20, files: 5000, limits: "200 MiB or 5,000 files" };
    pub const CLASS: Self = Self { bytes: 4 << 30, files: 200_000, limits: "4 GiB or 200,000 files" };

    /// Counts one file. False if there is no room for it.
    pub(super) fn take(&mut self, bytes: u64) -> bool {
        let has_room = self.files > 0 && bytes <= self.bytes;
        if has_room {
            self.files -= 1;
            self.bytes -= bytes;
        }
        has_room
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("it cannot be unpacked: {0}")]
    Zip(#[from] ZipError),
    #[error("it cannot be unpacked: {0}")]
    Io(#[from] io::Error),
    #[error("it is a .{0} archive, which RoboRace cannot unpack. Use a zip, a tar or a tar.gz")]
    OtherKind(String),
    #[error("it would unpack to more than {0}, which is the limit")]
    TooLarge(&'static str),
    #[error("it has archives within archives more than 3 deep, which is the limit")]
    TooDeep,
}

/// An entry that was left out, and why.
pub struct Skipped {
    pub name: String,
    pub why: String,
    /// Where it would have gone, if it is a file that could not be read.
    pub lost: Option<PathBuf>,
}

/// Litter is thrown away unread, and does not count against the allowance.
pub fn unpack(archive: &Path, into: &Path, allowance: &mut Allowance) -> Result<Vec<Skipped>, ArchiveError> {
    const TAR_MARK_AT: usize = 257;
    fs::create_dir_all(into)?;
    let mut unpacker = Unpacker { into, allowance, folders: 0, skipped: Vec::new() };
    // Names mislead: the assignment's own tar is called RobotGame.tar.zip.
    let start = first_bytes(archive, 512)?;
    let file = BufReader::new(File::open(archive)?);
    let named = extension(archive);
    if start.starts_with(b"\x1f\x8b") {
        unpacker.tar(MultiGzDecoder::new(file))?;
    } else if start.get(TAR_MARK_AT..).is_some_and(|rest| rest.starts_with(b"ustar")) {
        unpacker.tar(file)?;
    } else if start.starts_with(b"PK") || named == "zip" {
        unpacker.zip(ZipArchive::new(file)?)?;
    } else if ["tar", "gz", "tgz"].contains(&named.as_str()) {
        unpacker.tar(file)?;
    } else {
        return Err(ArchiveError::OtherKind(named));
    }
    Ok(unpacker.skipped)
}

enum Form {
    File { size: u64 },
    Folder,
    Link,
}

impl Form {
    fn bytes_to_write(&self) -> u64 {
        match *self {
            Self::File { size } if size <= LARGEST_FILE => size,
            _ => 0,
        }
    }
}

/// An entry in a zip's table of contents.
struct Listed {
    index: usize,
    name: String,
    form: Form,
}

struct Unpacker<'a> {
    into: &'a Path,
    allowance: &'a mut Allowance,
    folders: usize,
    skipped: Vec<Skipped>,
}

impl Unpacker<'_> {
    fn zip(&mut self, mut archive: ZipArchive<BufReader<File>>) -> Result<(), ArchiveError> {
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // Many zips hold UTF-8 names without saying so.
            let name = String::from_utf8(entry.name_raw().to_vec()).or_else(|_| entry.name().map(Into::into))?;
            let form = match entry.size() {
                _ if entry.is_dir() => Form::Folder,
                _ if entry.is_symlink() => Form::Link,
                size => Form::File { size },
            };
            if !is_litter(&name) {
                entries.push(Listed { index, name, form });
            }
        }
        if let Some(folder) = overgrown_folder(&entries, self.allowance) {
            entries.retain(|entry| !entry.name.starts_with(&folder));
            self.add(format!("{folder}…"), &Form::File { size: u64::MAX }, Ok(io::empty()));
        }
        // All are counted before any is written, so that a zip over the limit is refused at once.
        let mut admitted = Vec::new();
        for entry in entries {
            if self.admit(&entry.form)? {
                admitted.push(entry);
            }
        }
        for Listed { index, name, form } in admitted {
            self.add(name, &form, archive.by_index(index).map_err(io::Error::other));
        }
        Ok(())
    }

    fn tar(&mut self, stream: impl Read) -> Result<(), ArchiveError> {
        /// A header holds a name, and all of it is read into memory.
        const LARGEST_HEADER: u64 = 1 << 20;
        /// Even litter must be read to be passed over. The extra is for the headers of a class's files.
        const LONGEST_TAR: u64 = Allowance::CLASS.bytes + (512 << 20);
        let budget = Cell::new(LARGEST_HEADER);
        let mut archive = tar::Archive::new(Budgeted { stream, budget: &budget });
        for entry in archive.entries()? {
            let mut entry = entry?;
            if entry.raw_file_position().saturating_add(entry.size()) > LONGEST_TAR {
                return Err(ArchiveError::TooLarge(self.allowance.limits));
            }
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let form = match entry.header().entry_type() {
                kind if kind.is_pax_global_extensions() => continue,
                kind if kind.is_dir() => Form::Folder,
                kind if kind.is_file() => Form::File { size: entry.size() },
                _ => Form::Link,
            };
            budget.set(entry.size() + LARGEST_HEADER);
            if !is_litter(&name) && self.admit(&form)? {
                self.add(name, &form, Ok(&mut entry));
            }
            if !entry.header().entry_type().is_gnu_sparse() {
                io::copy(&mut entry, &mut io::sink())?;
            }
            budget.set(budget.get().min(LARGEST_HEADER));
        }
        Ok(())
    }

    /// Counts an entry against the allowance. False if it is to be passed over.
    fn admit(&mut self, form: &Form) -> Result<bool, ArchiveError> {
        // A robot may expect an empty folder to write in. Folders are counted apart from the allowance of files.
        if let Form::Folder = form {
            self.folders += 1;
            return Ok(self.folders <= Allowance::STUDENT.files);
        }
        let has_room = self.allowance.take(form.bytes_to_write());
        if has_room { Ok(true) } else { Err(ArchiveError::TooLarge(self.allowance.limits)) }
    }

    fn add(&mut self, name: String, form: &Form, contents: io::Result<impl Read>) {
        // Windows' own tools have written backslashes, and Windows allows none of these signs in a name.
        let place = PathBuf::from(name.replace('\\', "/").replace(['<', '>', ':', '"', '|', '?', '*'], "_"));
        let is_inside = place.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let target = self.into.join(place);
        let (why, lost) = match *form {
            _ if !is_inside => ("its name leads outside the archive".to_owned(), None),
            Form::Link => ("it is a link".to_owned(), None),
            Form::Folder => {
                // If it cannot be made, each file in it says so.
                let _ = fs::create_dir_all(&target);
                return;
            }
            Form::File { size } if size > LARGEST_FILE => {
                (ArchiveError::TooLarge(Allowance::STUDENT.limits).to_string(), Some(target))
            }
            Form::File { size } => match contents.and_then(|contents| write(contents, size, &target)) {
                Ok(()) => return,
                Err(error) => (ArchiveError::Io(error).to_string(), Some(target)),
            },
        };
        self.skipped.push(Skipped { name, why, lost });
    }
}

fn is_litter(name: &str) -> bool {
    name.split(['/', '\\']).any(|part| ![".", ".."].contains(&part) && is_litter_by_name(part))
}

/// If one student's folder puts a whole class's zip over the limit: the deepest folder that holds nearly all of it.
fn overgrown_folder(entries: &[Listed], allowance: &Allowance) -> Option<String> {
    let bytes: u64 = entries.iter().map(|entry| entry.form.bytes_to_write()).sum();
    let has_too_many = entries.len() > allowance.files;
    if allowance.files <= Allowance::STUDENT.files || !(has_too_many || bytes > allowance.bytes) {
        return None;
    }
    let mut weights: HashMap<&str, u64> = HashMap::new();
    for Listed { name, form, .. } in entries {
        for (end, _) in name.match_indices('/').take(10) {
            *weights.entry(&name[..=end]).or_default() += if has_too_many { 1 } else { form.bytes_to_write() };
        }
    }
    let total = if has_too_many { entries.len() as u64 } else { bytes };
    weights.retain(|_, weight| (total / 10 * 9..total).contains(weight));
    weights.into_keys().max_by_key(|folder| folder.len()).map(str::to_owned)
}

fn write(contents: impl Read, size: u64, target: &Path) -> io::Result<()> {
    fs::create_dir_all(target.parent().unwrap_or(target))?;
    let mut file = File::create_new(target)?;
    // An archive may lie about a size. One byte more reaches the end of an honest entry, where its checksum is tested.
    let copied = io::copy(&mut contents.take(size + 1), &mut file);
    if copied.as_ref().is_ok_and(|&copied| copied == size) {
        return Ok(());
    }
    drop(file);
    fs::remove_file(target)?;
    copied?;
    Err(io::Error::other("it is not the size that the archive says"))
}

/// A stream that fails once more than its budget has been read.
struct Budgeted<'a, R> {
    stream: R,
    budget: &'a Cell<u64>,
}

impl<R: Read> Read for Budgeted<'_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.stream.read(bytes)?;
        self.budget.set(self.budget.get().checked_sub(length as u64).ok_or(io::ErrorKind::FileTooLarge)?);
        Ok(length)
    }
}
