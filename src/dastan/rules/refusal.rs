//! Why a step is not allowed.

use super::cell::Cell;
use super::options::{MoveOption, Slot};
use super::switches::Extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("{0} must come first")]
    ChanceDue(&'static str),
    #[error("chance cannot deal that here")]
    ImpossibleChance,
    #[error("the {0} extension is off")]
    SwitchedOff(Extension),
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("the player to move has no piece on {0}")]
    NoPiece(Cell),
    #[error("only slots 1 to 3 can make a move, not {0}")]
    SlotTooDeep(Slot),
    #[error("a {option} cannot go from {from} to {to}")]
    OutOfReach { option: MoveOption, from: Cell, to: Cell },
    #[error("a piece cannot land on its own side")]
    OwnPiece,
    #[error("only a player with no legal move may pass")]
    MustMove,

    #[error("only a player who stands on the bomb can throw it")]
    NoBomb,
    #[error("the bomb cannot be thrown at a Kotla or at the thrower's own pieces")]
    BadBombTarget,
    #[error("nobody can land on the inspection machine")]
    Machine,
    #[error("the two legs of a multi-move need different slots")]
    SameSlot,
    #[error("a multi-move needs a second leg")]
    SecondLegMissing,
    #[error("the first leg ends the game, so there is no second")]
    FirstLegEnds,
    #[error("each player has a mole only once a game")]
    MoleSpent,
    #[error("a Mirza or Giant cannot go under the board")]
    MirzaCannotDig,
    #[error("the player to move has no mole under {0}")]
    NoMole(Cell),
    #[error("a Kotla's foundations are too deep for a mole")]
    Foundations,
    #[error("chainmail stops any attack from the front")]
    Chainmail,
    #[error("each player has only two coats of chainmail")]
    NoChainmailLeft,
    #[error("that piece already wears chainmail")]
    AlreadyMailed,
    #[error("the Muraqib must be placed first")]
    MuraqibDue,
    #[error("a Muraqib is placed only before the first move")]
    MuraqibSettled,
    #[error("a Muraqib needs an empty square")]
    NotEmpty,
    #[error("each player has an Aqrab only once a game")]
    AqrabSpent,
    #[error("only a move of more than 2 squares can attack an Aqrab")]
    AqrabTooNear,
    #[error("the piece on {0} is paralysed by the Aqrab")]
    Paralysed(Cell),
    #[error("the Mirza can swap only once a turn")]
    AlreadySwapped,
    #[error("the Mirza needs another piece to swap with")]
    SwapWithItself,
}
