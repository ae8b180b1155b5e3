//! The resident memory of the real program beside an empty eframe window's. It needs Linux and a display.

mod support;

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use support::unfinished_race;

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        ui.label("Empty");
    }
}

/// The most that the program has held after a few seconds.
fn peak_megabytes(command: &mut Command, home: &Path) -> f64 {
    let mut program = command.env("ROBORACE_HOME", home).spawn().expect("the program starts");
    thread::sleep(Duration::from_secs(4));
    let status = fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap_or_default();
    program.kill().and_then(|()| program.wait()).expect("the program ends");
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    peak.expect("the window opened") * 1024.0 / 1e6
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if env::args().any(|argument| argument == "--empty") {
        let options = eframe::NativeOptions {
            viewport: egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]),
            ..Default::default()
        };
        return Ok(eframe::run_native("Empty", options, Box::new(|_| Ok(Box::new(Empty))))?);
    }
    if !cfg!(target_os = "linux") || env::var_os("DISPLAY").is_none() {
        println!("memory: not measured, as this needs Linux and a display");
        return Ok(());
    }
    let home = tempfile::tempdir()?;
    let empty = peak_megabytes(Command::new(env::current_exe()?).arg("--empty"), home.path());
    println!("empty eframe window: {empty:.0} MB");
    for (name, save) in [
        ("home screen", None),
        ("11×11 game", Some(unfinished_race(None, 0))),
        ("128×128 game", Some(unfinished_race(Some(128), 0))),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roborace"));
        if let Some(save) = save {
            fs::write(home.path().join("game.json"), save)?;
            command.arg(home.path().join("game.json"));
        }
        println!("{name}: {:+.0} MB", peak_megabytes(&mut command, home.path()) - empty);
    }
    Ok(())
}
