//! RoboRace without a window.

mod command_line;
mod computer;
mod formats;
mod keeping;
mod maps;
mod pictures;
mod properties;
mod rules;
mod saves;
mod support;
