//! Whole games between two computer players.

use super::{Effort, plan_turn};
use crate::common::job::Progress;
use crate::common::player::Player;
use crate::common::words::capitalised;
use crate::dastan::record::Record;
use crate::dastan::rules::{Choices, SetupFault};
use crate::play::seat::Seat;
use crate::play::strength::Strength;

/// The move limit between computers, which could otherwise shuffle for ever.
pub const PLY_LIMIT: u32 = 200;

/// Plays one game, with each level thinking for `percent` of its usual budget.
pub fn play(choices: Choices, levels: [Strength; 2], percent: u16, seed: u64) -> Result<Record, SetupFault> {
    let setup = Choices { limit: choices.limit.or(Some(PLY_LIMIT)), ..choices }.deal(seed)?;
    let seats = Player::BOTH.map(|player| {
        let name = format!("{} {}", capitalised(levels[player].name()), player.number());
        Seat::new(player, &name, Some(levels[player]))
    });
    let mut record = Record::new(setup, seats, seed)?;
    record.roll_on();
    while let Some(player) = record.position().chooser() {
        let effort = Effort::of(levels[player]).scaled(percent);
        for action in plan_turn(record.position(), effort, seed, &Progress::default()).actions {
            record.play(action).expect("a plan is made with the same rules that it is played by");
        }
    }
    Ok(record)
}
