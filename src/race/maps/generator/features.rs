//! What the generator builds with. Each feature is drawn in the north-west quarter, and the site mirrors it.

use super::Hazards;
use crate::common::dice::Dice;
use crate::rules::Direction::{self, East, North, South, West};
use crate::rules::Square;
use crate::rules::SquareAction::{self, Block, Laser, Move, Pit, Push, RotateLeft, RotateRight};

/// Squares with their actions. A square with none is kept clear, as at the end of a belt.
pub type Feature = Vec<(Square, Vec<SquareAction>)>;
/// Makes a feature that starts on a square, and runs toward the middle.
pub type Design = fn(Square, Direction, &mut Dice) -> Feature;
/// Makes one of the large features that give a map of that side its shape.
pub type Frame = fn(i16, &mut Dice) -> Feature;

pub const HARMLESS: &[Design] = &[belt, gear, belt, wall];
pub const HARMFUL: &[Design] = &[pits, lasers, pusher];

pub fn is_machinery(action: SquareAction) -> bool {
    matches!(action, Move(_) | RotateLeft | RotateRight)
}

pub fn is_harmful(action: SquareAction) -> bool {
    matches!(action, Pit | Laser | Push(_))
}

/// What can bar the ways round the rim, so that both robots must cross the middle.
pub fn barriers(hazards: Hazards) -> &'static [Frame] {
    match hazards {
        Hazards::Low => &[fences, fences, gate],
        Hazards::Medium | Hazards::High => &[fences, gate, moats],
    }
}

/// What the robots can find in the middle.
pub fn middles(hazards: Hazards) -> &'static [Frame] {
    match hazards {
        Hazards::Low | Hazards::Medium => &[plaza, belt_ring, feeders],
        Hazards::High => &[plaza, belt_ring, feeders, laser_ring],
    }
}

fn line(start: Square, way: Direction, length: usize) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(start), move |square| Some(square.step(way))).take(length)
}

/// The same feature along the west side as along the north.
fn and_transposed(mut feature: Feature) -> Feature {
    let swap = |way| match way {
        North => West,
        West => North,
        East => South,
        South => East,
    };
    let transposed = |action: &SquareAction| match *action {
        Move(way) => Move(swap(way)),
        Block(way) => Block(swap(way)),
        other => other,
    };
    for (square, actions) in feature.clone() {
        feature.push((Square::new(square.column(), square.row()), actions.iter().map(transposed).collect()));
    }
    feature
}

/// How far a bar reaches in from the edge. It leaves two to five squares open in the middle.
fn reach(side: i16, dice: &mut Dice) -> usize {
    (side as usize / 2).saturating_sub(1 + usize::from(side > 8 && dice.percent(35)))
}

/// A wall from the middle of each edge toward the centre.
fn fences(side: i16, dice: &mut Dice) -> Feature {
    let fence = line(Square::new(1, side / 2), South, reach(side, dice));
    and_transposed(fence.map(|at| (at, vec![Block(East)])).collect())
}

/// A row of pits from the middle of each edge toward the centre.
fn moats(side: i16, dice: &mut Dice) -> Feature {
    let moat = line(Square::new(1, (side + 1) / 2), South, reach(side, dice));
    and_transposed(moat.map(|at| (at, vec![Pit])).collect())
}

/// One wall right across the map, with a gap in the middle.
fn gate(side: i16, dice: &mut Dice) -> Feature {
    let length = ((side as usize - 1) / 2).saturating_sub(usize::from(side > 8 && dice.percent(50)));
    let (start, way, facing) = if dice.percent(50) {
        (Square::new(1, side / 2), South, East)
    } else {
        (Square::new(side / 2, 1), East, South)
    };
    line(start, way, length).map(|at| (at, vec![Block(facing)])).collect()
}

/// The north-west quarter's share of the centre square, or of the four.
fn centre(side: i16) -> Square {
    Square::new((side + 1) / 2, (side + 1) / 2)
}

/// Open floor at the centre.
fn plaza(side: i16, _: &mut Dice) -> Feature {
    vec![(centre(side), Vec::new())]
}

/// Belts round the centre, which part at two sides and meet at the other two.
fn belt_ring(side: i16, dice: &mut Dice) -> Feature {
    let (along, then) = if dice.percent(50) { (North, East) } else { (West, South) };
    let corner = centre(side).shifted(-1, -1);
    let start = corner.step(along.opposite());
    let meeting = corner.step(then);
    // On an odd side the start lies on a middle line, where a belt could not be its own image.
    let first = if side % 2 == 0 { vec![Move(along)] } else { Vec::new() };
    vec![
        (start, first),
        (corner, vec![Move(then)]),
        (meeting, vec![Move(along.opposite())]),
        (centre(side), Vec::new()),
    ]
}

/// Lasers at the corners of the middle.
fn laser_ring(side: i16, _: &mut Dice) -> Feature {
    vec![(centre(side).shifted(-1, -1), vec![Laser]), (centre(side), Vec::new())]
}

/// A belt from each quarter into the middle.
fn feeders(side: i16, dice: &mut Dice) -> Feature {
    let way = if dice.percent(50) { East } else { South };
    let end = centre(side).shifted(-1, -1);
    let length = 2 + dice.below((side as usize / 4).max(1));
    let mut feature: Feature =
        line(end.step(way.opposite()), way.opposite(), length).map(|at| (at, vec![Move(way)])).collect();
    feature.retain(|(at, _)| at.row() >= 1 && at.column() >= 1);
    feature.extend([(end, Vec::new()), (centre(side), Vec::new())]);
    feature
}

/// East for south, and south for east.
fn other_way_in(way: Direction) -> Direction {
    if way == East { South } else { East }
}

/// A run of belts, which may turn a corner.
fn belt(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    let mut ways = vec![way; 2 + dice.below(3)];
    if dice.percent(50) {
        ways.extend([other_way_in(way); 2]);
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

/// A straight wall. Half of them let a robot in toward the middle, and not back.
fn wall(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    let facing = if dice.percent(50) { other_way_in(way) } else { other_way_in(way).opposite() };
    line(start, way, 2 + dice.below(2)).map(|at| (at, vec![Block(facing)])).collect()
}

fn gear(start: Square, _: Direction, dice: &mut Dice) -> Feature {
    vec![(start, vec![if dice.percent(50) { RotateLeft } else { RotateRight }])]
}

fn pits(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    line(start, way, 1 + dice.below(2)).map(|at| (at, vec![Pit])).collect()
}

fn lasers(start: Square, way: Direction, dice: &mut Dice) -> Feature {
    line(start, way, 1 + dice.below(3)).map(|at| (at, vec![Laser])).collect()
}

fn pusher(start: Square, way: Direction, _: &mut Dice) -> Feature {
    vec![(start, vec![Push(way)]), (start.step(way), Vec::new())]
}
