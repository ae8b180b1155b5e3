//! What the race's page asks for.

use crate::rules::Step;

pub enum Request {
    /// A person's step. If it drops the recorded future, they have agreed to that.
    Choose(Step),
    Step,
    Pause,
    Resume,
    Seek(usize),
    ShowLine(usize),
    Review,
    Leave(Exit),
}

/// What is for the window to do.
#[derive(Clone, Copy)]
pub enum Exit {
    /// The next game of the match, or the first of another.
    Rematch,
    /// Counts this game as the first of that many, and goes on to the second.
    MakeMatch(u8),
    /// Plays on from that moment in a copy of the game.
    TryAgain(usize),
    NewGame,
    Home,
}
