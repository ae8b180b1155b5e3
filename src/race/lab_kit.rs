//! The demonstration kit: a map, cards and a sheet, with which a teacher sees every rule of a student's form at work.
//!
//! Every card is Forward 2, so the games go the same way however the form shuffles.

use std::path::Path;

use maud::{Markup, PreEscaped, html};
use serde::Deserialize;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::files::question::RoundQuestion;
use super::files::spelling::{self, TilesJson};
use super::files::{cards, map};
use super::maps::bundled::{CARDS_FILE, MAP_FILE};
use super::maps::picture::{self, Format, Style};
use super::narration;
use super::rule_book::Ruling;
use crate::common::page::document;
use crate::common::player::ByPlayer;
use crate::common::words::list;
use crate::play::seat::Seat;
use crate::rules::{Arena, Board, Card, CardAction, Deck, HouseRules, Phase, Round};
use crate::store::home::write_keeping_earlier;

pub const FOLDER: &str = "Demonstration kit";
/// As many as the lab's own deck, for a form that counts on it.
const CARDS: u32 = 81;
const SOUND: &str = "the tests read the kit";

#[derive(Deserialize)]
struct Script {
    size: u64,
    tiles: TilesJson,
    games: Vec<GameScript>,
}

#[derive(Deserialize)]
struct GameScript {
    title: String,
    advice: String,
    robots: Value,
    rounds: Vec<RoundScript>,
}

#[derive(Deserialize)]
struct RoundScript {
    /// The number of the player whose card is faster.
    faster: u8,
    watch: String,
}

pub struct Kit {
    map: Board,
    games: Vec<GameScript>,
}

impl Kit {
    pub fn bundled() -> Self {
        let Script { size, tiles, games } = serde_json::from_str(include_str!("../../data/lab-kit.json")).expect(SOUND);
        Self { map: spelling::board(size, &tiles).expect(SOUND), games }
    }

    /// Files of the same names are kept beside the new ones, since they may be a student's own.
    pub fn write_to(&self, folder: &Path) -> Result<(), String> {
        let deck =
            Deck::new((1..=CARDS).map(|card| Card::new(10 * card, CardAction::Forward2)).collect()).expect(SOUND);
        let files =
            [(MAP_FILE, map::write(&self.map)), (CARDS_FILE, cards::write(&deck)), ("Sheet.html", self.sheet())];
        files.iter().try_for_each(|(name, text)| write_keeping_earlier(&folder.join(name), text.as_bytes()))
    }

    /// The rounds of each game.
    #[cfg(test)]
    pub fn questions(&self) -> Vec<Vec<RoundQuestion>> {
        self.games.iter().map(|game| self.rounds(game)).collect()
    }

    fn rounds(&self, game: &GameScript) -> Vec<RoundQuestion> {
        let mut rounds: Vec<RoundQuestion> = Vec::new();
        for round in &game.rounds {
            let cards = [1, 2]
                .map(|player| json!({ "speed": if player == round.faster { 20 } else { 10 }, "action": "Forward 2" }));
            let line = json!({ "robots": game.robots, "cards": cards }).to_string();
            let mut question = RoundQuestion::read(&line, Some(&self.map)).expect(SOUND);
            if let Some((last, _)) = rounds.last().map(RoundQuestion::play) {
                question.position.round = Round::new(last.robots, last.first());
            }
            rounds.push(question);
        }
        rounds
    }

    fn sheet(&self) -> String {
        let arena = Arena { board: &self.map, rules: HouseRules::default() };
        let picture = picture::export(arena, Format::Svg, Style::default()).expect(SOUND);
        let rulings: Vec<String> = Ruling::iter().map(|ruling| ruling.to_string()).collect();
        let body = html! {
            div.pictures {
                div {
                    p { "Student: ________________________" }
                    p { "Keep the student’s own RoboRaceMap.txt and RoboRaceCards.txt, and put the kit’s in their place. "
                        "Every card is Forward 2, so the games go the same way however the form shuffles." }
                    p { "Squares are (row, column), from the top left. Blue and Orange stand for the form’s two robots. "
                        "If the form chooses their facings itself, have the student set the ones below." }
                    (ticks(&[
                        "The map is as in the picture.",
                        "Each player draws a card, and the faster one chooses a corner.",
                        "The other may choose only a corner that shares an edge with it.",
                        "Each starts with 5 health and five cards.",
                    ]))
                }
                figure { (PreEscaped(String::from_utf8_lossy(&picture))) }
            }
            @for (number, game) in (1..).zip(&self.games) { (self.game(number, game)) }
            h2 { "4. The other cards" }
            p { "Put the student’s own cards back, and play until you have seen each of these." }
            (ticks(&["Forward 1 and Forward 3", "Backward, which keeps the facing", "Turn Left, Turn Right and Turn Around"]))
            p { "The assignment leaves open " (list(&rulings)) ". No table here depends on those." }
        };
        document("RoboRace: a five-minute demonstration", &body)
    }

    fn game(&self, number: usize, game: &GameScript) -> Markup {
        let rounds = self.rounds(game);
        let start = rounds[0].position.round.robots;
        let names = ByPlayer::from_fn(start.count(), |player| Seat::usual(player).name);
        let cells = |round: Round| {
            html! {
                @for robot in round.robots.iter() {
                    @let [row, column] = <[i16; 2]>::from(robot.at());
                    td.robot { "(" (row) ", " (column) ") " (robot.facing()) ", health " (robot.health()) }
                }
            }
        };
        html! {
            h2 { (number) ". " (game.title) }
            table {
                tr { th { "Round" } th.name { "Watch for" } @for player in start.players() { th.robot { (names[player]) } } th {} }
                tr { td { "Start" } td.name { (game.advice) } (cells(rounds[0].position.round)) td {} }
                @for ((number, script), question) in (1..).zip(&game.rounds).zip(&rounds) {
                    @let (round, _) = question.play();
                    tr {
                        td { (number) }
                        td.name {
                            (script.watch)
                            @if let Phase::Over(outcome) = round.next() {
                                " " strong { (narration::verdict(outcome, names.each_ref().map(String::as_str))) }
                            }
                        }
                        (cells(round))
                        td { "☐" }
                    }
                }
            }
        }
    }
}

fn ticks(lines: &[&str]) -> Markup {
    html! { @for line in lines { div { "☐ " (line) } } }
}
