//! The maps and the deck that are built into the programs.

use strum::{EnumIter, IntoStaticStr};

use crate::common::player::{ByPlayer, Headcount};
use crate::play::seat::Seat;
use crate::race::files::record::{Named, Setup};
use crate::race::files::{cards, map};
use crate::rules::{Board, Deck, HouseRules};

/// The lab's names for the files that stand in for the standard map and deck.
pub const MAP_FILE: &str = "RoboRaceMap.txt";
pub const CARDS_FILE: &str = "RoboRaceCards.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Grade {
    Gentle,
    Tricky,
    Fierce,
}

impl Grade {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

pub struct BundledMap {
    pub name: &'static str,
    pub grade: Grade,
    pub idea: &'static str,
    pub text: &'static str,
}

/// The standard map first.
pub const MAPS: [BundledMap; 20] = [
    BundledMap {
        name: "Foundry",
        grade: Grade::Gentle,
        idea: "Every kind of square, and belts that bring the robots to the middle.",
        text: include_str!("../../../data/RoboRaceMap.txt"),
    },
    BundledMap {
        name: "Workshop",
        grade: Grade::Gentle,
        idea: "Four small rooms round one open floor: a first race.",
        text: include_str!("../../../data/maps/Workshop.txt"),
    },
    BundledMap {
        name: "Funnel",
        grade: Grade::Gentle,
        idea: "Belts along every wall sweep the robots into the middle.",
        text: include_str!("../../../data/maps/Funnel.txt"),
    },
    BundledMap {
        name: "Crossroads",
        grade: Grade::Gentle,
        idea: "Four walled belts meet at one crossing.",
        text: include_str!("../../../data/maps/Crossroads.txt"),
    },
    BundledMap {
        name: "Carousel",
        grade: Grade::Gentle,
        idea: "Ride a ring of belts, and step off at the right moment.",
        text: include_str!("../../../data/maps/Carousel.txt"),
    },
    BundledMap {
        name: "Courtyard",
        grade: Grade::Gentle,
        idea: "An open yard with four wide doors, and gears to turn you for free.",
        text: include_str!("../../../data/maps/Courtyard.txt"),
    },
    BundledMap {
        name: "Twin Gates",
        grade: Grade::Gentle,
        idea: "One wall across the floor, and two narrow gates to choose from.",
        text: include_str!("../../../data/maps/TwinGates.txt"),
    },
    BundledMap {
        name: "Clockwork",
        grade: Grade::Tricky,
        idea: "Gears everywhere: mind which way you will face.",
        text: include_str!("../../../data/maps/Clockwork.txt"),
    },
    BundledMap {
        name: "Pinball",
        grade: Grade::Tricky,
        idea: "Pushers on every side knock you towards the middle.",
        text: include_str!("../../../data/maps/Pinball.txt"),
    },
    BundledMap {
        name: "Hourglass",
        grade: Grade::Tricky,
        idea: "Fenced pits squeeze the floor to a narrow waist.",
        text: include_str!("../../../data/maps/Hourglass.txt"),
    },
    BundledMap {
        name: "Turnstiles",
        grade: Grade::Tricky,
        idea: "One-way walls let you into the hall, and out only by its four doors.",
        text: include_str!("../../../data/maps/Turnstiles.txt"),
    },
    BundledMap {
        name: "The Bridge",
        grade: Grade::Tricky,
        idea: "A single railed bridge crosses the chasm.",
        text: include_str!("../../../data/maps/TheBridge.txt"),
    },
    BundledMap {
        name: "Backwash",
        grade: Grade::Tricky,
        idea: "Belts wash you back from a trench that has only one gap.",
        text: include_str!("../../../data/maps/Backwash.txt"),
    },
    BundledMap {
        name: "Citadel",
        grade: Grade::Tricky,
        idea: "Ride in through a gate of the keep, and find your way out of the far side.",
        text: include_str!("../../../data/maps/Citadel.txt"),
    },
    BundledMap {
        name: "Sinkholes",
        grade: Grade::Fierce,
        idea: "Narrow lanes between pits, where one shove decides.",
        text: include_str!("../../../data/maps/Sinkholes.txt"),
    },
    BundledMap {
        name: "Crossfire",
        grade: Grade::Fierce,
        idea: "Two lines of lasers cross the floor: dash over them, and never stop on one.",
        text: include_str!("../../../data/maps/Crossfire.txt"),
    },
    BundledMap {
        name: "Island",
        grade: Grade::Fierce,
        idea: "Open ground between four bays of pits, with nowhere to hide.",
        text: include_str!("../../../data/maps/Island.txt"),
    },
    BundledMap {
        name: "Gauntlet",
        grade: Grade::Fierce,
        idea: "The way across is a corridor lined with lasers and pushers.",
        text: include_str!("../../../data/maps/Gauntlet.txt"),
    },
    BundledMap {
        name: "Express",
        grade: Grade::Fierce,
        idea: "Long belts run past banks of lasers to the middle.",
        text: include_str!("../../../data/maps/Express.txt"),
    },
    BundledMap {
        name: "Grand Tour",
        grade: Grade::Fierce,
        idea: "A long race on winding belts, with pushers at the crossing.",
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
    let seats = ByPlayer::from_fn(Headcount::Two, Seat::usual);
    let deck = Named::new("Standard", standard_deck());
    Setup { seats, map: MAPS[0].load(), deck, rules: HouseRules::default(), seed }
}
