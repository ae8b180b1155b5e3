//! Computer players. They get a position as its player sees it, so they know no secret and no future roll.

mod blows;
mod bomb;
mod candidates;
pub mod duel;
mod evaluate;
mod habits;
mod replies;
pub mod review;
mod search;
mod table;
mod turn;

use super::rules::{Action, Extension, Extensions, Phase, Position};
use crate::common::dice::Dice;
use crate::common::job::Progress;
use crate::play::strength::Strength;

/// How much thought a turn gets. It is counted in positions, so a game goes the same way on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    positions: u64,
    /// The most plies to look ahead; 0 plays at random.
    depth: u8,
    /// How far each judgement may be off, in hundredths of a point.
    blur: u16,
}

impl Effort {
    pub const fn of(strength: Strength) -> Self {
        match strength {
            Strength::Random => Self { positions: 0, depth: 0, blur: 0 },
            Strength::Easy => Self { positions: 4_000, depth: 1, blur: 400 },
            Strength::Medium => Self { positions: 20_000, depth: 2, blur: 100 },
            Strength::Hard => Self { positions: 1_200_000, depth: 32, blur: 0 },
        }
    }

    /// The same player with that percentage of its positions.
    #[must_use]
    pub const fn scaled(self, percent: u16) -> Self {
        Self { positions: self.positions * percent as u64 / 100, ..self }
    }

    /// Some extensions make each position slower to search, so they get fewer and a turn takes no longer.
    fn positions_in(self, position: &Position) -> u64 {
        use Extension::{Aqrab, Bomb, Chainmail, Giant, Health, InspectionMachine, Mole, MultiMove, QuantumMirza};
        let costly =
            Extensions::from([Aqrab, Bomb, Chainmail, Giant, Health, InspectionMachine, Mole, MultiMove, QuantumMirza]);
        let burden = (position.extensions() & costly).len() as u64;
        self.positions * 5 / (5 + burden)
    }
}

/// The rest of a turn.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Any free actions, and last the move. If chainmail turns that back, plan again.
    pub actions: Vec<Action>,
    /// What the search expects of it, in hundredths of a point.
    pub value: i32,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests check that a search keeps to its budget"))]
    pub positions_searched: u64,
}

/// Plans for the player who must choose. `seed` only breaks ties and varies play.
pub fn plan_turn(position: &Position, effort: Effort, seed: u64, progress: &Progress) -> Plan {
    let Some(player) = position.chooser() else { return Plan::default() };
    let seen = position.feared_by(player);
    let dice = &mut Dice::new(seed, &format!("computer {}", player.number()), position.plies().into());
    if seen.phase() == Phase::PlacingMuraqib {
        return Plan { actions: habits::post_muraqib(&seen, dice).into_iter().collect(), ..Plan::default() };
    }
    if effort.depth == 0 {
        return Plan { actions: habits::random_turn(seen, dice), ..Plan::default() };
    }
    let mail = habits::wear_chainmail(&seen, dice);
    let dressed = mail.and_then(|mail| turn::prepared(&seen, mail)).unwrap_or(seen);
    let ready = bomb::put_aside(&dressed);
    let mut search = search::Search::new(player, effort.positions_in(&ready), progress);
    let Some(best) = search.best(candidates::list(&ready, effort.blur, dice), effort.depth) else {
        return Plan::default();
    };
    let throw = bomb::aim(&dressed, best.turn, dice);
    let actions = mail.into_iter().chain(throw).chain(best.turn.actions()).collect();
    Plan { actions, value: best.value, positions_searched: search.positions() }
}
