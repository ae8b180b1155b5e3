//! What the rules report. Animation, log, preview and replay are all built from these.

use super::cards::Card;
use super::robot::Robot;
use crate::common::grid::{Direction, Square};
use crate::common::player::Player;

/// Something that happened. Later releases may add kinds and fields, so match with `..` and a `_` arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The opening draw of a game for two: player 1's card and player 2's, and who is therefore first.
    #[non_exhaustive]
    Drew { cards: [Card; 2], first: Player },
    /// A robot was put on its corner.
    #[non_exhaustive]
    Placed { player: Player, robot: Robot },
    /// The deck ran out, and that many discarded cards became the deck.
    #[non_exhaustive]
    Reshuffled { cards: usize },
    /// The hands for a turn, counted from 1, were dealt, with that many cards in each.
    #[non_exhaustive]
    Dealt { turn: u32, cards: usize },
    /// A card was played face up.
    #[non_exhaustive]
    Played { player: Player, card: Card },
    /// In a game for two, both cards are down, with these speeds (player 1's first), and the order is settled.
    #[non_exhaustive]
    Ordered { first: Player, speeds: [u32; 2] },
    /// A robot made one step. `other` is the one that shoved it, if any.
    #[non_exhaustive]
    Moved { player: Player, from: Square, way: Direction, by: Force, other: Option<Player> },
    /// A robot made that many clockwise quarter turns (negative for left), and now faces `to`.
    #[non_exhaustive]
    Turned { player: Player, quarters: i8, to: Direction, by: Force },
    /// A robot failed to step that way, shoved by `other` if by anyone. The damage that follows says what stopped it.
    #[non_exhaustive]
    Bumped { player: Player, way: Direction, by: Force, other: Option<Player> },
    /// A robot on the square `at` lost `amount`, and has `health` left. `other` shot it, or collided with it.
    #[non_exhaustive]
    Damaged { player: Player, at: Square, amount: i32, health: i32, cause: Cause, other: Option<Player> },
    /// A robot fell down the pit `at`, or from there over the edge, and has `health` left.
    #[non_exhaustive]
    Fell { player: Player, at: Square, over_edge: Option<Direction>, health: i32 },
    /// A robot fell before it could carry out its card.
    #[non_exhaustive]
    LostCard { player: Player },
    /// A robot fired. `to` is the last square that the beam entered, or its own, and `other` is whom it hit.
    #[non_exhaustive]
    Fired { player: Player, from: Square, way: Direction, to: Square, end: BeamEnd, other: Option<Player> },
    /// The game is over.
    #[non_exhaustive]
    Ended { outcome: Outcome },
    /// A robot ended the round on the checkpoint's pad. Its flag now counts, and `at` is its home.
    #[non_exhaustive]
    Passed { player: Player, at: Square },
    /// A robot that was out on `from` has returned, and is now as `robot` says.
    #[non_exhaustive]
    Rebooted { player: Player, from: Square, robot: Robot },
    /// In a game for three or four, all the cards are down, and that speed puts a player in that place, from 1.
    #[non_exhaustive]
    Ranked { player: Player, place: u8, speed: u32 },
    /// In a game for three or four, a player has left the game, and their robot the board.
    #[non_exhaustive]
    Left { player: Player },
    /// In the opening draw of a game for three or four, that card puts a player in that place, from 1.
    #[non_exhaustive]
    DrewPlace { player: Player, card: Card, place: u8 },
    /// A player has committed a program, whose cards stay secret.
    #[non_exhaustive]
    Committed { player: Player },
    /// Each program's card for that round of the turn, from 1, is turned up. [`Self::Played`] follows for each.
    #[non_exhaustive]
    Revealed { round: u8 },
}

impl Event {
    /// Whether this settles a round's order, which happens once in each round.
    #[inline]
    pub(crate) const fn settles_order(self) -> bool {
        matches!(self, Self::Ordered { .. } | Self::Ranked { place: 1, .. })
    }

    /// Whether this and the next event are steps of one robot's card.
    pub(crate) fn is_same_drive(&self, next: &Self) -> bool {
        match (*self, *next) {
            (Self::Moved { player, by: Force::Card, .. }, Self::Moved { player: also, by: Force::Card, .. }) => {
                player == also
            }
            _ => false,
        }
    }

    /// How the game ended, if this is its end.
    pub(crate) const fn outcome(self) -> Option<Outcome> {
        if let Self::Ended { outcome } = self { Some(outcome) } else { None }
    }

    /// Where a robot was run into or shot by another. A round with any such event has contact.
    #[inline]
    pub(crate) const fn contact(self) -> Option<Square> {
        match self {
            Self::Damaged { at, cause: Cause::Collision | Cause::Shot, .. } => Some(at),
            _ => None,
        }
    }
}

/// What moved or turned a robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Force {
    /// Its own card.
    Card,
    /// Another robot.
    Shove,
    /// A Push square.
    Pusher,
    /// A Move square.
    Belt,
    /// A Rotate square.
    Gear,
}

/// Why a robot lost health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It ran, or was forced, into a wall.
    Wall,
    /// It ran, or was forced, into the board's edge.
    Edge,
    /// It ran into another robot, or another into it.
    Collision,
    /// A Push square struck it.
    Pusher,
    /// It stood on a Laser square.
    LaserSquare,
    /// Another robot shot it.
    Shot,
}

/// What stopped a beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BeamEnd {
    /// Another robot.
    Robot,
    /// A wall.
    Wall,
    /// Nothing: it left the board.
    Edge,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Victory {
    /// The last other robot fell.
    Fall,
    /// The last other robot ran out of health, or found no square on which to reboot.
    Knockout,
    /// The winner ended a round on its destination.
    Destination,
}

/// Who won, and how. There are no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winner: Player,
    /// The last to leave, if that ended the game.
    pub(crate) loser: Option<Player>,
    pub(crate) by: Victory,
    /// Another robot met the same end as the winner's, and player order decided.
    pub(crate) by_order: bool,
    /// The loser found no square on which to reboot.
    pub(crate) stranded: bool,
}

impl Outcome {
    /// Who won.
    pub const fn winner(self) -> Player {
        self.winner
    }

    /// How they won.
    pub const fn by(self) -> Victory {
        self.by
    }
}

/// Where events go. A sink that only counts a few kinds pays nothing for the rest.
pub trait Sink {
    /// False lets the rules skip a beam that cannot hit, which then goes unreported.
    const LISTENS: bool = true;

    fn report(&mut self, event: Event);
}

impl Sink for Vec<Event> {
    fn report(&mut self, event: Event) {
        self.push(event);
    }
}

/// The sink for search, which compiles to nothing.
pub struct Ignore;

impl Sink for Ignore {
    const LISTENS: bool = false;

    #[inline]
    fn report(&mut self, _event: Event) {}
}
