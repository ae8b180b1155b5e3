//! What can happen next: a player's action, or something that chance deals.

use super::cell::Cell;
use super::options::{MoveOption, Slot};

/// Where a move starts and ends, above the board or below it. All but `Over` need the mole extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Over,
    Dive,
    Tunnel,
    Surface,
}

impl Way {
    #[inline]
    pub const fn ends_above(self) -> bool {
        matches!(self, Self::Over | Self::Surface)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub slot: Slot,
    pub from: Cell,
    pub to: Cell,
    pub way: Way,
}

/// Half of a multi-move. Both legs name slots as the queue stood before the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    pub slot: Slot,
    pub to: Cell,
}

impl Leg {
    pub const fn starting_at(self, from: Cell) -> Move {
        Move { slot: self.slot, from, to: self.to, way: Way::Over }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MultiMove {
    pub from: Cell,
    pub first: Leg,
    /// Absent exactly when the first leg ends the game.
    pub second: Option<Leg>,
}

/// Something that the player to move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    MultiMove(MultiMove),
    Pass,
    Resign,
    TakeOffer(Slot),
    ThrowBomb(Cell),
    WearChainmail(Cell),
    MakeAqrab(Cell),
    SwapMirza(Cell),
    PlaceMuraqib(Cell),
}

/// The result of a roll. It is a step of its own, so that a history never rolls twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chance {
    /// The offer that follows one that was taken.
    Offer(MoveOption),
    /// Where a bomb appears as a turn opens, if one does.
    Bomb(Option<Cell>),
    /// Whether the bomb goes off as a turn closes.
    Blast(bool),
    /// Where the inspection machine starts, or steps.
    Machine(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Action(Action),
    Chance(Chance),
}

impl From<Action> for Step {
    #[inline]
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Chance> for Step {
    #[inline]
    fn from(chance: Chance) -> Self {
        Self::Chance(chance)
    }
}
