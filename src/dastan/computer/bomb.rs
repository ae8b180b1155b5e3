//! The bomb as a risk. A search supposes that it never goes off, so the chance of a blast is valued here.

use super::evaluate::{Value, WIN_IN_SIGHT, evaluate};
use super::turn::{Turn, prepared};
use crate::common::dice::Dice;
use crate::dastan::rules::{Action, BLAST_PERCENT, Cell, Chance, Phase, Position, Side, Silent};

/// What the player can expect to gain from blasts, after a turn that has just been played. It is below 0 for a risk.
pub fn expected_gain(played: &Position, player: Side) -> Value {
    let Some(bomb) = played.bomb().filter(|&bomb| played.occupied().contains(bomb)) else { return 0 };
    let mut due = *played;
    if due.phase() == Phase::MachineStep
        && let Some(step) = due.quietest_chance()
    {
        due.apply(step, &mut Silent).expect("the rules gave this step");
    }
    let worth = |explodes| {
        let mut next = due;
        next.apply(Chance::Blast(explodes), &mut Silent).ok()?;
        Some(evaluate(&next, player).clamp(-WIN_IN_SIGHT, WIN_IN_SIGHT))
    };
    let (Some(blast), Some(calm)) = (worth(true), worth(false)) else { return 0 };
    // A piece of the player's own must sit on it through the enemy's turn as well.
    let rolls = if played.standing(player.other()).contains(bomb) { 1 } else { 2 };
    (blast - calm) * rolls * BLAST_PERCENT as Value / 100
}

/// The position with the player's bomb thrown to the loneliest square, where it has no bearing on a search.
pub fn put_aside(position: &Position) -> Position {
    let geometry = position.geometry();
    let loneliness = |cell: Cell| position.occupied().iter().map(|other| geometry.distance(cell, other)).min();
    let empty = position.cells_for(Action::ThrowBomb) - position.occupied();
    let throw = empty.iter().max_by_key(|&cell| loneliness(cell)).map(Action::ThrowBomb);
    throw.and_then(|throw| prepared(position, throw)).unwrap_or(*position)
}

/// The best throw to make before a turn that has been chosen. It counts that the bomb may be thrown back.
pub fn aim(position: &Position, turn: Turn, dice: &mut Dice) -> Option<Action> {
    let player = position.mover();
    let mut throws: Vec<Action> = position.cells_for(Action::ThrowBomb).iter().map(Action::ThrowBomb).collect();
    dice.shuffle(&mut throws);
    throws.into_iter().max_by_key(|&throw| {
        let played = turn.played_from(&prepared(position, throw)?)?;
        let mut calm = played;
        calm.pass_chance_quietly();
        Some(evaluate(&calm, player) + expected_gain(&played, player))
    })
}
