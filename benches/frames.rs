//! The cost of one frame of the real window at 1280×800: egui's pass and tessellation, without the GPU.

use criterion::Criterion;
use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, TouchPhase,
    pos2, vec2,
};
use roborace::play::strength::Strength;
use roborace::race::computer::Brain;
use roborace::race::files::record::{Named, Record, Setup};
use roborace::race::files::{map, save};
use roborace::race::maps::bundled::standard_setup;
use roborace::race::maps::generator::{Hazards, generate};
use roborace::rules::GameState;
use roborace::store::format::Format;
use roborace::store::home::Home;
use roborace::store::shelf::Shelf;
use roborace::widgets::theme;
use roborace::window::Window;
use tempfile::TempDir;

struct Bench {
    ctx: Context,
    window: Window,
    home: TempDir,
}

impl Bench {
    fn new() -> Self {
        let (ctx, home) = (Context::default(), TempDir::new().expect("a scratch folder"));
        theme::install(&ctx);
        Self { window: Window::new(&ctx, Home::at(home.path()), &[]), ctx, home }
    }

    fn open(&mut self, text: String) {
        let path = self.home.path().join("file");
        std::fs::write(&path, text).expect("the scratch folder is writable");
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
fn race(setup: Setup) -> Bench {
    let (mut record, brain) = (Record::new(setup.clone()), Brain::new(&setup.start()));
    for _ in 0..12 {
        let game = record.history.current();
        let step = game.chance().or_else(|| brain.decide(game, Strength::Medium)).expect("the game is not over");
        record.history.push(step).expect("the step is legal");
    }
    let mut bench = Bench::new();
    bench.open(save::write(&record));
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

/// Launching with that many finished games on the shelf, and then scrolling through My games.
fn full_shelf(criterion: &mut Criterion, games: u64) {
    let mut bench = Bench::new();
    let shelf = Shelf::new(&Home::at(bench.home.path()), Record::KIND);
    let brain = Brain::new(&standard_setup(0).start());
    for seed in 0..games {
        let mut record = Record::new(standard_setup(seed));
        let next = |game: &GameState| game.chance().or_else(|| brain.decide(game, Strength::Medium));
        while let Some(step) = next(record.history.current()) {
            record.history.push(step).expect("the step is legal");
        }
        shelf.add(&seed.to_string(), &save::write(&record)).expect("the scratch folder is writable");
    }
    criterion.bench_function(&format!("launch with {games} games, before the first frame"), |bencher| {
        bencher.iter(|| Window::new(&bench.ctx, Home::at(bench.home.path()), &[]));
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
    let on = |side| Setup { map: Named::new("Generated", generate(side, Hazards::High, 1)), ..standard_setup(1) };
    // 25×25 is the largest board whose squares are widgets of their own.
    for (name, setup) in [("11×11", standard_setup(1)), ("25×25", on(25)), ("128×128", on(128))] {
        let mut bench = race(setup);
        criterion.bench_function(&format!("race frame {name}"), |bencher| bencher.iter(|| bench.frame(Vec::new())));
    }

    let mut bench = Bench::new();
    // The menu bar's Map editor.
    for pressed in [true, true, false] {
        bench.button(pos2(246.0, 16.0), pressed);
    }
    bench.open(map::write(&on(128).map.value));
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
