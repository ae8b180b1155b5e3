//! The stack of screens, and what the menus ask of the one on top. A screen never knows which is under it.

use egui::{Key, KeyboardShortcut, Modifiers, Ui};

use super::desk::Desk;

/// Where a screen asks to go. `S` names a screen.
#[derive(Clone, Copy)]
pub enum Go<S> {
    /// On to another, from which Back returns here.
    Push(S),
    /// On to another, in place of this one.
    Replace(S),
    Pop,
    /// Back to the bottom of the stack.
    Home,
}

impl<S> Go<S> {
    pub fn map<T>(self, rename: impl FnOnce(S) -> T) -> Go<T> {
        match self {
            Self::Push(screen) => Go::Push(rename(screen)),
            Self::Replace(screen) => Go::Replace(rename(screen)),
            Self::Pop => Go::Pop,
            Self::Home => Go::Home,
        }
    }
}

/// It never loses the screen at the bottom, and holds each at most once above that.
pub struct Stack<S> {
    bottom: S,
    above: Vec<S>,
}

impl<S: Copy + PartialEq> Stack<S> {
    pub fn new(bottom: S) -> Self {
        Self { bottom, above: Vec::new() }
    }

    pub fn top(&self) -> S {
        self.above.last().copied().unwrap_or(self.bottom)
    }

    pub fn go(&mut self, go: Go<S>) {
        match go {
            Go::Push(screen) => {
                self.above.retain(|&other| other != screen);
                self.above.push(screen);
            }
            Go::Replace(screen) => {
                self.go(Go::Pop);
                self.go(Go::Push(screen));
            }
            Go::Pop => _ = self.above.pop(),
            Go::Home => self.above.clear(),
        }
    }

    /// The topmost screen of some kind.
    pub fn find(&self, is_wanted: impl Fn(S) -> bool) -> Option<S> {
        self.above.iter().copied().rfind(|&screen| is_wanted(screen))
    }
}

/// What the menus and shortcuts offer on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Command {
    #[strum(to_string = "New…")]
    New,
    Save,
    #[strum(to_string = "Save as…")]
    SaveAs,
    Undo,
    Redo,
    #[strum(to_string = "Copy log")]
    CopyLog,
}

impl Command {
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

/// What a screen has on show, for the menus to act on: a game, a match, a map or a table of results.
pub trait Subject {
    /// A few words for the right of the menu bar.
    fn status(&self) -> String {
        String::new()
    }

    /// It is asked only about Undo, Redo and Copy log.
    fn can(&self, _command: Command) -> bool {
        false
    }

    /// Called only when [`Self::can`] allows it.
    fn run(&mut self, _command: Command, _desk: &mut Desk) {}

    /// Adds its own items to a menu.
    fn menu(&mut self, _menu: Menu, _ui: &mut Ui, _desk: &mut Desk) {}
}

/// Keys, and what they do, for F1.
pub type Keys = &'static [(&'static str, &'static str)];
