//! What the lab's two text formats share: titles, comments, labels, and the exact form.

use super::spelling;
use crate::common::faults::{Fault, Faults};
use crate::common::text::{self, TypedLine};
use crate::common::words::quoted;
use crate::rules::Card;

const MOST_WARNINGS: usize = 20;

/// A file that was read, and what its author should know.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    pub value: T,
    pub warnings: Vec<Fault>,
}

/// The lines that carry data. A skipped title, or a comment that looks like a card, draws a warning.
pub(super) fn data_lines(text: &str) -> Reading<impl Iterator<Item = TypedLine> + Clone> {
    let data = text::typed_lines(text).filter(|line| line.comment().is_none());
    let mut opening = data.clone();
    let title = opening.next().filter(|first| is_title(first, opening.next().as_ref()));

    let skipped =
        |line: &TypedLine, what| Fault::at_line(line.number, format!("skipped {} as {what}", quoted(&line.text)));
    let lost_cards = text::typed_lines(text).filter(|line| line.comment().is_some_and(|rest| card(rest).is_ok()));
    let lost_cards = lost_cards.take(MOST_WARNINGS).map(|line| skipped(&line, "a comment, though it reads as a card"));
    let warnings = title.iter().map(|line| skipped(line, "a title")).chain(lost_cards).collect();
    Reading { value: data.skip(usize::from(title.is_some())), warnings }
}

fn is_title(first: &TypedLine, next: Option<&TypedLine>) -> bool {
    if is_number(&first.text) {
        next.is_some_and(|next| is_number(&next.text) || has_label(&next.text, "speed:"))
    } else {
        !has_label(&first.text, "action:") && !has_label(&first.text, "speed:")
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn has_label(line: &str, label: &str) -> bool {
    spelling::squashed(line).contains(label)
}

/// What follows `label` and its colon.
pub(super) fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (found, rest) = text.split_once(':')?;
    found.trim().eq_ignore_ascii_case(label).then_some(rest.trim())
}

/// Whether a card comes before any size, or most of the first lines are cards.
pub(super) fn resembles_deck(text: &str) -> bool {
    let lines = text::typed_lines(text).filter(|line| line.comment().is_none());
    let opening: Vec<TypedLine> = lines.take(50).collect();
    let is_card = |line: &&TypedLine| has_label(&line.text, "speed:");
    let first = opening.iter().find(|line| is_card(line) || is_number(&line.text));
    first.as_ref().is_some_and(is_card) || opening.iter().filter(is_card).count() * 2 > opening.len()
}

/// Reads `Speed: 010, Action: Turn Right 90`.
pub(super) fn card(line: &str) -> Result<Card, String> {
    let mut cells = line.split(',').filter(|cell| !cell.trim().is_empty());
    let mut labelled = |label| after_label(cells.next()?, label);
    let (Some(speed), Some(action), None) = (labelled("speed"), labelled("action"), cells.next()) else {
        return Err(format!(
            "found {}; a card is two parts with a comma between, written like 'Speed: 010, Action: Turn Right 90'",
            quoted(line)
        ));
    };
    let number = speed.parse().ok().filter(|_| is_number(speed));
    spelling::card(number.ok_or_else(|| spelling::bad_speed(speed))?, action)
}

/// Where a file that reads well differs from `exact`, its tidied form, line ends aside.
pub fn inexact(bytes: &[u8], exact: &str) -> Faults {
    let decoded = text::decode(bytes);
    if decoded.as_bytes() != bytes || decoded.replace("\r\n", "").contains('\r') {
        return Faults::one(
            "not in the lab's exact form: it must be plain ASCII with LF or CRLF line ends, and no byte order mark or Ctrl-Z",
        );
    }
    let mut faults = Faults::default();
    let mut wanted = exact.lines();
    let mut data = data_lines(&decoded).value.peekable();
    for (number, line) in text::lines(&decoded) {
        let complaint = match data.next_if(|data| data.number == number).and_then(|_| wanted.next()) {
            Some(wanted) if wanted == line => continue,
            Some(wanted) => format!("found {}; the lab's exact form is {}", quoted(line), quoted(wanted)),
            None => "the lab's exact form has no blank lines, titles or comments".to_owned(),
        };
        faults.push(Fault::at_line(number, complaint));
    }
    faults
}
