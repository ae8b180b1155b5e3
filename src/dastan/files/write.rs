//! Writing a save: the start of a game and its every step, as comma-separated values.

use super::{HEADING, NAME_MARK, SEED_MARK, VERSION, steps};
use crate::common::text::LINE_END;
use crate::dastan::record::Record;
use crate::dastan::rules::{Extension, MoveOption, Side};
use crate::play::history::Game as _;

pub fn write(record: &Record) -> String {
    let setup = record.setup();
    let history = &record.history;
    let extensions = Extension::names(setup.extensions).join(",");
    let mut lines = vec![
        format!("{HEADING},{}", if setup.opens_as_usual() { 1 } else { VERSION }),
        format!("size,{},{}", setup.size.rows, setup.size.columns),
        format!("extensions,{}", if extensions.is_empty() { "none" } else { &extensions }),
        format!("limit,{}", setup.limit.map_or_else(|| "none".to_owned(), |plies| plies.to_string())),
        format!("seed,{SEED_MARK}{}", record.seed()),
    ];
    for player in Side::BOTH {
        let number = player.number();
        let seat = &record.seats[player];
        let army = &setup.armies[player];
        let pieces: String = army.pieces.iter().map(|&cell| format!(",{}", steps::pair(cell))).collect();
        lines.extend([
            format!("player,{number},{},{}", seat.holder.name(), name_cell(&seat.name)),
            format!("queue,{number},{}", army.queue.0.map(MoveOption::name).join(",")),
            format!("mirza,{number},{}", steps::pair(army.mirza)),
            format!("pieces,{number}{pieces}"),
        ]);
    }
    if !setup.opens_as_usual() {
        lines.extend(Side::BOTH.map(|player| format!("score,{},{}", player.number(), setup.armies[player].score)));
        lines.extend([format!("first,{}", setup.first.number()), format!("offered,{}", setup.offer)]);
    }
    let mut game = *history.start();
    for step in history.steps() {
        lines.push(steps::write(*step, game.position().mover()));
        let replayed = game.apply(step);
        debug_assert!(replayed.is_ok(), "a history holds only steps that were accepted");
    }
    if history.has_future() {
        lines.push(format!("undone,{}", history.steps().len() - history.cursor()));
    }
    lines.push(format!("end{LINE_END}"));
    lines.join(LINE_END)
}

fn name_cell(name: &str) -> String {
    if name.contains([',', ';', '"']) {
        format!("\"{NAME_MARK}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{NAME_MARK}{name}")
    }
}
