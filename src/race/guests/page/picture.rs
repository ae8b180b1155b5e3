//! The window's art as files for a page. There is a fixed set, each with its name.

use std::collections::HashMap;
use std::sync::LazyLock;

use maud::{Markup, html};
use strum::IntoEnumIterator;

use crate::common::svg::{self, INK, Layer, Spot, art};
use crate::race::look::{self, BURST, Badge, CROWN, Figure, Mood, Specimen, Wear, kit};
use crate::rules::{CardAction, Direction, Goal, Headcount, Player};

#[derive(Clone, Copy)]
pub enum Picture {
    Chassis(Player),
    Glow(Player),
    /// From above, on a robot that faces that way.
    Head(Figure, Direction),
    Face(Figure),
    Portrait(Figure),
    Ghost(Player),
    Token(Player),
    Home(Player),
    Flag(Player, Option<Goal>),
    /// In a race of two, or of more.
    OnPad(Player, Goal, bool),
    Card(Player, CardAction),
    Badge(Badge),
    Specimen(Specimen),
    Heart,
    Burst,
    Crown,
}

impl Picture {
    pub fn named(file: &str) -> Option<Self> {
        static BY_FILE: LazyLock<HashMap<String, Picture>> =
            LazyLock::new(|| Picture::all().into_iter().map(|picture| (picture.file(), picture)).collect());
        BY_FILE.get(file).copied()
    }

    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Heart, Self::Burst, Self::Crown];
        all.extend(Badge::iter().map(Self::Badge));
        all.extend(Specimen::ALL.map(Self::Specimen));
        for player in Player::ALL {
            all.extend(
                [Self::Chassis, Self::Glow, Self::Ghost, Self::Token, Self::Home].map(|picture| picture(player)),
            );
            all.push(Self::Flag(player, None));
            for goal in [Goal::Pad, Goal::Flag] {
                all.extend([
                    Self::Flag(player, Some(goal)),
                    Self::OnPad(player, goal, false),
                    Self::OnPad(player, goal, true),
                ]);
            }
            all.extend(CardAction::iter().map(|action| Self::Card(player, action)));
            for figure in Wear::iter().flat_map(|wear| Mood::iter().map(move |mood| Figure { player, wear, mood })) {
                all.extend([Self::Face(figure), Self::Portrait(figure)]);
                all.extend(Direction::ALL.map(|way| Self::Head(figure, way)));
            }
        }
        all
    }

    pub fn file(self) -> String {
        let whose = |kind: &str, player: Player| format!("{kind}-{}", player.number());
        let looking =
            |kind: &str, figure: Figure| format!("{}-{:?}-{:?}", whose(kind, figure.player), figure.wear, figure.mood);
        let name = match self {
            Self::Chassis(player) => whose("chassis", player),
            Self::Glow(player) => whose("glow", player),
            Self::Head(figure, way) => format!("{}-{way}", looking("head", figure)),
            Self::Face(figure) => looking("face", figure),
            Self::Portrait(figure) => looking("portrait", figure),
            Self::Ghost(player) => whose("ghost", player),
            Self::Token(player) => whose("token", player),
            Self::Home(player) => whose("home", player),
            Self::Flag(player, None) => whose("flag", player),
            Self::Flag(player, Some(goal)) => format!("{}-{goal:?}", whose("flag", player)),
            Self::OnPad(player, goal, is_crowd) => {
                format!("{}-{goal:?}", whose(if is_crowd { "pads" } else { "pad" }, player))
            }
            Self::Card(player, action) => format!("{}-{action:?}", whose("card", player)),
            Self::Badge(badge) => format!("badge-{badge:?}"),
            Self::Specimen(specimen) => format!("legend-{}", specimen.name().replace(' ', "-")),
            Self::Heart => "heart".to_owned(),
            Self::Burst => "burst".to_owned(),
            Self::Crown => "crown".to_owned(),
        };
        name.to_lowercase() + ".svg"
    }

    pub fn url(self) -> String {
        format!("static/{}", self.file())
    }

    /// It has no words of its own, since whatever it shows is said beside it.
    pub fn img(self) -> Markup {
        html! { img src=(self.url()) alt=""; }
    }

    pub fn svg(self) -> String {
        // What goes on the board is two squares wide, to leave room for whatever overhangs.
        let squares = match self {
            Self::Face(_) => 0.8,
            Self::Card(..) => 1.7,
            Self::Portrait(_) => 1.2,
            Self::Token(_) | Self::Badge(_) | Self::Specimen(_) | Self::Heart | Self::Burst | Self::Crown => 1.0,
            _ => 2.0,
        };
        svg::document(&self.layers(), squares, (squares * svg::UNITS) as u32)
    }

    fn layers(self) -> Vec<Layer> {
        let centre = Spot::CENTRE;
        let plain = |art| vec![centre.put(art)];
        match self {
            Self::Chassis(player) => plain(kit(player).chassis),
            Self::Glow(player) => plain(kit(player).glow),
            Self::Head(figure, way) => {
                let (rows, columns) = way.offset();
                figure.head_from_above(centre, [columns.into(), rows.into()])
            }
            Self::Face(figure) => figure.head_at(centre, [0.0; 2]),
            Self::Portrait(figure) => figure.whole_body(),
            Self::Ghost(player) => plain(kit(player).ghost),
            Self::Token(player) => plain(kit(player).token),
            Self::Home(player) => plain(kit(player).start),
            Self::Flag(player, goal) => look::flag(player, goal),
            Self::OnPad(player, goal, is_crowd) => {
                look::on_pad(player, goal, if is_crowd { Headcount::Four } else { Headcount::Two })
            }
            Self::Card(player, action) => card(player, action),
            Self::Badge(badge) => plain(badge.art()),
            Self::Specimen(specimen) => specimen.layers(true),
            Self::Heart => plain(art!("marks/heart")),
            Self::Burst => plain(BURST),
            Self::Crown => plain(CROWN),
        }
    }
}

fn card(owner: Player, action: CardAction) -> Vec<Layer> {
    let mut layers = look::card_face(action, owner).to_vec();
    if let Some((spot, is_white)) = look::steps_spot(action, owner) {
        layers.extend(
            spot.scaled(0.42).number(action.steps().unsigned_abs().into(), if is_white { [0xff; 3] } else { INK }),
        );
    }
    layers
}
