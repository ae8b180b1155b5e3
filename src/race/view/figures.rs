//! Robots, flags, hearts and badges, put together from their art. The players differ in shape as well as in colour.

use egui::{Color32, Vec2, vec2};

use crate::common::svg::{Art, art};
use crate::rules::Player;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{CREAM, INK, Palette, in_livery};

pub const BURST: Art = art!("marks/burst");
pub const SPARK: Art = art!("marks/spark");
pub const SMOKE: Art = art!("robots/smoke");
pub const CROWN: Art = art!("marks/crown");

/// The art in which the players differ.
struct Kit {
    chassis: Art,
    body: Art,
    head: Art,
    eyes: Art,
    pupils: Art,
    broken_eye: Art,
    happy: Art,
    dazed: Art,
    ghost: Art,
    pennant: Art,
    start: Art,
    lamp: Art,
    token: Art,
}

macro_rules! kit {
    ($colour:literal) => {
        Kit {
            chassis: art!(concat!("robots/", $colour, "-chassis")),
            body: art!(concat!("robots/", $colour, "-body")),
            head: art!(concat!("robots/", $colour, "-head")),
            eyes: art!(concat!("robots/", $colour, "-eyes")),
            pupils: art!(concat!("robots/", $colour, "-pupils")),
            broken_eye: art!(concat!("robots/", $colour, "-broken-eye")),
            happy: art!(concat!("robots/", $colour, "-happy")),
            dazed: art!(concat!("robots/", $colour, "-out")),
            ghost: art!(concat!("robots/", $colour, "-ghost")),
            pennant: art!(concat!("squares/flag-", $colour)),
            start: art!(concat!("squares/start-", $colour)),
            lamp: art!(concat!("marks/lamp-", $colour)),
            token: art!(concat!("marks/token-", $colour)),
        }
    };
}

fn kit(player: Player) -> Kit {
    match player {
        Player::One => kit!("blue"),
        Player::Two => kit!("orange"),
        Player::Three => kit!("green"),
        Player::Four => kit!("pink"),
    }
}

/// −1 for the players whose things go on the left, and 1 for those on the right.
pub fn side_of(player: Player) -> f32 {
    if matches!(player, Player::One | Player::Three) { -1.0 } else { 1.0 }
}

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
        pen.art(kit(self.player).chassis);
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
        pen.art(kit(self.player).body);
        self.head(pen.moved([0.0, -0.2]).scaled(0.78), vec2(-0.8 * side_of(self.player), 0.0));
    }

    /// It is about 0.6 of the pen's square across. `gaze` is at most 1 long.
    pub fn head(self, pen: Pen, gaze: Vec2) {
        let kit = kit(self.player);
        pen.art(kit.head);
        let eyes = pen.moved((gaze * 0.028).into());
        let is_failing = self.wear == Wear::Failing;
        match (self.player, self.mood) {
            (_, Mood::Happy) => pen.art(kit.happy),
            (_, Mood::Dazed) => pen.art(kit.dazed),
            // Orange has one large eye, under a lid.
            (Player::Two, Mood::Alert) if is_failing => eyes.art(kit.broken_eye),
            (Player::Two, Mood::Alert) => {
                eyes.art(kit.eyes);
                eyes.moved((gaze * 0.055).into()).art(kit.pupils);
                eyes.art(art!("robots/orange-lid"));
            }
            (_, Mood::Alert) => {
                eyes.art(kit.eyes);
                eyes.moved((gaze * 0.026).into()).art(kit.pupils);
                if is_failing {
                    eyes.art(kit.broken_eye);
                }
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

/// A hollow robot that faces up the pen, where one would come to stand.
pub fn ghost(pen: Pen, player: Player) {
    pen.art(kit(player).ghost);
}

/// A destination, on its chequered pad.
pub fn flag(pen: Pen, player: Player) {
    pen.art(in_livery(art!("squares/flag-pad"), player));
    pennant(pen, player);
}

/// Each player's flag has a shape of its own.
pub fn pennant(pen: Pen, player: Player) {
    pen.art(kit(player).pennant);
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
    pen.art(kit(player).lamp);
}

/// Marks where a robot started, or would reboot.
pub fn home(pen: Pen, player: Player) {
    pen.art(kit(player).start);
}

/// A number on a player's shape.
pub fn token(pen: Pen, player: Player, number: usize) {
    pen.art(kit(player).token);
    pen.text([0.0, 0.0], number, 0.58, Color32::WHITE);
}

/// A player's own number, on a plate that fills the pen. It is plain, so as not to be taken for a step's [`token`].
pub fn number_plate(pen: Pen, player: Player) {
    pen.disc([0.0, 0.0], 0.5, INK);
    pen.disc([0.0, 0.0], 0.42, CREAM);
    pen.text([0.0, 0.0], player.number(), 0.74, INK);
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
