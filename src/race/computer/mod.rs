//! Computer players. They see a game only through [`Knowledge`], and count positions, never time.

pub mod advice;
mod distance;
pub mod duel;
mod knowledge;
pub mod review;
mod search;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use distance::Distances;
pub use knowledge::Knowledge;
pub use search::Value;
use search::{Depth, Judge};

use crate::common::dice::Dice;
use crate::play::strength::Strength;
use crate::rules::reach::Reach;
use crate::rules::{
    Arena, Board, Card, CardAction, Direction, GameState, HouseRules, Phase, Player, Robot, Square, Step,
};

/// How often, in a hundred, `easy` mixes up left and right, and how often it overlooks its best card.
const EASY_SLIPS: usize = 20;

/// What the computer has worked out about one map and deck. Many games and threads can share it.
pub struct Brain {
    board: Board,
    rules: HouseRules,
    mix: [usize; 9],
    reach: OnceLock<Reach>,
    distances: Mutex<HashMap<Square, Arc<Distances>>>,
}

impl Brain {
    /// This is quick: the tables are made when they are first needed.
    pub fn new(game: &GameState) -> Self {
        let Arena { board, rules } = game.arena();
        Self {
            board: board.clone(),
            rules,
            mix: game.deck().mix(),
            reach: OnceLock::new(),
            distances: Mutex::default(),
        }
    }

    /// The step that `level` takes for whoever must place a robot or play a card.
    pub fn decide(&self, game: &GameState, level: Strength) -> Option<Step> {
        match game.phase() {
            Phase::Place(player) => self.place(game, level, player, &game.open_corners()),
            Phase::Play(player) => {
                let index = self.choose(&Knowledge::of(game, player), level);
                Some(Step::Play { player, card: *game.hand_ids(player).get(index)? })
            }
            _ => None,
        }
    }

    /// Picks one of `corners`, and a facing.
    pub fn place(&self, game: &GameState, level: Strength, player: Player, corners: &[Square]) -> Option<Step> {
        let mut dice = Dice::new(game.seed(), "corner", player.number().into());
        let along = |&corner: &Square| self.board.facings_from(corner).map(|facing| (corner, facing));
        let mut starts: Vec<(Square, Direction)> = corners.iter().flat_map(along).collect();
        // Equal starts, as on a symmetrical map, are chosen among by chance.
        dice.shuffle(&mut starts);
        let cost = |&(corner, facing): &(Square, Direction)| {
            let robot = Robot::new(corner, facing, 0, self.board.opposite(corner));
            (self.rounds_to_go(robot) * 20.0).round() as i32
        };
        let &(corner, facing) =
            if level == Strength::Random { starts.first() } else { starts.iter().min_by_key(|start| cost(start)) }?;
        Some(Step::Place { player, corner, facing })
    }

    /// The index in the hand of the card that `level` plays.
    pub fn choose(&self, known: &Knowledge, level: Strength) -> usize {
        match level {
            Strength::Random => known.dice().below(known.hand.len()),
            Strength::Easy => self.choose_carelessly(known),
            Strength::Medium => best(&self.judge(known).values(known, Depth::Round, false)),
            Strength::Hard => best(&self.judge(known).values(known, Depth::Beyond, false)),
        }
    }

    /// What `hard` makes of each card in the hand.
    pub fn values(&self, known: &Knowledge) -> Vec<Value> {
        self.judge(known).values(known, Depth::Beyond, true)
    }

    /// About how many rounds a robot needs to reach its flag with ordinary hands, damage counted as delay.
    pub fn rounds_to_go(&self, robot: Robot) -> f32 {
        self.distances_to(robot.destination()).from(robot)
    }

    fn arena(&self) -> Arena<'_> {
        Arena { board: &self.board, rules: self.rules }
    }

    fn reach(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::new(self.arena(), self.mix))
    }

    fn distances_to(&self, goal: Square) -> Arc<Distances> {
        let mut known = self.distances.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || Arc::new(Distances::to(goal, self.board.size(), self.reach(), self.mix));
        known.entry(goal).or_insert_with(make).clone()
    }

    fn judge(&self, known: &Knowledge) -> Judge<'_> {
        let distances = known.round.robots.map(|robot| self.distances_to(robot.destination()));
        Judge::new(self.arena(), self.reach(), distances, known.player)
    }

    /// Heads for the flag as though alone on the board, with a beginner's slips.
    fn choose_carelessly(&self, known: &Knowledge) -> usize {
        let mut dice = known.dice();
        let (mirrored, hasty) = (dice.percent(EASY_SLIPS), dice.percent(EASY_SLIPS));
        let imagined = |card: Card| match card.action() {
            CardAction::TurnLeft if mirrored => CardAction::TurnRight,
            CardAction::TurnRight if mirrored => CardAction::TurnLeft,
            action => action,
        };
        let robot = known.round.robots[known.player];
        let distances = self.distances_to(robot.destination());
        let cost = |index: &usize| distances.after(self.reach(), robot, imagined(known.hand[*index]));
        let mut ranked: Vec<usize> = (0..known.hand.len()).collect();
        ranked.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        ranked.get(usize::from(hasty)).copied().unwrap_or(0)
    }
}

/// The index of the first of the highest values.
fn best(values: &[Value]) -> usize {
    (0..values.len()).reduce(|best, index| if values[index] > values[best] { index } else { best }).unwrap_or(0)
}
