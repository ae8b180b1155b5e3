//! The built-in robots on a few seeds. `measure_robogame_strength` plays a hundred.

use strum::IntoEnumIterator;

use super::rivals::{big_looper, ring_driver};
use super::support::{drawn, play};
use crate::common::job::Progress;
use crate::robogame::record::Setup;
use crate::robogame::robots::built_in::BuiltIn::{self, *};
use crate::robogame::robots::{self, Briefing, Entrant, Limits, Robot};
use crate::robogame::rules::{Event, Level, Move, Seat, Senses};

fn idler() -> Entrant {
    struct Idler;
    impl Robot for Idler {
        fn next_move(&mut self, _: &Senses) -> Move {
            Move::Skip
        }
    }
    Entrant::in_process("idler", |_| Box::new(Idler))
}

fn custom(rows: &str, ticks: u32) -> Setup {
    Setup { title: "test".into(), city: drawn(rows), seed: 1, ticks }
}

#[test]
fn predictable_scores_within_a_hundred_ticks_from_any_seat() {
    let record = play(&Setup::of_level(Level::One, 1, 100), &[Predictable; 4].map(Entrant::from));
    assert!(record.latest().scores().iter().all(|&score| score > 0));
}

#[test]
fn champion_beats_each_rival_from_both_seats_on_every_level() {
    let rivals: [fn() -> Entrant; 4] = [|| Predictable.into(), || Greedy.into(), ring_driver, big_looper];
    for (level, rival) in Level::iter().flat_map(|level| rivals.map(|rival| (level, rival))) {
        for seat in [Seat::Blue, Seat::Red] {
            let mut entrants = [Champion.into(), rival()];
            entrants.rotate_left(seat.index());
            let record = play(&Setup::of_level(level, 3, 900), &entrants);
            assert_eq!(record.winner(), Some(seat), "{level:?} against {}", rival().name);
        }
    }
}

#[test]
fn the_big_loops_win_if_nobody_spoils_them() {
    let alone = play(&Setup::of_level(Level::Three, 1, 300), &[ring_driver()]);
    assert_eq!(alone.latest().unowned_buildings(), 0);
    let unspoiled = play(&Setup::of_level(Level::One, 1, 300), &[big_looper(), idler()]);
    assert_eq!(unspoiled.latest().scores(), [600, 0]);
}

#[test]
fn champion_does_not_drive_a_denied_loop_again() {
    let mut denials = 0;
    for seed in [1, 6, 12] {
        let record =
            play(&Setup::of_level(Level::Two, seed, 800), &[Champion, Greedy, Random, Champion].map(Entrant::from));
        let mut denied = Vec::new();
        for (index, event) in record.events().filter(|(index, _)| matches!(index % 4, 0 | 3)) {
            if let Event::Denied { mut circuit, .. } = event {
                circuit.sort();
                let attempt = (record.turn_of(index).1, circuit);
                assert!(!denied.contains(&attempt), "seed {seed}");
                denied.push(attempt);
            }
        }
        denials += denied.len();
    }
    assert!(denials >= 3);
}

#[test]
fn greedy_starts_with_the_nearest_block() {
    let record = play(&Setup::of_level(Level::One, 1, 12), &[Greedy.into()]);
    assert_eq!(record.latest().owner([2, 2].into()), Some(Seat::Blue));
}

#[test]
fn the_planners_clear_a_city_that_is_off_the_pattern() {
    for robot in [Greedy, Champion] {
        let setup = custom("........../..12....../..3....44./.......44./....5...../..........", 1500);
        assert_eq!(play(&setup, &[robot.into()]).latest().unowned_buildings(), 0, "{robot:?}");
    }
}

#[test]
fn every_robot_copes_with_cities_where_nothing_can_be_done() {
    for rows in [".1./111/.1.", ".../.1./...", ".1../1.../....", "......./1111111/......."] {
        let record = play(&custom(rows, 300), &BuiltIn::iter().map(Entrant::from).collect::<Vec<_>>());
        assert!(record.is_finished());
        assert!(!record.events().any(|(_, event)| matches!(event, Event::Blocked(_))), "{rows}");
    }
}

#[test]
fn no_two_robots_face_each_other_for_ever() {
    for robot in BuiltIn::iter() {
        let record = play(&custom("......./.11111./.......", 400), &[robot; 4].map(Entrant::from));
        let late_moves = &record.moves()[record.moves().len().saturating_sub(200)..];
        assert!(late_moves.iter().filter(|&&chosen| chosen == Move::Skip).count() < 100, "{robot:?}");
    }
}

#[test]
fn a_seed_repeats_a_match_and_gives_each_seat_its_own_dice() {
    let setup = Setup::of_level(Level::Two, 5, 300);
    let entrants: Vec<_> = BuiltIn::iter().map(Entrant::from).collect();
    assert_eq!(play(&setup, &entrants), play(&setup, &entrants));
    let [blue, red] = [Seat::Blue, Seat::Red].map(|seat| Briefing::new(&setup, seat, 2).seed);
    assert!(blue != red && blue.max(red) < 1 << 31 && u64::from(blue) != setup.seed);
}

#[test]
fn a_person_plays_the_moves_sent_until_they_leave() {
    let (person, keys) = Entrant::person("You");
    keys.send(Move::TurnLeft).unwrap();
    drop(keys);
    let setup = custom(".../.1./...", 9);
    let record = robots::play(&setup, &[&person, &idler()], &Limits::default(), &Progress::default()).unwrap();
    assert_eq!((record.moves(), record.is_finished()), (&[Move::TurnLeft, Move::Skip][..], false));
}
