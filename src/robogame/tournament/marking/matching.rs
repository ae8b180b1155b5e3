//! Which row of a gradebook is which student's: by id, or failing that by name, for the teacher to confirm.

use std::collections::{BTreeSet, HashMap};

use crate::common::text::is_number;
use crate::robogame::submissions::Member;
use crate::robogame::tournament::gradebook::Gradebook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    ById(usize),
    ByName(usize),
    /// Any of those rows could be theirs, or one could be another student's as well.
    Unclear(Vec<usize>),
    Nowhere,
}

pub struct Matching {
    pub id_column: Option<usize>,
    /// The rows that are students', and not the platform's own.
    pub rows: Vec<usize>,
    /// For each student.
    pub found: Vec<Found>,
}

impl Matching {
    pub fn of(students: &[&Member], book: &Gradebook) -> Self {
        let by_id = id_column(students, book);
        let id_column = by_id.as_ref().map(|column| column.index);
        let is_a_students = |&row: &usize| match id_column {
            Some(column) if !book.cell(row, column).is_empty() => true,
            _ => !book.starts_with_a_gap(row),
        };
        let rows: Vec<usize> = book.rows().filter(is_a_students).collect();
        let by_id = by_id.map_or(vec![Vec::new(); students.len()], |column| column.rows);
        let taken: BTreeSet<usize> = by_id.iter().flatten().copied().collect();
        let mut by_name: HashMap<String, BTreeSet<usize>> = HashMap::new();
        for &row in rows.iter().filter(|row| !taken.contains(row)) {
            for name in names_in(book, row) {
                by_name.entry(name).or_default().insert(row);
            }
        }
        let candidates = |(student, own): (&&Member, &Vec<usize>)| match own[..] {
            [] => by_name.get(&words(&student.name).concat()).into_iter().flatten().copied().collect(),
            _ => own.clone(),
        };
        let candidates: Vec<Vec<usize>> = students.iter().zip(&by_id).map(candidates).collect();
        let mut claims: HashMap<usize, usize> = HashMap::new();
        for &row in candidates.iter().flatten() {
            *claims.entry(row).or_default() += 1;
        }
        let found = |rows: Vec<usize>| match rows[..] {
            [] => Found::Nowhere,
            [row] if claims[&row] == 1 && taken.contains(&row) => Found::ById(row),
            [row] if claims[&row] == 1 => Found::ByName(row),
            _ => Found::Unclear(rows),
        };
        Self { id_column, rows, found: candidates.into_iter().map(found).collect() }
    }
}

/// How one column matches the students' ids.
struct IdColumn {
    index: usize,
    /// For each student, the rows that have their id.
    rows: Vec<Vec<usize>>,
    score: Score,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The students who have exactly one row.
    matched: usize,
    /// Those of them whose id is spelt the very same.
    exact: usize,
}

/// Headings are translated, so it is the column that has most of the ids. If two are as good and disagree, it is neither.
fn id_column(students: &[&Member], book: &Gradebook) -> Option<IdColumn> {
    let mut columns: Vec<IdColumn> = (0..book.width()).map(|index| IdColumn::of(index, students, book)).collect();
    columns.sort_by_key(|column| std::cmp::Reverse(column.score));
    let best = columns.remove(0);
    let is_tied = columns.iter().any(|other| other.score == best.score && other.rows != best.rows);
    // A column of marks may hold an id or two by chance.
    let expected = students.iter().filter(|student| student.id.is_some()).count().min(book.rows().len());
    (best.score.matched > 0 && 2 * best.score.matched >= expected && !is_tied).then_some(best)
}

impl IdColumn {
    fn of(index: usize, students: &[&Member], book: &Gradebook) -> Self {
        let mut rows_by_id: HashMap<String, Vec<usize>> = HashMap::new();
        for row in book.rows() {
            for id in ids_in(book.cell(row, index)) {
                rows_by_id.entry(id).or_default().push(row);
            }
        }
        let mut column = Self { index, rows: Vec::new(), score: Score::default() };
        for id in students.iter().map(|student| student.id.as_deref().unwrap_or_default()) {
            let rows = rows_by_id.get(&plain_id(id)).cloned().unwrap_or_default();
            if let [row] = rows[..] {
                column.score.matched += 1;
                column.score.exact += usize::from(book.cell(row, index) == id);
            }
            column.rows.push(rows);
        }
        column
    }
}

/// As it is after a trip through Excel, which drops a number's leading zeros, and may give it decimals.
fn plain_id(id: &str) -> String {
    let id = id.trim().trim_start_matches(['#', '\'']);
    let whole = match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => id,
    };
    whole.parse::<u128>().map_or_else(|_| id.to_lowercase(), |number| number.to_string())
}

/// The cell itself, and the number in Moodle's "Participant 31", in any language.
fn ids_in(cell: &str) -> Vec<String> {
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = &cell[word.len()..];
    let is_numbered = is_number(number)
        && word.chars().filter(|letter| letter.is_alphabetic()).count() > 1
        && !word.contains(|it: char| it.is_ascii_digit());
    let ids = [Some(plain_id(cell)), is_numbered.then(|| plain_id(number))];
    ids.into_iter().flatten().filter(|id| !id.is_empty()).collect()
}

fn words(name: &str) -> Vec<String> {
    name.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Each way in which a row's name may be run together: from one cell or two, with either part first.
fn names_in(book: &Gradebook, row: usize) -> Vec<String> {
    /// Names come first in every gradebook, and none has more words than this.
    const MOST: usize = 8;
    let cells: Vec<Vec<String>> =
        book.cells(row).take(MOST).map(|cell| words(cell.split('@').next().unwrap_or(cell))).collect();
    let pairs = cells.windows(2).map(<[_]>::concat);
    let mut names = Vec::new();
    for words in cells.iter().cloned().chain(pairs).filter(|words| words.len() <= MOST) {
        names.extend((0..words.len()).map(|first| [&words[first..], &words[..first]].concat().concat()));
    }
    names.retain(|name| !is_number(name));
    names
}
