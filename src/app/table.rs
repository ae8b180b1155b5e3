//! The page on which a race is played: sentence, panels, board, timeline and log.

use egui::{Button, Color32, Key, Rect, Ui, vec2};

use super::{Flow, Race};
use crate::narration;
use crate::rules::{Phase, Player, Preview, Step};
use crate::view::{board, phase_strip, preview, review};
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
            step = self.show_board(ui, preview.as_ref(), desk).or(step);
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
    fn phase_showing(&self) -> Phase {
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

    fn show_board(&mut self, ui: &mut Ui, preview: Option<&Preview>, desk: &Desk) -> Option<Step> {
        let view = self.board.show(ui, self.game.arena());
        self.animation.draw(ui, &view, desk.settings.reduced_motion);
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
                self.refusal = placed.err();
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

    /// Who must do what.
    fn sentence(&self, ui: &Ui, preview: Option<&Preview>) -> (String, Color32) {
        let colours = palette(ui);
        let past = if self.record.history.has_future() && self.flow != Flow::Replaying { "Looking back. " } else { "" };
        let stopped = matches!(self.flow, Flow::Paused | Flow::LookingBack) && self.animation.is_over();
        let text = match self.phase_showing() {
            Phase::Over(outcome) => {
                return (narration::verdict(outcome, self.record.setup.names()), colours.player(outcome.winner()));
            }
            _ if self.has_ended() && self.animation.is_over() => "The cards are played, and nobody has won.".into(),
            _ if self.refusal.is_some() => return (self.refusal.unwrap_or_default().into(), colours.warning),
            _ if stopped && self.chooser().is_none() && !self.thinking.is_choosing() => {
                format!(
                    "{} Step goes on to {}.",
                    if past.is_empty() { "Paused." } else { past.trim() },
                    self.next_thing()
                )
            }
            Phase::Place(player) | Phase::Play(player) if self.chooser() == Some(player) => {
                format!("{past}{}", self.prompt(player, preview))
            }
            Phase::Place(player) | Phase::Play(player) if self.animation.is_over() => {
                format!("{} is thinking…", self.name(player))
            }
            Phase::Move(player) => match self.game.round().card(player) {
                Some(card) => format!("{} carries out {card}.", self.name(player)),
                None => String::new(),
            },
            Phase::Locations => "The squares act on the robots.".into(),
            Phase::Lasers => "The robots fire.".into(),
            _ => self.log[..self.told].last().map(|(_, line)| line.text.clone()).unwrap_or_default(),
        };
        (text, colours.text)
    }

    fn next_thing(&self) -> String {
        match self.game.phase() {
            Phase::Draw => "the opening draw".into(),
            Phase::Place(player) => format!("{}'s corner", self.name(player)),
            Phase::Deal => "the deal".into(),
            Phase::Play(player) => format!("{}'s card", self.name(player)),
            Phase::Move(player) => format!("{}'s move", self.name(player)),
            Phase::Locations => "the squares' actions".into(),
            Phase::Lasers => "the lasers".into(),
            Phase::Verdict | Phase::Over(_) => "the verdict".into(),
        }
    }

    fn prompt(&self, player: Player, preview: Option<&Preview>) -> String {
        let (name, other) = (self.name(player), self.name(player.other()));
        match (self.game.phase(), self.game.round().card(player.other()), &self.thinking.hint) {
            (Phase::Place(_), ..) if self.corner.is_some() => format!("{name}, click an arrow to face that way."),
            (Phase::Place(_), ..) if self.game.first_player() == player => {
                format!("{name} won the draw. {name}, click a corner to start from.")
            }
            (Phase::Place(_), ..) => format!("{name}, click one of the two lit corners."),
            _ if !self.shows_hand(player) => {
                format!("{name}, take the mouse and click Show my cards. {other}, look away.")
            }
            (_, _, Some(hint)) => format!("Hint for {name}. {}", hint.why),
            (_, Some(card), _) => format!("{other} played {card}. {name}, choose a card."),
            _ if preview.is_some() => format!("{name}, choose a card. What happens also depends on {other}'s reply."),
            _ => format!("{name}, choose a card."),
        }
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
