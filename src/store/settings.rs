//! What the window remembers between runs. The types here are the format of `settings.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use super::home::{Home, set_aside};
use super::safe_write::{self, WriteError};
use crate::common::json::as_meant;
use crate::common::text::{ReadError, TextFile, absolute, lines};

const FILE: &str = "settings.json";
const VERSION: u32 = 1;
const MOST_RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Dark,
    Light,
    System,
}

/// How fast moves are animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, Display)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// What an animation's normal length is multiplied by.
    pub const fn stretch(self) -> f32 {
        match self {
            Self::Slow => 2.0,
            Self::Normal => 1.0,
            Self::Fast => 0.4,
            Self::Instant => 0.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    pub zoom: f32,
    pub pace: Pace,
    pub reduced_motion: bool,
    /// Previews, outcomes, threats, the planner and hints.
    #[serde(rename = "preview")]
    pub shows_help: bool,
    /// From 0 to 1.
    pub volume: f32,
    pub muted: bool,
    pub recent: Vec<PathBuf>,
    /// What each game keeps for itself, such as its new-game form.
    games: BTreeMap<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
#[error("{FILE} could not be read: {cause}.\nThe usual settings apply. The file is kept as {}", kept.display())]
pub struct Unreadable {
    cause: Cause,
    kept: PathBuf,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    File(#[from] ReadError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("version {version}, at line {line}, is from a newer RoboRace")]
    Newer { version: u32, line: usize },
    #[error("the zoom of {zoom}, at line {line}, is not from 0.5 to 3")]
    Zoom { zoom: f32, line: usize },
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::Dark,
            zoom: 1.0,
            pace: Pace::Normal,
            reduced_motion: false,
            shows_help: true,
            volume: 0.7,
            muted: false,
            recent: Vec::new(),
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.5..=3.0;

    /// The stored settings. An unreadable file is set aside, so that it is not written over.
    pub fn load(home: &Home) -> Result<Self, Unreadable> {
        let path = home.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        Self::read(&path).map_err(|cause| Unreadable { cause, kept: set_aside(&path, "unreadable").unwrap_or(path) })
    }

    fn read(path: &Path) -> Result<Self, Cause> {
        let text = as_meant(&TextFile::read(path)?.text).into_owned();
        let line_of = |key: &str| lines(&text).find(|(_, line)| line.contains(key)).map_or(1, |(number, _)| number);
        // A newer file may hold anything, so its version is looked at first.
        let Header { version } = serde_json::from_str(&text)?;
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(Cause::Newer { version, line: line_of("\"version\"") });
        }
        let stored: Self = serde_json::from_str(&text)?;
        if !Self::ZOOMS.contains(&stored.zoom) {
            return Err(Cause::Zoom { zoom: stored.zoom, line: line_of("\"zoom\"") });
        }
        Ok(stored)
    }

    pub fn store(&self, home: &Home) -> Result<(), WriteError> {
        // Serialising fails only for a path that is not Unicode, and `remember_file` lets none in.
        safe_write::write_with_folder(&home.join(FILE), serde_json::to_string_pretty(self).unwrap_or_default())
    }

    /// What samples are multiplied by. Squaring makes the slider's steps sound even.
    pub fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { self.volume.clamp(0.0, 1.0).powi(2) }
    }

    pub fn remember_file(&mut self, path: &Path) {
        let path = absolute(path);
        if path.to_str().is_some() {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }

    /// What `game` last stored with [`Self::set_game`].
    pub fn game<T: DeserializeOwned>(&self, game: &str) -> Option<T> {
        T::deserialize(self.games.get(game)?).ok()
    }

    pub fn forget_game(&mut self, game: &str) {
        self.games.remove(game);
    }

    pub fn set_game(&mut self, game: &str, value: &impl Serialize) {
        if let Ok(value) = serde_json::to_value(value) {
            self.games.insert(game.to_owned(), value);
        }
    }
}
