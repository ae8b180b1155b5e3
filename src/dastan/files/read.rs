//! Reading a save, by playing its steps through the rules into a fresh game.

use std::collections::HashMap;

use super::rows::{Row, rows};
use super::{HEADING, NAME_MARK, SEED_MARK, VERSION, steps};
use crate::common::faults::{Fault, Faults};
use crate::common::grid::Size;
use crate::common::player::ByPlayer;
use crate::common::text::{self, MOST_TITLE_LINES};
use crate::dastan::record::Record;
use crate::dastan::rules::{
    Army, BySide, Extension, Extensions, FIRST_OFFER, Geometry, Queue, STARTING_SCORE, Setup, SetupFault, Side,
};
use crate::play::seat::Seat;
use crate::play::strength::Strength;

pub const MOST_STEPS: usize = 100_000;

const GAME_PARTS: [&str; 6] = ["size", "extensions", "limit", "seed", "first", "offered"];
const PLAYER_PARTS: [&str; 5] = ["player", "queue", "mirza", "pieces", "score"];
const CLOSING_PARTS: [&str; 2] = ["undone", "end"];

/// The game in a save, or the first fault in it: after one, the later steps mean nothing.
pub fn read(text: &str) -> Result<Record, Faults> {
    // A name may rightly hold curly quotes or joiners, so a save is made plain only if it does not read as it is.
    replay(text).or_else(|_| replay(&text::plain(text)))
}

fn replay(text: &str) -> Result<Record, Faults> {
    let mut rows = rows(text).peekable();
    read_heading(rows.by_ref().take(MOST_TITLE_LINES + 1).find(|row| row.is(HEADING)))?;
    let mut start = Start::default();
    while let Some(row) = rows.next_if(|row| !steps::is_step(row) && !CLOSING_PARTS.iter().any(|part| row.is(part))) {
        start.add(row)?;
    }
    let mut record = start.into_record()?;

    let mut last_line = None;
    while let Some(mut row) = rows.next_if(steps::is_step) {
        play(&mut record, &mut row)?;
        last_line = Some(row.line);
    }
    if let Some(mut row) = rows.next_if(|row| row.is("undone")) {
        let kept = record.history.steps().len().checked_sub(row.number("a number of steps")?);
        record.history.seek(kept.ok_or_else(|| row.fault("more steps are undone than were taken"))?);
        row.finish()?;
    }
    match (rows.next(), rows.next()) {
        (Some(row), None) if row.is("end") => {
            row.finish()?;
            Ok(record)
        }
        (Some(row), Some(extra)) if row.is("end") => Err(extra.fault("nothing may follow the 'end' line").into()),
        (Some(row), _) => Err(misplaced(&row).into()),
        (None, _) => {
            let message = "the save is cut short: its 'end' line is missing";
            Err(last_line.map_or_else(|| Fault::new(message), |line| Fault::at_line(line, message)).into())
        }
    }
}

/// The lines that [`read`] skips though they may be meant: those above the heading, and comments that read as rows.
pub fn warnings(text: &str) -> Vec<Fault> {
    let text = &text::plain(text);
    let heading = rows(text).take(MOST_TITLE_LINES + 1).find(|row| row.is(HEADING)).map_or(0, |row| row.line);
    let mut warnings = Vec::new();
    for line in text::typed_lines(text).take_while(|line| line.number < heading) {
        if !line.text.starts_with('#') {
            warnings.push(text::skipped_title(line.number, &line.text));
        }
    }
    let reads_as_row = |rest: &str| rows(rest).next().is_some_and(|row| is_known(&row) && row.peek().is_some());
    warnings.extend(text::commented_data(text, "a line of the save", reads_as_row));
    warnings
}

fn read_heading(row: Option<Row>) -> Result<(), Fault> {
    let mut row = row.ok_or_else(|| Fault::new(format!("a Dastan save starts with the line '{HEADING},1'")))?;
    match row.number::<i64>("the version of the format")? {
        1..=VERSION => row.finish(),
        newer if newer > VERSION => Err(row.fault(format!("this save is version {newer}, and needs a newer program"))),
        other => Err(row.fault(format!("there is no version {other} of the format"))),
    }
}

fn parts() -> Vec<&'static str> {
    [&GAME_PARTS[..], &PLAYER_PARTS, &CLOSING_PARTS].concat()
}

fn is_known(row: &Row) -> bool {
    steps::is_step(row) || parts().iter().any(|part| row.is(part))
}

fn misplaced(row: &Row) -> Fault {
    if is_known(row) {
        row.fault(format!(
            "this '{}' line is out of order: the start comes first, then steps, then the end",
            row.keyword()
        ))
    } else {
        steps::unknown(row, &parts())
    }
}

fn play(record: &mut Record, row: &mut Row) -> Result<(), Fault> {
    if record.history.steps().len() == MOST_STEPS {
        return Err(row.fault(format!("a save holds at most {MOST_STEPS} steps")));
    }
    let (named, step) = steps::read(row, record.setup().size)?;
    row.finish()?;
    if let (Some(named), Some(chooser)) = (named, record.position().chooser())
        && named != chooser
    {
        return Err(row.fault(format!("it is the turn of {chooser}, not {named}")));
    }
    record.history.push(step).map_err(|refusal| row.fault(refusal))?;
    Ok(())
}

/// The rows above the first step, which may come in any order.
#[derive(Default)]
struct Start {
    parts: HashMap<(String, Option<Side>), Row>,
}

impl Start {
    fn add(&mut self, mut row: Row) -> Result<(), Fault> {
        let keyword = row.keyword();
        let player = match keyword.as_str() {
            part if GAME_PARTS.contains(&part) => None,
            part if PLAYER_PARTS.contains(&part) => Some(row.player()?),
            _ => return Err(misplaced(&row)),
        };
        let line = row.line;
        match self.parts.insert((keyword, player), row) {
            Some(earlier) => Err(Fault::at_line(line, format!("this was already given on line {}", earlier.line))),
            None => Ok(()),
        }
    }

    fn part<T>(
        &mut self,
        keyword: &str,
        player: Option<Side>,
        read: impl FnOnce(&mut Row) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.optional_part(keyword, player, read)?.ok_or_else(|| {
            let whose = player.map_or_else(String::new, |player| format!(" for {player}"));
            Fault::new(format!("the '{keyword}' line{whose} is missing from above the first step"))
        })
    }

    /// As [`Self::part`], for a row that may be left out.
    fn optional_part<T>(
        &mut self,
        keyword: &str,
        player: Option<Side>,
        read: impl FnOnce(&mut Row) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let Some(row) = self.parts.get_mut(&(keyword.to_owned(), player)) else { return Ok(None) };
        let value = read(row)?;
        row.finish()?;
        Ok(Some(value))
    }

    fn into_record(mut self) -> Result<Record, Fault> {
        let size = self.part("size", None, |row| {
            let size = Size::new(row.number("a number of rows")?, row.number("a number of columns")?);
            Geometry::of(size, false).map(|_| size).map_err(|bad| row.fault(bad))
        })?;
        let extensions = self.part("extensions", None, read_extensions)?;
        let limit = self.part("limit", None, |row| {
            if row.take_if("none") {
                return Ok(None);
            }
            match row.number("a number of plies, or none")? {
                0 => Err(row.fault(SetupFault::ZeroLimit)),
                plies => Ok(Some(plies)),
            }
        })?;
        let seed = self.part("seed", None, |row| {
            row.take("a seed such as #42", |seed| seed.strip_prefix(SEED_MARK).unwrap_or(seed).parse().ok())
        })?;
        let seats = ByPlayer::new(self.seat(Side::One)?, self.seat(Side::Two)?);
        let armies = BySide::try_from_fn(|side| self.army(side, size))?;
        let first = self.optional_part("first", None, Row::player)?.unwrap_or(Side::One);
        let offer = self.optional_part("offered", None, Row::option)?.unwrap_or(FIRST_OFFER);
        let row = |keyword: &str, player| &self.parts[&(keyword.to_owned(), Some(player))];
        Record::new(Setup { size, extensions, limit, armies, first, offer }, seats, seed).map_err(|fault| match fault {
            SetupFault::Crowded(player, _) | SetupFault::TooManyPieces(player) => row("pieces", player).fault(fault),
            SetupFault::MirzaOnEnemyKotla(player) => row("mirza", player).fault(fault),
            _ => Fault::new(fault.to_string()),
        })
    }

    fn seat(&mut self, player: Side) -> Result<Seat, Fault> {
        self.part("player", Some(player), |row| {
            let computer = row.take("person, random, easy, medium or hard", |who| {
                if who.eq_ignore_ascii_case("person") { Some(None) } else { who.parse::<Strength>().ok().map(Some) }
            })?;
            row.take("a name", |cell| {
                let marked =
                    cell.split_at_checked(NAME_MARK.len()).filter(|(mark, _)| mark.eq_ignore_ascii_case(NAME_MARK));
                Some(Seat::new(player.into(), marked.map_or(cell, |(_, name)| name), computer))
            })
        })
    }

    fn army(&mut self, player: Side, size: Size) -> Result<Army, Fault> {
        let queue = self.part("queue", Some(player), |row| {
            Ok(Queue([row.option()?, row.option()?, row.option()?, row.option()?, row.option()?]))
        })?;
        let mirza = self.part("mirza", Some(player), |row| row.cell(size))?;
        let pieces = self.part("pieces", Some(player), |row| row.rest(|row| row.cell(size)))?;
        let score =
            self.optional_part("score", Some(player), |row| row.number::<i16>("a score from -32768 to 32767"))?;
        Ok(Army { mirza, pieces, queue, score: score.map_or(STARTING_SCORE, i32::from) })
    }
}

fn read_extensions(row: &mut Row) -> Result<Extensions, Fault> {
    if row.take_if("none") {
        return Ok(Extensions::empty());
    }
    let one = |row: &mut Row| {
        let parsed = row.take("an extension", |name| Some(name.parse::<Extension>()))?;
        parsed.map_err(|unknown| row.fault(unknown))
    };
    Ok(row.rest(one)?.into_iter().collect())
}
