//! The rules against a plain model that floods the whole city for every loop.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use strum::{IntoEnumIterator, VariantArray};

use crate::common::dice::Dice;
use crate::common::grid::{Grid, Size, Square};
use crate::play::history::History;
use crate::robogame::rules::*;

/// Every building that king's steps from beyond the wall cannot reach.
fn flood(city: &City, circuit: &[Square]) -> Vec<Square> {
    let Size { rows, columns } = city.size();
    let mut reached = BTreeSet::new();
    let mut frontier = vec![Square::new(0, 0)];
    while let Some(at) = frontier.pop() {
        let in_reach = (0..=rows as i16 + 1).contains(&at.row()) && (0..=columns as i16 + 1).contains(&at.column());
        if in_reach && !circuit.contains(&at) && reached.insert(at) {
            frontier.extend((-1..=1).flat_map(|down| (-1..=1).map(move |across| at.shifted(down, across))));
        }
    }
    city.size().squares().filter(|&at| city.is_building(at) && !reached.contains(&at)).collect()
}

fn scattered(size: Size, density: usize, dice: &mut Dice) -> Arc<City> {
    let mut values = Grid::from_fn(size, |_| if dice.percent(density) { 1 + dice.below(9) as u8 } else { 0 });
    values[Square::new(2, 2)] = 1;
    for seat in Seat::iter() {
        values[seat.start(size).at] = 0;
    }
    Arc::new(City::from_values(values).unwrap())
}

/// Mostly keeps clear of its own crumbs, so that loops grow long and twisted before they close.
fn meander(senses: &Senses, dice: &mut Dice) -> Move {
    let fresh = |sensor: Sensor| sensor.is_open() && !sensor.my_crumbs;
    match dice.below(100) {
        0 => Move::VARIANTS[dice.below(5)],
        1..=12 => Move::AheadWithCrumbs,
        13..=70 if fresh(senses.front) => Move::AheadWithCrumbs,
        roll if fresh(senses.left) && (roll % 2 == 0 || !fresh(senses.right)) => Move::TurnLeft,
        _ if senses.front.is_open() && !fresh(senses.right) => Move::AheadWithCrumbs,
        _ => Move::TurnRight,
    }
}

/// Gives how many captures and denials the match had.
fn check_against_the_model(size: Size, density: usize, robots: usize, seed: u64) -> [usize; 2] {
    let mut dice = Dice::new(seed, "test", 0);
    let city = scattered(size, density, &mut dice);
    let mut state = Match::new(Arc::clone(&city), robots, 400).unwrap();
    let (mut owners, mut trails, mut tally) = (BTreeMap::new(), vec![Vec::new(); robots], [0, 0]);
    while let Some(seat) = state.mover() {
        let (from, chosen) = (state.pose(seat).at, meander(&state.senses(seat), &mut dice));
        state.play(chosen).unwrap();
        let (to, trail) = (state.pose(seat).at, &mut trails[seat.index()]);
        match chosen {
            _ if to == from => {}
            Move::AheadWithCrumbs => trail.push(from),
            _ => trail.clear(),
        }
        if let Some(start) = trail.iter().position(|&crumb| crumb == to) {
            let inside = flood(&city, &std::mem::take(trail)[start..]);
            let denied = inside.iter().any(|at| owners.get(at).is_some_and(|&owner| owner != seat));
            tally[usize::from(denied)] += usize::from(!inside.is_empty());
            if !denied {
                owners.extend(inside.into_iter().map(|at| (at, seat)));
            }
            assert!(size.squares().all(|at| state.owner(at) == owners.get(&at).copied()));
        }
        let earned = owners.iter().filter(|&(_, &owner)| owner == seat).map(|(&at, _)| u32::from(city.value(at)));
        assert_eq!((state.trail(seat), state.score(seat)), (&trail[..], earned.sum()));
    }
    tally
}

#[test]
fn captures_agree_with_a_plain_flood_fill() {
    let config = Config { cases: 250, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let seen = std::cell::Cell::new([0, 0]);
    let matches = (3..12_u16, 3..12_u16, 3..25_usize, 1..=4_usize, any::<u64>());
    let outcome = runner.run(&matches, |(rows, columns, density, robots, seed)| {
        let [captures, denials] = check_against_the_model(Size::new(rows, columns), density, robots, seed);
        seen.set([seen.get()[0] + captures, seen.get()[1] + denials]);
        Ok(())
    });
    outcome.unwrap();
    assert!(seen.get().iter().all(|&cases| cases >= 50), "too few captures or denials were tried: {seen:?}");
}

#[test]
fn seeking_restores_every_state() {
    let mut dice = Dice::new(1, "test", 0);
    let mut history = History::new(Match::new(Arc::new(Level::Two.city(1)), 4, 700).unwrap());
    let mut states = vec![history.current().clone()];
    while let Some(seat) = history.current().mover() {
        history.push(meander(&history.current().senses(seat), &mut dice)).unwrap();
        states.push(history.current().clone());
    }
    for moment in (0..60).map(|_| dice.below(states.len())) {
        history.seek(moment);
        assert_eq!(history.current(), &states[moment]);
    }
}
