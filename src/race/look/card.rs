//! A card's art, and the badge that says what it would bring.

use strum::EnumIter;

use crate::common::livery::in_livery;
use crate::common::svg::{Art, Layer, Paint, Spot, art};
use crate::race::forecast::{Fact, Outlook};
use crate::rules::{CardAction, Player};

const PALE_BLUE: Paint = Paint { name: "pale blue", swaps: &[("#A5DBFF", "#F2FAFF"), ("#38A5FF", "#A5DBFF")] };
const PALE_ORANGE: Paint =
    Paint { name: "pale orange", swaps: &[("#A5DBFF", "#FFF4E4"), ("#38A5FF", "#FFC98A"), ("#10345F", "#5A2406")] };
const PALE_GREEN: Paint =
    Paint { name: "pale green", swaps: &[("#A5DBFF", "#F0FFE8"), ("#38A5FF", "#9BEA7C"), ("#10345F", "#06331A")] };
const PALE_PINK: Paint =
    Paint { name: "pale pink", swaps: &[("#A5DBFF", "#FFFFFF"), ("#38A5FF", "#FFE0F1"), ("#10345F", "#561239")] };

pub fn card_back(owner: Player) -> Art {
    in_livery(art!("cards/back"), owner)
}

/// The paper and the arrow. The words are set over them.
pub fn card_face(action: CardAction, owner: Player) -> [Layer; 2] {
    let paper = Spot::CENTRE.put(in_livery(art!("cards/face"), owner));
    [paper, arrow(Spot::CENTRE.moved(0.0, -0.03).scaled(0.94), action, owner)]
}

/// A shaft has a part for each square, and one that points back is paler.
pub fn arrow(spot: Spot, action: CardAction, owner: Player) -> Layer {
    let arrow = match (action.steps().abs(), action.quarter_turns()) {
        (1, _) => art!("cards/drive-1"),
        (2, _) => art!("cards/drive-2"),
        (3, _) => art!("cards/drive-3"),
        (_, 2) => art!("cards/turn-around"),
        _ => art!("cards/turn"),
    };
    if action.steps() >= 0 {
        return spot.mirrored_if(action.quarter_turns() < 0).put(in_livery(arrow, owner));
    }
    let pale = match owner {
        Player::One => &PALE_BLUE,
        Player::Two => &PALE_ORANGE,
        Player::Three => &PALE_GREEN,
        Player::Four => &PALE_PINK,
    };
    spot.turned(2.0).put(arrow.repainted(pale))
}

/// Where a drive's number of squares goes in the arrow's head, and whether it is white.
pub fn steps_spot(action: CardAction, owner: Player) -> Option<(Spot, bool)> {
    let steps = action.steps();
    let head = 0.02 + 0.043 * f32::from(steps.abs());
    // Green's forward arrow is too dark for ink.
    let is_white = owner == Player::Three && steps > 0;
    (steps != 0).then(|| (Spot::CENTRE.moved(0.0, -0.03 - head * f32::from(steps.signum())), is_white))
}

/// As it is printed at the foot of the card.
pub fn short_name(action: CardAction) -> &'static str {
    action.name().trim_end_matches(" 90")
}

/// What a card would bring, as a small round picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Badge {
    Wins,
    /// It hurts another robot.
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
    /// The picture for a card's gravest prospect.
    pub fn of(outlook: &Outlook) -> Option<Self> {
        let gravest = outlook.prospects.first()?;
        Some(match gravest.fact {
            fact if !gravest.is_certain && fact.is_good() => Self::Unsure,
            _ if !gravest.is_certain => Self::Warning,
            Fact::Falls | Fact::KnockedOut | Fact::Outraced => Self::Fatal,
            Fact::Wins => Self::Wins,
            Fact::Reboots => Self::Reboots,
            Fact::Hurt => Self::Hurts,
            Fact::PassesPad => Self::PassesPad,
            Fact::TheyReboot | Fact::HitsThem => Self::Hits,
        })
    }

    pub fn art(self) -> Art {
        match self {
            Self::Wins => art!("marks/win"),
            Self::Hits => art!("marks/hit"),
            Self::PassesPad => art!("marks/passed"),
            Self::Unsure => art!("marks/unsure"),
            Self::Warning => art!("marks/warning"),
            Self::Hurts => art!("marks/hurt"),
            Self::Reboots => art!("marks/reboot"),
            Self::Fatal => art!("marks/danger"),
        }
    }
}
