//! The `robogame` commands, run as a user runs them. None of this needs Java or Python.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// Gives stdout and stderr, once the exit status is as expected. No tool is on the path.
fn run(folder: &TempDir, arguments: &str, status: i32) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    command.current_dir(folder).env("PATH", "").env_remove("JAVA_HOME").env_remove("ROBORACE_PYTHON");
    let output = command.arg("robogame").args(arguments.split(' ')).assert().code(status).get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn json(folder: &TempDir, arguments: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{arguments} --json"), 0).0).unwrap()
}

#[test]
fn city_prints_the_city_that_match_plays() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("city.txt"), run(&folder, "city --level 2 --seed 9", 0).0).unwrap();
    let rest = "--seed 9 --ticks 200 --robot greedy --robot random";
    let result = json(&folder, &format!("match --level 2 {rest} --save replay.json"));
    assert_eq!(result, json(&folder, &format!("match --city city.txt {rest}")));
    assert_eq!((&result["ticks"], &result["robots"][0]["place"]), (&200.into(), &1.into()));
    assert!(result["robots"][1]["retired"].is_null());

    let printed = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
        let finished = command.current_dir(&folder).args(arguments).assert().success();
        String::from_utf8(finished.get_output().stdout.clone()).unwrap()
    };
    let transcript: Value = serde_json::from_str(&printed(&["replay", "--json", "replay.json"])).unwrap();
    assert_eq!((&transcript["robots"], &transcript["winner"]), (&result["robots"], &1.into()));
    assert_eq!(printed(&["check", "replay.json"]), "replay.json: a RoboGame replay, 200 ticks of greedy and random\n");
}

#[test]
fn bad_usage_and_bad_input_have_their_own_statuses() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("notes.doc"), "...\n.x.\n...").unwrap();
    for (arguments, status, message) in [
        ("match --level 4 --robot random", 2, "1, 2 and 3"),
        ("match --robot random", 2, "--level"),
        ("match --level 1 --robot a --robot b --robot c --robot d --robot e", 2, "one to four"),
        ("match --level 1 --robot random --ticks 0", 2, "--ticks"),
        ("match --level 1 --robot random --debug-port 5005", 2, "needs a Java robot"),
        ("match --level 1 --robot champon", 1, "champon: there is no such file"),
        ("match --level 1 --robot notes.doc", 1, "not a robot"),
        ("match --level 1 --robot .", 1, "holds no robot"),
        ("match --city notes.doc --robot random", 1, "notes.doc: line 2"),
        ("match --city . --robot random", 1, "a folder"),
        ("match --level 1 --ticks 1 --robot random --save no/such.json", 1, "folder does not exist"),
        ("tournament --robot random", 2, "at least twice"),
        ("tournament --robots missing", 1, "missing: this is not a folder"),
    ] {
        let (_, complaint) = run(&folder, arguments, status);
        assert!(complaint.contains(message), "{arguments}: {complaint}");
    }
}

#[cfg(unix)]
#[test]
fn a_script_plays_however_it_was_saved_or_is_refused_with_the_real_cause() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("ann")).unwrap();
    for (text, status, words) in [
        ("#!/bin/sh\r\necho READY\r\n", 0, "At tick 1 it exited"),
        ("\u{feff}#!/bin/sh\necho READY\n", 0, "At tick 1 it exited"),
        ("#!/no/such/ruby -w\nputs 'READY'\n", 1, "for /no/such/ruby, which is not installed"),
    ] {
        fs::write(folder.path().join("ann/robot.sh"), text).unwrap();
        for robot in ["ann", "ann/robot.sh"] {
            let (printed, complaint) = run(&folder, &format!("match --level 1 --unconfined --robot {robot}"), status);
            assert!((printed + &complaint).contains(words), "{complaint}");
        }
    }
}

#[test]
fn a_starter_is_never_written_over_and_a_missing_tool_is_explained() {
    let folder = tempdir().unwrap();
    for (language, file, advice) in [("java", "MyRobot.java", "need a JDK"), ("python", "my_robot.py", "python.org")] {
        run(&folder, &format!("new-robot --language {language} {language}"), 0);
        // Windows finds `py` in its own folder, whatever the path.
        if cfg!(unix) || language == "java" {
            assert!(run(&folder, &format!("match --level 1 --robot {language}/{file}"), 1).1.contains(advice));
        }
        let robot = folder.path().join(language).join(file);
        fs::write(&robot, "mine").unwrap();
        assert!(run(&folder, &format!("new-robot --language {language} {language}"), 1).1.contains("there already"));
        assert_eq!(fs::read_to_string(robot).unwrap(), "mine");
    }
}

#[test]
fn a_tournament_is_the_same_on_any_number_of_threads_and_resumes_from_its_folder_alone() {
    let folder = tempdir().unwrap();
    let command =
        "tournament --robot random --robot greedy --robot predictable --level 2 --cities 2 --ticks 300 --seed 3";
    let result = json(&folder, &format!("{command} --threads 1"));
    assert_eq!(result, json(&folder, &format!("{command} --threads 3 --out results")));
    assert_eq!((&result["matches"], &result["standings"][2]["name"]), (&12.into(), &"random".into()));

    let (table, remarks) = run(&folder, "tournament --out results", 0);
    assert!(table.contains("Head to head") && remarks.contains("12 of 12 matches had been played"));
    let rows = |name| fs::read_to_string(folder.path().join("results").join(name)).unwrap().lines().count();
    assert_eq!([rows("standings.csv"), rows("matches.csv")], [4, 25]);
    let read = |name| fs::read_to_string(folder.path().join("results").join(name)).unwrap();
    assert_eq!(read("standings-semicolons.csv"), read("standings.csv").replace(',', ";").replace('.', ","));
    assert_eq!(read("matches-semicolons.csv"), read("matches.csv").replace(',', ";"));
}

#[test]
fn marks_go_into_a_copy_of_the_gradebook_once_names_are_confirmed() {
    let folder = tempdir().unwrap();
    let sample = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/robogame/samples/tournament-3");
    fs::create_dir_all(folder.path().join("cup/replays")).unwrap();
    for part in ["", "replays"] {
        for file in fs::read_dir(sample.join(part)).unwrap().flatten().filter(|file| file.path().is_file()) {
            fs::copy(file.path(), folder.path().join("cup").join(part).join(file.file_name())).unwrap();
        }
    }
    let book = "Name;Lab\r\nAnn;\r\nBob;3\r\nZed;1\r\n";
    fs::write(folder.path().join("book.csv"), book).unwrap();
    let marks = "marks cup --gradebook book.csv --column Lab --out-of 10";
    let (lists, complaint) = run(&folder, &format!("{marks} --out new.csv"), 1);
    assert!(lists.contains("Matched only by name") && complaint.contains("--accept-names"));
    assert!(!folder.path().join("new.csv").exists());
    run(&folder, &format!("{marks} --accept-names --out ./book.csv"), 1);
    let report = json(&folder, &format!("{marks} --accept-names --out new.csv"));
    assert_eq!((&report["replaced"][0]["was"], report["no_submission"].as_array().unwrap().len()), (&"3".into(), 1));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        (read("book.csv").as_str(), read("new.csv").as_str()),
        (book, "Name;Lab\r\nAnn;5,0\r\nBob;5,0\r\nZed;1\r\n")
    );

    fs::write(folder.path().join("canvas.csv"), "Name,Lab\n    Points Possible,20.00\nAnn,\n").unwrap();
    let marks = "marks cup --gradebook canvas.csv --column Lab --accept-names --out new.csv";
    assert!(run(&folder, marks, 0).0.contains("Wrote 1 mark, out of 20, in the column"));
    assert!(read("new.csv").ends_with("Ann,10.0\n"));
    assert_eq!(json(&folder, &format!("{marks} --out-of 100"))["marks"][0]["mark"], 50.0);
    assert_eq!(json(&folder, &marks.replace("canvas", "book"))["out_of"], 100.0);
}
