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
    /// The page has begun a review, and needs only to be drawn again.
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
    NewGame,
    Home,
}
