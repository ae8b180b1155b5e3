//! The referee's lines: a game as one JSON object in, and its states as one out. These types are the format.

use enumset::enum_set;
use serde::{Deserialize, Serialize};

use super::{MOST_STEPS, board_text};
use crate::common::grid::{Size, Square};
use crate::common::json::as_meant;
use crate::common::words::quoted;
use crate::dastan::rules::{
    Action, BySide, Cell, Chance, Choices, Extension, Extensions, Move, MoveOption, Position, Side, Silent, Slot, Step,
    Way,
};

/// The extensions that need no step but a move, an offer or a pass.
const SUPPORTED: Extensions = enum_set!(Extension::Wrap | Extension::Health | Extension::Giant);

#[derive(Deserialize)]
struct Question {
    size: Option<[u16; 2]>,
    #[serde(default)]
    extensions: Vec<String>,
    mirzas: Option<[i16; 2]>,
    steps: Vec<StepLine>,
}

#[derive(Deserialize)]
struct StepLine {
    #[serde(default)]
    pass: bool,
    #[serde(rename = "move")]
    path: Option<MoveLine>,
    offer: Option<OfferLine>,
}

#[derive(Deserialize)]
struct MoveLine {
    slot: i64,
    from: [i16; 2],
    to: [i16; 2],
}

#[derive(Deserialize)]
struct OfferLine {
    slot: i64,
    next: String,
}

#[derive(Debug, Serialize)]
pub struct Answer {
    states: Vec<State>,
    result: Option<&'static str>,
}

#[derive(Debug, Serialize)]
struct State {
    scores: [i32; 2],
    to_move: u8,
    queues: [[&'static str; 5]; 2],
    offered: &'static str,
    board: Vec<String>,
    legal: usize,
}

/// Plays the game on one line, or says what is wrong with the line.
pub fn answer(line: &str) -> Result<Answer, String> {
    const COMMAS_A_STEP: usize = 10;
    let too_long = || Err(format!("a game has at most {MOST_STEPS} steps"));
    // Counted first, so that a huge list is refused before it fills memory.
    if line.matches(',').count() > MOST_STEPS * COMMAS_A_STEP {
        return too_long();
    }
    let question: Question =
        serde_json::from_str(&as_meant(line)).map_err(|error| format!("this is not a game: {error}"))?;
    if question.steps.len() > MOST_STEPS {
        return too_long();
    }
    let mut position = start(&question)?;
    let mut states = Vec::new();
    for (number, step) in (1..).zip(&question.steps) {
        play(&mut position, step).map_err(|why| format!("step {number}: {why}"))?;
        states.push(state(&position));
    }
    let result = position.outcome().map(|outcome| match outcome.winner {
        Some(Side::One) => "p1",
        Some(Side::Two) => "p2",
        None => "draw",
    });
    Ok(Answer { states, result })
}

fn start(question: &Question) -> Result<Position, String> {
    let supported = |name: &String| match name.trim().parse::<Extension>()? {
        extension if SUPPORTED.contains(extension) => Ok(extension),
        extension => Err(format!("the referee takes wrap, health and giant, but not {extension}")),
    };
    let extensions = question.extensions.iter().map(supported).collect::<Result<_, _>>()?;
    let [rows, columns] = question.size.unwrap_or([6, 6]);
    let choices = Choices { size: Size::new(rows, columns), extensions, ..Choices::default() };
    let mut setup = choices.deal(0).map_err(|bad| bad.to_string())?;
    let geometry = Position::start(&setup).map_err(|fault| fault.to_string())?.geometry();
    for player in Side::BOTH {
        // Left unsaid, each Mirza takes its lower-numbered Kotla.
        let column = question.mirzas.map(|columns| BySide::from_array(columns)[player]);
        let kotla = geometry.kotlas(player).iter().find(|kotla| column.is_none_or(|column| column == kotla.column()));
        let missing = || format!("mirzas: {player} has no Kotla on column {}", column.unwrap_or_default());
        setup.armies[player].mirza = kotla.ok_or_else(missing)?;
    }
    Position::start(&setup).map_err(|fault| fault.to_string())
}

fn play(position: &mut Position, step: &StepLine) -> Result<(), String> {
    let geometry = position.geometry();
    let slot = |number| Slot::from_number(number).ok_or_else(|| format!("there is no slot {number}"));
    let cell = |pair: [i16; 2]| -> Result<Cell, String> {
        geometry.cell(pair.into()).ok_or_else(|| format!("{} is off the board", Square::from(pair)))
    };
    let steps: Vec<Step> = match (step.pass, &step.path, &step.offer) {
        (true, None, None) => vec![Action::Pass.into()],
        (false, Some(path), None) => {
            let path = Move { slot: slot(path.slot)?, from: cell(path.from)?, to: cell(path.to)?, way: Way::Over };
            vec![Action::Move(path).into()]
        }
        (false, None, Some(offer)) => {
            let next = offer.next.parse().map_err(|_| format!("{} is no move option", quoted(&offer.next)))?;
            vec![Action::TakeOffer(slot(offer.slot)?).into(), Chance::Offer(next).into()]
        }
        _ => return Err("a step is exactly one of move, offer and pass".to_owned()),
    };
    for step in steps {
        position.apply(step, &mut Silent).map_err(|refusal| refusal.to_string())?;
    }
    Ok(())
}

fn state(position: &Position) -> State {
    // The turn passes even on the move that ends the game.
    let to_move = position.chooser().unwrap_or(position.mover().other());
    State {
        scores: position.scores().into_array(),
        to_move: to_move.number(),
        queues: Side::BOTH.map(|player| position.queue(player).0.map(MoveOption::name)),
        offered: position.offer().name(),
        board: board_text::pieces(position),
        legal: position.count_moves(),
    }
}
