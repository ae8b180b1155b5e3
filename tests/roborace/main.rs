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
mod puzzles;
mod rally;
mod review;
mod rule_book;
mod rules;
mod saves;
mod support;
mod table;
