//! Someone's go at a puzzle: the hints that they have taken, and any wrong move that is being played out.

use super::table::{Step, Table, TableGame};

/// The hints, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Idea,
    Move,
}

#[derive(Default)]
pub struct Attempt {
    /// How many steps had been taken when they were last judged.
    judged: usize,
    slip: Option<usize>,
    clue: Option<Clue>,
}

impl Attempt {
    /// Judges the person's steps by whether the aim can still be achieved. True if one has just been found wrong.
    pub fn judge<G: TableGame>(&mut self, table: &Table<G>, allows: impl Fn(&G::State, &Step<G>) -> bool) -> bool {
        let history = table.history();
        let before = std::mem::replace(&mut self.judged, history.cursor());
        if before == self.judged {
            return false;
        }
        // The idea holds for the whole line, but a move is for one moment.
        self.clue = self.clue.map(|_| Clue::Idea);
        self.slip = self.slip.filter(|&moment| moment < self.judged);
        if self.slip.is_some() {
            return false;
        }
        self.slip = (before..self.judged).find(|&moment| {
            let state = history.state_at(moment);
            G::chooser(&state).is_some_and(|player| table.is_person(player))
                && !allows(&state, &history.steps()[moment])
        });
        self.slip.is_some()
    }

    /// The moment just before the wrong move, while that move stands.
    pub fn slip(&self) -> Option<usize> {
        self.slip
    }

    pub fn clue(&self) -> Option<Clue> {
        self.clue
    }

    pub fn next_clue(&mut self) -> Clue {
        *self.clue.insert(if self.clue.is_none() { Clue::Idea } else { Clue::Move })
    }
}
