//! Cities, replays and the protocol's lines: samples that must always open, other spellings, and garbage.

use serde_json::{Value, json};
use strum::{IntoEnumIterator, VariantArray};

use super::support::{drawn, play, sample_text, scripted};
use crate::common::dice::Dice;
use crate::common::grid::Size;
use crate::common::text::TextFile;
use crate::open::{self, GameKind};
use crate::robogame::files::{self, city, replay};
use crate::robogame::narration;
use crate::robogame::programs::protocol::{self, Answer};
use crate::robogame::record::{Cause, LogLine, Participant, Record, Setup};
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::robots::{Briefing, Entrant, Limits};
use crate::robogame::rules::{City, Event, Level, Move, Seat};

#[test]
fn a_city_reads_the_same_however_it_was_typed() {
    for typed in [
        "....\r\n.12.\r\n....",
        "# mine\n\n. . . .\n. 1 2 .\n\n. . . .  \n",
        ".,.,.,.,\n.,1,2,.,\n.,.,.,.,\n,,,,\n",
        "\".\";\".\";\".\";\".\"\n.;1;2;.\n.\t.\t.\t.\n",
        "|....|\n|.12.|\n|....|",
        ".. ..\n.1 2.\n.. ..",
        ".,,.,.,.\n.,,1,2,.\n.,,.,.,.",
        ",.,.,.,.\n,.,1,2,.,,\n,.,.,.,.",
        "Lab Six\nOur city\nAnn and Bo\nDue on Monday\n“....”\u{b}.1\u{200b}2.\u{2028}..\u{ad}..",
        "My first city\n….\n.12.\n.…\n",
    ] {
        assert!(files::recognises(typed), "{typed:?}");
        assert_eq!(city::parse(typed).unwrap().city, *drawn("..../.12./...."), "{typed:?}");
    }
}

#[test]
fn a_faulty_city_says_where_and_why() {
    let (wide, tall) = (format!("{0}\n{0}\n{0}", ".".repeat(502)), "...\n".repeat(502));
    for (typed, message) in [
        ("...\n.x.\n...", "line 2 (row 2, column 2): 'x' is neither"),
        ("...\n.0.\n...", "'0' is neither"),
        ("XXX\n.1.\n...\n...", "line 1 (row 1, column 1)"),
        ("..\n.1.\n...", "line 1: this row has 2 cells, but the others have 3"),
        ("\n..1\n.1.\n...", "line 2 (row 1, column 3): a robot starts on this corner"),
        ("...\n...\n...", "no building"),
        (".1.\n...", "each side must have 3 to 501"),
        (&wide, "502 columns"),
        (&tall, "more than 501 rows"),
        ("", "no city"),
        (".,.,.,.\n.,12,.\n.,.,.,.", "line 2: '12' is in one cell"),
        (".\t.\t.\t.\n.\t12\t.\n.\t.\t.\t.", "line 2: '12' is in one cell"),
        (".|.|.|.\n.|1 2|.\n.|.|.|.", "line 2: '1 2' is in one cell"),
        (". . . .\n. 12 .\n. . . .", "line 2: '12' is in one cell"),
        (".;.;.;.;.\n.;1.5;.\n.;.;.;.;.", "line 2: '1.5' is in one cell"),
        (".,,.,.\n.,1,,.\n.,.,,.", "line 1: this row has an empty cell in column 2"),
        (",.,.,.,.\n.,1,.,.,\n,.,.,.,.", "line 2: this row has an empty cell in column 5"),
        (".;.;.;.\n\"\";1;.;.;.\n.;.;.;.", "line 2: this row has an empty cell in column 1"),
        (".\t.\t.\t.\n.\t\t1\t.\t.\n.\t.\t.\t.", "line 2: this row has an empty cell in column 2"),
        ("...\n'.1.\n...", "line 2: skipped ''.1.' as a comment"),
    ] {
        let faults = city::parse(typed).unwrap_err().to_string();
        assert!(faults.contains(message), "{faults}");
    }
}

#[test]
fn a_row_that_is_skipped_draws_a_warning() {
    for row in ["'.3.4.", "#.3.4.", "// . 3 . 4 .", "'.,'3,'.,'4,'.", "'99999"] {
        let file = city::parse(&format!("# Plan B\n.....\n.1.2.\n{row}\n.....")).unwrap();
        assert_eq!(file.warnings, [format!("line 4: skipped '{row}' as a comment, though it reads as a row")]);
    }
}

#[test]
fn other_games_files_are_not_claimed() {
    for text in
        ["3\nNone\nLaser\nNone\n", "210,Forward 2\n", "6,6,1\n1,2,3\n", r#"{"game":"roborace","map":["..."]}"#, ""]
    {
        assert!(!files::recognises(text), "{text:?}");
    }
    assert!(files::recognises(&sample_text("replay-1.json")[..40]));
}

#[test]
fn the_first_city_format_still_opens_with_the_same_buildings() {
    let city = city::parse(&sample_text("city-1.txt")).unwrap().city;
    assert_eq!((city.size().rows, city.size().columns, city.buildings(), city.total_value()), (7, 11, 17, 64));
    assert_eq!(city::rows(&city)[3..5], [".2.999.44..", "...9......."]);
}

#[test]
fn the_first_replay_format_still_opens_with_the_same_captures_and_result() {
    let record = replay::parse(&sample_text("replay-1.json")).unwrap();
    let names: Vec<&str> = record.robots().iter().map(|robot| robot.name.as_str()).collect();
    assert_eq!((record.setup().title.as_str(), record.setup().seed), ("city-1", 1));
    assert_eq!(names, ["champion", "greedy", "shaky"]);
    let mut captures = Vec::new();
    for (index, event) in record.events() {
        if let Event::Captured { buildings, points, .. } = event {
            let (tick, seat) = record.turn_of(index);
            captures.push((tick, seat, buildings, points));
        }
    }
    let (blue, red) = (Seat::Blue, Seat::Red);
    let expected =
        [(11, red, 1, 1), (25, red, 1, 2), (30, blue, 5, 38), (44, red, 2, 8), (61, red, 1, 2), (80, blue, 6, 12)];
    assert_eq!(captures, expected);
    let end = record.latest();
    assert_eq!((end.scores(), end.ticks_played(), record.winner()), (vec![50, 13, 0], 120, Some(blue)));
    let shaky = record.robot(Seat::Purple);
    assert_eq!(shaky.retirement.as_ref().map(|retired| (retired.tick, retired.cause)), Some((4, Cause::Exit)));
    assert_eq!(shaky.log, [LogLine { tick: 4, text: "lost my way".into() }]);
    assert_eq!(replay::parse(&replay::write(&record)).unwrap(), record);
}

#[test]
fn a_match_of_any_size_survives_saving() {
    for (robots, level) in (1..=4).zip(Level::iter().cycle()) {
        let entrants: Vec<Entrant> = BuiltIn::VARIANTS[..robots].iter().map(|&robot| robot.into()).collect();
        let record = play(&Setup::of_level(level, u64::MAX, 200), &entrants);
        assert_eq!(replay::parse(&replay::write(&record)).unwrap(), record);
    }
}

/// The replay as it opens from a file, by the way that every file takes.
fn through_a_file(record: &Record) -> Record {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.json");
    std::fs::write(&path, replay::write(record)).unwrap();
    let text = TextFile::read(&path).unwrap().text;
    assert_eq!(open::recognise(&text), GameKind::RoboGame);
    replay::parse(&text).unwrap()
}

fn with_logs(ticks: u32, log: &[LogLine]) -> Record {
    let robot = Participant { log: log.to_vec(), ..Participant::named("\"".repeat(511)) };
    Record::new(Setup::of_level(Level::Three, u64::MAX, ticks), vec![robot; 4]).unwrap()
}

#[test]
fn the_longest_match_with_the_fullest_logs_opens_whole() {
    // A quote takes two bytes in JSON. After its room is used up, a log still keeps 40 lines.
    let line = LogLine { tick: City::MOST_TICKS, text: "\"".repeat(1000) };
    let mut record = with_logs(City::MOST_TICKS, &vec![line; Limits::default().log_bytes / 1000 + 42]);
    while record.push(Move::Skip) {}
    assert_eq!(record.moves().len(), 4_000_000);
    assert!(through_a_file(&record) == record);
}

#[test]
fn logs_too_large_for_a_file_lose_their_middle_and_say_so() {
    let log: Vec<LogLine> = (0..1200).map(|tick| LogLine { tick, text: "x".repeat(4000) }).collect();
    let record = through_a_file(&with_logs(10, &log));
    let kept = &record.robot(Seat::Orange).log;
    assert_eq!(kept[300].text, "[the log is full: 600 lines left out]");
    assert!(kept[..300] == log[..300] && kept[301..] == log[900..]);
}

#[test]
fn odd_names_survive_saving() {
    for (name, read) in [
        ("Zoë 机器人 🤖", "Zoë 机器人 🤖"),
        ("\"game\": \"roborace\"\\", "\"game\": \"roborace\"\\"),
        ("\nDastan save,1\0\u{1a}", " Dastan save,1  "),
        ("", ""),
    ] {
        let setup = Setup { title: name.into(), ..Setup::of_level(Level::One, 1, 1) };
        let record = through_a_file(&Record::new(setup, vec![Participant::named(name)]).unwrap());
        assert_eq!([&record.setup().title, &record.robot(Seat::Blue).name], [read; 2]);
    }
}

#[test]
fn a_replay_that_was_tampered_with_is_refused() {
    for (place, value, message) in [
        ("/version", json!(2), "version 2"),
        ("/game", json!("roborace"), "not a RoboGame replay"),
        ("/robots/0/score", json!(999), "given as 999"),
        ("/robots/1/moves", json!("CC"), "Red's move at tick 3 is missing"),
        ("/robots/0/moves", json!("X"), "none of the letters"),
        ("/robots/2/retired/tick", json!(1), "after its retirement"),
        ("/tick_limit", json!(5), "after the end"),
        ("/tick_limit", json!(0), "1 to 1000000 ticks"),
        ("/robots", json!([]), "one to four robots"),
        ("/city/0", json!("1"), "in the replay's city"),
    ] {
        let mut saved: Value = serde_json::from_str(&sample_text("replay-1.json")).unwrap();
        *saved.pointer_mut(place).unwrap() = value;
        let faults = replay::parse(&saved.to_string()).unwrap_err().to_string();
        assert!(faults.contains(message), "{faults}");
    }
}

/// The text with a few characters changed, dropped or repeated.
fn mangled(text: &str, dice: &mut Dice) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let odd: Vec<char> = "0123456789.,;-\"{}[]:#CALR \n\r\t…é\u{feff}".chars().collect();
    for _ in 0..=dice.below(3) {
        let at = dice.below(letters.len());
        let end = (at + dice.below(12)).min(letters.len());
        let (replaced, replacement) = match dice.below(4) {
            0 => (at..end, Vec::new()),
            1 => (at..at, letters[at..end].to_vec()),
            _ => (at..end.min(at + 1), vec![odd[dice.below(odd.len())]]),
        };
        letters.splice(replaced, replacement);
    }
    letters.into_iter().collect()
}

#[test]
fn garbage_is_refused_or_survives_a_round_trip() {
    let (mut dice, mut accepted) = (Dice::new(1, "garbage", 0), [0, 0]);
    let (city_text, replay_text) = (sample_text("city-1.txt"), sample_text("replay-1.json"));
    for _ in 0..1500 {
        let (city_text, replay_text) = (mangled(&city_text, &mut dice), mangled(&replay_text, &mut dice));
        if let Ok(file) = city::parse(&city_text) {
            assert_eq!(city::parse(&city::write(&file.city)).unwrap().city, file.city);
            accepted[0] += 1;
        }
        if let Ok(record) = replay::parse(&replay_text) {
            assert!(files::recognises(&replay_text) && !narration::transcript(&record).is_empty());
            assert_eq!(replay::parse(&replay::write(&record)).unwrap(), record);
            accepted[1] += 1;
        }
        let line = mangled("Move.TURN_LEFT", &mut dice);
        let turns = protocol::parse_answer(line.as_bytes()) == Answer::Move(Move::TurnLeft);
        assert!(!turns || line.contains("TURN_LEFT"));
    }
    assert!(accepted.iter().all(|count| (20..1400).contains(count)), "{accepted:?}");
}

#[test]
fn answers_are_read_whatever_their_case_and_padding() {
    for line in ["TURN_LEFT", " turn_left\t", "Move.TURN_LEFT", "move.Turn_Left ", "\u{feff}TURN_LEFT"] {
        assert_eq!(protocol::parse_answer(line.as_bytes()), Answer::Move(Move::TurnLeft));
    }
    assert_eq!(protocol::parse_answer(b" ready"), Answer::Ready);
    assert_eq!(protocol::parse_answer(b"# SKIP"), Answer::Print(b"SKIP"));
    assert_eq!(protocol::parse_answer(b"I will SKIP"), Answer::Print(b"I will SKIP"));
}

#[test]
fn lines_end_in_any_way_and_are_cut_to_a_limit() {
    let (input, mut line) = (format!("a\rb\n{}\nc", "x".repeat(50_000)), Vec::new());
    let mut input = std::io::BufReader::new(input.as_bytes());
    let lengths: Vec<usize> =
        std::iter::from_fn(|| protocol::read_line(&mut input, &mut line).then_some(line.len())).collect();
    assert_eq!(lengths, [1, 1, 1000, 1]);
}

#[test]
fn a_sense_line_has_the_documented_form() {
    let (state, _) = scripted("...../.3.4./.....", &["CCR CCR CCR CCR CC RR"]);
    let mut line = Vec::new();
    protocol::sense(&mut line, 17, &state.senses(Seat::Blue));
    let sensor = |cell, my_crumbs| {
        format!(
            r#"{{"cell":"{cell}","owner":0,"value":0,"adversary":false,"adversary_crumbs":false,"my_crumbs":{my_crumbs}}}"#
        )
    };
    let (left, front, right) = (sensor("street", false), sensor("street", true), sensor("outer_wall", false));
    // To the byte, since students' own robots may search the line and not parse it.
    let expected = format!(r#"{{"type":"sense","tick":17,"left":{left},"front":{front},"right":{right}}}"#);
    assert_eq!(String::from_utf8(line).unwrap(), expected + "\n");
}

#[test]
fn the_start_and_end_lines_have_the_documented_form() {
    let briefing = Briefing { seat: Seat::Red, robots: 2, size: Size::new(61, 81), ticks: 5000, seed: 8812 };
    let start = r#"{"type":"start","protocol":1,"you":2,"robots":2,"rows":61,"cols":81,"ticks":5000,"seed":8812}"#;
    assert_eq!(protocol::start(&briefing), format!("{start}\n").as_bytes());
    assert_eq!(protocol::end(&[212, 187]), b"{\"type\":\"end\",\"scores\":[212,187]}\n");
}
