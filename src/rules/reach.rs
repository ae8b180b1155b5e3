//! Where a robot can get to when it has the board to itself, found by playing every card from every pose.

use enum_map::EnumMap;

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

/// How a round ends.
#[derive(Clone, Copy, Debug)]
pub enum Landing {
    /// The deck has no such card.
    Never,
    /// The robot falls, facing that way.
    Falls(Direction),
    Stands {
        pose: Pose,
        damage: u16,
    },
}

impl Landing {
    fn pose(self) -> Option<Pose> {
        match self {
            Self::Stands { pose, .. } => Some(pose),
            Self::Never | Self::Falls(_) => None,
        }
    }
}

/// Where each action leads from one pose.
pub type Landings = EnumMap<CardAction, Landing>;

pub struct Reach {
    size: Size,
    /// For each pose.
    landings: Vec<Landings>,
    /// The poses that lead to pose `p` are `sources[starts[p]..starts[p + 1]]`.
    sources: Vec<Pose>,
    starts: Vec<u32>,
}

impl Reach {
    /// `mix` says how many cards the deck has of each action; one that it lacks leads nowhere.
    pub fn new(arena: Arena, mix: EnumMap<CardAction, usize>) -> Self {
        let size = arena.board.size();
        let land = |at: Square, facing: Direction, action: CardAction| {
            if mix[action] == 0 {
                return Landing::Never;
            }
            let robot = Robot::new(at, facing, 0, at);
            let after = Round::alone(arena, Player::One, robot, Card::new(0, action), &mut Ignore);
            if after.fallen {
                return Landing::Falls(after.facing);
            }
            let damage = after.health.unsigned_abs().try_into().unwrap_or(u16::MAX);
            Landing::Stands { pose: Pose::new(size, after.at, after.facing), damage }
        };
        let poses = size.squares().flat_map(|at| Direction::ALL.map(|facing| (at, facing)));
        let landings: Vec<_> = poses.map(|(at, facing)| Landings::from_fn(|action| land(at, facing, action))).collect();

        // A counting sort: `starts` first holds where each pose's sources end, and counts down as they are filled in.
        let mut starts = vec![0; landings.len() + 1];
        for pose in landings.iter().flat_map(Landings::values).filter_map(|landing| landing.pose()) {
            starts[pose.index()] += 1;
        }
        for pose in 1..starts.len() {
            starts[pose] += starts[pose - 1];
        }
        let mut sources = vec![Pose(0); starts[landings.len()] as usize];
        for (source, row) in (0..).zip(&landings) {
            for pose in row.values().filter_map(|landing| landing.pose()) {
                starts[pose.index()] -= 1;
                sources[starts[pose.index()] as usize] = Pose(source);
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

    #[inline]
    pub fn landings(&self, from: Pose) -> &Landings {
        &self.landings[from.index()]
    }

    /// Whether a round can end on this square.
    pub fn can_stop_on(&self, square: Square) -> bool {
        self.poses_on(square).iter().flat_map(|&pose| self.sources(pose)).any(|from| from.square(self.size) != square)
    }

    /// Whether any card takes a robot from this square safely to another.
    pub fn can_leave(&self, square: Square) -> bool {
        let landings = self.poses_on(square).into_iter().flat_map(|pose| self.landings(pose).values());
        landings.filter_map(|landing| landing.pose()).any(|pose| pose.square(self.size) != square)
    }

    /// Every pose from which one of `goals` can be reached without a fall, with the fewest rounds that takes.
    /// The goals come first, and then the nearest.
    pub fn routes_to(&self, goals: &[Pose]) -> Vec<(Pose, u32)> {
        let mut found = vec![false; self.poses()];
        let mut routes: Vec<(Pose, u32)> = goals.iter().map(|&pose| (pose, 0)).collect();
        for goal in goals {
            found[goal.index()] = true;
        }
        let mut next = 0;
        while let Some(&(pose, rounds)) = routes.get(next) {
            next += 1;
            for &source in self.sources(pose) {
                if !found[source.index()] {
                    found[source.index()] = true;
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
