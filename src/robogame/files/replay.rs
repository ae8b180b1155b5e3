//! A match as JSON. The types here are the format, and change only with its version.
//!
//! A replay holds the city itself and names no program, so opening one runs nothing.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::city;
use crate::common::faults::Faults;
use crate::common::json::as_meant;
use crate::common::text::{LARGEST_FILE, TextFile, TypedLine};
use crate::common::words::quoted;
use crate::robogame::record::{Cause, LogLine, Participant, Record, Retirement, Setup};
use crate::robogame::rules::{Move, Seat};

const GAME: &str = "robogame";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    game: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedMatch {
    game: String,
    version: u64,
    title: String,
    seed: u64,
    tick_limit: u32,
    city: Vec<String>,
    robots: Vec<SavedRobot>,
}

#[derive(Serialize, Deserialize)]
struct SavedRobot {
    name: String,
    score: u32,
    retired: Option<SavedRetirement>,
    /// A letter for each tick.
    moves: String,
    /// Each line is a tick, a colon and a space, and then what was printed.
    #[serde(default)]
    log: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedRetirement {
    tick: u32,
    timeout: bool,
    why: String,
}

const fn letter(chosen: Move) -> u8 {
    match chosen {
        Move::Skip => b'.',
        Move::TurnLeft => b'L',
        Move::TurnRight => b'R',
        Move::AheadWithCrumbs => b'C',
        Move::AheadWithoutCrumbs => b'A',
    }
}

/// Looks for the `game` key without parsing, so that a file which was cut short is still known for ours.
pub fn recognises(text: &str) -> bool {
    let names_us = |after_key: &str| {
        after_key.trim_start().strip_prefix(':').is_some_and(|value| value.trim_start().starts_with("\"robogame\""))
    };
    let text = as_meant(text);
    text.trim_start().starts_with('{') && text.split("\"game\"").skip(1).any(names_us)
}

/// The replay, always small enough to be opened again. If need be, the middle of each log is left out.
pub fn write(record: &Record) -> String {
    let mut most_lines = record.robots().iter().map(|robot| robot.log.len()).max().unwrap_or(0);
    loop {
        let text = write_with_logs_of(record, most_lines);
        if text.len() as u64 <= LARGEST_FILE || most_lines == 0 {
            return text;
        }
        most_lines /= 2;
    }
}

fn saved_log(log: &[LogLine], most_lines: usize) -> Vec<String> {
    let saved = |line: &LogLine| format!("{}: {}", line.tick, one_line(&line.text));
    if log.len() <= most_lines {
        return log.iter().map(saved).collect();
    }
    let left_out = log.len() - most_lines;
    let (head, rest) = log.split_at(most_lines / 2);
    let gap = LogLine::gap(rest[0].tick, left_out);
    head.iter().chain([&gap]).chain(&rest[left_out..]).map(saved).collect()
}

fn write_with_logs_of(record: &Record, most_lines: usize) -> String {
    let robot = |seat: Seat| {
        let Participant { name, retirement, log } = record.robot(seat);
        let own_moves = record.moves().iter().skip(seat.index()).step_by(record.robots().len());
        SavedRobot {
            name: one_line(name),
            score: record.latest().score(seat),
            retired: retirement.as_ref().map(|Retirement { tick, cause, why }| SavedRetirement {
                tick: *tick,
                timeout: *cause == Cause::Timeout,
                why: one_line(why),
            }),
            moves: own_moves.map(|&chosen| char::from(letter(chosen))).collect(),
            log: saved_log(log, most_lines),
        }
    };
    let setup = record.setup();
    let saved = SavedMatch {
        game: GAME.to_owned(),
        version: VERSION,
        title: one_line(&setup.title),
        seed: setup.seed,
        tick_limit: setup.ticks,
        city: city::rows(&setup.city),
        robots: record.start().seats().map(robot).collect(),
    };
    // Strings and integers always serialise.
    serde_json::to_string_pretty(&saved).unwrap_or_default() + "\n"
}

/// Reads a replay by playing its moves through the rules.
pub fn parse(text: &str) -> Result<Record, Faults> {
    let text = &as_meant(text);
    let damaged = |error: serde_json::Error| Faults::one(format!("this is not a sound RoboGame replay: {error}"));
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    if header.game != GAME {
        return Err(Faults::one(format!("this is a save of {}, not a RoboGame replay", quoted(&header.game))));
    }
    if header.version != VERSION {
        let found = header.version;
        return Err(Faults::one(format!("the replay has version {found}; this RoboRace reads version {VERSION}")));
    }
    let saved: SavedMatch = serde_json::from_str(text).map_err(damaged)?;
    let rows: Vec<TypedLine> = (1..).zip(&saved.city).map(|(number, row)| TypedLine::new(number, row)).collect();
    let city = city::from_rows(&rows).map_err(|faults| Faults::one(format!("in the replay's city, {faults}")))?;
    let setup =
        Setup { title: one_line(&saved.title), city: Arc::new(city), seed: saved.seed, ticks: saved.tick_limit };
    let robots = saved.robots.iter().map(participant).collect::<Result<_, _>>()?;
    let mut record = Record::new(setup, robots).map_err(|fault| Faults::one(fault.to_string()))?;
    play_moves(&mut record, &saved.robots).map_err(Faults::one)?;
    Ok(record)
}

/// A replay may come from anyone, and what it says is shown in terminals.
fn one_line(text: &str) -> String {
    /// Above any file's name, and any line that a log keeps.
    const LONGEST: usize = 4096;
    text[..text.floor_char_boundary(LONGEST)].replace(char::is_control, " ")
}

fn participant(saved: &SavedRobot) -> Result<Participant, Faults> {
    let log_line = |line: &String| {
        let read = line.split_once(": ").and_then(|(tick, text)| Some((tick.parse().ok()?, one_line(text))));
        let (tick, text) = read.ok_or_else(|| Faults::one(format!("the log line {} has no tick", quoted(line))))?;
        Ok(LogLine { tick, text })
    };
    let mut log = saved.log.iter().map(log_line).collect::<Result<Vec<_>, Faults>>()?;
    log.sort_by_key(|line| line.tick);
    let retirement = saved.retired.as_ref().map(|retired| Retirement {
        tick: retired.tick,
        cause: if retired.timeout { Cause::Timeout } else { Cause::Exit },
        why: one_line(&retired.why),
    });
    Ok(Participant { name: one_line(&saved.name), retirement, log })
}

fn play_moves(record: &mut Record, robots: &[SavedRobot]) -> Result<(), String> {
    for index in 0..robots.iter().map(|robot| robot.moves.len()).sum() {
        let (tick, seat) = record.turn_of(index);
        let fault = |what: &str| format!("{}'s move at tick {tick} {what}", seat.name());
        let written = robots[seat.index()].moves.as_bytes().get(tick as usize - 1);
        let &written = written.ok_or_else(|| fault("is missing, though later moves follow"))?;
        let chosen = Move::iter().find(|&known| letter(known) == written);
        let chosen = chosen.ok_or_else(|| fault("is none of the letters C, A, L, R and '.'"))?;
        if chosen != Move::Skip && record.robot(seat).retirement_by(tick).is_some() {
            return Err(fault("comes after its retirement"));
        }
        if !record.push(chosen) {
            return Err(fault("comes after the end of the match"));
        }
    }
    for (seat, robot) in record.start().seats().zip(robots) {
        let claimed = robot.score;
        let earned = record.latest().score(seat);
        if claimed != earned {
            return Err(format!("{}'s score is given as {claimed}, but its moves earn {earned}", seat.name()));
        }
    }
    Ok(())
}

/// `None` if the file is missing, damaged or of a match that was stopped.
pub fn read_finished(path: &Path) -> Option<Record> {
    parse(&TextFile::read(path).ok()?.text).ok().filter(Record::is_finished)
}
