//! The legend: a picture of each thing on a board, with what it does.

use super::goal::{flag, pin};
use super::robot::{Figure, kit};
use crate::common::svg::{Layer, Spot};
use crate::common::words::capitalised;
use crate::race::narration::effect;
use crate::race::tile_look::{TileLook, Working};
use crate::rules::{Checkpoint, Direction, Goal, HouseRules, Out, Player, SquareAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specimen {
    Robot,
    Flag,
    Pad,
    LockedFlag,
    Start,
    Square(SquareAction),
    Several,
}

impl Specimen {
    pub const ALL: [Self; 13] = [
        Self::Robot,
        Self::Flag,
        Self::Pad,
        Self::LockedFlag,
        Self::Start,
        Self::Square(SquareAction::Block(Direction::North)),
        Self::Square(SquareAction::Move(Direction::East)),
        Self::Square(SquareAction::Push(Direction::North)),
        Self::Square(SquareAction::RotateLeft),
        Self::Square(SquareAction::RotateRight),
        Self::Square(SquareAction::Laser),
        Self::Square(SquareAction::Pit),
        Self::Several,
    ];

    /// Those that a race under these rules can have.
    pub fn under(rules: HouseRules) -> impl Iterator<Item = Self> {
        let has_pad = rules.checkpoint != Checkpoint::None;
        Self::ALL.into_iter().filter(move |specimen| has_pad || !matches!(specimen, Self::Pad | Self::LockedFlag))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Robot => "Robot",
            Self::Flag => "Flag",
            Self::Pad => "Pad",
            Self::LockedFlag => "Locked flag",
            Self::Start => "Start",
            Self::Square(action) => action.name(),
            Self::Several => "Several at once",
        }
    }

    pub fn meaning(self, rules: HouseRules) -> String {
        let meaning = match self {
            Self::Robot => "It drives and fires the way its arrow points.",
            Self::Flag => "End a round on your own flag to win.",
            Self::Pad => "End a round here before you go for your flag. A pin marks each robot's next goal.",
            Self::LockedFlag => "It does not count until its robot has passed the pad.",
            Self::Start if rules.out == Out::Reboots => {
                "Where a robot started. It reboots here until it has passed a pad."
            }
            Self::Start => "Where a robot started.",
            Self::Square(action) => &capitalised(&effect(action, rules)),
            Self::Several => "They act in the order pit, laser, gear, pusher, belt.",
        };
        meaning.to_owned()
    }

    pub fn layers(self, dark: bool) -> Vec<Layer> {
        use SquareAction::{Block, Laser, Move};
        let tile = match self {
            Self::Robot | Self::Flag | Self::LockedFlag | Self::Start => TileLook::default(),
            Self::Pad => TileLook::pad(),
            Self::Square(action) => TileLook::of(&[action]),
            Self::Several => TileLook::of(&[Move(Direction::East), Laser, Block(Direction::North)]),
        };
        let player = Player::One;
        let mut layers = tile.layers(dark, Working::default());
        match self {
            Self::Robot => {
                let spot = Spot::CENTRE.scaled(0.9);
                layers.push(spot.facing(Direction::East).put(kit(player).chassis));
                layers.extend(Figure::new(player).head_from_above(spot, [1.0, 0.0]));
            }
            Self::Flag => layers.extend(flag(player, None)),
            Self::Pad => layers.extend(pin(Spot::CENTRE.moved(-0.24, 0.0).scaled(1.1), player)),
            Self::LockedFlag => layers.extend(flag(player, Some(Goal::Pad))),
            Self::Start => layers.push(Spot::CENTRE.put(kit(player).start)),
            Self::Square(_) | Self::Several => {}
        }
        layers
    }
}
