//! What the window lends a screen of the disk: the settings, the shelf and the folder that holds them.

use super::format::Format;
use super::home::Home;
use super::safe_write::WriteError;
use super::settings::Settings;
use super::shelf::Shelf;

pub struct Storage {
    pub home: Home,
    /// A screen only changes these. The window stores them at the end of the frame.
    pub settings: Settings,
    stored_settings: Settings,
}

impl Storage {
    pub fn new(home: Home, settings: Settings) -> Self {
        Self { home, stored_settings: settings.clone(), settings }
    }

    pub fn shelf<F: Format>(&self) -> Shelf {
        Shelf::new(&self.home, F::KIND)
    }

    /// Writes the settings if they have changed. A failure is not tried again until they change once more.
    pub fn store_settings(&mut self) -> Result<(), WriteError> {
        if self.settings == self.stored_settings {
            return Ok(());
        }
        self.stored_settings = self.settings.clone();
        self.settings.store(&self.home)
    }
}
