//! RoboRace's commands, as a script sees them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::tempdir;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/roborace/samples").join(name)
}

fn question() -> Value {
    serde_json::from_str(include_str!("question.json")).unwrap()
}

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs in the samples' folder.
fn run(arguments: &[&str], input: &str) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    let output = command.current_dir(sample("")).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn check_names_each_file_and_fails_if_any_is_bad() {
    let good = run(&["check", "--strict", "map.txt", "cards.txt", "save-v1.json"], "");
    assert_eq!(good.status, 0, "{}", good.out);
    for words in ["map.txt: a RoboRace map, 3×3", "a RoboRace deck of 10 cards", "a RoboRace save"] {
        assert!(good.out.contains(words), "{}", good.out);
    }
    let bad = run(&["check", "missing.txt", ".", "map.txt"], "");
    assert_eq!(bad.status, 1);
    assert!(bad.out.contains("no such file") && bad.out.contains("a folder") && bad.out.contains("3×3"));
}

#[cfg(unix)]
#[test]
fn strict_checks_a_pipe_as_it_does_a_file() {
    let status = |map: &str| run(&["check", "--strict", "/dev/stdin"], map).status;
    let exact = "2\nAction: Laser\nAction: None\nAction: None\nAction: None\n";
    assert_eq!(status(exact), 0);
    assert_eq!(status(&exact.to_lowercase()), 1);
}

#[test]
fn tidy_makes_a_file_that_strict_accepts() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("untidy.txt").to_string_lossy().into_owned();
    fs::write(&path, "Ours\n2\naction:laser;laser\nACTION:\naction: none\n\naction:blocknorth,").unwrap();
    assert_eq!((run(&["check", &path], "").status, run(&["check", "--strict", &path], "").status), (0, 1));
    let tidied = run(&["tidy", &path], "");
    assert_eq!(
        tidied.out.replace('\r', ""),
        "2\nAction: Laser, Laser\nAction: None\nAction: None\nAction: Block North\n"
    );
    assert!(tidied.err.contains("skipped 'Ours' as a title"));
    fs::write(&path, tidied.out).unwrap();
    assert_eq!(run(&["check", "--strict", &path], "").status, 0);
}

#[test]
fn referee_takes_a_third_robot_and_advise_says_why_it_cannot() {
    let mut crowd = question();
    crowd["robots"].as_array_mut().unwrap().push(Value::Null);
    crowd["cards"].as_array_mut().unwrap().push(Value::Null);
    crowd["order"] = json!([1, 2]);
    let answers = run(&["referee"], &format!("{}\n{crowd}\n", question())).json();
    assert_eq!(answers[1]["robots"], json!([answers[0]["robots"][0], answers[0]["robots"][1], null]));
    assert!(answers[0].get("order").is_none() && answers[1]["order"][0] == answers[0]["first"]);

    crowd["robots"][2] = json!({"at": [2, 2], "facing": "east", "health": 5, "goal": [1, 1]});
    crowd["order"] = json!([1, 2, 3]);
    assert!(run(&["advise"], &crowd.to_string()).out.contains("advice is for a race of two, but 'robots' lists three"));
}

#[test]
fn referee_answers_every_line_even_after_a_bad_one() {
    let answers = run(&["referee"], &format!("nonsense\n\n{}\n", question()));
    let [bad, good] = &answers.json()[..] else { panic!("{}", answers.out) };
    assert!(answers.status == 1 && bad["error"].is_string());
    assert_eq!(good["robots"][0], json!({"at": [2, 3], "facing": "east", "health": 3, "fallen": false}));
    assert_eq!((&good["first"], &good["winner"], &good["by"]), (&json!(1), &Value::Null, &Value::Null));
}

#[test]
fn advise_answers_for_whoever_is_to_play() {
    let mut reply = question();
    reply["led"] = json!(0);
    let answers = run(&["advise"], &format!("{}\n{reply}\n", question())).json();
    assert_eq!((&answers[0]["player"], &answers[0]["card"], &answers[1]["player"]), (&json!(1), &json!(1), &json!(2)));
}

#[test]
fn a_duel_repeats_at_any_thread_count_and_its_saves_replay() {
    let folder = tempdir().unwrap();
    let duel = |threads| {
        let saves = folder.path().to_str().unwrap();
        run(
            &[
                "duel",
                "--players",
                "medium,easy",
                "--games",
                "6",
                "--seed",
                "5",
                "--threads",
                threads,
                "--save",
                saves,
                "--json",
            ],
            "",
        )
        .json()
        .remove(0)
    };
    let score = duel("1");
    assert_eq!(score, duel("3"));
    let medium_won = |game: &u64| {
        let path = folder.path().join(format!("game-000{game}.json"));
        run(&["replay", "--json", path.to_str().unwrap()], "").json()[0]["winner"] == 2 - game % 2
    };
    assert_eq!(score["wins"][0], (1..=6).filter(medium_won).count());
}

#[test]
fn a_chosen_seed_is_reported_and_repeats() {
    let first = run(&["generate", "--size", "9"], "");
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&["generate", "--size", "9", "--seed", seed], "").out, first.out);
    assert_eq!(roborace::read_map(first.out).unwrap().side(), 9);
}

#[test]
fn analyse_reports_every_corner_and_square() {
    let report = run(&["analyse", "map.txt", "--games", "16", "--seed", "1", "--json"], "").json().remove(0);
    assert_eq!((&report["games"], &report["corners"]["south-west"]["games"]), (&json!(16), &json!(8)));
    assert_eq!(report["traffic"].as_array().unwrap().len(), 3);
}

#[test]
fn duel_and_analyse_count_contact_and_under_rally_reboots() {
    for command in [&["duel", "--players", "easy,random", "--map"][..], &["analyse"]] {
        let [lab, rally] = ["lab", "rally"].map(|rules| {
            let options = ["map.txt", "--rules", rules, "--games", "24", "--seed", "1", "--json"];
            let report = run(&[command, &options].concat(), "").json().remove(0);
            ["contact", "contact_rounds", "rounds", "reboots"].map(|key| report[key].as_u64().unwrap())
        });
        assert!(lab[0] > 0 && lab[..3].is_sorted() && lab[3] == 0, "{lab:?}");
        assert!(rally[0] > 0 && rally[..3].is_sorted() && rally[3] > 0, "{rally:?}");
    }
}

#[test]
fn a_duel_of_four_under_party_counts_each_players_wins_and_its_saves_replay() {
    let folder = tempdir().unwrap();
    let duel = "duel --players medium,random,random,random --rules party --games 8 --seed 1 --json --save";
    let arguments: Vec<&str> = duel.split(' ').chain(folder.path().to_str()).collect();
    let summary = run(&arguments, "").json().remove(0);
    assert_eq!(summary["wins"], json!([8, 0, 0, 0]));
    let winner = |save: PathBuf| run(&["replay", save.to_str().unwrap(), "--json"], "").json()[0]["winner"].as_u64();
    let mut seats: Vec<_> = folder.path().read_dir().unwrap().filter_map(|save| winner(save.unwrap().path())).collect();
    seats.sort_unstable();
    assert_eq!(seats, [1, 1, 2, 2, 3, 3, 4, 4], "the seats rotate");
}

#[test]
fn analyse_with_three_racers_leaves_each_corner_empty_as_often() {
    let report = run(&["analyse", "map.txt", "--racers", "3", "--games", "10", "--json"], "").json().remove(0);
    assert_eq!([&report["racers"], &report["games"], &report["corners"]["north-east"]["games"]], [3, 24, 18]);
    assert_eq!(run(&["analyse", "map.txt", "--racers", "5"], "").status, 2);
}

#[test]
fn a_deck_too_small_for_rally_is_refused_with_both_counts() {
    let refused = run(&["duel", "--players", "easy,easy", "--cards", "cards.txt", "--rules", "rally"], "");
    assert_eq!(refused.status, 1);
    assert!(refused.err.contains("cards.txt: the deck has 10 cards, and two hands of 7 need 14"), "{}", refused.err);
    let checked = run(&["check", "--rules", "rally", "cards.txt"], "");
    assert!(checked.status == 1 && checked.out.contains("need 14"), "{}", checked.out);
}

#[test]
fn bad_usage_exits_two_and_bad_input_one() {
    for arguments in [&["duel", "--players", "hard"][..], &["generate", "--size", "129"], &["check"], &[]] {
        assert_eq!(run(arguments, "").status, 2, "{arguments:?}");
    }
    let wrong_way = run(&["duel", "--players", "easy,easy", "--map", "cards.txt"], "");
    assert!(wrong_way.status == 1 && wrong_way.err.contains("cards.txt: this is a card file, not a map"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    let output = command.args(["generate", "--size", "9", "--seed", "1"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn puzzles_are_questions_for_advise_and_examples_for_referee() {
    let puzzles = run(&["puzzles"], "");
    let firsts: String = puzzles.out.lines().step_by(12).map(|line| format!("{line}\n")).collect();
    for (puzzle, advice) in puzzles.json().iter().step_by(12).zip(run(&["advise"], &firsts).json()) {
        assert_eq!((&advice["player"], &advice["card"]), (&puzzle["player"], &puzzle["answer"]), "{}", puzzle["id"]);
        assert!(["id", "chapter", "title", "aim"].iter().all(|&key| puzzle[key].is_string()));
    }
    assert_eq!(run(&["puzzles", "--date", "2026-02-28"], "").json()[0]["id"], "daily-2026-02-28");
    assert_eq!(run(&["puzzles", "--date", "2026-02-30"], "").status, 2);

    let examples = run(&["examples"], "");
    let answers = run(&["referee"], &examples.out);
    assert_eq!((answers.status, answers.json().len()), (0, examples.json().len()));
}

#[test]
fn picture_goes_by_the_ending_and_refuses_what_it_cannot_write() {
    let folder = tempdir().unwrap();
    let run = |map: &Path, out: &str, more: &[&str]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
        command.current_dir(&folder).arg("picture").arg(map).args(["--out", out]).args(more);
        let output = command.output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let small = sample("map.txt");
    for (name, start) in [("a.svg", &b"<svg"[..]), ("b.PNG", b"\x89PNG")] {
        assert_eq!(run(&small, name, &[]), (0, String::new()));
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    let large = folder.path().join("large.txt");
    fs::write(&large, format!("20\n{}", "Action: None\n".repeat(400))).unwrap();
    for (map, out, more, status, words) in [
        (&small, "c.jpg", &[][..], 2, "must end in .svg or .png"),
        (&large, "c.png", &["--square", "512"], 2, "10752 pixels wide"),
        (&sample("cards.txt"), "c.png", &[], 1, "cards.txt"),
        (&small, "missing/c.png", &[], 1, "its folder does not exist"),
    ] {
        let (found, message) = run(map, out, more);
        assert!(found == status && message.contains(words), "{found}: {message}");
        assert!(!folder.path().join(out).exists());
    }
}

/// A limit on file size fails the write half-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game-0001.json");
    fs::write(&path, "old").unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" duel --players random,random --games 1 --seed 1 --save "$1""#;
    let run = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_roborace-cli")])
        .arg(folder.path())
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("could not be written"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no half-written file is left");
}
