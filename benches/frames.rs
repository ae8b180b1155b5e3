//! The cost of one frame of the real window at 1280×800: egui's pass and tessellation, without the GPU.

mod support;

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use criterion::{BatchSize, Criterion};
use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, TouchPhase,
    pos2, vec2,
};
use roborace::doors::Window;
use tempfile::TempDir;

use support::{CLI, cli, generated_map, race_between, unfinished_race};

struct Bench {
    ctx: Context,
    window: Window,
    home: TempDir,
}

impl Bench {
    fn new() -> Self {
        let (ctx, home) = (Context::default(), TempDir::new().expect("a scratch folder"));
        Self { window: Window::new(&ctx, home.path(), CLI.as_ref()), ctx, home }
    }

    fn launch_another(&self) {
        Window::new(&self.ctx, self.home.path(), CLI.as_ref());
    }

    fn open(&mut self, text: String) {
        let path = self.home.path().join("file");
        fs::write(&path, text).expect("the scratch folder is writable");
        self.window.open(&path);
        self.frame(Vec::new());
    }

    fn frame(&mut self, events: Vec<Event>) -> usize {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            events,
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.window.show(ui));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.frame(vec![Event::PointerMoved(pos)]);
        self.frame(vec![Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }]);
    }
}

/// A game in its second turn, with a card in focus and so a preview on the board.
fn race(save: String) -> Bench {
    let mut bench = Bench::new();
    bench.open(save);
    bench.frame(vec![Event::Key {
        key: Key::ArrowDown,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    }]);
    assert!(bench.ctx.memory(|memory| memory.focused().is_some()), "a card has the focus");
    bench
}

/// A home with that many finished races on its shelf.
fn with_shelf(games: u64) -> Bench {
    let bench = Bench::new();
    fs::create_dir_all(bench.home.path().join("shelf/races")).expect("the scratch folder is writable");
    if games > 0 {
        cli(bench.home.path(), &format!("duel --players medium,medium --games {games} --seed 1 --save shelf/races"));
    }
    bench
}

/// The worst case for Continue: the one unfinished race is older than all the finished ones.
fn buried_race(criterion: &mut Criterion, games: u64) {
    let bench = with_shelf(games);
    let (save, cache) = (bench.home.path().join("shelf/races/unfinished.json"), bench.home.path().join("cache"));
    fs::write(&save, unfinished_race(None, 12)).expect("the scratch folder is writable");
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
    File::options().write(true).open(&save).and_then(|file| file.set_modified(yesterday)).expect("the save is ours");
    let name = format!("launch with an unfinished race under {games} games");
    criterion.bench_function(&format!("{name}, the first time"), |bencher| {
        let forget = || {
            if cache.exists() {
                fs::remove_dir_all(&cache).expect("the cache is ours");
            }
        };
        bencher.iter_batched(forget, |()| bench.launch_another(), BatchSize::PerIteration);
    });
    criterion.bench_function(&format!("{name}, later"), |bencher| {
        bench.launch_another();
        bencher.iter(|| bench.launch_another());
    });
}

/// Launching with that many finished games on the shelf, and then scrolling through My games.
fn full_shelf(criterion: &mut Criterion, games: u64) {
    let mut bench = with_shelf(games);
    criterion.bench_function(&format!("launch with {games} games, before the first frame"), |bencher| {
        bencher.iter(|| bench.launch_another());
    });
    if games == 0 {
        return;
    }
    // The home screen's My games and maps.
    for pressed in [true, true, false] {
        bench.button(pos2(690.0, 680.0), pressed);
    }
    let mut frames = 0_u32;
    criterion.bench_function(&format!("My games frame, scrolling through {games}"), |bencher| {
        bencher.iter(|| {
            frames += 1;
            let delta = vec2(0.0, if frames % 8000 < 4000 { -20.0 } else { 20.0 });
            let wheel = Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta,
                phase: TouchPhase::Move,
                source: MouseWheelSource::Trackpad,
                modifiers: Modifiers::NONE,
            };
            bench.frame(vec![wheel])
        });
    });
}

fn main() {
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    for games in [0, 2000] {
        full_shelf(&mut criterion, games);
    }
    buried_race(&mut criterion, 2000);
    // 25×25 is the largest board whose squares are widgets of their own.
    let races = [
        ("11×11", unfinished_race(None, 12)),
        // Rally's open hands put the most cards on the page.
        ("11×11, four racers", race_between(&["Blue", "Orange", "Green", "Pink"], "rally", None, 20)),
        ("25×25", unfinished_race(Some(25), 12)),
        ("128×128", unfinished_race(Some(128), 12)),
    ];
    for (name, save) in races {
        let mut bench = race(save);
        criterion.bench_function(&format!("race frame {name}"), |bencher| bencher.iter(|| bench.frame(Vec::new())));
    }

    let mut bench = Bench::new();
    // The menu bar's Map editor.
    for pressed in [true, true, false] {
        bench.button(pos2(246.0, 16.0), pressed);
    }
    bench.open(generated_map(128));
    bench.button(pos2(640.0, 400.0), true);
    let mut angle = 0.0_f32;
    criterion.bench_function("editor frame 128×128, painting", |bencher| {
        bencher.iter(|| {
            angle += 0.05;
            bench.frame(vec![Event::PointerMoved(
                pos2(640.0, 400.0) + egui::Vec2::angled(angle) * (150.0 + 100.0 * (angle / 7.3).sin()),
            )])
        });
    });
    bench.button(pos2(640.0, 400.0), false);
    let Bench { window, home, .. } = bench;
    drop(window);
    assert!(angle == 0.0 || home.path().join("shelf/maps").exists(), "the drag painted something");
}
