//! Untidy robots that must play as their authors meant.

use crate::support::*;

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
fn a_robot_that_hoards_memory_is_retired_and_one_seed_gives_one_match() {
    let teacher = Teacher::with(&[
        ("hog.py", script("import time\nkept = []\ndef think(): kept.append(b'm' * 30_000_000); time.sleep(0.03)")),
        (
            "hog.java",
            robot(
                "java.util.List<long[]> kept = new java.util.ArrayList<>(); while (done == 2) kept.add(new long[99999]);",
            ),
        ),
        ("sets.py", script("def think(): print({'a', 'b', 'c', 'd', 'e', 'f'}); raise KeyError")),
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

#[test]
#[ignore = "needs a JDK and Python"]
fn a_java_robot_finds_its_projects_data_as_a_folder_and_as_one_file() {
    let reads = r#"try { new java.io.FileReader("plan.txt").close(); new java.io.FileReader("src/maps/one.txt").close(); }
        catch (java.io.IOException e) { throw new RuntimeException(e); } new route.Move();"#;
    let teacher = Teacher::with(&[
        ("Übung/src/bots/MyRobot.java", [b"package bots;", &robot(reads)[..]].concat()),
        ("Übung/src/route/Move.java", b"package route; public class Move { }".into()),
        ("Übung/src/maps/one.txt", Vec::new()),
        ("Übung/plan.txt", Vec::new()),
    ]);
    teacher.expect_a_lap("Übung");
    teacher.expect_a_lap("Übung/src/bots/MyRobot.java");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_lone_file_gets_the_library_that_it_imports_and_no_other_jar() {
    let teacher = Teacher::with(&[("Tool.java", b"package tools; public class Tool { }".into())]);
    let compiled =
        std::process::Command::new("javac").args(["-d", ".", "Tool.java"]).current_dir(teacher.path("")).status();
    assert!(compiled.unwrap().success());
    let class = std::fs::read(teacher.path("tools/Tool.class")).unwrap();
    teacher.add(&[
        ("desk/MyRobot.java", robot("new tools.Tool(); if (new java.io.File(\".\").list((in, name) -> name.startsWith(\"private\")).length > 0) return null;")),
        ("desk/lib/tools.jar", zipped(&[("tools/Tool.class", class)])),
        ("desk/private.jar", zipped(&[("s.class", Vec::new())])),
    ]);
    teacher.expect_a_lap("desk/MyRobot.java");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn java_is_given_only_relative_paths_in_ascii() {
    let check = r#"String given = System.getProperty("java.class.path") + System.getProperty("sun.java.command");
        if (!given.matches("[ -~]*") || given.contains("robogame-")) throw new IllegalStateException(given);"#;
    let teacher = Teacher::with(&[
        (
            "class/山田 太郎_31_assignsubmission_file/課題/Größe.java",
            java("class Größe implements RobotAlgorithm", check),
        ),
        ("class/山田 太郎_31_assignsubmission_file/課題/部品.jar", zipped(&[("a.txt", Vec::new())])),
    ]);
    teacher.expect_to_play("class", &["山田 太郎"]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn javacs_errors_are_readable_whatever_the_systems_language() {
    let teacher = Teacher::with(&[("宿題.java", robot("int 速さ = \"はやい\";"))]);
    for options in ["", " --unconfined"] {
        let mut command = teacher.command(&format!("match --level 1 --seed 1 --robot 宿題.java{options}"));
        command.env("LC_ALL", "ja_JP.SJIS").env("JAVA_TOOL_OPTIONS", "-Duser.language=ja -Dfile.encoding=MS932");
        let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(
            said.contains("宿題.java:2: error: incompatible types") && said.contains("速さ = \"はやい\""),
            "{said}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_line_of_the_launcher_is_not_given_as_the_students() {
    let needs_an_argument = "import robogame\nclass Bot(robogame.RobotAlgorithm):\n    def __init__(self, side): pass\n    def get_move(self, sensors): pass";
    let teacher = Teacher::with(&[("bot.py", needs_an_argument.into())]);
    let result = teacher.json(&format!("match --level 1 --ticks 1 --robot bot.py {PATIENT}"));
    let why = result["robots"][0]["retired"].as_str().unwrap();
    assert!(why.contains("TypeError") && !why.contains("start.py"), "{why}");
}
