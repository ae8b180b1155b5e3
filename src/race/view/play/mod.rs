//! The page on which a race is played. It reads a [`Scene`] and gives back a [`Request`], and changes no game.

mod choosing;
mod controls;
mod ending;
mod field;
mod hand;
mod keys;
mod layout;
mod notes;
mod placing;
mod request;
mod reviewing;
mod scene;
mod seat;
mod sentence;

use std::sync::Arc;

use egui::{Rect, Ui};

use choosing::Choosing;
pub use field::Field;
use hand::Hand;
use keys::BurstGuard;
use layout::Layout;
use notes::Notes;
use placing::Placing;
pub use request::{Exit, Request};
pub use scene::Scene;
use seat::{Head, Journeys};

use super::phase_strip;
use crate::common::job::Query;
use crate::race::computer::advice::Hint;
use crate::race::computer::{self, Brain};
use crate::race::files::record::Record;
use crate::race::plan::Plan;
use crate::race::rematch::Match;
use crate::rules::{CardId, Outcome, Phase, Player, Step};
use crate::widgets::confirm::Confirm;
use crate::widgets::desk::Desk;
use crate::widgets::review::Reviewing;
use crate::widgets::theme::palette;
use crate::widgets::{frame, review};

/// What a person is in the middle of. It starts afresh whenever the position changes.
enum Mode {
    Watching,
    Placing(Placing),
    Choosing(Box<Choosing>),
}

pub struct PlayPage {
    pub field: Field,
    brain: Arc<Brain>,
    mode: Mode,
    /// The table's revision, and the person, that `mode` belongs to.
    mode_for: (u64, Option<Player>),
    /// Each player's plan, while it is not their choice.
    plans: [Plan; 2],
    journeys: Journeys,
    notes: Notes,
    reviewing: Reviewing<CardId>,
    burst: BurstGuard,
    branching: Confirm<Step>,
}

impl PlayPage {
    pub fn new(brain: Arc<Brain>) -> Self {
        Self {
            field: Field::default(),
            brain,
            mode: Mode::Watching,
            mode_for: (0, None),
            plans: Default::default(),
            journeys: Journeys::default(),
            notes: Notes::default(),
            reviewing: Reviewing::default(),
            burst: BurstGuard::default(),
            branching: Confirm::default(),
        }
    }

    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    pub fn review(&mut self, record: &Record, desk: &Desk) {
        let (brain, record) = (self.brain.clone(), record.clone());
        self.reviewing = Reviewing::start(desk, move |progress| computer::review::review(&brain, &record, progress));
    }

    pub fn show_hint(&mut self, hint: Hint) {
        if let Mode::Choosing(choosing) = &mut self.mode {
            choosing.hint = Query::answered(hint);
        }
    }

    /// `standing` is the match as this game began. Also gives the room that is left for an exercise's guide.
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, standing: Match, desk: &mut Desk) -> (Option<Request>, Rect) {
        self.follow(scene, desk);
        self.burst.begin_frame(ui);
        let mut layout = Layout::new(ui);
        let is_reviewed = self.reviewing.is_on();
        let aside = if is_reviewed {
            layout.take_right()
        } else if scene.record().is_exercise() {
            layout.take_aside()
        } else {
            Rect::NOTHING
        };
        let standing = standing.counting(scene.outcome().map(Outcome::winner));

        let mut requests = Vec::new();
        for player in Player::BOTH {
            let journey = self.journeys.of(player).filter(|_| desk.settings.shows_help);
            let room =
                Head { scene, player, journey, standing, is_reviewed }.show(ui, layout.seats[player], &desk.settings);
            let fill = |ui: &mut Ui| self.fill_seat(ui, scene, player, standing, desk);
            requests.extend(frame::region(ui, &player.to_string(), room, fill));
        }
        requests.extend(frame::region(ui, "board", layout.board, |ui| self.show_board(ui, scene, desk)));
        self.show_top(ui, &layout, scene, desk);
        requests.extend(frame::panel(ui, "controls", layout.controls, None, |ui| controls::show(ui, scene, desk)));
        if layout.log.is_positive() {
            requests.extend(frame::panel(ui, "log", layout.log, None, |ui| self.notes.show_log(ui, scene)));
        }
        if is_reviewed {
            requests.extend(frame::panel(ui, "review", aside, None, |ui| self.show_review(ui, scene)));
        }
        (self.confirmed(ui, scene, requests.into_iter().next()), aside)
    }

    fn show_review(&mut self, ui: &mut Ui, scene: Scene) -> Option<Request> {
        Some(match self.reviewing.show(ui, scene.table)? {
            review::Request::Seek(moment) => Request::Seek(moment),
            review::Request::TryAgain(moment) => Request::Leave(Exit::TryAgain(moment)),
            review::Request::Close => {
                self.reviewing = Reviewing::default();
                Request::Seek(scene.table.history().steps().len())
            }
        })
    }

    /// Drops whatever belonged to a position that has gone, and takes in what other threads have finished.
    fn follow(&mut self, scene: Scene, desk: &mut Desk) {
        let person = scene.person().filter(|_| !self.reviewing.is_on());
        let now = (scene.table.revision(), person);
        if self.mode_for != now {
            self.mode_for = now;
            if let Mode::Choosing(choosing) = &self.mode {
                self.plans[choosing.player] = choosing.plan.clone();
            }
            self.mode = match (person, scene.game.phase()) {
                (Some(player), Phase::Place(_)) => Mode::Placing(Placing::new(player)),
                (Some(player), _) => Mode::Choosing(Box::new(Choosing::new(scene, player, self.plans[player].clone()))),
                (None, _) => Mode::Watching,
            };
            self.notes.leave_position();
        }
        if let Mode::Choosing(choosing) = &mut self.mode {
            choosing.begin_frame(desk);
        }
        self.journeys.follow(scene, &self.brain, desk);
        self.reviewing.collect(desk);
    }

    /// What a player's panel holds under their name and health.
    fn fill_seat(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        player: Player,
        standing: Match,
        desk: &Desk,
    ) -> Option<Request> {
        if self.reviewing.is_on() && scene.game.turn() > 0 {
            let mistake = reviewing::mistake(&self.reviewing, scene);
            Hand { scene, player, choosing: None, mistake, settings: &desk.settings }.show(ui, ui.max_rect());
            return None;
        }
        let has_won = scene.outcome().filter(|outcome| outcome.winner() == player && !scene.record().is_exercise());
        if let Some(outcome) = has_won {
            return ending::show(ui, scene, outcome, standing);
        }
        if scene.game.turn() == 0 {
            placing::drawn_card(ui, scene, player);
            return match &mut self.mode {
                Mode::Placing(placing) if placing.player == player => placing.in_panel(ui, scene).map(Request::Choose),
                _ => None,
            };
        }
        let (cards, foot) = seat::split(ui.max_rect());
        let choosing = match &mut self.mode {
            Mode::Choosing(choosing) => Some(choosing.as_mut()),
            _ => None,
        };
        let touch = Hand { scene, player, choosing: choosing.as_deref(), mistake: None, settings: &desk.settings }
            .show(ui, cards);
        let Some(choosing) = choosing else {
            seat::piles(ui, foot, scene, player);
            return None;
        };
        let mut card = choosing.respond(ui, touch, scene);
        if choosing.player == player {
            let buttons = |ui: &mut Ui| choosing.buttons(ui, scene, &self.brain, &mut self.burst, desk);
            card = card.or(frame::region(ui, "buttons", foot, buttons));
        } else {
            seat::piles(ui, foot, scene, player);
        }
        card.map(|card| Request::Choose(Step::Play { player, card }))
    }

    fn show_board(&mut self, ui: &mut Ui, scene: Scene, desk: &Desk) -> Option<Request> {
        let view = self.field.show(ui, scene, desk);
        match &mut self.mode {
            Mode::Placing(placing) => return placing.on_board(ui, &view, scene).map(Request::Choose),
            Mode::Choosing(choosing) if desk.settings.shows_help => choosing.draw(&view, scene),
            Mode::Choosing(_) => {}
            Mode::Watching => reviewing::draw(&self.reviewing, &view, scene),
        }
        self.notes.inspect(ui, &view, scene);
        None
    }

    fn show_top(&self, ui: &mut Ui, layout: &Layout, scene: Scene, desk: &Desk) {
        let colours = palette(ui);
        let (text, colour) = match &self.mode {
            Mode::Watching => match reviewing::mistake(&self.reviewing, scene) {
                Some(mistake) => sentence::mistake(scene, mistake, colours),
                None => sentence::watching(scene, colours),
            },
            Mode::Placing(placing) => sentence::placing(scene, placing, colours),
            Mode::Choosing(choosing) => sentence::choosing(scene, choosing, desk.settings.shows_help, colours),
        };
        frame::banner(ui, layout.sentence, layout.board.center().x, &text, colour);
        let lit = scene.focus().map_or(colours.accent, |player| colours.player(player));
        let strip = Rect::from_center_size(layout.phases.center(), egui::vec2(layout.phases.width(), 27.0));
        frame::region(ui, "phases", strip, |ui| phase_strip::show(ui, scene.phase(), lit));
    }

    /// A request, once it is known not to be a stray click, and the user has agreed to lose any future.
    fn confirmed(&mut self, ui: &Ui, scene: Scene, request: Option<Request>) -> Option<Request> {
        if let Some(step) = self.branching.show(ui.ctx()) {
            self.burst.start(ui);
            return Some(Request::Choose(step));
        }
        match request? {
            Request::Choose(_) | Request::Leave(_) if !self.burst.accepts_choice(ui) => None,
            Request::Choose(step) if scene.table.would_branch(&step) && !scene.record().is_exercise() => {
                self.branching.ask_to_play_on(step);
                ui.ctx().request_repaint();
                None
            }
            request => Some(request),
        }
    }
}
