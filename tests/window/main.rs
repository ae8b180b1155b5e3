//! The window, driven through its accessibility tree with no display.

mod editing;
mod files;
mod monkey;
mod playing;
mod user;
