//! What the rules report. Events hold no secrets, so anything may show them.

use super::action::Move;
use super::cell::Cell;
use super::options::{MoveOption, Slot};
use super::piece::{Piece, Rank};
use super::side::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    OfferTaken {
        player: Side,
        slot: Slot,
        option: MoveOption,
        replaced: MoveOption,
    },
    OfferDrawn(MoveOption),
    Moved {
        piece: Piece,
        rank: Rank,
        option: MoveOption,
        path: Move,
    },
    Removed {
        piece: Piece,
        rank: Rank,
        at: Cell,
        cause: Cause,
    },
    KotlaTaken {
        owner: Side,
        at: Cell,
        cause: Cause,
    },
    Scored {
        player: Side,
        points: i32,
        reason: Reason,
    },
    Passed(Side),
    Ended(Outcome),

    Damaged {
        piece: Piece,
        rank: Rank,
        at: Cell,
        damage: u8,
        left: u8,
    },
    BombAppeared {
        player: Side,
        at: Cell,
    },
    BombThrown {
        player: Side,
        from: Cell,
        to: Cell,
    },
    /// The bomb has changed hands; both players hold it on a shared square, and neither when it lies alone.
    BombHeld {
        holders: BySide<bool>,
        at: Cell,
    },
    BombExploded(Cell),
    MachineArrived(Cell),
    MachineStepped {
        from: Cell,
        to: Cell,
    },
    MachineLeft {
        at: Cell,
        with_bomb: bool,
    },
    MachineDestroyed(Cell),
    GiantFormed {
        player: Side,
        at: Cell,
    },
    /// Which piece wears it is the secret.
    ChainmailWorn(Side),
    TurnedBack {
        attacker: Piece,
        from: Cell,
        wearer: Cell,
    },
    MuraqibPlaced {
        player: Side,
        at: Cell,
    },
    MuraqibWatching {
        player: Side,
        watching: bool,
    },
    MuraqibWarned {
        player: Side,
        threat: Threat,
    },
    AqrabMade {
        player: Side,
        at: Cell,
    },
    Paralysed {
        piece: Piece,
        rank: Rank,
        at: Cell,
        paralysed: bool,
    },
    Swapped {
        mirza: Piece,
        other: Piece,
        from: Cell,
        to: Cell,
    },
}

/// Why something left the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Capture,
    Blast,
    Machine,
    /// It became part of a Giant.
    Merger,
}

/// Why a score changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Offer(Slot),
    Move(Slot),
    MultiMove,
    Capture(Rank),
    OwnKotla,
    EnemyKotla,
}

/// An attack that the piece on `from` could make on the piece on `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub from: Cell,
    pub target: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

/// What ended a game. Each player named is the one whose Mirza, Kotla or resignation it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    MirzaLost(Side),
    MirzaOnEnemyKotla(Side),
    KotlaLostToGiant(Side),
    KotlaLostToMachine(Side),
    MirzaLostToMachine(Side),
    Resignation(Side),
    TwoPasses,
    MoveLimit,
}

/// Where events go.
pub trait Sink {
    /// When false, the rules skip work that serves only to report.
    const LISTENING: bool;

    fn report(&mut self, event: Event);
}

impl Sink for Vec<Event> {
    const LISTENING: bool = true;

    fn report(&mut self, event: Event) {
        self.push(event);
    }
}

/// The sink of a search, which costs nothing.
pub struct Silent;

impl Sink for Silent {
    const LISTENING: bool = false;

    #[inline]
    fn report(&mut self, _: Event) {}
}
