//! The RoboRace form. It owns the `GameState`, calls the rules one phase at a time, and acts out each call's events.
//!
//! The table says which step is due and keeps the history. `race::view::play` draws, and reports what was asked for.

mod files;
mod menus;
mod puzzles;
mod screens;

use std::sync::Arc;

use egui::{Button, Context, Ui};

pub use menus::KEYS;
pub use screens::{Page, RoboRace};

use crate::common::job::Progress;
use crate::common::player::ByPlayer;
use crate::play::review::Review;
use crate::play::series::Series;
use crate::play::table::{AllowedStep, Computer, Table};
use crate::race::computer::{Brain, review};
use crate::race::files::record::Record;
use crate::race::table;
use crate::race::view::play::{Acting, PlayPage, Scene};
use crate::race::view::sounds::sound_of;
use crate::rules::{CardId, Direction, Event, GameState, Ignore, Phase, Player, Refusal};
use crate::widgets::desk::Desk;
use crate::widgets::screen::Menu;
use crate::widgets::table_page::{GameView, Shown, ViewInput};

/// What an animation's length is multiplied by, once the user has clicked or pressed a key.
const HURRY: f32 = 0.15;

/// How the round in progress is acted out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tempo {
    Usual,
    /// It decides the game.
    Slow,
    Hurried,
}

/// One game on the screen.
pub struct Race {
    game: GameState,
    brain: Arc<Brain>,
    acting: Acting,
    tempo: Tempo,
    page: PlayPage,
}

impl GameView for Race {
    type Record = Record;
    type ReviewedMove = CardId;

    fn new(record: &Record) -> (Self, Computer<Record>) {
        let game = record.history.current().clone();
        let brain = Arc::new(Brain::new(&record.setup.start()));
        let computer = if record.is_exercise() { table::solver(brain.clone()) } else { table::computer(brain.clone()) };
        let page = PlayPage::new(brain.clone());
        (Self { acting: Acting::still(&game), tempo: Tempo::Usual, game, brain, page }, computer)
    }

    /// The step may be a person's, the computer's, chance's or the recorded future's.
    fn apply(&mut self, allowed: AllowedStep<Record>, table: &mut Table<Record>) {
        match self.act(|game| game.begin(allowed.step())) {
            Ok(events) => table.accept(allowed, events, &self.game),
            Err(_) => table.pause(),
        }
        self.tempo = if self.is_about_to_end() { Tempo::Slow } else { Tempo::Usual };
    }

    /// Makes the one call to the rules that comes next in a round.
    fn apply_next_phase(&mut self, table: &mut Table<Record>) -> bool {
        if let Phase::Move(player) = self.game.phase() {
            self.acting.was_blocked = self.first_step(player).is_some_and(|way| !self.game.can_move_robot(player, way));
        }
        let called = self.act(|game| match game.phase() {
            Phase::Move(player) => game.move_robot(player),
            Phase::Locations => game.apply_locations(),
            Phase::Lasers => game.fire_lasers(),
            Phase::Verdict => game.give_verdict(),
            _ => Err(Refusal::WrongPhase),
        });
        let Ok(events) = called else { return false };
        table.accept_more(events, &self.game);
        true
    }

    fn is_between_phases(&self) -> bool {
        self.game.phase().is_resolving()
    }

    fn animate(&mut self, seconds: f32, table: &Table<Record>, ctx: &Context, desk: &mut Desk) {
        if !self.is_moving() && !self.is_between_phases() {
            self.tempo = Tempo::Usual;
        } else if ctx.input(|input| input.events.iter().any(is_press)) {
            self.tempo = Tempo::Hurried;
        }
        let hurry = if self.tempo == Tempo::Hurried { HURRY } else { 1.0 };
        self.acting.animation.advance(seconds, desk.storage.settings.pace.stretch() * hurry);
        for event in self.acting.animation.newly_begun() {
            if let Some(sound) = sound_of(event, |winner| table.is_good_news(winner)) {
                desk.sounds.add(sound);
            }
        }
    }

    fn is_moving(&self) -> bool {
        !self.acting.animation.is_over()
    }

    fn jump(&mut self, table: &mut Table<Record>) {
        self.game = table.history().current().clone();
        self.acting = Acting::still(&self.game);
    }

    fn show(&mut self, ui: &mut Ui, input: ViewInput<Record, CardId>, desk: &mut Desk) -> Shown<Record> {
        let ViewInput { table, aside, mistake, burst } = input;
        self.page.show(ui, Scene { game: &self.game, acting: &self.acting, table, aside, mistake }, burst, desk)
    }

    fn reviewer(&self, record: Record) -> impl FnOnce(&Progress) -> Review<CardId> + Send + 'static {
        let brain = self.brain.clone();
        move |progress| review::review(&brain, &record, progress)
    }

    fn standings(record: &Record) -> Option<Series> {
        Some(record.standings())
    }

    fn status(&self, record: &Record) -> String {
        let setup = &record.setup;
        let map = format!("{} {}", setup.map.name, setup.map.value.size());
        match self.game.turn() {
            _ if record.is_exercise() => map,
            0 => format!("{map} · seed {}", setup.seed),
            turn => format!("{map} · seed {} · Turn {turn}, round {} of 3", setup.seed, self.game.round_number()),
        }
    }

    fn transcript(table: &Table<Record>) -> Vec<String> {
        table.record().transcript()
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, _record: &Record, _desk: &mut Desk) {
        if menu == Menu::View {
            self.page.field.board.canvas.fit_item(ui);
            if ui.add(Button::new("Zoom to the robot").shortcut_text("F")).clicked() {
                self.page.field.zoom_to_robot();
            }
        }
    }
}

impl Race {
    /// Calls the rules, and starts acting out what they report.
    fn act(&mut self, call: impl FnOnce(&mut GameState) -> Result<Vec<Event>, Refusal>) -> Result<Vec<Event>, Refusal> {
        let before = ByPlayer::from_fn(|player| self.game.robot(player));
        let phase = self.game.phase();
        let events = call(&mut self.game)?;
        let animation = self.acting.animation.followed_by(before, &events);
        let is_slow = self.tempo == Tempo::Slow && phase.is_resolving();
        self.acting.animation = if is_slow { animation.slowed() } else { animation };
        self.acting.phase = phase;
        Ok(events)
    }

    fn is_about_to_end(&self) -> bool {
        let mut round = self.game.round();
        round.finish(self.game.arena(), &mut Ignore);
        matches!(round.next(), Phase::Over(_))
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
}

fn is_press(event: &egui::Event) -> bool {
    matches!(event, egui::Event::PointerButton { pressed: true, .. } | egui::Event::Key { pressed: true, .. })
}
