//! RoboRace through the built program. The tests of its inside are in `src/race/tests`.

mod command_line;
mod host;
