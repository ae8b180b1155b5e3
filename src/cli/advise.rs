//! `advise`: the hard computer's card for each line.

use std::io::Write;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use super::inputs;
use super::question::{self, Position};
use super::support::{Failure, answer_lines};
use crate::race::computer::{Brain, Knowledge};
use crate::race::files::spelling::CardJson;
use crate::race::maps::bundled::standard_deck;
use crate::rules::{Board, Card, GameState, Hands, LARGEST_HAND, ROUNDS_PER_TURN};

#[derive(clap::Args)]
pub struct Options {
    /// A map file, which stands in for each line's "size" and "tiles"
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Turn {
    hands: Vec<Vec<CardJson>>,
    rounds_left: u8,
    led: Option<usize>,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let map = options.map.as_deref().map(inputs::map).transpose()?;
    answer_lines(out, |line| answer(line, map.as_ref().map(|map| &*map.value)))
}

pub fn answer(line: &str, map: Option<&Board>) -> Result<Value, String> {
    let Position { board, rules, round } = question::position(line, map)?;
    let Turn { hands, rounds_left, led } = question::parse(line)?;
    if !(1..=ROUNDS_PER_TURN).contains(&rounds_left) {
        return Err(format!("'rounds_left' is {rounds_left}; it must be 1, 2 or 3"));
    }
    let [one, two] = question::pair("hands", hands)?.map(|hand| {
        if !(usize::from(rounds_left)..=LARGEST_HAND).contains(&hand.len()) {
            return Err(format!(
                "a hand has {} cards; it must have from {rounds_left} ('rounds_left') to {LARGEST_HAND}",
                hand.len()
            ));
        }
        hand.iter().map(CardJson::read).collect::<Result<Vec<Card>, _>>()
    });
    // Both hands are on the line, so neither is hidden.
    let game = GameState::new(board, standard_deck(), rules.with_hands(Hands::Open), 0);
    let mut game = game.staged(round, [&one?, &two?], rounds_left);
    let mut player = round.first;
    if let Some(led) = led {
        game.play_card(player, led).map_err(|why| format!("'led' is {led}, but {why}"))?;
        player = player.other();
    }
    let hint = Brain::new(&game).hint(&Knowledge::of(&game, player), &player.other().to_string());
    Ok(json!({ "player": player.number(), "card": hint.index, "why": hint.why }))
}
