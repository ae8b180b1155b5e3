//! New maps from a seed. Each is built from whole features, and is the same from every corner.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::bundled::standard_setup;
use super::fairness::analyse;
use super::warnings::warnings;
use crate::common::dice::Dice;
use crate::common::grid::Grid;
use crate::common::job::Progress;
use crate::race::files::record::{Named, Setup};
use crate::rules::SquareAction::{self, Block, Laser, Move, Pit, Push, RotateLeft, RotateRight};
use crate::rules::{Board, Direction, HouseRules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazards {
    Low,
    Medium,
    High,
}

#[derive(Debug, thiserror::Error)]
#[error("the hazard levels are low, medium and high")]
pub struct UnknownHazards;

impl Hazards {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub const fn name(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }

    /// How many squares in a hundred get a harmless feature, and how many a harmful one.
    const fn cover(self) -> [usize; 2] {
        [[22, 4], [26, 10], [26, 19]][self as usize]
    }
}

impl FromStr for Hazards {
    type Err = UnknownHazards;

    fn from_str(text: &str) -> Result<Self, UnknownHazards> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text)).ok_or(UnknownHazards)
    }
}

/// Squares with their actions. A square with none is kept clear, as at the end of a belt.
type Feature = Vec<(Square, Vec<SquareAction>)>;
/// Makes a feature that starts on a square and runs some way.
type Design = fn(Square, Direction, &mut Dice) -> Feature;

/// Smaller maps have no room for hazards, and larger ones take too long to try.
const TRIED_SIDES: RangeInclusive<u16> = 5..=20;
const HARMLESS: &[Design] = &[belt, wall, gears, belt, wall];
const HARMFUL: &[Design] = &[pits, lasers, pusher];

/// A map that raises no warning and, if it is small enough to try quickly, makes a race. `side` is brought within the limits.
pub fn generate(side: u16, hazards: Hazards, seed: u64) -> Board {
    const ATTEMPTS: u64 = 50;
    let attempt = |number| {
        let mut site = Site::new(side, Dice::new(seed, "map", number));
        let [harmless, harmful] = hazards.cover();
        site.cover(HARMLESS, harmless);
        site.cover(HARMFUL, harmful);
        site.board
    };
    let plays_well = |board: &Board| {
        warnings(board, HouseRules::default()).is_empty() && (!TRIED_SIDES.contains(&side) || makes_a_race(board))
    };
    (0..ATTEMPTS).map(attempt).find(plays_well).unwrap_or_else(|| Board::empty(side))
}

/// Whether at least half of a few games between computers end at a flag, and not in a wreck.
fn makes_a_race(board: &Board) -> bool {
    const GAMES: u64 = 64;
    let series = Setup { map: Named::new("trial", board.clone()), ..standard_setup(0) };
    analyse(&series, GAMES, &Progress::default()).is_some_and(|report| report.flags * 2 >= report.games)
}

struct Site {
    board: Board,
    taken: Grid<bool>,
    dice: Dice,
}

impl Site {
    fn new(side: u16, dice: Dice) -> Self {
        let board = Board::empty(side);
        let by_corner =
            |square: Square| board.corners().iter().any(|&corner| corner == square || corner.way_to(square).is_some());
        Self { taken: Grid::from_fn(board.size(), by_corner), board, dice }
    }

    /// Adds features, taking the designs in turn, until that share of the board is covered or there is no room.
    fn cover(&mut self, designs: &[Design], percent: usize) {
        const TRIES: usize = 40;
        let size = self.board.size();
        let (mut covered, mut failures) = (0, 0);
        let skipped = self.dice.below(designs.len());
        for design in designs.iter().cycle().skip(skipped) {
            if covered * 100 >= size.area() * percent || failures == designs.len() {
                return;
            }
            let built = (0..TRIES).find_map(|_| {
                let (start, way) = (size.square_at(self.dice.below(size.area())), Direction::ALL[self.dice.below(4)]);
                let feature = design(start, way, &mut self.dice);
                self.build(&feature)
            });
            covered += built.unwrap_or(0);
            failures = if built.is_some() { 0 } else { failures + 1 };
        }
    }

    /// Builds a feature four times round if there is room for all four, and counts the squares that it fills.
    fn build(&mut self, feature: &Feature) -> Option<usize> {
        let faces_out = |(square, actions): &(Square, Vec<SquareAction>)| {
            actions.iter().any(|action| matches!(action, Block(way) if !self.board.size().contains(square.step(*way))))
        };
        if feature.iter().any(faces_out) {
            return None;
        }
        let mut copies: Feature = Vec::new();
        for (square, actions) in feature {
            for quarters in 0..4 {
                let at = self.board.turned(*square, quarters);
                let actions: Vec<_> = actions.iter().map(|action| action.turned(quarters)).collect();
                match copies.iter().find(|(other, _)| *other == at) {
                    _ if self.taken.get(at) != Some(&false) => return None,
                    // The centre square is its own copy.
                    Some((_, same)) if *same == actions => {}
                    Some(_) => return None,
                    None => copies.push((at, actions)),
                }
            }
        }
        let filled = copies.iter().filter(|(_, actions)| !actions.is_empty()).count();
        for (at, actions) in copies {
            self.taken[at] = true;
            self.board.set(at, actions);
        }
        Some(filled)
    }
}

fn line(start: Square, way: Direction, length: usize) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(start), move |square| Some(square.step(way))).take(length)
}

fn either_side(way: Direction, dice: &mut Dice) -> Direction {
    way.turned(if dice.percent(50) { 1 } else { -1 })
}

/// A run of belts, which may turn a corner.
fn belt(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    let mut ways = vec![way; 2 + dice.below(3)];
    if dice.percent(50) {
        ways.extend([either_side(way, dice); 2]);
    }
    let mut at = start;
    let mut feature = Feature::new();
    for way in ways {
        feature.push((at, vec![Move(way)]));
        at = at.step(way);
    }
    feature.push((at, Vec::new()));
    feature
}

/// A straight wall, which may end in a corner.
fn wall(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    let side = either_side(way, dice);
    let mut feature: Feature = line(start, way, 2 + dice.below(2)).map(|at| (at, vec![Block(side)])).collect();
    if dice.percent(60) {
        feature[0].1.push(Block(way.opposite()));
    }
    feature
}

/// A gear, or two that mesh.
fn gears(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    let spins = if dice.percent(50) { [RotateLeft, RotateRight] } else { [RotateRight, RotateLeft] };
    line(start, way, 1 + dice.below(2)).zip(spins).map(|(at, spin)| (at, vec![spin])).collect()
}

fn pits(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    line(start, way, 1 + usize::from(dice.percent(30))).map(|at| (at, vec![Pit])).collect()
}

/// A laser or two, which may stand against a wall.
fn lasers(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    let backing = dice.percent(40).then(|| Block(either_side(way, dice)));
    line(start, way, 1 + dice.below(2)).map(|at| (at, backing.into_iter().chain([Laser]).collect())).collect()
}

fn pusher(start: Square, way: Direction, _: &mut Dice) -> Feature {
    vec![(start, vec![Push(way)]), (start.step(way), Vec::new())]
}
