//! Moves, sensors, levels and the end of a match, each on the smallest city that shows it.

use strum::IntoEnumIterator;

use super::support::{drawn, scripted};
use crate::common::dice::mix;
use crate::common::grid::{Direction, Grid, Size, Square};
use crate::robogame::files::city;
use crate::robogame::rules::*;

const ONE_BLOCK: &str = ".../.5./...";
const TWO_BLOCKS: &str = "...../.3.4./.....";

#[test]
fn robots_start_in_their_corners_with_the_city_on_their_right() {
    let state = Match::new(drawn(TWO_BLOCKS), 4, 10).unwrap();
    let poses: Vec<_> =
        Seat::iter().map(|seat| (<[i16; 2]>::from(state.pose(seat).at), state.pose(seat).facing)).collect();
    use Direction::*;
    assert_eq!(poses, [([1, 1], East), ([3, 5], West), ([1, 5], South), ([3, 1], North)]);
}

#[test]
fn an_illegal_step_is_a_skip_and_keeps_the_crumbs() {
    for (scripts, obstacle) in [
        (["CRA", ""], Obstacle::Building),
        (["CLA", ""], Obstacle::OuterWall),
        (["C..A", "RAA"], Obstacle::Robot(Seat::Red)),
    ] {
        let (state, events) = scripted(ONE_BLOCK, &scripts);
        assert_eq!(events, [Event::Blocked(obstacle)]);
        assert_eq!(state.pose(Seat::Blue).at, Square::new(1, 2));
        assert_eq!(state.trail(Seat::Blue), [Square::new(1, 1)]);
    }
}

#[test]
fn a_step_without_crumbs_or_a_step_back_loses_the_trail() {
    for (script, event) in [("CCA", Event::Abandoned { crumbs: 2 }), ("CCRRC", Event::Backtracked { crumbs: 3 })] {
        let (state, events) = scripted(TWO_BLOCKS, &[script]);
        assert_eq!(events, [event]);
        assert_eq!(state.trail(Seat::Blue), []);
    }
}

#[test]
fn stepping_onto_a_crumb_without_crumbs_closes_nothing() {
    let (state, events) = scripted(ONE_BLOCK, &["CCR CCR CCR CA"]);
    assert_eq!((state.scores(), events), (vec![0], vec![Event::Abandoned { crumbs: 7 }]));
}

#[test]
fn the_tail_before_a_loop_is_no_part_of_it() {
    let (state, events) = scripted(TWO_BLOCKS, &["CC CCR CCR CCR CC"]);
    assert!(matches!(&events[..], [Event::Captured { circuit, buildings: 1, points: 4 }] if circuit.len() == 8));
    assert_eq!([2, 4].map(|column| state.owner(Square::new(2, column))), [None, Some(Seat::Blue)]);
    assert_eq!(state.trail(Seat::Blue), []);
}

#[test]
fn ones_own_buildings_do_not_spoil_a_loop_or_score_twice() {
    let (state, events) = scripted(TWO_BLOCKS, &["CCR CCR CCR CCR CCR CCR CCR CCR CCCCR CCR CCCCR CC"]);
    assert!(matches!(events[1], Event::NothingInside { .. }));
    assert!(matches!(events[2], Event::Captured { buildings: 1, points: 4, .. }));
    assert_eq!(state.scores(), [7]);
}

#[test]
fn a_rivals_building_denies_the_whole_loop() {
    let city = "......./.3.4.../......./.....2./.......";
    let blue = "............... CCCCCCR CCCCR CCCCCCR CCCC";
    let (state, events) = scripted(city, &[blue, "CCR CCR CCR CC R AA R A"]);
    let Event::Denied { spoiler, owner, points_missed, .. } = events[1] else { panic!("{events:?}") };
    assert_eq!((spoiler, owner, points_missed), (Square::new(4, 6), Seat::Red, 7));
    assert_eq!((state.scores(), state.trail(Seat::Blue)), (vec![0, 2], &[][..]));
}

#[test]
fn a_pocket_that_the_loop_seals_off_counts_as_inside() {
    // The loop is a thick arch. The building is in the archway, outside its line, but the arch's feet touch.
    let city = "......../......../......../...9..../......../......../........";
    let (state, _) = scripted(city, &["CCCCCCCR CCCCCCR CCCR CCR CL CCL CCCL CCL CR CCR CCCR CCCCCC"]);
    assert_eq!(state.scores(), [9]);
}

#[test]
fn crumbs_of_several_robots_share_a_cell_and_go_separately() {
    let (state, _) = scripted("......./.3.4.1./.......", &["CCC", "AAAAAARAAR CC"]);
    let front = state.senses(Seat::Red).front;
    assert!(front.adversary && !front.adversary_crumbs && !front.is_open());
    assert_eq!(state.trail(Seat::Red), &state.trail(Seat::Blue)[..2]);

    let (state, _) = scripted("......./.3.4.1./.......", &["CCC......... A", "AAAAAARAAR CC RR"]);
    let behind = state.senses(Seat::Red).front;
    assert!(behind.my_crumbs && !behind.adversary_crumbs);
    let (state, _) = scripted("......./.3.4.1./.......", &["CCC", "AAAAAARAAR CC RR"]);
    assert!(state.senses(Seat::Red).front.adversary_crumbs);
}

#[test]
fn a_building_shows_its_owner_and_still_its_value() {
    let (state, _) = scripted(TWO_BLOCKS, &["CCR CCR CCR CCR A"]);
    let Senses { left, front, right } = state.senses(Seat::Blue);
    assert_eq!((left.cell, front.cell), (CellType::OuterWall, CellType::Street));
    assert_eq!(right, Sensor { cell: CellType::Building, owner: Some(Seat::Blue), value: 3, ..Sensor::default() });
}

#[test]
fn the_last_capture_ends_the_match_in_mid_tick() {
    let (mut state, _) = scripted("...../.5.../...../.....", &["CCR CCR CCR CC", ""]);
    assert_eq!((state.mover(), state.ticks_played()), (None, 11));
    let before = state.clone();
    assert!(state.play(Move::TurnLeft).is_err(), "the match is over");
    assert_eq!(state, before);
}

#[test]
fn the_tick_limit_gives_every_robot_its_last_move() {
    let mut state = Match::new(drawn(ONE_BLOCK), 3, 2).unwrap();
    assert_eq!(std::iter::from_fn(|| state.play(Move::Skip).ok()).count(), 6);
    assert_eq!(state.ticks_played(), 2);
}

#[test]
fn equal_scores_share_a_place() {
    assert_eq!(places(&[7, 9, 9, 0]), [3, 1, 1, 4]);
}

#[test]
fn levels_have_their_buildings_and_connected_streets() {
    let expected = [(Size::square(51), 625, 1), (Size::square(51), 767, 9), (Size::new(61, 81), 1892, 9)];
    for (level, (size, buildings, top_value)) in Level::iter().zip(expected) {
        for city in (0..5).map(|seed| level.city(seed)) {
            assert_eq!((city.size(), city.buildings()), (size, buildings));
            assert_eq!(size.squares().map(|square| city.value(square)).max(), Some(top_value));
            for square in size.squares() {
                assert!(!Level::pattern_builds_on(square) || city.is_building(square));
                assert!(!Level::pattern_keeps_clear(square, size) || !city.is_building(square));
            }
            let mut unreached = Grid::from_fn(size, |square| !city.is_building(square));
            let mut frontier = vec![Square::new(1, 1)];
            while let Some(square) = frontier.pop() {
                if unreached.get(square) == Some(&true) {
                    unreached[square] = false;
                    frontier.extend(Direction::ALL.map(|way| square.step(way)));
                }
            }
            assert!(!unreached.cells().contains(&true));
        }
    }
}

#[test]
fn a_seed_gives_the_same_city_in_every_release() {
    let digest = |level: Level| city::write(&level.city(7)).bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
    let digests: Vec<_> = Level::iter().map(|level| digest(level) % 1_000_000_007).collect();
    assert_eq!(digests, [287_696_929, 268_691_154, 905_291_549]);
    assert_ne!(Level::Two.city(7), Level::Two.city(8));
}
