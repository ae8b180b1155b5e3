//! The champion's strength, and the time to seek in a replay.

use rayon::prelude::*;
use strum::IntoEnumIterator;

use super::rivals;
use super::support::play;
use crate::common::stats::Share;
use crate::robogame::record::Setup;
use crate::robogame::robots::Entrant;
use crate::robogame::robots::built_in::BuiltIn::{Champion, Greedy, Predictable};
use crate::robogame::rules::{Level, Seat, USUAL_TICKS};

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_robogame_strength() {
    println!(
        "Champion's wins over seeds 1 to 100 from both seats (target: 97% against predictable, 85% against greedy)"
    );
    let rivals: [fn() -> Entrant; 4] =
        [|| Predictable.into(), || Greedy.into(), rivals::ring_driver, rivals::big_looper];
    for (level, rival) in Level::iter().flat_map(|level| rivals.map(|rival| (level, rival))) {
        let wins = |&(seed, seat): &(u64, Seat)| {
            let mut entrants = [Champion.into(), rival()];
            entrants.rotate_left(seat.index());
            play(&Setup::of_level(level, seed, USUAL_TICKS), &entrants).winner() == Some(seat)
        };
        let matches: Vec<(u64, Seat)> = (1..=100).flat_map(|seed| [(seed, Seat::Blue), (seed, Seat::Red)]).collect();
        let share = Share::new(matches.par_iter().filter(|record| wins(record)).count() as u64, matches.len() as u64);
        println!("  level {} against {}: {} of {}, {share}", level.number(), rival().name, share.hits, share.tries);
        assert!(share.hits >= if rival().name == "predictable" { 194 } else { 170 });
    }
}

#[cfg(feature = "gui")]
#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_robogame_seek() {
    use std::hint::black_box;
    use std::time::{Duration, Instant};

    use crate::common::dice::Dice;
    use crate::robogame::robots::built_in::BuiltIn::Random;
    use crate::robogame::view::playback::Playback;

    fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
        let time = |_| {
            let began = Instant::now();
            black_box(work());
            began.elapsed()
        };
        (0..runs).map(time).min().unwrap()
    }

    let entrants = [Predictable, Random, Greedy, Champion].map(Entrant::from);
    let mut records = (1..).map(|seed| play(&Setup::of_level(Level::Three, seed, USUAL_TICKS), &entrants));
    let record = records.find(|record| record.latest().ticks_played() == USUAL_TICKS).unwrap();
    let (mut playback, mut dice) = (Playback::new(record.clone()), Dice::new(1, "seek", 0));
    let mut seek = || {
        let tick = dice.below(USUAL_TICKS as usize + 1);
        best_of(3, || {
            playback.seek_tick(0);
            playback.seek_tick(tick);
        })
    };
    let mut seeks: Vec<Duration> = (0..2000).map(|_| seek()).collect();
    seeks.sort();
    let (usual, worst) = (seeks[seeks.len() / 2], seeks[seeks.len() - 1]);
    let from_start = best_of(20, || record.events().count());
    println!("seek: median {usual:.0?}, slowest {worst:.0?}; replaying from the start instead: {from_start:.0?}");
    assert!(worst < Duration::from_millis(2), "a seek fits within a frame");
}
