//! What one player may know. Whatever is not copied in here, the computer cannot use.

use crate::common::dice::{Dice, DiceBag};
use crate::rules::{Card, GameState, Hand, Hands, Player, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub(super) player: Player,
    pub(super) round: Round,
    pub(super) rounds_left: u8,
    pub(super) hand: Hand<Card>,
    pub(super) other_hand: OtherHand,
    /// The cards that the next deal may bring, sorted.
    pub(super) to_come: Vec<Card>,
    dice: DecisionDice,
    turn: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum OtherHand {
    Open(Hand<Card>),
    /// That many of the cards whose place is unknown, which are sorted.
    Hidden {
        cards: usize,
        unseen: Vec<Card>,
    },
}

impl Knowledge {
    pub fn of(game: &GameState, player: Player) -> Self {
        // When the deck is about to be reshuffled, any card may come.
        let runs_out = game.undealt_ids().len() < 2 * usize::from(game.arena().rules.hand);
        let to_come = if runs_out { game.deck().cards().to_vec() } else { game.unseen_by(player) };
        Self { to_come, ..Self::of_this_turn(game, player, DecisionDice::new(game.seed())) }
    }

    /// As [`Self::of`], but without the cards of the next deal, which are slow to list and only `hard` uses.
    pub(super) fn of_this_turn(game: &GameState, player: Player, dice: DecisionDice) -> Self {
        let hand = |player| game.hand_ids(player).iter().map(|&id| game.card(id)).collect();
        let other_hand = match game.arena().rules.hands {
            Hands::Open => OtherHand::Open(hand(player.other())),
            Hands::Hidden => {
                OtherHand::Hidden { cards: game.hand_ids(player.other()).len(), unseen: game.unseen_by(player) }
            }
        };
        Self {
            player,
            round: game.round(),
            rounds_left: game.rounds_left(),
            hand: hand(player),
            other_hand,
            to_come: Vec::new(),
            dice,
            turn: game.turn(),
        }
    }

    /// As if the other hand lay open.
    pub(super) fn with_hands_in_sight(self, game: &GameState) -> Self {
        let other_hand = game.hand_ids(self.player.other()).iter().map(|&id| game.card(id)).collect();
        Self { other_hand: OtherHand::Open(other_hand), ..self }
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.other_hand, OtherHand::Open(_))
    }

    /// One of that many options, at random.
    pub(super) fn pick(&self, options: usize) -> usize {
        self.dice.0.below(decision(self.turn, self.rounds_left, self.player), options)
    }

    pub(super) fn dice(&self) -> Dice {
        self.dice.0.dice(decision(self.turn, self.rounds_left, self.player))
    }
}

/// The computer's own dice for each decision of a game, which have nothing in common with the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DecisionDice(DiceBag);

impl DecisionDice {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(DiceBag::new(seed, "computer"))
    }

    /// One of that many options, for the decision that `player` now has to make.
    #[inline]
    pub fn pick(self, game: &GameState, player: Player, options: usize) -> usize {
        self.0.below(decision(game.turn(), game.rounds_left(), player), options)
    }
}

/// A different number for each decision of a game.
#[inline]
fn decision(turn: u32, rounds_left: u8, player: Player) -> u64 {
    u64::from(turn) * 8 + u64::from(rounds_left) * 2 + player as u64
}
