//! Renaming a file that an antivirus, an indexer or a cloud drive is holding for a moment.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// In milliseconds: under a second in all, since a person may be waiting.
const PAUSES: [u64; 6] = [10, 20, 50, 100, 200, 400];

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// Windows refuses to replace an open file with "access denied", or with a sharing or lock violation.
/// Any of them that lasts comes out as [`io::ErrorKind::ResourceBusy`].
fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::ResourceBusy
            || cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
    };
    let mut pauses = PAUSES.into_iter();
    loop {
        match attempt() {
            Err(error) if is_held(&error) => {
                let pause = pauses.next().ok_or(io::ErrorKind::ResourceBusy)?;
                thread::sleep(Duration::from_millis(pause));
            }
            ended => return ended,
        }
    }
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{NotFound, ResourceBusy};

    use super::*;

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        for (fault, times, tries, end) in
            [(ResourceBusy, 2, 3, Ok(())), (ResourceBusy, 99, 7, Err(ResourceBusy)), (NotFound, 2, 1, Err(NotFound))]
        {
            let mut tried = 0;
            let ended = patiently(|| {
                tried += 1;
                if tried <= times { Err(fault.into()) } else { Ok(()) }
            });
            assert_eq!((tried, ended.map_err(|error| error.kind())), (tries, end));
        }
    }
}
