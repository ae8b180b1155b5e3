//! Whose each file of a Canvas download is. One name may be read in two ways, so the class is judged as a whole.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::platform::{Handed, What, When, work};
use crate::common::text::is_number;

/// One way to read a name.
struct Reading<'a> {
    /// The words of the student's name, with Canvas's `LATE` if it is among them.
    student: &'a [&'a str],
    id: &'a str,
    /// Empty for a text or a link.
    attachment: &'a str,
    file: &'a [&'a str],
}

/// For each name, whose it is, if it has Canvas's shape.
pub fn read(names: &[String]) -> Vec<Option<Handed>> {
    let words: Vec<Vec<&str>> = names.iter().map(|name| name.split('_').collect()).collect();
    let readings: Vec<Vec<Reading>> = words.iter().map(|words| readings(words)).collect();
    let mut students: HashMap<&str, HashSet<String>> = HashMap::new();
    let mut uses: HashMap<(&str, &str), usize> = HashMap::new();
    for reading in readings.iter().flatten() {
        students.entry(reading.id).or_default().insert(reading.name());
        *uses.entry((reading.id, reading.attachment)).or_default() += 1;
    }
    let plain = readings.iter().find_map(|all| all.first().filter(|it| all.len() == 1 && !it.attachment.is_empty()));
    let doubt = |reading: &Reading| {
        // An id has one name, and an attachment occurs once. And a class's numbers are about as long as each other.
        let is_refuted = students[reading.id].len() > 1 || uses[&(reading.id, reading.attachment)] > 1;
        let id = reading.id.len();
        let attachment = reading.attachment.len();
        let oddness = plain.map(|plain| id.abs_diff(plain.id.len()) + attachment.abs_diff(plain.attachment.len()));
        (is_refuted, oddness, Reverse(id.min(attachment)))
    };
    readings.iter().map(|all| all.iter().min_by_key(|reading| doubt(reading)).map(Reading::handed)).collect()
}

/// `NAME[_LATE]_USERID_ATTACHMENTID_FILE`, `[LATE_]anon_ANONID_ATTACHMENTID_FILE`, or for a quiz
/// `NAMEUSERID_question_QUESTION_ATTACHMENTID_FILE`. Canvas never translates those words.
fn readings<'a>(words: &'a [&'a str]) -> Vec<Reading<'a>> {
    let mut readings = Vec::new();
    for at in 1..words.len() {
        let (student, rest) = words.split_at(at);
        let is_anonymous = matches!(student, ["anon"] | ["LATE", "anon"]);
        // A name may end in a number, but has none inside it. So what a student calls a file cannot make it another's.
        let name = student.strip_suffix(&["LATE"]).unwrap_or(student);
        let has_number_inside = name.iter().skip(1).rev().skip(1).any(|word| is_number(word));
        match *rest {
            _ if has_number_inside => break,
            _ if student.iter().any(|&word| word != "LATE" && word != word.to_lowercase()) => break,
            ["question", question, attachment, _, ..] if is_number(question) && is_number(attachment) => {
                let id = &student[at - 1][student[at - 1].trim_end_matches(|it: char| it.is_ascii_digit()).len()..];
                if !id.is_empty() {
                    return vec![Reading { student, id, attachment, file: &rest[3..] }];
                }
            }
            [id, "text.html" | "link.html"] if is_anonymous || is_number(id) => {
                return vec![Reading { student, id, attachment: "", file: &[] }];
            }
            [id, attachment, _, ..] if (is_anonymous || is_number(id)) && is_number(attachment) => {
                readings.push(Reading { student, id, attachment, file: &rest[2..] });
            }
            _ => {}
        }
    }
    readings
}

impl Reading<'_> {
    fn name(&self) -> String {
        let name = self.student.iter().copied().filter(|&word| word != "LATE").collect::<Vec<_>>().join("_");
        // In a quiz, the id is the end of the name.
        match name.strip_suffix(self.id) {
            _ if name == "anon" => format!("anon {}", self.id),
            Some(before) if !before.is_empty() && !before.ends_with('_') => before.to_owned(),
            _ => name,
        }
    }

    fn handed(&self) -> Handed {
        let what = if self.file.is_empty() { What::Comment } else { work(&self.file.join("_")) };
        let when = When::Current(self.attachment.parse().unwrap_or(0));
        Handed { is_late: self.student.contains(&"LATE"), ..Handed::new(self.id, &self.name(), when, what) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each name is given with what it should be read as.
    fn check(class: &[(&str, &str)]) {
        let names: Vec<String> = class.iter().map(|(name, _)| (*name).to_owned()).collect();
        for (handed, (name, expected)) in read(&names).into_iter().zip(class) {
            let found = handed.map_or_else(String::new, |it| match it.what {
                What::Work(file) => format!("{} {} {}", it.student, it.key, file.display()),
                _ => format!("{} {}", it.student, it.key),
            });
            assert_eq!(found, *expected, "{name}");
        }
    }

    #[test]
    fn each_of_canvass_forms_is_read_and_other_names_are_left_alone() {
        check(&[
            ("de_la_cruz_LATE_12_345_lab_5_notes-1.py", "de_la_cruz 12 lab_5_notes-1.py"),
            ("王明_7_8_Bot.py", "王明 7 Bot.py"),
            ("LATE_anon_x3Fq_9_lab.zip", "anon x3Fq x3Fq lab.zip"),
            ("one_student1001_question_77_5001_bot.py", "one_student 1001 bot.py"),
            ("team_3_44_text.html", "team_3 44"),
            ("team_2.py", ""),
            ("lab_6_final.java", ""),
            ("Team_1_2_robot.py", ""),
            ("1_2_3.py", ""),
        ]);
    }

    #[test]
    fn the_class_shows_whether_a_number_belongs_to_the_name_or_to_the_file() {
        check(&[("team_1_501_9001_bot.py", "team_1 501 bot.py"), ("team_2_502_9002_bot.py", "team_2 502 bot.py")]);
        check(&[
            ("one_11_100_12_question_1_9_a.py", "one 11 12_question_1_9_a.py"),
            ("two_12_101_b.py", "two 12 b.py"),
        ]);
        check(&[("7_501_9001_bot.py", "7 501 bot.py")]);
        check(&[("one_11_100_2026_lab.py", "one 11 2026_lab.py"), ("two_12_101_bot.py", "two 12 bot.py")]);
        check(&[("red_10_11_12_a.py", "red_10 11 a.py"), ("red_10_11_13_b.py", "red_10 11 b.py")]);
    }

    #[test]
    fn a_jumbled_name_never_panics_or_leads_out_of_the_students_folder() {
        let scraps = "_|_| - |-|.|..|7|99999999999999999999|LATE_|anon_|王|é|a_1_2_|bot.py|_31_assignsubmission_file_|\
                      _a_b_2026-03-04-21-15-07|81-7 - A| - Mar 4, 2026 915 PM| AM|_question_3_4_";
        let scraps: Vec<&str> = scraps.split('|').collect();
        let mut known = 0;
        for seed in 0..50_000 {
            let mut dice = crate::common::dice::Dice::new(seed, "name", 0);
            let name: String = (0..=dice.below(7)).map(|_| scraps[dice.below(scraps.len())]).collect();
            let handed = super::super::platform::read(&name).or_else(|| read(std::slice::from_ref(&name)).remove(0));
            let Some(Handed { what: What::Work(file), .. }) = handed else { continue };
            assert!(file.is_relative() && file.iter().count() <= 1 && file.as_os_str() != "..", "{name}");
            known += 1;
        }
        assert!(known > 1_000, "{known}");
    }
}
