//! Safe writing and settings: nothing that the user made is lost.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::tempdir;

use super::support::sample;
use crate::common::text::{ReadError, TextFile};
use crate::store::home::Home;
use crate::store::safe_write;
use crate::store::settings::{Pace, Settings, Theme};

const VICTIM: &str = "ROBORACE_TEST_VICTIM";
const LENGTH: usize = 1 << 20;

fn has_half_written_file(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with(".saving-"))
}

/// The test program runs this same test as the writer, which saves until it is killed.
#[test]
fn a_writer_killed_in_mid_save_leaves_a_whole_file() {
    if let Some(path) = env::var_os(VICTIM) {
        for round in 0..2000 {
            safe_write::write(Path::new(&path), vec![round as u8; LENGTH]).unwrap();
        }
        return;
    }
    let caught_in_the_act = (0..50).any(|_| {
        let folder = tempdir().unwrap();
        let path = folder.path().join("game.json");
        fs::write(&path, vec![7; LENGTH]).unwrap();
        let mut writer = Command::new(env::current_exe().unwrap());
        let mut writer =
            writer.arg("a_writer_killed_in_mid_save").env(VICTIM, &path).stdout(Stdio::null()).spawn().unwrap();
        while !has_half_written_file(folder.path()) && writer.try_wait().unwrap().is_none() {}
        writer.kill().and_then(|()| writer.wait()).unwrap();
        let bytes = fs::read(&path).unwrap();
        assert!(bytes.len() == LENGTH && bytes.iter().all(|&byte| byte == bytes[0]));
        has_half_written_file(folder.path())
    });
    assert!(caught_in_the_act);
}

#[test]
fn a_failed_write_says_why_and_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, "old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(safe_write::write(&path, "new").unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert!(
        safe_write::write(&folder.path().join("no/game.json"), "new")
            .unwrap_err()
            .to_string()
            .contains("does not exist")
    );
}

#[cfg(unix)]
#[test]
fn a_write_never_replaces_a_pipe() {
    use std::os::unix::fs::FileTypeExt;
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(
        safe_write::write(&pipe, "text").unwrap_err().to_string().ends_with("it is a pipe or a device, not a file")
    );
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
}

#[test]
fn folders_huge_files_and_binaries_are_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    assert!(matches!(TextFile::read(&path), Err(ReadError::Missing)));
    assert!(matches!(TextFile::read(folder.path()), Err(ReadError::Folder)));
    fs::File::create(&path).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(matches!(TextFile::read(&path), Err(ReadError::TooLarge)));
    fs::write(&path, include_bytes!("../../../data/icon.png")).unwrap();
    assert!(matches!(TextFile::read(&path), Err(ReadError::NotText)));
}

#[test]
fn version_one_settings_open_whole() {
    let folder = tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("settings.json"));
    fs::copy(sample("settings-v1.json"), &path).unwrap();
    let settings = Settings::load(&home).unwrap();
    assert_eq!((settings.theme, settings.pace, settings.zoom), (Theme::Light, Pace::Fast, 1.2));
    assert!(settings.reduced_motion && !settings.shows_help && settings.recent.len() == 1);
    settings.store(&home).unwrap();
    assert_eq!(Settings::load(&home).unwrap(), settings);

    fs::write(&path, "{\"version\": 99}").unwrap();
    assert!(Settings::load(&home).is_err() && folder.path().join("settings.unreadable-1.json").exists());
}
