//! Unpacking a zip within limits. Nothing is written outside the folder that is given, and no link is made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

/// How much may still be unpacked. Zips inside a zip draw on the same allowance.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    bytes: u64,
    files: usize,
    limits: &'static str,
}

impl Allowance {
    pub const STUDENT: Self = Self { bytes: 200 << 20, files: 5000, limits: "200 MiB or 5,000 files" };
    pub const CLASS: Self = Self { bytes: 4 << 30, files: 200_000, limits: "4 GiB or 200,000 files" };
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("it cannot be unpacked: {0}")]
    Damaged(#[from] ZipError),
    #[error("it would unpack to more than {0}, which is the limit")]
    TooLarge(&'static str),
    #[error("it has zips within zips more than 3 deep, which is the limit")]
    TooDeep,
    /// The machine's fault, and not the zip's.
    #[error("it could not be unpacked: {0}")]
    Machine(io::Error),
}

/// An entry that was left out, and why.
pub struct Skipped {
    pub name: String,
    pub why: String,
}

pub fn unpack(zip: &Path, into: &Path, allowance: &mut Allowance) -> Result<Vec<Skipped>, ArchiveError> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip).map_err(blame)?))?;
    let too_large = ArchiveError::TooLarge(allowance.limits);
    let mut bytes = 0_u64;
    for index in 0..archive.len().min(allowance.files) {
        bytes = bytes.saturating_add(archive.by_index_raw(index).map_or(0, |entry| entry.size()));
    }
    if archive.len() > allowance.files || bytes > allowance.bytes {
        return Err(too_large);
    }
    allowance.files -= archive.len();
    allowance.bytes -= bytes;

    fs::create_dir_all(into).map_err(blame)?;
    let mut skipped = Vec::new();
    for index in 0..archive.len() {
        let name = archive.by_index_raw(index).ok().and_then(|entry| name_of(entry.name_raw(), entry.name().ok()));
        let name = name.unwrap_or_else(|| format!("entry {}", index + 1));
        let Some(place) = place_inside(&name) else {
            skipped.push(Skipped { name, why: "its name leads outside the zip".to_owned() });
            continue;
        };
        match unpack_entry(&mut archive, index, &into.join(place)) {
            Ok(()) => {}
            Err(error @ ArchiveError::Machine(_)) => return Err(error),
            Err(error) => skipped.push(Skipped { name, why: error.to_string() }),
        }
    }
    Ok(skipped)
}

/// Many zips hold UTF-8 names without saying so.
fn name_of(raw: &[u8], declared: Option<impl ToString>) -> Option<String> {
    String::from_utf8(raw.to_vec()).ok().or_else(|| declared.map(|name| name.to_string()))
}

fn place_inside(name: &str) -> Option<PathBuf> {
    // Windows' own tools have written backslashes, and Windows allows none of these signs in a name.
    let plain = name.replace('\\', "/").replace(['<', '>', ':', '"', '|', '?', '*'], "_");
    let is_inside = |part: Component| matches!(part, Component::Normal(_) | Component::CurDir);
    Path::new(&plain).components().all(is_inside).then(|| PathBuf::from(&plain))
}

fn unpack_entry(archive: &mut ZipArchive<BufReader<File>>, index: usize, target: &Path) -> Result<(), ArchiveError> {
    let entry = archive.by_index(index)?;
    if entry.is_dir() {
        return fs::create_dir_all(target).map_err(blame);
    }
    if entry.is_symlink() {
        return Err(ZipError::UnsupportedArchive("it is a link").into());
    }
    fs::create_dir_all(target.parent().unwrap_or(target)).map_err(blame)?;
    let mut file = File::create_new(target).map_err(blame)?;
    keep_run_bit(&file, entry.unix_mode());
    // A zip may lie about a size. One byte more reaches the end of an honest entry, where its checksum is tested.
    let size = entry.size();
    let copied = io::copy(&mut entry.take(size + 1), &mut file).map_err(blame);
    if copied.as_ref().is_ok_and(|&copied| copied == size) {
        return Ok(());
    }
    let _ = fs::remove_file(target);
    copied.and(Err(ZipError::InvalidArchive("it is not the size that the zip says".into()).into()))
}

#[cfg(unix)]
fn keep_run_bit(file: &File, mode: Option<u32>) {
    use std::os::unix::fs::PermissionsExt;
    if mode.is_some_and(|mode| mode & 0o100 != 0) {
        let _ = file.set_permissions(fs::Permissions::from_mode(0o700));
    }
}

#[cfg(not(unix))]
fn keep_run_bit(_file: &File, _mode: Option<u32>) {}

fn blame(error: io::Error) -> ArchiveError {
    if super::machine::is_machines_fault(&error) { ArchiveError::Machine(error) } else { ZipError::Io(error).into() }
}
