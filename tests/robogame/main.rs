//! RoboGame, from its rules up to its window. Robots that are programs are tested in `tests/robot_programs.rs`.

mod archives;
mod built_in;
mod captures;
mod cli;
mod files;
mod rivals;
mod rules;
mod support;
mod tournament;
#[cfg(feature = "gui")]
mod window;
