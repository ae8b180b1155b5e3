//! Where a robot can get to when it has the board to itself, found by playing every card from every pose.

use super::arena::Arena;
use super::cards::{Card, CardAction};
use super::events::Ignore;
use super::robot::Robot;
use super::round::Round;
use crate::common::grid::{Direction, Size, Square};
use crate::common::player::Player;

/// A square and a facing, as an index into tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose(u32);

impl Pose {
    #[inline]
    pub fn new(size: Size, at: Square, facing: Direction) -> Self {
        Self(size.index_of(at) as u32 * 4 + facing as u32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn square(self, size: Size) -> Square {
        size.square_at(self.index() / 4)
    }
}

/// How a round ends for a robot that does not fall.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub pose: Pose,
    pub damage: u16,
}

pub struct Reach {
    size: Size,
    /// For each pose, where each of `CardAction::ALL` leads.
    landings: Vec<[Option<Landing>; 9]>,
    /// The poses that lead to pose `p` are `sources[starts[p]..starts[p + 1]]`.
    sources: Vec<Pose>,
    starts: Vec<u32>,
}

impl Reach {
    /// `mix` says how many cards the deck has of each action; one that it lacks leads nowhere.
    pub fn new(arena: Arena, mix: [usize; 9]) -> Self {
        let size = arena.board.size();
        let land = |at: Square, facing: Direction, action: CardAction| {
            let robot = Robot::new(at, facing, 0, at);
            let after = Round::alone(arena, Player::One, robot, Card::new(0, action), &mut Ignore);
            let damage = after.health.unsigned_abs().try_into().unwrap_or(u16::MAX);
            let possible = mix[action as usize] > 0 && !after.fallen;
            possible.then_some(Landing { pose: Pose::new(size, after.at, after.facing), damage })
        };
        let poses = size.squares().flat_map(|at| Direction::ALL.map(|facing| (at, facing)));
        let landings: Vec<_> =
            poses.map(|(at, facing)| CardAction::ALL.map(|action| land(at, facing, action))).collect();

        let mut starts = vec![0; landings.len() + 1];
        landings.iter().flatten().flatten().for_each(|landing| starts[landing.pose.index()] += 1);
        (1..starts.len()).for_each(|pose| starts[pose] += starts[pose - 1]);
        let mut sources = vec![Pose(0); starts[landings.len()] as usize];
        for (source, row) in (0..).zip(&landings) {
            for landing in row.iter().flatten() {
                starts[landing.pose.index()] -= 1;
                sources[starts[landing.pose.index()] as usize] = Pose(source);
            }
        }
        Self { size, landings, sources, starts }
    }

    pub fn poses(&self) -> usize {
        self.landings.len()
    }

    pub fn poses_on(&self, square: Square) -> [Pose; 4] {
        Direction::ALL.map(|facing| Pose::new(self.size, square, facing))
    }

    pub fn landings(&self, from: Pose) -> &[Option<Landing>; 9] {
        &self.landings[from.index()]
    }

    /// Whether a round can end on this square.
    pub fn can_stop_on(&self, square: Square) -> bool {
        self.poses_on(square).iter().flat_map(|&pose| self.sources(pose)).any(|from| from.square(self.size) != square)
    }

    /// Whether any card takes a robot from this square safely to another.
    pub fn can_leave(&self, square: Square) -> bool {
        let mut landings = self.poses_on(square).into_iter().flat_map(|pose| self.landings(pose).iter().flatten());
        landings.any(|landing| landing.pose.square(self.size) != square)
    }

    /// Every pose from which `goal` can be reached, with the fewest rounds that takes, nearest first.
    pub fn routes_to(&self, goal: Square) -> Vec<(Pose, u32)> {
        let mut found = vec![false; self.poses()];
        let mut routes: Vec<(Pose, u32)> = self.poses_on(goal).map(|pose| (pose, 0)).to_vec();
        routes.iter().for_each(|(pose, _)| found[pose.index()] = true);
        let mut next = 0;
        while let Some(&(pose, rounds)) = routes.get(next) {
            next += 1;
            for &source in self.sources(pose) {
                if !std::mem::replace(&mut found[source.index()], true) {
                    routes.push((source, rounds + 1));
                }
            }
        }
        routes
    }

    fn sources(&self, pose: Pose) -> &[Pose] {
        &self.sources[self.starts[pose.index()] as usize..self.starts[pose.index() + 1] as usize]
    }
}
