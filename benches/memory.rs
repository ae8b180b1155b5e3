//! The resident memory of the real program beside an empty eframe window's. It needs Linux and a display.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use roborace::race::files::record::{Named, Record, Setup};
use roborace::race::files::save;
use roborace::race::maps::bundled::standard_setup;
use roborace::race::maps::generator::{Hazards, generate};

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
    let large = Setup { map: Named::new("Large", generate(128, Hazards::High, 1)), ..standard_setup(1) };
    for (name, setup) in
        [("new-game form", None), ("11×11 game", Some(standard_setup(1))), ("128×128 game", Some(large))]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roborace"));
        if let Some(setup) = setup {
            fs::write(home.path().join("game.json"), save::write(&Record::new(setup)))?;
            command.arg(home.path().join("game.json"));
        }
        println!("{name}: {:+.0} MB", peak_megabytes(&mut command, home.path()) - empty);
    }
    Ok(())
}
