//! Putting a finished tournament's marks into a gradebook. Only a robot that played gives a mark: nobody gets a silent zero.

mod matching;

use std::collections::BTreeMap;

use matching::{Found, Matching};

use super::gradebook::{Column, Gradebook, GradebookError};
use super::mark::{Mark, OutOf, Tally};
use super::standings::{Details, Results};
use crate::common::words::quoted;
use crate::robogame::submissions::Member;

#[derive(Debug, thiserror::Error)]
pub enum MarkingError {
    #[error("the tournament is unfinished ({0}), so it has no marks; continue it first")]
    Unfinished(String),
    #[error("{} fits {} of the gradebook's rows; give a name or id that fits one", quoted(.0), .1)]
    NoSuchRow(String, usize),
    #[error("{} is not the name or id of exactly one entry that played", quoted(.0))]
    NoSuchEntry(String),
}

/// One member of one entry.
pub struct Student {
    pub member: Member,
    pub entry: String,
    /// Or why the robot could not play.
    pub tally: Result<Tally, String>,
}

/// A row of the gradebook, with the student whose mark it gets, or may get.
#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub row: usize,
    /// An index into the students.
    pub index: usize,
    pub student: &'a Student,
    pub mark: Mark,
}

/// What writing would do. Only the rows under `marked` change.
#[derive(Default)]
pub struct Report<'a> {
    pub marked: Vec<Pairing<'a>>,
    /// Those of `marked` whose cell holds something else now, with that.
    pub replaced: Vec<(Pairing<'a>, &'a str)>,
    /// Matched only by name, and not confirmed yet.
    pub to_confirm: Vec<Pairing<'a>>,
    pub no_submission: Vec<usize>,
    pub could_not_play: Vec<(&'a Student, &'a str)>,
    /// Each with the rows that could be theirs.
    pub no_row: Vec<(&'a Student, &'a [usize])>,
}

pub struct Marking {
    pub book: Gradebook,
    pub students: Vec<Student>,
    matching: Matching,
    /// What the teacher has settled: for a row, the index of the student whose mark it gets.
    pub given: BTreeMap<usize, usize>,
}

impl Marking {
    pub fn new(results: &Results, book: Gradebook) -> Result<Self, MarkingError> {
        if let Some(unfinished) = results.unfinished() {
            return Err(MarkingError::Unfinished(unfinished));
        }
        let mut students = Vec::new();
        for row in results.standings() {
            students.extend(members(&results.names[row.robot], &results.details[row.robot], &Ok(row.tally())));
        }
        for robot in &results.rejected {
            students.extend(members(&robot.name, &robot.details, &Err(robot.why.clone())));
        }
        students.sort_by(|a, b| a.member.name.cmp(&b.member.name));
        let matching = Matching::of(&students.iter().map(|student| &student.member).collect::<Vec<_>>(), &book);
        Ok(Self { book, students, matching, given: BTreeMap::new() })
    }

    /// The heading of the column in which the students' ids were found.
    pub fn id_heading(&self) -> Option<&str> {
        self.book.headings().nth(self.matching.id_column?)
    }

    pub fn column(&self, name: &str) -> Result<Column, GradebookError> {
        let column = self.book.column(name)?;
        if column.index == 0 || Some(column.index) == self.matching.id_column {
            return Err(GradebookError::NotForMarks(column.heading));
        }
        Ok(column)
    }

    /// What the platform says that the column is out of: Canvas in a row of its own, and Blackboard in the heading.
    pub fn points_possible(&self, column: &Column) -> Option<OutOf> {
        let own_rows = self.book.rows().filter(|row| self.matching.rows.binary_search(row).is_err());
        let in_heading = column.heading.split_once("[Total Pts: ").and_then(|(_, rest)| rest.split([' ', ']']).next());
        own_rows.map(|row| self.book.cell(row, column.index)).chain(in_heading).find_map(|cell| cell.parse().ok())
    }

    pub fn confirm_every_name(&mut self) {
        for (index, found) in self.matching.found.iter().enumerate() {
            if let &Found::ByName(row) = found {
                self.given.entry(row).or_insert(index);
            }
        }
    }

    /// That student is not the one in the row that has their name.
    #[cfg(any(feature = "gui", test))]
    pub fn deny_name(&mut self, student: usize) {
        self.matching.found[student] = Found::Nowhere;
    }

    /// Gives an entry's mark to a row, each named by a name or an id.
    pub fn give(&mut self, row: &str, entry: &str) -> Result<(), MarkingError> {
        let is_same = |one: &str, other: &str| one.to_lowercase() == other.trim().to_lowercase();
        let fits = |&number: &usize| self.book.cells(number).any(|cell| is_same(cell, row));
        let rows: Vec<usize> = self.matching.rows.iter().copied().filter(fits).collect();
        let [number] = rows[..] else { return Err(MarkingError::NoSuchRow(row.to_owned(), rows.len())) };
        let is_named = |it: &Student| {
            it.tally.is_ok()
                && [Some(&it.entry), Some(&it.member.name), it.member.id.as_ref()]
                    .into_iter()
                    .flatten()
                    .any(|name| is_same(name, entry))
        };
        let first = self.students.iter().position(is_named);
        let is_alone = |&first: &usize| {
            self.students.iter().filter(|it| is_named(it)).all(|it| it.entry == self.students[first].entry)
        };
        self.given.insert(number, first.filter(is_alone).ok_or_else(|| MarkingError::NoSuchEntry(entry.to_owned()))?);
        Ok(())
    }

    pub fn report(&self, column: &Column, out_of: OutOf) -> Report<'_> {
        let mut report = Report::default();
        let mut accounted_for: Vec<usize> = self.given.keys().copied().collect();
        let pairing = |row, index: usize| {
            let student = &self.students[index];
            Some(Pairing { row, index, student, mark: student.tally.as_ref().ok()?.mark(out_of) })
        };
        report.marked.extend(self.given.iter().filter_map(|(&row, &index)| pairing(row, index)));
        for (index, (student, found)) in self.students.iter().zip(&self.matching.found).enumerate() {
            if let Found::ById(row) | Found::ByName(row) = *found {
                accounted_for.push(row);
            }
            match (found, &student.tally) {
                (Found::ById(row) | Found::ByName(row), _) if self.given.contains_key(row) => {}
                (_, Err(why)) => report.could_not_play.push((student, why)),
                (&Found::ById(row), _) => report.marked.extend(pairing(row, index)),
                (&Found::ByName(row), _) => report.to_confirm.extend(pairing(row, index)),
                _ if self.given.values().any(|&given| given == index) => {}
                (Found::Unclear(rows), _) => report.no_row.push((student, rows)),
                (Found::Nowhere, _) => report.no_row.push((student, &[])),
            }
        }
        report.marked.sort_by_key(|pairing| pairing.row);
        report.no_submission = self.matching.rows.iter().copied().filter(|row| !accounted_for.contains(row)).collect();
        for &pairing in &report.marked {
            let old = self.book.cell(pairing.row, column.index);
            if !old.is_empty() && old.replace(',', ".").parse() != Ok(pairing.mark.value()) {
                report.replaced.push((pairing, old));
            }
        }
        report
    }

    /// The gradebook's file, with the marks in it.
    pub fn write(&self, column: &Column, out_of: OutOf) -> Result<Vec<u8>, GradebookError> {
        let point = if self.book.has_decimal_comma() { "," } else { "." };
        let cell = |pairing: &Pairing| (pairing.row, pairing.mark.to_string().replace('.', point));
        self.book.with(column, &self.report(column, out_of).marked.iter().map(cell).collect())
    }
}

fn members(entry: &str, details: &Details, tally: &Result<Tally, String>) -> Vec<Student> {
    if !details.is_a_students() {
        return Vec::new();
    }
    let mut members = details.members.clone();
    if members.is_empty() {
        members.push(Member { name: entry.to_owned(), id: details.id.clone() });
    }
    members.into_iter().map(|member| Student { member, entry: entry.to_owned(), tally: tally.clone() }).collect()
}

/// Of why a robot could not play, as much as a list has room for.
pub fn first_sentence(why: &str) -> &str {
    why.lines().next().and_then(|line| line.split(". ").next()).unwrap_or_default()
}

impl Student {
    /// Such as "Ann Lee (4021)".
    pub fn label(&self) -> String {
        let id = self.member.id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        format!("{}{id}", self.member.name).replace(char::is_control, " ")
    }
}
