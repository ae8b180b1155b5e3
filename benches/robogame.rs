//! RoboGame's speed, each figure beside its baseline or target.
//!
//! `cargo bench --bench robogame -- PART` runs one of `engine`, `pipes` and `window`.
//! Timings are the best of several runs, which is the figure that other load disturbs least.

mod support;

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use roborace::doors::{Limits, Robot, Window, play_match};
use serde_json::{Value, json};

use support::{CLI, cli, median, run_parts};

const USUAL_TICKS: u32 = 5000;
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
    run_parts(&[("engine", engine), ("pipes", pipes), ("window", window)]);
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

/// The time of a match in which the first robot plays every tick.
fn play(robots: &[&Robot], level: u8, ticks: u32) -> Duration {
    let (took, replay) = play_match(robots, level, ticks, Limits::default(), None);
    let first = &serde_json::from_str::<Value>(&replay).unwrap()["robots"][0];
    assert_eq!((&first["retired"], first["moves"].as_str().unwrap().len()), (&Value::Null, ticks as usize));
    took
}

fn engine() {
    println!("Two predictable robots (target: 5 M moves/s, and ten times the time for ten times the ticks)");
    let robot = Robot::prepare("predictable", true);
    for level in 1..=3 {
        let best = |ticks| (0..100).map(|_| play(&[&robot; 2], level, ticks)).min().unwrap().as_secs_f64();
        let (short, long) = (best(USUAL_TICKS), best(10 * USUAL_TICKS));
        let millions = f64::from(2 * USUAL_TICKS) / short / 1e6;
        println!(
            "  level {level}: {millions:.1} M moves/s; 50,000 ticks take {:.1} times as long as 5,000",
            long / short
        );
    }
}

/// The same questions and answers as in a match, with no game, clock or watchdog.
fn bare_round_trips(mut command: Command, ticks: u32) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut to, mut from) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let sensor = |cell| json!({"cell": cell, "owner": 0, "value": 0, "adversary": false, "adversary_crumbs": false, "my_crumbs": false});
    let senses = json!({
        "type": "sense", "tick": 1000, "left": sensor("outer_wall"), "front": sensor("street"), "right": sensor("street")
    });
    let (question, mut answer) = (format!("{senses}\n"), Vec::new());
    for _ in 0..=ticks {
        to.write_all(question.as_bytes()).unwrap();
        answer.clear();
        assert!(from.read_until(b'\n', &mut answer).unwrap() > 0);
    }
    drop(to);
    child.wait().unwrap();
}

fn pipes() {
    println!("A trivial robot program, start-up included (target: at least half of the bare pipe's rate)");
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
    const TICKS: u32 = 20_000;
    let robot = Robot::prepare(robot, true);
    // In turns, so that both meet the same load; and the median, since the best is a matter of which cores they get.
    let rate = |took: Duration| f64::from(TICKS) / took.as_secs_f64();
    let mut bare = Vec::new();
    let mut ours = Vec::new();
    for _ in 0..11 {
        bare.push(rate(time(|| bare_round_trips(command(), TICKS))));
        ours.push(rate(play(&[&robot], 1, TICKS)));
    }
    let bare = median(bare);
    let ours = median(ours);
    println!("  {name}: {ours:.0} moves/s in a match, {bare:.0} round trips/s bare: {:.2} of bare", ours / bare);
}

fn window() {
    println!("Four robots on level 3 for 5,000 ticks (target: a frame in 2 ms)");
    let home = tempfile::tempdir().unwrap();
    let is_full_length = |seed: &u64| {
        let robots = "--robot predictable --robot random --robot greedy --robot champion";
        let result =
            cli(home.path(), &format!("robogame match --level 3 --seed {seed} {robots} --save replay.json --json"));
        serde_json::from_str::<Value>(&result).unwrap()["ticks"] == USUAL_TICKS
    };
    (1..).find(is_full_length).unwrap();
    let ctx = egui::Context::default();
    let mut window = Window::new(&ctx, home.path(), CLI.as_ref());
    window.open(&home.path().join("replay.json"));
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
