//! The `dastan` commands, run as a user runs them.

use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

/// What a command that takes any game's file prints about this one.
fn printed(command: &[&str], file: &Path) -> String {
    let finished = Command::new(env!("CARGO_BIN_EXE_roborace-cli")).args(command).arg(file).assert().success();
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

fn replay(save: &Path) -> Value {
    serde_json::from_str(&printed(&["replay", "--json"], save)).unwrap()
}

/// The exit status, and the lines of stdout as JSON.
fn run(arguments: &str, extra: &[&str], input: &str) -> (i32, Vec<Value>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    let output = command.arg("dastan").args(arguments.split(' ')).args(extra).write_stdin(input).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(run("perft 3", &[], ""), (0, vec![json!(96_630)]));
}

#[test]
fn the_referee_prints_the_state_after_each_step() {
    let game = r#"{"extensions":["wrap"],"steps":[{"offer":{"slot":4,"next":"ryott"}},{"move":{"slot":3,"from":[2,5],"to":[3,1]}}]}"#;
    let (status, answers) = run("referee", &[], game);
    let state = &answers[0]["states"][1];
    assert_eq!((status, &answers[0]["result"]), (0, &Value::Null));
    assert_eq!(
        [&state["scores"], &state["to_move"], &state["offered"]],
        [&json!([96, 100]), &json!(2), &json!("ryott")]
    );
    assert_eq!(state["queues"][0], json!(["ryott", "chowkidar", "jazair", "jazair", "cuirassier"]));
    assert_eq!(state["board"], json!(["..1...", ".!!!..", "!.....", "......", ".\"\"\"\".", "...2.."]));
}

#[test]
fn the_referee_names_a_bad_step_and_answers_the_later_lines() {
    let lines = [
        r#"{"steps":[{"pass":true}]}"#,
        r#"{"extensions":["bomb"],"steps":[]}"#,
        r#"{"size":[6,9],"mirzas":[3,4],"steps":[]}"#,
        r#"{"size":[6,9],"mirzas":[7,3],"steps":[{"offer":{"slot":5,"next":"jazair"}}]}"#,
    ];
    let (status, answers) = run("referee", &[], &lines.join("\n"));
    assert_eq!(status, 1);
    assert_eq!(answers[0]["error"], "step 1: only a player with no legal move may pass");
    assert_eq!(answers[1]["error"], "the referee takes wrap, health and giant, but not bomb");
    assert_eq!(answers[2]["error"], "mirzas: player 2 has no Kotla on column 4");
    assert_eq!(answers[3]["states"][0]["board"][0], "......1..");
}

#[test]
fn a_duel_is_the_same_on_any_number_of_threads_and_its_saves_replay() {
    let folder = tempfile::tempdir().unwrap();
    let duel = "duel --players easy,random --extensions mayhem --size 6x7 --games 4 --seed 3 --json --threads";
    let (status, result) = run(duel, &["1", "--save", folder.path().to_str().unwrap()], "");
    assert_eq!((status, result.clone()), run(duel, &["3"], ""));
    let saves = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let plies: u64 = saves.map(|save| replay(&save)["plies"].as_u64().unwrap()).sum();
    assert_eq!([&result[0]["games"], &result[0]["plies"]], [4, plies]);
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        "perft 99",
        "duel --players easy",
        "duel --players easy,easy,easy",
        "duel --players easy,easy --size 5x6",
        "duel --players easy,easy --extensions x",
    ] {
        assert_eq!(run(arguments, &[], ""), (2, Vec::new()));
    }
}

#[test]
fn check_and_replay_describe_a_save() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/dastan/samples");
    let checked = printed(&["check"], &samples.join("base-game.txt"));
    assert!(checked.ends_with(": a Dastan save, 6×6 with no extensions, unfinished after 4 turns\n"), "{checked}");
    assert_eq!(replay(&samples.join("every-step.txt"))["winner"], 1);
}
