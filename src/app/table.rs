//! The page on which a race is played: sentence, panels, board, timeline and log.

use egui::{Button, Key, Rect, Ui, vec2};

use super::{Flow, Race};
use crate::race::narration;
use crate::race::view::{board, phase_strip, preview, review};
use crate::rules::{Phase, Player, Preview, Robot, Step};
use crate::widgets::controls::{self, note, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GameFrame};
use crate::widgets::log::{self, LogLine};
use crate::widgets::screen::Command;
use crate::widgets::theme::palette;
use crate::widgets::timeline;

/// What the page cannot do by itself.
pub(super) enum TableRequest {
    /// This step differs from the recorded future, which it would drop.
    Branch(Step),
    Rematch,
    NewGame,
}

impl Race {
    /// Draws all but the log, whose place it gives back, since an exercise shares that place.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> (Option<TableRequest>, Rect) {
        // After an idle spell the time since the last frame is no measure of anything.
        if ui.is_enabled() {
            self.tick(ui.input(|input| input.stable_dt).min(0.25), desk);
        }
        let before = (self.record.history.cursor(), self.told, self.flow, self.corner);
        let frame =
            GameFrame::with_bottom(ui, if self.thinking.shows_review() || self.is_exercise() { 150.0 } else { 106.0 });
        let (mut step, mut preview, mut request) = (None, None, None);
        for player in Player::BOTH {
            let outline = (self.focus() == Some(player)).then(|| palette(ui).player(player));
            let panel = |ui: &mut Ui| self.player_panel(ui, player, desk);
            let input = frame::scrolling_panel(ui, &player.to_string(), frame.sides[player], outline, panel);
            (step, preview) = (step.or(input.step), preview.or(input.preview));
        }
        frame::region(ui, "centre", frame.centre, |ui| {
            if self.has_ended() && self.animation.is_over() && !self.is_exercise() {
                request = self.ending_buttons(ui, desk);
            } else {
                let colour = self.focus().map_or(palette(ui).accent, |player| palette(ui).player(player));
                phase_strip::show(ui, self.phase_showing(), colour);
            }
            step = self.show_board(ui, preview.as_ref(), desk).or(step.take());
        });
        let (sentence, colour) = self.sentence(ui, preview.as_ref());
        frame.say(ui, &sentence, colour);
        frame::panel(ui, "controls", frame.controls, None, |ui| self.controls(ui, desk));

        let now = ui.ctx().time();
        match step {
            Some(step) if self.hears(now) => request = self.choose(step),
            // Clicks that fall on no card still belong to the burst.
            None if now < self.deaf_until && ui.input(|input| input.pointer.primary_clicked()) => drop(self.hears(now)),
            _ => {}
        }
        if before != (self.record.history.cursor(), self.told, self.flow, self.corner) {
            ui.ctx().request_repaint();
        }
        (request, frame.log)
    }

    /// Takes a person's step, unless that would drop the future.
    fn choose(&mut self, step: Step) -> Option<TableRequest> {
        if self.recorded_step().is_some_and(|recorded| recorded != step) {
            return Some(TableRequest::Branch(step));
        }
        self.play_on(step);
        None
    }

    pub(super) fn play_on(&mut self, step: Step) {
        self.take(step);
        if self.flow == Flow::LookingBack {
            self.flow = Flow::Live;
        }
    }

    /// While a phase is acted out, or has been stepped to, that phase; otherwise the one to come.
    pub(super) fn phase_showing(&self) -> Phase {
        let stopped_in_round = self.game.phase().is_resolving() && self.flow != Flow::Live;
        if !self.animation.is_over() || stopped_in_round { self.acted } else { self.game.phase() }
    }

    /// Whose panel is outlined.
    fn focus(&self) -> Option<Player> {
        match self.phase_showing() {
            Phase::Place(player) | Phase::Play(player) | Phase::Move(player) => Some(player),
            Phase::Over(outcome) => Some(outcome.winner()),
            _ => None,
        }
    }

    /// On a zoomed board, keeps whichever robot matters now in sight. F zooms in on it.
    fn follow_robot(&mut self, ui: &Ui) {
        let at = self.focus().and_then(|player| self.game.robot(player)).map(Robot::at);
        if let Some(square) = at.filter(|&square| self.followed.replace(square) != Some(square)) {
            self.board.canvas.follow(square);
        }
        if controls::pressed(ui, Key::F) {
            self.find_robot();
        }
    }

    pub(super) fn find_robot(&mut self) {
        self.followed.into_iter().for_each(|square| self.board.canvas.zoom_to(square));
    }

    fn show_board(&mut self, ui: &mut Ui, preview: Option<&Preview>, desk: &Desk) -> Option<Step> {
        self.follow_robot(ui);
        let view = self.board.show(ui, self.game.arena());
        self.animation.draw(ui, &view, &self.game, desk.settings.reduced_motion);
        if let Phase::Over(outcome) = self.phase_showing() {
            board::ending(ui, &view, self.game.round().robots, outcome);
        }
        preview.into_iter().for_each(|preview| preview::draw(ui, &view, preview));
        for (player, robot) in Player::BOTH.into_iter().filter_map(|player| Some((player, self.game.robot(player)?))) {
            view.label(ui, robot.at(), &player.to_string(), || {
                let (name, at, facing) = (self.name(player), robot.at(), robot.facing());
                format!("{name}'s robot on {at}, facing {facing}, with its flag on {}", robot.destination())
            });
        }
        view.draw_cursor(ui);
        if let (Phase::Place(_), Some(player)) = (self.game.phase(), self.chooser()) {
            let placed = self.placing_board(ui, &view, player);
            if view.clicked.is_some() {
                self.refusal = placed.as_ref().err().copied();
            }
            return placed.unwrap_or(None);
        }
        // Nothing covers the board while it moves.
        if self.animation.is_over() {
            board::explain_squares(&view, self.game.arena());
            if view.clicked.is_some() {
                self.inspected = view.clicked.filter(|&square| self.inspected != Some(square));
            }
            self.inspected.into_iter().for_each(|square| view.outline(square, 2.5, palette(ui).text));
        }
        None
    }

    fn ending_buttons(&mut self, ui: &mut Ui, desk: &Desk) -> Option<TableRequest> {
        let size = vec2(112.0, 27.0);
        ui.horizontal(|ui| {
            ui.add_space(((ui.available_width() - 3.0 * size.x - 16.0) / 2.0).max(0.0));
            let entered = controls::nothing_focused(ui) && controls::pressed(ui, Key::Enter);
            let rematch = (primary_button(ui, "Rematch", size).clicked() || entered) && self.hears(ui.ctx().time());
            if ui.add_sized(size, Button::new("Review")).clicked() {
                self.thinking.ask_review(&self.record.history, desk);
            }
            let new_game = ui.add_sized(size, Button::new("New game")).clicked();
            rematch.then_some(TableRequest::Rematch).or(new_game.then_some(TableRequest::NewGame))
        })
        .inner
    }

    pub(super) fn go(&mut self, command: Command) {
        let target = if command == Command::Undo { self.undo_target() } else { self.redo_target() };
        target.into_iter().for_each(|moment| self.seek(moment));
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let history = &self.record.history;
        let (cursor, end) = (history.cursor(), history.steps().len());
        let free = |key| controls::pressed(ui, key) && controls::nothing_focused(ui);
        let (step_key, pause_key) = (free(Key::Space), controls::pressed(ui, Key::P));
        let jumps = [
            (Key::ArrowLeft, cursor.saturating_sub(1)),
            (Key::ArrowRight, cursor + 1),
            (Key::Home, 0),
            (Key::End, end),
        ];
        let jump = jumps.into_iter().find(|&(key, _)| free(key)).map(|(_, moment)| moment.min(end));

        ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
        ui.horizontal(|ui| {
            if let Some(command) = timeline::undo_redo(ui, self.undo_target().is_some(), cursor < end) {
                self.go(command);
            }
            let can_step = self.can_step();
            if ui.add_enabled(can_step, Button::new("Step")).clicked() || (step_key && can_step) {
                self.step(desk);
            }
            let running = matches!(self.flow, Flow::Live | Flow::Replaying);
            let pause = Button::new(if running { "Pause" } else { "Play" }).selected(self.flow == Flow::Paused);
            if ui.add(pause.min_size(vec2(62.0, 0.0))).clicked() || pause_key {
                self.toggle_pause();
            }
            if self.thinking.shows_review() && ui.button("Log").on_hover_text("Close the review").clicked() {
                self.thinking.forget_review();
            }
        });
        if let Some(moment) = timeline::slider(ui, cursor, end).or(jump) {
            self.seek(moment);
        }
        ui.horizontal(|ui| {
            controls::pace_choice(ui, &mut desk.settings.pace);
            if !self.is_exercise() {
                let spent =
                    |player| self.game.played_ids(player).len() - usize::from(self.game.round().card(player).is_some());
                let discards = self.game.discard_ids().len() + spent(Player::One) + spent(Player::Two);
                ui.add_space(4.0);
                ui.weak(format!("Deck {} · Discard {discards}", self.game.undealt_ids().len()));
            }
        });
    }

    /// The log, or what has taken its place: the review, or a clicked square's explanation.
    pub(super) fn show_log(&mut self, ui: &mut Ui) {
        if let Some(square) = self.inspected {
            egui::ScrollArea::vertical().id_salt("square").show(ui, |ui| {
                ui.label(narration::square_explained(self.game.arena(), square));
                note(ui, "Click the square again to see the log.");
            });
        } else if let Some(job) = &self.thinking.reviewing {
            if controls::job_progress(ui, job, "moves") {
                self.thinking.forget_review();
            }
        } else if let Some(found) = &self.thinking.review {
            if let Some(moment) = review::show(ui, found, self.record.setup.names(), self.record.history.cursor()) {
                self.seek(moment);
                ui.ctx().request_repaint();
            }
        } else {
            let colours = palette(ui);
            let line = |index: usize| {
                let (_, line) = &self.log[index];
                LogLine { text: line.text.clone(), dot: line.about.map(|player| colours.player(player)) }
            };
            // A round that is being played for the first time keeps its ending to itself.
            let first_time = !self.record.history.has_future() && self.flow != Flow::LookingBack;
            let count = if first_time { self.told } else { self.log.len() };
            if let Some(line) = log::show(ui, count, self.told, line) {
                self.show_line(line);
                ui.ctx().request_repaint();
            }
        }
    }
}
