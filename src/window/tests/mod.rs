//! The window, driven through its accessibility tree with no display.

mod consent;
mod cups;
mod dastan;
mod drawing;
mod editing;
mod files;
mod gallery;
mod guests;
mod helping;
mod home;
mod keeping;
mod lab_tools;
mod machines;
mod monkey;
mod my_games;
mod party;
mod playing;
mod puzzles;
mod reviewing;
mod screens;
mod shelf;
mod sound;
mod user;
mod way_in;
