//! All that is kept of a match: enough to watch it again without its robots.

use std::sync::Arc;

use strum::VariantArray;

use super::rules::{City, Event, Level, Match, Move, Seat, SetupFault, places};
use crate::common::words::count;

/// Where a match is played, and for how long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// "Level 2", or the name of the city's file.
    pub title: String,
    pub city: Arc<City>,
    /// The robots' dice follow from it, as does the city of a level.
    pub seed: u64,
    pub ticks: u32,
}

impl Setup {
    pub fn of_level(level: Level, seed: u64, ticks: u32) -> Self {
        Self { title: format!("Level {}", level.number()), city: Arc::new(level.city(seed)), seed, ticks }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A time limit ran out, which a busy machine can bring about.
    Timeout,
    /// The program ended, never started, or went over a limit other than time.
    Exit,
}

/// Why a robot took no further part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retirement {
    /// The first tick that it did not answer, or 0 if it never got ready.
    pub tick: u32,
    pub cause: Cause,
    /// Completes "It …", as in "gave no move within 1 s".
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// 0 before the first move.
    pub tick: u32,
    pub text: String,
}

impl LogLine {
    /// Stands in for that many lines which were not kept.
    pub fn gap(tick: u32, left_out: usize) -> Self {
        Self { tick, text: format!("[the log is full: {} left out]", count(left_out, "line")) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub name: String,
    pub retirement: Option<Retirement>,
    /// In order of tick.
    pub log: Vec<LogLine>,
}

impl Participant {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), retirement: None, log: Vec::new() }
    }

    /// The retirement, once it has happened.
    pub fn retirement_by(&self, tick: u32) -> Option<&Retirement> {
        self.retirement.as_ref().filter(|retirement| retirement.tick <= tick)
    }
}

/// A setup and the moves made from it. Every move has passed the rules, so a record always replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    robots: Vec<Participant>,
    moves: Vec<Move>,
    start: Match,
    latest: Match,
}

impl Record {
    pub fn new(setup: Setup, robots: Vec<Participant>) -> Result<Self, SetupFault> {
        let start = Match::new(Arc::clone(&setup.city), robots.len(), setup.ticks)?;
        Ok(Self { setup, robots, moves: Vec::new(), latest: start.clone(), start })
    }

    /// Adds the next move. False, with nothing changed, if the match is over.
    #[inline]
    pub fn push(&mut self, chosen: Move) -> bool {
        let accepted = self.latest.play(chosen).is_ok();
        if accepted {
            self.moves.push(chosen);
        }
        accepted
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn robots(&self) -> &[Participant] {
        &self.robots
    }

    pub fn robot(&self, seat: Seat) -> &Participant {
        &self.robots[seat.index()]
    }

    pub fn robot_mut(&mut self, seat: Seat) -> &mut Participant {
        &mut self.robots[seat.index()]
    }

    /// As they were answered, illegal ones too, in the order of play. A retired robot skips.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The tick and the seat of the move at that index.
    pub fn turn_of(&self, index: usize) -> (u32, Seat) {
        ((index / self.robots.len()) as u32 + 1, Seat::VARIANTS[index % self.robots.len()])
    }

    pub fn start(&self) -> &Match {
        &self.start
    }

    /// The state after the last move.
    pub fn latest(&self) -> &Match {
        &self.latest
    }

    pub fn is_finished(&self) -> bool {
        self.latest.mover().is_none()
    }

    /// The seat that finished alone in first place.
    pub fn winner(&self) -> Option<Seat> {
        match self.leaders()[..] {
            [alone] if self.is_finished() => Some(alone),
            _ => None,
        }
    }

    pub fn leaders(&self) -> Vec<Seat> {
        let places = places(&self.latest.scores());
        self.latest.seats().filter(|seat| places[seat.index()] == 1).collect()
    }

    /// Each event, with the index of the move that brought it about.
    pub fn events(&self) -> impl Iterator<Item = (usize, Event)> {
        let mut state = self.start.clone();
        self.moves.iter().enumerate().filter_map(move |(index, &chosen)| Some((index, state.play(chosen).ok()??)))
    }
}
