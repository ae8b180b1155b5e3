//! Reading text as Notepad, spreadsheets and word processors save it. Every format that people type starts here.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::faults::{Fault, Faults};
use super::words::quoted;

pub const LARGEST_FILE: u64 = 16 << 20;
pub const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
/// How many lines of heading may stand above the data of a typed file.
pub const MOST_TITLE_LINES: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("there is no such file")]
    Missing,
    #[error("this is a folder, not a file")]
    Folder,
    #[error("the file is over the limit of 16 MiB")]
    TooLarge,
    #[error("this is not a text file; save it as plain text, in UTF-8")]
    NotText,
    #[error("this is UTF-16 with no byte order mark; save it as UTF-8")]
    UnmarkedUtf16,
    #[error("the file cannot be read: {0}")]
    Io(#[from] io::Error),
}

impl From<ReadError> for Faults {
    fn from(error: ReadError) -> Self {
        Self::one(error.to_string())
    }
}

/// A file's decoded text, with where it came from.
#[derive(Clone, Debug)]
pub struct TextFile {
    pub path: PathBuf,
    pub text: String,
}

impl TextFile {
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let text = text_of(&read_bytes(path)?)?;
        Ok(Self { path: path.to_owned(), text })
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    pub fn stem(&self) -> String {
        file_stem(&self.path)
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The name without its extension.
pub fn file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The path as it can be found from any working folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let about = path.metadata().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => ReadError::Missing,
        _ => error.into(),
    })?;
    if about.is_dir() {
        return Err(ReadError::Folder);
    }
    if about.len() > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    // Pipes and devices report no length, so the read has its own limit.
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE { Err(ReadError::TooLarge) } else { Ok(bytes) }
}

/// Decodes by the byte order mark, or else by the likeliest encoding. Where that is in doubt, it is a Western one.
pub fn decode(bytes: &[u8]) -> String {
    likeliest_encoding(bytes).decode(bytes).0.into_owned()
}

pub fn likeliest_encoding(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

/// The text in a file's contents, or why they are not text.
pub fn text_of(bytes: &[u8]) -> Result<String, ReadError> {
    let text = decode(bytes);
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => Err(ReadError::UnmarkedUtf16),
        _ if text.contains('\0') => Err(ReadError::NotText),
        _ => Ok(without_marks(&text).to_owned()),
    }
}

/// Drops a byte order mark that was written twice, and the Ctrl-Z with which DOS programs end a file.
pub fn without_marks(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    text.trim_end().strip_suffix('\u{1a}').unwrap_or(text)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// In a name, these would turn the rest of the sentence round.
pub fn sets_direction(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Optional hyphens, spaces and joiners of no width, and marks of direction.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1f}' | '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The text with a keyboard's quotes, hyphens, spaces and line ends in place of a word processor's, and with
/// nothing invisible.
pub fn plain(text: &str) -> String {
    let keyboard = |c| match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '\u{1e}' | '\u{2010}'..='\u{2014}' | '−' => '-',
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    };
    without_marks(text).chars().filter(|&c| !is_invisible(c)).map(keyboard).collect()
}

/// Each line with its number from 1, whatever the line ends.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = without_marks(text);
    (1..).zip(std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r' | b'\x0b')).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        // CR CR LF is what a CRLF file becomes when it is converted twice, and the last is Word's line break.
        rest =
            ["\r\r\n", "\r\n", "\r", "\n", "\x0b"].into_iter().find_map(|end| after.strip_prefix(end)).unwrap_or(after);
        Some(line)
    }))
}

/// A line of a file that somebody typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedLine {
    pub number: usize,
    /// Without quotes, or padding and empty cells at its ends, and with `;` read as `,`.
    /// Every run of spaces is one character: a tab if it had one, since that may part two cells, or else a space.
    pub text: String,
    /// With every cell in its place.
    pub untrimmed: String,
}

impl TypedLine {
    pub fn new(number: usize, line: &str) -> Self {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
        let mut text = String::new();
        for c in line.trim_matches(is_padding).chars().filter(|&c| c != '"') {
            match c {
                ';' => text.push(','),
                '\t' if text.ends_with(' ') => text.replace_range(text.len() - 1.., "\t"),
                c if !c.is_whitespace() => text.push(c),
                _ if text.ends_with([' ', '\t']) => {}
                '\t' => text.push('\t'),
                _ => text.push(' '),
            }
        }
        Self { number, text, untrimmed: line.to_owned() }
    }

    /// What follows the comment mark, if the line is a comment.
    pub fn comment(&self) -> Option<&str> {
        let mark = ["#", "'", "//"].into_iter().find(|mark| self.text.starts_with(mark))?;
        Some(self.text.trim_start_matches(mark).trim_start())
    }
}

/// The lines of a typed file that are not blank, each made [`plain`].
pub fn typed_lines(text: &str) -> impl Iterator<Item = TypedLine> + Clone {
    lines(text).filter(|(_, line)| !line.is_empty()).flat_map(|(number, line)| {
        // A page break, or one of Unicode's own line ends, parts what an editor numbers as one line.
        let line = plain(line);
        let parts = line.split('\n').map(|part| TypedLine::new(number, part));
        parts.filter(|part| !part.text.is_empty()).collect::<Vec<_>>()
    })
}

/// A warning for each comment that `reads_as_data`, so that no `what` is lost unremarked. A spreadsheet makes such
/// comments by accident, since `'` is how a cell is marked as text there.
pub fn commented_data(text: &str, what: &str, reads_as_data: impl Fn(&str) -> bool) -> Vec<Fault> {
    const MOST_LISTED: usize = 20;
    let mut comments = typed_lines(text).filter(|line| line.comment().is_some_and(&reads_as_data));
    let mut warnings = Vec::new();
    for line in comments.by_ref().take(MOST_LISTED) {
        let message = format!("skipped {} as a comment, though it reads as {what}", quoted(&line.text));
        warnings.push(Fault::at_line(line.number, message));
    }
    let unlisted = comments.count();
    if unlisted > 0 {
        warnings.push(Fault::new(format!("and {unlisted} more such comments")));
    }
    warnings
}

/// The warning for a line that was taken for a title.
pub fn skipped_title(number: usize, title: &str) -> Fault {
    Fault::at_line(number, format!("skipped {} as a title", quoted(title)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Café 5\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = [&[0xff, 0xfe], &little[..]].concat();
        for bytes in [&marked[..], b"Caf\xe9 5\n", b"\xef\xbb\xbfCaf\xc3\xa9 5\n\x1a"] {
            assert_eq!(text_of(bytes).unwrap(), text);
        }
        for bytes in [little, big] {
            assert!(matches!(text_of(&bytes), Err(ReadError::UnmarkedUtf16)));
        }
        assert!(matches!(text_of(b"\x89PNG\r\n\x1a\n\0\0"), Err(ReadError::NotText)));
    }

    #[test]
    fn lines_keep_their_numbers_under_mixed_line_ends() {
        let found: Vec<_> = typed_lines("a\r\n\r\n;;\r\"b\";\t\u{a0}c,,\nd").map(|l| (l.number, l.text)).collect();
        assert_eq!(found, [(1, "a".into()), (4, "b,\tc".into()), (5, "d".to_owned())]);
    }
}
