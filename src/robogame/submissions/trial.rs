//! Whether a robot starts, and answers one tick.

use crate::common::job::Progress;
use crate::robogame::narration::retirement_in_full;
use crate::robogame::record::{Cause, Setup};
use crate::robogame::robots::{self, Entrant, Limits, PlayError};
use crate::robogame::rules::{Level, Seat};

/// Why the robot fails, if it does. A robot that is late gets a second go, since the machine may have been busy.
pub fn trial(robot: &Entrant, limits: &Limits, progress: &Progress) -> Result<Option<String>, PlayError> {
    let setup = Setup::of_level(Level::One, 1, 1);
    let opponent = robots::built_in::BuiltIn::Predictable.into();
    let play = || robots::play(&setup, &[robot, &opponent], limits, progress);
    let mut record = play()?;
    if record.robot(Seat::Blue).retirement.as_ref().is_some_and(|retired| retired.cause == Cause::Timeout) {
        record = play()?;
    }
    Ok(retirement_in_full(record.robot(Seat::Blue)))
}
