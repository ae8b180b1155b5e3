//! The window, driven through its accessibility tree with no display.

mod drawing;
mod editing;
mod files;
mod gallery;
mod helping;
mod home;
mod keeping;
mod monkey;
mod playing;
mod sound;
mod user;
