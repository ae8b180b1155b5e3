//! The rows of a save, however Notepad or a spreadsheet last wrote them, and typed reading of their cells.

use crate::common::faults::Fault;
use crate::common::grid::{Size, Square};
use crate::common::text;
use crate::common::words::quoted;
use crate::dastan::rules::{Cell, MoveOption, Side, Slot};

/// No row of ours is near this long, and the rest of a longer one is not worth splitting.
const LONGEST_LINE: usize = 4096;
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A keyword, and the values after it that have not yet been read.
pub struct Row {
    pub line: usize,
    keyword: String,
    values: std::vec::IntoIter<String>,
    is_too_long: bool,
}

/// Every row that says something. Blank rows, `#` comments and empty cells are dropped.
pub fn rows(text: &str) -> impl Iterator<Item = Row> {
    let is_padding = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
    let says_something = move |text: &str| text.trim_start_matches(is_padding).starts_with(|c| c != '#');
    text::lines(text).filter(move |(_, text)| says_something(text)).filter_map(move |(line, text)| {
        let is_too_long = text.trim_end_matches(is_padding).len() > LONGEST_LINE;
        let mut cells = split(&text[..text.floor_char_boundary(LONGEST_LINE)]);
        // A spreadsheet that did not split the line saves it as one quoted cell.
        if let [whole] = &cells[..] {
            cells = split(whole);
        }
        let mut values = cells.into_iter();
        let keyword = values.next()?;
        Some(Row { line, keyword, values, is_too_long })
    })
}

fn split(line: &str) -> Vec<String> {
    // A row starts with a keyword, so the first separator in it is the one in use.
    let line = line.trim();
    let separator = line.chars().find(|c| SEPARATORS.contains(c)).unwrap_or(',');
    let keep = |cell: &str| Some(cell.trim()).filter(|cell| !cell.is_empty()).map(str::to_owned);
    if !line.contains('"') {
        return line.split(separator).filter_map(keep).collect();
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator as u8).from_reader(line.as_bytes());
    reader.records().next().and_then(Result::ok).iter().flatten().filter_map(keep).collect()
}

impl Row {
    pub fn is(&self, keyword: &str) -> bool {
        self.keyword.eq_ignore_ascii_case(keyword)
    }

    pub fn keyword(&self) -> String {
        self.keyword.to_ascii_lowercase()
    }

    pub fn fault(&self, message: impl ToString) -> Fault {
        Fault::at_line(self.line, message.to_string())
    }

    pub fn peek(&self) -> Option<&str> {
        self.values.as_slice().first().map(String::as_str)
    }

    /// Reads the next value as `what`, such as "a slot from 1 to 5".
    pub fn take<T>(&mut self, what: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Fault> {
        let Some(value) = self.values.next() else {
            return Err(self.fault(format!("{} stops short: it needs {what} next", quoted(&self.keyword))));
        };
        parse(&value).ok_or_else(|| self.fault(format!("expected {what}, but found {}", quoted(&value))))
    }

    /// Reads the next value only if it is that word, and says whether it was.
    pub fn take_if(&mut self, word: &str) -> bool {
        let is_next = self.peek().is_some_and(|value| value.eq_ignore_ascii_case(word));
        if is_next {
            self.values.next();
        }
        is_next
    }

    /// Reads the next value as one of some words.
    pub fn word<T: Copy>(&mut self, what: &str, words: &[(&str, T)]) -> Result<T, Fault> {
        self.take(what, |value| {
            words.iter().find(|(word, _)| word.eq_ignore_ascii_case(value)).map(|&(_, meaning)| meaning)
        })
    }

    /// Reads a whole number, which a spreadsheet may have written as `3.0` or `3,00`.
    pub fn number<T: TryFrom<i64>>(&mut self, what: &str) -> Result<T, Fault> {
        self.take(what, |value| whole(value)?.try_into().ok())
    }

    pub fn player(&mut self) -> Result<Side, Fault> {
        self.take("a player, 1 or 2", |value| Side::from_number(whole(value)?.try_into().ok()?))
    }

    pub fn slot(&mut self) -> Result<Slot, Fault> {
        self.take("a slot from 1 to 5", |value| Slot::from_number(whole(value)?))
    }

    pub fn option(&mut self) -> Result<MoveOption, Fault> {
        self.take("ryott, chowkidar, cuirassier, faujdar or jazair", |name| name.parse().ok())
    }

    pub fn cell(&mut self, size: Size) -> Result<Cell, Fault> {
        let square = Square::new(self.number("a row number")?, self.number("a column number")?);
        let cell = Cell::at(square).filter(|cell| size.contains(cell.square()));
        cell.ok_or_else(|| self.fault(format!("{square} is off the {size} board")))
    }

    /// Reads values with `one` until none are left.
    pub fn rest<T>(&mut self, mut one: impl FnMut(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut values = Vec::new();
        while self.peek().is_some() {
            values.push(one(self)?);
        }
        Ok(values)
    }

    /// Checks that nothing is left unread.
    pub fn finish(&self) -> Result<(), Fault> {
        match self.peek() {
            _ if self.is_too_long => Err(self.fault(format!("the line is over the limit of {LONGEST_LINE} bytes"))),
            Some(extra) => Err(self.fault(format!("{} is one value too many", quoted(extra)))),
            None => Ok(()),
        }
    }
}

fn whole(value: &str) -> Option<i64> {
    let (units, fraction) = value.split_once(['.', ',']).unwrap_or((value, ""));
    // Three zeros could as well be thousands.
    match fraction {
        "" | "0" | "00" => units.parse().ok(),
        _ => None,
    }
}
