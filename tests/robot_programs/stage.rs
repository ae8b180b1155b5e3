//! Setting up actors in a scratch folder, and watching what becomes of them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use roborace::common::job::Progress;
use roborace::robogame::programs::Source;
use roborace::robogame::record::{Record, Setup};
use roborace::robogame::robots::built_in::BuiltIn;
use roborace::robogame::robots::{self, Limits};
use roborace::robogame::rules::Level;
use tempfile::TempDir;

use crate::actor::{ALIVE, STUCK};

pub struct Stage(TempDir);

impl Stage {
    /// Every path has a space in it, so every test shows that spaces survive.
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("my robots ").tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Puts this program at `place` to play that part.
    pub fn cast(&self, place: &str, part: &str) -> PathBuf {
        let robot = self.path().join(place).with_extension(env::consts::EXE_EXTENSION);
        fs::create_dir_all(robot.parent().unwrap()).unwrap();
        let this = env::current_exe().unwrap();
        if fs::hard_link(&this, &robot).is_err() {
            fs::copy(&this, &robot).unwrap();
        }
        fs::write(robot.with_extension("txt"), part).unwrap();
        robot
    }

    /// Plays the part in the first seat, against `predictable`.
    pub fn play(&self, part: &str, ticks: u32, limits: Limits, progress: &Progress) -> Record {
        let entrant = Source::Path(self.cast("my robot", part)).prepare("actor".into(), progress).unwrap();
        let setup = Setup::of_level(Level::One, 1, ticks);
        robots::play(&setup, &[&entrant, &BuiltIn::Predictable.into()], &limits, progress).unwrap()
    }

    pub fn wait_until_stuck(&self) {
        eventually("the robot gets stuck", || self.path().join(STUCK).exists());
    }

    pub fn assert_all_ended(&self) {
        let alive = File::options().append(true).read(true).open(self.path().join(ALIVE)).unwrap();
        eventually("every process of the robot ends", || alive.try_lock().is_ok());
    }
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(20), "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}
