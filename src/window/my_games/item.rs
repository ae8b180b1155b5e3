//! One thing on the shelf, as a picture and a few lines.

use std::path::Path;

use crate::common::faults::Faults;
use crate::common::player::ByPlayer;
use crate::common::text::TextFile;
use crate::common::words::{count, list};
use crate::play::results::Bout;
use crate::play::seat::{Seat, line_up};
use crate::race::files::named::Named;
use crate::race::files::question::RoundQuestion;
use crate::race::files::record::Record;
use crate::race::view::tiles::{game_picture, map_picture};
use crate::rules::{Board, Preset};
use crate::store::format::Format;
use crate::widgets::controls::Picture;
use crate::{dastan, robogame};

pub struct Item {
    /// Who played.
    pub title: String,
    /// On what, and under which rules.
    pub setting: String,
    pub result: String,
    pub can_review: bool,
    pub picture: Picture,
}

/// What the list needs from a kind of file, beyond what the store does.
pub trait Listed: Format {
    fn item(&self) -> Item;

    fn bout(&self) -> Option<Bout> {
        None
    }
}

pub fn read<F: Listed>(path: &Path) -> Result<F, Faults> {
    F::read(&TextFile::read(path)?)
}

fn players(seats: &ByPlayer<Seat>) -> String {
    let names = seats.each_ref().map(|seat| match seat.computer() {
        Some(level) if !seat.name.contains(level.name()) => format!("{} ({level})", seat.name),
        _ => seat.name.clone(),
    });
    line_up(names.each_ref().map(String::as_str))
}

impl Listed for Record {
    fn item(&self) -> Item {
        let rules = Preset::name_for(self.setup.rules);
        Item {
            title: players(&self.setup.seats),
            setting: format!("{} · {rules} rules · {}", self.setup.map.name, count(self.rounds_played(), "round")),
            result: self.summary(),
            can_review: self.winner().is_some(),
            picture: game_picture(self.latest()),
        }
    }

    fn bout(&self) -> Option<Bout> {
        Bout::of(&self.setup.seats, self.winner()?)
    }
}

impl Listed for Named<Board> {
    fn item(&self) -> Item {
        let picture = map_picture(self.value.clone());
        Item { title: self.title(), setting: self.summary(), result: String::new(), can_review: false, picture }
    }
}

impl Listed for RoundQuestion {
    fn item(&self) -> Item {
        let setting = format!("{} squares.", self.position.map.size());
        let picture = game_picture(self.as_turn().game());
        Item { title: self.title(), setting, result: self.summary(), can_review: false, picture }
    }
}

impl Listed for robogame::record::Record {
    fn item(&self) -> Item {
        let names: Vec<&str> = self.robots().iter().map(|robot| robot.name.as_str()).collect();
        Item {
            title: list(&names),
            setting: format!("{} · {}", self.setup().title, count(self.setup().ticks as usize, "tick")),
            result: self.summary(),
            can_review: false,
            picture: robogame::view::thumbnail::of(self.latest().clone()),
        }
    }
}

impl Listed for dastan::record::Record {
    fn item(&self) -> Item {
        let extensions = dastan::rules::Extension::names(self.setup().extensions);
        let rules = if extensions.is_empty() { "no extensions".to_owned() } else { extensions.join(", ") };
        Item {
            title: players(&self.seats),
            setting: format!("{} · {rules}", self.setup().size),
            result: self.summary(),
            can_review: self.has_ended(),
            picture: dastan::view::thumbnail::of(*self.history.state_at(usize::MAX).position()),
        }
    }

    fn bout(&self) -> Option<Bout> {
        Bout::of(&self.seats, self.history.state_at(usize::MAX).position().outcome()?.winner?.into())
    }
}
