//! Two robots that bet everything on one big loop.

use crate::common::grid::{Size, Square};
use crate::robogame::robots::{Briefing, Entrant, Robot};
use crate::robogame::rules::{Move, Pose, Seat, Senses};

/// Drives the outer ring for ever.
pub fn ring_driver() -> Entrant {
    Entrant::in_process("ring", |briefing| Box::new(Looper::new(briefing, 0)))
}

/// Keeps to the ring but for a notch round the far corner, where its rival starts, and so circles most of the city.
pub fn big_looper() -> Entrant {
    Entrant::in_process("big loop", |briefing| Box::new(Looper::new(briefing, 10)))
}

/// Works as if it had the first seat; from the second, the city looks the same turned round.
struct Looper {
    pose: Pose,
    size: Size,
    notch: i16,
    has_just_stepped: bool,
}

impl Looper {
    fn new(briefing: &Briefing, notch: i16) -> Self {
        Self { pose: Seat::Blue.start(briefing.size), size: briefing.size, notch, has_just_stepped: false }
    }

    fn is_in_notch(&self, at: Square) -> bool {
        at.row() > self.size.rows as i16 - self.notch && at.column() > self.size.columns as i16 - self.notch
    }
}

impl Robot for Looper {
    /// Keeps its left hand on the outer wall, the notch and whatever buildings are joined to those.
    fn next_move(&mut self, senses: &Senses) -> Move {
        let [left, front, _] = self.pose.in_sight();
        let chosen = if self.has_just_stepped && senses.left.is_open() && !self.is_in_notch(left) {
            Move::TurnLeft
        } else if senses.front.is_open() && !self.is_in_notch(front) {
            Move::AheadWithCrumbs
        } else {
            Move::TurnRight
        };
        match chosen {
            Move::AheadWithCrumbs => self.pose.at = front,
            _ => self.pose.facing = self.pose.facing.turned(if chosen == Move::TurnLeft { -1 } else { 1 }),
        }
        self.has_just_stepped = chosen == Move::AheadWithCrumbs;
        chosen
    }
}
