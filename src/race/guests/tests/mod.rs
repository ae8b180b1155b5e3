//! Guests, most of them through real connections on loopback. `tests/browser` has them in Chromium.

pub mod browser;
mod guards;
mod hall;
mod playing;
mod secrets;
