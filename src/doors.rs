//! The only ways in for our two programs, our benchmarks, and the tests that need a built program.
//!
//! None of this is supported. The compiler never reports as dead what can be reached from here, so inner types are
//! wrapped and not passed out.

use std::path::Path;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use crate::common::job::Progress;
use crate::robogame::confinement::{self, Confinement};
use crate::robogame::files::replay;
use crate::robogame::programs::{Source, Workshop};
use crate::robogame::record::Setup;
use crate::robogame::robots::{self, Entrant};
use crate::robogame::rules::Level;

pub fn cli_main() -> ExitCode {
    crate::cli::main()
}

#[cfg(feature = "gui")]
pub fn window_main() -> ExitCode {
    crate::window::launch::main()
}

/// The real window, with no sound, and with dialogs in which a path is typed.
#[cfg(feature = "gui")]
pub struct Window(crate::window::Window);

#[cfg(feature = "gui")]
impl Window {
    /// It can be shown from the next frame on, once `ctx` has its fonts. `cli` is the program that confines robots.
    pub fn new(ctx: &egui::Context, home: &Path, cli: &Path) -> Self {
        confinement::name_own_program(cli);
        crate::widgets::theme::install(ctx);
        let mut window = crate::window::Window::new(ctx, crate::store::home::Home::at(home), &[]);
        window.desk.dialogs.types_paths = true;
        Self(window)
    }

    pub fn open(&mut self, path: &Path) {
        self.0.open(path);
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        self.0.show(ui);
    }

    pub fn has_dialog(&self) -> bool {
        self.0.desk.dialogs.is_busy()
    }
}

/// Lets `work` run robots, which the program `cli` confines, and then ends any that are left.
pub fn with_robots<T>(cli: &Path, work: impl FnOnce() -> T) -> T {
    confinement::name_own_program(cli);
    let result = work();
    confinement::end_all();
    result
}

/// A robot that has been checked and built, so that a match can be timed without that work.
pub struct Robot(Entrant);

impl Robot {
    /// `name` is what `--robot` takes. Panics if the robot cannot play.
    pub fn prepare(name: impl AsRef<Path>, confined: bool) -> Self {
        let confinement = if confined { Confinement::On } else { Confinement::Off };
        let progress = Progress::default();
        let entrant = Source::named(name.as_ref()).prepare("robot".into(), Workshop::new(confinement, &progress));
        Self(entrant.expect("the robot can play"))
    }
}

/// The limits on a robot that differ from the usual ones. A `move_ms` of 0 lifts every time limit.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub start_ms: Option<u64>,
    pub move_ms: Option<u64>,
    pub total_ms: Option<u64>,
    pub log_bytes: Option<usize>,
}

/// Plays a match on a level's city for seed 1, and gives the time that it took and its replay.
///
/// `stop_after` runs beside the match, which is stopped when it returns.
pub fn play_match(
    robots: &[&Robot],
    level: u8,
    ticks: u32,
    limits: Limits,
    stop_after: Option<&(dyn Fn() + Sync)>,
) -> (Duration, String) {
    let setup = Setup::of_level(Level::from_number(level).expect("the level exists"), 1, ticks);
    let entrants: Vec<&Entrant> = robots.iter().map(|robot| &robot.0).collect();
    let usual = robots::Limits::default();
    let limits = robots::Limits {
        start: limits.start_ms.map_or(usual.start, Duration::from_millis),
        per_move: limits.move_ms.map_or(usual.per_move, Duration::from_millis),
        total: limits.total_ms.map_or(usual.total, Duration::from_millis),
        log_bytes: limits.log_bytes.unwrap_or(usual.log_bytes),
        ..usual
    };
    let progress = Progress::default();
    let (took, record) = thread::scope(|scope| {
        if let Some(wait) = stop_after {
            scope.spawn(|| {
                wait();
                progress.cancel();
            });
        }
        let began = Instant::now();
        let record = robots::play(&setup, &entrants, &limits, &progress).expect("the match can be played");
        (began.elapsed(), record)
    });
    let text = replay::write(&record);
    debug_assert_eq!(replay::parse(&text).ok(), Some(record), "the replay holds the whole match");
    (took, text)
}
