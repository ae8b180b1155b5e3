//! Students' work as it really comes, through the command line.
//!
//! It needs a JDK and Python: `cargo test --test classes -- --ignored`.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

/// Each robot drives once round the first building, and so scores exactly 1.
fn java(class: &str, extra: &str) -> Vec<u8> {
    let body = format!(
        "int done = 0; public Move getMove(SensorGroup s) {{\n{extra}\n\
         if (done == 12) return Move.SKIP; return \"CCR\".charAt(done++ % 3) == 'R' ? Move.TURN_RIGHT : Move.AHEAD_WITH_CRUMBS; }}"
    );
    format!("public {class} {{ {body} }}").into()
}

fn robot(extra: &str) -> Vec<u8> {
    java("class MyRobot implements RobotAlgorithm", extra)
}

fn python(before: &str, after: &str) -> Vec<u8> {
    let class = "import robogame as kit\nplan = iter(['AHEAD_WITH_CRUMBS', 'AHEAD_WITH_CRUMBS', 'TURN_RIGHT'] * 4)\n\
                 class Round(kit.RobotAlgorithm):\n def get_move(self, sensors):\n  think()\n  return kit.Move[next(plan, 'SKIP')]";
    format!("def think(): pass\n{before}\n{class}\n{after}\n").into()
}

fn script(before: &str) -> Vec<u8> {
    python(before, "kit.run(Round())")
}

type Files<'a> = &'a [(&'a str, Vec<u8>)];

fn zipped(files: Files) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

struct Teacher(TempDir);

impl Teacher {
    fn with(files: Files) -> Self {
        let teacher = Self(tempfile::Builder::new().prefix("my class ").tempdir().unwrap());
        teacher.add(files);
        teacher
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn add(&self, files: Files) {
        for (name, bytes) in files {
            fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
            fs::write(self.path(name), bytes).unwrap();
        }
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
        command.current_dir(self.0.path()).arg("robogame").args(words.split(' '));
        command
    }

    fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    fn json(&self, words: &str) -> Value {
        let output = self.run(&format!("{words} --json"));
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
    }

    fn tournament(&self, class: &str) -> Value {
        self.json(&format!("tournament --robots {class} --against predictable --level 1 --cities 1 --ticks 20 --seed 1 --out results {PATIENT}"))
    }

    /// Just these are entered, and each plays as the student's own robot.
    fn expect_to_play(&self, class: &str, names: &[&str]) {
        let results = self.tournament(class);
        assert_eq!(results["not_entered"], json!([]));
        let rows = results["standings"].as_array().unwrap().split_last().unwrap().1;
        let mut scores: Vec<Value> =
            rows.iter().map(|row| json!([row["name"], row["points"], row["retirements"]])).collect();
        scores.sort_by_key(Value::to_string);
        assert_eq!(scores, names.iter().map(|name| json!([name, 2, 0])).collect::<Vec<_>>());
    }

    fn roster(&self, class: &str) -> Value {
        self.json(&format!("roster {class} {PATIENT}"))
    }
}

/// The tests run side by side on a busy machine.
const PATIENT: &str = "--start-ms 60000 --move-ms 20000";

#[test]
#[ignore = "needs a JDK"]
fn untidy_java_plays() {
    let helper = |name: &str| format!("public class {name} {{ static String word() {{ return \"caf\u{e9}\"; }} }}");
    let ansi = helper("Aid").chars().map(|letter| letter as u8).collect();
    let teacher = Teacher::with(&[
        ("class/a/Mine.java", java("class Mine extends Base", "")),
        ("class/a/Base.java", b"abstract class Base implements RobotAlgorithm {}".into()),
        ("class/b/src/MyRobot.java", robot("Aid.word(); Extra.word();")),
        ("class/b/src/MyRobot (2).java", robot("Aid.word(); Extra.word();")),
        ("class/b/src/Aid.java", ansi),
        ("class/b/src/Extra-3.java", helper("Extra").into()),
        ("class/b/src/module-info.java", b"module b {}".into()),
        ("class/b/src/Notes.java", b"class Notes { not finished".into()),
        (
            "class/c/x/src/main/java/a/b/c/d/e/f/MyRobot.java",
            [b"package a.b.c.d.e.f;", &robot("getClass().getResource(\"/way.txt\").toString();")[..]].concat(),
        ),
        ("class/c/x/src/main/resources/way.txt", b"east".into()),
        ("class/d.java.txt", robot("")),
        ("class/e.java", robot("Shared.word();")),
        ("class/Shared.java", helper("Shared").into()),
    ]);
    assert!(teacher.run("new-robot --language java class/a").status.success());
    teacher.expect_to_play("class", &["a", "b", "c", "d", "e"]);

    teacher.add(&[("class/Shared.java", helper("Shared").replace("caf", "th").into())]);
    let again = teacher.run(&format!("tournament --out results {PATIENT}"));
    assert!(String::from_utf8_lossy(&again.stderr).contains("8 of 10 matches had been played already"));
}

#[test]
#[ignore = "needs Python"]
fn untidy_python_plays() {
    let utf16: Vec<u8> = "\u{feff}SIDE = 'é'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let teacher = Teacher::with(&[
        ("class/a/brain.py", python("", "")),
        ("class/a/go.py", b"import brain, robogame\nrobogame.run(brain.Round())".into()),
        ("class/b/pack/__init__.py", Vec::new()),
        ("class/b/pack/wide.py", utf16),
        ("class/b/pack/bot.py", script("from .wide import SIDE")),
        (
            "class/c/own.py",
            python("import pathlib\n(pathlib.Path(__file__).parent / 'way.txt').read_text(), open('way.txt')", ""),
        ),
        ("class/c/way.txt", b"east".into()),
        (
            "class/d.py",
            script(
                "import sys\nfrom fractions import Fraction\ndef think(): sys.stdout.reconfigure(errors='ignore'); sys.stdout.buffer.write(b'SKIP\\n')",
            ),
        ),
        (
            "class/e.zip",
            zipped(&[("lab\\inner.zip", zipped(&[("bot-1.py", script("import aid")), ("aid-2.py", Vec::new())]))]),
        ),
        ("class/fractions.py", script("")),
    ]);
    assert!(teacher.run("new-robot --language python class/c").status.success());
    teacher.expect_to_play("class", &["a", "b", "c", "d", "e", "fractions"]);
    assert!(!teacher.path("class/a/__pycache__").exists());
}

#[test]
#[ignore = "needs a JDK and Python"]
fn each_platforms_download_gives_one_entry_for_each_student() {
    let attempt = |day: u8, rest: &str| format!("Lab_s_9_attempt_2026-03-0{day}-10-00-00{rest}");
    let broken = || b"def get_move(".to_vec();
    let teacher = Teacher::with(&[(
        "all.zip",
        zipped(&[
            ("all/one_LATE_11_5_bot.py", broken()),
            ("all/one_LATE_11_10_bot-1.py", script("")),
            ("all/one_LATE_11_text.html", Vec::new()),
            ("all/Student Two_22_assignsubmission_file/work.zip", zipped(&[("MyRobot.java", robot(""))])),
            (&format!("all/{}", attempt(1, "_old.py")), broken()),
            (&format!("all/{}", attempt(2, "_new.py")), script("")),
            (&format!("all/{}", attempt(2, ".txt")), b"Name: Student Three (s_9)".into()),
            ("all/44-1 - Student Four - Mar 4, 2026 915 AM/bot.py", broken()),
            ("all/44-1 - Student Four - Mar 4, 2026 915 AM/aid.py", Vec::new()),
            ("all/44-1 - Student Four - Mar 4, 2026 100 PM/bot.py", script("import aid")),
        ]),
    )]);
    teacher.expect_to_play("all.zip", &["Student Four", "Student Three", "Student Two", "one"]);
    let roster = teacher.roster("all.zip");
    let ids: Vec<Value> =
        roster["entries"].as_array().unwrap().iter().map(|it| json!([it["id"], it["late"]])).collect();
    assert_eq!(json!(ids), json!([["44", false], ["s_9", false], ["22", false], ["11", true]]));
    assert_eq!(roster["ignored"].as_array().unwrap().len(), 5, "{roster:#}");
    assert!(fs::read_to_string(teacher.path("results/standings.csv")).unwrap().contains(",,11,yes,,\n"));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn what_cannot_play_costs_only_that_student_and_says_why() {
    let nested =
        (0..4).fold(script(""), |inner, depth| zipped(&[(if depth == 0 { "bot.py" } else { "more.zip" }, inner)]));
    let names: Vec<String> = (0..5001).map(|number| number.to_string()).collect();
    let teacher = Teacher::with(&[
        ("class/a/Mine.java", java("class Mine", "")),
        ("class/b/one.py", script("")),
        ("class/b/two.py", script("# another")),
        ("class/c.py", script("import not_installed")),
        ("class/d.py", b"print('\x1b[2J'".into()),
        ("class/e.zip", b"PK and no more".into()),
        ("class/f.zip", nested),
        ("class/g.zip", zipped(&names.iter().map(|name| (name.as_str(), Vec::new())).collect::<Vec<_>>())),
        ("class/h.zip", zipped(&[("../../outside.py", script(""))])),
        ("class/i.java", robot("int[] none = {}; none[1] = 0;")),
        ("class/j.py", script("")),
    ]);
    assert!(teacher.run("new-robot --language java class/a").status.success());
    let reasons = [
        "must implement RobotAlgorithm",
        "more than one robot (b/one.py and b/two.py)",
        "at c.py, line 2",
        "SyntaxError",
        "cannot be unpacked",
        "more than 3 deep",
        "5,000 files",
        "holds no robot",
        "at MyRobot.java, line 2",
    ];
    let roster = teacher.roster("class");
    for (entry, reason) in roster["entries"].as_array().unwrap().iter().zip(reasons) {
        let why = entry["why"].as_str().unwrap_or_default();
        assert!(why.contains(reason) && !why.contains('\x1b'), "{entry:#}");
    }
    assert_eq!(roster["entries"][9]["ready"], true);
    assert!(roster["ignored"].to_string().contains("leads outside the zip"));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_robot_that_hoards_memory_is_retired_and_one_seed_gives_one_match() {
    let teacher = Teacher::with(&[
        ("hog.py", script("import time\nkept = []\ndef think(): kept.append(b'm' * 30_000_000); time.sleep(0.03)")),
        (
            "hog.java",
            robot(
                "java.util.List<long[]> kept = new java.util.ArrayList<>(); while (done == 2) kept.add(new long[99999]);",
            ),
        ),
        ("sets.py", script("def think(): print({'a', 'b', 'c', 'd', 'e', 'f'})")),
    ]);
    let result =
        teacher.json(&format!("match --level 1 --ticks 40 --memory-mb 200 --robot hog.py --robot hog.java {PATIENT}"));
    for robot in result["robots"].as_array().unwrap() {
        assert!(robot["retired"].as_str().unwrap().contains("memory limit of 200 MB"), "{robot}");
    }
    let logs = || teacher.run("match --level 1 --ticks 1 --seed 1 --move-ms 0 --logs --robot sets.py").stderr;
    assert!(logs().contains(&b'{') && logs() == logs());
}

#[test]
#[ignore = "needs Python"]
fn a_student_hands_in_a_zip_that_the_teacher_can_play() {
    let teacher = Teacher::with(&[
        ("home/bot.py", script("import aid\nopen('way.txt')")),
        ("home/aid.py", Vec::new()),
        ("home/way.txt", Vec::new()),
        ("home/diary.txt", Vec::new()),
        ("class/notes.md", Vec::new()),
    ]);
    let report = String::from_utf8(teacher.run("hand-in home/bot.py --out class/mine.zip").stdout).unwrap();
    assert!(report.contains("holds aid.py, bot.py, way.txt.") && report.contains("does not beat champion"), "{report}");
    teacher.expect_to_play("class", &["mine"]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn work_that_is_filed_too_deep_for_windows_plays_from_a_short_path() {
    let deep = ["a-folder-with-a-name-that-goes-on-for-a-while"; 6].join("/");
    let in_java = "if (System.getProperty(\"user.dir\").length() > 240) return Move.SKIP; Aid.help();";
    let in_python = "import os, aid\nassert len(os.path.abspath(aid.__file__)) <= 240 and open('way.txt').read()";
    let teacher = Teacher::with(&[
        (&format!("{deep}/a/MyRobot.java"), robot(in_java)),
        (&format!("{deep}/a/Aid.java"), b"class Aid { static void help() {} }".into()),
        (&format!("{deep}/b.py"), script(in_python)),
        (&format!("{deep}/aid.py"), b"".into()),
        (&format!("{deep}/way.txt"), b"east".into()),
        (
            &format!("{deep}/c.zip"),
            zipped(&[(&format!("{deep}/my_robot.py"), script("import os\nassert len(os.getcwd()) <= 240"))]),
        ),
    ]);
    teacher.expect_to_play(&deep, &["a", "b", "c"]);
}
