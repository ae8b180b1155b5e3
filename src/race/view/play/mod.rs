//! The page on which a race is played. It reads a [`Scene`] and gives back a [`Request`], and changes no game.

mod controls;
mod field;
mod hand;
mod keys;
mod notes;
mod placing;
mod scene;
mod sentence;

use std::sync::Arc;

use egui::{Button, Key, Rect, Ui, vec2};

pub use field::Field;
use hand::{Choosing, Hand};
use keys::BurstGuard;
use notes::Notes;
use placing::Placing;
pub use scene::Scene;

use super::phase_strip;
use crate::race::computer::Brain;
use crate::rules::{Phase, Player, Preview, Step};
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::{nothing_focused, pressed, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GameFrame};
use crate::widgets::theme::palette;

pub enum Request {
    /// A person's step. If it drops the recorded future, they have agreed to that.
    Choose(Step),
    Step,
    Pause,
    Resume,
    Seek(usize),
    ShowLine(usize),
    Leave(Exit),
}

#[derive(Clone, Copy)]
pub enum Exit {
    Rematch,
    NewGame,
}

/// What a person is in the middle of. It starts afresh whenever the position changes.
enum Mode {
    Watching,
    Placing(Placing),
    Choosing(Choosing),
}

pub struct PlayPage {
    pub field: Field,
    brain: Arc<Brain>,
    mode: Mode,
    /// The table's revision, and the person, that `mode` belongs to.
    mode_for: (u64, Option<Player>),
    notes: Notes,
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
            notes: Notes::default(),
            burst: BurstGuard::default(),
            branching: Confirm::default(),
        }
    }

    /// Also gives the room that is left for an exercise's guide.
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, desk: &mut Desk) -> (Option<Request>, Rect) {
        self.follow(scene, desk);
        self.burst.begin_frame(ui);
        let is_exercise = scene.record().is_exercise();
        let frame = GameFrame::with_bottom(ui, if self.notes.shows_review() || is_exercise { 150.0 } else { 106.0 });

        let mut chosen = None;
        let mut preview = None;
        for player in Player::BOTH {
            let outline = (scene.focus() == Some(player)).then(|| palette(ui).player(player));
            frame::scrolling_panel(ui, &player.to_string(), frame.sides[player], outline, |ui| {
                chosen = self.player_panel(ui, scene, player, &mut preview, desk).or(chosen.take());
            });
        }
        let mut request = None;
        frame::region(ui, "centre", frame.centre, |ui| {
            if scene.has_ended() && !is_exercise {
                request = self.ending_buttons(ui, scene, desk).map(Request::Leave);
            } else {
                let colour = scene.focus().map_or(palette(ui).accent, |player| palette(ui).player(player));
                phase_strip::show(ui, scene.phase(), colour);
            }
            let view = self.field.show(ui, scene, preview.as_ref(), desk);
            match &mut self.mode {
                Mode::Placing(placing) => chosen = placing.on_board(ui, &view, scene).or(chosen.take()),
                Mode::Watching | Mode::Choosing(_) => self.notes.inspect(ui, &view, scene),
            }
        });
        let (text, colour) = sentence::of(scene, &self.mode, preview.as_ref(), palette(ui));
        frame.say(ui, &text, colour);

        let mut log = frame.log;
        let mut guide = Rect::NOTHING;
        if is_exercise {
            guide = log.with_max_x(log.left() + log.width() * 0.55);
            log.min.x = guide.right() + frame::GAP;
        }
        let from_controls = frame::panel(ui, "controls", frame.controls, None, |ui| controls::show(ui, scene, desk));
        let from_notes = frame::panel(ui, "log", log, None, |ui| self.notes.show(ui, scene));
        let choice = self.confirmed(ui, scene, chosen).map(Request::Choose);
        (choice.or(request).or(from_controls).or(from_notes), guide)
    }

    /// Drops whatever belonged to a position that has gone, and takes in what other threads have finished.
    fn follow(&mut self, scene: Scene, desk: &mut Desk) {
        let now = (scene.table.revision(), scene.person());
        if self.mode_for != now {
            self.mode_for = now;
            self.mode = match (scene.person(), scene.game.phase()) {
                (Some(player), Phase::Place(_)) => Mode::Placing(Placing::new(player)),
                (Some(player), _) => Mode::Choosing(Choosing::new(player)),
                (None, _) => Mode::Watching,
            };
            self.notes.leave_position(scene);
        }
        if let Mode::Choosing(choosing) = &mut self.mode {
            choosing.collect(desk);
        }
        self.notes.collect(desk);
    }

    fn player_panel(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        player: Player,
        preview: &mut Option<Preview>,
        desk: &Desk,
    ) -> Option<Step> {
        hand::header(ui, scene, player);
        if scene.game.turn() == 0 {
            placing::drawn_card(ui, scene, player);
        }
        match &mut self.mode {
            Mode::Placing(placing) if placing.player == player => placing.in_panel(ui, scene),
            _ if scene.game.turn() == 0 => None,
            Mode::Choosing(choosing) if choosing.player == player => {
                let step = Hand { scene, player, choosing: Some(choosing) }.show(ui, preview, desk);
                choosing.button(ui, scene, &self.brain, &mut self.burst, desk);
                step
            }
            _ => Hand { scene, player, choosing: None }.show(ui, preview, desk),
        }
    }

    /// A person's step, once it is known not to be a stray click, and they have agreed to lose any future.
    fn confirmed(&mut self, ui: &Ui, scene: Scene, chosen: Option<Step>) -> Option<Step> {
        if let Some(step) = self.branching.show(ui.ctx()) {
            self.burst.start(ui);
            return Some(step);
        }
        let step = chosen.filter(|_| self.burst.accepts_choice(ui))?;
        if scene.table.would_branch(&step) && !scene.record().is_exercise() {
            self.branching.ask_to_play_on(step);
            ui.ctx().request_repaint();
            return None;
        }
        Some(step)
    }

    fn ending_buttons(&mut self, ui: &mut Ui, scene: Scene, desk: &Desk) -> Option<Exit> {
        let size = vec2(112.0, 27.0);
        let mut exit = None;
        ui.horizontal(|ui| {
            ui.add_space(((ui.available_width() - 3.0 * size.x - 16.0) / 2.0).max(0.0));
            let entered = nothing_focused(ui) && pressed(ui, Key::Enter);
            if (primary_button(ui, "Rematch", size).clicked() || entered) && self.burst.accepts_choice(ui) {
                exit = Some(Exit::Rematch);
            }
            if ui.add_sized(size, Button::new("Review")).clicked() {
                self.notes.ask_for_review(scene, &self.brain, desk);
            }
            if ui.add_sized(size, Button::new("New game")).clicked() {
                exit = Some(Exit::NewGame);
            }
        });
        exit
    }
}
