//! The players' colours, for the window and the art alike.

use super::player::Player;
use super::svg::{Art, Paint};

/// Each is spelled as it is in the art's files.
pub struct Shades {
    pub pale: &'static str,
    pub main: &'static str,
    pub deep: &'static str,
    pub darkest: &'static str,
}

const BLUE: Shades = Shades { pale: "#A5DBFF", main: "#38A5FF", deep: "#175CB0", darkest: "#10345F" };
const ORANGE: Shades = Shades { pale: "#FFC98A", main: "#FF8A24", deep: "#AD4509", darkest: "#5A2406" };
const GREEN: Shades = Shades { pale: "#9BEA7C", main: "#0A8034", deep: "#075C26", darkest: "#06331A" };
const PINK: Shades = Shades { pale: "#FFE0F1", main: "#FFB4DE", deep: "#B52A7C", darkest: "#561239" };

impl Shades {
    #[cfg(feature = "gui")]
    pub const fn of(player: Player) -> Self {
        match player {
            Player::One => BLUE,
            Player::Two => ORANGE,
            Player::Three => GREEN,
            Player::Four => PINK,
        }
    }

    const fn in_place_of_blue(self) -> [(&'static str, &'static str); 4] {
        [(BLUE.pale, self.pale), (BLUE.main, self.main), (BLUE.deep, self.deep), (BLUE.darkest, self.darkest)]
    }
}

/// Art that was drawn in player 1's colours, in a player's own.
pub fn in_livery(art: Art, player: impl Into<Player>) -> Art {
    const IN_ORANGE: Paint = Paint { name: "orange", swaps: &ORANGE.in_place_of_blue() };
    const IN_GREEN: Paint = Paint { name: "green", swaps: &GREEN.in_place_of_blue() };
    const IN_PINK: Paint = Paint { name: "pink", swaps: &PINK.in_place_of_blue() };
    match player.into() {
        Player::One => art,
        Player::Two => art.repainted(&IN_ORANGE),
        Player::Three => art.repainted(&IN_GREEN),
        Player::Four => art.repainted(&IN_PINK),
    }
}
