//! The Dastan screen, driven through the whole window by clicks and keys.

mod extensions;
mod monkey;
mod playing;
mod screens;
mod user;
