//! Alpha-beta over the real rules: exact to the end of the turn, and by sampled deals beyond it.

use std::collections::HashMap;
use std::sync::Arc;

use super::distance::Distances;
use super::knowledge::{Knowledge, OtherHand};
use crate::common::dice::Dice;
use crate::rules::reach::Reach;
use crate::rules::{Arena, Card, CardAction, HAND, Ignore, Phase, Player, Robot, Round};

/// How many next deals are imagined, with one, two and three rounds of this turn left. With the
/// turn's own lines, this fixes the number of positions searched.
const DEALS: [usize; 3] = [40, 20, 10];
/// How many rounds of each imagined deal are played out.
const ROUNDS_BEYOND: u8 = 2;
/// How many hands are imagined for an opponent whose cards are hidden.
const GUESSES: usize = 12;

// The weights of the estimate, chosen by duels.
const LEAD: f32 = 0.6;
const EACH_HEALTH: f32 = 0.05;
const LAST_HEALTH: f32 = 4.0;

/// How good a position is for one player: an estimate within ±1, or beyond ±2 for a certain result.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Value(f32);

impl Value {
    const WIN: f32 = 2.0;

    pub fn is_win(self) -> bool {
        self.0 >= Self::WIN
    }

    pub fn is_loss(self) -> bool {
        self.0 <= -Self::WIN
    }

    /// From -1 (lost) to 1 (won).
    pub fn advantage(self) -> f32 {
        self.0.clamp(-1.0, 1.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// This round only.
    Round,
    /// The rest of the turn, and into the next.
    Beyond,
}

/// A hand that is cheap to copy.
#[derive(Clone, Copy)]
struct Hand {
    cards: [Card; HAND],
    held: usize,
}

impl Hand {
    fn of(cards: &[Card]) -> Self {
        let mut hand = Self { cards: [Card::new(0, CardAction::Forward1); HAND], held: cards.len().min(HAND) };
        hand.cards[..hand.held].copy_from_slice(&cards[..hand.held]);
        hand
    }

    #[inline]
    fn without(mut self, index: usize) -> Self {
        self.held -= 1;
        self.cards[index] = self.cards[self.held];
        self
    }
}

#[derive(Clone, Copy)]
struct Position {
    round: Round,
    hands: [Hand; 2],
    rounds_left: u8,
    /// Whether the next deal is still to be looked into when the rounds run out.
    looks_beyond: bool,
}

pub(super) struct Judge<'a> {
    arena: Arena<'a>,
    reach: &'a Reach,
    distances: [Arc<Distances>; 2],
    player: Player,
    /// Every line is tried against the same imagined deals, so that luck does not choose between lines.
    deals: Vec<[Hand; 2]>,
    /// Many lines end a turn in the same position.
    prospects: HashMap<([Robot; 2], Player), f32>,
}

impl<'a> Judge<'a> {
    pub fn new(arena: Arena<'a>, reach: &'a Reach, distances: [Arc<Distances>; 2], player: Player) -> Self {
        Self { arena, reach, distances, player, deals: Vec::new(), prospects: HashMap::new() }
    }

    /// The value of each card in the hand. Unless `exact`, only the highest is sure to be more than a bound.
    pub fn values(&mut self, known: &Knowledge, depth: Depth, exact: bool) -> Vec<Value> {
        let mut dice = known.dice();
        let other_hands: Vec<Hand> = match &known.other_hand {
            OtherHand::Open(cards) => vec![Hand::of(cards)],
            OtherHand::Hidden { cards } => {
                let mut unseen = known.unseen.clone();
                (0..GUESSES).map(|_| Hand::of(sample(&mut unseen, *cards, &mut dice))).collect()
            }
        };
        let looks_beyond = depth == Depth::Beyond;
        if looks_beyond {
            let mut to_come = known.to_come.clone();
            let deals = DEALS[usize::from(known.rounds_left) - 1] / if other_hands.len() > 1 { 5 } else { 1 };
            let mut deal = || {
                let (one, two) = sample(&mut to_come, 2 * HAND, &mut dice).split_at(HAND);
                [Hand::of(one), Hand::of(two)]
            };
            self.deals = (0..deals).map(|_| deal()).collect();
        }

        let rounds_left = if looks_beyond { known.rounds_left } else { 1 };
        let mut totals = vec![0.0; known.hand.len()];
        for &other_hand in &other_hands {
            let mut hands = [other_hand; 2];
            hands[self.player] = Hand::of(&known.hand);
            let position = Position { round: known.round, hands, rounds_left, looks_beyond };
            let mut best = f32::NEG_INFINITY;
            for index in self.best_first(&position, self.player).into_iter().take(known.hand.len()) {
                // A card that is cut off comes back no higher than the floor, so keep that below the best.
                let floor = if exact || other_hands.len() > 1 { f32::NEG_INFINITY } else { best - 1e-4 };
                let value = self.after_playing(&position, self.player, index, floor, f32::INFINITY);
                best = best.max(value);
                // What is certain against one guess at the other hand is not certain.
                totals[index] += if other_hands.len() > 1 { value.clamp(-1.5, 1.5) } else { value };
            }
        }
        totals.into_iter().map(|total| Value(total / other_hands.len() as f32)).collect()
    }

    fn solve(&mut self, position: &Position, mut floor: f32, mut ceiling: f32) -> f32 {
        let mover = match position.round.next() {
            Phase::Play(mover) if position.rounds_left > 0 => mover,
            Phase::Over(outcome) => {
                // Win soon, lose late.
                let win = Value::WIN + f32::from(position.rounds_left);
                return if outcome.winner() == self.player { win } else { -win };
            }
            _ if position.looks_beyond => return self.prospect(position.round),
            _ => return self.estimate(&position.round),
        };
        let ours = mover == self.player;
        let mut best = if ours { f32::NEG_INFINITY } else { f32::INFINITY };
        for index in self.best_first(position, mover).into_iter().take(position.hands[mover].held) {
            let value = self.after_playing(position, mover, index, floor, ceiling);
            if ours {
                best = best.max(value);
                floor = floor.max(value);
            } else {
                best = best.min(value);
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        best
    }

    #[inline]
    fn after_playing(&mut self, position: &Position, mover: Player, index: usize, floor: f32, ceiling: f32) -> f32 {
        let mut after = *position;
        after.round.play(position.hands[mover].cards[index], &mut Ignore);
        after.hands[mover] = position.hands[mover].without(index);
        if after.round.next().is_resolving() {
            after.round.finish(self.arena, &mut Ignore);
            after.rounds_left -= 1;
        }
        self.solve(&after, floor, ceiling)
    }

    /// The places in the mover's hand, the cards that get it nearest its flag first: good moves early prune most.
    #[inline]
    fn best_first(&self, position: &Position, mover: Player) -> [usize; HAND] {
        let (hand, robot) = (&position.hands[mover], position.round.robots[mover]);
        let costs = hand.cards.map(|card| self.distances[mover].after(self.reach, robot, card.action()));
        let mut order = std::array::from_fn(|index| index);
        order[..hand.held].sort_unstable_by_key(|&index| (costs[index].to_bits(), index));
        order
    }

    /// The mean, over the imagined deals, of how the next turn opens from here.
    fn prospect(&mut self, round: Round) -> f32 {
        let key = (round.robots, round.first);
        if let Some(&known) = self.prospects.get(&key) {
            return known;
        }
        let mut total = 0.0;
        for deal in 0..self.deals.len() {
            let next_turn =
                Position { round, hands: self.deals[deal], rounds_left: ROUNDS_BEYOND, looks_beyond: false };
            total += self.solve(&next_turn, -1.0, 1.0).clamp(-1.0, 1.0);
        }
        let mean = total / self.deals.len() as f32;
        self.prospects.insert(key, mean);
        mean
    }

    /// Judges by distance and health alone. Only exact arithmetic is used, so every machine agrees.
    #[inline]
    fn estimate(&self, round: &Round) -> f32 {
        let sides = [self.player, self.player.other()];
        let [ours, theirs] = sides.map(|player| self.distances[player].from(round.robots[player]));
        // A lead is the safer, the less of the race is left.
        let lead = LEAD * (theirs - ours) / (1.0 + ours.min(theirs)).sqrt();
        // The last points of health are worth the most.
        let [our_health, their_health] = sides.map(|player| {
            let spare = (round.robots[player].health() - self.arena.rules.least_health()).max(0) as f32;
            EACH_HEALTH * spare - LAST_HEALTH / (spare + 2.0)
        });
        let edge = lead + our_health - their_health;
        edge / (1.0 + edge * edge).sqrt()
    }
}

/// That many cards chosen by chance, or all of them if there are fewer.
fn sample<'a>(cards: &'a mut [Card], count: usize, dice: &mut Dice) -> &'a [Card] {
    let count = count.min(cards.len());
    for place in 0..count {
        cards.swap(place, place + dice.below(cards.len() - place));
    }
    &cards[..count]
}
