//! The window, driven through its accessibility tree with no display.

mod editing;
mod files;
mod keeping;
mod monkey;
mod playing;
mod user;
