//! Archives as students make them, and as nobody should.

use std::fs;
use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::{TempDir, tempdir};
use zip::write::SimpleFileOptions;

use crate::common::dice::Dice;
use crate::robogame::programs::archive::{Allowance, ArchiveError, unpack};

const TEXT: &[u8] = b"print('READY')";

fn zipped(names: &[String], options: SimpleFileOptions) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        writer.start_file(name, options).unwrap();
        writer.write_all(TEXT).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn tarred(names: &[String]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for name in names {
        let mut header = tar::Header::new_gnu();
        header.set_size(TEXT.len() as u64);
        builder.append_data(&mut header, name, TEXT).unwrap();
    }
    builder.into_inner().unwrap()
}

fn each_kind(names: &[String]) -> [Vec<u8>; 3] {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&tarred(names)).unwrap();
    [zipped(names, SimpleFileOptions::default()), tarred(names), gzip.finish().unwrap()]
}

/// Into `out`, which is all that it may add to the folder.
fn unpacked(bytes: &[u8]) -> (TempDir, Result<usize, ArchiveError>) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("work.zip"), bytes).unwrap();
    let skipped = unpack(&folder.path().join("work.zip"), &folder.path().join("out"), &mut Allowance::STUDENT.clone());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    (folder, skipped.map(|skipped| skipped.len()))
}

#[test]
fn every_kind_unpacks_up_to_the_limit_and_no_further() {
    let names: Vec<String> = (0..=5000).map(|number| format!("lab/{number}.py")).collect();
    for bytes in each_kind(&names[1..]) {
        let (folder, skipped) = unpacked(&bytes);
        assert_eq!((skipped.unwrap(), fs::read(folder.path().join("out/lab/5000.py")).unwrap()), (0, TEXT.into()));
    }
    for bytes in each_kind(&names) {
        assert!(matches!(unpacked(&bytes).1, Err(ArchiveError::TooLarge(_))));
    }
}

#[test]
fn a_tar_too_long_to_read_through_is_refused_and_not_cut_short() {
    for name in ["video.mp4", "__MACOSX/litter"] {
        let mut header = tar::Header::new_gnu();
        header.set_path(name).unwrap();
        header.set_size(5 << 30);
        header.set_cksum();
        assert!(matches!(unpacked(header.as_bytes()).1, Err(ArchiveError::TooLarge(_))), "{name}");
    }
}

#[test]
fn a_zip_packed_by_deflate64_unpacks() {
    const DEFLATE64: u8 = 9;
    // So short a text uses nothing in which the two methods differ.
    let mut bytes = zipped(&["bot.py".to_owned()], SimpleFileOptions::default());
    let listed = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    bytes[8] = DEFLATE64;
    bytes[listed + 10] = DEFLATE64;
    let (folder, _) = unpacked(&bytes);
    assert_eq!(fs::read(folder.path().join("out/bot.py")).unwrap(), TEXT);
}

#[test]
fn a_damaged_archive_never_panics_or_writes_outside_its_folder() {
    let names = ["a/b/bot.py".to_owned(), "long".repeat(40)];
    let mut refused = 0;
    for (seed, mut bytes) in (0..900).zip(each_kind(&names).into_iter().cycle()) {
        let mut dice = Dice::new(seed, "damage", 0);
        for _ in 0..=dice.below(4) {
            let at = dice.below(bytes.len().min(1200));
            bytes[at] = *dice.pick(&[0, 0xff, b'.', b'/', b'\\', b'7']).unwrap();
        }
        refused += usize::from(!matches!(unpacked(&bytes).1, Ok(0)));
    }
    assert!((100..900).contains(&refused), "{refused}");
}
