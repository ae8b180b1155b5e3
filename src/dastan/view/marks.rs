//! What is drawn on the board to guide a player: the last move, the preview, warnings and hints.

use egui::{Color32, Shape, Stroke};

use super::animation::slides;
use super::art;
use super::board::Board;
use super::picking::{Intent, Mark, Picking};
use crate::dastan::narration::signed;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Cell, Event, Threat};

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

/// Tints the squares of the latest move. It goes under the pieces.
pub fn last_move(board: Board, record: &Record) {
    let played = &record.history.events()[..record.history.cursor()];
    let is_move = |event: &&Event| matches!(event, Event::Moved { .. });
    let Some(events) = played.iter().rev().find(|events| events.iter().any(|event| is_move(&event))) else { return };
    for slide in events.iter().filter(is_move).flat_map(slides) {
        for cell in [slide.from, slide.to] {
            board.pen(cell).faded(0.11).slab([0.0, 0.0], [0.97; 2], 0.08, board.colours.text);
        }
        arrow(board, slide.from, slide.to, board.colours.text.gamma_multiply(0.3), false);
    }
}

pub fn warnings(board: Board, threats: &[Threat]) {
    for threat in threats {
        arrow(board, threat.from, threat.target, board.colours.bad.gamma_multiply(0.85), true);
    }
    for threat in threats {
        art::alert(board.pen(threat.target).moved([0.31, -0.31]).scaled(0.3), board.colours);
    }
}

pub fn hint(board: Board, actions: &[Action]) {
    let colour = board.colours.accent;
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

/// What has been picked, and every square that could be picked next.
pub fn preview(board: Board, picking: &Picking, marks: &[Mark]) {
    let position = &board.stage.position;
    let colours = board.colours;
    let colour = colours.player(position.to_move());
    if let Some((piece, cell)) = picking.piece.and_then(|piece| Some((piece, position.place(piece)?))) {
        board.view.outline(cell.square(), 3.0, colour);
        if position.is_underground(piece) {
            board.draw_piece(board.pen(cell), piece);
        }
        if let Some(first) = picking.first_leg {
            arrow(board, first.from, first.to, colour, true);
            board.draw_piece(board.pen(first.to).faded(0.6), piece);
        }
    }
    for mark in marks {
        match mark.slot() {
            Some(_) => destination(board, mark, picking.slot.is_none()),
            None if position.occupied().contains(mark.cell) => board.view.outline(mark.cell.square(), 2.5, colour),
            None => board.pen(mark.cell).faded(0.6).disc([0.0, 0.0], 0.07, colour),
        }
    }
    if let Some((Some(cell), _)) = picking.complaint {
        board.view.outline(cell.square(), 3.0, colours.bad);
    }
}

/// An X, with the points that the move would bring and, if it ends the game, how.
fn destination(board: Board, mark: &Mark, with_slot: bool) {
    let position = &board.stage.position;
    let colours = board.colours;
    let pen = board.pen(mark.cell);
    let player = position.to_move();
    // On a small board the labels keep a readable size, and take more of the square.
    let height = (10.5 / pen.size()).clamp(0.2, 0.32);
    let pill = |y: f32, text: &str, fill: Color32| {
        let width = (height * (0.66 * text.chars().count() as f32 + 0.6)).min(0.98);
        pen.slab([0.0, y], [width, height * 1.2], height * 0.6, fill);
        pen.text([0.0, y], text, height, colours.on_strong);
    };
    pen.faded(0.16).slab([0.0, 0.0], [0.97; 2], 0.08, colours.player(player));
    let cross = pen.moved([0.0, -0.04]).scaled(0.24);
    cross.cross(0.5, colours.background);
    cross.cross(0.28, colours.player(player));
    if matches!(mark.intent, Intent::Act(_)) {
        let fill = match mark.points {
            ..0 => colours.bad,
            0 => colours.weak,
            1.. => colours.good,
        };
        pill(0.47 - height * 0.6, &signed(mark.points), fill);
    }
    if mark.in_machines_reach {
        art::machine(pen.moved([0.31, -0.31]).scaled(0.4), colours);
    }
    let top = height * 0.6 - 0.47;
    match mark.outcome.map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == player => pill(top, "Win", colours.good),
        Some(Some(_)) => pill(top, "Lose", colours.bad),
        Some(None) => pill(top, "Draw", colours.warning),
        None if with_slot => {
            pen.disc([top, top], height * 0.58, colours.panel);
            if let Some(slot) = mark.slot() {
                pen.text([top, top], slot.number(), height * 0.9, colours.text);
            }
        }
        None => {}
    }
}
