//! What a move brought about, beyond a plain step or turn.

use super::seat::Seat;
use crate::common::grid::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Building,
    Robot(Seat),
    OuterWall,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The step was illegal, and became a skip.
    Blocked(Obstacle),
    /// The robot stepped without crumbs, so those that it had laid vanished.
    Abandoned {
        crumbs: usize,
    },
    /// The robot stepped back onto the cell that it came from.
    Backtracked {
        crumbs: usize,
    },
    Captured {
        circuit: Vec<Square>,
        buildings: usize,
        points: u32,
    },
    /// The loop held buildings of other robots. `spoiler` is the first of them in reading order.
    Denied {
        circuit: Vec<Square>,
        spoiler: Square,
        owner: Seat,
        points_missed: u32,
    },
    /// The loop held no unowned building, and nobody else's.
    NothingInside {
        circuit: Vec<Square>,
    },
}

impl Event {
    /// The cells of the loop that was closed, in the order driven.
    pub fn circuit(&self) -> Option<&[Square]> {
        match self {
            Self::Captured { circuit, .. } | Self::Denied { circuit, .. } | Self::NothingInside { circuit } => {
                Some(circuit)
            }
            Self::Blocked(_) | Self::Abandoned { .. } | Self::Backtracked { .. } => None,
        }
    }
}
