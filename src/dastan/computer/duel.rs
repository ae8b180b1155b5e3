//! Dastan as a duel between computers plays it.

use std::collections::VecDeque;

use super::{Effort, plan_turn};
use crate::common::dice::Dice;
use crate::common::job::Progress;
use crate::common::player::{ByPlayer, Headcount, Player};
use crate::common::words::capitalised;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Choices, Ending, Game, Position, SetupFault, Step};
use crate::play::duel::Contest;
use crate::play::history::Game as _;
use crate::play::seat::Seat;
use crate::play::strength::Strength;

/// The move limit between computers, which could otherwise shuffle for ever.
pub const PLY_LIMIT: u32 = 200;

#[derive(Clone)]
pub struct Sparring {
    choices: Choices,
    /// Of each level's usual budget.
    percent: u16,
    duel_seed: u64,
    levels: ByPlayer<Strength>,
    game: Game,
    /// What is left of the turn that was planned.
    plan: VecDeque<Action>,
    /// How long each game took, in no order.
    pub plies: Vec<u32>,
    /// Games that the move limit ended.
    pub at_limit: u64,
}

impl Sparring {
    /// Each level will think for `percent` of its usual budget.
    pub fn new(choices: Choices, percent: u16, seed: u64) -> Result<Self, SetupFault> {
        let choices = Choices { limit: choices.limit.or(Some(PLY_LIMIT)), ..choices };
        Ok(Self {
            choices,
            percent,
            duel_seed: seed,
            levels: ByPlayer::same(Headcount::Two, Strength::Random),
            game: start(choices, seed)?,
            plan: VecDeque::new(),
            plies: Vec::new(),
            at_limit: 0,
        })
    }

    fn next_action(&mut self) -> Option<Action> {
        let position = self.game.position();
        let effort = Effort::of(self.levels[position.chooser()?]).scaled(self.percent);
        if self.plan.is_empty() {
            self.plan = plan_turn(position, effort, self.game.seed(), &Progress::default()).actions.into();
        }
        self.plan.pop_front()
    }
}

impl Contest for Sparring {
    type Step = Step;
    type Record = Record;
    type Fault = SetupFault;

    fn begin(&mut self, number: u64, levels: ByPlayer<Strength>) -> Result<(), SetupFault> {
        self.game = start(self.choices, Dice::new(self.duel_seed, "duel", number).seed())?;
        self.levels = levels;
        self.plan.clear();
        Ok(())
    }

    fn take_step(&mut self) -> Option<Step> {
        let step = match self.game.roll() {
            Some(chance) => Step::Chance(chance),
            None => self.next_action()?.into(),
        };
        self.game.apply(&step).expect("a plan is made with the same rules that it is played by");
        Some(step)
    }

    fn end(&mut self) -> Option<Player> {
        self.plies.push(self.game.position().plies());
        let outcome = self.game.position().outcome()?;
        if outcome.ending == Ending::MoveLimit {
            self.at_limit += 1;
        }
        outcome.winner.map(Player::from)
    }

    fn record(&self, steps: Vec<Step>) -> Result<Record, SetupFault> {
        let seats = ByPlayer::from_fn(Headcount::Two, |player| {
            let name = format!("{} {}", capitalised(self.levels[player].name()), player.number());
            Seat::new(player, &name, Some(self.levels[player]))
        });
        let seed = self.game.seed();
        let mut record = Record::new(self.choices.deal(seed)?, seats, seed)?;
        for step in steps {
            record.history.push(step).expect("a step that was accepted once is accepted again");
        }
        Ok(record)
    }

    fn absorb(&mut self, other: Self) {
        self.plies.extend(other.plies);
        self.at_limit += other.at_limit;
    }
}

fn start(choices: Choices, seed: u64) -> Result<Game, SetupFault> {
    Ok(Game::new(Position::start(&choices.deal(seed)?)?, seed))
}

/// Plays and records the one game with that seed.
#[cfg(test)]
pub fn play(choices: Choices, levels: ByPlayer<Strength>, percent: u16, seed: u64) -> Result<Record, SetupFault> {
    crate::play::duel::record_game(&mut Sparring { levels, ..Sparring::new(choices, percent, seed)? })
}
