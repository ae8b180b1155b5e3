//! The screen of a game in progress: it lays out the parts, and carries out what a person asks of them.

use std::collections::BTreeSet;

use egui::{Button, Color32, Key, Rect, Ui, vec2};

use super::animation::Stage;
use super::board::{self, Board};
use super::panel::{Panel, Request};
use super::picking::{Mark, Picking, Tool};
use super::session::Session;
use super::{marks, offer};
use crate::common::grid::Square;
use crate::common::player::Player;
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Cell, PieceSet, Position};
use crate::store::document::Contents;
use crate::widgets::canvas::Canvas;
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::{nothing_focused, pace_choice, pressed, primary_button};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, GameFrame};
use crate::widgets::log;
use crate::widgets::theme::{Palette, palette};
use crate::widgets::timeline;

#[derive(Clone, Copy)]
enum Question {
    Resign,
    LookAway,
    PlayOn(Action),
}

pub struct Play {
    pub session: Session,
    picking: Picking,
    /// The revision of the session that `picking` belongs to.
    picked_in: u64,
    pub canvas: Canvas,
    question: Confirm<Question>,
}

impl Contents for Play {
    type Stored = Record;

    fn from_stored(record: Record) -> Self {
        let canvas = Canvas::new("dastan board");
        Self {
            session: Session::new(record),
            picking: Picking::default(),
            picked_in: 0,
            canvas,
            question: Confirm::default(),
        }
    }

    fn to_stored(&self) -> Record {
        self.session.record().clone()
    }

    fn revision(&self) -> u64 {
        self.session.table.revision()
    }

    fn is_worth_keeping(&self) -> bool {
        self.session.table.has_been_played()
    }
}

impl Play {
    /// True if the user asks for a new game.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        // A game does not run on behind a dialog.
        if ui.is_enabled() && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            let seconds = ui.input(|input| input.stable_dt).min(0.25);
            self.session.advance(seconds, desk);
        }
        if self.picked_in != self.session.table.revision() {
            self.picked_in = self.session.table.revision();
            self.picking = Picking::default();
        }
        let frame = GameFrame::new(ui);
        let shown = self.session.animation.stage().map_or(*self.session.position(), |stage| stage.position);
        let [left, right] = Player::BOTH.map(|player| {
            Panel { player, session: &self.session, picking: &self.picking, shown: &shown }
                .show(ui, frame.sides[player])
        });
        let (above, strip) = frame.centre.split_top_bottom_at_y(frame.centre.bottom() - offer::HEIGHT);
        let mut wants_new_game = false;
        let mut request = left.or(right);
        if shown.outcome().is_some() {
            let button = Rect::from_center_size(strip.center(), vec2(200.0, 40.0));
            wants_new_game =
                frame::region(ui, "again", button, |ui| primary_button(ui, "New game", button.size()).clicked());
        } else {
            request = request.or(offer::show(ui, strip, &self.session, &self.picking));
        }
        let peeker = if let Some(Request::Peek(player)) = request { Some(player) } else { None };
        let board = above.with_max_y(above.bottom() - 8.0);
        let (clicked, pointed_at) = frame::region(ui, "board", board, |ui| self.board(ui, peeker));
        let (sentence, colour) = self.sentence(&shown, pointed_at.as_ref(), peeker, palette(ui));
        frame.say(ui, &sentence, colour);
        frame::panel(ui, "controls", frame.controls, None, |ui| self.controls(ui, desk));
        frame::panel(ui, "log", frame.log, None, |ui| self.log(ui));

        if self.picked_in == self.session.table.revision() {
            self.obey(request, clicked, desk);
        }
        self.take_keys(ui);
        match self.question.show(ui.ctx()) {
            Some(Question::Resign) => self.act(Action::Resign, desk),
            Some(Question::PlayOn(action)) => self.act(action, desk),
            Some(Question::LookAway) => self.picking.toggle(Tool::Chainmail),
            None => {}
        }
        if self.picked_in != self.session.table.revision() {
            ui.ctx().request_repaint();
        }
        wants_new_game
    }

    /// The position as the person who must choose sees it.
    fn seen(&self) -> Option<Position> {
        self.session.table.person().map(|player| self.session.position().seen_by(player))
    }

    /// Draws the board. Gives the square that was clicked, and the mark that the pointer or the cursor is on.
    fn board(&mut self, ui: &mut Ui, peeker: Option<Player>) -> (Option<Cell>, Option<Mark>) {
        let (position, names) = (self.session.position(), self.session.record().names());
        let geometry = position.geometry();
        let seen = self.seen().filter(|_| self.session.animation.stage().is_none());
        let marks = seen.map_or_else(Vec::new, |seen| self.picking.marks(&seen));
        let mark_on = |square: Square| marks.iter().position(|mark| mark.cell.square() == square);
        let warnings = seen.map_or_else(Vec::new, |seen| seen.warnings());
        let describe = |square: Square| {
            let mut text =
                geometry.cell(square).map_or_else(String::new, |cell| board::describe(position, cell, names));
            let attackers: BTreeSet<Cell> =
                warnings.iter().filter(|it| it.target.square() == square).map(|it| it.from).collect();
            if !attackers.is_empty() {
                text += &format!("\nThe Muraqib sees an attack on it from {}.", narration::cells(attackers));
            }
            let forecast = mark_on(square).map(|mark| narration::lines(&marks[mark].events, names));
            for line in forecast.unwrap_or_default() {
                text += &format!("\n{}", line.text);
            }
            text
        };
        let view = self.canvas.show(ui, geometry.size(), describe);

        let still = Stage::still(*position);
        let peeked = peeker.map_or(PieceSet::EMPTY, |player| position.seen_by(player).secret_chainmail());
        let stage = self.session.animation.stage().unwrap_or(&still);
        let board = Board { view: &view, colours: palette(ui), stage, peeked };
        board.draw_floor();
        if stage.slides.is_empty() {
            marks::last_move(board, self.session.record());
        }
        board.draw_things();
        if seen.is_some() {
            marks::warnings(board, &warnings);
            marks::preview(board, &self.picking, &marks);
            marks::hint(board, self.session.hint());
        }
        view.draw_cursor(ui);
        let cell = view.hovered.and_then(|square| geometry.cell(square));
        let complained = self.picking.complaint.as_ref().is_some_and(|(at, _)| *at == cell);
        let notable = cell.is_some_and(|cell| {
            // The picked piece's own tooltip would hide the marks around it.
            let is_picked = self.picking.piece.and_then(|piece| position.place(piece)) == Some(cell);
            mark_on(cell.square()).is_some() || !is_picked && !board::things_on(position, cell, names).is_empty()
        });
        // Nothing covers the board while it moves.
        if (notable || complained) && self.session.animation.stage().is_none() {
            view.tooltip(|square| match &self.picking.complaint {
                Some((Some(cell), why)) if cell.square() == square => why.clone(),
                _ => describe(square),
            });
        }
        let pointed_at = view.focused.and_then(mark_on).or(view.hovered.and_then(mark_on));
        if view.right_clicked.is_some() {
            self.picking = Picking::default();
        }
        (view.clicked.and_then(|square| geometry.cell(square)), pointed_at.and_then(|mark| marks.into_iter().nth(mark)))
    }

    fn sentence(
        &self,
        shown: &Position,
        pointed_at: Option<&Mark>,
        peeker: Option<Player>,
        colours: &Palette,
    ) -> (String, Color32) {
        let (names, player) = (self.session.record().names(), shown.to_move());
        let name = names[player];
        if let Some(outcome) = shown.outcome() {
            let colour = outcome.winner.map_or(colours.text, |winner| colours.player(winner));
            return (narration::result(outcome, names), colour);
        }
        if let Some(why) = self.session.table.limit_reached() {
            return (why, colours.warning);
        }
        if let Some((_, why)) = &self.picking.complaint {
            return (why.clone(), colours.bad);
        }
        if pointed_at.is_some_and(|mark| mark.in_machines_reach && mark.outcome.is_none()) {
            return ("The inspection machine could take a piece that lands there.".to_owned(), colours.warning);
        }
        if let Some(outcome) = pointed_at.and_then(|mark| mark.outcome) {
            let verdict =
                outcome.winner.map_or_else(|| "in a draw".to_owned(), |winner| format!("and {} wins", names[winner]));
            let colour = if outcome.winner == Some(player) { colours.good } else { colours.bad };
            return (format!("This move ends the game, {verdict}."), colour);
        }
        if !self.session.hint().is_empty() && self.picking.tool == Tool::Move {
            let in_private = peeker == Some(player) || !self.session.table.is_person(player.other());
            let advice: Vec<String> =
                self.session.hint().iter().map(|&action| narration::advice(action, in_private)).collect();
            return (format!("Hint: {}.", advice.join(", then ")), colours.accent);
        }
        let sentence = match self.seen() {
            _ if let Some(stage) = self.session.animation.stage() => format!("{}'s turn.", names[stage.player]),
            Some(_) if self.session.is_hinting() => "Looking for a good move…".to_owned(),
            Some(seen) => format!("{name}, {}", self.picking.prompt(&seen)),
            None if self.session.computer_waits() => {
                format!("{name} is waiting. Choose Play on to continue from here.")
            }
            None => format!("{name} is thinking…"),
        };
        (sentence, colours.text)
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.horizontal(|ui| {
            if let Some(moment) = timeline::undo_redo_at(ui, &self.session.table) {
                self.session.seek(moment);
            }
            self.buttons(ui, desk);
        });
        let stops = self.session.resting_moments();
        let cursor = self.session.table.history().cursor();
        if let Some(stop) = timeline::slider(ui, stops.partition_point(|&moment| moment < cursor), stops.len() - 1) {
            self.session.seek(stops[stop]);
        }
        ui.horizontal(|ui| {
            ui.weak("Speed");
            pace_choice(ui, &mut desk.settings.pace);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, desk: &Desk) {
        let session = &mut self.session;
        let person = session.table.person();
        if session.computer_waits() {
            if ui.button("Play on").on_hover_text("Any moves that were undone are dropped").clicked() {
                session.table.play_on();
            }
        } else if session.table.people() > 0 {
            if ui.add_enabled(person.is_some(), Button::new("Hint")).clicked() || pressed(ui, Key::H) {
                session.ask_for_hint(desk);
            }
            if ui.add_enabled(person.is_some(), Button::new("Resign")).clicked()
                && let Some(player) = person
            {
                let names = session.record().names();
                let text = format!("{} will win, whatever the score.", names[player.other()]);
                self.question.ask(format!("Resign, {}?", names[player]), text, "Resign the game", Question::Resign);
            }
        } else if ui.add_enabled(session.position().outcome().is_none(), Button::new("Pause")).clicked() {
            session.table.pause();
        }
    }

    fn log(&mut self, ui: &mut Ui) {
        let table = &self.session.table;
        if let Some(line) = log::of_table(ui, table, table.log().len()) {
            self.session.seek(table.log()[line].moment);
        }
    }

    fn take_keys(&mut self, ui: &Ui) {
        let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        let previews = pressed(ui, Key::Num0);
        if previews || pressed(ui, Key::Escape) {
            self.picking = Picking::default();
        }
        if previews || nothing_focused(ui) && arrows.into_iter().any(|key| pressed(ui, key)) {
            self.canvas.request_focus(ui);
        }
    }

    fn obey(&mut self, request: Option<Request>, clicked: Option<Cell>, desk: &mut Desk) {
        let Some(seen) = self.seen() else { return };
        let request = request.filter(|request| !matches!(request, Request::Peek(_)));
        if request.is_some() || clicked.is_some() {
            // Someone who is ready to go on should not have to wait.
            self.session.animation.skip();
            desk.ctx().request_repaint();
        }
        let action = match request {
            Some(Request::Act(action)) => Some(action),
            Some(Request::Slot(slot)) => self.picking.pick_slot(slot),
            Some(Request::Tool(tool)) => return self.take_up(tool, seen.to_move()),
            Some(Request::Dig) => return self.picking.toggle_digging(&seen),
            Some(Request::Peek(_)) | None => clicked.and_then(|cell| self.picking.click(&seen, cell)),
        };
        match action {
            Some(action) if self.session.table.would_branch(&action.into()) => {
                self.question.ask_to_play_on(Question::PlayOn(action))
            }
            Some(action) => self.act(action, desk),
            None => {}
        }
    }

    fn take_up(&mut self, tool: Tool, player: Player) {
        if tool == Tool::Chainmail && self.picking.tool != tool && self.session.table.is_person(player.other()) {
            let names = self.session.record().names();
            let text = format!("{} is about to put chainmail on a piece, and which one is a secret.", names[player]);
            self.question.ask(format!("{}, look away", names[player.other()]), text, "Ready", Question::LookAway);
        } else {
            self.picking.toggle(tool);
        }
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        let other = self.session.position().to_move().other();
        match self.session.act(action) {
            Err(refusal) => self.picking.complain(None, refusal),
            Ok(()) if matches!(action, Action::WearChainmail(_)) && self.session.table.is_person(other) => {
                // Neither the cursor nor the pointer may stay on the wearer.
                self.canvas.cursor = Square::new(1, 1);
                desk.tell(
                    "The chainmail is on",
                    format!(
                        "Move the pointer off the piece and click OK. Then {} may look.",
                        self.session.record().names()[other]
                    ),
                );
            }
            Ok(()) => {}
        }
    }
}
