//! Computers playing each other.

use rayon::prelude::*;

use super::Brain;
use crate::common::dice::Dice;
use crate::common::job::Progress;
use crate::play::seat::Seat;
use crate::play::strength::Strength;
use crate::race::files::record::{Record, Setup};
use crate::rules::{Phase, Player, Square, Step, Victory};

/// A game between computers stops unfinished after this many turns.
pub const MOST_TURNS: u32 = 100;

/// Plays a game between the set-up's seats. `corners`, if given, are the first player's and the other's.
pub fn play(brain: &Brain, setup: Setup, corners: Option<[Square; 2]>) -> Record {
    let levels = setup.seats.each_ref().map(|seat| seat.computer.unwrap_or(Strength::Random));
    let mut record = Record::new(setup);
    loop {
        let game = record.history.current();
        let step = match (game.phase(), corners) {
            (Phase::Deal, _) if game.turn() >= MOST_TURNS => None,
            (Phase::Place(player), Some(corners)) => {
                brain.place(game, levels[player], player, &[corners[usize::from(player != game.first_player())]])
            }
            (Phase::Place(player) | Phase::Play(player), _) => brain.decide(game, levels[player]),
            _ => game.chance(),
        };
        if step.is_none_or(|step| record.history.push(step).is_err()) {
            return record;
        }
    }
}

pub fn rounds_played(record: &Record) -> u64 {
    record.history.steps().iter().filter(|step| matches!(step, Step::Play { .. })).count() as u64 / 2
}

/// The set-up of the `number`th game of a series: the same, with its own seed and these computers.
pub fn numbered(series: &Setup, number: u64, levels: [Strength; 2]) -> Setup {
    let seat = |player| Seat {
        name: format!("{} ({})", Seat::usual(player).name, levels[player]),
        computer: Some(levels[player]),
    };
    Setup { seats: Player::BOTH.map(seat), seed: Dice::new(series.seed, "game", number).seed(), ..series.clone() }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u64,
    /// In the order of the levels, whichever seats they had.
    pub wins: [u64; 2],
    pub by_destination: u64,
    pub rounds: u64,
}

impl Score {
    pub fn unfinished(&self) -> u64 {
        self.games - self.wins[0] - self.wins[1]
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: [0, 1].map(|side| self.wins[side] + other.wins[side]),
            by_destination: self.by_destination + other.by_destination,
            rounds: self.rounds + other.rounds,
        }
    }
}

/// Plays `games` on all cores, swapping seats each game, and hands each to `keep` with its number from 1.
pub fn duel<E: Send>(
    series: &Setup,
    levels: [Strength; 2],
    games: u64,
    progress: &Progress,
    keep: impl Fn(u64, &Record) -> Result<(), E> + Sync,
) -> Result<Score, E> {
    let brain = Brain::new(&series.start());
    progress.set_total(games);
    let play_one = |number: u64| {
        let swapped = number % 2 == 1;
        let seated = if swapped { [levels[1], levels[0]] } else { levels };
        let record = play(&brain, numbered(series, number, seated), None);
        keep(number + 1, &record)?;
        progress.advance();
        let mut score = Score { games: 1, rounds: rounds_played(&record), ..Score::default() };
        if let Some(outcome) = record.outcome() {
            score.wins[if swapped { outcome.winner().other() } else { outcome.winner() }] = 1;
            score.by_destination = u64::from(outcome.by() == Victory::Destination);
        }
        Ok(score)
    };
    (0..games).into_par_iter().map(play_one).try_reduce(Score::default, |a, b| Ok(a.plus(b)))
}
