//! The players' colours in the art.

use super::player::Player;
use super::svg::{Art, Paint};

/// Art that was drawn in player 1's colours, in a player's own.
pub fn in_livery(art: Art, player: impl Into<Player>) -> Art {
    const ORANGE: Paint = Paint {
        name: "orange",
        swaps: &[("#A5DBFF", "#FFC98A"), ("#38A5FF", "#FF8A24"), ("#175CB0", "#AD4509"), ("#10345F", "#5A2406")],
    };
    const GREEN: Paint = Paint {
        name: "green",
        swaps: &[("#A5DBFF", "#9BEA7C"), ("#38A5FF", "#0A8034"), ("#175CB0", "#075C26"), ("#10345F", "#06331A")],
    };
    const PINK: Paint = Paint {
        name: "pink",
        swaps: &[("#A5DBFF", "#FFE0F1"), ("#38A5FF", "#FFB4DE"), ("#175CB0", "#B52A7C"), ("#10345F", "#561239")],
    };
    match player.into() {
        Player::One => art,
        Player::Two => art.repainted(&ORANGE),
        Player::Three => art.repainted(&GREEN),
        Player::Four => art.repainted(&PINK),
    }
}
