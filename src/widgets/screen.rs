//! What the window asks of a screen. A screen never calls the window.

use egui::{Key, KeyboardShortcut, Modifiers, Ui};

use super::desk::Desk;
use super::filing::Filed;

/// What the menus and shortcuts offer on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Save,
    SaveAs,
    Undo,
    Redo,
    CopyLog,
}

impl Command {
    pub const fn name(self) -> &'static str {
        match self {
            Self::New => "New…",
            Self::Save => "Save",
            Self::SaveAs => "Save as…",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::CopyLog => "Copy log",
        }
    }

    pub const fn shortcut(self) -> Option<KeyboardShortcut> {
        let (modifiers, key) = match self {
            Self::New => (Modifiers::COMMAND, Key::N),
            Self::Save => (Modifiers::COMMAND, Key::S),
            Self::SaveAs => (Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::S),
            Self::Undo => (Modifiers::COMMAND, Key::Z),
            Self::Redo => (Modifiers::COMMAND, Key::Y),
            Self::CopyLog => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }
}

/// The menus to which a screen may add items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    View,
    Help,
}

pub trait Screen {
    /// Fills everything under the menu bar.
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// A few words for the right of the menu bar.
    fn status(&self) -> String {
        String::new()
    }

    fn can(&self, _command: Command) -> bool {
        false
    }

    /// The screen's document, which the window saves and keeps.
    fn filed(&mut self) -> Option<&mut dyn Filed> {
        None
    }

    /// Called only when [`Self::can`] allows it, and never to save.
    fn run(&mut self, _command: Command, _desk: &mut Desk) {}

    /// Adds this screen's own items to a menu.
    fn menu(&mut self, _menu: Menu, _ui: &mut Ui, _desk: &mut Desk) {}

    /// This screen's own (keys, what they do), for F1.
    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The page for Help ▸ Rules. With none, that opens RoboRace's rule book.
    fn rules(&self) -> Option<String> {
        None
    }
}
