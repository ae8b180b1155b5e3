//! egui parts that the games share. Nothing here knows a game.

mod art;
pub mod canvas;
pub mod controls;
pub mod desk;
pub mod dialogs;
pub mod filing;
pub mod frame;
pub mod help;
pub mod keyboard;
pub mod log;
pub mod pen;
pub mod puzzle_book;
mod right_to_left;
pub mod screen;
pub mod sound;
pub mod sprites;
pub mod table_page;
pub mod theme;
pub mod timeline;
