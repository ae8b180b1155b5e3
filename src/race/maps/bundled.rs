//! The maps and the deck that are built into the programs.

use crate::play::seat::Seat;
use crate::race::files::record::{Named, Setup};
use crate::race::files::{cards, map};
use crate::rules::{Board, Deck, HouseRules, Player};

/// The lab's names for the files that stand in for the standard map and deck.
pub const MAP_FILE: &str = "RoboRaceMap.txt";
pub const CARDS_FILE: &str = "RoboRaceCards.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Gentle,
    Tricky,
    Fierce,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Tricky, Self::Fierce];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Gentle => "Gentle",
            Self::Tricky => "Tricky",
            Self::Fierce => "Fierce",
        }
    }
}

pub struct BundledMap {
    pub name: &'static str,
    pub grade: Grade,
    pub idea: &'static str,
    pub text: &'static str,
}

/// The standard map first.
pub const MAPS: [BundledMap; 8] = [
    BundledMap {
        name: "Foundry",
        grade: Grade::Gentle,
        idea: "The standard map, with every kind of square.",
        text: include_str!("../../../data/RoboRaceMap.txt"),
    },
    BundledMap {
        name: "Workshop",
        grade: Grade::Gentle,
        idea: "Small and gentle: a first race.",
        text: include_str!("../../../data/maps/Workshop.txt"),
    },
    BundledMap {
        name: "Carousel",
        grade: Grade::Tricky,
        idea: "Two rings of belts run opposite ways.",
        text: include_str!("../../../data/maps/Carousel.txt"),
    },
    BundledMap {
        name: "Clockwork",
        grade: Grade::Tricky,
        idea: "Gears everywhere: mind which way you will face.",
        text: include_str!("../../../data/maps/Clockwork.txt"),
    },
    BundledMap {
        name: "Sinkholes",
        grade: Grade::Fierce,
        idea: "Narrow lanes between pits, where one shove decides.",
        text: include_str!("../../../data/maps/Sinkholes.txt"),
    },
    BundledMap {
        name: "Turnstiles",
        grade: Grade::Tricky,
        idea: "One-way walls let you in, but not back.",
        text: include_str!("../../../data/maps/Turnstiles.txt"),
    },
    BundledMap {
        name: "Crossfire",
        grade: Grade::Fierce,
        idea: "Dash across laser fields from cover to cover.",
        text: include_str!("../../../data/maps/Crossfire.txt"),
    },
    BundledMap {
        name: "Grand Tour",
        grade: Grade::Fierce,
        idea: "A long race on winding belts, past pushers.",
        text: include_str!("../../../data/maps/GrandTour.txt"),
    },
];

impl BundledMap {
    pub fn load(&self) -> Named<Board> {
        Named::new(self.name, map::read(self.text).expect("the tests read every bundled map").value)
    }
}

/// The standard 11×11 map, which has every kind of square.
pub fn standard_map() -> Board {
    std::sync::Arc::unwrap_or_clone(MAPS[0].load().value)
}

/// The lab's deck of 81 cards.
pub fn standard_deck() -> Deck {
    cards::read(include_str!("../../../data/RoboRaceCards.txt")).expect("the tests read the bundled deck").value
}

/// The lab's game: two people, the standard map and deck, no house rules.
pub fn standard_setup(seed: u64) -> Setup {
    let (seats, deck) = (Player::BOTH.map(Seat::usual), Named::new("Standard", standard_deck()));
    Setup { seats, map: MAPS[0].load(), deck, rules: HouseRules::default(), seed }
}
