//! What one player may know. Whatever is not copied in here, the computer cannot use.

use crate::common::dice::Dice;
use crate::rules::{Card, GameState, Hands, Player, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub(super) player: Player,
    pub(super) round: Round,
    pub(super) rounds_left: u8,
    pub(super) hand: Vec<Card>,
    pub(super) other_hand: OtherHand,
    /// The cards whose place is unknown, sorted.
    pub(super) unseen: Vec<Card>,
    /// The cards that the next deal may bring, sorted.
    pub(super) to_come: Vec<Card>,
    seed: u64,
    turn: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum OtherHand {
    Open(Vec<Card>),
    Hidden { cards: usize },
}

impl Knowledge {
    pub fn of(game: &GameState, player: Player) -> Self {
        let other_hand = match game.arena().rules.hands {
            Hands::Open => OtherHand::Open(game.hand(player.other())),
            Hands::Hidden => OtherHand::Hidden { cards: game.hand_ids(player.other()).len() },
        };
        let unseen = game.unseen_by(player);
        // When the deck is about to be reshuffled, any card may come.
        let to_come = if game.undealt_ids().len() < 10 { game.deck().cards().to_vec() } else { unseen.clone() };
        let (round, rounds_left, hand) = (game.round(), game.rounds_left(), game.hand(player));
        Self { player, round, rounds_left, hand, other_hand, unseen, to_come, seed: game.seed(), turn: game.turn() }
    }

    /// The computer's own dice for this decision, which have nothing in common with the dealer's.
    pub(super) fn dice(&self) -> Dice {
        let decision = u64::from(self.turn) * 8 + u64::from(self.rounds_left) * 2 + self.player as u64;
        Dice::new(self.seed, "computer", decision)
    }
}
