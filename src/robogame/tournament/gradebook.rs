//! A platform's gradebook as CSV. It is changed where it lies, so that every byte outside one column comes out as it
//! went in: encoding, separator, quotes, line ends and leading zeros.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::tables::as_text;
use crate::common::text::{ReadError, is_number, likeliest_encoding, read_bytes, text_of};
use crate::common::words::{list, printable, quoted};

const SEPARATORS: [u8; 3] = *b",;\t";
/// Far more than any class has, and few enough to read at once.
const MOST_CELLS: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum GradebookError {
    #[error("this is not a CSV file; export the gradebook as CSV, or save it so from Excel")]
    NotText,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(
        "it has no row of headings with students under it. If Excel showed it as one column and saved it so, \
         use the file as the platform exported it"
    )]
    NoTable,
    #[error("it has more than {MOST_CELLS} cells, which is the limit")]
    TooLarge,
    #[error("the column for the marks needs a name")]
    NoColumnName,
    #[error("more than one column could be {}: {}; give its whole heading", quoted(.0), list(.1))]
    SeveralColumns(String, Vec<String>),
    #[error("the column {} says who the students are; choose another for the marks", quoted(.0))]
    NotForMarks(String),
    #[error("its encoding, {}, has no letters for {}; choose a plainer name for the column", .0.name(), quoted(.1))]
    CannotEncode(&'static Encoding, String),
}

struct Cell {
    /// In the body, with any quotes.
    span: Range<usize>,
    /// Without them, but with any spaces round it.
    text: String,
}

type Row = Vec<Cell>;

/// Where the marks go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub is_new: bool,
}

pub struct Gradebook {
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
    /// The rest of the file. UTF-16 is held as UTF-8, so that a separator is one byte in any encoding.
    body: Vec<u8>,
    separator: u8,
    /// The headings first. Any title above them is no row.
    rows: Vec<Row>,
}

impl Gradebook {
    pub fn open(path: &Path) -> Result<Self, GradebookError> {
        Self::read(&read_bytes(path)?)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, GradebookError> {
        text_of(bytes).map_err(|error| {
            if matches!(error, ReadError::NotText) { GradebookError::NotText } else { error.into() }
        })?;
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (likeliest_encoding(bytes), 0));
        let (byte_order_mark, rest) = bytes.split_at(mark_length);
        let body = if encoding.output_encoding() == encoding {
            rest.to_vec()
        } else {
            let text = encoding.decode_without_bom_handling_and_without_replacement(rest);
            text.ok_or(GradebookError::NotText)?.into_owned().into_bytes()
        };
        if body.iter().filter(|byte| SEPARATORS.contains(byte) || b"\r\n".contains(byte)).count() > MOST_CELLS {
            return Err(GradebookError::TooLarge);
        }
        let tables =
            SEPARATORS.map(|separator| (separator, table(split(&body, separator, encoding.output_encoding()))));
        let size = |rows: &[Row]| rows.iter().filter(|row| row.len() == rows[0].len()).map(Vec::len).sum::<usize>();
        let (separator, rows) = tables
            .into_iter()
            .max_by_key(|(_, rows)| size(rows))
            .filter(|(_, rows)| rows.len() > 1)
            .ok_or(GradebookError::NoTable)?;
        let book = Self { encoding, byte_order_mark: byte_order_mark.to_vec(), body, separator, rows };
        // Short rows count at full width, since they are searched and filled out to that.
        if book.rows.len().saturating_mul(book.width()) > MOST_CELLS { Err(GradebookError::TooLarge) } else { Ok(book) }
    }

    /// The numbers of the rows under the headings.
    pub fn rows(&self) -> Range<usize> {
        1..self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.text.trim())
    }

    pub fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        self.rows[row].iter().map(|cell| cell.text.trim())
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.cells(0)
    }

    /// Canvas sets its own rows, such as the points possible, in from the left.
    pub fn starts_with_a_gap(&self, row: usize) -> bool {
        self.rows[row][0].text.chars().next().is_none_or(char::is_whitespace)
    }

    /// What to call a row: its first two cells that are filled.
    pub fn label(&self, row: usize) -> String {
        printable(&self.cells(row).filter(|cell| !cell.is_empty()).take(2).collect::<Vec<_>>().join(" · "))
            .replace('\n', " ")
    }

    /// The column with that heading, or with that and a platform's own ending such as " (1234)", or else a new one.
    pub fn column(&self, name: &str) -> Result<Column, GradebookError> {
        let name = name.trim();
        if name.is_empty() {
            return Err(GradebookError::NoColumnName);
        }
        let wanted = name.to_lowercase();
        let fitting = |fits: &dyn Fn(&str) -> bool| -> Vec<(usize, &str)> {
            self.headings()
                .enumerate()
                .filter(|(_, heading)| heading.to_lowercase().strip_prefix(&wanted).is_some_and(fits))
                .collect()
        };
        let mut found = fitting(&str::is_empty);
        if found.is_empty() {
            found = fitting(&|ending| {
                ending.starts_with(" [")
                    || ending.strip_prefix(" (").and_then(|it| it.strip_suffix(')')).is_some_and(is_number)
            });
        }
        match found[..] {
            [] => Ok(Column { index: self.width(), heading: name.to_owned(), is_new: true }),
            [(index, heading)] => Ok(Column { index, heading: heading.to_owned(), is_new: false }),
            _ => Err(GradebookError::SeveralColumns(name.to_owned(), found.iter().map(|(_, it)| quoted(it)).collect())),
        }
    }

    /// As its own numbers have it. With none to go by, semicolons come from a region that has a decimal comma.
    pub fn has_decimal_comma(&self) -> bool {
        let decimals = |point: char| {
            let is_decimal = |cell: &&str| {
                cell.split_once(point)
                    .is_some_and(|(whole, part)| is_number(whole) && is_number(part) && part.len() < 3)
            };
            self.rows().flat_map(|row| self.cells(row)).filter(is_decimal).count()
        };
        match (decimals(','), decimals('.')) {
            (0, 0) => self.separator == b';',
            (commas, points) => commas > points,
        }
    }

    /// The whole file, with those rows' cells in that column replaced.
    pub fn with(&self, column: &Column, cells: &BTreeMap<usize, String>) -> Result<Vec<u8>, GradebookError> {
        let heading = as_text(&column.heading);
        let mut body = Vec::new();
        let mut copied = 0;
        for (number, row) in self.rows.iter().enumerate() {
            let text = match cells.get(&number) {
                Some(text) => text.as_str(),
                None if column.is_new && number == 0 => &heading,
                None if column.is_new && row.len() > 1 => "",
                None => continue,
            };
            let model = row.get(column.index).unwrap_or(&row[row.len() - 1]);
            let missing = (column.index + 1).saturating_sub(row.len());
            let replaced = if missing == 0 { model.span.clone() } else { model.span.end..model.span.end };
            body.extend(&self.body[copied..replaced.start]);
            body.extend(vec![self.separator; missing]);
            body.extend(self.spell(text, row.iter().all(|cell| self.body.get(cell.span.start) == Some(&b'"')))?);
            copied = replaced.end;
        }
        body.extend(&self.body[copied..]);
        Ok([self.byte_order_mark.clone(), self.as_stored(body)].concat())
    }

    fn spell(&self, text: &str, is_always_quoted: bool) -> Result<Vec<u8>, GradebookError> {
        let needs_quotes = text.contains([char::from(self.separator), '"', '\r', '\n']);
        let cell = if is_always_quoted || needs_quotes {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.to_owned()
        };
        let (bytes, _, lacks_letters) = self.encoding.encode(&cell);
        if lacks_letters {
            Err(GradebookError::CannotEncode(self.encoding, text.to_owned()))
        } else {
            Ok(bytes.into_owned())
        }
    }

    fn as_stored(&self, body: Vec<u8>) -> Vec<u8> {
        let in_order = match self.encoding {
            encoding if encoding == UTF_16LE => u16::to_le_bytes,
            encoding if encoding == UTF_16BE => u16::to_be_bytes,
            _ => return body,
        };
        UTF_8.decode_without_bom_handling(&body).0.encode_utf16().flat_map(in_order).collect()
    }
}

fn split(body: &[u8], separator: u8, encoding: &'static Encoding) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut unquoted = vec![0; body.len() + 1];
    let mut rows = Vec::new();
    let mut row = Row::new();
    let mut at = 0;
    loop {
        // What is left of the last line's end, and any blank lines, belong to no cell.
        let gap = if row.is_empty() { body[at..].iter().take_while(|byte| b"\r\n".contains(byte)).count() } else { 0 };
        let start = at + gap;
        let (mut result, taken, length) = reader.read_field(&body[at..], &mut unquoted);
        at += taken;
        let mut end = at - usize::from(taken > 0);
        if result == ReadFieldResult::InputEmpty {
            result = reader.read_field(&[], &mut unquoted[length..]).0;
            end = at;
        }
        let ReadFieldResult::Field { record_end } = result else { return rows };
        let text = encoding.decode_without_bom_handling(&unquoted[..length]).0.into_owned();
        row.push(Cell { span: start.min(end)..end, text });
        if record_end {
            rows.push(std::mem::take(&mut row));
        }
    }
}

/// From the headings on. They are the first row that is as wide as most, and more than half filled.
fn table(mut rows: Vec<Row>) -> Vec<Row> {
    let mut widths: HashMap<usize, usize> = HashMap::new();
    for row in &rows {
        *widths.entry(row.len()).or_default() += 1;
    }
    let usual = widths.into_iter().max_by_key(|&(width, rows)| (rows, width)).map_or(0, |(width, _)| width);
    let filled = |row: &Row| row.iter().filter(|cell| !cell.text.trim().is_empty()).count();
    let headings = rows.iter().position(|row| usual > 1 && row.len() >= usual && filled(row) > (usual / 2).max(1));
    rows.split_off(headings.unwrap_or(rows.len()))
}
