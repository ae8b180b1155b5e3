//! The starter kits for students, which are built into the program.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::common::dice;
use crate::store::safe_write::{self, WriteError};

/// The opponent that the original assignment's project comes with.
pub(super) const ASSIGNMENTS_ROBOT: &str = "PredictableTestRobot";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Java,
    Python,
}

/// A file under `data/` that is built into the program.
pub(super) struct DataFile {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! data_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(DataFile { name: $name, text: include_str!(concat!("../../../data/", $folder, "/", $name)) }),+]
    };
}
pub(super) use data_files;

#[derive(Debug, thiserror::Error)]
pub enum KitError {
    #[error("{} is there already, and nothing was changed; choose a new or empty folder", .0.display())]
    WouldOverwrite(PathBuf),
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl Language {
    /// The files that a student leaves alone.
    pub(super) const fn library(self) -> &'static [DataFile] {
        match self {
            Self::Java => data_files!("kits/java": "CellType.java", "MatchInfo.java", "Move.java",
                "RobotAlgorithm.java", "RobotRunner.java", "Sensor.java", "SensorGroup.java"),
            Self::Python => data_files!("kits/python": "robogame.py"),
        }
    }

    /// The robot, and then its tests.
    const fn starter(self) -> &'static [DataFile] {
        match self {
            Self::Java => data_files!("kits/java": "MyRobot.java", "MyRobotTest.java"),
            Self::Python => data_files!("kits/python": "my_robot.py", "test_my_robot.py"),
        }
    }

    /// Writes a working robot with its kit, and gives the robot's path. It never writes over a student's work.
    pub fn write_starter(self, folder: &Path) -> Result<PathBuf, KitError> {
        let files = || self.starter().iter().chain(self.library()).map(|file| (folder.join(file.name), file.text));
        if let Some((taken, _)) = files().find(|(path, _)| path.exists()) {
            return Err(KitError::WouldOverwrite(taken));
        }
        for (path, text) in files() {
            safe_write::write_with_folder(&path, text)?;
        }
        Ok(folder.join(self.starter()[0].name))
    }
}

/// Whether the file is part of a kit's library, and so no robot.
pub fn is_library_file(path: &Path) -> bool {
    let mut files = [Language::Java, Language::Python].into_iter().flat_map(Language::library);
    files.any(|file| path.file_name().is_some_and(|name| name == file.name))
}

/// Whether it is a file that we hand out or once did, with no change but to its spacing.
pub(super) fn is_ours(text: &str) -> bool {
    const EARLIER_PYTHON_KIT: u64 = 0xec24_4de0_70e4_c2a6;
    static OURS: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let files =
            [Language::Java, Language::Python].into_iter().flat_map(|it| it.library().iter().chain(it.starter()));
        files.map(|file| digest(file.text)).chain([EARLIER_PYTHON_KIT]).collect()
    });
    OURS.contains(&digest(text))
}

fn digest(text: &str) -> u64 {
    dice::digest(0, text.bytes().filter(|byte| !byte.is_ascii_whitespace()))
}
