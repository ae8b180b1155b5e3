//! A class as its platform hands it over, and as it changes from one download to the next.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

#[test]
#[ignore = "needs a JDK and Python"]
fn each_platforms_download_gives_one_entry_for_each_student() {
    let attempt = |day: u8, rest: &str| format!("Lab_s_9_attempt_2026-03-0{day}-10-00-00{rest}");
    let broken = || b"def get_move(".to_vec();
    let teacher = Teacher::with(&[(
        "all.zip",
        zipped(&[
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
    assert_eq!(roster["ignored"].as_array().unwrap().len(), 4, "{roster:#}");
    assert!(fs::read_to_string(teacher.path("results/standings.csv")).unwrap().contains(",,11,yes,,\n"));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn layouts_are_known_by_their_shape_in_any_language() {
    let teacher = Teacher::with(&[
        ("teams/Abgaben/Eingereicht/Student One/Labor 10/Fassung 2/bot.py", idler()),
        ("teams/Abgaben/Eingereicht/Student One/Labor 10/Fassung 11/bot.py", script("")),
        ("teams/Abgaben/Eingereicht/Student Two/Labor 10/Fassung 1/bot.py", script("")),
        ("teams/Abgaben/Entwürfe/Student One/Labor 10/bot.py", idler()),
        (
            "board/TP_s1_tentative_2026-03-04-21-15-07.txt",
            "Nom : Student One (s1)\n\tNom d'origine : bot.py\n\tNom : bot(1).py".into(),
        ),
        ("board/bot(1).py", script("")),
        ("board/TP_s2_tentative_2026-03-04-21-15-07_bot.py", script("")),
        ("canvas/one_11_100_bot_2026-03-04-21-15-07_new.py", script("")),
        ("canvas/two_12_101_bot.py", script("")),
        ("moodle/Teilnehmer_31_assignsubmission_file/bot.py", script("")),
        ("moodle/Teilnehmer_32_assignsubmission_file/bot.py", script("")),
        ("bright/81-7 - Student One - 2026-03-04 0915/first.py", idler()),
        ("bright/81-7 - Student One - 2026-03-04 2115/second.py", script("")),
    ]);
    for (class, names) in [
        ("teams", &["Student One", "Student Two"][..]),
        ("board", &["Student One", "s2"]),
        ("canvas", &["one", "two"]),
        ("moodle", &["Teilnehmer 31", "Teilnehmer 32"]),
        ("bright", &["Student One"]),
    ] {
        teacher.expect_to_play(class, names);
        fs::remove_dir_all(teacher.path("results")).unwrap();
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn where_a_date_cannot_be_read_the_teacher_is_asked_which_attempt_counts() {
    let teacher = Teacher::with(&[
        ("class/81-7 - Student One - 3 juin 2026 915/bot.py", idler()),
        ("class/81-7 - Student One - 2 juillet 2026 915/bot.py", script("")),
    ]);
    let listed = teacher.listed("class", &["id", "why"]);
    let why = listed[0][1].as_str().unwrap();
    assert!(listed[0][0] == "81" && listed[1].is_null() && why.contains("juin") && why.contains("juillet"), "{listed}");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn gradescope_gives_each_entry_its_members() {
    let index = "---\nsubmission_7:\n  :submitters:\n  - :name: 'Student O''One'\n    :sid: '007'\n  - :name: \"Student Tw\\xF6\"\n    :sid: ''\n  :score: 0.0\n";
    let teacher =
        Teacher::with(&[("class/submission_metadata.yml", index.into()), ("class/submission_7/bot.py", script(""))]);
    let members = json!([{"name": "Student O'One", "id": "007"}, {"name": "Student Twö", "id": null}]);
    assert_eq!(teacher.listed("class", &["name", "members"]), json!([["Student O'One and Student Twö", members]]));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn two_who_hand_in_alone_and_then_as_a_pair_play_once() {
    let person = |name: &str| format!("  - :name: {name}\n    :sid: {name}\n");
    let upload = |number: u8, people: &str| format!("submission_{number}:\n  :submitters:\n{people}");
    let teacher = Teacher::with(&[
        ("alone/submission_metadata.yml", (upload(1, &person("One")) + &upload(2, &person("Two"))).into()),
        ("alone/submission_1/bot.py", idler()),
        ("alone/submission_2/bot.py", idler()),
        ("pair/submission_metadata.yml", upload(3, &(person("One") + &person("Two"))).into()),
        ("pair/submission_3/bot.py", script("")),
    ]);
    teacher.expect_to_play("alone --robots pair", &["One and Two"]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn one_folder_is_a_class_only_if_it_holds_two_robots() {
    let teacher = Teacher::with(&[("class/ann/bot.py", script("import aid")), ("class/ann/aid.py", Vec::new())]);
    assert_eq!(teacher.listed("class", &["name", "ready"]), json!([["ann", true]]));
    teacher.add(&[("class/ann/other.py", script("")), ("class/marks.xlsx", Vec::new())]);
    assert_eq!(teacher.listed("class", &["name", "ready"]), json!([["bot", true], ["other", true]]));
    teacher.add(&[("downloads/submissions.zip", zipped(&[("one_11_100_bot.py", script(""))]))]);
    assert_eq!(teacher.listed("downloads", &["name", "ready"]), json!([["one", true]]));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn tars_unpack_whatever_they_are_called_and_litter_costs_nothing() {
    let names: Vec<String> = (0..5100).map(|number| format!("lab/env/lib/site-packages/{number}.py")).collect();
    let mut project: Vec<(&str, Vec<u8>)> = names.iter().map(|name| (name.as_str(), Vec::new())).collect();
    project.extend([
        ("lab/env/pyvenv.cfg", Vec::new()),
        ("lab/env/bin/pip", b"#!/bin/sh".into()),
        ("lab/bot.py", script("")),
    ]);
    let small = tarred(&[("bot.py", script(""))]);
    let students = [("a.tar.gz", gzipped(&tarred(&project))), ("b.tar", small.clone()), ("c.tar.zip", small)];
    let teacher = Teacher::with(&[("class.tgz", gzipped(&tarred(&students)))]);
    teacher.expect_to_play("class.tgz", &["a", "b", "c"]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn an_archive_past_a_limit_or_packed_oddly_costs_only_its_owner() {
    let mut huge = zipped(&[("bot.py", script(""))]);
    let listed = huge.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[listed + 24..listed + 28].copy_from_slice(&(201_u32 << 20).to_le_bytes());
    let long_name = tarred(&[(&"n".repeat(2 << 20), Vec::new())]);
    let mut class = zipped(&[
        ("a.zip", huge),
        ("b.tgz", gzipped(&long_name)),
        ("c.py", script("")),
        ("d.py", script("# its method is one that we do not know")),
    ]);
    let listed_last = class.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    class[listed_last + 10] = 14;
    let teacher = Teacher::with(&[("class.zip", class)]);
    let listed = teacher.listed("class.zip", &["why"]);
    for (at, reason) in [(0, "200 MiB"), (1, "cannot be unpacked"), (3, "cannot be unpacked")] {
        assert!(listed[at][0].as_str().is_some_and(|why| why.contains(reason)), "{listed:#}");
    }
    assert_eq!(listed[2], json!([null]));
}

#[test]
#[ignore = "needs Python"]
fn one_students_flood_of_files_does_not_put_the_class_over_its_limit() {
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let start = zipped(&[("lab/a/bot.py", script("")), ("lab/b/bot.py", script(""))]);
    let mut class = zip::ZipWriter::new_append(std::io::Cursor::new(start)).unwrap();
    for number in 0..200_000 {
        class.start_file(format!("lab/b/logs/{number}"), stored).unwrap();
    }
    let teacher = Teacher::with(&[("class.zip", class.finish().unwrap().into_inner())]);
    let why = "lab/b/logs/…: it would unpack to more than 200 MiB or 5,000 files, which is the limit";
    assert_eq!(teacher.listed("class.zip", &["name", "why"]), json!([["a", null], ["b", why]]));
}

/// Each student's name and points in the results folder, after that much has been added to it.
fn standings(teacher: &Teacher, more: &str) -> Value {
    let results = teacher.json(&format!("tournament --out results {PATIENT} {more}"));
    let rows = results["standings"].as_array().unwrap().split_last().unwrap().1;
    rows.iter().map(|row| (row["name"].as_str().unwrap().to_owned(), row["points"].clone())).collect()
}

#[test]
#[ignore = "needs a JDK and Python"]
fn corrections_follow_the_student_and_a_choice_lapses_when_they_hand_in_again() {
    let first = [
        ("one_11_100_good.py", script("")),
        ("one_11_101_poor.py", idler()),
        ("two_12_102_bot.py", idler()),
        ("three_13_103_bot.py", script("")),
    ];
    let teacher = Teacher::with(&[("first.zip", zipped(&first))]);
    teacher.tournament("first.zip");
    let path = teacher.path("results/tournament.json");
    let mut plan: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    plan["robogame_tournament"]["corrections"] =
        json!({"11": {"robot": "one_11_100_good.py"}, "12": {"name": "Renamed"}, "13": {"left_out": true}});
    fs::write(&path, plan.to_string()).unwrap();
    assert_eq!(standings(&teacher, ""), json!({"one": 2, "Renamed": 0}));

    teacher.add(&[("second.zip", zipped(&[("two_12_200_bot.py", script("")), ("three_13_201_bot.py", script(""))]))]);
    assert_eq!(standings(&teacher, "--robots second.zip"), json!({"one": 2, "Renamed": 2}));
    // Repeating the first command loses nothing.
    assert_eq!(standings(&teacher, "--robots first.zip"), json!({"one": 2, "Renamed": 2}));

    teacher.add(&[("third.zip", zipped(&[first[0].clone(), ("one_11_300_best.py", script("# best"))]))]);
    let entry = &teacher.listed("third.zip --out results", &["ready", "notes"])[0];
    assert!(entry[0] == false && entry[1][0].as_str().unwrap().contains("handed in again"), "{entry}");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn plain_folders_are_one_class_only_if_some_work_is_unchanged() {
    let teacher = Teacher::with(&[
        ("monday/team1.py", idler()),
        ("monday/team2.py", script("")),
        ("tuesday/team1.py", script("# mended")),
        ("tuesday/team2.py", script("")),
        ("evening/team2.py", idler()),
    ]);
    for section in ["first/team1", "second/team1"] {
        assert!(teacher.run(&format!("new-robot --language python {section}")).status.success());
    }
    let sections = teacher.json("tournament --robots first --robots second --level 1 --cities 1 --ticks 1 --seed 1");
    assert_eq!(sections["standings"].as_array().unwrap().len(), 2, "the starter shows nothing");
    teacher.tournament("monday");
    assert_eq!(standings(&teacher, "--robots tuesday"), json!({"team1": 2, "team2": 2}));
    assert_eq!(standings(&teacher, "--robots evening"), json!({"team1": 2, "tuesday/team2": 2, "evening/team2": 0}));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn the_page_for_the_class_says_nothing_of_failing_or_lateness() {
    let teacher = Teacher::with(&[
        ("class/one_LATE_11_100_bot.py", script("")),
        ("class/unlucky_12_101_bot.py", script("import not_installed")),
        ("four_LATE_14_103_bot.py", script("def think(): assert next(plan)")),
    ]);
    teacher.tournament("class --robot four_LATE_14_103_bot.py");
    let page = fs::read_to_string(teacher.path("results/results.html")).unwrap();
    let words = page[page.find("<body").unwrap()..].to_lowercase();
    assert!(
        words.contains("four_14") && !["unlucky", "late", "retire"].iter().any(|word| words.contains(word)),
        "{words}"
    );
}
