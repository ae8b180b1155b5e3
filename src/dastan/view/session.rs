//! A game in progress: it applies each step once, for the table and the animation. It draws nothing.

use super::animation::Animation;
use super::sounds::sound_of;
use crate::common::job::Query;
use crate::common::player::Player;
use crate::dastan::computer::{Effort, Plan, plan_turn};
use crate::dastan::lessons::Goal;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Position, Refusal, Step};
use crate::dastan::table;
use crate::play::history::Game;
use crate::play::strength::Strength;
use crate::play::table::Table;
use crate::widgets::desk::Desk;
use crate::widgets::sound::Sound;

pub struct Session {
    pub table: Table<Record>,
    pub animation: Animation,
    /// A lesson's. Play stops when it is met or missed.
    pub goal: Option<Goal>,
    hint: Query<Plan>,
    /// The ply to which the game was last taken back.
    rewound_to: Option<u32>,
    /// Those of the steps that have been taken since time last passed.
    sounds: Vec<Sound>,
}

impl Session {
    pub fn new(record: Record) -> Self {
        Self::with_goal(record, None)
    }

    pub fn with_goal(record: Record, goal: Option<Goal>) -> Self {
        let table = Table::new(record, goal.map_or_else(table::computer, Goal::computer));
        let mut session = Self {
            table,
            animation: Animation::default(),
            goal,
            hint: Query::default(),
            rewound_to: None,
            sounds: Vec::new(),
        };
        session.seek(session.table.history().cursor());
        session
    }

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

    pub fn is_lesson_over(&self) -> bool {
        self.goal.is_some_and(|goal| goal.verdict(self.table.history().current()).is_some())
    }

    /// The person who may choose now.
    pub fn person(&self) -> Option<Player> {
        self.table.person().filter(|_| !self.is_lesson_over())
    }

    /// The position as that person sees it.
    pub fn seen(&self) -> Option<Position> {
        self.person().map(|player| self.position().seen_by(player))
    }

    /// Between two people, whoever takes a turn back may not be the one whose turn it then is.
    pub fn hides_secrets(&self) -> bool {
        let is_rewound = self.table.history().has_future() || self.rewound_to == Some(self.position().plies());
        is_rewound && self.table.people() == 2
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
        self.sounds.extend(events.iter().filter_map(|event| sound_of(event, |winner| self.table.is_cheered(winner))));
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
        self.rewound_to = self.table.history().has_future().then(|| self.position().plies());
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

    pub fn show_hint(&mut self, action: Action) {
        self.hint = Query::answered(Plan { actions: vec![action], ..Plan::default() });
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
        for sound in self.sounds.drain(..) {
            desk.sound(sound);
        }
        // A computer thinks while the last move is shown, and rests and plays only after it.
        let is_still = self.animation.stage().is_none();
        if self.table.is_running()
            && !self.is_lesson_over()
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
