//! The board of a game in progress: what it shows, and what the pointer does on it.

use std::collections::BTreeSet;

use egui::{PointerButton, Rect, Ui};

use super::animation::Stage;
use super::board::{self, Board};
use super::marks;
use super::panel::Request;
use super::picking::{Mark, Picking, Tool};
use super::session::Session;
use crate::common::grid::Square;
use crate::common::player::ByPlayer;
use crate::dastan::narration;
use crate::dastan::rules::{Action, Cell, CellSet, MoveOption, Piece, PieceSet, Position, Side, Threat};
use crate::play::review::Mistake;
use crate::widgets::canvas::{BoardView, Canvas};
use crate::widgets::theme::palette;

pub struct Field {
    pub canvas: Canvas,
    /// Where the left button went down, while it is held.
    pressed: Option<Cell>,
    carried: Option<Piece>,
}

/// What other parts of the page ask the board to show.
#[derive(Default)]
pub struct Extras<'a> {
    /// Whose secret chainmail is showing.
    pub peeker: Option<Side>,
    /// The card that the pointer is on.
    pub option: Option<(Side, MoveOption)>,
    pub mistake: Option<&'a Mistake<Vec<Action>>>,
}

impl<'a> Extras<'a> {
    pub fn new(requests: &[Request], mistake: Option<&'a Mistake<Vec<Action>>>) -> Self {
        let mut extras = Self { mistake, ..Self::default() };
        for request in requests {
            match *request {
                Request::Peek(player) => extras.peeker = Some(player),
                Request::PointAt(player, option) => extras.option = Some((player, option)),
                _ => {}
            }
        }
        extras
    }
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Cell),
    /// The picked piece was dragged there.
    Drop(Cell),
}

pub struct Shown {
    pub gesture: Option<Gesture>,
    /// The mark that the pointer or the cursor is on.
    pub pointed_at: Option<Mark>,
    /// The squares, without their frame.
    pub rect: Rect,
}

/// What the rules say of the position that is showing, worked out once a frame.
struct Survey<'a> {
    position: &'a Position,
    names: ByPlayer<&'a str>,
    marks: Vec<Mark>,
    digs: Vec<Mark>,
    warnings: Vec<Threat>,
    /// Each Mirza that can be taken, with the squares that it can be taken from.
    dangers: Vec<(Cell, CellSet)>,
}

impl<'a> Survey<'a> {
    fn new(session: &'a Session, picking: &Picking) -> Self {
        let position = session.position();
        let is_still = session.animation.stage().is_none();
        let seen = if is_still { session.seen() } else { None };
        // The one piece with no mark would be the one that wears mail already.
        let markable = if picking.tool == Tool::Chainmail && session.hides_secrets() { None } else { seen };
        Self {
            position,
            names: session.record().names(),
            marks: markable.map_or_else(Vec::new, |seen| picking.marks(&seen)),
            digs: seen.map_or_else(Vec::new, |seen| picking.digs(&seen)),
            warnings: seen.map_or_else(Vec::new, |seen| seen.warnings()),
            dangers: if is_still { Self::dangers(position) } else { Vec::new() },
        }
    }

    fn dangers(position: &Position) -> Vec<(Cell, CellSet)> {
        let danger = |player| Some((position.place(Piece::mirza(player))?, position.mirza_attackers(player)));
        Side::BOTH.into_iter().filter_map(danger).filter(|(_, from)| !from.is_empty()).collect()
    }

    fn describe(&self, square: Square) -> String {
        let Some(cell) = self.position.geometry().cell(square) else { return String::new() };
        let mut lines = vec![board::describe(self.position, cell, self.names)];
        for (_, attackers) in self.dangers.iter().filter(|(at, _)| *at == cell) {
            lines.push(format!("The Mirza can be taken from {}.", narration::cells(attackers.iter())));
        }
        let attackers: BTreeSet<Cell> = self.warnings.iter().filter(|it| it.target == cell).map(|it| it.from).collect();
        if !attackers.is_empty() {
            lines.push(format!("The Muraqib sees an attack on it from {}.", narration::cells(attackers)));
        }
        let forecast = |mark: &Mark| narration::lines(&mark.events, self.names).into_iter().map(|line| line.text);
        lines.extend(self.marks.iter().filter(|mark| mark.cell == cell).flat_map(forecast));
        for dig in self.digs.iter().filter(|dig| dig.cell == cell) {
            lines.push(format!("Press D, and instead: {}", forecast(dig).collect::<Vec<_>>().join(" ")));
        }
        lines.join("\n")
    }
}

impl Default for Field {
    fn default() -> Self {
        Self { canvas: Canvas::new("dastan board"), pressed: None, carried: None }
    }
}

impl Field {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, picking: &mut Picking, extras: &Extras) -> Shown {
        let survey = Survey::new(session, picking);
        let geometry = survey.position.geometry();
        let view = self.canvas.show(ui, geometry.size(), |square| survey.describe(square));
        let gesture = self.gesture(&view, session, picking);
        self.draw(ui, &view, session, picking, &survey, extras);
        if session.animation.stage().is_none() {
            explain_square(&view, picking, &survey);
        }
        if view.right_clicked.is_some() {
            *picking = Picking::default();
        }
        let mark_on = |square: Square| survey.marks.iter().position(|mark| mark.cell.square() == square);
        let pointed_at = view.focused.and_then(mark_on).or(view.hovered.and_then(mark_on));
        let pointed_at = pointed_at.and_then(|mark| survey.marks.into_iter().nth(mark));
        Shown { gesture, pointed_at, rect: view.painter.clip_rect() }
    }

    fn gesture(&mut self, view: &BoardView, session: &Session, picking: &mut Picking) -> Option<Gesture> {
        let cell = |square: Option<Square>| session.position().geometry().cell(square?);
        self.pressed = cell(view.pressed).or(self.pressed);
        if view.response.drag_started_by(PointerButton::Primary) {
            self.carried = session.seen().zip(self.pressed).and_then(|(seen, from)| picking.grab(&seen, from));
        }
        // Escape, or anything that changes the position, puts the piece back.
        self.carried.take_if(|carried| picking.piece != Some(*carried));
        self.canvas.drag_paints = self.carried.is_some();
        if !view.response.drag_stopped() {
            return cell(view.clicked).map(Gesture::Click);
        }
        let from = self.pressed.take();
        let was_carrying = self.carried.take().is_some();
        match cell(view.hovered)? {
            to if was_carrying && Some(to) != from => Some(Gesture::Drop(to)),
            // A click that slid a little.
            to if !was_carrying && Some(to) == from => Some(Gesture::Click(to)),
            _ => None,
        }
    }

    fn draw(&self, ui: &Ui, view: &BoardView, session: &Session, picking: &Picking, survey: &Survey, extras: &Extras) {
        let position = session.position();
        let colours = palette(ui);
        let still = Stage::still(*position);
        let stage = session.animation.stage().unwrap_or(&still);
        let peeked = extras.peeker.map_or(PieceSet::empty(), |player| position.seen_by(player).secret_chainmail());
        let board = Board { view, colours, stage, peeked, carried: self.carried };
        let is_still = session.animation.stage().is_none();

        board.draw_floor();
        if stage.slides.is_empty() {
            marks::last_move(board, session.record());
        }
        if is_still {
            marks::preview_floor(board, picking, &survey.marks);
        }
        for &(cell, _) in &survey.dangers {
            marks::danger(board, cell);
        }
        board.draw_things();
        if is_still {
            marks::warnings(board, &survey.warnings);
            if let Some((player, option)) = extras.option {
                marks::reach(board, player, option, picking.piece);
            }
            marks::preview_labels(board, picking, &survey.marks, &survey.digs);
            marks::turn(board, session.hint, colours.accent);
            if let Some(mistake) = extras.mistake {
                marks::turn(board, &mistake.played, colours.bad);
                marks::turn(board, &mistake.better, colours.good);
            }
        }
        view.draw_cursor(ui);
        if let (Some(piece), Some(at)) = (self.carried, ui.ctx().pointer_latest_pos()) {
            board.draw_piece(view.pen_at(at).grown(1.1), piece);
        }
    }
}

/// A tooltip for the square under the pointer, if there is anything to say of it.
fn explain_square(view: &BoardView, picking: &Picking, survey: &Survey) {
    let Some(cell) = view.hovered.and_then(|square| survey.position.geometry().cell(square)) else { return };
    if let Some((_, why)) = picking.complaint.as_ref().filter(|(at, _)| *at == Some(cell)) {
        return view.tooltip(|_| why.clone());
    }
    // The picked piece's own tooltip would hide the marks around it.
    let is_picked = picking.piece.and_then(|piece| survey.position.place(piece)) == Some(cell);
    let is_marked = survey.marks.iter().chain(&survey.digs).any(|mark| mark.cell == cell);
    if is_marked || !is_picked && !board::things_on(survey.position, cell, survey.names).is_empty() {
        view.tooltip(|square| survey.describe(square));
    }
}
