//! What a position is worth without looking ahead.

use crate::dastan::rules::{
    BLAST_PERCENT, CellSet, ENEMY_KOTLA_POINTS, Extension, FULL_HEALTH, Mole, OWN_KOTLA_POINTS, Piece, Position, Rank,
    Side,
};

/// Hundredths of a point.
pub type Value = i32;

/// About what a won game is worth. Sooner is better, and then by a wider margin.
pub const WIN: Value = 1 << 28;
/// Any value beyond this is a proven result.
pub const PROVEN: Value = WIN / 2;

const POINT: Value = 100;
const PIECE: Value = 480;
/// How many more turns a Kotla that is held can be expected to pay.
const TURNS_OF_INCOME: Value = 2;
const STEP_TOWARD_KOTLA: Value = 12;
/// The lead beyond which the Mirza should set out to end the game, and the lead at which that is most pressing.
const SAFE_LEAD: Value = 15;
const HUGE_LEAD: Value = 50;
const AMPLE_LEAD: Value = 25;
const MIRZA_HEALTH: Value = 60;
pub const WIN_IN_SIGHT: Value = 6_000;
const GIANT: Value = 500;
const MOLE_UNDER: Value = 40;
const COAT_IN_HAND: Value = 150;
/// An Aqrab that is still in hand is worth more, since it can appear anywhere and no bomb can find it.
const AQRAB: Value = 400;
const AQRAB_IN_HAND: Value = 600;
const PARALYSED: Value = 90;
const PARALYSED_MIRZA: Value = 1_200;

/// The value to `player`, who may or may not be the one to move.
#[inline]
pub fn evaluate(position: &Position, player: Side) -> Value {
    if let Some(outcome) = position.outcome() {
        let margin = position.scores()[Side::One].abs_diff(position.scores()[Side::Two]).min(63) as Value;
        let win = WIN - position.plies().min(100_000) as Value * 64 + margin;
        return outcome.winner.map_or(0, |winner| if winner == player { win } else { -win });
    }
    let enemy = player.other();
    let mine = income(position, player);
    let theirs = income(position, enemy);
    // Half a turn's earnings, so that a quiet move leaves the value as it was.
    let tempo = (mine + theirs - 2 * POINT) / 4;
    let lead = position.scores()[player].saturating_sub(position.scores()[enemy]).clamp(-100_000, 100_000);
    let prospect =
        lead * POINT + (mine - theirs) * TURNS_OF_INCOME + if position.mover() == player { tempo } else { -tempo };
    diminished(prospect)
        + (forces(position, player) - forces(position, enemy))
        + (hunted(position, enemy) - hunted(position, player))
        + (march(position, player, lead) - march(position, enemy, -lead))
        + (bomb_threat(position, player, lead) - bomb_threat(position, enemy, -lead))
}

/// Past a safe lead each point counts for less, so that a leader spends points on ending the game.
#[inline]
fn diminished(prospect: Value) -> Value {
    let safe = prospect.clamp(-AMPLE_LEAD * POINT, AMPLE_LEAD * POINT);
    safe + (prospect - safe) / 5
}

/// What the bomb is worth to a player. Thrown at a Mirza outside a Kotla, it can win the game for a leader.
#[inline]
fn bomb_threat(position: &Position, player: Side, lead: Value) -> Value {
    if !position.has(Extension::Bomb) {
        return 0;
    }
    let mirza = position.mirza_square(player.other());
    let is_exposed = !(mirza - position.geometry().all_kotlas()).is_empty();
    let is_to_move = position.mover() == player;
    // The lead is judged as it stands after one of the player's own moves.
    let lead = if is_to_move { lead + income(position, player) / POINT - 1 } else { lead };
    let prize = if is_exposed && lead > 0 { WIN_IN_SIGHT } else { 0 };
    let now = if is_to_move && position.holds_bomb(player) { prize.max(PIECE) } else { 0 };
    // Sooner or later a bomb will come to hand.
    (now + prize) * BLAST_PERCENT as Value / 100
}

/// The danger to a player whose Kotla or Mirza is among the inspection machine's nearest targets.
#[inline]
fn hunted(position: &Position, player: Side) -> Value {
    let Some(machine) = position.machine() else { return 0 };
    let nearest = |cells: CellSet| cells.iter().map(|cell| position.geometry().distance(machine, cell)).min();
    let vital = nearest(position.kotlas(player) | position.mirza_square(player));
    let any_target = nearest(position.occupied() | position.kotlas(player.other()));
    match vital {
        Some(distance) if vital <= any_target => WIN_IN_SIGHT / Value::from(distance.max(1)),
        _ => 0,
    }
}

/// Rewards a clear leader whose Mirza nears the enemy Kotla, which is further off than a search can see.
#[inline]
fn march(position: &Position, player: Side, lead: Value) -> Value {
    const FARTHEST: Value = 12;
    if lead <= SAFE_LEAD {
        return 0;
    }
    let Some(mirza) = position.place(Piece::mirza(player)) else { return 0 };
    let distances = position.kotlas(player.other()).iter().map(|kotla| position.geometry().distance(mirza, kotla));
    (FARTHEST - distances.min().map_or(0, Value::from)).max(0) * (lead.min(HUGE_LEAD) - SAFE_LEAD) * 8
}

#[inline]
fn income(position: &Position, player: Side) -> Value {
    // A player whose pieces are all paralysed must pass, and a pass earns nothing.
    if position.paralysed(player) == position.pieces(player) {
        return 0;
    }
    let held = |owner| (position.standing(player) & position.geometry().kotlas(owner)).iter().count() as Value;
    (held(player) * OWN_KOTLA_POINTS + held(player.other()) * ENEMY_KOTLA_POINTS) * POINT
}

#[inline]
fn forces(position: &Position, player: Side) -> Value {
    let mirza = Piece::mirza(player);
    let last_row = position.geometry().size().rows as i16;
    let mut value = 0;
    for piece in (position.pieces(player) - mirza).iter() {
        let row = position.place(piece).map_or(0, |cell| match player {
            Side::One => cell.row(),
            Side::Two => last_row + 1 - cell.row(),
        });
        // Two rows short of the end is striking distance, and there is no gain in going further.
        value += Value::from(row.min(last_row - 2)) * STEP_TOWARD_KOTLA;
        value += PIECE / 3 + 2 * PIECE / 3 * Value::from(position.health(piece)) / Value::from(FULL_HEALTH);
    }
    let bonus = |applies: bool, worth: Value| if applies { worth } else { 0 };
    value
        + Value::from(position.health(mirza)) * MIRZA_HEALTH
        + bonus(position.rank(mirza) == Rank::Giant, GIANT)
        + bonus(matches!(position.mole(player), Mole::Under(_)), MOLE_UNDER)
        + Value::from(position.chainmail_left(player)) * COAT_IN_HAND
        + if position.has(Extension::Aqrab) { stings(position, player) } else { 0 }
}

/// A player's own Aqrab, less what the enemy's is doing to them.
#[inline]
fn stings(position: &Position, player: Side) -> Value {
    let stung = position.paralysed(player);
    let own = match position.aqrab(player) {
        // It can sting back, so the sting does less harm than it seems to.
        None if !stung.is_empty() => AQRAB_IN_HAND + PARALYSED * stung.len() as Value,
        None => AQRAB_IN_HAND,
        Some(aqrab) if position.place(aqrab).is_some() && !stung.contains(aqrab) => AQRAB,
        Some(_) => 0,
    };
    let harm = |piece: Piece| if piece.is_mirza() { PARALYSED_MIRZA } else { PARALYSED };
    own - stung.iter().map(harm).sum::<Value>()
}
