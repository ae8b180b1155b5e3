//! What is drawn on the board to guide a player: the last move, the preview, warnings and hints.
//!
//! Tints go under the pieces, and labels keep to the corners, so that no mark hides a piece.

use egui::{Color32, Shape, Stroke};

use super::art;
use super::board::Board;
use super::picking::{Intent, Mark, Picking};
use crate::dastan::narration::signed;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Cell, CellSet, Event, MoveOption, Piece, Position, Rank, Side, Threat};
use crate::widgets::theme::{GOLD, HARM, INK, livery};

fn arrow(board: Board, from: Cell, to: Cell, colour: Color32, dashed: bool) {
    let tile = board.view.tile_size();
    let painter = &board.view.painter;
    for [start, end] in board.tracks(from, to) {
        let along = (end - start).normalized() * tile;
        let tip = end - along * 0.3;
        let neck = end - along * 0.48;
        let shaft = [start + along * 0.28, neck];
        let stroke = Stroke::new(tile * 0.055, colour);
        if dashed {
            painter.extend(Shape::dashed_line(&shaft, stroke, tile * 0.12, tile * 0.08));
        } else {
            painter.line_segment(shaft, stroke);
        }
        let wing = along.rot90() * 0.1;
        painter.add(Shape::convex_polygon(vec![tip, neck - wing, neck + wing], colour, Stroke::NONE));
    }
}

fn tint(board: Board, cell: Cell, colour: Color32, strength: f32) {
    board.pen(cell).faded(strength).slab([0.0, 0.0], [0.985; 2], 0.04, colour);
}

/// Lights the squares of the latest move.
pub fn last_move(board: Board, record: &Record) {
    let played = &record.history.events()[..record.history.cursor()];
    let is_move = |event: &Event| matches!(event, Event::Moved { .. });
    let Some(events) = played.iter().rfind(|events| events.iter().any(is_move)) else { return };
    let strength = if board.colours.dark { 0.2 } else { 0.45 };
    for event in events {
        if let Event::Moved { path, .. } = event {
            tint(board, path.from, GOLD, strength);
            tint(board, path.to, GOLD, 1.5 * strength);
        }
    }
}

/// A ring behind a Mirza that can be taken.
pub fn danger(board: Board, cell: Cell) {
    board.pen(cell).faded(0.35).disc([0.0, 0.0], 0.44, HARM);
    board.pen(cell).ring([0.0, 0.0], 0.42, 0.06, HARM);
}

/// Where an option leads from the picked piece or, if that is not one of the player's, from all of theirs.
pub fn reach(board: Board, player: Side, option: MoveOption, picked: Option<Piece>) {
    let position = &board.stage.position;
    let colour = board.colours.player(player);
    let from_cell = |from| position.geometry().reach(player, option, from) - position.standing(player);
    if let Some(from) = picked.filter(|piece| piece.owner() == player).and_then(|piece| position.place(piece)) {
        for to in from_cell(from).iter() {
            arrow(board, from, to, colour, false);
        }
    } else {
        let starts = position.places_of(position.pieces(player) - position.paralysed(player));
        for to in starts.iter().fold(CellSet::empty(), |all, from| all | from_cell(from)).iter() {
            board.view.outline(to.square(), 2.5, colour);
        }
    }
}

pub fn warnings(board: Board, threats: &[Threat]) {
    for threat in threats {
        arrow(board, threat.from, threat.target, board.colours.bad.gamma_multiply(0.85), true);
    }
    for threat in threats {
        board.pen(threat.target).moved([0.32, -0.32]).scaled(0.34).art(art::WARNING);
    }
}

/// A whole turn, as arrows and rings.
pub fn turn(board: Board, actions: &[Action], colour: Color32) {
    for action in actions {
        match *action {
            Action::Move(path) => arrow(board, path.from, path.to, colour, false),
            Action::MultiMove(multi) => {
                arrow(board, multi.from, multi.first.to, colour, false);
                if let Some(second) = multi.second {
                    arrow(board, multi.first.to, second.to, colour, false);
                }
            }
            Action::ThrowBomb(cell)
            | Action::MakeAqrab(cell)
            | Action::SwapMirza(cell)
            | Action::PlaceMuraqib(cell) => {
                board.pen(cell).ring([0.0, 0.0], 0.42, 0.05, colour);
            }
            Action::Pass | Action::Resign | Action::TakeOffer(_) | Action::WearChainmail(_) => {}
        }
    }
}

/// What goes under the pieces: the picked square, and those that could be picked next.
pub fn preview_floor(board: Board, picking: &Picking, marks: &[Mark]) {
    let position = &board.stage.position;
    let colour = livery(position.mover()).main;
    if let Some(cell) = picking.piece.and_then(|piece| position.place(piece)) {
        tint(board, cell, colour, 0.45);
        board.view.outline(cell.square(), 3.0, board.colours.player(position.mover()));
    }
    for mark in marks {
        if is_taken(position, mark.cell) {
            for quarters in [0.0, 1.0, 2.0, 3.0] {
                board
                    .pen(mark.cell)
                    .turned(quarters)
                    .polygon(&[[-0.49, -0.49], [-0.14, -0.49], [-0.49, -0.14]], colour);
            }
        }
        if mark.slot().is_some() || is_taken(position, mark.cell) {
            tint(board, mark.cell, colour, 0.16);
        } else {
            board.pen(mark.cell).faded(0.7).disc([0.0, 0.0], 0.08, colour);
        }
    }
}

/// Whether a square has a figure on it that a mark must leave in sight.
fn is_taken(position: &Position, cell: Cell) -> bool {
    let has_theirs =
        |owner| position.places_of(position.pieces(owner)).contains(cell) || position.muraqib(owner) == Some(cell);
    Side::BOTH.into_iter().any(has_theirs) || position.bomb() == Some(cell) || position.machine() == Some(cell)
}

/// What goes over the pieces. `digs` are the moves that digging, or coming up, would allow.
pub fn preview_labels(board: Board, picking: &Picking, marks: &[Mark], digs: &[Mark]) {
    let position = &board.stage.position;
    if let Some((piece, cell)) = picking.piece.and_then(|piece| Some((piece, position.place(piece)?))) {
        if position.is_underground(piece) && board.carried.is_none() {
            board.draw_piece(board.pen(cell), piece);
        }
        if let Some(first) = picking.first_leg {
            arrow(board, first.from, first.to, board.colours.player(piece.owner()), true);
            board.draw_piece(board.pen(first.to).faded(0.6), piece);
        }
    }
    for mark in marks.iter().filter(|mark| mark.slot().is_some()) {
        destination(board, mark, picking.slot.is_none());
    }
    for dig in digs {
        board.pen(dig.cell).moved([-0.32, 0.35]).scaled(0.28).art(art::MOLEHILL);
    }
    if let Some((Some(cell), _)) = picking.complaint {
        board.view.outline(cell.square(), 3.0, board.colours.bad);
    }
}

/// An X or a picture of the kind of move, the slot, and the points that it would bring or how it would end the game.
fn destination(board: Board, mark: &Mark, with_slot: bool) {
    let position = &board.stage.position;
    let colours = board.colours;
    let player = position.mover();
    let pen = board.pen(mark.cell);
    let sign = if is_taken(position, mark.cell) { pen.moved([0.34, -0.34]).scaled(0.55) } else { pen };
    match mark.intent {
        _ if mark.makes_giant() => art::piece(pen.moved([0.28, -0.27]).scaled(0.46), player, Rank::Giant),
        Intent::Act(Action::Move(path)) if !path.way.ends_above() => sign.scaled(0.45).art(art::MOLEHILL),
        _ => {
            sign.scaled(0.2).cross(0.55, INK);
            sign.scaled(0.2).cross(0.3, livery(player).main);
        }
    }
    if mark.in_machines_reach {
        pen.moved([0.33, 0.0]).scaled(0.34).art(art::MACHINE);
    }
    // On a small board the labels keep a readable size, and take more of the square.
    let height = (10.5 / pen.size()).clamp(0.17, 0.3);
    if with_slot && let Some(slot) = mark.slot() {
        let corner = [height * 0.62 - 0.48; 2];
        pen.disc(corner, height * 0.58, colours.panel);
        pen.text(corner, slot.number(), height * 0.9, colours.text);
    }
    let (text, fill) = match (mark.intent, mark.outcome.map(|outcome| outcome.winner), mark.points) {
        (Intent::FirstLeg(_), ..) => return,
        (_, Some(Some(winner)), _) if winner == player => ("Win".to_owned(), colours.good),
        (_, Some(Some(_)), _) => ("Lose".to_owned(), colours.bad),
        (_, Some(None), _) => ("Draw".to_owned(), colours.warning),
        (_, None, points @ ..0) => (signed(points), colours.bad),
        (_, None, 0) => (signed(0), colours.weak),
        (_, None, points) => (signed(points), colours.good),
    };
    let width = (height * (0.62 * text.chars().count() as f32 + 0.5)).min(0.96);
    let corner = [0.48 - width / 2.0, 0.48 - height * 0.6];
    pen.slab(corner, [width, height * 1.2], height * 0.5, fill);
    pen.text(corner, text, height, colours.on_strong);
}
