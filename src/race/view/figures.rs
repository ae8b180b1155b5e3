//! Robots, flags, hearts and badges, put together from their art. The players differ in shape as well as in colour.

use egui::{Color32, Vec2, vec2};

use crate::common::svg::{Art, art};
use crate::rules::Player;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{Palette, in_livery};

pub const BURST: Art = art!("marks/burst");
pub const SPARK: Art = art!("marks/spark");
pub const SMOKE: Art = art!("robots/smoke");
pub const CROWN: Art = art!("marks/crown");

/// How battered a robot looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wear {
    Sound,
    Dented,
    Failing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Alert,
    Happy,
    /// Knocked out, fallen, or wincing at a blow.
    Dazed,
}

/// How a robot looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub player: Player,
    pub wear: Wear,
    pub mood: Mood,
}

impl Figure {
    pub fn new(player: Player) -> Self {
        Self { player, wear: Wear::Sound, mood: Mood::Alert }
    }

    pub fn with_health(self, health: i32, full: i32) -> Self {
        let wear = match health as f32 / full.max(1) as f32 {
            ..=0.41 => Wear::Failing,
            ..=0.81 => Wear::Dented,
            _ => Wear::Sound,
        };
        Self { wear, ..self }
    }

    pub fn with_mood(self, mood: Mood) -> Self {
        Self { mood, ..self }
    }

    /// Seen from above, facing up the pen. Only the chassis turns: the head stays upright, and its eyes follow.
    pub fn draw(self, pen: Pen) {
        pen.art([art!("robots/blue-chassis"), art!("robots/orange-chassis")][self.player]);
        let heading = pen.heading();
        let neck = heading * -0.07 + vec2(0.0, -0.03);
        self.head(pen.upright().moved(neck.into()).scaled(1.06), heading);
    }

    /// The pool of light in which it stands.
    pub fn glow(self, pen: Pen) {
        pen.upright().art(in_livery(art!("robots/glow"), self.player));
    }

    /// The whole robot from the front, looking toward the middle of the screen.
    pub fn portrait(self, pen: Pen) {
        pen.art([art!("robots/blue-body"), art!("robots/orange-body")][self.player]);
        self.head(pen.moved([0.0, -0.2]).scaled(0.78), vec2([0.8, -0.8][self.player], 0.0));
    }

    /// It is about 0.6 of the pen's square across. `gaze` is at most 1 long.
    pub fn head(self, pen: Pen, gaze: Vec2) {
        pen.art([art!("robots/blue-head"), art!("robots/orange-head")][self.player]);
        let eyes = pen.moved((gaze * 0.028).into());
        let pupils = eyes.moved((gaze * [0.026, 0.055][self.player]).into());
        let is_failing = self.wear == Wear::Failing;
        match (self.player, self.mood) {
            (Player::One, Mood::Happy) => pen.art(art!("robots/blue-happy")),
            (Player::Two, Mood::Happy) => pen.art(art!("robots/orange-happy")),
            (Player::One, Mood::Dazed) => pen.art(art!("robots/blue-out")),
            (Player::Two, Mood::Dazed) => pen.art(art!("robots/orange-out")),
            (Player::One, Mood::Alert) => {
                eyes.art(art!("robots/blue-eyes"));
                pupils.art(art!("robots/blue-pupils"));
                if is_failing {
                    eyes.art(art!("robots/blue-broken-eye"));
                }
            }
            (Player::Two, Mood::Alert) if is_failing => eyes.art(art!("robots/orange-broken-eye")),
            (Player::Two, Mood::Alert) => {
                eyes.art(art!("robots/orange-eye"));
                pupils.art(art!("robots/orange-pupil"));
                eyes.art(art!("robots/orange-lid"));
            }
        }
        if self.wear >= Wear::Dented {
            pen.art(art!("robots/dents"));
        }
        if is_failing {
            pen.moved([-0.3, -0.28]).scaled(0.85).art(SMOKE);
            pen.moved([0.31, -0.17]).scaled(0.2).art(SPARK);
        }
    }
}

/// A sound robot that faces up the pen.
pub fn robot(pen: Pen, player: Player, _colours: &Palette) {
    Figure::new(player).draw(pen);
}

/// A hollow robot that faces up the pen, where one would come to stand.
pub fn ghost(pen: Pen, player: Player) {
    pen.art([art!("robots/blue-ghost"), art!("robots/orange-ghost")][player]);
}

/// A destination, on its chequered pad.
pub fn flag(pen: Pen, player: Player, _colours: &Palette) {
    pen.art(in_livery(art!("squares/flag-pad"), player));
    pennant(pen, player);
}

/// Player 1's flag is square, and player 2's pointed.
pub fn pennant(pen: Pen, player: Player) {
    pen.art([art!("squares/flag-blue"), art!("squares/flag-orange")][player]);
}

/// Laid over a flag that does not count until its robot has passed the pad.
pub fn lock(pen: Pen) {
    pen.art(art!("squares/flag-lock"));
}

/// A pin with a robot's face on it, which points at the pen's centre.
pub fn goal_pin(pen: Pen, player: Player) {
    let pin = pen.moved([0.0, -0.22]);
    pin.art(in_livery(art!("marks/goal"), player));
    Figure::new(player).head(pin.moved([0.0, -0.045]).scaled(0.33), Vec2::ZERO);
}

/// Lit on the pad for a robot that has passed it.
pub fn lamp(pen: Pen, player: Player) {
    pen.art([art!("marks/lamp-blue"), art!("marks/lamp-orange")][player]);
}

/// Marks where a robot started, or would reboot.
pub fn home(pen: Pen, player: Player) {
    pen.art([art!("squares/start-blue"), art!("squares/start-orange")][player]);
}

/// A number on a player's shape.
pub fn token(pen: Pen, player: Player, number: usize) {
    pen.art([art!("marks/token-blue"), art!("marks/token-orange")][player]);
    pen.text([0.0, 0.0], number, 0.58, Color32::WHITE);
}

/// A heart that is whole at 1 and gone at 0. In between it breaks, and its halves fall away.
pub fn heart(pen: Pen, life: f32) {
    if life >= 1.0 {
        return pen.art(art!("marks/heart"));
    }
    pen.art(art!("marks/heart-empty"));
    if life > 0.0 {
        let gone = 1.0 - life;
        for side in [-1.0, 1.0] {
            let half = pen.moved([side * gone * 0.45, gone * gone * 0.9 - gone * 0.3]).turned(side * gone * 0.5);
            half.grown(1.25).faded(life * 2.5).squashed(-side).art(art!("marks/heart-half"));
        }
    }
}

/// What a card would bring, as a small round picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Wins,
    /// It hurts the other robot.
    Hits,
    PassesPad,
    /// It depends on the reply.
    Unsure,
    Warning,
    /// It costs health.
    Hurts,
    Reboots,
    /// A fall, a knockout or a lost race.
    Fatal,
}

impl Badge {
    pub fn draw(self, pen: Pen) {
        pen.art(match self {
            Self::Wins => art!("marks/win"),
            Self::Hits => art!("marks/hit"),
            Self::PassesPad => art!("marks/passed"),
            Self::Unsure => art!("marks/unsure"),
            Self::Warning => art!("marks/warning"),
            Self::Hurts => art!("marks/hurt"),
            Self::Reboots => art!("marks/reboot"),
            Self::Fatal => art!("marks/danger"),
        });
    }

    /// The colour of the words that go with it, on a panel.
    pub fn ink(self, colours: &Palette) -> Color32 {
        match self {
            Self::Wins | Self::Hits | Self::PassesPad => colours.good,
            Self::Unsure => colours.weak,
            Self::Warning => colours.warning,
            Self::Hurts | Self::Reboots | Self::Fatal => colours.bad,
        }
    }
}
