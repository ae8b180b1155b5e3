//! The lines that pass between the game and a robot program. Version 1 is a promise: keys may be added, never changed.

use std::io::{self, BufRead, Write};

use crate::robogame::robots::driver::Briefing;
use crate::robogame::rules::{CellType, Move, Seat, Senses};

/// What is beyond this in a line is dropped, so that a robot which never ends its line cannot grow our memory.
const LONGEST_LINE: usize = 1000;

pub fn start(briefing: &Briefing) -> String {
    let Briefing { seat, robots, size, ticks, seed } = briefing;
    let (you, rows, cols) = (seat.number(), size.rows, size.columns);
    format!(
        r#"{{"type":"start","protocol":1,"you":{you},"robots":{robots},"rows":{rows},"cols":{cols},"ticks":{ticks},"seed":{seed}}}"#
    ) + "\n"
}

/// Replaces what `line` holds, so that one buffer serves a whole match.
pub fn sense(line: &mut Vec<u8>, tick: u32, senses: &Senses) {
    line.clear();
    // Writing to a `Vec` cannot fail.
    let _ = write!(line, r#"{{"type":"sense","tick":{tick}"#);
    for (side, sensor) in ["left", "front", "right"].into_iter().zip(senses.all()) {
        let cell = match sensor.cell {
            CellType::Street => "street",
            CellType::Building => "building",
            CellType::OuterWall => "outer_wall",
        };
        let _ = write!(
            line,
            r#","{side}":{{"cell":"{cell}","owner":{},"value":{},"adversary":{},"adversary_crumbs":{},"my_crumbs":{}}}"#,
            sensor.owner.map_or(0, Seat::number),
            sensor.value,
            sensor.adversary,
            sensor.adversary_crumbs,
            sensor.my_crumbs,
        );
    }
    line.extend_from_slice(b"}\n");
}

pub fn end(scores: &[u32]) -> String {
    let scores: Vec<String> = scores.iter().map(u32::to_string).collect();
    format!(r#"{{"type":"end","scores":[{}]}}"#, scores.join(",")) + "\n"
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
    let chosen = Move::ALL.into_iter().find(|known| word.eq_ignore_ascii_case(known.name().as_bytes()));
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
