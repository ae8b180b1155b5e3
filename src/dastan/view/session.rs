//! A game as it stands in this frame, for the parts of its page to read.

use super::animation::Animation;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Position, Side};
use crate::play::table::Table;
use crate::widgets::table_page::Aside;

pub struct Session<'a> {
    pub table: &'a Table<Record>,
    pub animation: &'a Animation,
    pub aside: Aside,
    /// It is empty unless a hint has been given for this position.
    pub hint: &'a [Action],
    pub is_hinting: bool,
    /// The ply to which the game was last taken back.
    pub rewound_to: Option<u32>,
}

impl Session<'_> {
    pub fn record(&self) -> &Record {
        self.table.record()
    }

    pub fn position(&self) -> &Position {
        self.record().position()
    }

    /// The position on the board, which trails the game during an animation.
    pub fn shown(&self) -> &Position {
        self.animation.stage().map_or(self.position(), |stage| &stage.position)
    }

    /// The person who may choose now.
    pub fn person(&self) -> Option<Side> {
        if self.aside == Aside::Review { None } else { self.table.person() }
    }

    /// The position as that person sees it.
    pub fn seen(&self) -> Option<Position> {
        self.person().map(|player| *self.table.seen_by(player).position())
    }

    /// Between two people, whoever takes a turn back may not be the one whose turn it then is.
    pub fn hides_secrets(&self) -> bool {
        let is_rewound = self.table.history().has_future() || self.rewound_to == Some(self.position().plies());
        is_rewound && self.table.count_people() == 2
    }

    /// A computer does not play while paused, or while the user looks back.
    pub fn computer_waits(&self) -> bool {
        !self.table.choosers().is_empty() && self.table.person().is_none() && !self.table.is_running()
    }
}
