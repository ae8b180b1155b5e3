//! Computers against computers: the one loop that plays a duel in any game, on all cores.
//!
//! It keeps a game's steps only when asked to, and its result does not depend on the number of threads.

use rayon::prelude::*;

use super::strength::Strength;
use crate::common::job::Progress;
use crate::common::player::{ByPlayer, Player};

/// A game as a duel plays it. Each thread takes a copy, plays game after game on it, and counts what it likes.
pub trait Contest: Clone + Send + Sync {
    type Step;
    /// A whole game, as it is saved.
    type Record;
    /// Why a game cannot start.
    type Fault: Send;

    /// Sets up the game with that number, from 0, between these computers.
    fn begin(&mut self, number: u64, levels: ByPlayer<Strength>) -> Result<(), Self::Fault>;

    /// Takes the next step, a computer's or chance's. `None` once the game is over or has gone on too long.
    fn take_step(&mut self) -> Option<Self::Step>;

    /// Takes all the steps that are left, where none is to be kept.
    fn play_out(&mut self) {
        while self.take_step().is_some() {}
    }

    /// Counts the game that has just stopped, and names its winner.
    fn end(&mut self) -> Option<Player>;

    /// The record of the game that has just stopped, given all its steps.
    fn record(&self, steps: Vec<Self::Step>) -> Result<Self::Record, Self::Fault>;

    /// Adds what another copy has counted.
    fn absorb(&mut self, other: Self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub games: u64,
    /// The wins of each of the duel's levels, whichever seats it had.
    pub wins: ByPlayer<u64>,
    /// The wins of each seat, whichever level had it.
    pub seat_wins: ByPlayer<u64>,
}

impl Score {
    /// Games that were drawn or stopped.
    pub fn undecided(&self) -> u64 {
        self.games - self.wins.iter().sum::<u64>()
    }
}

/// A duel that has been played: who won, and the contest with all that it counted.
pub struct Played<C> {
    pub score: Score,
    pub contest: C,
}

/// So many games between two to four levels, which move on by one seat after each.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    /// As they sit in the first game.
    pub levels: ByPlayer<Strength>,
    pub games: u64,
}

impl Duel {
    /// Plays the games and records none. A cancelled duel stops early.
    pub fn play<C: Contest>(self, contest: &C, progress: &Progress) -> Result<Played<C>, C::Fault> {
        self.play_each(contest, progress, |contest, _| {
            contest.play_out();
            Ok(())
        })
    }

    /// Plays the games, and hands each one's record to `keep` with its number from 1.
    pub fn play_and_keep<C: Contest, E: From<C::Fault> + Send>(
        self,
        contest: &C,
        progress: &Progress,
        keep: impl Fn(u64, &C::Record) -> Result<(), E> + Sync,
    ) -> Result<Played<C>, E> {
        self.play_each(contest, progress, |contest, number| keep(number + 1, &record_game(contest)?))
    }

    /// For each seat in the game with that number, where its level sat in the first game.
    fn entrants(self, number: u64) -> ByPlayer<Player> {
        let seats = self.levels.count().get();
        let moves = (number % seats as u64) as usize;
        let mut entrants = Player::ALL;
        entrants[..seats].rotate_right(moves);
        ByPlayer::from_fn(self.levels.count(), |seat| entrants[seat as usize])
    }

    fn play_each<C: Contest, E: From<C::Fault> + Send>(
        self,
        contest: &C,
        progress: &Progress,
        play_out: impl Fn(&mut C, u64) -> Result<(), E> + Sync,
    ) -> Result<Played<C>, E> {
        progress.set_total(self.games);
        let none = self.levels.map(|_| 0);
        // The contest is large and the fold moves it after every game, so it is boxed.
        let fresh =
            || Box::new(Played { score: Score { games: 0, wins: none, seat_wins: none }, contest: contest.clone() });
        let play_one = |mut played: Box<Played<C>>, number: u64| -> Result<_, E> {
            let entrants = self.entrants(number);
            played.contest.begin(number, entrants.map(|entrant| self.levels[entrant]))?;
            play_out(&mut played.contest, number)?;
            played.score.games += 1;
            if let Some(winner) = played.contest.end() {
                played.score.seat_wins[winner] += 1;
                played.score.wins[entrants[winner]] += 1;
            }
            progress.advance();
            Ok(played)
        };
        let numbers = (0..self.games).into_par_iter().take_any_while(|_| !progress.is_cancelled());
        let played = numbers.try_fold(fresh, play_one).try_reduce(fresh, |mut sum, more| {
            sum.absorb(*more);
            Ok(sum)
        })?;
        Ok(*played)
    }
}

impl<C: Contest> Played<C> {
    fn absorb(&mut self, other: Self) {
        self.score.games += other.score.games;
        for player in other.score.wins.players() {
            self.score.wins[player] += other.score.wins[player];
            self.score.seat_wins[player] += other.score.seat_wins[player];
        }
        self.contest.absorb(other.contest);
    }
}

/// Plays out a game that has begun, and records it.
pub fn record_game<C: Contest>(contest: &mut C) -> Result<C::Record, C::Fault> {
    let steps = std::iter::from_fn(|| contest.take_step()).collect();
    contest.record(steps)
}
