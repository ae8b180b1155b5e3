//! Judging cards where too much is unknown to search: among three or four robots, or under programs.
//!
//! It imagines many ways in which the others may play, and runs each of its own lines through them all by the real rules.

use arrayvec::ArrayVec;

use super::Brain;
use super::distance::Course;
use super::estimate;
use super::knowledge::{Knowledge, OtherHands};
use super::lines::{Line, Rehearsal};
use super::search::Value;
use crate::common::dice::Dice;
use crate::common::player::ByPlayer;
use crate::rules::{Card, Hand, Ignore, Phase, Player, ROUNDS_PER_TURN};

/// How many ways of playing `hard` imagines for the others, and `medium`, which looks at one round only.
const GUESSES: usize = 192;
const GLANCES: usize = 4;
/// Only this many programs are run through the guesses: those that would do best alone.
const PROGRAMS: usize = 70;
/// The same for the ways to go on after each single card.
const SEQUELS: usize = 8;
/// The others are taken to misjudge each of their lines by up to this many hundredths of a round.
const MISJUDGEMENT: usize = 50;

/// Everyone's cards for the rounds that are looked at.
type Guess = ByPlayer<ArrayVec<Card, { ROUNDS_PER_TURN as usize }>>;

pub(super) struct Sampler<'a> {
    brain: &'a Brain,
    known: &'a Knowledge,
    courses: ByPlayer<&'a Course>,
    rounds: usize,
    /// Every line meets the same guesses, so that luck does not choose between lines.
    guesses: Vec<Guess>,
}

impl<'a> Sampler<'a> {
    pub fn of_turn(brain: &'a Brain, known: &'a Knowledge) -> Self {
        Self::new(brain, known, known.rounds_left.into(), GUESSES)
    }

    pub fn of_round(brain: &'a Brain, known: &'a Knowledge) -> Self {
        Self::new(brain, known, 1, GLANCES)
    }

    fn new(brain: &'a Brain, known: &'a Knowledge, rounds: usize, guesses: usize) -> Self {
        let mut sampler = Self { brain, known, courses: brain.courses_of(&known.round), rounds, guesses: Vec::new() };
        let mut dice = known.dice();
        let mut others = known.others.clone();
        sampler.guesses = (0..guesses).map(|_| sampler.guess(&mut others, &mut dice)).collect();
        sampler
    }

    /// The value of each card in the hand, if the best sequel follows it.
    pub fn card_values(&self) -> Hand<Value> {
        let ranked = self.rehearsal().ranked();
        let value_of_card = |place| {
            let sequels = ranked.iter().filter(|tried| tried.line[0] == place).take(SEQUELS);
            Value::of_chance(sequels.map(|tried| self.chance(&tried.line)).fold(0.0, f32::max))
        };
        (0..self.known.hand.len()).map(value_of_card).collect()
    }

    /// With its chance of winning. Between equals, it is the one that does better alone.
    pub fn best_program(&self) -> (Line, f32) {
        let mut best = (Line::new(), f32::NEG_INFINITY);
        for tried in self.rehearsal().ranked().into_iter().take(PROGRAMS) {
            let chance = self.chance(&tried.line);
            if chance > best.1 {
                best = (tried.line, chance);
            }
        }
        best
    }

    /// The chance of winning the race after those cards.
    pub fn chance(&self, line: &[usize]) -> f32 {
        self.guesses.iter().map(|guess| self.chance_against(line, guess)).sum::<f32>() / self.guesses.len() as f32
    }

    fn chance_against(&self, line: &[usize], guess: &Guess) -> f32 {
        let Knowledge { player, mut round, ref hand, .. } = *self.known;
        for (number, &place) in line.iter().enumerate() {
            while let Phase::Play(mover) = round.next() {
                round.play(if mover == player { hand[place] } else { guess[mover][number] }, &mut Ignore);
            }
            round.finish(self.brain.arena(), &mut Ignore);
            if let Phase::Over(outcome) = round.next() {
                return f32::from(outcome.winner() == player);
            }
        }
        estimate::chance(self.brain.rules, self.courses, &round, player)
    }

    fn rehearsal(&self) -> Rehearsal<'_> {
        Rehearsal::new(self.brain, self.known.round.robots[self.known.player], &self.known.hand, self.rounds)
    }

    fn guess(&self, others: &mut OtherHands, dice: &mut Dice) -> Guess {
        let rivals = self.known.round.order.without(self.known.player);
        let mut guess = Guess::same(self.courses.count(), ArrayVec::new());
        match others {
            OtherHands::Open(hands) => {
                for rival in rivals {
                    guess[rival].extend(self.likely_cards(rival, &hands[rival], dice));
                }
            }
            OtherHands::Hidden { cards, unseen } => {
                let mut dealt = dice.sample(unseen, rivals.iter().map(|&rival| cards[rival]).sum());
                for rival in rivals {
                    let (hand, rest) = dealt.split_at(cards[rival]);
                    guess[rival].extend(self.likely_cards(rival, hand, dice));
                    dealt = rest;
                }
            }
        }
        guess
    }

    /// The card that a rival has down, if any, and then about the best that it could do alone with that hand.
    fn likely_cards(&self, rival: Player, hand: &[Card], dice: &mut Dice) -> impl Iterator<Item = Card> {
        let down = self.known.round.card(rival);
        let mut robot = self.known.round.robots[rival];
        if let Some(card) = down {
            robot = self.brain.arena().play_alone(rival, robot, card, &mut Ignore);
        }
        let rehearsal = Rehearsal::new(self.brain, robot, hand, self.rounds - usize::from(down.is_some()));
        let line = rehearsal.best_but_for(|| dice.below(MISJUDGEMENT) as f32 / 100.0).line;
        down.into_iter().chain(line.into_iter().map(|place| hand[place]))
    }
}
