//! RoboGame's speed and its champion's strength, each figure beside its baseline or target.
//!
//! `cargo bench --bench robogame -- PART` runs one of `engine`, `pipes`, `window` and `strength`.
//! Timings are the best of several runs, which is the figure that other load disturbs least.

#[path = "../tests/robogame/rivals.rs"]
mod rivals;

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use rayon::prelude::*;
use roborace::common::dice::Dice;
use roborace::common::job::Progress;
use roborace::common::stats::Share;
use roborace::robogame::confinement::{Confinement, name_own_program};
use roborace::robogame::files::replay;
use roborace::robogame::programs::{Source, Workshop, protocol};
use roborace::robogame::record::{Record, Setup};
use roborace::robogame::robots::built_in::BuiltIn::{self, Champion, Greedy, Predictable};
use roborace::robogame::robots::{self, Entrant, Limits};
use roborace::robogame::rules::{Level, Match, Seat, USUAL_TICKS};
use roborace::robogame::view::playback::Playback;
use roborace::store::home::Home;
use roborace::window::Window;

const TRIVIAL_NAME: &str = "trivial-robot";
const TRIVIAL_PYTHON: &str = "import sys
sys.stdin.readline()
print('READY', flush=True)
for line in sys.stdin:
    sys.stdout.write('TURN_LEFT\\n')
    sys.stdout.flush()
";

fn main() -> io::Result<()> {
    if env::current_exe()?.file_stem().is_some_and(|name| name == TRIVIAL_NAME) {
        return trivial_robot();
    }
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [("engine", engine), ("pipes", pipes), ("window", window), ("strength", strength)];
    // `cargo test --benches` runs this too, without `--bench`, and should not wait for minutes.
    if !env::args().any(|word| word == "--bench") {
        return Ok(());
    }
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
    Ok(())
}

fn trivial_robot() -> io::Result<()> {
    let (mut input, mut line, mut answer) = (io::stdin().lock(), Vec::new(), &b"READY\n"[..]);
    while input.read_until(b'\n', &mut line)? > 0 {
        io::stdout().write_all(answer)?;
        answer = b"TURN_LEFT\n";
        line.clear();
    }
    Ok(())
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    (0..runs).map(|_| time(&mut work)).min().unwrap_or_default()
}

fn play(setup: &Setup, entrants: &[Entrant]) -> Record {
    robots::play(setup, &entrants.iter().collect::<Vec<_>>(), &Limits::default(), &Progress::default()).unwrap()
}

fn engine() {
    println!("Two predictable robots (target: 5 M moves/s, and ten times the time for ten times the ticks)");
    for level in Level::ALL {
        let [short, long] = [USUAL_TICKS, 10 * USUAL_TICKS].map(|ticks| {
            let (setup, entrants) = (Setup::of_level(level, 1, ticks), [Predictable; 2].map(Entrant::from));
            assert_eq!(play(&setup, &entrants).latest().ticks_played(), ticks);
            best_of(100, || play(&setup, &entrants)).as_secs_f64()
        });
        let (number, millions) = (level.number(), f64::from(2 * USUAL_TICKS) / short / 1e6);
        println!(
            "  level {number}: {millions:.1} M moves/s; 50,000 ticks take {:.1} times as long as 5,000",
            long / short
        );
    }
}

/// The same questions and answers as in a match, with no game, clock or watchdog.
fn bare_round_trips(mut command: Command, setup: &Setup) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut to, mut from) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (mut question, mut answer) = (Vec::new(), Vec::new());
    let start = Match::new(setup.city.clone(), 1, 1).unwrap();
    protocol::sense(&mut question, 1000, &start.senses(Seat::Blue));
    for _ in 0..=setup.ticks {
        to.write_all(&question).unwrap();
        answer.clear();
        assert!(from.read_until(b'\n', &mut answer).unwrap() > 0);
    }
    drop(to);
    child.wait().unwrap();
}

fn pipes() {
    println!("A trivial robot program, start-up included (target: at least half of the bare pipe's rate)");
    name_own_program(env!("CARGO_BIN_EXE_roborace-cli").as_ref());
    let folder = tempfile::tempdir().unwrap();
    let native = folder.path().join(TRIVIAL_NAME).with_extension(env::consts::EXE_EXTENSION);
    let script = folder.path().join("trivial.py");
    fs::copy(env::current_exe().unwrap(), &native).unwrap();
    fs::write(&script, TRIVIAL_PYTHON).unwrap();
    compare_pipes("native", &native, || Command::new(&native));

    // The interpreter itself, as in a match, and not a launcher or shim in front of it.
    let name = if cfg!(windows) { "py" } else { "python3" };
    match Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output() {
        Ok(found) => compare_pipes("Python", &script, || {
            let mut command = Command::new(String::from_utf8_lossy(&found.stdout).trim());
            command.arg(&script);
            command
        }),
        Err(_) => println!("  Python: not installed"),
    }
}

fn compare_pipes(name: &str, robot: &Path, command: impl Fn() -> Command) {
    let setup = Setup::of_level(Level::One, 1, 20_000);
    let entrants = [Source::Path(robot.to_owned())
        .prepare(name.into(), Workshop::new(Confinement::On, &Progress::default()))
        .unwrap()];
    let in_match = || assert_eq!(play(&setup, &entrants).robot(Seat::Blue).retirement, None);
    // In turns, so that both meet the same load; and the median, since the best is a matter of which cores they get.
    let runs: Vec<[Duration; 2]> =
        (0..11).map(|_| [time(|| bare_round_trips(command(), &setup)), time(in_match)]).collect();
    let [bare, ours] =
        [0, 1].map(|side| f64::from(setup.ticks) / median(runs.iter().map(|run| run[side])).as_secs_f64());
    println!("  {name}: {ours:.0} moves/s in a match, {bare:.0} round trips/s bare: {:.2} of bare", ours / bare);
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times[times.len() / 2]
}

fn window() {
    println!("Four robots on level 3 for 5,000 ticks (target: a frame in 2 ms, and a seek within a frame)");
    let full_length = |seed| {
        let record = play(&Setup::of_level(Level::Three, seed, USUAL_TICKS), &BuiltIn::ALL.map(Entrant::from));
        Some(record).filter(|record| record.latest().ticks_played() == USUAL_TICKS)
    };
    let record = (1..).find_map(full_length).unwrap();
    let (mut playback, mut dice) = (Playback::new(record.clone()), Dice::new(1, "seek", 0));
    let mut seek = || {
        let tick = dice.below(USUAL_TICKS as usize + 1);
        best_of(3, || {
            playback.seek_tick(0);
            playback.seek_tick(tick);
        })
    };
    let seeks: Vec<Duration> = (0..2000).map(|_| seek()).collect();
    let from_start = best_of(20, || record.events().count());
    let (usual, worst) = (median(seeks.iter().copied()), seeks.iter().max().unwrap());
    println!("  seek: median {usual:.0?}, slowest {worst:.0?}; replaying from the start instead: {from_start:.0?}");

    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("replay.json");
    fs::write(&file, replay::write(&record)).unwrap();
    let ctx = egui::Context::default();
    roborace::widgets::theme::install(&ctx);
    let mut window = Window::new(&ctx, Home::at(home.path()), &[]);
    window.open(&file);
    let mut frame = |key| {
        let modifiers = egui::Modifiers::NONE;
        let events = vec![egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }];
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 800.0)));
        time(|| {
            let mut output =
                ctx.run_ui(egui::RawInput { events, screen_rect, ..Default::default() }, |ui| window.show(ui));
            output.textures_delta.clear();
            ctx.tessellate(output.shapes, output.pixels_per_point)
        })
    };
    // At each tick it steps on, back and on again, and the best of the three frames counts.
    let visits = [egui::Key::Period, egui::Key::Comma, egui::Key::Period];
    let mut frames: Vec<Duration> = (0..USUAL_TICKS).filter_map(|_| visits.map(&mut frame).into_iter().min()).collect();
    frames.sort();
    let [usual, slow] = [50, 99].map(|percent| frames[frames.len() * percent / 100]);
    println!(
        "  frame at 1280×800, laid out and tessellated, one for each tick: median {usual:.2?}, 99% within {slow:.2?}"
    );
}

fn strength() {
    println!(
        "Champion's wins over seeds 1 to 100 from both seats (target: 97% against predictable, 85% against greedy)"
    );
    let rivals: [fn() -> Entrant; 4] =
        [|| Predictable.into(), || Greedy.into(), rivals::ring_driver, rivals::big_looper];
    for (level, rival) in Level::ALL.into_iter().flat_map(|level| rivals.map(|rival| (level, rival))) {
        let wins = |&(seed, seat): &(u64, Seat)| {
            let mut entrants = [Champion.into(), rival()];
            entrants.rotate_left(seat.index());
            play(&Setup::of_level(level, seed, USUAL_TICKS), &entrants).winner() == Some(seat)
        };
        let matches: Vec<(u64, Seat)> = (1..=100).flat_map(|seed| [(seed, Seat::Blue), (seed, Seat::Red)]).collect();
        let share = Share::new(matches.par_iter().filter(|record| wins(record)).count() as u64, matches.len() as u64);
        println!("  level {} against {}: {} of {}, {share}", level.number(), rival().name, share.hits, share.tries);
    }
}
