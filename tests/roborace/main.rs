//! RoboRace without a window.

mod command_line;
mod computer;
mod formats;
mod help;
mod keeping;
mod maps;
mod one_round;
mod pictures;
mod properties;
mod rally;
mod rules;
mod saves;
mod support;
mod table;
