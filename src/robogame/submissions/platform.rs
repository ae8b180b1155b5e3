//! Whose a file is, from the shape of the name that Moodle, Blackboard or Brightspace gave it.

use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use crate::common::text::{is_number, lines};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handed {
    /// The same for all of one student's files.
    pub key: String,
    pub id: Option<String>,
    pub student: String,
    pub is_late: bool,
    pub when: When,
    pub what: What,
}

/// Each number is greater for what was handed in later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    /// The download holds the current attempt alone.
    Current(u64),
    /// An attempt, which replaces all earlier ones.
    Attempt(u64),
    /// An upload, which replaces only files of the same name.
    Upload(u64),
    /// An upload whose date cannot be read.
    Unknown(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum What {
    /// With the name that the student gave it, which is empty for the platform's own folder.
    Work(PathBuf),
    /// Blackboard's, which has the student's full name.
    Receipt,
    Comment,
}

impl Handed {
    pub fn new(id: &str, student: &str, when: When, what: What) -> Self {
        Self {
            key: id.to_owned(),
            id: Some(id.to_owned()),
            student: student.trim().to_owned(),
            is_late: false,
            when,
            what,
        }
    }

    pub fn time(&self) -> u64 {
        match self.when {
            When::Current(time) | When::Attempt(time) | When::Upload(time) => time,
            When::Unknown(_) => 0,
        }
    }
}

pub fn read(name: &str) -> Option<Handed> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| brightspace(name))
}

/// What follows the platform's part of a name is the student's, and must not lead out of a folder.
pub fn work(file: &str) -> What {
    What::Work(Path::new(file).file_name().unwrap_or_default().into())
}

/// `Full name_ID_assignsubmission_file`, and then `_FILE` if the download is flat. Moodle never translates that word.
fn moodle(name: &str) -> Option<Handed> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let what = rest.strip_prefix("file").map_or(What::Comment, |file| work(file.strip_prefix('_').unwrap_or(file)));
    Some(match who.rsplit_once('_') {
        Some((student, id)) if is_number(id) => Handed::new(id, student, When::Current(0), what),
        // The default group has no id.
        _ => Handed { id: None, ..Handed::new(who, who.trim_end_matches('_'), When::Current(0), what) },
    })
}

/// `ASSIGNMENT_USERNAME_WORD_YYYY-MM-DD-hh-mm-ss_FILE`. The receipt mends a username that has a `_` in it.
fn blackboard(name: &str) -> Option<Handed> {
    name.match_indices('_').find_map(|(at, _)| {
        let (stamp, file) = name[at + 1..].split_at_checked("YYYY-MM-DD-hh-mm-ss".len())?;
        let when = When::Attempt(seconds(DateTime::strptime("%Y-%m-%d-%H-%M-%S", stamp).ok()?));
        let what = if file == ".txt" { What::Receipt } else { work(file.strip_prefix('_')?) };
        let (who, _word_for_attempt) = name[..at].rsplit_once('_')?;
        let (_, username) = who.rsplit_once('_')?;
        Some(Handed { key: who.to_owned(), ..Handed::new(username, username, when, what) })
    })
}

/// A Blackboard receipt, in any language.
pub struct Receipt<'a> {
    /// What follows the colon on each line.
    values: Vec<&'a str>,
}

impl<'a> Receipt<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { values: lines(text).filter_map(|(_, line)| Some(line.split_once([':', '：'])?.1.trim())).collect() }
    }

    /// From its first line, `Name: Full name (USERNAME)`.
    pub fn name_and_username(&self) -> Option<(&'a str, &'a str)> {
        self.values.first()?.strip_suffix(')')?.rsplit_once(" (")
    }

    /// The files that it lists, each by the student's name for it and then the download's.
    pub fn files(&self, is_in_download: impl Fn(&str) -> bool) -> Vec<(&'a str, &'a str)> {
        let mut files = Vec::new();
        let mut rest = &self.values[..];
        // From the end, since the student's own name for a file may be that of a classmate's file.
        while let [earlier @ .., own, stored] = rest {
            if is_in_download(stored) {
                files.push((*own, *stored));
                rest = earlier;
            } else {
                rest = &rest[..rest.len() - 1];
            }
        }
        files
    }
}

/// `N-M - Full name - DATE`, and then ` - FILE` if the download is flat.
fn brightspace(name: &str) -> Option<Handed> {
    let pieces: Vec<&str> = name.split(" - ").collect();
    let (id, _) = pieces[0].split_once('-').filter(|(id, folder)| is_number(id) && is_number(folder))?;
    // A name may have " - " in it too, but no year.
    let has_year = |piece: &str| runs(piece, char::is_ascii_digit).iter().any(|run| run.len() == 4);
    let at = (2..pieces.len()).find(|&at| has_year(pieces[at]))?;
    let when = date(pieces[at]).map_or_else(|| When::Unknown(pieces[at].to_owned()), |it| When::Upload(seconds(it)));
    Some(Handed::new(id, &pieces[1..at].join(" - "), when, work(&pieces[at + 1..].join(" - "))))
}

/// A date with its month in English or its year first, and then a time. In any other, the order is a guess.
fn date(text: &str) -> Option<DateTime> {
    let words = runs(text, |letter| letter.is_alphabetic());
    let (half, month) = match words[..] {
        [.., last] if ["AM", "PM"].contains(&last.to_uppercase().as_str()) => (last, &words[..words.len() - 1]),
        _ => ("", &words[..]),
    };
    let (day, format, time) = match (month, &runs(text, char::is_ascii_digit)[..]) {
        ([name], [day, year, time @ ..]) => {
            (format!("{year} {name} {day}"), if name.len() == 3 { "%Y %b %d" } else { "%Y %B %d" }, time.concat())
        }
        ([], [year, month, day, time @ ..]) if year.len() == 4 => {
            (format!("{year} {month} {day}"), "%Y %m %d", time.concat())
        }
        _ => return None,
    };
    let clock = if half.is_empty() { "%H%M" } else { "%I%M%p" };
    DateTime::strptime(format!("{format} {clock}"), format!("{day} {time:0>4}{half}")).ok()
}

fn runs(text: &str, is_part: impl Fn(&char) -> bool) -> Vec<&str> {
    text.split(|letter| !is_part(&letter)).filter(|run| !run.is_empty()).collect()
}

fn seconds(moment: DateTime) -> u64 {
    moment.duration_since(DateTime::MIN).as_secs().unsigned_abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_names_are_read_and_others_are_left_alone() {
        for (name, student, id, file) in [
            ("Student One_31_assignsubmission_file_my_robot.py", "Student One", Some("31"), "my_robot.py"),
            ("Student One_31_assignsubmission_file_", "Student One", Some("31"), ""),
            ("Standardgruppe__assignsubmission_file", "Standardgruppe", None, ""),
            ("Lab_6_s1_attempt_2026-03-04-21-15-07_a_1_2_b.py", "s1", Some("s1"), "a_1_2_b.py"),
            ("課題_s2_試行_2026-03-04-21-15-07_bot.py", "s2", Some("s2"), "bot.py"),
            ("81-7 - Student - Two - Mar 4, 2026 915 PM - my - robot.py", "Student - Two", Some("81"), "my - robot.py"),
            ("81-7 - Student Two - 4 mars 2026 21 h 15", "Student Two", Some("81"), ""),
        ] {
            let handed = read(name).unwrap();
            assert_eq!((handed.student.as_str(), handed.id.as_deref(), handed.what), (student, id, work(file)));
        }
        for name in ["ann.py", "bot_2026-03-04-21-15-07.py", "1-2 - notes.py"] {
            assert_eq!(read(name), None, "{name}");
        }
    }

    #[test]
    fn a_date_is_read_in_any_order_that_leaves_no_doubt() {
        let evening = Some(jiff::civil::datetime(2026, 3, 4, 21, 15, 0, 0));
        for text in [
            "Mar 4, 2026 915 PM",
            "4 March, 2026 915PM",
            "04 Mar 2026 9:15 pm",
            "March 4 2026 2115",
            "2026-03-04 21_15",
        ] {
            assert_eq!(date(text), evening, "{text}");
        }
        assert!(date("Mar 4, 2026 1215 AM") < date("Mar 4, 2026 915 AM"));
        // The second is Finnish for November.
        for text in ["04-03-2026 2115", "4 marraskuu 2026 2115", "4 de marzo de 2026 2115"] {
            assert_eq!(date(text), None, "{text}");
        }
    }

    #[test]
    fn a_receipt_claims_a_file_only_by_its_name_in_the_download() {
        let text = "Naam: Student One (s1)\rBestanden:\n\tOorspronkelijk: bot.py\n\tBestandsnaam: x_s1_bot.py\n";
        let receipt = Receipt::of(text);
        assert_eq!(receipt.name_and_username(), Some(("Student One", "s1")));
        assert_eq!(receipt.files(|name| name.ends_with("bot.py")), [("bot.py", "x_s1_bot.py")]);
    }
}
