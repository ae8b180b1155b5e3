//! Who plays at one place of a table.

use super::strength::Strength;
use crate::common::player::{ByPlayer, Player};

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
            ("", Player::Three) => "Player 3",
            ("", Player::Four) => "Player 4",
            (name, _) => name,
        };
        Self { name: name.to_owned(), computer }
    }

    /// A person named after their colour.
    pub fn usual(player: impl Into<Player>) -> Self {
        Self::new(player.into(), "", None)
    }

    /// The seats as a form has them, with names that a log can tell apart.
    pub fn pair(names: ByPlayer<&str>, computers: ByPlayer<Option<Strength>>) -> ByPlayer<Self> {
        let mut seats = ByPlayer::from_fn(|player| Self::new(player, names[player], computers[player]));
        let first = &seats[Player::One].name;
        if *first == seats[Player::Two].name {
            let stem: String = first.chars().take(Self::LONGEST_NAME - 2).collect();
            seats[Player::Two].name = format!("{stem} {}", if first.ends_with('2') { 'B' } else { '2' });
        }
        seats
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_are_told_apart_within_the_limit() {
        let long = "x".repeat(28) + " 2";
        for names in [["Ann", " Ann "], ["Orange", ""], [&long, &long]] {
            let [one, two] = Seat::pair(names.into(), ByPlayer::same(None)).into_pair();
            assert!(one.name != two.name && two.name.len() <= Seat::LONGEST_NAME, "{two:?}");
        }
    }
}
