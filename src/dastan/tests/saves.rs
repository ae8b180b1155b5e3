//! Saved games. The files in `samples/` stand for what users have on disk, so they are never written again.

use super::scene::*;
use crate::common::dice::Dice;
use crate::common::player::{ByPlayer, Headcount};
use crate::common::text::TextFile;
use crate::dastan::files::{self, MOST_STEPS, board_text, referee};
use crate::dastan::record::Record;
use crate::open::{self, GameKind};
use crate::play::seat::Seat;
use crate::play::strength::Strength;

fn sample(name: &str) -> String {
    std::fs::read_to_string(in_tests(&format!("samples/{name}.txt"))).unwrap()
}

fn rewritten(text: &str) -> String {
    files::write(&files::read(text).unwrap()).replace("\r\n", "\n")
}

#[test]
fn the_base_game_sample_opens_as_it_was_saved() {
    let game = files::read(&sample("base-game")).unwrap();
    assert_eq!(
        game.seats.clone().into_pair(),
        [Seat::new(One.into(), "=Blue, \"the first\"", None), Seat::new(Two.into(), "007", Some(Strength::Easy))]
    );
    assert_eq!((game.history.cursor(), game.history.steps().len(), game.seed()), (5, 6, 42));
    assert_eq!((game.position().scores(), game.position().offer()), (BySide::from_array([108, 96]), Faujdar));
}

#[test]
fn each_sample_plays_to_the_same_board_and_result() {
    for (name, plies, scores, winner, board) in [
        ("every-step", 5, [109, 84], Some(One), r#"..1... .!.!.. .."... !..... ..£.2. ...".."#),
        (
            "everything-10x10",
            65,
            [407, 309],
            Some(One),
            concat!(
                r#"..!....!.. .......$.. ...."..... .......... .......... "#,
                r#".......... .........! .......... .......... ..1...!g.."#,
            ),
        ),
        (
            "showcase",
            39,
            [37, 50],
            None,
            concat!(
                r#".......... ..G....... .......... ......!... .!$....... "#,
                r#"....2..... .....""".. .."£...... .......... .........."#,
            ),
        ),
    ] {
        let game = files::read(&sample(name)).unwrap();
        let end = game.position();
        assert_eq!((end.plies(), end.scores().into_array()), (plies, scores), "{name}");
        assert_eq!(end.outcome().map(|outcome| outcome.winner), winner.map(Some), "{name}");
        assert_eq!(board_text::pieces(end).join(" "), board, "{name}");
    }
}

#[test]
fn every_sample_is_written_back_word_for_word() {
    for name in ["base-game", "every-step", "everything-10x10", "showcase"] {
        assert!(files::recognises(&sample(name)));
        assert_eq!(rewritten(&sample(name)), sample(name));
    }
}

#[test]
fn a_save_survives_notepad_and_spreadsheets() {
    let text = sample("every-step");
    let each_line = |change: fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    for variant in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace(',', ";"),
        text.replace('\n', "\u{b}"),
        text.replace('\n', "\u{2029}").replace(' ', "\u{a0}"),
        text.replace("move", "mo\u{ad}ve").replace('-', "\u{2011}").replace(',', ",\u{200b}"),
        each_line(|line| format!("“{}”", line.replace(',', "”,“"))),
        text.replace(',', "\t"),
        text.replace(',', " , "),
        format!("sep=,\n# Tuesday's lesson\n,,,\n{text},,,\n\n"),
        each_line(|line| format!("{line},,,,")),
        each_line(|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(|line| format!("\"{line}\"")),
    ] {
        assert!(files::recognises(&variant));
        assert_eq!(rewritten(&variant), text, "{variant}");
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for name in ["=1+1", "007", "1/2", "TRUE", "a;b", "a,\"b\"", "Zoë|", "#1", "name:x", "“Al” O’Neil", "👩\u{200d}🚀"]
    {
        let mut game = record(Choices::default(), 1);
        game.seats[One] = Seat::new(One.into(), name, None);
        let text = files::write(&game);
        assert!(text.contains(",person,name:") && files::read(&text).unwrap().names()[One] == name, "{text}");
    }
}

/// The game as it opens from a file, by the way that every file takes.
fn through_a_file(game: &Record) -> Record {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    std::fs::write(&path, files::write(game)).unwrap();
    let text = TextFile::read(&path).unwrap().text;
    assert_eq!((open::recognise(&text), files::warnings(&text)), (GameKind::Dastan, Vec::new()));
    files::read(&text).unwrap()
}

#[test]
fn any_name_and_the_largest_numbers_are_read_back() {
    let marks: Vec<char> = "a1 ,;|\"'#\\\t\r\n\0é🤖\u{a0}\u{1a}\u{85}\u{2028}\u{feff}".chars().collect();
    let mut dice = Dice::new(1, "names", 0);
    for _ in 0..300 {
        let name: String = (0..dice.below(40)).map(|_| marks[dice.below(marks.len())]).collect();
        let mut game = record(Choices { limit: Some(u32::MAX), ..Choices::default() }, u64::MAX);
        game.seats = Seat::all(ByPlayer::same(Headcount::Two, &name), ByPlayer::new(None, Some(Strength::Hard)));
        let opened = through_a_file(&game);
        assert_eq!((&opened.seats, opened.setup(), opened.seed()), (&game.seats, game.setup(), u64::MAX));
    }
}

#[test]
fn the_longest_game_is_read_back() {
    let mut game = record(Choices::default(), 1);
    while game.history.steps().len() < MOST_STEPS {
        game.play(Action::TakeOffer(Slot::Fifth)).unwrap();
    }
    game.history.seek(7);
    let opened = through_a_file(&game);
    assert!(opened.history.steps() == game.history.steps());
    assert_eq!((opened.history.steps().len(), opened.history.cursor()), (MOST_STEPS, 7));
}

#[test]
fn no_line_that_looks_like_data_is_skipped_unremarked() {
    let text = format!("size,8,8\n# move on\n{}", sample("base-game").replace("undone", "#undone"));
    assert!(files::read(&text).is_ok());
    let warnings: Vec<String> = files::warnings(&text).iter().map(ToString::to_string).collect();
    let comment = "line 22: skipped '#undone,1' as a comment, though it reads as a line of the save";
    assert_eq!(warnings, ["line 1: skipped 'size,8,8' as a title", comment]);

    let padded = sample("base-game").replace("\nend", &format!("\nend{}", ",".repeat(5000)));
    assert!(files::read(&padded).is_ok());
    let faults = files::read(&format!("{}pass,1", padded.trim_end())).err().unwrap();
    assert_eq!(faults.to_string(), "line 21: the line is over the limit of 4096 bytes");
}

#[test]
fn a_corrupt_save_is_refused_with_its_line_and_cause() {
    for (good, bad, fault) in [
        ("Dastan save,1", "Dastan save,3", "line 1: this save is version 3, and needs a newer program"),
        ("Dastan save,1\n", "", "a Dastan save starts with the line 'Dastan save,1'"),
        ("size,6,6", "size,6,11", "line 2: a board has 6 to 10 rows and 6 to 10 columns, not 6×11"),
        ("extensions,none", "extensions,wrapp", "line 3: unknown extension 'wrapp'; did you mean wrap?"),
        ("limit,none", "limit,0", "line 4: a move limit is at least 1 ply"),
        ("seed,#42", "size,6,6", "line 5: this was already given on line 2"),
        ("mirza,2,6,4\n", "", "the 'mirza' line for player 2 is missing from above the first step"),
        ("mirza,2,6,4", "mirza,2,7,4", "line 12: row 7, column 4 is off the 6×6 board"),
        ("pieces,2,5,2", "pieces,2,2,2", "line 13: two pieces start on (2,2)"),
        ("move,1,2,2,1,3,2", "move,1,2,2,1,4,2", "line 14: a ryott cannot go from (2,2) to (4,2)"),
        ("move,1,2,2,1,3,2", "move,2,2,2,1,3,2", "line 14: it is the turn of player 1, not player 2"),
        ("move,1,2,2,1,3,2", "move,1,2,2,1,3", "line 14: 'move' stops short: it needs a column number next"),
        ("move,1,2,2,1,3,2", "mvoe,1", "line 14: 'mvoe' does not start any line of a Dastan save; did you mean move?"),
        ("drawn,faujdar\n", "", "line 16: the draw of the next offer must come first"),
        ("undone,1", "undone,7", "line 20: more steps are undone than were taken"),
        ("undone,1\nend\n", "", "line 19: the save is cut short: its 'end' line is missing"),
        ("end\n", "end\npass,1\n", "line 22: nothing may follow the 'end' line"),
    ] {
        let text = sample("base-game").replace(good, bad);
        assert!(files::recognises(&text));
        assert_eq!(files::read(&text).err().map(|faults| faults.to_string()).as_deref(), Some(fault));
    }
}

#[test]
fn a_puzzle_that_starts_won_is_refused_at_its_mirza() {
    let text = sample("base-game").replace("mirza,1,1,3", "mirza,1,1,1").replace("mirza,2,6,4", "mirza,2,1,3");
    let faults = files::read(&text).err().unwrap();
    assert_eq!(faults.to_string(), "line 12: the Mirza of player 2 starts on an enemy Kotla");
}

#[test]
fn too_many_steps_are_refused() {
    let steps = "offer,1,5\ndrawn,ryott\n".repeat(MOST_STEPS / 2 + 1);
    let text = files::write(&record(Choices::default(), 1)).replace("end", &steps);
    assert!(files::read(&text).is_err_and(|faults| faults.to_string().contains("at most 100000 steps")));
    for count in [MOST_STEPS, 20 * MOST_STEPS] {
        let line = format!(r#"{{"steps":[{}{{}}]}}"#, "{},".repeat(count));
        assert_eq!(referee::answer(&line).unwrap_err(), "a game has at most 100000 steps");
    }
}

#[test]
fn other_files_are_not_taken_for_saves() {
    for text in ["", "11\nNone\n", "# Dastan save,1\n5\n", "{\"game\":\"Dastan save\"}"] {
        assert!(!files::recognises(text));
    }
}

/// The text with a few pieces of it dropped, repeated or replaced.
fn garbled(text: &str, dice: &mut Dice) -> String {
    const SCRAPS: [&str; 14] =
        ["0", "1", "2", "7", "-1", "99999999999999999999", "32767", "\"", ",", "\n", "é", "none", "[", ""];
    let mut pieces: Vec<&str> = text
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .flat_map(|piece| <[_; 2]>::from(piece.split_at(piece.len() - 1)))
        .collect();
    for _ in 0..=dice.below(3) {
        let (at, other) = (dice.below(pieces.len()), pieces[dice.below(pieces.len())]);
        pieces[at] = if dice.percent(50) { other } else { SCRAPS[dice.below(SCRAPS.len())] };
    }
    pieces.concat()
}

#[test]
fn a_garbled_save_is_refused_or_round_trips() {
    for name in ["every-step", "set-up-2"] {
        let (text, mut opened) = (sample(name), 0);
        for seed in 0..2_000 {
            if let Ok(game) = files::read(&garbled(&text, &mut Dice::new(seed, "garble", 0))) {
                assert_eq!(files::read(&files::write(&game)).unwrap().history.current(), game.history.current());
                opened += 1;
            }
        }
        assert!((1..1_000).contains(&opened), "{name}: {opened}");
    }
}

#[test]
fn a_garbled_referee_line_gets_an_answer_or_an_error() {
    let line = r#"{"size":[6,9],"extensions":["wrap","giant"],"mirzas":[3,7],"steps":[{"move":{"slot":1,"from":[1,3],"to":[2,3]}},{"offer":{"slot":4,"next":"ryott"}}]}"#;
    let answered =
        (0..3_000).filter(|&seed| referee::answer(&garbled(line, &mut Dice::new(seed, "garble", 0))).is_ok());
    assert!((1..1_500).contains(&answered.count()));
}
