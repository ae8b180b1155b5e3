//! The robots, put together from their art. The players differ in shape as well as in colour.

use strum::EnumIter;

use crate::common::livery::in_livery;
use crate::common::svg::{Art, Layer, Spot, art};
use crate::race::podium::Finish;
use crate::rules::{GameState, Phase, Player, Victory};

pub const BURST: Art = art!("marks/burst");
pub const SPARK: Art = art!("marks/spark");
const SMOKE: Art = art!("robots/smoke");
pub const CROWN: Art = art!("marks/crown");

/// The art in which the players differ.
pub struct Kit {
    pub chassis: Art,
    pub glow: Art,
    body: Art,
    head: Art,
    eyes: Art,
    pupils: Art,
    broken_eye: Art,
    happy: Art,
    dazed: Art,
    pub ghost: Art,
    pub pennant: Art,
    pub start: Art,
    pub lamp: Art,
    pub token: Art,
}

macro_rules! kit {
    ($colour:literal, $player:expr) => {
        Kit {
            chassis: art!(concat!("robots/", $colour, "-chassis")),
            glow: in_livery(art!("robots/glow"), $player),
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

pub fn kit(player: Player) -> Kit {
    match player {
        Player::One => kit!("blue", player),
        Player::Two => kit!("orange", player),
        Player::Three => kit!("green", player),
        Player::Four => kit!("pink", player),
    }
}

/// −1 for the players whose things go on the left, and 1 for those on the right.
pub(super) fn side_of(player: Player) -> f32 {
    if matches!(player, Player::One | Player::Three) { -1.0 } else { 1.0 }
}

/// How battered a robot looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Wear {
    Sound,
    Dented,
    Failing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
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

    /// How a player's robot looks in that game, with that much health.
    pub fn in_race(game: &GameState, player: Player, health: i32) -> Self {
        let rules = game.arena().rules;
        let mood = match game.phase() {
            Phase::Over(outcome) if outcome.winner() == player => Mood::Happy,
            Phase::Over(outcome) if outcome.by() != Victory::Destination => Mood::Dazed,
            _ if health < rules.least_health() => Mood::Dazed,
            _ => Mood::Alert,
        };
        Self::new(player).with_health(health, rules.health.into()).with_mood(mood)
    }

    pub fn on_podium(player: Player, finish: Finish) -> Self {
        Self::new(player).with_mood(match finish {
            Finish::Won => Mood::Happy,
            Finish::Left(_) => Mood::Dazed,
            Finish::ShortOfFlag(_) | Finish::ShortOfPad(_) => Mood::Alert,
        })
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

    /// The head of a robot that is seen from above. Only the chassis turns: the head stays upright, and its eyes follow.
    pub fn head_from_above(self, spot: Spot, heading: [f32; 2]) -> Vec<Layer> {
        let [x, y] = heading;
        self.head_at(spot.moved(x * -0.07, y * -0.07 - 0.03).scaled(1.06), heading)
    }

    /// The whole robot from the front, looking toward the middle of the screen.
    pub fn whole_body(self) -> Vec<Layer> {
        let mut layers = vec![Spot::CENTRE.put(kit(self.player).body)];
        layers.extend(self.head_at(Spot::CENTRE.moved(0.0, -0.2).scaled(0.78), [-0.8 * side_of(self.player), 0.0]));
        layers
    }

    /// It is about 0.6 of a square across. The gaze is at most 1 long.
    pub fn head_at(self, spot: Spot, [gaze_x, gaze_y]: [f32; 2]) -> Vec<Layer> {
        let kit = kit(self.player);
        let eyes = spot.moved(gaze_x * 0.028, gaze_y * 0.028);
        let pupils = |reach: f32| eyes.moved(gaze_x * reach, gaze_y * reach).put(kit.pupils);
        let is_failing = self.wear == Wear::Failing;
        let mut layers = vec![spot.put(kit.head)];
        match (self.player, self.mood) {
            (_, Mood::Happy) => layers.push(spot.put(kit.happy)),
            (_, Mood::Dazed) => layers.push(spot.put(kit.dazed)),
            // Orange has one large eye, under a lid.
            (Player::Two, Mood::Alert) if is_failing => layers.push(eyes.put(kit.broken_eye)),
            (Player::Two, Mood::Alert) => {
                layers.extend([eyes.put(kit.eyes), pupils(0.055), eyes.put(art!("robots/orange-lid"))])
            }
            (_, Mood::Alert) => {
                layers.extend([eyes.put(kit.eyes), pupils(0.026)]);
                layers.extend(is_failing.then(|| eyes.put(kit.broken_eye)));
            }
        }
        if self.wear >= Wear::Dented {
            layers.push(spot.put(art!("robots/dents")));
        }
        if is_failing {
            layers.push(spot.moved(-0.3, -0.28).scaled(0.85).put(SMOKE));
            layers.push(spot.moved(0.31, -0.17).scaled(0.2).put(SPARK));
        }
        layers
    }
}
