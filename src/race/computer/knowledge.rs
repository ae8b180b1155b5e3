//! What one player may know. Whatever is not copied in here, the computer cannot use.

use crate::common::dice::{Dice, DiceBag};
use crate::common::player::ByPlayer;
use crate::rules::{Card, GameState, Hand, Hands, HouseRules, Player, Round};

pub(super) type Deal = ByPlayer<Hand<Card>>;

/// It never holds another's program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub(super) player: Player,
    pub(super) round: Round,
    pub(super) rounds_left: u8,
    pub(super) hand: Hand<Card>,
    pub(super) others: OtherHands,
    /// The cards that the next deal may bring, in an order that gives nothing away.
    pub(super) to_come: Vec<Card>,
    dice: DecisionDice,
    turn: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum OtherHands {
    Open(ByPlayer<Hand<Card>>),
    /// Each has that many of the cards whose place is unknown, which are sorted.
    Hidden {
        cards: ByPlayer<usize>,
        unseen: Vec<Card>,
    },
}

impl Knowledge {
    pub fn of(game: &GameState, player: Player) -> Self {
        // When the deck is about to be reshuffled, any card may come.
        let runs_out = game.undealt_ids().len() < game.round().order.len() * usize::from(game.arena().rules.hand);
        let to_come = if runs_out { game.deck().cards().to_vec() } else { game.unseen_by(player) };
        Self { to_come, ..Self::of_this_turn(game, player, DecisionDice::new(game.seed())) }
    }

    /// As [`Self::of`], but without the cards of the next deal, which are slow to list and only `hard` uses.
    pub(super) fn of_this_turn(game: &GameState, player: Player, dice: DecisionDice) -> Self {
        let others = match game.arena().rules.hands {
            Hands::Open => open_hands(game),
            Hands::Hidden => OtherHands::Hidden {
                cards: ByPlayer::from_fn(game.racers(), |player| game.hand_ids(player).len()),
                unseen: game.unseen_by(player),
            },
        };
        Self {
            player,
            round: game.round(),
            rounds_left: game.rounds_left(),
            hand: cards_held(game, player),
            others,
            to_come: Vec::new(),
            dice,
            turn: game.turn(),
        }
    }

    /// As if the other hands lay open.
    pub(super) fn with_hands_in_sight(self, game: &GameState) -> Self {
        Self { others: open_hands(game), ..self }
    }

    /// The cards at those places of the hand.
    pub(super) fn cards(&self, places: &[usize]) -> Vec<Card> {
        places.iter().map(|&place| self.hand[place]).collect()
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.others, OtherHands::Open(_))
    }

    /// The one other robot that is racing, if there are no more.
    pub(super) fn lone_rival(&self) -> Option<Player> {
        match *self.round.order {
            [first, second] => Some(if first == self.player { second } else { first }),
            _ => None,
        }
    }

    /// Next deals for this player and a lone rival. Every line meets the same, so that luck does not choose between lines.
    pub(super) fn imagine_deals(&self, rival: Player, rules: HouseRules, deals: usize, dice: &mut Dice) -> Vec<Deal> {
        let mut to_come = self.to_come.clone();
        let deal = |_| {
            let cards = dice.sample(&mut to_come, 2 * usize::from(rules.hand));
            let (one, two) = cards.split_at(cards.len() / 2);
            let mut hands = ByPlayer::same(self.round.robots.count(), hand_of(two));
            hands[self.player.min(rival)] = hand_of(one);
            hands
        };
        (0..deals).map(deal).collect()
    }

    /// One of that many options, at random.
    pub(super) fn pick(&self, options: usize) -> usize {
        self.dice.0.below(decision(self.turn, self.rounds_left, self.player), options)
    }

    pub(super) fn dice(&self) -> Dice {
        self.dice.0.dice(decision(self.turn, self.rounds_left, self.player))
    }
}

pub(super) fn hand_of(cards: &[Card]) -> Hand<Card> {
    cards.iter().copied().collect()
}

fn cards_held(game: &GameState, player: Player) -> Hand<Card> {
    game.hand_ids(player).iter().map(|&id| game.card(id)).collect()
}

fn open_hands(game: &GameState) -> OtherHands {
    OtherHands::Open(ByPlayer::from_fn(game.racers(), |player| cards_held(game, player)))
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

/// A different number for each decision of a game. Players 3 and 4 have theirs far above those of 1 and 2.
#[inline]
fn decision(turn: u32, rounds_left: u8, player: Player) -> u64 {
    let seat = player as u64;
    ((seat / 2) << 40) + u64::from(turn) * 8 + u64::from(rounds_left) * 2 + seat % 2
}
