//! The lines that pass between the game and a robot program. Version 1 is a promise: keys may be added, never changed.

use std::io::{self, BufRead};

use serde::Serialize;
use strum::IntoEnumIterator;

use crate::robogame::robots::Briefing;
use crate::robogame::rules::{Move, Seat, Senses, Sensor};

/// What is beyond this in a line is dropped, so that a robot which never ends its line cannot grow our memory.
const LONGEST_LINE: usize = 1000;
const VERSION: u8 = 1;

/// A line that the game sends. The keys are written in this order.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message<'a> {
    Start { protocol: u8, you: u8, robots: usize, rows: u16, cols: u16, ticks: u32, seed: u32 },
    Sense { tick: u32, left: SensorJson, front: SensorJson, right: SensorJson },
    End { scores: &'a [u32] },
}

#[derive(Serialize)]
struct SensorJson {
    cell: &'static str,
    owner: u8,
    value: u8,
    adversary: bool,
    adversary_crumbs: bool,
    my_crumbs: bool,
}

impl From<Sensor> for SensorJson {
    fn from(Sensor { cell, owner, value, adversary, adversary_crumbs, my_crumbs }: Sensor) -> Self {
        Self { cell: cell.into(), owner: owner.map_or(0, Seat::number), value, adversary, adversary_crumbs, my_crumbs }
    }
}

impl Message<'_> {
    fn write_over(&self, line: &mut Vec<u8>) {
        line.clear();
        serde_json::to_writer(&mut *line, self).expect("numbers and words can always be written to memory");
        line.push(b'\n');
    }

    fn line(&self) -> Vec<u8> {
        let mut line = Vec::new();
        self.write_over(&mut line);
        line
    }
}

pub fn start(briefing: &Briefing) -> Vec<u8> {
    let Briefing { seat, robots, size, ticks, seed } = *briefing;
    Message::Start { protocol: VERSION, you: seat.number(), robots, rows: size.rows, cols: size.columns, ticks, seed }
        .line()
}

/// Replaces what `line` holds, so that one buffer serves a whole match.
pub fn sense(line: &mut Vec<u8>, tick: u32, senses: &Senses) {
    let [left, front, right] = senses.all().map(SensorJson::from);
    Message::Sense { tick, left, front, right }.write_over(line);
}

pub fn end(scores: &[u32]) -> Vec<u8> {
    Message::End { scores }.line()
}

/// A line of a robot's stdout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<'a> {
    Ready,
    Move(Move),
    /// Anything else, for the log. The kits put "# " in front of theirs, which is taken off.
    Print(&'a [u8]),
}

pub fn parse_answer(line: &[u8]) -> Answer<'_> {
    let word = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    if word.eq_ignore_ascii_case(b"READY") {
        return Answer::Ready;
    }
    let word = match word.split_at_checked("Move.".len()) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case(b"Move.") => rest.trim_ascii(),
        _ => word,
    };
    let chosen = Move::iter().find(|known| word.eq_ignore_ascii_case(known.name().as_bytes()));
    chosen.map_or_else(|| Answer::Print(line.strip_prefix(b"# ").unwrap_or(line)), Answer::Move)
}

/// Reads up to the next CR or LF into `line`, keeping only its beginning. False at the end of the input.
pub fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> bool {
    line.clear();
    loop {
        let bytes = match input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok([]) | Err(_) => return !line.is_empty(),
            Ok(bytes) => bytes,
        };
        let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = end.unwrap_or(bytes.len());
        line.extend_from_slice(&bytes[..length.min(LONGEST_LINE - line.len())]);
        input.consume(length + usize::from(end.is_some()));
        if end.is_some() {
            return true;
        }
    }
}
