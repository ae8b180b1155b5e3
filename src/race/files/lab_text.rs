//! What the lab's two text formats share: titles, comments, labels, and the exact form.

use super::spelling;
use crate::common::faults::{Fault, Faults};
use crate::common::text::{self, MOST_TITLE_LINES, TypedLine, is_number};
use crate::common::words::quoted;
use crate::rules::{Card, SquareAction};

/// A file that was read, and what its author should know.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    pub value: T,
    pub warnings: Vec<Fault>,
}

/// The lines that carry data. A skipped title, or a comment that looks like data, draws a warning.
pub(super) fn data_lines(text: &str) -> Reading<impl Iterator<Item = TypedLine> + Clone> {
    let data = text::typed_lines(text).filter(|line| line.comment().is_none());
    let titles = titles(data.clone());
    let mut warnings: Vec<Fault> = titles.iter().map(|title| text::skipped_title(title.number, &title.text)).collect();
    warnings.extend(text::commented_data(text, "a card", |rest| after_label(rest, "speed").is_some()));
    warnings.extend(text::commented_data(text, "a square", |rest| after_label(rest, "action").is_some()));
    Reading { value: data.skip(titles.len()), warnings }
}

pub(super) fn has_title_or_comments(text: &str) -> bool {
    data_lines(text).value.count() < text::typed_lines(text).count()
}

/// The lines above a deck's first card, or above a map's size, which is the last lone number before its squares.
fn titles(mut lines: impl Iterator<Item = TypedLine> + Clone) -> Vec<TypedLine> {
    let is_unlabelled = |line: &TypedLine| !has_label(&line.text, "action:") && !has_label(&line.text, "speed:");
    let mut titles: Vec<TypedLine> = lines.clone().take_while(is_unlabelled).take(MOST_TITLE_LINES + 1).collect();
    let is_deck = lines.nth(titles.len()).is_some_and(|line| has_label(&line.text, "speed:"));
    if !is_deck && let Some(size) = titles.iter().rposition(|line| is_number(&line.text)) {
        titles.truncate(size);
    }
    titles.truncate(MOST_TITLE_LINES);
    titles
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

/// The cells of a square's list. A tab parts two actions, but within one it is a space.
pub(super) fn action_cells(list: &str) -> impl Iterator<Item = String> {
    const LONGEST_CELL: usize = 100;
    let is_whole = |typed: &str| {
        SquareAction::all().map(SquareAction::name).chain(["None"]).any(|name| spelling::spells(typed, name))
    };
    list.split(',').flat_map(move |between_commas| {
        let mut pieces = between_commas.trim().split('\t').peekable();
        std::iter::from_fn(move || {
            let mut cell = pieces.next()?.to_owned();
            while let Some(piece) =
                pieces.next_if(|next| cell.len() < LONGEST_CELL && !is_whole(&cell) && !is_whole(next))
            {
                cell.push(' ');
                cell.push_str(piece);
            }
            Some(cell)
        })
    })
}

/// The cells of a card's line. A tab parts them if a label comes next, and is otherwise a space.
fn card_cells(line: &str) -> impl Iterator<Item = &str> {
    let starts_with_label = |rest: &str| {
        ["speed", "action"]
            .iter()
            .any(|label| rest.get(..label.len()).is_some_and(|word| word.eq_ignore_ascii_case(label)))
    };
    let parting_tab = line.match_indices('\t').map(|(at, _)| at).find(|&at| starts_with_label(&line[at + 1..]));
    let (before, after) = line.split_at(parting_tab.unwrap_or(line.len()));
    before.split(',').chain(after.split(',')).filter(|cell| !cell.trim().is_empty())
}

/// Reads `Speed: 010, Action: Turn Right 90`, with its two parts in either order.
pub(super) fn card(line: &str) -> Result<Card, String> {
    let cells: Vec<&str> = card_cells(line).take(3).collect();
    let labelled = |label| cells.iter().find_map(|cell| after_label(cell, label));
    let (Some(speed), Some(action), 2) = (labelled("speed"), labelled("action"), cells.len()) else {
        return Err(format!(
            "found {}; a card is two parts with a comma between, written like 'Speed: 010, Action: Turn Right 90'",
            quoted(line)
        ));
    };
    let number = if is_number(speed) { speed.parse().ok() } else { None };
    spelling::card(number.ok_or_else(|| spelling::bad_speed(speed))?, action)
}

/// Where a file that reads well differs from `exact`, its tidied form, line ends aside.
pub fn inexact(bytes: &[u8], exact: &str) -> Faults {
    let decoded = text::decode(bytes);
    if !bytes.is_ascii() || decoded.replace("\r\n", "").contains(['\r', '\u{b}', '\u{1a}']) {
        return Faults::one(
            "not in the lab's exact form: it must be plain ASCII with LF or CRLF line ends, and no byte order mark or Ctrl-Z",
        );
    }
    let mut faults = Faults::default();
    let mut wanted = exact.lines();
    let mut data = data_lines(&decoded).value.peekable();
    for (number, line) in text::lines(&decoded) {
        let is_data = data.next_if(|data| data.number == number).is_some();
        let wanted_line = if is_data { wanted.next() } else { None };
        let complaint = match wanted_line {
            Some(wanted) if wanted == line => continue,
            Some(wanted) => format!("found {}; the lab's exact form is {}", quoted(line), quoted(wanted)),
            None => "the lab's exact form has no blank lines, titles or comments".to_owned(),
        };
        faults.push(Fault::at_line(number, complaint));
    }
    faults
}
