//! One step of a game as one row of a save, in both directions. The words here are the format, so they never change.

use super::rows::Row;
use crate::common::faults::Fault;
use crate::common::grid::Size;
use crate::common::words::{closest, quoted};
use crate::dastan::rules::{Action, Cell, Chance, Leg, Move, MultiMove, Side, Step, Way};

const WAYS: [(&str, Way); 3] = [("dive", Way::Dive), ("tunnel", Way::Tunnel), ("surface", Way::Surface)];
const ACTIONS: [&str; 10] =
    ["move", "multi-move", "pass", "resign", "offer", "throw", "chainmail", "aqrab", "swap", "muraqib"];
const CHANCES: [&str; 4] = ["drawn", "bomb", "blast", "machine"];

pub fn is_step(row: &Row) -> bool {
    ACTIONS.iter().chain(&CHANCES).any(|keyword| row.is(keyword))
}

/// The fault of a row whose keyword is not one of `others` or of the steps.
pub fn unknown(row: &Row, others: &[&'static str]) -> Fault {
    let keyword = row.keyword();
    let near = closest(&keyword, ACTIONS.iter().chain(&CHANCES).chain(others).copied());
    let advice = near.map_or_else(String::new, |near| format!("; did you mean {near}?"));
    row.fault(format!("{} does not start any line of a Dastan save{advice}", quoted(&keyword)))
}

pub fn pair(cell: Cell) -> String {
    format!("{},{}", cell.row(), cell.column())
}

pub fn write(step: Step, player: Side) -> String {
    let player = player.number();
    let leg = |leg: Leg| format!(",{},{}", leg.slot.number(), pair(leg.to));
    match step {
        Step::Action(action) => match action {
            Action::Move(Move { slot, from, to, way }) => {
                let way = WAYS.iter().find(|known| known.1 == way).map(|(word, _)| format!(",{word}"));
                format!("move,{player},{}{}{}", pair(from), leg(Leg { slot, to }), way.unwrap_or_default())
            }
            Action::MultiMove(MultiMove { from, first, second }) => {
                format!("multi-move,{player},{}{}{}", pair(from), leg(first), second.map(leg).unwrap_or_default())
            }
            Action::Pass => format!("pass,{player}"),
            Action::Resign => format!("resign,{player}"),
            Action::TakeOffer(slot) => format!("offer,{player},{}", slot.number()),
            Action::ThrowBomb(cell) => format!("throw,{player},{}", pair(cell)),
            Action::WearChainmail(cell) => format!("chainmail,{player},{}", pair(cell)),
            Action::MakeAqrab(cell) => format!("aqrab,{player},{}", pair(cell)),
            Action::SwapMirza(cell) => format!("swap,{player},{}", pair(cell)),
            Action::PlaceMuraqib(cell) => format!("muraqib,{player},{}", pair(cell)),
        },
        Step::Chance(Chance::Offer(option)) => format!("drawn,{option}"),
        Step::Chance(Chance::Bomb(site)) => format!("bomb,{}", site.map_or_else(|| "none".to_owned(), pair)),
        Step::Chance(Chance::Blast(explodes)) => format!("blast,{}", if explodes { "yes" } else { "no" }),
        Step::Chance(Chance::Machine(cell)) => format!("machine,{}", pair(cell)),
    }
}

/// Reads a row for which [`is_step`] holds, with the player that it names, if it is an action.
pub fn read(row: &mut Row, size: Size) -> Result<(Option<Side>, Step), Fault> {
    let chance = match row.keyword().as_str() {
        "drawn" => Chance::Offer(row.option()?),
        "bomb" if row.peek().is_some_and(|site| site.starts_with(char::is_alphabetic)) => {
            Chance::Bomb(row.word("a square, or none", &[("none", None)])?)
        }
        "bomb" => Chance::Bomb(Some(row.cell(size)?)),
        "blast" => Chance::Blast(row.word("yes or no", &[("yes", true), ("no", false)])?),
        "machine" => Chance::Machine(row.cell(size)?),
        _ => return Ok((Some(row.player()?), read_action(row, size)?.into())),
    };
    Ok((None, chance.into()))
}

fn read_action(row: &mut Row, size: Size) -> Result<Action, Fault> {
    let leg = |row: &mut Row| Ok::<_, Fault>(Leg { slot: row.slot()?, to: row.cell(size)? });
    Ok(match row.keyword().as_str() {
        "move" => {
            let from = row.cell(size)?;
            let path = leg(row)?.starting_at(from);
            let way = if row.peek().is_some() { row.word("dive, tunnel or surface", &WAYS)? } else { Way::Over };
            Action::Move(Move { way, ..path })
        }
        "multi-move" => {
            let from = row.cell(size)?;
            let first = leg(row)?;
            let second = if row.peek().is_some() { Some(leg(row)?) } else { None };
            Action::MultiMove(MultiMove { from, first, second })
        }
        "pass" => Action::Pass,
        "resign" => Action::Resign,
        "offer" => Action::TakeOffer(row.slot()?),
        "throw" => Action::ThrowBomb(row.cell(size)?),
        "chainmail" => Action::WearChainmail(row.cell(size)?),
        "aqrab" => Action::MakeAqrab(row.cell(size)?),
        "swap" => Action::SwapMirza(row.cell(size)?),
        "muraqib" => Action::PlaceMuraqib(row.cell(size)?),
        _ => return Err(unknown(row, &[])),
    })
}
