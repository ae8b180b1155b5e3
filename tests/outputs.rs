//! No command's output replaces one of its own inputs, or anything that is not a file.

use std::fs;

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

const CITY: &str = "...\n.1.\n...\n";
const MAP: &str = "2\nAction: None\nAction: None\nAction: None\nAction: None\n";
const MATCH: &str = "robogame match --seed 1 --ticks 5";
const TOURNAMENT: &str = "robogame tournament --seed 1 --ticks 5 --robot random --robot greedy";
const DUEL: &str = "duel --seed 1 --games 1 --players random,random";

fn folder_with(name: &str, contents: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    folder
}

/// Gives stderr, once the exit status is as expected.
#[track_caller]
fn run(folder: &TempDir, arguments: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    let finished = command.current_dir(folder).args(arguments.split(' ')).assert().code(status);
    String::from_utf8_lossy(&finished.get_output().stderr).into_owned()
}

#[test]
fn an_input_is_never_replaced_however_it_is_spelt() {
    let deck = "Speed: 010, Action: Forward 1\n".repeat(10);
    for (input, contents, command, options) in [
        ("city.txt", CITY, MATCH, "--robot random --city city.txt --save city.txt"),
        ("city.txt", CITY, MATCH, "--robot random --city ./city.txt --save sub/../city.txt"),
        ("sub/bot.py", "pass", MATCH, "--level 1 --robot sub/bot.py --save sub/bot.py"),
        ("sub/bot.py", "pass", MATCH, "--level 1 --robot sub --save sub/bot.py"),
        ("sub/helper.py", "pass", MATCH, "--level 1 --robot sub/bot.py --save sub/helper.py"),
        ("sub/standings.csv", CITY, TOURNAMENT, "--city sub/standings.csv --out sub"),
        ("matches.csv", CITY, TOURNAMENT, "--city matches.csv --out new/.."),
        ("game-0001.json", MAP, DUEL, "--map game-0001.json --save ."),
        ("game-0001.json", &deck, DUEL, "--cards game-0001.json --save new/.."),
    ] {
        let folder = folder_with(input, contents);
        let complaint = run(&folder, &format!("{command} {options}"), 1);
        assert!(complaint.contains("one of the inputs"), "{options}: {complaint}");
        assert_eq!(fs::read_to_string(folder.path().join(input)).unwrap(), contents);
    }
}

#[test]
fn an_earlier_output_is_replaced_and_a_hard_link_leaves_the_input_whole() {
    let folder = folder_with("city.txt", CITY);
    fs::hard_link(folder.path().join("city.txt"), folder.path().join("replay.json")).unwrap();
    run(&folder, &format!("{MATCH} --robot random --city city.txt --save replay.json"), 0);
    assert!(fs::read_to_string(folder.path().join("replay.json")).unwrap().starts_with('{'));
    assert_eq!(fs::read_to_string(folder.path().join("city.txt")).unwrap(), CITY);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_hide_an_input() {
    let folder = folder_with("city.txt", CITY);
    std::os::unix::fs::symlink("city.txt", folder.path().join("link")).unwrap();
    for options in ["--city city.txt --save link", "--city link --save city.txt"] {
        assert!(run(&folder, &format!("{MATCH} --robot random {options}"), 1).contains("one of the inputs"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("city.txt")).unwrap(), CITY);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_never_replaced() {
    use std::os::unix::fs::{FileTypeExt, symlink};
    let folder = tempdir().unwrap();
    let (pipe, link) = (folder.path().join("pipe"), folder.path().join("dastan-0001.txt"));
    Command::new("mkfifo").arg(&pipe).assert().success();
    symlink(&pipe, &link).unwrap();

    let refusal = "it is a pipe or a device, not a file";
    assert!(run(&folder, &format!("{MATCH} --level 1 --robot random --save pipe"), 1).contains(refusal));
    assert!(run(&folder, &format!("dastan {DUEL} --save ."), 1).contains(refusal));
    assert!(pipe.metadata().unwrap().file_type().is_fifo() && link.is_symlink());
}

#[test]
fn a_count_of_games_past_the_limit_is_refused() {
    let folder = folder_with("map.txt", MAP);
    for command in ["analyse map.txt", "duel --players easy,easy", "dastan duel --players easy,easy"] {
        assert!(run(&folder, &format!("{command} --games 10000001"), 2).contains("10000000"));
    }
}
