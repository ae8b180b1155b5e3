//! Alpha-beta over the real rules, for two robots and single cards: exact to the end of the turn, and by sampled
//! deals beyond it.
//!
//! A turn is one deal of cards and three rounds. In each round both players play one card of their hand.

use std::collections::HashMap;

use super::distance::Course;
use super::estimate::Form;
use super::knowledge::{Deal, Knowledge, OtherHands, hand_of};
use crate::common::player::ByPlayer;
use crate::rules::reach::Reach;
use crate::rules::{Arena, Card, Hand, HouseRules, Ignore, Out, Phase, Player, Robot, Round};

/// How many next deals are imagined, with one, two and three rounds of this turn left.
const DEALS: [usize; 3] = [64, 32, 16];
/// How many rounds of each imagined deal are played out.
const ROUNDS_BEYOND: u8 = 2;
/// In an imagined deal, only this many of the most promising cards of a hand are tried.
const CARDS_BEYOND: usize = 5;
/// We assume that the next deal moves an estimate by no more than this. If even that much would not change which card
/// is chosen, the next deal is not looked into.
const MOST_CHANGE_BY_NEXT_DEAL: f32 = 0.3;
/// After playing out this many rounds, a search looks into the next deal no more, though it still solves the turn.
/// That bounds its time.
const MOST_ROUNDS: u32 = 1_000_000;
/// The same, for a search that must value every card exactly, as a review or a guess at a hidden hand does.
const MOST_ROUNDS_FOR_EVERY_CARD: u32 = 3_500_000;
/// How many hands are imagined for an opponent whose cards are hidden.
const GUESSES: usize = 12;
/// Each guess is a whole search, so with guesses [`DEALS`] are divided by this.
const DEALS_DIVISOR_WHEN_GUESSING: usize = 4;
/// For [`Value::chance`], fitted to games between medium computers in `tests/chances.rs`.
const STEEPNESS_WHEN_OUT_LOSES: f32 = 0.75;
const STEEPNESS_WITH_REBOOTS: f32 = 1.05;
/// What a win against one guessed hand counts for. It is less than [`Value::WIN`], as the guess may be wrong.
const WIN_AGAINST_A_GUESS: f32 = 1.5;
/// Less than any difference between two cards that matters.
const HAIR: f32 = 1e-4;

/// How good a position is for one player. An estimate is within ±1, a mean over guessed hands within ±1.5, and a
/// forced win or loss at ±2 or beyond.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Value(f32);

impl Value {
    const WIN: f32 = 2.0;

    pub(super) fn of_chance(chance: f32) -> Self {
        Self(2.0 * chance - 1.0)
    }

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

    /// About how much more than even the chance of winning is. A forced result lies far beyond any estimate.
    pub(super) fn as_lead(self) -> f32 {
        self.0 / 2.0
    }

    /// The chance of winning, from 0 to 1. A forced result counts as certain.
    pub fn chance(self, rules: HouseRules) -> f32 {
        self.chance_at(match rules.out {
            Out::Loses => STEEPNESS_WHEN_OUT_LOSES,
            Out::Reboots => STEEPNESS_WITH_REBOOTS,
        })
    }

    /// An S-shaped curve from (-1, 0) to (1, 1), which is straight at a steepness of 1.
    pub fn chance_at(self, steepness: f32) -> f32 {
        let ours = (1.0 + self.advantage()).powf(steepness);
        let theirs = (1.0 - self.advantage()).powf(steepness);
        ours / (ours + theirs)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// This round only.
    Round,
    /// The rest of the turn.
    Turn,
    /// The rest of the turn, and into the next.
    Beyond,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Only the best card's value is exact. The others may be too high, though never as high as that.
    BestCard,
    EveryCard,
}

/// What a search of one turn's cards holds fixed.
struct Turn<'a> {
    hands: ByPlayer<&'a [Card]>,
    /// The most cards to try at each choice.
    breadth: usize,
    /// The deals to look into when the rounds run out. With none, the position is estimated.
    next_deals: &'a [Deal],
}

#[derive(Clone, Copy)]
struct Position {
    round: Round,
    /// For each player, a bit for each place in the hand whose card has been played.
    played: ByPlayer<u8>,
    rounds_left: u8,
}

/// A card to try.
#[derive(Clone, Copy)]
struct Try {
    /// Its place in the hand.
    index: u8,
    /// How far from its aim it leaves the robot. Distances are positive, so their bits sort as they do, and faster.
    distance_bits: u32,
}

/// The values between which a result still matters.
#[derive(Clone, Copy)]
struct Window {
    floor: f32,
    ceiling: f32,
}

/// Values the cards of one player, for one decision.
pub(super) struct Judge<'a> {
    arena: Arena<'a>,
    reach: &'a Reach,
    courses: ByPlayer<&'a Course>,
    player: Player,
    rival: Player,
    /// What [`Self::prospect`] has worked out, by robots and first player: many lines end a turn the same way.
    prospects: HashMap<(ByPlayer<Robot>, Player), f32>,
    rounds_allowed: u32,
}

impl<'a> Judge<'a> {
    pub fn new(
        arena: Arena<'a>,
        reach: &'a Reach,
        courses: ByPlayer<&'a Course>,
        player: Player,
        rival: Player,
    ) -> Self {
        Self { arena, reach, courses, player, rival, prospects: HashMap::new(), rounds_allowed: 0 }
    }

    /// The value of each card in the hand. Against a hidden hand every card is valued, whatever is `wanted`.
    pub fn values(&mut self, known: &Knowledge, depth: Depth, wanted: Wanted) -> Hand<Value> {
        let mut dice = known.dice();
        let rounds_left = if depth == Depth::Round { 1 } else { known.rounds_left };
        let start = Position { round: known.round, played: self.courses.map(|_| 0), rounds_left };
        let deals = if depth == Depth::Beyond { DEALS[usize::from(known.rounds_left) - 1] } else { 0 };
        self.rounds_allowed = match (&known.others, wanted) {
            (OtherHands::Open(_), Wanted::BestCard) => MOST_ROUNDS,
            _ => MOST_ROUNDS_FOR_EVERY_CARD,
        };
        match &known.others {
            OtherHands::Open(hands) => {
                let deals = known.imagine_deals(self.rival, self.arena.rules, deals, &mut dice);
                self.values_against(&self.turn(known, &hands[self.rival], &deals), &start, wanted)
            }
            OtherHands::Hidden { cards, unseen } => {
                let mut unseen = unseen.clone();
                let guesses: Vec<_> =
                    (0..GUESSES).map(|_| hand_of(dice.sample(&mut unseen, cards[self.rival]))).collect();
                let deals =
                    known.imagine_deals(self.rival, self.arena.rules, deals / DEALS_DIVISOR_WHEN_GUESSING, &mut dice);
                let mut totals: Hand<f32> = known.hand.iter().map(|_| 0.0).collect();
                for guess in &guesses {
                    let values = self.values_against(&self.turn(known, guess, &deals), &start, Wanted::EveryCard);
                    for (total, Value(value)) in totals.iter_mut().zip(values) {
                        *total += value.clamp(-WIN_AGAINST_A_GUESS, WIN_AGAINST_A_GUESS);
                    }
                }
                totals.into_iter().map(|total| Value(total / GUESSES as f32)).collect()
            }
        }
    }

    fn turn<'t>(&self, known: &'t Knowledge, other_hand: &'t [Card], next_deals: &'t [Deal]) -> Turn<'t> {
        let mut hands = ByPlayer::same(self.courses.count(), other_hand);
        hands[self.player] = &known.hand;
        Turn { hands, breadth: usize::MAX, next_deals }
    }

    fn values_against(&mut self, turn: &Turn, start: &Position, wanted: Wanted) -> Hand<Value> {
        let mut values: Hand<Value> = turn.hands[self.player].iter().map(|_| Value(0.0)).collect();
        let mut window = Window { floor: f32::NEG_INFINITY, ceiling: f32::INFINITY };
        for Try { index, .. } in self.best_first(turn, start, self.player) {
            let value = self.after_playing(turn, start, self.player, index, window);
            values[usize::from(index)] = Value(value);
            if wanted == Wanted::BestCard {
                // A card that is cut off comes back no higher than the floor, so keep that below the best.
                window.floor = window.floor.max(value - HAIR);
            }
        }
        values
    }

    #[inline]
    fn solve(&mut self, turn: &Turn, position: &Position, window: Window) -> f32 {
        match position.round.next() {
            Phase::Play(mover) if position.rounds_left > 0 => self.best_for(turn, position, mover, window),
            Phase::Over(outcome) => {
                // Win soon, lose late.
                let win = Value::WIN + f32::from(position.rounds_left);
                if outcome.winner() == self.player { win } else { -win }
            }
            _ => {
                let form = |player| Form::of(self.arena.rules, self.courses[player], position.round.robots[player]);
                let glance = form(self.player).against(form(self.rival));
                if turn.next_deals.is_empty() || self.rounds_allowed == 0 {
                    glance
                } else if glance + MOST_CHANGE_BY_NEXT_DEAL <= window.floor {
                    glance + MOST_CHANGE_BY_NEXT_DEAL
                } else if glance - MOST_CHANGE_BY_NEXT_DEAL >= window.ceiling {
                    glance - MOST_CHANGE_BY_NEXT_DEAL
                } else {
                    self.prospect(turn.next_deals, position.round)
                }
            }
        }
    }

    fn best_for(&mut self, turn: &Turn, position: &Position, mover: Player, mut window: Window) -> f32 {
        let ours = mover == self.player;
        let mut best = if ours { f32::NEG_INFINITY } else { f32::INFINITY };
        for &Try { index, .. } in self.best_first(turn, position, mover).iter().take(turn.breadth) {
            let value = self.after_playing(turn, position, mover, index, window);
            if ours {
                best = best.max(value);
                window.floor = window.floor.max(value);
            } else {
                best = best.min(value);
                window.ceiling = window.ceiling.min(value);
            }
            if window.floor >= window.ceiling {
                break;
            }
        }
        best
    }

    #[inline]
    fn after_playing(&mut self, turn: &Turn, position: &Position, mover: Player, index: u8, window: Window) -> f32 {
        let mut after = *position;
        after.round.play(turn.hands[mover][usize::from(index)], &mut Ignore);
        after.played[mover] |= 1 << index;
        if after.round.next().is_resolving() {
            after.round.finish(self.arena, &mut Ignore);
            after.rounds_left -= 1;
            self.rounds_allowed = self.rounds_allowed.saturating_sub(1);
        }
        self.solve(turn, &after, window)
    }

    /// The cards that the mover still holds. Those that get it furthest come first, which prunes most.
    #[inline]
    fn best_first(&self, turn: &Turn, position: &Position, mover: Player) -> Hand<Try> {
        let robot = position.round.robots[mover];
        let leg = self.courses[mover].leg(robot);
        let landings = leg.landings(self.reach, robot);
        let mut order = Hand::new();
        for (index, card) in (0..).zip(turn.hands[mover]) {
            if position.played[mover] & (1 << index) == 0 {
                order.push(Try { index, distance_bits: leg.after(landings, card.action()).to_bits() });
            }
        }
        order.sort_unstable_by_key(|card| card.distance_bits);
        order
    }

    /// The mean, over the imagined deals, of how the next turn opens from here.
    fn prospect(&mut self, deals: &[Deal], round: Round) -> f32 {
        let key = (round.robots, round.first());
        if let Some(&known) = self.prospects.get(&key) {
            return known;
        }
        let start = Position { round, played: self.courses.map(|_| 0), rounds_left: ROUNDS_BEYOND };
        let mut total = 0.0;
        for hands in deals {
            let turn = Turn { hands: hands.each_ref().map(Hand::as_slice), breadth: CARDS_BEYOND, next_deals: &[] };
            total += self.solve(&turn, &start, Window { floor: -1.0, ceiling: 1.0 }).clamp(-1.0, 1.0);
        }
        let mean = total / deals.len() as f32;
        self.prospects.insert(key, mean);
        mean
    }
}
