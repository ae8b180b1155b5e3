//! Weighing loops: the points that a block promises, times the chance that no rival is in it, over the ticks it takes.
//!
//! Only adding, multiplying and dividing are used, so that every platform makes the same choices.

use std::ops::{Add, Sub};

use super::atlas::{Atlas, Ground, Holder};
use crate::common::grid::{Direction, Grid, Size, Square};
use crate::robogame::robots::driver::Briefing;
use crate::robogame::rules::{Block, Level, Seat};

/// The hazard per tick that an unwatched building falls to a rival: anywhere, and beside what a rival holds.
const HAZARD_ANYWHERE: f64 = 3e-6;
const HAZARD_NEARBY: f64 = 0.03;
/// The risk of a building that a rival is known to hold.
const RUIN: f64 = 1e4;
/// The lengths of side that are tried, in cells. They are even, so that loops run from crossing to crossing.
const SIDES: [i16; 12] = [2, 4, 6, 8, 12, 16, 22, 30, 40, 56, 120, 500];

/// Figures that add up over a block.
#[derive(Clone, Copy, Default)]
struct Tally {
    points: f64,
    /// The expected number of the rivals' buildings, now.
    risk: f64,
    /// How fast that grows.
    hazard: f64,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { points: self.points + other.points, risk: self.risk + other.risk, hazard: self.hazard + other.hazard }
    }
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + Self { points: -other.points, risk: -other.risk, hazard: -other.hazard }
    }
}

pub struct Prospects {
    /// For each cell, the tally of all cells north and west of it, its own row and column included.
    sums: Grid<Tally>,
    from: Square,
    /// Ticks for each cell of distance, given the detours to be expected.
    slowness: f64,
    ticks_left: f64,
}

impl Prospects {
    pub fn survey(atlas: &Atlas, briefing: &Briefing) -> Self {
        let size = atlas.size();
        let (usual_value, clutter) = averages(atlas);
        let to_rival = distances_to_rivals(atlas, briefing);
        let wariness = (briefing.robots - 1) as f64 * f64::from(1 + 2 * atlas.denials);
        let mut sums = Grid::filled(size, Tally::default());
        for square in whole(size).squares() {
            let lot = &atlas.lots[square];
            let mut own = Tally::default();
            if lot.holder == Holder::Rival {
                own.risk = RUIN;
            } else if lot.holder == Holder::Nobody && atlas.ground(square) != Ground::Street {
                let built = if atlas.ground(square) == Ground::Building { 1.0 } else { clutter };
                let away = f64::from(to_rival[square]) + 1.0;
                own.points = built * if lot.value > 0 { lot.value.into() } else { usual_value };
                own.hazard = built * (HAZARD_ANYWHERE * wariness + HAZARD_NEARBY / (away * away * away));
                own.risk = own.hazard * f64::from(atlas.tick - lot.seen) + lot.doubt + 2.0 * lot.grudge;
            }
            let before = |rows, columns| sums.get(square.shifted(rows, columns)).copied().unwrap_or_default();
            sums[square] = own + before(-1, 0) + before(0, -1) - before(-1, -1);
        }
        let ticks_left = briefing.ticks.saturating_sub(atlas.tick).into();
        Self { sums, from: atlas.pose.at, slowness: 1.0 + 5.0 * clutter, ticks_left }
    }

    pub fn best_block(&self) -> Option<Block> {
        let size = self.sums.size();
        let column_spans = spans(size.columns as i16);
        let mut best = None;
        let mut best_pace = 0.0;
        for (top, bottom) in spans(size.rows as i16) {
            for &(left, right) in &column_spans {
                let block = Block { first: Square::new(top, left), last: Square::new(bottom, right) };
                let pace = self.points_per_tick(block);
                if pace > best_pace {
                    best = Some(block);
                    best_pace = pace;
                }
            }
        }
        best
    }

    #[inline]
    fn points_per_tick(&self, Block { first, last }: Block) -> f64 {
        let sum = |row, column| self.sums[Square::new(row, column)];
        let top = first.row();
        let left = first.column();
        let bottom = last.row() - 1;
        let right = last.column() - 1;
        let inside = sum(bottom, right) - sum(top, right) - sum(bottom, left) + sum(top, left);
        if inside.points < 0.9 || inside.risk > RUIN / 2.0 {
            return 0.0;
        }
        let gap = |at: i16, low: i16, high: i16| (low - at).max(at - high);
        let rows = gap(self.from.row(), top, bottom + 1);
        let columns = gap(self.from.column(), left, right + 1);
        let approach = if rows < 0 && columns < 0 { -rows.max(columns) } else { rows.max(0) + columns.max(0) };
        let round = 2 * (bottom - top + right - left + 2);
        let ticks = f64::from(approach + round) * self.slowness + 5.0;
        if ticks > self.ticks_left {
            return 0.0;
        }
        // The first terms of e^risk. Rivals' buildings come in clumps, so the longer tail suits.
        let risk = inside.risk + inside.hazard * ticks;
        inside.points / (ticks * (1.0 + risk * (1.0 + risk * (0.5 + risk / 6.0))))
    }
}

fn whole(size: Size) -> Block {
    Block::of(Square::new(1, 1)).including(Square::new(size.rows as i16, size.columns as i16))
}

/// The first and last cells of the sides to try along one axis. Long sides are tried at fewer places.
fn spans(cells: i16) -> Vec<(i16, i16)> {
    let mut spans = Vec::new();
    for side in SIDES.map(|side| side.min(cells - 1)) {
        let stride = (side / 8 * 2).max(2) as usize;
        spans.extend((1..cells - side).step_by(stride).chain([cells - side]).map(|first| (first, first + side)));
    }
    spans.sort_unstable();
    spans.dedup();
    spans
}

/// The mean value of the buildings seen, and the share of built cells among those that the pattern leaves open.
fn averages(atlas: &Atlas) -> (f64, f64) {
    let mut points = 1.0;
    let mut buildings = 1.0;
    let mut extras = 0.0;
    let mut sites = 4.0;
    for (square, lot) in atlas.lots.iter().filter(|(_, lot)| lot.ground != Ground::Unknown) {
        let built = f64::from(lot.ground == Ground::Building);
        points += f64::from(lot.value);
        buildings += built;
        if !Level::pattern_builds_on(square) && !Level::pattern_keeps_clear(square, atlas.size()) {
            sites += 1.0;
            extras += built;
        }
    }
    (points / buildings, extras / sites)
}

/// Steps from each cell to the nearest corner or known building of a rival, in one sweep down and one back.
fn distances_to_rivals(atlas: &Atlas, briefing: &Briefing) -> Grid<u16> {
    const FAR: u16 = 10_000;
    let size = atlas.size();
    let mut steps = Grid::from_fn(size, |square| if atlas.lots[square].holder == Holder::Rival { 0 } else { FAR });
    for rival in Seat::first(briefing.robots).filter(|&seat| seat != briefing.seat) {
        steps[rival.start(size).at] = 0;
    }
    let down = (0..size.area()).map(|index| (index, [Direction::North, Direction::West]));
    let back = (0..size.area()).rev().map(|index| (index, [Direction::South, Direction::East]));
    for (index, swept) in down.chain(back) {
        let square = size.square_at(index);
        for way in swept {
            steps[square] = steps[square].min(steps.get(square.step(way)).map_or(FAR, |steps| steps + 1));
        }
    }
    steps
}
