//! A match in progress, and the one door through which every move goes.

use std::sync::Arc;

use enumset::EnumSet;
use strum::VariantArray;

use super::city::City;
use super::enclosure::enclosed;
use super::event::{Event, Obstacle};
use super::moves::Move;
use super::seat::{Pose, Seat};
use super::senses::{CellType, Senses, Sensor};
use crate::common::grid::{Grid, Square};
use crate::play::history::Game;

pub const USUAL_TICKS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupFault {
    #[error("a match takes one to four robots, not {0}")]
    Robots(usize),
    #[error("a match in this city lasts 1 to {most} ticks, not {asked}")]
    Ticks { asked: u32, most: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match is over")]
pub struct MatchOver;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Runner {
    pose: Pose,
    /// Its crumbs, oldest first. No cell comes twice, since reaching one again clears them all.
    trail: Vec<Square>,
    score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    city: Arc<City>,
    /// On a street, who has a crumb there; on a building, who owns it.
    marks: Grid<EnumSet<Seat>>,
    runners: Vec<Runner>,
    unowned: usize,
    whole_ticks: u32,
    next: Seat,
    tick_limit: u32,
}

impl Match {
    pub fn new(city: Arc<City>, robots: usize, tick_limit: u32) -> Result<Self, SetupFault> {
        if !(1..=Seat::VARIANTS.len()).contains(&robots) {
            return Err(SetupFault::Robots(robots));
        }
        if !(1..=city.most_ticks()).contains(&tick_limit) {
            return Err(SetupFault::Ticks { asked: tick_limit, most: city.most_ticks() });
        }
        let size = city.size();
        let runner = |seat: Seat| Runner { pose: seat.start(size), trail: Vec::new(), score: 0 };
        Ok(Self {
            marks: Grid::filled(size, EnumSet::empty()),
            runners: Seat::first(robots).map(runner).collect(),
            unowned: city.buildings(),
            whole_ticks: 0,
            next: Seat::Blue,
            tick_limit,
            city,
        })
    }

    pub fn city(&self) -> &City {
        &self.city
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.runners.len())
    }

    /// Who moves next, or nobody once the match is over.
    #[inline]
    pub fn mover(&self) -> Option<Seat> {
        (self.unowned > 0 && self.whole_ticks < self.tick_limit).then_some(self.next)
    }

    /// The tick, from 1, to which the next move belongs.
    pub fn tick(&self) -> u32 {
        self.whole_ticks + 1
    }

    /// A partly played tick counts.
    pub fn ticks_played(&self) -> u32 {
        self.whole_ticks + u32::from(self.next != Seat::Blue)
    }

    pub fn pose(&self, seat: Seat) -> Pose {
        self.runners[seat.index()].pose
    }

    pub fn trail(&self, seat: Seat) -> &[Square] {
        &self.runners[seat.index()].trail
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.runners[seat.index()].score
    }

    pub fn scores(&self) -> Vec<u32> {
        self.runners.iter().map(|runner| runner.score).collect()
    }

    pub fn unowned_buildings(&self) -> usize {
        self.unowned
    }

    #[inline]
    pub fn owner(&self, square: Square) -> Option<Seat> {
        if self.city.is_building(square) { self.marks[square].iter().next() } else { None }
    }

    #[inline]
    pub fn robot_at(&self, square: Square) -> Option<Seat> {
        self.runners.iter().position(|runner| runner.pose.at == square).map(|index| Seat::VARIANTS[index])
    }

    #[inline]
    pub fn senses(&self, seat: Seat) -> Senses {
        let [left, front, right] = self.pose(seat).in_sight().map(|square| self.sensor(seat, square));
        Senses { left, front, right }
    }

    #[inline]
    fn sensor(&self, seat: Seat, square: Square) -> Sensor {
        let Some(&marks) = self.marks.get(square) else { return Sensor::default() };
        match self.city.value(square) {
            0 => Sensor {
                cell: CellType::Street,
                adversary: self.robot_at(square).is_some(),
                adversary_crumbs: !(marks - seat).is_empty(),
                my_crumbs: marks.contains(seat),
                ..Sensor::default()
            },
            value => Sensor { cell: CellType::Building, owner: marks.iter().next(), value, ..Sensor::default() },
        }
    }

    /// Makes the move of the robot whose turn it is. An illegal step is no refusal: it becomes a skip.
    pub fn play(&mut self, chosen: Move) -> Result<Option<Event>, MatchOver> {
        let seat = self.mover().ok_or(MatchOver)?;
        let event = match chosen {
            Move::Skip => None,
            Move::TurnLeft | Move::TurnRight => {
                let pose = &mut self.runners[seat.index()].pose;
                pose.facing = pose.facing.turned(if chosen == Move::TurnLeft { -1 } else { 1 });
                None
            }
            Move::AheadWithCrumbs | Move::AheadWithoutCrumbs => match self.obstacle(self.pose(seat).ahead()) {
                Some(obstacle) => Some(Event::Blocked(obstacle)),
                None if chosen == Move::AheadWithCrumbs => self.step_with_crumbs(seat),
                None => self.step_without_crumbs(seat),
            },
        };
        self.next = self.seats().nth(seat.index() + 1).unwrap_or(Seat::Blue);
        self.whole_ticks += u32::from(self.next == Seat::Blue);
        Ok(event)
    }

    fn obstacle(&self, square: Square) -> Option<Obstacle> {
        if !self.city.size().contains(square) {
            Some(Obstacle::OuterWall)
        } else if self.city.is_building(square) {
            Some(Obstacle::Building)
        } else {
            self.robot_at(square).map(Obstacle::Robot)
        }
    }

    fn step_without_crumbs(&mut self, seat: Seat) -> Option<Event> {
        let runner = &mut self.runners[seat.index()];
        runner.pose.at = runner.pose.ahead();
        let crumbs = runner.trail.len();
        self.sweep(seat);
        (crumbs > 0).then_some(Event::Abandoned { crumbs })
    }

    fn step_with_crumbs(&mut self, seat: Seat) -> Option<Event> {
        let runner = &mut self.runners[seat.index()];
        let from = runner.pose.at;
        let to = runner.pose.ahead();
        runner.trail.push(from);
        runner.pose.at = to;
        self.marks[from].insert(seat);
        if !self.marks[to].contains(seat) {
            return None;
        }
        let tail = runner.trail.iter().take_while(|&&crumb| crumb != to).count();
        let event = match runner.trail[tail..].to_vec() {
            circuit if circuit.len() == 2 => Event::Backtracked { crumbs: runner.trail.len() },
            circuit => self.capture(seat, circuit),
        };
        self.sweep(seat);
        Some(event)
    }

    fn capture(&mut self, seat: Seat, circuit: Vec<Square>) -> Event {
        let mut inside = enclosed(&circuit);
        let spoiled = inside.iter().find_map(|&at| Some((at, self.owner(at).filter(|&owner| owner != seat)?)));
        inside.retain(|&at| self.city.is_building(at) && self.owner(at).is_none());
        let points = inside.iter().map(|&at| u32::from(self.city.value(at))).sum();
        if let Some((spoiler, owner)) = spoiled {
            return Event::Denied { circuit, spoiler, owner, points_missed: points };
        }
        if inside.is_empty() {
            return Event::NothingInside { circuit };
        }
        for &building in &inside {
            self.marks[building] = EnumSet::only(seat);
        }
        self.unowned -= inside.len();
        self.runners[seat.index()].score += points;
        Event::Captured { circuit, buildings: inside.len(), points }
    }

    fn sweep(&mut self, seat: Seat) {
        for crumb in self.runners[seat.index()].trail.drain(..) {
            self.marks[crumb].remove(seat);
        }
    }
}

impl Game for Match {
    type Step = Move;
    type Event = Event;
    type Refusal = MatchOver;

    // A move costs far less than a copy of the city.
    const SNAPSHOT_EVERY: usize = 1024;

    fn apply(&mut self, step: &Move) -> Result<Vec<Event>, MatchOver> {
        Ok(Vec::from_iter(self.play(*step)?))
    }
}

/// The place that each score earns. Equal scores share one: 1, 1, 3.
pub fn places(scores: &[u32]) -> Vec<usize> {
    scores.iter().map(|score| 1 + scores.iter().filter(|&other| other > score).count()).collect()
}
