//! A game in progress: it applies each step once, for the table and the animation. It draws nothing.

use super::animation::Animation;
use crate::common::job::Query;
use crate::dastan::computer::{Effort, Plan, plan_turn};
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Position, Refusal, Step};
use crate::dastan::table;
use crate::play::history::Game;
use crate::play::strength::Strength;
use crate::play::table::Table;
use crate::widgets::desk::Desk;

pub struct Session {
    pub table: Table<Record>,
    pub animation: Animation,
    hint: Query<Plan>,
}

impl Session {
    pub fn new(record: Record) -> Self {
        let table = Table::new(record, table::computer());
        let mut session = Self { table, animation: Animation::default(), hint: Query::default() };
        session.seek(session.table.history().cursor());
        session
    }

    pub fn record(&self) -> &Record {
        self.table.record()
    }

    pub fn position(&self) -> &Position {
        self.record().position()
    }

    /// A computer does not play while paused, or while the user looks back.
    pub fn computer_waits(&self) -> bool {
        self.table.chooser().is_some() && self.table.person().is_none() && !self.table.is_running()
    }

    /// A person's action.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.take(action.into())?;
        self.table.stop_looking_back();
        self.roll_on();
        Ok(())
    }

    fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let mut game = *self.table.history().current();
        let events = game.apply(&step)?;
        self.animation.add(*self.position(), &events, *game.position());
        self.table.accept(step, events, &game);
        self.hint = Query::default();
        Ok(())
    }

    fn roll_on(&mut self) {
        while self.table.due_chance().is_some_and(|chance| self.take(chance).is_ok()) {}
    }

    /// The moments at which the game can rest, since no chance is due.
    pub fn resting_moments(&self) -> Vec<usize> {
        let steps = self.table.history().steps();
        (0..=steps.len()).filter(|&moment| !matches!(steps.get(moment), Some(Step::Chance(_)))).collect()
    }

    /// Goes to a moment, or on past it to where no chance is due.
    pub fn seek(&mut self, moment: usize) {
        self.table.seek(self.resting_moments().into_iter().find(|&rest| rest >= moment).unwrap_or(moment));
        // A save that was edited by hand can end just before a roll.
        self.roll_on();
        self.animation.skip();
        self.hint = Query::default();
    }

    pub fn ask_for_hint(&mut self, desk: &Desk) {
        if self.table.person().is_some() && !self.is_hinting() {
            let position = *self.position();
            let seed = self.record().seed();
            let effort = Effort::of(Strength::Hard);
            self.hint = Query::asked(desk.spawn(move |progress| plan_turn(&position, effort, seed, progress)));
        }
    }

    pub fn is_hinting(&self) -> bool {
        self.hint.job().is_some()
    }

    pub fn hint(&self) -> &[Action] {
        self.hint.answer().map_or(&[], |plan| &plan.actions)
    }

    /// Lets that much time pass.
    pub fn advance(&mut self, seconds: f32, desk: &mut Desk) {
        desk.unless_crashed(self.hint.poll());
        // A computer thinks while the last move is shown, and rests and plays only after it.
        let is_still = self.animation.stage().is_none();
        if self.table.is_running()
            && let Some(step) = desk.due_step(&mut self.table, if is_still { seconds } else { 0.0 })
            && is_still
        {
            if self.take(step).is_err() {
                self.table.pause();
            }
            self.roll_on();
            desk.ctx().request_repaint();
        }
        self.animation.advance(seconds, &desk.settings);
        if !is_still {
            desk.ctx().request_repaint();
        }
    }
}
