//! One visitor's view of the room, and what they have to do.

use crate::common::player::ByPlayer;
use crate::race::guests::room::{Guest, Room, Status};
use crate::race::guests::secrets::{Code, Key};
use crate::race::guests::sight::Sight;
use crate::race::plan::Plan;
use crate::rules::{GameState, Phase, Player, Preview, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Join,
    Corner(Player),
    Facing(Player, Square),
    Card(Player),
    Program(Player),
    Wait,
}

pub struct Visit<'a> {
    pub(super) room: &'a Room,
    pub(super) sight: &'a Sight,
    pub(super) code: Code,
    pub(super) guest: Option<&'a Guest>,
    /// All that a page knows of the cards.
    pub(super) game: &'a GameState,
    pub(super) task: Task,
    /// The guest's program for this turn, whether half made or committed.
    pub(super) program: Option<Plan>,
}

impl<'a> Visit<'a> {
    pub fn new(room: &'a Room, key: Key, code: Code) -> Self {
        let guest = room.guest(key);
        let game = room.sight.seen_by(guest.map(|guest| guest.seat));
        let task = match guest {
            _ if room.status == Status::Closed => Task::Wait,
            _ if matches!(game.phase(), Phase::Over(_)) => Task::Wait,
            None if code == room.code() && !room.vacancies().is_empty() => Task::Join,
            Some(guest) if room.waits_for(guest.seat) => match (game.phase(), guest.draft.corner) {
                (Phase::Place(_), None) => Task::Corner(guest.seat),
                (Phase::Place(_), Some(corner)) => Task::Facing(guest.seat, corner),
                (Phase::Program, _) => Task::Program(guest.seat),
                _ => Task::Card(guest.seat),
            },
            _ => Task::Wait,
        };
        let programmer = guest.filter(|guest| game.phase() == Phase::Program && game.is_racing(guest.seat));
        let program = programmer.map(|guest| {
            let cards = game.program(guest.seat).map_or(guest.draft.cards.clone(), Vec::from);
            Plan::of(&cards, game, guest.seat)
        });
        Self { room, sight: &room.sight, code, guest, game, task, program }
    }

    pub fn only_watches(&self) -> bool {
        self.guest.is_none() && self.task != Task::Join
    }

    pub(super) fn seat(&self) -> Option<Player> {
        self.guest.map(|guest| guest.seat)
    }

    /// What each card of the program would bring, unless the host has turned the help off.
    pub(super) fn program_previews(&self) -> &[Preview] {
        match &self.program {
            Some(program) if self.room.shows_help => program.line(),
            _ => &[],
        }
    }

    pub(super) fn names(&self) -> ByPlayer<&'a str> {
        self.sight.names()
    }
}
