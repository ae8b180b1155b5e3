//! A city as text: a line for each row, `.` for a street and `1` to `9` for a building's value.

use crate::common::faults::{Fault, Faults};
use crate::common::grid::{Grid, Size, Square};
use crate::common::text::{MOST_TITLE_LINES, TypedLine, commented_data, skipped_title, typed_lines};
use crate::common::words::{count, quoted};
use crate::robogame::rules::{City, CityFault};

const LONGEST_SIDE: usize = *City::SIDES.end() as usize;
const SEPARATORS: [char; 3] = [',', '\t', '|'];

/// A city that was read, with what its author should know about it.
#[derive(Debug)]
pub struct CityFile {
    pub city: City,
    pub warnings: Vec<String>,
}

/// The cells of a line. Spreadsheets put separators between them, and word processors join three dots into one.
fn cells(line: &str) -> impl Iterator<Item = char> {
    let marks = line.chars().filter(|mark| *mark != ' ' && !SEPARATORS.contains(mark));
    marks.flat_map(|mark| if mark == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(mark, 1) })
}

/// What is set apart as one cell, but would be read as several: `12` in `.,12,.` or in `. 12 .`.
fn overfull_cell(line: &str) -> Option<&str> {
    let separated = || line.split(SEPARATORS).map(str::trim).filter(|piece| !piece.is_empty());
    if separated().count() > 1 {
        return separated().find(|piece| cells(piece).count() > 1);
    }
    // Spaces may also just break up a long row, as in `..12. ..3..`, so there only a number is in doubt.
    let is_number = |piece: &str| !piece.starts_with('.') && !piece.ends_with('.') && piece.parse::<f64>().is_ok();
    let row = separated().next().filter(|row| row.contains(' '))?;
    row.split(' ').find(|piece| piece.len() > 1 && is_number(piece))
}

/// The columns of a spreadsheet, from 1, in which the line has something.
fn filled_columns(line: &TypedLine) -> Vec<usize> {
    // Beside any other separator, a tab is only a space.
    let separators: &[char] = if line.text.contains([',', '|']) { &[',', ';', '|'] } else { &['\t'] };
    let is_filled = |cell: &str| cell.contains(|mark: char| !mark.is_whitespace() && mark != '"');
    let columns = (1..).zip(line.untrimmed.split(separators));
    columns.filter(|(_, cell)| is_filled(cell)).map(|(column, _)| column).take(LONGEST_SIDE + 1).collect()
}

/// What most rows have is taken as meant, so that a slip in the first is not blamed on all the others.
fn commonest<T: PartialEq>(items: &[T]) -> Option<&T> {
    items.iter().rev().max_by_key(|&item| items.iter().filter(|&other| other == item).count())
}

fn value(cell: char) -> Option<u8> {
    match cell {
        '.' => Some(0),
        '1'..='9' => Some(cell as u8 - b'0'),
        _ => None,
    }
}

/// Most of a row's cells are sound, even if it has a slip in it; most of a title's are not.
fn looks_like_a_row(line: &str) -> bool {
    let sound = cells(line).filter(|&cell| value(cell).is_some()).count();
    sound * 2 > cells(line).count()
}

fn content(text: &str) -> impl Iterator<Item = TypedLine> {
    typed_lines(text).filter(|line| line.comment().is_none())
}

pub fn recognises(text: &str) -> bool {
    let sample: Vec<TypedLine> = content(text).take(40).collect();
    let rows: Vec<&TypedLine> = sample.iter().filter(|line| looks_like_a_row(&line.text)).collect();
    let has_streets = |row: &&TypedLine| cells(&row.text).filter(|&cell| cell == '.').count() >= 2;
    let titles = sample.iter().take(MOST_TITLE_LINES).take_while(|line| is_title(line)).count();
    rows.len() * 2 >= sample.len() - titles && rows.iter().any(has_streets) && !text.trim_start().starts_with('{')
}

pub fn parse(text: &str) -> Result<CityFile, Faults> {
    let mut lines = content(text).peekable();
    let mut warnings = Vec::new();
    while let Some(title) = lines.next_if(|line| warnings.len() < MOST_TITLE_LINES && is_title(line)) {
        warnings.push(skipped_title(title.number, &title.text));
    }
    // Where one cell of a spreadsheet is marked as text, so may the others be.
    warnings.extend(commented_data(text, "a row", |rest| {
        let row = rest.replace('\'', "");
        looks_like_a_row(&row) && cells(&row).count() >= usize::from(*City::SIDES.start())
    }));
    let rows: Vec<TypedLine> = lines.take(LONGEST_SIDE + 1).collect();
    match from_rows(&rows) {
        Ok(city) => Ok(CityFile { city, warnings: warnings.iter().map(Fault::to_string).collect() }),
        Err(mut faults) => {
            // A line that was skipped may be the cause.
            faults.extend(warnings);
            Err(faults)
        }
    }
}

/// A first row that is drawn with the wrong marks must be a fault, so a title needs a word in it.
fn is_title(line: &TypedLine) -> bool {
    let mut letters = line.text.chars().filter(|mark| mark.is_alphabetic());
    let has_a_word = letters.next().is_some_and(|first| letters.any(|other| other != first));
    has_a_word && !looks_like_a_row(&line.text)
}

pub(super) fn from_rows(rows: &[TypedLine]) -> Result<City, Faults> {
    if rows.len() > LONGEST_SIDE {
        return Err(Faults::one(format!("the city has more than {LONGEST_SIDE} rows, which is the limit")));
    }
    check_cells_are_apart(rows)?;
    let widths: Vec<usize> = rows.iter().map(|row| cells(&row.text).count()).collect();
    let &width = commonest(&widths)
        .ok_or_else(|| Faults::one("there is no city here: write a line of '.' and digits per row"))?;
    if width > LONGEST_SIDE {
        return Err(Faults::one(format!("the city has {width} columns, and the limit is {LONGEST_SIDE}")));
    }
    let mut faults = Faults::default();
    let mut values = Grid::filled(Size::new(rows.len() as u16, width as u16), 0);
    for ((row, line), found) in (1..).zip(rows).zip(widths) {
        if found != width {
            let message = format!("this row has {}, but the others have {width}", count(found, "cell"));
            faults.push(Fault::at_line(line.number, message));
            continue;
        }
        for (column, cell) in (1..).zip(cells(&line.text)) {
            let square = Square::new(row, column);
            if let Some(value) = value(cell) {
                values[square] = value;
            } else {
                let message =
                    format!("{} is neither a street ('.') nor a building (1 to 9)", quoted(&cell.to_string()));
                faults.push(Fault::at_line(line.number, message).on_square(square));
            }
        }
    }
    let located = |fault: CityFault| match fault {
        CityFault::BuiltCorner(square) | CityFault::Value(square) => {
            Fault::at_line(rows[square.row() as usize - 1].number, fault.to_string()).on_square(square)
        }
        CityFault::Size(_) | CityFault::NoBuilding => Fault::new(fault.to_string()),
    };
    City::from_values(faults.or(values)?).map_err(|found| found.into_iter().map(located).collect())
}

/// Refuses a cell that would split in two, and an empty one, which would shift the row. A whole column may be empty.
fn check_cells_are_apart(rows: &[TypedLine]) -> Result<(), Faults> {
    let columns: Vec<Vec<usize>> = rows.iter().map(filled_columns).collect();
    let usual = commonest(&columns).cloned().unwrap_or_default();
    let mut faults = Faults::default();
    for (row, filled) in rows.iter().zip(&columns) {
        let are_set_apart = filled.len() > 1 && usual.len() > 1;
        if let Some(cell) = overfull_cell(&row.text) {
            let message = format!("{} is in one cell, but a cell holds one '.' or one digit from 1 to 9", quoted(cell));
            faults.push(Fault::at_line(row.number, message));
        } else if are_set_apart && let Some(column) = usual.iter().find(|column| !filled.contains(column)) {
            let message = format!("this row has an empty cell in column {column}; write a street as '.'");
            faults.push(Fault::at_line(row.number, message));
        }
    }
    faults.or(())
}

pub fn rows(city: &City) -> Vec<String> {
    let size = city.size();
    let cell = |square| match city.value(square) {
        0 => '.',
        value => char::from(b'0' + value),
    };
    (1..=size.rows as i16).map(|row| (1..=size.columns as i16).map(|c| cell(Square::new(row, c))).collect()).collect()
}

pub fn write(city: &City) -> String {
    rows(city).join("\n") + "\n"
}
