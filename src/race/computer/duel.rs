//! RoboRace as a duel between computers plays it. Random cards allocate nothing, unless a game is recorded.

use super::Brain;
use super::knowledge::{DecisionDice, Knowledge};
use super::seen::{corner_dice, program_of};
use crate::common::dice::DiceBag;
use crate::common::player::ByPlayer;
use crate::play::duel::Contest;
use crate::play::seat::{Holder, Seat};
use crate::play::strength::Strength;
use crate::race::files::record::{Record, Setup};
use crate::rules::{Event, GameState, Headcount, Phase, Player, Refusal, Sink, Step, Victory};

/// A game between computers stops unfinished after this many turns.
pub const MOST_TURNS: u32 = 100;

/// In how many ways the racers can take their corners: the first has four, and a lone rival then has two.
pub fn arrangements(racers: Headcount) -> u64 {
    if racers.is_crowd() { 4 * 3 * 2 } else { 4 * 2 }
}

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
    /// Games in which one robot ran into another or shot it.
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
            Event::Placed { .. } => self.game_has_contact = false,
            _ if event.settles_order() => {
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
    /// The games go through the [`arrangements`] in turn, and the players choose only their facings.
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
    /// `brain` must be for the same set-up, of whose seats only the number counts.
    pub fn new(setup: &'a Setup, brain: &'a Brain, corners: Corners, counter: C) -> Self {
        Self {
            setup,
            brain,
            corners,
            seeds: DiceBag::new(setup.seed, "game"),
            number: 0,
            levels: ByPlayer::same(setup.racers(), Strength::Random),
            game: setup.start(),
            dice: DecisionDice::new(setup.seed),
            counter,
        }
    }

    /// False if no deal is due, or the game has gone on too long.
    #[inline(always)]
    fn deal(&mut self) -> bool {
        self.game.turn() < MOST_TURNS && self.game.deal_into(&mut self.counter).is_ok()
    }

    #[inline(always)]
    fn take_other_step(&mut self) -> Option<Step> {
        match self.game.phase() {
            Phase::Play(player) => self.play_card(player),
            Phase::Place(player) => self.place(player),
            Phase::Program => self.commit_program(),
            Phase::Draw => self.game.draw_into(&mut self.counter).ok().map(Step::Draw),
            _ => None,
        }
    }

    fn place(&mut self, player: Player) -> Option<Step> {
        let on_offer = self.game.corners_on_offer();
        let corners = match self.corners {
            Corners::Chosen => &on_offer[..],
            Corners::InTurn => &[on_offer[self.corner_in_turn(player) % on_offer.len()]],
        };
        let (corner, facing) = match self.levels[player] {
            Strength::Random => self.brain.any_start(corners, self.dice.pick(&self.game, player, 2 * corners.len()))?,
            _ => self.brain.best_start(corners, corner_dice(&self.game, player))?,
        };
        self.game.place_into(player, corner, facing, &mut self.counter).ok()?;
        Some(Step::Place { player, corner, facing })
    }

    /// Like a clock's hands: the first player's pick moves on with every game, the second's when that has gone round,
    /// and so on.
    fn corner_in_turn(&self, player: Player) -> usize {
        let games_per_pick = match self.game.round().order.iter().position(|&racer| racer == player) {
            Some(0) => 1,
            Some(1) => 4,
            _ => 4 * 3,
        };
        (self.number / games_per_pick) as usize
    }

    #[inline(always)]
    fn play_card(&mut self, player: Player) -> Option<Step> {
        let index = self.brain.choose_in(&self.game, player, self.levels[player], self.dice);
        let card = *self.game.hand_ids(player).get(index)?;
        self.game.play_into(player, index, &mut self.counter).ok()?;
        self.game.finish_round(&mut self.counter);
        Some(Step::Play { player, card })
    }

    #[inline(never)]
    fn commit_program(&mut self) -> Option<Step> {
        let player = *self.game.choosers().first()?;
        let line = self.brain.program(&Knowledge::of_this_turn(&self.game, player, self.dice), self.levels[player]);
        let cards = program_of(&line, self.game.hand_ids(player))?;
        self.game.commit_into(player, cards, &mut self.counter).ok()?;
        self.game.finish_step(&mut self.counter);
        Some(Step::Program { player, cards })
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

    fn take_step(&mut self) -> Option<Step> {
        if self.deal() { Some(Step::Deal(self.game.hands())) } else { self.take_other_step() }
    }

    /// Copying each deal into a step would take a seventh of a random game's time.
    #[inline(always)]
    fn play_out(&mut self) {
        while self.take_other_step().is_some() || self.deal() {}
    }

    fn end(&mut self) -> Option<Player> {
        if let Phase::Over(outcome) = self.game.phase() { Some(outcome.winner()) } else { None }
    }

    fn record(&self, steps: Vec<Step>) -> Result<Record, Refusal> {
        let seats = ByPlayer::from_fn(self.levels.count(), |player| {
            let level = self.levels[player];
            Seat { name: format!("{} ({level})", Seat::usual(player).name), holder: Holder::Computer(level) }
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
