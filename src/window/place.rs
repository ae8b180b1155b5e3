//! Every screen of the window, by name.

use crate::{app, dastan, robogame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Home,
    MyGames,
    RoboRace(app::Page),
    RoboGame(robogame::app::Page),
    Dastan(dastan::app::Page),
}

impl Place {
    pub const NEW_RACE: Self = Self::RoboRace(app::Page::NewGame);
    pub const RACE: Self = Self::RoboRace(app::Page::Game);
    pub const POSITION: Self = Self::RoboRace(app::Page::Position);
    pub const EDITOR: Self = Self::RoboRace(app::Page::Editor);
    pub const NEW_MATCH: Self = Self::RoboGame(robogame::app::Page::NewMatch);
    pub const MATCH: Self = Self::RoboGame(robogame::app::Page::Watch);
    pub const NEW_DASTAN: Self = Self::Dastan(dastan::app::Page::NewGame);
    pub const DASTAN: Self = Self::Dastan(dastan::app::Page::Game);
    pub const DASTAN_POSITION: Self = Self::Dastan(dastan::app::Page::Position);

    /// Those that hold something that the user makes.
    pub const WITH_DOCUMENTS: [Self; 6] =
        [Self::RACE, Self::POSITION, Self::EDITOR, Self::MATCH, Self::DASTAN, Self::DASTAN_POSITION];

    pub fn race_page(self) -> Option<app::Page> {
        if let Self::RoboRace(page) = self { Some(page) } else { None }
    }

    /// Where its game begins. The editor counts as a game of its own, and the home screen as RoboRace's.
    pub fn front_door(self) -> Self {
        match self {
            Self::EDITOR => Self::EDITOR,
            Self::Home | Self::MyGames | Self::RoboRace(_) => Self::Home,
            Self::RoboGame(_) => Self::NEW_MATCH,
            Self::Dastan(_) => Self::NEW_DASTAN,
        }
    }
}
