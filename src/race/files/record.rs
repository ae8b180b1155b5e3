//! A game with everything that is kept about it: who plays, on what, and each step so far.

use std::sync::Arc;

use super::cup::Cup;
use super::named::Named;
use crate::common::player::ByPlayer;
use crate::common::words::Sentence;
use crate::play::history::History;
use crate::play::seat::{Seat, line_up};
use crate::play::series::Series;
use crate::race::narration;
use crate::race::podium::podium;
use crate::rules::{Board, Deck, GameState, Headcount, HouseRules, Outcome, Player, Preset, Refusal};

/// What the new-game form decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seats: ByPlayer<Seat>,
    pub map: Named<Board>,
    pub deck: Named<Deck>,
    pub rules: HouseRules,
    pub seed: u64,
}

impl Setup {
    pub fn names(&self) -> ByPlayer<&str> {
        self.seats.each_ref().map(|seat| seat.name.as_str())
    }

    /// Such as "Blue against Orange".
    pub fn opponents(&self) -> String {
        line_up(self.names())
    }

    pub fn racers(&self) -> Headcount {
        self.seats.count()
    }

    pub fn has_guests(&self) -> bool {
        self.seats.iter().any(Seat::is_guests)
    }

    /// Whether two racers answer each other card by card, as in the lab.
    pub fn is_head_to_head(&self) -> bool {
        !self.racers().is_crowd() && !self.rules.has_programs()
    }

    /// The same for that many people, who are named after their colours.
    #[must_use]
    pub fn seating(self, racers: Headcount) -> Self {
        Self { seats: ByPlayer::from_fn(racers, Seat::usual), ..self }
    }

    /// Refuses a deck that is too small for the hands.
    pub fn check(&self) -> Result<(), Refusal> {
        self.rules.check_deck(&self.deck.value, self.racers())
    }

    pub fn start(&self) -> GameState {
        GameState::seating(self.racers(), self.map.value.clone(), self.deck.value.clone(), self.rules, self.seed)
    }
}

#[derive(Clone)]
pub struct Record {
    pub setup: Setup,
    pub history: History<GameState>,
    /// As it stood when this race began.
    pub series: Series,
    /// What the series' races are, if it is a cup.
    pub cup: Option<Arc<Cup>>,
    /// Whether a hint has been asked for, or a choice taken back, in this race or an earlier one of its cup.
    pub has_had_help: bool,
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self { history: History::new(setup.start()), setup, series: Series::default(), cup: None, has_had_help: false }
    }

    /// The state after the last step, wherever the cursor is.
    pub fn latest(&self) -> GameState {
        self.history.state_at(usize::MAX)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.history.events().last()?.last()?.outcome()
    }

    pub fn winner(&self) -> Option<Player> {
        self.outcome().map(Outcome::winner)
    }

    /// The players as they finished, or nobody until the race has ended.
    pub fn places(&self) -> Vec<Player> {
        podium(&self.history).into_iter().map(|(player, _)| player).collect()
    }

    /// The series, with this race counted if it has ended.
    pub fn standings(&self) -> Series {
        self.series.counting(&self.places())
    }

    /// Such as "Best of 3, 1–0" or "Belt Cup, race 2 of 3", unless this is a lone race.
    pub fn score(&self) -> Option<String> {
        if let Some(cup) = &self.cup {
            return Some(format!("{}, race {} of {}", cup.name, self.series.races().len() + 1, cup.maps.len()));
        }
        let standings = self.standings();
        let wins: Vec<String> = self.setup.seats.players().map(|player| standings.wins(player).to_string()).collect();
        Some(format!("{}, {}", self.match_name()?, wins.join("–")))
    }

    pub fn match_name(&self) -> Option<String> {
        (!self.series.is_lone_race()).then(|| self.series.name(self.setup.racers()))
    }

    pub fn as_lone_race(&self) -> Self {
        Self { series: Series::default(), cup: None, ..self.clone() }
    }

    /// The rounds in all the steps, wherever the cursor is.
    pub fn rounds_played(&self) -> usize {
        self.history.events().iter().flatten().filter(|event| event.settles_order()).count()
    }

    /// Every line of the log, each with the number of steps after which it has happened.
    pub fn log(&self) -> Vec<(usize, Sentence)> {
        let lines = |(moment, events): (usize, &Vec<_>)| {
            narration::sentences(events, self.setup.names()).into_iter().map(move |line| (moment, line))
        };
        (1..).zip(self.history.events()).flat_map(lines).collect()
    }

    /// The log as plain text, under a line that says what was played.
    pub fn transcript(&self) -> Vec<String> {
        let Setup { map, rules, seed, .. } = &self.setup;
        let game = match Preset::of(*rules) {
            None | Some(Preset::Lab) => "RoboRace".to_owned(),
            Some(preset) => format!("RoboRace {preset}"),
        };
        let opponents = self.setup.opponents();
        let heading = format!("{game}: {opponents} on {} ({}), seed {seed}.", map.name, map.value.size());
        let ending = self.outcome().is_none().then(|| "The game is not finished.".to_owned());
        [heading].into_iter().chain(self.log().into_iter().map(|(_, line)| line.text)).chain(ending).collect()
    }
}
