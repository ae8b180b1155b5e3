//! Map and card files: what is forgiven, what is refused, and what is said.

use proptest::prelude::*;

use super::support::*;
use crate::common::dice::Dice;
use crate::common::text::decode;
use crate::race::files::{cards, inexact, map, spelling};
use crate::rules::*;
use crate::{read_deck, read_map};

const MAP: &str = "2\nAction: None\nAction: Block North, Rotate Left, Laser, Laser\nAction: Pit\nAction: Move East\n";

fn deck() -> String {
    "Speed: 010, Action: Turn Right 90\nSpeed: 450, Action: Backward 3\n".repeat(5)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The same file as people and their programs save it.
fn disguises(clean: &str) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(&str) -> String| clean.lines().map(|line| change(line) + "\n").collect::<String>();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1),
        clean.trim_end().to_owned(),
        format!("{clean}\u{1a}"),
        format!("\u{feff}{clean}"),
        clean.to_uppercase(),
        clean.replace(' ', ""),
        clean.replace(' ', " \t\u{a0}").replace(':', " :").replace(',', " ,"),
        clean.replace('\n', "\n\n,,\n"),
        clean.replace('\n', ",,\n"),
        clean.replace(',', ";"),
        clean.replace(", ", "\t"),
        clean.replace(", ", " \t\t"),
        clean.replace(", ", " ").replace(' ', "\t"),
        each_line(&|line| format!("\"{line}\"")),
        each_line(&|line| format!("\"{}\"", line.replace(',', "\",\""))),
        format!("Ann's file\n{clean}"),
        format!("2013\n{clean}"),
        format!("Lab Six\n2013\nAnn and Bo\n\n======\n{clean}"),
        clean.replace('\n', "\u{b}"),
        clean.replace('\n', "\u{2028}"),
        clean.replacen('\n', "\u{c}", 2),
        each_line(&|line| format!("“{line}”")),
        each_line(&|line| format!("\u{200e}«\u{a0}{line}\u{a0}»\u{feff}")),
        format!("‘ a comment\n{}", clean.replace("ct", "c\u{ad}t").replace(": ", ":\u{200b} ")),
        format!("# one\n{}// three", clean.replacen('\n', "\n  ' two\n", 1)),
        clean
            .replace("Action: None", "Action:")
            .replace(" 90", "")
            .replace("Pit", "None, Pit")
            .replace("010", "0000010"),
    ];
    let marked = format!("\u{feff}{clean}");
    let windows_1252 =
        [b"Caf\xe9\n", clean.as_bytes()].concat().iter().map(|&byte| if byte == b' ' { 0xa0 } else { byte }).collect();
    let encoded = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), windows_1252];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

#[test]
fn a_map_reads_row_by_row_with_repeats_kept() {
    use SquareAction::*;
    let board = read_map(MAP).unwrap();
    assert_eq!(board.actions(Square::new(1, 2)), [Block(Direction::North), RotateLeft, Laser, Laser]);
    assert_eq!(board.actions(Square::new(2, 1)), [Pit]);
    assert_eq!(map::write(&board).replace('\r', ""), MAP);
}

#[test]
fn speeds_are_decimal_whatever_the_zeros() {
    assert_eq!(read_deck(deck()).unwrap().cards()[0], Card::new(10, CardAction::TurnRight));
}

#[test]
fn typed_and_resaved_files_read_as_the_clean_one() {
    for bytes in disguises(MAP) {
        assert_eq!(read_map(&bytes), read_map(MAP), "{}", decode(&bytes));
    }
    for bytes in disguises(&deck()) {
        assert_eq!(read_deck(&bytes), read_deck(deck()), "{}", decode(&bytes));
    }
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused_by_name() {
    let message = "this is UTF-16 with no byte order mark; save it as UTF-8";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read_map(utf16(MAP, order)).unwrap_err().to_string(), message);
        assert_eq!(read_deck(utf16(&deck(), order)).unwrap_err().to_string(), message);
    }
}

#[test]
fn only_line_ends_may_differ_from_the_exact_form() {
    for bytes in disguises(MAP) {
        let harmless = bytes == MAP.replace('\n', "\r\n").as_bytes() || bytes == MAP.trim_end().as_bytes();
        assert_eq!(inexact(&bytes, MAP).is_empty(), harmless, "{}", decode(&bytes));
    }
}

#[test]
fn a_skipped_title_and_a_commented_card_draw_warnings() {
    let warnings =
        cards::read(&format!("My deck\n'Speed: 5, Action: Forward 1\n# plain\n{}", deck())).unwrap().warnings;
    let said: Vec<String> = warnings.iter().map(ToString::to_string).collect();
    assert_eq!(said[0], "line 1: skipped 'My deck' as a title");
    assert!(said[1].starts_with("line 2:") && said[1].contains("reads as a card") && said.len() == 2);
}

#[test]
fn no_comment_that_looks_like_data_goes_unremarked() {
    let warnings = map::read(&format!("{MAP}// action: Lava\n# Pit\n")).unwrap().warnings;
    assert_eq!(warnings.iter().map(|warning| warning.line()).collect::<Vec<_>>(), [Some(6)]);
    let warnings = cards::read(&(deck() + &"## Speed: 5, Action: Forwrd\n".repeat(23))).unwrap().warnings;
    assert_eq!((warnings.len(), warnings[20].message()), (21, "and 3 more such comments"));
}

#[test]
fn the_two_parts_of_a_card_come_in_either_order() {
    for separator in [", ", ";", "\t"] {
        let deck = read_deck(format!("Action: Turn Left 90{separator}Speed: 070\n").repeat(10)).unwrap();
        assert_eq!(deck.cards(), [Card::new(70, CardAction::TurnLeft); 10]);
    }
    for line in ["Speed: 1, Speed: 2\n", "Action: Forward 1, Speed: 1, Speed: 2\n"] {
        assert!(read_deck(line.repeat(10)).unwrap_err().to_string().contains("a card is two parts"));
    }
}

#[test]
fn a_square_has_at_most_fifty_actions_in_a_map_and_in_json() {
    let lasers = |count| vec!["Laser"; count].join(", ");
    let board = read_map(MAP.replace("Pit", &lasers(50))).unwrap();
    assert_eq!(board.actions(Square::new(2, 1)).len(), Board::MOST_ACTIONS);
    assert_eq!(spelling::board(2, &spelling::tiles_of(&board)).unwrap(), board);

    let limit = "this square has more than 50 actions, which is the limit";
    let faults = read_map(MAP.replace("Pit", &lasers(51))).unwrap_err();
    assert_eq!(faults.to_string(), format!("line 4 (row 2, column 1): {limit}"));
    let tiles = [("2,1".to_owned(), lasers(51))].into();
    assert_eq!(spelling::board(2, &tiles).unwrap_err(), format!("row 2, column 1: {limit}"));
}

#[test]
fn a_fault_gives_line_square_text_and_remedy() {
    let faults = read_map(MAP.replace("Move East", "Blok North")).unwrap_err();
    assert_eq!(
        faults.to_string(),
        "line 5 (row 2, column 2): unknown action 'Blok North'; did you mean 'Block North'?"
    );
}

#[test]
fn all_faults_come_at_once_up_to_twenty() {
    let faults = read_map(format!("5\n{}", "Action: Lava\n".repeat(25))).unwrap_err();
    assert_eq!(faults.listed().len(), 20);
    assert!(faults.to_string().ends_with("and 5 more"));
}

#[test]
fn nothing_is_guessed() {
    let refused = |faults: crate::Faults, words: &str| {
        let said = faults.to_string();
        assert!(said.contains(words), "{said}");
    };
    for (text, words) in [
        (MAP.replace("Action: Pit\n", ""), "needs 4 'Action:' lines, but this one has 3"),
        (format!("{MAP}Action: None"), "this one has 5"),
        (MAP.replacen('2', "1", 1), "from 2 to 128"),
        (MAP.replacen('2', "129", 1), "from 2 to 128"),
        (MAP.replacen('2', "2x2", 1), "skipped '2x2' as a title"),
        (format!("One\nTwo\nThree\nFour\nFive\nSix\n{MAP}"), "found 'Six'"),
        (MAP.replace("Action: None", "Actoin: None"), "line 2 (row 1, column 1): found 'Actoin: None'"),
        (MAP.replace("Action: Pit", "Pit"), "written like"),
        (MAP.replace("Pit", "Pit # deep"), "unknown action"),
        (MAP.replace("Pit", "Pit Laser"), "unknown action 'Pit Laser'"),
        (MAP.replace("Pit", "Blok\tNorth\tPit"), "unknown action 'Blok North'"),
        (MAP.replace("Pit", "Block,North"), "unknown action 'Block'"),
        (MAP.replace("Action: Pit", "'Action: Pit"), "line 4: skipped ''Action: Pit' as a comment"),
        (String::new(), "no map here"),
        (deck(), "this is a card file, not a map"),
    ] {
        refused(read_map(text).unwrap_err(), words);
    }
    for (text, words) in [
        (deck().replacen("010", "1 0", 1), "whole number"),
        (deck().replacen("010", "1\t0", 1), "whole number"),
        (deck().replacen("010, ", "010 ", 1), "written like"),
        (format!("#{}", deck()), "line 1: skipped '#Speed: 010"),
        (deck().replacen("010", "-10", 1), "whole number"),
        (deck().replacen("010", "1000000", 1), "0 to 999999"),
        (deck().replacen("Backward 3", "Backward 4", 1), "did you mean"),
        (deck().replacen("90", "90, Forward 1", 1), "written like"),
        (deck().replacen("Speed: 010, Action: Turn Right 90\n", "", 1), "this one has 9"),
        (deck().repeat(1001), "this one has 10010"),
        (MAP.to_owned(), "this is a map, not a card file"),
    ] {
        refused(read_deck(text).unwrap_err(), words);
    }
}

#[test]
fn a_faulty_map_is_salvaged_with_its_bad_squares() {
    let salvage = map::salvage("2\nAction: Pit, Lazer\nAction: Laser\nAction: None\n").unwrap();
    assert_eq!(salvage.board.actions(Square::new(1, 1)), [SquareAction::Pit]);
    assert_eq!(
        salvage.bad_squares.iter().map(|(square, _)| *square).collect::<Vec<_>>(),
        [Square::new(1, 1), Square::new(2, 2)]
    );
}

#[test]
fn the_samples_still_open() {
    let board = read_map(std::fs::read(sample("map.txt")).unwrap()).unwrap();
    assert_eq!(
        (board.side(), board.actions(Square::new(2, 2))),
        (3, &[SquareAction::Laser, SquareAction::RotateLeft][..])
    );
    assert_eq!(
        read_deck(std::fs::read(sample("cards.txt")).unwrap()).unwrap().cards()[9],
        Card::new(999_999, CardAction::Forward1)
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn maps_and_decks_round_trip_in_the_exact_form(seed: u64) {
        let dice = &mut Dice::new(seed, "test", 0);
        let (board, deck) = (wild_board(dice), wild_deck(dice, 10));
        let (map_text, deck_text) = (map::write(&board), cards::write(&deck));
        prop_assert_eq!(read_map(&map_text)?, board);
        prop_assert_eq!(read_deck(&deck_text)?, deck);
        prop_assert!(inexact(map_text.as_bytes(), &map_text).is_empty());
    }

    #[test]
    fn garbage_is_refused_with_a_reason_or_round_trips(seed: u64, noise: Vec<u8>) {
        for bytes in [mangled(MAP, seed), mangled(&deck(), seed), noise] {
            match read_map(&bytes) {
                Ok(board) => prop_assert_eq!(read_map(map::write(&board))?, board),
                Err(faults) => prop_assert!(!faults.is_empty()),
            }
            match read_deck(&bytes) {
                Ok(deck) => prop_assert_eq!(read_deck(cards::write(&deck))?, deck),
                Err(faults) => prop_assert!(!faults.is_empty()),
            }
        }
    }
}
