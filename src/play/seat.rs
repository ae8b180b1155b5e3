//! Who plays at one place of a table.

use strum::IntoEnumIterator;

use super::strength::Strength;
use crate::common::player::{ByPlayer, Player};
use crate::common::text::sets_direction;
use crate::common::words::list;

/// Who makes a seat's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// Somebody at the window's mouse.
    Person,
    /// Somebody at a device of their own.
    Guest,
    Computer(Strength),
}

/// `None` stands for a person.
impl From<Option<Strength>> for Holder {
    fn from(computer: Option<Strength>) -> Self {
        computer.map_or(Self::Person, Self::Computer)
    }
}

impl Holder {
    /// The word used in settings and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Guest => "guest",
            Self::Computer(level) => level.name(),
        }
    }

    /// Everyone who can hold a seat at a race.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Person, Self::Guest].into_iter().chain(Strength::iter().map(Self::Computer))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|holder| holder.name().eq_ignore_ascii_case(name.trim()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub holder: Holder,
}

impl Seat {
    pub const LONGEST_NAME: usize = 30;

    /// The name is made to fit on one short line, and a blank one becomes the player's colour.
    pub fn new(player: Player, name: &str, holder: impl Into<Holder>) -> Self {
        let letters = name.trim().chars().filter(|&letter| !letter.is_control() && !sets_direction(letter));
        let plain: String = letters.take(Self::LONGEST_NAME).collect();
        let name = match (plain.trim(), player) {
            ("", Player::One) => "Blue",
            ("", Player::Two) => "Orange",
            ("", Player::Three) => "Green",
            ("", Player::Four) => "Pink",
            (name, _) => name,
        };
        Self { name: name.to_owned(), holder: holder.into() }
    }

    /// A person named after their colour.
    pub fn usual(player: impl Into<Player>) -> Self {
        Self::new(player.into(), "", Holder::Person)
    }

    /// The seats as a form has them, with names that a log can tell apart.
    pub fn all(names: ByPlayer<&str>, holders: ByPlayer<impl Into<Holder> + Copy>) -> ByPlayer<Self> {
        let mut seats = ByPlayer::from_fn(names.count(), |player| Self::new(player, names[player], holders[player]));
        for player in names.players() {
            seats[player] = seats[player].clone().unlike(&seats.as_slice()[..player as usize]);
        }
        seats
    }

    /// With a number after its name, if one of `others` has that name.
    #[must_use]
    pub fn unlike(mut self, others: &[Self]) -> Self {
        let stem: String = self.name.chars().take(Self::LONGEST_NAME - 2).collect();
        let mut number = 1;
        while others.iter().any(|other| other.name == self.name) {
            number += 1;
            self.name = format!("{stem} {number}");
        }
        self
    }

    pub fn computer(&self) -> Option<Strength> {
        if let Holder::Computer(level) = self.holder { Some(level) } else { None }
    }

    pub fn is_guests(&self) -> bool {
        self.holder == Holder::Guest
    }
}

/// Such as "Blue against Orange", or "Blue, Orange and Green".
pub fn line_up(names: ByPlayer<&str>) -> String {
    if names.count().is_crowd() { list(names.as_slice()) } else { names.as_slice().join(" against ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_are_told_apart_within_the_limit() {
        let long = "x".repeat(28) + " 2";
        for names in [&["Ann", " Ann "][..], &["Orange", ""], &[&long, &long], &["Ann", "Ann", "Ann 2", "Ann"]] {
            let names = ByPlayer::from_list(names).unwrap();
            let seats = Seat::all(names, names.map(|_| Holder::Person));
            let unlike: std::collections::HashSet<&String> = seats.iter().map(|seat| &seat.name).collect();
            assert_eq!(unlike.len(), names.count().get(), "{seats:?}");
            assert!(unlike.iter().all(|name| name.len() <= Seat::LONGEST_NAME));
        }
    }
}
