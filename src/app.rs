//! The RoboRace form. It owns the `GameState`, calls the rules one phase at a time, and acts out each call's events.
//!
//! The table says which step is due and keeps the history. `race::view::play` draws, and reports what was asked for.

mod cups;
mod files;
mod guests;
mod menus;
mod puzzles;
mod screens;

use std::sync::Arc;

use egui::{Button, Context, Ui};

pub use menus::KEYS;
pub use screens::{Page, RoboRace};

use crate::common::job::Progress;
use crate::play::review::{Mistake, Review};
use crate::play::series::Series;
use crate::play::table::{AllowedStep, Computer, Table};
use crate::race::computer::Brain;
use crate::race::computer::review::{self, Cards};
use crate::race::files::record::Record;
use crate::race::guests::Hosting;
use crate::race::look::timing;
use crate::race::table;
use crate::race::view::animation::robots_on_board;
use crate::race::view::play::{Acting, Demo, PlayPage, Scene};
use crate::race::view::sounds::sound_of;
use crate::rules::{Direction, Event, GameState, Hands, Phase, Player, Refusal};
use crate::widgets::desk::Desk;
use crate::widgets::screen::Menu;
use crate::widgets::table_page::{Branch, GameView, Shown, ViewInput};

/// What an animation's length is multiplied by, once the user has clicked or pressed a key.
const HURRY: f32 = 0.15;

/// One game on the screen.
pub struct Race {
    game: GameState,
    brain: Arc<Brain>,
    acting: Acting,
    /// What the length of this step's animations is multiplied by.
    stretch: f32,
    /// In a review, a line of play that is shown in place of the game.
    demo: Option<Demo>,
    page: PlayPage,
    /// While the table is open to guests.
    hosting: Option<Hosting>,
}

impl GameView for Race {
    type Record = Record;
    type ReviewedMove = Cards;

    const REVIEWS_AT_ONCE: bool = true;
    const ACTS_OUT_MOVES: bool = true;

    fn new(record: &Record) -> (Self, Computer<Record>) {
        let game = record.history.current().clone();
        let brain = Arc::new(Brain::new(&record.setup.start()));
        let computer = if record.is_exercise() { table::solver(brain.clone()) } else { table::computer(brain.clone()) };
        let page = PlayPage::new(brain.clone(), game.racers());
        (Self { acting: Acting::still(&game), stretch: 1.0, demo: None, game, brain, page, hosting: None }, computer)
    }

    /// The step may be a person's, the computer's, chance's or the recorded future's.
    fn apply(&mut self, allowed: AllowedStep<Record>, table: &mut Table<Record>) {
        self.demo = None;
        match self.act(|game| game.begin(allowed.step())) {
            Ok(events) => table.accept(allowed, events, &self.game),
            Err(_) => table.pause(),
        }
        self.stretch = timing::squeeze(&self.game);
    }

    /// Makes the one call to the rules that comes next in a round.
    fn apply_next_phase(&mut self, table: &mut Table<Record>) -> bool {
        if let Phase::Move(player) = self.game.phase() {
            self.acting.was_blocked = self.first_step(player).is_some_and(|way| !self.game.can_move_robot(player, way));
        }
        let called = self.act(|game| match game.phase() {
            Phase::Reveal => game.turn_up_cards(),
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
        if let Some(demo) = &mut self.demo {
            demo.advance(seconds, desk.storage.settings.pace.stretch());
            if demo.is_over() {
                self.demo = None;
            }
            ctx.request_repaint();
        }
        if !self.is_moving() && !self.is_between_phases() {
            self.stretch = 1.0;
        } else if ctx.input(|input| input.events.iter().any(is_press)) {
            self.stretch = HURRY;
        }

        self.acting.animation.advance(seconds, desk.storage.settings.pace.stretch() * self.stretch);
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
        self.demo = None;
    }

    fn show(&mut self, ui: &mut Ui, input: ViewInput<Record, Cards>, desk: &mut Desk) -> Shown<Record> {
        let ViewInput { table, aside, controls_height, review, mistake, burst } = input;
        let demo = self.demo.as_ref();
        let acting = demo.map_or(&self.acting, |demo| &demo.acting);
        let hosting = self.hosting.as_ref();
        let scene = Scene { game: &self.game, acting, table, hosting, aside, controls_height, review, demo, mistake };
        self.page.show(ui, scene, burst, desk)
    }

    fn reviewer(&self, record: Record) -> impl FnOnce(&Progress) -> Review<Cards> + Send + 'static {
        let brain = self.brain.clone();
        move |progress| {
            let mut review = review::review(&brain, &record, progress);
            // A better card would be one from a guest's hidden hand.
            let is_secret =
                |player: Player| record.setup.rules.hands == Hands::Hidden && record.setup.seats[player].is_guests();
            review.mistakes.retain(|mistake| !is_secret(mistake.player));
            review
        }
    }

    fn act_out(&mut self, mistake: &Mistake<Cards>, branch: Branch) {
        let (title, cards) = match branch {
            Branch::Played => ("The played line", &mistake.played),
            Branch::Better => ("The better line", &mistake.better),
        };
        self.demo = Some(Demo::new(title, cards.line.clone(), &self.game));
    }

    fn standings(record: &Record) -> Option<Series> {
        Some(record.standings())
    }

    /// It leaves out the seed, from which anybody who sees the screen could work out every hand.
    fn status(&self, record: &Record) -> String {
        let setup = &record.setup;
        let map = match (&record.cup, record.score()) {
            (Some(_), Some(race)) => format!("{race} · {}", setup.map.name),
            _ => format!("{} {}", setup.map.name, setup.map.value.size()),
        };
        match self.game.turn() {
            _ if record.is_exercise() => map,
            0 => map,
            turn if self.game.phase() == Phase::Program => format!("{map} · Turn {turn}"),
            turn => format!("{map} · Turn {turn}, round {} of 3", self.game.round_number()),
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
        let before = robots_on_board(&self.game);
        let phase = self.game.phase();
        let is_slow = self.stretch > HURRY && self.is_deciding();
        let events = call(&mut self.game)?;
        let animation = self.acting.animation.followed_by(before, &events);

        self.acting.animation = if is_slow { animation.slowed() } else { animation };
        self.acting.phase = phase;
        self.acting.spread.take_in(&events);
        Ok(events)
    }

    /// Whether the next phase is one of the round that ends the game. Where rounds are long, only the winner's move is.
    fn is_deciding(&self) -> bool {
        let Some(outcome) = self.game.round().ending(self.game.arena()) else { return false };
        let is_long = self.game.racers().is_crowd() || self.game.arena().rules.has_programs();
        if is_long { self.game.phase() == Phase::Move(outcome.winner()) } else { self.game.phase().is_resolving() }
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
