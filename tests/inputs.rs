//! What every format has in common, as the commands read it: encodings, a word processor's marks, and odd names.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

const SAMPLES: [&str; 6] = [
    "roborace/samples/map.txt",
    "roborace/samples/cards.txt",
    "roborace/samples/save-v2.json",
    "robogame/samples/city-1.txt",
    "robogame/samples/replay-1.json",
    "dastan/samples/every-step.txt",
];

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap()
}

/// All that a command prints, when `contents` are both in the named file and on stdin.
fn printed(arguments: &[&str], file: &str, contents: impl AsRef<[u8]>) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(file), &contents).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    let output = command.current_dir(&folder).args(arguments).write_stdin(contents.as_ref()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn check(contents: impl AsRef<[u8]>) -> String {
    printed(&["check", "file"], "file", contents)
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn word_processed(text: &str) -> String {
    text.replace(" \"", " “").replace('"', "”").replace(' ', "\u{a0}").replace('e', "e\u{ad}").replace('1', "\u{200b}1")
}

#[test]
fn every_format_reads_the_same_from_a_word_processor() {
    for text in SAMPLES.map(sample) {
        assert!(check(&text).starts_with("file: a "));
        assert_eq!(check(word_processed(&text).replace('\n', "\u{b}")), check(&text));
    }
}

#[test]
fn json_under_a_title_is_refused_for_the_title() {
    for name in SAMPLES.into_iter().filter(|name| name.ends_with(".json")) {
        let said = check(format!("// Tuesday's game\n{}", sample(name)));
        assert!(said.contains("delete what stands above the first '{'"), "{said}");
    }
}

#[test]
fn every_format_needs_a_byte_order_mark_in_utf16() {
    for text in SAMPLES.map(sample) {
        assert_eq!(check(utf16(&format!("\u{feff}{text}"))), check(&text));
        assert_eq!(check(utf16(&text)), "file: this is UTF-16 with no byte order mark; save it as UTF-8\n");
    }
}

#[test]
fn a_robots_source_needs_a_byte_order_mark_in_utf16() {
    let said = printed(&["robogame", "match", "--level", "1", "--robot", "bot.py"], "bot.py", utf16("import robogame"));
    assert!(said.contains("UTF-16 with no byte order mark; save it as UTF-8"), "{said}");
}

#[test]
fn questions_on_stdin_are_read_as_files_are() {
    let positions = printed(&["examples"], "file", "");
    let games = "{\"steps\": [{\"offer\": {\"slot\": 1, \"next\": \"ryott\"}}]}\n".repeat(2);
    for (command, questions) in [(&["referee"][..], positions), (&["dastan", "referee"], games)] {
        let answers = printed(command, "file", &questions);
        assert!(answers.lines().count() > 1 && !answers.contains("\"error\""), "{answers}");
        assert_eq!(printed(command, "file", word_processed(&questions)), answers);
        assert_eq!(printed(command, "file", utf16(&format!("\u{feff}{questions}"))), answers);
        assert!(printed(command, "file", utf16(&questions)).contains("UTF-16 with no byte order mark"));
    }
}

#[test]
#[cfg(unix)]
fn no_escape_code_in_a_files_name_reaches_the_terminal() {
    let name = "\u{1b}[4m\u{9b}\u{7}odd";
    for command in ["check", "tidy", "replay", "analyse --games 8", "examples", "robogame roster", "robogame results"] {
        let arguments: Vec<&str> = command.split(' ').chain([name]).collect();
        let said = printed(&arguments, name, format!("A title\n{}", sample(SAMPLES[0])));
        assert!(said.contains("odd") && !said.contains(['\u{1b}', '\u{9b}', '\u{7}']), "{command}: {said:?}");
    }
}
