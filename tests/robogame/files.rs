//! Cities, replays and the protocol's lines: samples that must always open, other spellings, and garbage.

use roborace::common::dice::Dice;
use roborace::common::grid::Size;
use roborace::robogame::files::{self, city, replay};
use roborace::robogame::narration;
use roborace::robogame::programs::protocol::{self, Answer};
use roborace::robogame::record::{Cause, Setup};
use roborace::robogame::robots::built_in::BuiltIn;
use roborace::robogame::robots::{Briefing, Entrant};
use roborace::robogame::rules::{Level, Move, Seat};
use serde_json::{Value, json};

use crate::support::{drawn, play, sample_text, scripted};

#[test]
fn a_city_reads_the_same_however_it_was_typed() {
    for typed in [
        "....\r\n.12.\r\n....",
        "# mine\n\n. . . .\n. 1 2 .\n\n. . . .  \n",
        ".,.,.,.,\n.,1,2,.,\n.,.,.,.,\n,,,,\n",
        "\".\";\".\";\".\";\".\"\n.;1;2;.\n.\t.\t.\t.\n",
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
    ] {
        let faults = city::parse(typed).unwrap_err().to_string();
        assert!(faults.contains(message), "{faults}");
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
fn the_first_replay_format_still_opens_and_tells_the_same_story() {
    let record = replay::parse(&sample_text("replay-1.json")).unwrap();
    assert_eq!(narration::transcript(&record), sample_text("replay-1.txt").lines().collect::<Vec<_>>());
    assert_eq!(record.robot(Seat::Purple).retirement.as_ref().unwrap().cause, Cause::Exit);
    assert_eq!(replay::parse(&replay::write(&record)).unwrap(), record);
}

#[test]
fn a_match_of_any_size_survives_saving() {
    for (robots, level) in (1..=4).zip(Level::ALL.into_iter().cycle()) {
        let entrants: Vec<Entrant> = BuiltIn::ALL[..robots].iter().map(|&robot| robot.into()).collect();
        let record = play(&Setup::of_level(level, u64::MAX, 200), &entrants);
        assert_eq!(replay::parse(&replay::write(&record)).unwrap(), record);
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
        match dice.below(4) {
            0 => drop(letters.drain(at..end)),
            1 => drop(letters.splice(at..at, letters[at..end].to_vec())),
            _ => letters.splice(at..end.min(at + 1), dice.pick(&odd).copied()).for_each(drop),
        }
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
