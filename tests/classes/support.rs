//! Small robots, archives of them, and a teacher with a scratch folder.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

/// Each robot drives once round the first building, and so scores exactly 1.
pub fn java(class: &str, extra: &str) -> Vec<u8> {
    let body = format!(
        "int done = 0; public Move getMove(SensorGroup s) {{\n{extra}\n\
         if (done == 12) return Move.SKIP; return \"CCR\".charAt(done++ % 3) == 'R' ? Move.TURN_RIGHT : Move.AHEAD_WITH_CRUMBS; }}"
    );
    format!("public {class} {{ {body} }}").into()
}

pub fn robot(extra: &str) -> Vec<u8> {
    java("class MyRobot implements RobotAlgorithm", extra)
}

pub fn python(before: &str, after: &str) -> Vec<u8> {
    let class = "import robogame as kit\nplan = iter(['AHEAD_WITH_CRUMBS', 'AHEAD_WITH_CRUMBS', 'TURN_RIGHT'] * 4)\n\
                 class Round(kit.RobotAlgorithm):\n def get_move(self, sensors):\n  think()\n  return kit.Move[next(plan, 'SKIP')]";
    format!("def think(): pass\n{before}\n{class}\n{after}\n").into()
}

pub fn script(before: &str) -> Vec<u8> {
    python(before, "kit.run(Round())")
}

pub type Files<'a> = &'a [(&'a str, Vec<u8>)];

pub fn zipped(files: Files) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn tarred(files: Files) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A robot that stands still, and so shows if it plays in place of the right one.
pub fn idler() -> Vec<u8> {
    script("def think(): global plan; plan = iter([])")
}

pub struct Teacher(TempDir);

impl Teacher {
    pub fn with(files: Files) -> Self {
        let teacher = Self(tempfile::Builder::new().prefix("my class ").tempdir().unwrap());
        teacher.add(files);
        teacher
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn add(&self, files: Files) {
        for (name, bytes) in files {
            fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
            fs::write(self.path(name), bytes).unwrap();
        }
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
        command.current_dir(self.0.path()).arg("robogame").args(words.split_whitespace());
        command
    }

    pub fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    pub fn json(&self, words: &str) -> Value {
        let output = self.run(&format!("{words} --json"));
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
    }

    pub fn tournament(&self, class: &str) -> Value {
        self.json(&format!("tournament --robots {class} --against predictable --level 1 --cities 1 --ticks 20 --seed 1 --out results {PATIENT}"))
    }

    /// Just these are entered, and each plays as the student's own robot.
    pub fn expect_to_play(&self, class: &str, names: &[&str]) {
        let results = self.tournament(class);
        assert_eq!(results["not_entered"], json!([]));
        let rows = results["standings"].as_array().unwrap().split_last().unwrap().1;
        let mut scores: Vec<Value> =
            rows.iter().map(|row| json!([row["name"], row["points"], row["retirements"]])).collect();
        scores.sort_by_key(Value::to_string);
        assert_eq!(scores, names.iter().map(|name| json!([name, 2, 0])).collect::<Vec<_>>());
    }

    pub fn roster(&self, class: &str) -> Value {
        self.json(&format!("roster {class} {PATIENT}"))
    }

    /// Those keys of each entry in the roster.
    pub fn listed(&self, class: &str, keys: &[&str]) -> Value {
        let cells = |entry: &Value| keys.iter().map(|&key| entry[key].clone()).collect::<Value>();
        self.roster(class)["entries"].as_array().unwrap().iter().map(cells).collect()
    }

    /// The first robot's result in a short match.
    pub fn play(&self, robot_and_options: &str) -> Value {
        let words = format!("match --level 1 --seed 1 --ticks 20 {PATIENT} --robot {robot_and_options}");
        self.json(&words)["robots"][0].take()
    }

    #[track_caller]
    pub fn expect_a_lap(&self, robot: &str) {
        let result = self.play(robot);
        assert_eq!((&result["score"], &result["retired"]), (&json!(1), &Value::Null), "{robot}");
    }

    /// What it says on stderr, as it fails.
    #[track_caller]
    pub fn refusal(&self, words: &str) -> String {
        let output = self.run(words);
        assert_eq!(output.status.code(), Some(1), "{words}");
        String::from_utf8(output.stderr).unwrap()
    }
}

/// The tests run side by side on a busy machine.
pub const PATIENT: &str = "--start-ms 60000 --move-ms 20000";
