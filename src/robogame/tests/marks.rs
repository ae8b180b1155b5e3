//! Gradebooks, marks and feedback.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

use super::tournament::{plan, run};
use crate::common::seeded::seeded;
use crate::common::text::file_name;
use crate::robogame::submissions::Member;
use crate::robogame::tournament::gradebook::{Gradebook, GradebookError};
use crate::robogame::tournament::marking::{Marking, MarkingError};
use crate::robogame::tournament::{Details, Folder, OutOf, Outbox, Played, Rejected, Results};

/// Members are "name=id" or "name", with "+" between.
fn details(members: &str) -> Details {
    let member = |typed: &str| {
        let mut parts = typed.split('=').map(str::to_owned);
        Member { name: parts.next().unwrap(), id: parts.next() }
    };
    Details { members: members.split('+').map(member).collect(), ..Details::default() }
}

/// The first entry gets 62.5 and the second 37.5. The third could not play.
fn results(entries: [&str; 3]) -> Results {
    let played = |scores: [u32; 2]| Played {
        city: "test".into(),
        seed: 0,
        ticks: 1,
        robots: vec![0, 1],
        scores: scores.into(),
        retirements: vec![None, None],
        slips: vec![Default::default(); 2],
        replay: None,
    };
    Results {
        names: vec!["first".into(), "second".into()],
        details: vec![details(entries[0]), details(entries[1])],
        rejected: vec![Rejected {
            name: "third".into(),
            why: "it did not compile".into(),
            details: details(entries[2]),
        }],
        matches: [[2, 1], [2, 1], [1, 1], [0, 1]].map(played).into(),
        scheduled: 4,
        ..Results::default()
    }
}

const CLASS: [&str; 3] = ["Ann Lee=0041+Bo Ek=42", "Cy Oz=43", "Di Po=44"];

fn marking(entries: [&str; 3], book: impl AsRef<[u8]>) -> Marking {
    Marking::new(&results(entries), Gradebook::read(book.as_ref()).unwrap()).unwrap()
}

fn filled(marking: &Marking) -> Vec<u8> {
    marking.write(&marking.column("Robot").unwrap(), OutOf::default()).unwrap()
}

/// `{a}` and `{b}` stand for the cells that get the two marks.
fn assert_only_the_marks_change(template: &str, point: &str, encode: impl Fn(&str) -> Vec<u8>) {
    let before = encode(&template.replace("{a}", "").replace("{b}", "7"));
    let after = encode(&template.replace("{a}", &format!("62{point}5")).replace("{b}", &format!("37{point}5")));
    assert_eq!(filled(&marking(CLASS, before)), after, "{template}");
}

#[test]
fn a_gradebook_comes_out_as_it_went_in_but_for_the_marks() {
    let canvas = "Student,ID,SIS User ID,Robot (991),Quiz\r\n    Points Possible,,,100.00,5.00\r\n\
        \"Lee, Ann\",0041,007,{a},\"4.50\"\r\n\"Ek, Bo\",42,43,{a},\r\n\"Öz, \"\"Cy\"\"\",43,009,{b},=1+1\r\n\
        \"Po, Di\",44,010,55,\r\n\"Absent,\nEd\",45,011,EX, 3 \r\n";
    let utf_16 =
        |text: &str, order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
    for template in [
        canvas.to_owned(),
        canvas.replace("\r\n", "\n"),
        canvas.trim_end().to_owned(),
        format!("Year 9\r\n\r\n{canvas}\r\n,,,,\r\n"),
    ] {
        assert_only_the_marks_change(&template, ".", |text| text.into());
        assert_only_the_marks_change(&template, ".", |text| format!("\u{feff}{text}").into());
        assert_only_the_marks_change(&template, ".", |text| WINDOWS_1252.encode(text).0.into());
        assert_only_the_marks_change(&template, ".", |text| utf_16(text, u16::to_be_bytes));
    }
    // As Excel saves it: with the region's separator and encoding, and with no leading zeros.
    let german = "Schüler;Kennung;Robot;Quiz\r\nLee, Ann;41;{a};4,5\r\nEk;42,00;{a};\r\nÖz;43;{b};\r\n";
    assert_only_the_marks_change(german, ",", |text| WINDOWS_1252.encode(text).0.into());
    let russian = "Идентификатор;Полное имя;Robot\r\nУчастник41;Анна Ли;{a}\r\nУчастник 43;Семён Озеров;{b}\r\n";
    assert_only_the_marks_change(russian, ",", |text| WINDOWS_1251.encode(text).0.into());
    let japanese = "学生の名前,番号,Robot\r\n山田 ソラ,41,{a}\r\n佐藤 表さん,43,{b}\r\n";
    assert_only_the_marks_change(japanese, ".", |text| SHIFT_JIS.encode(text).0.into());
    let blackboard = "Last\tFirst\tUsername\tRobot [Total Pts: 100] |55\r\nLee\tAnn\t0041\t{a}\r\nOz\tCy\t43\t{b}\r\n";
    assert_only_the_marks_change(blackboard, ".", |text| utf_16(text, u16::to_le_bytes));
}

#[test]
fn a_missing_column_is_added_and_its_heading_stays_text() {
    let marking = marking(CLASS, "Name,ID\nAnn,0041\nCy,43\nDi,44\n");
    assert_eq!(filled(&marking), b"Name,ID,Robot\nAnn,0041,62.5\nCy,43,37.5\nDi,44,\n");
    let out_of_eight = marking.write(&marking.column("=A1, \"x\"").unwrap(), "8".parse().unwrap()).unwrap();
    assert_eq!(
        String::from_utf8(out_of_eight).unwrap(),
        "Name,ID,\"'=A1, \"\"x\"\"\"\nAnn,0041,5.0\nCy,43,3.0\nDi,44,\n"
    );
    assert!(["ID", "name", " "].iter().all(|heading| marking.column(heading).is_err()));
}

#[test]
fn the_platform_says_what_a_column_is_out_of() {
    for (book, possible) in [
        ("Name,ID,Robot (9)\n    Points Possible,,20.00\nAnn,41,7\nCy,43,\n", Some("20")),
        ("Name,ID,Robot [Total Pts: 7.5 Score] |55\nAnn,41,7\nCy,43,\n", Some("7.5")),
        ("Name,ID,Robot\nAnn,41,7\nCy,43,\n", None),
    ] {
        let marking = marking(CLASS, book);
        let found = marking.points_possible(&marking.column("Robot").unwrap());
        assert_eq!(found.map(|most| most.to_string()).as_deref(), possible);
    }
}

#[test]
fn the_report_lists_all_that_needs_a_look() {
    let marking = marking(CLASS, "Name,ID,Robot\nAnn,41,62.5\nCy,43,90\nDi,44,1\nEd,45,2\n");
    let report = marking.report(&marking.column("robot").unwrap(), OutOf::default());
    assert_eq!(report.marked.iter().map(|it| it.row).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(report.replaced.iter().map(|&(it, old)| (it.row, old)).collect::<Vec<_>>(), [(2, "90")]);
    assert_eq!(report.no_submission, [4]);
    assert_eq!(
        (report.could_not_play[0].0.label(), report.no_row[0].0.label()),
        ("Di Po (44)".into(), "Bo Ek (42)".into())
    );
}

#[test]
fn a_name_counts_only_once_it_is_confirmed_and_never_between_two() {
    let book = "First,Last,Robot\nAnn,Lee,\nCy,Oz,\nCy,Oz,\nBo,Ek,\n";
    let mut denied = marking(["leeann", "Cy Oz", "Di Po"], book);
    denied.deny_name(denied.students.iter().position(|it| it.entry == "first").unwrap());
    denied.confirm_every_name();
    assert_eq!(filled(&denied), book.as_bytes());
    let mut marking = marking(["leeann", "Cy Oz", "Di Po"], book);
    assert_eq!(filled(&marking), book.as_bytes());
    marking.confirm_every_name();
    assert_eq!(filled(&marking), book.replace("Lee,", "Lee,62.5").as_bytes());
    assert!(matches!(marking.give("Cy", "second"), Err(MarkingError::NoSuchRow(_, 2))));
    assert!(matches!(marking.give("Bo", "third"), Err(MarkingError::NoSuchEntry(_))));
    marking.give("Bo", "first").unwrap();
    assert_eq!(filled(&marking), book.replace("Lee,", "Lee,62.5").replace("Ek,", "Ek,62.5").as_bytes());
}

#[test]
fn an_unfinished_tournament_and_a_file_that_is_no_table_are_refused() {
    let book = Gradebook::read(b"Name,ID\nAnn,41\n").unwrap();
    assert!(matches!(
        Marking::new(&Results { scheduled: 5, ..results(CLASS) }, book),
        Err(MarkingError::Unfinished(_))
    ));
    for bytes in [&b"PK\x03\x04\0\0"[..], b"", b"Name,ID\n", b"\"Name,ID\"\n\"Ann,41\"\n", &b",".repeat(2_000_000)] {
        assert!(Gradebook::read(bytes).is_err());
    }
    assert_eq!(
        ["7,5", "1,000", "0", "NaN", "inf"].map(|typed| typed.parse::<OutOf>().is_ok()),
        [true, false, false, false, false]
    );
}

#[test]
fn one_very_long_row_counts_against_the_limit_for_every_row() {
    let book = |rows| Gradebook::read(format!("Name,ID{}\n{}", ",x".repeat(998), "Ann,41\n".repeat(rows)).as_bytes());
    assert!(book(999).is_ok());
    assert!(matches!(book(1000), Err(GradebookError::TooLarge)));
}

fn feedback(folder: &Folder) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(File::open(folder.outbox(Outbox::Send).join("feedback.zip")).unwrap()).unwrap();
    let page = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().into_owned(), read_to_string(file).unwrap())
    };
    (0..4).map(page).collect()
}

#[test]
fn feedback_is_private_and_gives_the_gradebooks_mark() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let mut results = run(&plan(&["greedy", "random", "champion", "predictable"]), Some(&folder)).unwrap();
    let students = ["Ann <script>", "Bogdan", "../Cyrus", "Dimitra"];
    for (robot, name) in students[..3].iter().enumerate() {
        results.names[robot] = (*name).to_owned();
        results.details[robot] = details(name);
    }
    results.rejected.push(Rejected {
        name: students[3].into(),
        why: "it did not compile:\n<b>".into(),
        details: details(students[3]),
    });
    folder.mark_out_of("20".parse().unwrap(), &mut results).unwrap();
    let pages = feedback(&folder);
    for (file, page) in &pages {
        let named = ["Ann", "Bogdan", "Cyrus", "Dimitra"].into_iter().filter(|name| page.contains(name));
        assert_eq!(named.map(|name| file.contains(name)).collect::<Vec<_>>(), [true], "{file}");
        assert!(!page.contains("<script") && !file.contains('/'));
    }
    let row = results.standings().into_iter().find(|row| row.robot == 1).unwrap();
    let mark = format!("Mark: <b>{}</b> out of 20", row.tally().mark(results.out_of));
    assert!([&mark, "outscored <b>predictable</b>", "<svg"].iter().all(|part| pages["Bogdan.html"].contains(part)));
    assert!(pages["Dimitra.html"].contains("How to mend it") && pages["Dimitra.html"].contains("&lt;b&gt;"));
}

#[test]
fn marks_that_no_longer_hold_are_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let importable = || {
        fs::read_dir(folder.outbox(Outbox::Import))
            .unwrap()
            .map(|file| file_name(&file.unwrap().path()))
            .collect::<Vec<_>>()
    };
    run(&plan(&["greedy", "random"]), Some(&folder)).unwrap();
    folder.write_marks("book.csv".as_ref(), b"marks").unwrap();
    run(&plan(&["greedy", "random"]), Some(&folder)).unwrap();
    assert_eq!(importable(), ["marked-book.csv"]);
    run(&plan(&["greedy", "random", "predictable"]), Some(&folder)).unwrap();
    assert!(
        importable().iter().all(|name| name.contains("outdated") || name == "No marks yet.txt")
            && importable().len() == 2
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_is_refused_or_gets_each_mark_once(text in "(Name,ID,Robot\n)?([,;\t\"\r\n a]|41|43){0,40}") {
        let Ok(book) = Gradebook::read(text.as_bytes()) else { return Ok(()) };
        let marking = Marking::new(&results(CLASS), book).unwrap();
        let Ok(column) = marking.column("Robot") else { return Ok(()) };
        let Ok(written) = marking.write(&column, OutOf::default()) else { return Ok(()) };
        let marks = marking.report(&column, OutOf::default()).marked.len();
        prop_assert_eq!(written.iter().filter(|&&byte| byte == b'5').count(), marks);
    }
}
