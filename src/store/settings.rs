//! What the window remembers between runs. The types here are the format of `settings.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::home::{Home, set_aside};
use super::safe_write::{self, WriteError};
use crate::common::text::{TextFile, absolute};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub const fn name(self) -> &'static str {
        ["Slow", "Normal", "Fast", "Instant"][self as usize]
    }

    /// What an animation's normal length is multiplied by.
    pub const fn stretch(self) -> f32 {
        [2.0, 1.0, 0.4, 0.0][self as usize]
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
    pub preview: bool,
    pub recent: Vec<PathBuf>,
    /// What each game keeps for itself, such as its new-game form.
    games: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::Dark,
            zoom: 1.0,
            pace: Pace::Normal,
            reduced_motion: false,
            preview: true,
            recent: Vec::new(),
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.5..=3.0;

    /// The stored settings. An unreadable file is set aside, and the error says where.
    pub fn load(home: &Home) -> Result<Self, String> {
        let path = home.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        let stored = TextFile::read(&path).ok().and_then(|file| serde_json::from_str::<Self>(&file.text).ok());
        stored.filter(|stored| stored.version <= VERSION && Self::ZOOMS.contains(&stored.zoom)).ok_or_else(|| {
            let kept = set_aside(&path, "unreadable").unwrap_or(path);
            format!("The settings could not be read, so the usual ones apply.\nThe file is kept as {}", kept.display())
        })
    }

    pub fn store(&self, home: &Home) -> Result<(), WriteError> {
        // Serialising fails only for a path that is not Unicode, and `remember_file` lets none in.
        safe_write::write_with_folder(&home.join(FILE), serde_json::to_string_pretty(self).unwrap_or_default())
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

    pub fn set_game(&mut self, game: &str, value: &impl Serialize) {
        if let Ok(value) = serde_json::to_value(value) {
            self.games.insert(game.to_owned(), value);
        }
    }
}
