//! Health: an attack wounds, and a target that survives shares its square with the attacker.

use crate::dastan::rules::action::Move;
use crate::dastan::rules::cell::Cell;
use crate::dastan::rules::event::{Event, Sink};
use crate::dastan::rules::piece::Piece;
use crate::dastan::rules::position::Position;
use crate::dastan::rules::side::Side;
use crate::dastan::rules::switches::Extension;

/// Deals a move's damage to one of its victims, and says whether the victim stays on the board.
#[inline]
pub fn survives(position: &mut Position, victim: Piece, attack: Move, events: &mut impl Sink) -> bool {
    if !position.has(Extension::Health) {
        return false;
    }
    let Some(at) = position.place(victim) else { return false };
    let damage = attack.slot.number() + position.geometry().distance(attack.from, attack.to);
    let before = position.health(victim);
    let left = before.saturating_sub(damage);
    position.extras.health.damage[victim.index()] += before - left;
    events.report(Event::Damaged { piece: victim, rank: position.rank(victim), at, damage, left });

    if left > 0 && at == attack.to && !position.is_underground(victim) {
        let squares = &mut position.extras.health.attacked_by_two;
        *squares = if victim.owner() == Side::One { *squares | at } else { *squares - at };
    }
    left > 0
}

/// Who came second to a square that both players stand on.
pub fn attacker(position: &Position, cell: Cell) -> Option<Side> {
    let shared = position.standing(Side::One) & position.standing(Side::Two);
    let by_two = position.extras.health.attacked_by_two.contains(cell);
    shared.contains(cell).then_some(if by_two { Side::Two } else { Side::One })
}
