//! The RoboRace form. It owns the `GameState`, calls the rules one phase at a time, and acts out each call's events.
//!
//! The table says which step is due and keeps the history. `race::view::play` draws, and reports what was asked for.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::play::strength::Strength;
use crate::play::table::{Computer, Table};
use crate::race::computer::Brain;
use crate::race::files::record::Record;
use crate::race::rematch::Match;
use crate::race::table;
use crate::race::view::animation::Animation;
use crate::race::view::play::{Exit, PlayPage, Request, Scene};
use crate::race::view::sounds::sound_of;
use crate::rules::{Direction, Event, GameState, Ignore, Phase, Player, Refusal, Robot, Step};
use crate::store::document::Contents;
use crate::widgets::desk::Desk;

/// How the round in progress is acted out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tempo {
    Usual,
    /// It decides the game.
    Slow,
    /// The user has clicked or pressed a key.
    Hurried,
}

/// One game on the screen.
pub struct Race {
    game: GameState,
    table: Table<Record>,
    animation: Animation,
    /// The phase whose events `animation` shows.
    acted: Phase,
    was_blocked: bool,
    tempo: Tempo,
    pub page: PlayPage,
}

impl Race {
    pub fn new(record: Record) -> Self {
        Self::with_computer(record, table::computer)
    }

    fn with_computer(record: Record, computer: fn(Arc<Brain>) -> Computer<GameState>) -> Self {
        let game = record.history.current().clone();
        let brain = Arc::new(Brain::new(&record.setup.start()));
        Self {
            table: Table::new(record, computer(brain.clone())),
            animation: Animation::still(robots(&game)),
            acted: game.phase(),
            was_blocked: false,
            tempo: Tempo::Usual,
            page: PlayPage::new(brain),
            game,
        }
    }

    /// A game whose draw and corners are settled already.
    pub fn opened_with(record: Record, steps: Vec<Step>) -> Self {
        let mut race = Self::new(record);
        for step in steps {
            race.take(step);
        }
        race
    }

    /// A puzzle against the best defence, with any led card down.
    pub fn of_puzzle(record: Record, lead: Option<Step>) -> Self {
        let mut race = Self::with_computer(record, table::solver);
        if let Some(step) = lead {
            race.take(step);
        }
        race
    }

    /// A made-up round with each player's first card down, paused before its first phase.
    pub fn of_one_round(record: Record) -> Self {
        let mut race = Self::new(record);
        race.table.pause();
        while let Phase::Play(player) = race.game.phase() {
            race.take(Step::Play { player, card: race.game.hand_ids(player)[0] });
        }
        race
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            game: &self.game,
            table: &self.table,
            animation: &self.animation,
            acted: self.acted,
            was_blocked: self.was_blocked,
        }
    }

    /// Moves the game on and draws it. Gives any wish to leave, and the room that is left for an exercise's guide.
    pub fn show(&mut self, ui: &mut Ui, standing: Match, desk: &mut Desk) -> (Option<Exit>, Rect) {
        // A game does not run on behind a dialog.
        if ui.is_enabled() && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            if self.scene().is_at_rest() {
                self.tempo = Tempo::Usual;
            } else if ui.input(|input| input.events.iter().any(is_press)) {
                self.tempo = Tempo::Hurried;
            }
            // After an idle spell, the time since the last frame is no measure of anything.
            self.tick(ui.input(|input| input.stable_dt).min(0.25), desk);
        }
        let scene = Scene {
            game: &self.game,
            table: &self.table,
            animation: &self.animation,
            acted: self.acted,
            was_blocked: self.was_blocked,
        };
        let (request, guide) = self.page.show(ui, scene, standing, desk);
        let Some(request) = request else { return (None, guide) };
        ui.ctx().request_repaint();
        match request {
            Request::Choose(step) => {
                self.table.stop_looking_back();
                self.take(step);
            }
            Request::Step => self.step(desk),
            Request::Pause => self.table.pause(),
            Request::Resume => self.table.resume(),
            Request::Seek(moment) => self.seek(moment),
            Request::ShowLine(line) => self.show_line(line),
            Request::Review => self.review(desk),
            Request::Leave(exit) => return (Some(exit), guide),
        }
        (None, guide)
    }

    /// Lets time pass, and moves the game on as far as it goes by itself.
    fn tick(&mut self, seconds: f32, desk: &mut Desk) {
        let stretch = desk.settings.pace.stretch() * if self.tempo == Tempo::Hurried { 0.15 } else { 1.0 };
        self.animate(seconds, stretch, desk);
        while self.animation.is_over() && (self.table.is_running() || self.table.is_thinking()) {
            if self.game.phase().is_resolving() {
                self.run_phase();
            } else if let Some(step) = desk.due_step(&mut self.table, seconds) {
                self.take(step);
            } else {
                break;
            }
            self.animate(0.0, stretch, desk);
            desk.ctx().request_repaint();
        }
        if !self.animation.is_over() {
            desk.ctx().request_repaint();
        }
    }

    fn animate(&mut self, seconds: f32, stretch: f32, desk: &mut Desk) {
        self.animation.advance(seconds, stretch);
        for event in self.animation.newly_begun() {
            if let Some(sound) = sound_of(event, |winner| self.table.is_cheered(winner)) {
                desk.sound(sound);
            }
        }
    }

    /// Takes a step, whether from a person, the computer, chance or the recorded future.
    fn take(&mut self, step: Step) {
        match self.act(|game| game.begin(&step)) {
            Ok(events) => self.table.accept(step, events, &self.game),
            Err(_) => self.table.pause(),
        }
        self.tempo = if self.is_about_to_end() { Tempo::Slow } else { Tempo::Usual };
    }

    fn is_about_to_end(&self) -> bool {
        let mut round = self.game.round();
        round.finish(self.game.arena(), &mut Ignore);
        matches!(round.next(), Phase::Over(_))
    }

    /// Makes the one call to the rules that comes next in a round.
    fn run_phase(&mut self) {
        if let Phase::Move(player) = self.game.phase() {
            self.was_blocked = self.first_step(player).is_some_and(|way| !self.game.can_move_robot(player, way));
        }
        let called = self.act(|game| match game.phase() {
            Phase::Move(player) => game.move_robot(player),
            Phase::Locations => game.apply_locations(),
            Phase::Lasers => game.fire_lasers(),
            Phase::Verdict => game.give_verdict(),
            _ => Err(Refusal::WrongPhase),
        });
        if let Ok(events) = called {
            self.table.accept_more(events, &self.game);
        }
    }

    /// The way in which the card that a player has played sets off, unless it only turns.
    fn first_step(&self, player: Player) -> Option<Direction> {
        let facing = self.game.robot(player).filter(|robot| !robot.has_fallen())?.facing();
        match self.game.round().card(player)?.action().steps() {
            0 => None,
            1.. => Some(facing),
            _ => Some(facing.opposite()),
        }
    }

    /// Calls the rules, and starts acting out what they report.
    fn act(&mut self, call: impl FnOnce(&mut GameState) -> Result<Vec<Event>, Refusal>) -> Result<Vec<Event>, Refusal> {
        let before = robots(&self.game);
        let phase = self.game.phase();
        let events = call(&mut self.game)?;
        let animation = self.animation.followed_by(before, &events);
        let is_slow = self.tempo == Tempo::Slow && phase.is_resolving();
        self.animation = if is_slow { animation.slowed() } else { animation };
        self.acted = phase;
        Ok(events)
    }

    /// The Step button: one phase, or one step.
    fn step(&mut self, desk: &mut Desk) {
        self.table.pause();
        if self.game.phase().is_resolving() {
            self.run_phase();
        } else if let Some(recorded) = self.table.history().next_step().cloned() {
            self.take(recorded);
        } else if let Some(step) = desk.due_step(&mut self.table, 0.0) {
            self.take(step);
        }
    }

    /// Shows the game as it was after that many steps.
    pub fn seek(&mut self, moment: usize) {
        // The table gets the whole of a round, even if nobody stays to watch it.
        while self.game.phase().is_resolving() {
            self.run_phase();
        }
        self.table.seek(moment);
        self.game = self.table.history().current().clone();
        self.animation = Animation::still(robots(&self.game));
    }

    /// Goes back to that moment, and forgets what came after.
    pub fn take_back(&mut self, moment: usize) {
        self.seek(moment);
        self.table.play_on();
    }

    /// While a puzzle's wrong card is played out, the computer takes both seats.
    pub fn play_for_the_person(&mut self, does: bool) {
        self.table.stand_in = does.then_some(Strength::Hard);
    }

    pub fn review(&mut self, desk: &Desk) {
        self.page.review(self.table.record(), desk);
    }

    /// Acts out the phase in which a line of the log happened, and stops there.
    fn show_line(&mut self, line: usize) {
        let Some(moment) = self.table.log().get(line).map(|line| line.moment) else { return };
        self.seek(moment.saturating_sub(1));
        if let Some(step) = self.table.history().next_step().cloned() {
            self.take(step);
        }
        while self.table.log_so_far().len() <= line && self.game.phase().is_resolving() {
            self.run_phase();
        }
    }
}

fn is_press(event: &egui::Event) -> bool {
    matches!(event, egui::Event::PointerButton { pressed: true, .. } | egui::Event::Key { pressed: true, .. })
}

fn robots(game: &GameState) -> [Option<Robot>; 2] {
    Player::BOTH.map(|player| game.robot(player))
}

impl Contents for Race {
    type Stored = Record;

    fn from_stored(record: Record) -> Self {
        Self::new(record)
    }

    fn to_stored(&self) -> Record {
        self.table.record().clone()
    }

    fn revision(&self) -> u64 {
        self.table.revision()
    }

    fn is_worth_keeping(&self) -> bool {
        self.table.has_been_played()
    }
}
