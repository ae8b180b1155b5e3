//! Whose a file is, from the name that a school's platform gave it.

use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use crate::robogame::programs::finding::without_upload_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handed {
    pub platform: Platform,
    pub id: String,
    pub student: String,
    pub is_late: bool,
    /// A later attempt's is greater.
    pub attempt: u64,
    pub what: What,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum What {
    /// With the name that the student gave it, which is empty for the platform's own folder.
    Work(PathBuf),
    /// Blackboard's, which has the student's full name.
    Receipt,
    Comment,
}

pub fn read(name: &str) -> Option<Handed> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| brightspace(name)).or_else(|| canvas(name))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows the platform's part of a name is the student's, and must not lead out of a folder.
fn work(file: &str) -> What {
    What::Work(Path::new(file).file_name().unwrap_or_default().into())
}

fn handed(platform: Platform, id: &str, student: &str, attempt: u64, what: What) -> Handed {
    Handed { platform, id: id.to_owned(), student: student.trim().to_owned(), is_late: false, attempt, what }
}

/// `Full name_ID_assignsubmission_file`, and then `_FILE` if the download is flat.
fn moodle(name: &str) -> Option<Handed> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let what = rest.strip_prefix("file").map_or(What::Comment, |file| work(file.strip_prefix('_').unwrap_or(file)));
    Some(handed(Platform::Moodle, id, student, 0, what))
}

/// `ASSIGNMENT_USERNAME_attempt_YYYY-MM-DD-hh-mm-ss_FILE`. The receipt mends a username that has a `_` in it.
fn blackboard(name: &str) -> Option<Handed> {
    let (who, rest) = name.split_once("_attempt_")?;
    let (stamp, file) = rest.split_at_checked("YYYY-MM-DD-hh-mm-ss".len())?;
    let attempt = seconds(DateTime::strptime("%Y-%m-%d-%H-%M-%S", stamp).ok()?);
    let what = if file == ".txt" { What::Receipt } else { work(file.strip_prefix('_')?) };
    Some(handed(Platform::Blackboard, who, who.rsplit_once('_')?.1, attempt, what))
}

/// `N-M - Full name - Mar 4, 2026 915 PM`, and then ` - FILE` if the download is flat.
fn brightspace(name: &str) -> Option<Handed> {
    let (numbers, rest) = name.split_once(" - ")?;
    let (id, _) = numbers.split_once('-').filter(|(id, folder)| is_number(id) && is_number(folder))?;
    // A name may have " - " in it too.
    rest.match_indices(" - ").find_map(|(at, dash)| {
        let after = &rest[at + dash.len()..];
        let (stamp, file) = after.split_once(" - ").unwrap_or((after, ""));
        let [month, day, year, time, half] = stamp.split(' ').collect::<Vec<_>>()[..] else { return None };
        let moment =
            DateTime::strptime("%b %d, %Y %I%M %p", format!("{month} {day:0>3} {year} {time:0>4} {half}")).ok()?;
        Some(handed(Platform::Brightspace, id, &rest[..at], seconds(moment), work(file)))
    })
}

fn seconds(moment: DateTime) -> u64 {
    moment.duration_since(DateTime::MIN).as_secs().unsigned_abs()
}

/// `NAME[_LATE]_USERID_ATTACHMENTID_FILE`, or `[LATE_]anon_ANONID_ATTACHMENTID_FILE`.
fn canvas(name: &str) -> Option<Handed> {
    let words: Vec<&str> = name.split('_').collect();
    let at = match words[..] {
        ["anon", ..] => 1,
        ["LATE", "anon", ..] => 2,
        _ => words.iter().position(|word| is_number(word)).filter(|&at| at > 0)?,
    };
    let (before, id, rest) = (&words[..at], *words.get(at)?, words.get(at + 1..)?);
    let is_late = before.contains(&"LATE");
    let student = before.iter().copied().filter(|&word| word != "LATE").collect::<Vec<_>>().join("_");
    let (attempt, what) = match rest {
        ["text.html" | "link.html"] => (0, What::Comment),
        [attachment, file @ ..] if !file.is_empty() && is_number(attachment) => {
            (attachment.parse().ok()?, work(&file.join("_")))
        }
        _ => return None,
    };
    let student = if student == "anon" {
        format!("anon {id}")
    } else {
        Some(student).filter(|name| *name == name.to_lowercase())?
    };
    Some(Handed { is_late, ..handed(Platform::Canvas, id, &student, attempt, what) })
}

impl Handed {
    /// The name under which a later copy of the same file would come.
    pub fn file(&self) -> Option<PathBuf> {
        let What::Work(file) = &self.what else { return None };
        Some(if self.platform == Platform::Canvas { without_upload_mark(file) } else { file.clone() })
    }
}

/// The full name and the username, from a receipt's line `Name: Full name (USERNAME)`.
pub fn read_receipt(text: &str) -> Option<(&str, &str)> {
    let line = text.lines().find_map(|line| line.strip_prefix("Name: "))?;
    line.trim().strip_suffix(')')?.rsplit_once(" (")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_names_are_read_and_others_are_left_alone() {
        for (name, student, id, file) in [
            ("de_la_cruz_LATE_12_345_lab_5_notes-1.py", "de_la_cruz", "12", "lab_5_notes.py"),
            ("王明_7_8_Bot-0f8fad5b-d9cb-469f-a165-70867728950e.py.txt", "王明", "7", "Bot.py.txt"),
            ("LATE_anon_x3Fq_9_lab.zip", "anon x3Fq", "x3Fq", "lab.zip"),
            ("Student One_31_assignsubmission_file_my_robot.py", "Student One", "31", "my_robot.py"),
            ("Student One_31_assignsubmission_file_", "Student One", "31", ""),
            ("Lab_6_s1_attempt_2026-03-04-21-15-07_a_1_2_b.py", "s1", "Lab_6_s1", "a_1_2_b.py"),
            ("81-7 - Student - Two - Mar 4, 2026 915 PM - my - robot.py", "Student - Two", "81", "my - robot.py"),
        ] {
            let handed = read(name).unwrap();
            assert_eq!((handed.student.as_str(), handed.id.as_str(), handed.file()), (student, id, Some(file.into())));
        }
        let attempt = |time: &str| read(&format!("1-2 - A - Mar 14, 2026 {time}")).unwrap().attempt;
        assert!(attempt("1215 AM") < attempt("915 AM") && attempt("1159 AM") < attempt("1201 PM"));
        for name in ["ann.py", "team_2.py", "lab_6_final.java", "Team_1_2_robot.py", "1_2_3.py"] {
            assert_eq!(read(name), None, "{name}");
        }
    }

    #[test]
    fn a_jumbled_name_never_panics_or_leads_out_of_the_students_folder() {
        let scraps = [
            "_",
            "_",
            " - ",
            "-",
            ".",
            "..",
            "7",
            "99999999999999999999",
            "LATE_",
            "anon_",
            "王",
            "é",
            "a_1_2_",
            "bot.py",
            "_31_assignsubmission_file_",
            "_attempt_2026-03-04-21-15-07",
            "81-7 - A",
            " - Mar 4, 2026 915 PM",
            " AM",
        ];
        let mut known = 0;
        for seed in 0..50_000 {
            let mut dice = crate::common::dice::Dice::new(seed, "name", 0);
            let name: String = (0..=dice.below(7)).map(|_| scraps[dice.below(scraps.len())]).collect();
            let Some(file) = read(&name).and_then(|handed| handed.file()) else { continue };
            assert!(file.is_relative() && file.iter().count() <= 1 && file.as_os_str() != "..", "{name}");
            known += 1;
        }
        assert!(known > 1_000, "{known}");
    }
}
