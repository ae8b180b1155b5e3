//! RoboRace as a duel between computers plays it. Unless a game is recorded, nothing here allocates.

use super::Brain;
use super::knowledge::DecisionDice;
use super::seen::corner_dice;
use crate::common::dice::DiceBag;
use crate::common::player::ByPlayer;
use crate::play::duel::Contest;
use crate::play::seat::Seat;
use crate::play::strength::Strength;
use crate::race::files::record::{Record, Setup};
use crate::rules::{Event, GameState, Phase, Player, Refusal, Sink, Square, Step, Victory};

/// A game between computers stops unfinished after this many turns.
pub const MOST_TURNS: u32 = 100;

/// The first player has four corners, and the other then has two.
pub const CORNER_PAIRS: u64 = 8;

/// Counts something over many games, from their events. Beams that miss may go unreported.
pub trait Counter: Clone + Send + Sync {
    fn count(&mut self, event: Event);

    /// Adds what another copy has counted.
    fn absorb(&mut self, other: &Self);
}

/// What is counted in every duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds: u64,
    /// Games that ended at a flag.
    pub by_destination: u64,
    /// Games in which one robot ran into the other or shot it.
    pub contact: u64,
    pub contact_rounds: u64,
    pub reboots: u64,
    game_has_contact: bool,
    round_has_contact: bool,
}

impl Counter for Tally {
    #[inline(always)]
    fn count(&mut self, event: Event) {
        match event {
            Event::Drew { .. } => self.game_has_contact = false,
            Event::Ordered { .. } => {
                self.rounds += 1;
                self.round_has_contact = false;
            }
            Event::Rebooted { .. } => self.reboots += 1,
            Event::Ended { outcome } => self.by_destination += u64::from(outcome.by() == Victory::Destination),
            _ if event.contact().is_some() => {
                self.contact += u64::from(!self.game_has_contact);
                self.contact_rounds += u64::from(!self.round_has_contact);
                self.game_has_contact = true;
                self.round_has_contact = true;
            }
            _ => {}
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.by_destination += other.by_destination;
        self.contact += other.contact;
        self.contact_rounds += other.contact_rounds;
        self.reboots += other.reboots;
    }
}

impl<C: Counter> Sink for C {
    const LISTENS: bool = false;

    #[inline(always)]
    fn report(&mut self, event: Event) {
        self.count(event);
    }
}

/// Who decides where the robots start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corners {
    Chosen,
    /// The games go through the [`CORNER_PAIRS`] in turn, and the players choose only their facings.
    InTurn,
}

/// Games on one map, deck and rules, each with a seed of its own.
#[derive(Clone)]
pub struct Racing<'a, C> {
    setup: &'a Setup,
    brain: &'a Brain,
    corners: Corners,
    seeds: DiceBag,
    number: u64,
    levels: ByPlayer<Strength>,
    game: GameState,
    dice: DecisionDice,
    pub counter: C,
}

impl<'a, C: Counter> Racing<'a, C> {
    /// `brain` must be for the same set-up, whose seats are ignored.
    pub fn new(setup: &'a Setup, brain: &'a Brain, corners: Corners, counter: C) -> Self {
        Self {
            setup,
            brain,
            corners,
            seeds: DiceBag::new(setup.seed, "game"),
            number: 0,
            levels: ByPlayer::same(Strength::Random),
            game: setup.start(),
            dice: DecisionDice::new(setup.seed),
            counter,
        }
    }

    fn place(&mut self, player: Player) -> Option<Step> {
        let on_offer = self.game.corners_on_offer();
        let corners = match self.corners {
            Corners::Chosen => &on_offer[..],
            Corners::InTurn => &[self.corner_in_turn(player)],
        };
        let (corner, facing) = match self.levels[player] {
            Strength::Random => self.brain.any_start(corners, self.dice.pick(&self.game, player, 2 * corners.len()))?,
            _ => self.brain.best_start(corners, corner_dice(&self.game, player))?,
        };
        self.game.place_into(player, corner, facing, &mut self.counter).ok()?;
        Some(Step::Place { player, corner, facing })
    }

    /// The first player takes each corner in turn. The other is on the next corner clockwise for four games, and on
    /// the next anticlockwise for four.
    fn corner_in_turn(&self, player: Player) -> Square {
        let quarters_apart = if self.number % CORNER_PAIRS < 4 { 1 } else { 3 };
        let onward = if player == self.game.first_player() { 0 } else { quarters_apart };
        self.game.board().corners()[(self.number % 4 + onward) as usize % 4]
    }

    #[inline(always)]
    fn play_card(&mut self, player: Player) -> Option<Step> {
        let index = self.brain.choose_in(&self.game, player, self.levels[player], self.dice);
        let card = *self.game.hand_ids(player).get(index)?;
        self.game.play_into(player, index, &mut self.counter).ok()?;
        self.game.finish_round(&mut self.counter);
        Some(Step::Play { player, card })
    }
}

impl<C: Counter> Contest for Racing<'_, C> {
    type Step = Step;
    type Record = Record;
    type Fault = Refusal;

    fn begin(&mut self, number: u64, levels: ByPlayer<Strength>) -> Result<(), Refusal> {
        let seed = self.seeds.dice(number).seed();
        self.game.restart(seed);
        self.dice = DecisionDice::new(seed);
        self.number = number;
        self.levels = levels;
        self.setup.check()
    }

    #[inline(always)]
    fn take_step(&mut self) -> Option<Step> {
        match self.game.phase() {
            Phase::Play(player) => self.play_card(player),
            Phase::Deal if self.game.turn() < MOST_TURNS => {
                self.game.deal_into(&mut self.counter).ok()?;
                Some(Step::Deal(self.game.hands()))
            }
            Phase::Place(player) => self.place(player),
            Phase::Draw => self.game.draw_into(&mut self.counter).ok().map(Step::Draw),
            _ => None,
        }
    }

    fn end(&mut self) -> Option<Player> {
        if let Phase::Over(outcome) = self.game.phase() { Some(outcome.winner()) } else { None }
    }

    fn record(&self, steps: Vec<Step>) -> Result<Record, Refusal> {
        let seats = ByPlayer::from_fn(|player| {
            let level = self.levels[player];
            Seat { name: format!("{} ({level})", Seat::usual(player).name), computer: Some(level) }
        });
        let mut record = Record::new(Setup { seats, seed: self.game.seed(), ..self.setup.clone() });
        for step in steps {
            record.history.push(step)?;
        }
        Ok(record)
    }

    fn absorb(&mut self, other: Self) {
        self.counter.absorb(&other.counter);
    }
}
