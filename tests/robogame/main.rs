//! RoboGame's commands and its window, which needs the built program to confine robots.

mod cli;
#[cfg(feature = "gui")]
mod window;
