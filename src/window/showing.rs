//! The window's screens, by name.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Showing {
    RoboRace,
    Editor,
    RoboGame,
    Dastan,
    MyGames,
}
