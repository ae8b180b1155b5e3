//! Dastan through the built program. The tests of its inside are in `src/dastan/tests`.

mod command_line;
