//! The zip that a student uploads.

use crate::support::*;

#[test]
#[ignore = "needs Python"]
fn a_student_hands_in_a_zip_that_the_teacher_can_play() {
    let teacher = Teacher::with(&[
        ("home/bot.py", script("import aid\nopen('way.txt')")),
        ("home/aid.py", Vec::new()),
        ("home/way.txt", Vec::new()),
        ("home/diary.txt", Vec::new()),
        ("class/notes.md", Vec::new()),
    ]);
    let report = String::from_utf8(teacher.run("hand-in home/bot.py --out class/mine.zip").stdout).unwrap();
    assert!(
        report.contains("holds aid.py, bot.py and way.txt.")
            && report.contains("not name: diary.txt.")
            && report.contains("does not beat champion"),
        "{report}"
    );
    teacher.expect_to_play("class", &["mine"]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_file_that_the_code_does_not_name_is_packed_when_asked_for() {
    let teacher = Teacher::with(&[
        ("lab/bot.py", script("open('table' + str(7) + '.txt')")),
        ("lab/table7.txt", Vec::new()),
        ("lab/letter.docx", Vec::new()),
        ("class/notes.md", Vec::new()),
    ]);
    let said = teacher.refusal("hand-in lab --out class/mine.zip");
    assert!(said.contains("FileNotFoundError") && said.contains("not name: letter.docx and table7.txt."), "{said}");
    assert!(teacher.refusal("hand-in lab --with lab/absent --out class/mine.zip").contains("no such file"));
    let report =
        String::from_utf8(teacher.run("hand-in lab --with lab/table7.txt --out class/mine.zip").stdout).unwrap();
    assert!(report.contains("holds bot.py and table7.txt.") && report.contains("not name: letter.docx."), "{report}");
    teacher.expect_to_play("class", &["mine"]);
}
