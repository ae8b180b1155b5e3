//! Who plays at one place of a table.

use super::strength::Strength;
use crate::common::player::{ByPlayer, Player};
use crate::common::words::list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    /// `None` for a person.
    pub computer: Option<Strength>,
}

impl Seat {
    pub const LONGEST_NAME: usize = 30;

    /// The name is made to fit on one short line, and a blank one becomes the player's colour.
    pub fn new(player: Player, name: &str, computer: Option<Strength>) -> Self {
        let plain: String = name.trim().chars().filter(|c| !c.is_control()).take(Self::LONGEST_NAME).collect();
        let name = match (plain.trim(), player) {
            ("", Player::One) => "Blue",
            ("", Player::Two) => "Orange",
            ("", Player::Three) => "Green",
            ("", Player::Four) => "Pink",
            (name, _) => name,
        };
        Self { name: name.to_owned(), computer }
    }

    /// A person named after their colour.
    pub fn usual(player: impl Into<Player>) -> Self {
        Self::new(player.into(), "", None)
    }

    /// The seats as a form has them, with names that a log can tell apart.
    pub fn all(names: ByPlayer<&str>, computers: ByPlayer<Option<Strength>>) -> ByPlayer<Self> {
        let mut seats = ByPlayer::from_fn(names.count(), |player| Self::new(player, names[player], computers[player]));
        for player in names.players() {
            let stem: String = seats[player].name.chars().take(Self::LONGEST_NAME - 2).collect();
            let mut number = 1;
            while seats.find(|seat| seat.name == seats[player].name) != Some(player) {
                number += 1;
                seats[player].name = format!("{stem} {number}");
            }
        }
        seats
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
            let seats = Seat::all(names, names.map(|_| None));
            let unlike: std::collections::HashSet<&String> = seats.iter().map(|seat| &seat.name).collect();
            assert_eq!(unlike.len(), names.count().get(), "{seats:?}");
            assert!(unlike.iter().all(|name| name.len() <= Seat::LONGEST_NAME));
        }
    }
}
