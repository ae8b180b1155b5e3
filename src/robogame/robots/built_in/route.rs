//! The quickest ways through a partly known city: to a place, and all the way round one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::atlas::{Atlas, Ground};
use crate::common::grid::{Direction, Grid, Square};
use crate::robogame::rules::Block;

/// How far a loop may stray outside the line that it should follow, and how far it may cut inside.
const WIDEST_DETOUR: i16 = 10;
const DEEPEST_CUT: i16 = 6;
/// The cost of a tick. An unseen cell costs 1 more, so that known streets win ties.
const TICK: u32 = 2;

/// The cells to visit, the next one last.
pub type Route = Vec<Square>;

/// How far inside the block's edge a square lies; negative outside it.
pub fn depth(block: Block, square: Square) -> i16 {
    let rows = (square.row() - block.first.row()).min(block.last.row() - square.row());
    let columns = (square.column() - block.first.column()).min(block.last.column() - square.column());
    rows.min(columns)
}

/// A way to the nearest cell, other than this one, at which `arrived` holds. It is sought around `near`.
pub fn to(atlas: &Atlas, near: Block, arrived: impl Fn(Square) -> bool) -> Option<Route> {
    let area = near.including(atlas.pose.at).grown(2 * WIDEST_DETOUR).within(atlas.size());
    search(atlas, area, None, |_, to, _| if arrived(to) { Verdict::Goal } else { Verdict::Toll(0, false) })
}

/// A way along the edge of `block` that ends on `trail` or on itself, having gone round `anchor`.
///
/// A closed path goes round a cell if it crosses a ray from that cell an odd number of times, so the search keeps
/// that parity as part of its state.
pub fn around(atlas: &Atlas, trail: &[Square], block: Block, anchor: Square) -> Option<Route> {
    let crosses_ray = |from: Square, to: Square| {
        from.row() == to.row() && to.row() < anchor.row() && from.column().min(to.column()) == anchor.column()
    };
    let area = block.grown(WIDEST_DETOUR).including(atlas.pose.at).within(atlas.size());
    // For each crumb, the parity of the trail from there to the robot.
    let mut crumbs: Grid<Option<bool>> = Grid::filled(area.size(), None);
    let mut later = atlas.pose.at;
    let mut odd = false;
    for &crumb in [atlas.pose.at].iter().chain(trail.iter().rev()) {
        odd ^= crumb != later && crosses_ray(crumb, later);
        later = crumb;
        if depth(area, crumb) >= 0 {
            crumbs[area.local(crumb)] = Some(odd);
        }
    }
    let came_from = trail.last().and_then(|&last| atlas.pose.at.way_to(last));
    let mut route = search(atlas, area, came_from, |from, to, odd| {
        let crossing = crosses_ray(from, to);
        match (crumbs[area.local(to)], depth(block, to)) {
            (Some(trail_odd), _) if trail_odd ^ odd ^ crossing => Verdict::Goal,
            (Some(_), _) => Verdict::Barred,
            (None, deep) if deep > DEEPEST_CUT || to == anchor => Verdict::Barred,
            // Cutting inside must cost more than the steps that it saves, or every loop would shrink to its anchor.
            (None, deep) if deep > 0 => Verdict::Toll(3 * deep as u32, crossing),
            (None, deep) => Verdict::Toll(deep.unsigned_abs().into(), crossing),
        }
    })?;
    // A route that leaves by a lane and comes back by it has closed its loop at the lane's mouth.
    let mut visited = Grid::filled(area.size(), false);
    let closing = route.iter().rposition(|&square| std::mem::replace(&mut visited[area.local(square)], true));
    route.drain(..closing.unwrap_or(0));
    Some(route)
}

enum Verdict {
    Barred,
    /// The step costs that much extra, and does or does not flip the parity.
    Toll(u32, bool),
    Goal,
}

/// A node of the search: a cell of the area, the way the robot faces on arriving, and the parity so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node(u32);

impl Node {
    const PER_CELL: usize = 8;

    fn new(area: Block, at: Square, facing: Direction, odd: bool) -> Self {
        Self((area.size().index_of(area.local(at)) * Self::PER_CELL + facing as usize * 2 + usize::from(odd)) as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }

    fn parts(self, area: Block) -> (Square, Direction, bool) {
        let at = area.global(area.size().square_at(self.index() / Self::PER_CELL));
        (at, Direction::ALL[self.index() / 2 % 4], self.0 % 2 == 1)
    }
}

/// Dijkstra's algorithm, with turns costing a tick as they do in the game. It never doubles back, except at the
/// start, where only `barred_start` is ruled out.
fn search(
    atlas: &Atlas,
    area: Block,
    barred_start: Option<Direction>,
    judge: impl Fn(Square, Square, bool) -> Verdict,
) -> Option<Route> {
    let start = Node::new(area, atlas.pose.at, atlas.pose.facing, false);
    let mut came_by: Vec<Option<Node>> = vec![None; area.size().area() * Node::PER_CELL];
    let mut frontier = BinaryHeap::from([Reverse((0, start, start, false))]);
    while let Some(Reverse((cost, node, parent, is_goal))) = frontier.pop() {
        let (at, facing, odd) = node.parts(area);
        if is_goal {
            let earlier = std::iter::successors(Some(parent), |node| came_by[node.index()]);
            let rest = earlier.take_while(|&node| node != start).map(|node| node.parts(area).0);
            return Some([at].into_iter().chain(rest).collect());
        }
        if came_by[node.index()].is_some() {
            continue;
        }
        came_by[node.index()] = Some(parent);
        let barred = if node == start { barred_start } else { Some(facing.opposite()) };
        for (quarters, turns) in [(0, 0), (1, 1), (-1, 1), (2, 2)] {
            let way = facing.turned(quarters);
            let to = at.step(way);
            if Some(way) == barred || depth(area, to) < 0 || !atlas.may_be_open(to) {
                continue;
            }
            let cost = cost + TICK * (1 + turns) + u32::from(atlas.ground(to) == Ground::Unknown);
            match judge(at, to, odd) {
                Verdict::Barred => {}
                Verdict::Goal => frontier.push(Reverse((cost, Node::new(area, to, way, odd), node, true))),
                Verdict::Toll(toll, flips) => {
                    let next = Node::new(area, to, way, odd ^ flips);
                    if came_by[next.index()].is_none() {
                        frontier.push(Reverse((cost + toll, next, node, false)));
                    }
                }
            }
        }
    }
    None
}
