//! What a match does with a robot that stops answering, and when it is stopped itself.

use super::support::play;
use crate::common::job::Progress;
use crate::robogame::record::{Cause, Setup};
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::robots::{self, Briefing, Driver, Entrant, External, Halt, Limits, Log};
use crate::robogame::rules::{Level, Move, Seat, Senses};

/// Drops one crumb, and exits.
struct Quitter;

impl Driver for Quitter {
    fn answer(&mut self, tick: u32, _: &Senses) -> Result<Move, Halt> {
        let moves = [Move::TurnLeft, Move::TurnRight, Move::AheadWithCrumbs];
        moves.get(tick as usize - 1).copied().ok_or(Halt::Retired(Cause::Exit, "exited".into()))
    }
}

impl External for Quitter {
    fn start(&self, _: &Briefing, _: &Limits, _: &Log, _: &Progress) -> Box<dyn Driver> {
        Box::new(Self)
    }

    fn fingerprint(&self) -> u64 {
        0
    }

    fn await_debugger(&mut self, _: u16) -> bool {
        false
    }

    fn unconfine(&mut self) {}
}

#[test]
fn a_retired_robot_keeps_its_crumbs() {
    let entrants = [Entrant::external("quitter".into(), Quitter), BuiltIn::Predictable.into()];
    let record = play(&Setup::of_level(Level::One, 1, 40), &entrants);
    assert_eq!(record.robot(Seat::Blue).retirement.as_ref().map(|retirement| retirement.tick), Some(4));
    assert_eq!(record.latest().trail(Seat::Blue).len(), 1);
}

#[test]
fn a_match_that_was_cancelled_beforehand_starts_no_robot() {
    let robot = Entrant::in_process("unwanted", |_| panic!("it was started"));
    let progress = Progress::default();
    progress.cancel();
    let record = robots::play(&Setup::of_level(Level::One, 1, 40), &[&robot], &Limits::default(), &progress).unwrap();
    assert_eq!(record.moves(), []);
}
