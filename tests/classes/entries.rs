//! Which of a student's files plays, and what is said when none can.

use serde_json::json;

use crate::support::*;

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
        "at i.java, line 2",
    ];
    let roster = teacher.roster("class");
    for (entry, reason) in roster["entries"].as_array().unwrap().iter().zip(reasons) {
        let why = entry["why"].as_str().unwrap_or_default();
        assert!(why.contains(reason) && !why.contains('\x1b'), "{entry:#}");
    }
    assert_eq!(roster["entries"][9]["ready"], true);
    assert!(roster["ignored"].to_string().contains("leads outside the archive"));
}

#[test]
fn a_robots_own_archive_is_named_once_when_it_cannot_be_unpacked() {
    let said = Teacher::with(&[("bot.zip", b"PK and no more".into())]).refusal("match --level 1 --robot bot.zip");
    assert!(said.contains("bot.zip: it cannot be unpacked") && said.matches("bot.zip").count() == 1, "{said}");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn only_code_counts_as_evidence() {
    let stub = "static class Stub implements RobotAlgorithm { public Move getMove(SensorGroup s) { return null; } }";
    let teacher = Teacher::with(&[
        ("class/a/Mine.java", [b"/* org.junit */", &java("class Mine implements RobotAlgorithm", "")[..]].concat()),
        ("class/a/Notes.java", b"class Notes { String s = \"class Old implements RobotAlgorithm\"; }".into()),
        ("class/a/Checks.java", format!("class Checks {{ Mine mine; {stub} }}").into()),
        ("class/b/test_robot.py", script("")),
        ("class/b/notes.py", b"# run(Round()) and get_move\nprint('thinking')".into()),
        ("class/c/bot.py", script("")),
        ("class/c/checks.py", python("import unittest, bot", "")),
        ("class/c/build.sh", b"#!/bin/sh\nexit 1".into()),
        ("class/d/MyRobot.java", java("class MyRobot extends First", "")),
        (
            "class/d/First.java",
            b"class First implements RobotAlgorithm { public Move getMove(SensorGroup s) { return null; } }".into(),
        ),
        (
            "class/d/src/test/java/Spy.java",
            b"public class Spy extends MyRobot { public Move getMove(SensorGroup s) { return null; } }".into(),
        ),
        ("class/e/bot.py", script("import sys; sys.path.append('lib'); import aid")),
        ("class/e/lib/aid.py", Vec::new()),
        ("class/e/train.py", b"import bot, robogame\nclass Dummy(robogame.RobotAlgorithm): pass".into()),
        ("class/f/own.py", python("def test_turning(): pass", "")),
    ]);
    for (language, student) in [("java", "a"), ("python", "b"), ("python", "f")] {
        assert!(teacher.run(&format!("new-robot --language {language} class/{student}")).status.success());
    }
    teacher.expect_to_play("class", &["a", "b", "c", "d", "e", "f"]);
    teacher.expect_a_lap("class/e/bot.py");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_choice_between_two_of_the_students_own_is_never_made() {
    let other = robot("int unused;");
    let teacher = Teacher::with(&[
        ("class/a/MyRobot.java", robot("")),
        ("class/a/bot.py", script("")),
        ("class/b/MyRobot.java", robot("new Aid();")),
        ("class/b/MyRobot (2).java", robot("new Aid(); new Aid();")),
        ("class/b/Aid.java", b"class Aid { MyRobot owner; }".into()),
        ("class/c/my_robot.py", script("")),
        ("class/c/newer.py", python("", "def unfinished(")),
        ("class/d/one/bot.py", script("import aid")),
        ("class/d/one/aid.py", b"SIDE = 1".into()),
        ("class/d/two/bot.py", script("import aid")),
        ("class/d/two/aid.py", b"SIDE = 2".into()),
        ("class/e/MyRobot.java", other),
        ("class/e/Circler.java", java("class Circler implements RobotAlgorithm", "")),
    ]);
    for entry in teacher.listed("class", &["why", "name"]).as_array().unwrap() {
        assert!(entry[0].as_str().is_some_and(|why| why.contains("more than one robot")), "{entry}");
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_robot_that_most_of_the_class_has_came_with_the_course() {
    let teacher = Teacher::with(&[("class/d/example.py", idler())]);
    for name in ["a", "b", "c"] {
        teacher.add(&[
            (&format!("class/{name}/example.py"), idler()),
            (&format!("class/{name}/own.py"), script(&format!("# {name}"))),
        ]);
    }
    let chosen = json!([["a/own.py"], ["b/own.py"], ["c/own.py"], ["d/example.py"]]);
    assert_eq!(teacher.listed("class", &["robot"]), chosen);
    assert_eq!(teacher.listed("class", &["notes"])[3], json!([["Most of the class has this same robot."]]));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn the_starter_never_plays_for_work_that_could_not_be_read() {
    let teacher = Teacher::with(&[
        ("class/a/final.rar", b"Rar!\x1a\x07".into()),
        ("class/b/Mine.java", b"pubic clas Mine".into()),
        ("class/c/lab.7z", b"7z\xbc\xaf".into()),
        ("class/d/bot.py", script("")),
        ("class/d/old.rar", b"Rar!\x1a\x07".into()),
    ]);
    for student in ["a", "b"] {
        assert!(teacher.run(&format!("new-robot --language java class/{student}")).status.success());
    }
    let listed = teacher.listed("class", &["why"]);
    for (at, reason) in ["a .rar archive", "does not compile", "a .7z archive"].into_iter().enumerate() {
        assert!(listed[at][0].as_str().is_some_and(|why| why.contains(reason)), "{listed:#}");
    }
    assert_eq!(listed[3], json!([null]));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_student_cannot_pass_a_failure_off_as_the_machines() {
    let feint =
        "static { System.err.println(\"Error occurred during initialization of VM\"); Runtime.getRuntime().halt(1); }";
    let nested = format!("int deep = {}1{};", "(".repeat(50_000), ")".repeat(50_000));
    let teacher = Teacher::with(&[
        (
            "class/a.java",
            String::from_utf8(robot("")).unwrap().replacen("int done", &format!("{feint} int done"), 1).into(),
        ),
        ("class/b.java", robot(&nested)),
        ("class/c.py", script("import os; os.abort()")),
        ("class/d/MyRobot.java", robot("")),
        ("class/d/lib/tools.jar", b"PK\x03\x04 cut short".into()),
    ]);
    assert_eq!(teacher.listed("class", &["ready"]), json!([[false], [false], [false], [true]]));
}

#[cfg(unix)]
#[test]
#[ignore = "needs a JDK and Python"]
fn a_failure_that_our_starter_meets_too_is_nobodys() {
    // This Python passes the probe and surveys files, but starts no robot.
    let teacher = Teacher::with(&[("class/a.py", script("")), ("class/b.py", script("# b"))]);
    teacher.add(&[("broken/sitecustomize.py", b"import os, sys\nif 'start.py' in sys.argv[0]: os._exit(9)".into())]);
    let output =
        teacher.command("roster class --unconfined").env("PYTHONPATH", teacher.path("broken")).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.stdout.is_empty() && said.contains("no student is to blame: it exited with status 9"), "{said}");
}
