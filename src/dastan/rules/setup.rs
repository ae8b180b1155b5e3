//! How a game starts: what the players choose, and the draft of a starting board that follows from it.

use super::cell::{Cell, CellSet};
use super::extensions::formations::Formation;
use super::geometry::{BadSize, Geometry};
use super::options::{MoveOption, Queue};
use super::piece::Piece;
use super::switches::{Extension, Extensions};
use crate::common::dice::Dice;
use crate::common::grid::Size;
use crate::common::player::Player;

pub const STARTING_SCORE: i32 = 100;
pub const FIRST_OFFER: MoveOption = MoveOption::Jazair;

/// What a new-game form or a command line decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub size: Size,
    pub extensions: Extensions,
    /// `None` leaves a player's formation to chance. Without the formations extension both are standard.
    pub formations: [Option<Formation>; 2],
    /// The number of plies after which the score decides.
    pub limit: Option<u32>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { size: Size::square(6), extensions: Extensions::NONE, formations: [None; 2], limit: None }
    }
}

/// The actual start of a game. It may be wrong: [`Position::start`](super::Position::start) is the gate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub extensions: Extensions,
    pub limit: Option<u32>,
    pub armies: [Army; 2],
    pub first: Player,
    pub offer: MoveOption,
}

impl Setup {
    /// Whether the scores, the first player and the offer are those of any new game.
    pub fn opens_as_usual(&self) -> bool {
        self.armies.iter().all(|army| army.score == STARTING_SCORE)
            && self.first == Player::One
            && self.offer == FIRST_OFFER
    }

    /// The formation that a player starts in. There is none without that extension, or in a puzzle.
    pub fn formation(&self, player: Player) -> Option<Formation> {
        if !self.extensions.has(Extension::Formations) {
            return None;
        }
        let geometry = Geometry::of(self.size, false).ok()?;
        let cells: CellSet = self.armies[player].pieces.iter().copied().collect();
        Formation::ALL.into_iter().find(|formation| formation.cells(geometry, player) == cells)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army {
    pub mirza: Cell,
    pub pieces: Vec<Cell>,
    pub queue: Queue,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupFault {
    #[error(transparent)]
    Size(#[from] BadSize),
    #[error("{1} is off the board")]
    OffBoard(Player, Cell),
    #[error("two pieces start on {1}")]
    Crowded(Player, Cell),
    #[error("{0} has more than {most} pieces besides the Mirza", most = Piece::A_SIDE - 1)]
    TooManyPieces(Player),
    #[error("the Mirza of {0} starts on an enemy Kotla")]
    MirzaOnEnemyKotla(Player),
    #[error("a move limit is at least 1 ply")]
    ZeroLimit,
}

impl Choices {
    /// Lays out the board. The seed settles open formations, and which of two Kotlas a Mirza starts in.
    pub fn deal(&self, seed: u64) -> Result<Setup, BadSize> {
        let geometry = Geometry::of(self.size, false)?;
        let army = |player: Player| {
            let roll = |purpose: &str, sides: usize| Dice::new(seed, purpose, player.number().into()).below(sides);
            let formation = match self.formations[player] {
                _ if !self.extensions.has(Extension::Formations) => Formation::Standard,
                Some(chosen) => chosen,
                None => Formation::ALL[roll("formation", Formation::ALL.len())],
            };
            let kotlas: Vec<Cell> = geometry.kotlas(player).iter().collect();
            let mirza = kotlas[roll("mirza", kotlas.len())];
            let pieces = formation.cells(geometry, player).iter().collect();
            Army { mirza, pieces, queue: Queue::starting(player), score: STARTING_SCORE }
        };
        Ok(Setup {
            size: self.size,
            extensions: self.extensions,
            limit: self.limit,
            armies: Player::BOTH.map(army),
            first: Player::One,
            offer: FIRST_OFFER,
        })
    }
}
